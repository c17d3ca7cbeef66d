"""The particle editor."""

import json
import unittest

from desktop import TEXT, WARNING, WindowTest
from support import TINY_SCENE

PARTICLES, EDIT = (500, 126), (610, 218)
PRESET_MENU, FIRST_PRESET = (610, 92), (610, 122)
REPLACE, SAVE = (490, 150), (630, 150)
CURVE = (432, 212)  # its left edge, under the label of its scale
SAVED = "particles-emitters-0.json"


def scene_with(emitter: object) -> str:
    return json.dumps({**TINY_SCENE, "effects": {"particles": {"emitters": [emitter]}}})


class Editor(WindowTest):
    def test_a_preset_and_a_dragged_key_are_saved_as_a_file_that_a_scene_can_name(self) -> None:
        self.write("home/scenes/tiny.json", scene_with({"position": [0, 1, 0]}))
        self.write(SAVED, "earlier work")
        self.open_window("tiny")
        self.wait_for_title("Tiny - Grotto")
        for control in (PARTICLES, EDIT, PRESET_MENU, FIRST_PRESET):
            self.press(control)
        x, y = self.wait_for("the curve's highest key", lambda: self.find(TEXT, CURVE, run=4))
        self.drag((x + 2, y + 3), (x + 22, y + 100))

        self.press(SAVE)
        self.assertIsNotNone(self.find(WARNING, run=1))
        self.assertEqual((self.folder / SAVED).read_text(), "earlier work")
        self.press(REPLACE)
        self.close_window()

        saved = json.loads((self.folder / SAVED).read_text())
        self.assertEqual((saved["position"], saved["look"]), ([0, 1, 0], "flipbook"))
        self.assertNotIn("bounce", saved, "it has its default value")
        self.assertEqual(len(saved["size_over_life"]), 5)
        at, size = saved["size_over_life"][1]
        self.assertTrue(0.3 < at < 0.4, at)
        self.assertEqual(size, 0)
        self.write("reused.json", scene_with(SAVED))
        self.grotto("check", "reused.json", "--quality", "low")


if __name__ == "__main__":
    unittest.main()
