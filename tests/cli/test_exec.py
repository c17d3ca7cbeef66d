"""The console's commands, through --exec."""

import json
import unittest

from support import GrottoTest

YARD = """{
  "shapes": {"cube": {"type": "box"}},
  "prefabs": {"crate": {"shape": "cube", "material": {"color": "#f80"}}},
  "objects": [
    {"name": "floor", "shape": "cube", "position": [0, -1.50, 0], "scale": [9, 1, 9]},
    {"name": "box", "prefab": "crate", "position": [0, 0.5, 0], "on": "floor"}
  ],
  "effects": {"display": {"settle_frames": 1}},
  "cameras": {"front": {"position": [0, 0, 5], "target": [0, -0.5, 0]}, "top": {"position": [0, 6, 1]}}
}
"""


class Exec(GrottoTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("yard.json", YARD)

    def execute(self, script: str, *more: str, scene: str = "yard.json", status: int = 0) -> str:
        result = self.grotto("render", scene, "--size", "48x32", "--quality", "low", "--exec", script, *more, status=status)
        return result.stdout if status == 0 else result.stderr

    def read(self, name: str) -> bytes:
        return (self.folder / name).read_bytes()

    def test_settings_are_read_set_and_undone(self) -> None:
        path = "sunlight.azimuth"
        script = f"set {path} 10; set {path} 20; get {path}; undo; get {path}; redo; get sunlight; help {path}"
        lines = self.execute(script, "--exec", "help\npick 0.5 0.5").splitlines()
        self.assertEqual(lines[:4], ["20", f"Undone: Set {path}", "10", f"Redone: Set {path}"])
        self.assertIn(f"{path} = 20", lines)
        self.assertTrue(any(line.startswith("spawn NAME") for line in lines))
        self.assertIn("#1 box at [0, -0.45, 0.5], facing [0, 0, 1]", lines)
        self.assertEqual(self.read("yard.json").decode(), YARD)

    def test_edits_show_are_undone_and_reopen_to_the_same_picture(self) -> None:
        self.execute(
            "screenshot before.png; spawn crate 1.5 -0.5 0; rotate box 30; screenshot edited.png; undo; undo;"
            "screenshot undone.png; redo; redo; save; load yard.json; screenshot reopened.png"
        )
        self.assertNotEqual(self.read("edited.png"), self.read("before.png"))
        self.assertEqual(self.read("undone.png"), self.read("before.png"))
        self.assertEqual(self.read("reopened.png"), self.read("edited.png"))
        added = '"floor", "rotation": 30},\n    {"prefab": "crate", "position": [1.5, -0.5, 0]}\n'
        self.assertEqual(self.read("yard.json").decode(), YARD.replace('"floor"}\n', added))

    def test_a_list_that_was_edited_in_the_middle_looks_as_it_reopens(self) -> None:
        self.execute(
            "spawn crate 1.5 -0.5 0; duplicate box; move box_2 -1.5 0.5 0; delete box; screenshot edited.png;"
            "save; load yard.json; screenshot reopened.png"
        )
        self.assertEqual(self.read("reopened.png"), self.read("edited.png"))

    def test_a_mistake_stops_the_script_and_names_its_cause(self) -> None:
        for script, cause in {
            "sett a b": '"set"',
            "set sunlight.azimut 1": "sunlight.azimuth",
            "move box 1": "3 numbers",
            "spawn crat": '"crate"',
            "delete floor": 'earlier object "floor"',
            "move box 50 0 0": "no surface to stand on",
            "scale box 2; load tiny": "unsaved edits",
            "scale box 2; save yard.json": "exists",
        }.items():
            self.assertIn(cause, self.execute(script + "; save", status=1), script)
        self.assertEqual(self.read("yard.json").decode(), YARD)

    def test_an_installed_scene_goes_to_a_new_file(self) -> None:
        (self.folder / "share").mkdir()
        self.environment["GROTTO_HOME"] = str((self.folder / "home").rename(self.folder / "share/grotto"))
        staged = YARD.replace("floor", "slab").replace("{", '{"layers": "parts/stage.json",', 1)
        self.write("share/grotto/scenes/yard.json", staged)
        self.assertIn("comes with Grotto", self.execute("scale box 2; save", scene="yard", status=1))
        self.execute('scale box 2; save "my work/yard.json"', scene="yard")
        self.assertEqual(json.loads(self.read("my work/yard.json"))["layers"], "grotto:scenes/parts/stage.json")

    def test_options_persist_and_leave_pictures_alone(self) -> None:
        self.execute("set options.resolution quarter; set options.quality medium", "-o", "first.png")
        self.assertEqual(json.loads(self.read("config/grotto/options.json"))["resolution"], "quarter")
        self.assertIn('"medium"', self.execute("get options.quality", "-o", "second.png"))
        self.assertEqual(self.read("first.png"), self.read("second.png"))


if __name__ == "__main__":
    unittest.main()
