"""`grotto render`."""

import struct
import unittest

from support import GrottoTest

SMALL = ("--size", "64x36", "--quality", "low")


class Render(GrottoTest):
    def picture(self, *arguments: str) -> bytes:
        self.assertEqual(self.grotto("render", "tiny", "-o", "a.png", *SMALL, *arguments).stdout, "a.png\n")
        return (self.folder / "a.png").read_bytes()

    def test_draws_the_poster_time_from_the_first_camera(self) -> None:
        poster = self.picture()
        self.assertEqual(poster[1:4], b"PNG")
        self.assertEqual(struct.unpack(">II", poster[16:24]), (64, 36))
        self.assertEqual(poster, self.picture("--time", "0.25", "--camera", "front"))
        for change in [
            ("--time", "0"),
            ("--camera", "tour"),
            ("--set", "materials.clay.color=#0f0"),
            ("--view", "scene_depth"),
        ]:
            with self.subTest(change):
                self.assertNotEqual(poster, self.picture(*change))

    def test_frames_are_numbered_and_move(self) -> None:
        names = self.grotto("render", "tiny", "-o", "f.png", "--frames", "9:11", *SMALL).stdout.split()
        self.assertEqual(names, ["f_0009.png", "f_0010.png", "f_0011.png"])
        self.assertEqual(len({(self.folder / name).read_bytes() for name in names}), 3)

    def test_no_target_renders_the_gallery(self) -> None:
        self.grotto("render", "-o", "all", *SMALL)
        self.assertEqual([file.name for file in (self.folder / "all").iterdir()], ["tiny.png"])

    def test_bad_input_exits_1_says_why_and_writes_nothing(self) -> None:
        for arguments, cause in [
            (("tinny",), "tiny"),
            (("tiny", "--camera", "frnt"), "front"),
            (("tiny", "--set", "materials.clay.roughness=7"), "roughness"),
            (("tiny", "--view", "nothing"), "nothing"),
            (("tiny", "-o", "a.gif"), ".png"),
            (("tiny", "-o", "missing/a.png"), "missing/a.png"),
        ]:
            with self.subTest(arguments):
                self.assertIn(cause, self.grotto("render", *arguments, *SMALL, status=1).stderr)
        self.assertEqual([path.name for path in self.folder.iterdir()], ["home"])


if __name__ == "__main__":
    unittest.main()
