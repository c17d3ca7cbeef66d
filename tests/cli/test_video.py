"""`grotto render --frames` to MP4 and GIF."""

import json
import shutil
import signal
import subprocess
import unittest

from support import AMBER_SHADER, GROTTO, GrottoTest

SMALL = ("--size", "64x36", "--quality", "low")
AMBER = ("--effects", "mine", "--set", "amber.enabled=true", "--set", "amber.amount=1")


class Video(GrottoTest):
    def tool(self, *command: str) -> bytes:
        return subprocess.run(command, cwd=self.folder, capture_output=True, check=True).stdout

    def facts(self, name: str) -> dict[str, object]:
        report = self.tool("ffprobe", "-count_frames", "-show_streams", "-of", "json", f"file:{name}")
        return dict(json.loads(report)["streams"][0])

    def pixels(self, name: str) -> bytes:
        """Every frame's red, green and blue bytes."""
        raw = ("-fps_mode", "passthrough", "-sws_flags", "accurate_rnd", "-f", "rawvideo", "-pix_fmt", "rgb24", "-")
        return self.tool("ffmpeg", "-i", f"file:{name}", *raw)

    def mean_error(self, name: str, other: str) -> float:
        ours, theirs = self.pixels(name), self.pixels(other)
        self.assertEqual(len(ours), len(theirs))
        return sum(abs(a - b) for a, b in zip(ours, theirs)) / len(ours)

    def files(self) -> list[str]:
        return sorted(path.name for path in self.folder.iterdir() if path.is_file())

    def use_ffmpeg(self, script: str) -> None:
        self.write("bin/ffmpeg", f"#!/bin/sh\n{script}\n")
        (self.folder / "bin/ffmpeg").chmod(0o755)
        self.environment["PATH"] = str(self.folder / "bin")

    def test_an_mp4_holds_every_frame_at_60_a_second(self) -> None:
        name = "-odd: 100% $(name).mp4"
        result = self.grotto("render", "tiny", f"--output={name}", "--frames", "0:11", *SMALL)
        self.assertEqual(result.stdout, f"{name}\n")
        self.assertIn("12 of 12 frames", result.stderr)
        self.assertEqual(self.files(), [name])
        expected = {"codec_name": "h264", "pix_fmt": "yuv420p", "nb_read_frames": "12", "avg_frame_rate": "60/1"}
        self.assertLessEqual(expected.items(), self.facts(name).items())
        self.grotto("render", "tiny", "-o", "f.png", "--frames", "0:11", *SMALL)
        self.assertLess(self.mean_error(name, "f_%04d.png"), 4)  # so small a picture loses about 3 to its halved colour

    def test_a_gif_loops_at_the_right_speed(self) -> None:
        self.grotto("render", "tiny", "-o", "a.GIF", "--frames", "0:29", "--size", "63x35", "--quality", "low")
        self.assertEqual(self.files(), ["a.GIF"])
        facts = self.facts("a.GIF")
        self.assertEqual((facts["width"], facts["height"], facts["nb_read_frames"]), (63, 35, "15"))
        self.assertAlmostEqual(float(str(facts["duration"])), 0.5, delta=0.015)
        self.assertIn(b"NETSCAPE2.0\x03\x01\x00\x00", (self.folder / "a.GIF").read_bytes())

    def test_colours_survive_and_odd_sides_grow(self) -> None:
        self.write_amber_effect()
        self.write("mine/amber/amber.comp", AMBER_SHADER.replace("1.0, 0.5, 0.0", "0.8, 0.2, 0.4"))
        for name, pixel_count in [("a.mp4", 32 * 18), ("a.gif", 31 * 17)]:
            with self.subTest(name):
                self.grotto("render", "tiny", "-o", name, "--frames", "0:0", "--size", "31x17", *AMBER)
                pixels = self.pixels(name)
                self.assertEqual(len(pixels), 3 * pixel_count)
                for found, expected in zip(pixels[-3:], (204, 51, 102)):
                    self.assertAlmostEqual(found, expected, delta=3)

    def test_a_missing_or_broken_ffmpeg_is_reported_before_the_scene_loads(self) -> None:
        arguments = ("render", "no_such_scene", "-o", "a.mp4", "--frames", "0:9")
        self.environment["PATH"] = str(self.folder / "bin")
        self.assertIn("video needs ffmpeg", self.grotto(*arguments, status=1).stderr)
        self.use_ffmpeg("echo Unknown encoder >&2; exit 3")
        self.assertIn("ffmpeg failed (exit status 3): Unknown encoder", self.grotto(*arguments, status=1).stderr)
        self.assertEqual(self.files(), [])

    def test_a_late_failure_leaves_the_earlier_file(self) -> None:
        self.write("a.mp4", "good")
        self.use_ffmpeg(f'case "$*" in *64x36*) echo Disk full >&2; exit 1;; esac; exec {shutil.which("ffmpeg")} "$@"')
        result = self.grotto("render", "tiny", "-o", "a.mp4", "--frames", "0:9", *SMALL, status=1)
        self.assertIn("Disk full", result.stderr)
        self.assertEqual((self.files(), (self.folder / "a.mp4").read_text()), (["a.mp4"], "good"))

    def test_stopping_it_leaves_the_earlier_file(self) -> None:
        self.write("a.gif", "good")
        command = [GROTTO, "render", "tiny", "-o", "a.gif", "--frames", "0:599", *SMALL]
        with subprocess.Popen(command, cwd=self.folder, env=self.environment, stderr=subprocess.PIPE) as process:
            assert process.stderr is not None
            next(line for line in process.stderr if b"frames" in line)
            process.terminate()
            self.assertEqual(process.wait(), -signal.SIGTERM)
        self.assertEqual((self.files(), (self.folder / "a.gif").read_text()), (["a.gif"], "good"))


if __name__ == "__main__":
    unittest.main()
