"""Selecting, dragging, undoing and saving in edit mode, the console, and the question on quitting."""

import json
import unittest

from desktop import CARD, PATIENCE_SECONDS, WindowTest

OUTLINE, X_HANDLE, Z_HANDLE = (255, 164, 56), (244, 92, 92), (84, 152, 255)
BOX, PIVOT, SKY = (400, 215), (379, 200), (680, 40)
DIALOG = (300, 120)  # nothing else right of and below this has a card's colour

SCENE = """{
  "title": "Yard",
  "objects": [{"name": "box", "shape": {"type": "box"}, "position": [0.20, 0, 0.0]}],
  "cameras": {"front": {"position": [0, 0, 5], "target": [0, 0, 0]}}
}
"""


class EditMode(WindowTest):
    def open_yard(self, text: str, *arguments: str) -> None:
        self.write("yard.json", text)
        self.open_window("yard.json", *arguments)
        self.wait_for_title("Yard - Grotto")
        self.xdotool("mousemove", *SKY)

    def keys(self, *keys: str) -> None:
        for key in keys:
            self.xdotool("key", key)
            self.settle()

    def ask_to_quit(self) -> None:
        self.xdotool("key", "ctrl+q")
        self.wait_for("the question", lambda: self.find(CARD, DIALOG, run=200))

    def saved(self, name: str = "yard.json") -> str:
        return (self.folder / name).read_text()

    def test_a_dragged_object_is_one_step_and_quitting_asks(self) -> None:
        self.open_yard(SCENE)
        self.keys("F6")
        self.assertIsNone(self.find(OUTLINE, run=4))
        self.press(BOX)
        self.wait_for("the outline", lambda: self.find(OUTLINE, run=4))
        x, y = self.wait_for("the X handle", lambda: self.find(X_HANDLE, run=40))
        self.xdotool("mousemove", x + 20, y + 1, "mousedown", 1)
        for further in (40, 97):
            self.settle()
            self.xdotool("mousemove", x + 20 + further, y + 30)
        self.xdotool("mouseup", 1)
        self.settle()
        self.keys("ctrl+s")
        moved = json.loads(self.saved())["objects"][0]["position"][0]
        self.assertAlmostEqual(moved, 1.2, delta=0.02)
        self.assertEqual(self.saved(), SCENE.replace("0.20", str(moved)))

        self.keys("ctrl+z")
        self.ask_to_quit()
        self.xdotool("key", "Escape")
        self.wait_for("the question to go", lambda: not self.find(CARD, DIALOG, run=200))
        self.ask_to_quit()
        self.xdotool("key", "Return")
        self.assertEqual(self.window.wait(PATIENCE_SECONDS), 0)
        self.assertEqual(self.saved(), SCENE)

    def test_handles_scale_and_turn(self) -> None:
        self.open_yard(SCENE)
        self.keys("F6")
        self.press(BOX)
        x, y = PIVOT
        self.keys("t")
        self.drag((x + 40, y), (x + 80, y))
        self.keys("r")
        _, top = self.wait_for("the Z ring", lambda: self.find(Z_HANDLE, (x - 20, 0), run=4))
        corner = round((y - top - 1) * 0.707)
        self.drag((x + corner, y - corner), (x - corner, y - corner))
        self.keys("ctrl+s")
        box = json.loads(self.saved())["objects"][0]
        for found, wanted in zip(box["scale"] + box["rotation"], (2, 1, 1, 0, 0, 90), strict=True):
            self.assertAlmostEqual(found, wanted, delta=0.05 * wanted + 0.01)
        self.close_window()

    def test_the_console_edits_and_a_scene_with_comments_goes_to_save_as(self) -> None:
        commented = "// Mine.\n" + SCENE
        self.open_yard(commented, "--exec", "rotate box 30")
        self.keys("grave")
        for typed, then in (("sca", "Tab"), ("box 2", "Return")):
            self.xdotool("type", typed)
            self.settle()
            self.keys(then)
        self.keys("Escape")
        self.xdotool("key", "Escape")
        self.wait_for_title("Grotto")
        self.xdotool("key", "ctrl+q")
        self.wait_for_title("Yard - Grotto")
        self.settle()
        self.keys("Return")
        self.xdotool("key", "Return")
        self.assertEqual(self.window.wait(PATIENCE_SECONDS), 0)
        self.assertEqual(self.saved(), commented)
        self.assertEqual(self.saved("yard-edited.json"), commented.replace("0.0]", '0.0], "rotation": 30, "scale": 2'))


if __name__ == "__main__":
    unittest.main()
