"""Faults of the machine: each gets one plain line and exit code 1, and spoils no file."""

import os
import resource
import subprocess
import unittest

from support import GPU_RESET, GROTTO, GrottoTest

SMALL = ("--size", "32x32", "--quality", "low")
BENCH = ("bench", "tiny", "--frames", "2", "--warmup", "0", *SMALL)
DRAWING = [("render", "tiny", *SMALL), BENCH, ("check", "tiny", *SMALL)]
NOBODY = 65534


class Faults(GrottoTest):
    def refusal(self, *arguments: str) -> str:
        return self.grotto(*arguments, status=1).stderr.splitlines()[-1]

    def refusal_with_room_for(self, size: int, *arguments: str) -> str:
        result = subprocess.run(
            [GROTTO, *arguments],
            cwd=self.folder,
            env=self.environment,
            capture_output=True,
            text=True,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size)),
        )
        self.assertEqual(result.returncode, 1, result.stderr)
        return result.stderr.splitlines()[-1]

    def files(self) -> list[str]:
        return sorted(file.name for file in self.folder.iterdir())

    def test_an_old_driver_is_named(self) -> None:
        self.environment["MESA_GL_VERSION_OVERRIDE"] = "3.3"
        for command in DRAWING:
            self.assertRegex(self.refusal(*command), r"^error: Grotto needs OpenGL 4.6, but llvmpipe.* offers 3.3")

    def test_no_driver_at_all(self) -> None:
        self.environment["__EGL_VENDOR_LIBRARY_FILENAMES"] = "none.json"
        self.assertIn("no OpenGL driver was found", self.refusal(*DRAWING[0]))

    def test_a_driver_with_no_program_binaries_still_draws(self) -> None:
        self.environment["MESA_SHADER_CACHE_DISABLE"] = "true"
        self.assertEqual(self.grotto(*DRAWING[0]).stderr, "")

    def test_a_reset_gpu_stops_the_run_and_keeps_the_old_picture(self) -> None:
        self.environment["LD_PRELOAD"] = GPU_RESET
        self.write("reset", "")
        self.write("out.png", "good")
        for command in DRAWING:
            self.assertIn("error: the graphics driver reset the GPU", self.refusal(*command))
        self.assertEqual((self.folder / "out.png").read_text(), "good")

    def test_a_bad_output_is_refused_before_any_drawing(self) -> None:
        # With no driver, a command that got as far as drawing would complain of that instead.
        self.environment["__EGL_VENDOR_LIBRARY_FILENAMES"] = "none.json"
        (self.folder / "taken.png").mkdir()
        for command in (("render", "tiny", "-o"), (*BENCH, "-o"), (*BENCH, "--csv"), (*BENCH, "--html")):
            self.assertEqual(
                self.refusal(*command, "no/a.png"), "error: no/a.png: cannot write: its folder does not exist"
            )
            self.assertEqual(self.refusal(*command, "taken.png"), "error: taken.png: cannot write: Is a directory")
            self.assertEqual(
                self.refusal_with_room_for(0, *command, "a.png"), "error: a.png: cannot write: File too large"
            )
        self.assertIn("cannot write: Not a directory", self.refusal("render", "-o", "home/scenes/tiny.json/all"))
        self.assertEqual(self.files(), ["home", "taken.png"])

    def test_a_read_only_file_is_not_replaced(self) -> None:
        self.write("out.png", "good")
        (self.folder / "out.png").chmod(0o444)
        self.folder.chmod(0o777)
        # Root may write anywhere. Another user may not reach the build folder, so the program is passed open.
        with open(GROTTO, "rb") as program:
            result = subprocess.run(
                [f"/proc/self/fd/{program.fileno()}", *DRAWING[0]],
                pass_fds=[program.fileno()],
                user=NOBODY if os.geteuid() == 0 else None,
                cwd=self.folder,
                env=self.environment,
                capture_output=True,
                text=True,
            )
        self.assertEqual((result.returncode, result.stderr), (1, "error: out.png: cannot write: Permission denied\n"))

    def test_a_disk_that_fills_up_leaves_the_old_file_whole(self) -> None:
        self.grotto(*DRAWING[0])  # fills the driver's cache while there is room
        self.write("out.png", "good")
        for command in (DRAWING[0], (*BENCH, "-o", "out.png")):
            self.assertEqual(self.refusal_with_room_for(100, *command), "error: out.png: cannot write: File too large")
        self.assertIn("cannot write", self.refusal_with_room_for(100, "new", "effect", "mist"))
        self.assertIn("cannot write", self.refusal_with_room_for(100, "new", "scene", "yard"))
        self.assertEqual((self.folder / "out.png").read_text(), "good")
        self.assertEqual(self.files(), ["home", "out.png"])

    def test_a_full_standard_output_is_reported(self) -> None:
        for command in (("list",), ("list", "--json"), ("--version",), ("new", "scene", "yard"), DRAWING[0]):
            with self.subTest(command), open("/dev/full", "w") as full:
                result = subprocess.run(
                    [GROTTO, *command], cwd=self.folder, env=self.environment, stdout=full, stderr=subprocess.PIPE
                )
                self.assertEqual(result.returncode, 1)
                self.assertIn(b"error: standard output: cannot write", result.stderr)

    def test_a_full_standard_error_does_not_change_the_exit_code(self) -> None:
        with open("/dev/full", "w") as full:
            status = subprocess.call([GROTTO, "check", "none.obj"], stdout=subprocess.DEVNULL, stderr=full)
        self.assertEqual(status, 1)


if __name__ == "__main__":
    unittest.main()
