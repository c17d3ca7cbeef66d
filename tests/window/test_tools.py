"""The artist's tools, from a click to a saved scene."""

import json
import unittest
from typing import Any

from desktop import WIDTH, WindowTest

YARD: dict[str, Any] = {
    "title": "Yard",
    "layers": ["hedge.json"],
    "effects": {"antialias": False, "occlusion": False},
    "materials": {"soil": {"color": "#404850"}, "red": {"color": "#ff2010"}},
    "prefabs": {"crate": {"shape": {"type": "box"}, "position": [0, 0.5, 0], "material": "red"}},
    "objects": [{"name": "floor", "shape": {"type": "plane", "size": 40}, "material": "soil"}],
    "cameras": {"main": {"position": [0, 6, 5], "target": [0, 0, 0]}},
}
HEDGE = {"objects": [{"shape": {"type": "box"}, "position": [0, 0.5, -3], "material": "red"}]}

# In the edit panel.
DECALS, PREFABS, PAINT = (148, 119), (230, 119), (86, 148)
WHITE_MARK, FIRST_PREFAB, BRUSH_MODE, GRASS_LAYER = (252, 210), (80, 234), (148, 177), (230, 177)
# In the picture.
LEFT, RIGHT, FAR = (400, 200), (560, 200), (360, 70)
# The rows that no toast covers.
CLEAR_ROWS = 270


class ToolsTest(WindowTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("yard.json", json.dumps(YARD, indent=2))
        self.write("hedge.json", json.dumps(HEDGE))

    def open_yard(self) -> None:
        self.open_window("yard.json")
        self.wait_for_title("Yard - Grotto")
        self.xdotool("mousemove", *RIGHT)
        self.settle()

    def key(self, *keys: str) -> None:
        self.xdotool("key", *keys)
        self.settle()

    def saved(self) -> Any:
        self.key("ctrl+s")
        return json.loads((self.folder / "yard.json").read_text())

    def picture(self) -> bytes:
        """The scene, without the interface or the pointer."""
        self.xdotool("mousemove", WIDTH - 20, CLEAR_ROWS + 20)
        self.key("F2")
        pixels = self.pixels()[: 3 * WIDTH * CLEAR_ROWS]
        self.key("F2")
        return pixels

    def assert_shows(self, expected: bytes, same: bool = True) -> None:
        differing = sum(abs(a - b) > 5 for a, b in zip(self.picture(), expected))
        self.assertEqual(differing <= len(expected) // 1000, same, f"{differing} bytes differ")

    def test_a_decal_and_a_prefab_are_placed_undone_redone_saved_and_reopened(self) -> None:
        self.open_yard()
        empty = self.picture()
        self.key("F6")
        for point in (DECALS, WHITE_MARK, LEFT):
            self.press(point)
        with_decal = self.picture()
        self.assertGreater(min(self.color_at((LEFT[0] + 12, LEFT[1] + 12))), 150)
        for point in (PREFABS, FIRST_PREFAB, RIGHT):
            self.press(point)
        with_both = self.picture()
        self.assertGreater(self.warmth_at((RIGHT[0] + 10, RIGHT[1] - 25)), 60)

        for key, expected in (("ctrl+z", with_decal), ("ctrl+z", empty), ("ctrl+y", with_decal), ("ctrl+y", with_both)):
            self.key(key)
            self.assert_shows(expected)
        scene = self.saved()
        (decal,) = scene.pop("effects")["decals"]["items"]
        self.assertEqual(decal["mark"], "paint")
        self.assertEqual(scene["objects"].pop()["prefab"], "crate")
        self.assertEqual(scene, {key: value for key, value in YARD.items() if key != "effects"})
        self.close_window()

        self.open_yard()
        self.assert_shows(with_both)
        # The reopened decal is selected by its dot, and nudged.
        self.key("F6")
        self.press(DECALS)
        self.press(LEFT)
        self.key("Right", "Right", "Right")
        (nudged,) = self.saved()["effects"]["decals"]["items"]
        self.assertAlmostEqual(nudged["position"][0] - decal["position"][0], 0.003, delta=1e-4)
        self.close_window()

    def test_each_stroke_of_the_brush_is_one_step(self) -> None:
        painted = {**YARD, "materials": {"soil": {"effects": ["ground_blend"]}, "red": {}}}
        self.write("yard.json", json.dumps(painted, indent=2))
        self.open_yard()
        empty = self.picture()
        self.key("F6")
        for point in (PREFABS, FIRST_PREFAB, BRUSH_MODE):
            self.press(point)
        self.drag(LEFT, RIGHT)
        self.assertGreater(len(self.saved()["objects"]), 3)
        self.key("ctrl+z")
        self.assertEqual(self.saved(), painted)

        self.press(PAINT)
        self.press(GRASS_LAYER)
        self.drag(LEFT, RIGHT)
        self.assert_shows(empty, same=False)
        strokes = self.saved()["effects"]["brush"]["strokes"]
        self.assertEqual({stroke["layer"] for stroke in strokes}, {"grass"})
        self.key("ctrl+z")
        self.assert_shows(empty)
        self.close_window()

    def test_the_palette_switches_a_layer_and_opens_a_recent_file(self) -> None:
        def search(words: str) -> None:
            self.key("ctrl+p")
            self.xdotool("type", words)
            self.settle()
            self.xdotool("key", "Return")

        self.open_yard()
        self.assertGreater(self.warmth_at(FAR), 60)
        search("hide hedge")
        self.settle()
        self.assertLess(self.warmth_at(FAR), 60)
        self.assertEqual(self.saved()["hidden_layers"], ["hedge.json"])
        search("tiny")
        self.wait_for_title("Tiny - Grotto")
        self.settle()
        search("")
        self.wait_for_title("Yard - Grotto")
        self.close_window()


if __name__ == "__main__":
    unittest.main()
