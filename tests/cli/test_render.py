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

    def test_explain_draws_each_step(self) -> None:
        result = self.grotto("render", "tiny", "--set", "glitch.enabled=true", "--explain", "glitch", *SMALL)
        names = result.stdout.split()
        self.assertEqual(names, ["out_1.png", "out_2.png", "out_3.png"])
        self.assertEqual(len({(self.folder / name).read_bytes() for name in names}), 3)

    def test_a_model_shows_an_effect_whose_defaults_would_hide_it(self) -> None:
        self.write("card.obj", "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3 4\n")
        arguments = ("render", "card.obj", "--material", "dissolve", *SMALL)
        self.grotto(*arguments, "-o", "shown.png")
        self.grotto(*arguments, "-o", "whole.png", "--set", "dissolve.amount=0")
        self.assertNotEqual((self.folder / "shown.png").read_bytes(), (self.folder / "whole.png").read_bytes())

    def test_no_target_renders_the_gallery(self) -> None:
        self.grotto("render", "-o", "all", *SMALL)
        self.assertEqual([file.name for file in (self.folder / "all").iterdir()], ["tiny.png"])

    def test_bad_input_exits_1_says_why_and_writes_nothing(self) -> None:
        for arguments, cause in [
            (("tinny",), "tiny"),
            (("tiny", "--camera", "frnt"), "front"),
            (("tiny", "--set", "materials.clay.roughness=7"), "roughness"),
            (("tiny", "--view", "nothing"), "nothing"),
            (("tiny", "-o", "a.jpg"), ".png"),
            (("tiny", "-o", "a.gif"), "--frames"),
            (("-o", "a.mp4", "--frames", "0:1"), "TARGET"),
            (("tiny", "-o", "missing/a.mp4", "--frames", "0:1"), "missing/a.mp4"),
            (("tiny", "--explain", "bloom"), "demo:bloom"),
            (("tiny", "-o", "missing/a.png"), "missing/a.png"),
        ]:
            with self.subTest(arguments):
                self.assertIn(cause, self.grotto("render", *arguments, *SMALL, status=1).stderr)
        self.assertEqual([path.name for path in self.folder.iterdir()], ["home"])


if __name__ == "__main__":
    unittest.main()
