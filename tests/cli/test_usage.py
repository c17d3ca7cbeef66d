"""Exit codes, `list` and `new`."""

import json
import unittest

from support import GrottoTest


class Usage(GrottoTest):
    def test_version_and_help(self) -> None:
        self.assertRegex(self.grotto("--version").stdout, r"^grotto \d+\.\d+\.\d+\n$")
        self.assertIn("--time", self.grotto("render", "--help").stdout)

    def test_bad_usage_exits_2_and_names_the_option(self) -> None:
        for option, value in [
            ("--size", "640"),
            ("--size", "0x10"),
            ("--size", "9000x10"),
            ("--quality", "ultra"),
            ("--frames", "5:2"),
            ("--time", "nan"),
            ("--time", "-1"),
            ("--colour", "red"),
        ]:
            with self.subTest(option=option, value=value):
                result = self.grotto("render", "tiny", option, value, status=2)
                self.assertIn(option, result.stderr)
                self.assertEqual(result.stdout, "")
        self.grotto("bench", "tiny", "--frames", "0", status=2)
        self.grotto("check", status=2)
        self.grotto("new", "shader", "x", status=2)

    def test_an_option_before_the_command_is_not_ignored(self) -> None:
        self.assertIn("--size", self.grotto("--size", "8x8", "render", "tiny", status=2).stderr)

    def test_the_window_without_a_display_points_to_render(self) -> None:
        self.assertIn("grotto render", self.grotto("tiny", status=1).stderr)


class List(GrottoTest):
    def test_names_scenes_and_a_users_effect(self) -> None:
        self.write_amber_effect()
        self.assertRegex(self.grotto("list", "--effects", "mine").stdout, r"(?s)tiny +One turning box.*amber")
        listing = json.loads(self.grotto("list", "--json", "--effects", "mine").stdout)
        self.assertEqual([scene["name"] for scene in listing["scenes"]], ["tiny"])
        amber = next(effect for effect in listing["effects"] if effect["name"] == "amber")
        self.assertEqual(amber["variants"], ["all", "half_frame"])
        amount = dict(name="amount", type="float", default=0.1, min=0, max=1, doc="How much amber")
        self.assertEqual(amber["params"], [amount])


class New(GrottoTest):
    def test_starters_pass_check(self) -> None:
        self.assertEqual(self.grotto("new", "scene", "yard").stdout, "yard.json\n")
        self.assertIn('"title": "yard"', (self.folder / "yard.json").read_text())
        self.grotto("new", "effect", "haze")
        self.grotto("check", "yard.json", "haze", "--quality", "low")

    def test_never_overwrites(self) -> None:
        self.write("yard.json", "mine")
        self.write("haze/effect.json", "mine")
        self.grotto("new", "scene", "yard", status=1)
        self.grotto("new", "effect", "haze", status=1)
        self.assertEqual((self.folder / "yard.json").read_text(), "mine")
        self.assertEqual((self.folder / "haze/effect.json").read_text(), "mine")

    def test_refuses_names_that_would_not_load(self) -> None:
        for kind, name in [("effect", "my-haze"), ("effect", "2d"), ("scene", "a/b"), ("scene", 'a"b')]:
            self.assertIn(name, self.grotto("new", kind, name, status=1).stderr)
        self.assertEqual([path.name for path in self.folder.iterdir()], ["home"])


if __name__ == "__main__":
    unittest.main()
