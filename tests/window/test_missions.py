"""The missions' node graph in edit mode, and the missions on the HUD."""

import json
import unittest
from typing import Any

from desktop import ACCENT, ERROR_PANEL, SLIDER_FILL, WARNING, Point, WindowTest

MISSIONS_BUTTON, CANVAS, EMPTY_CANVAS = (215, 148), (310, 135), (330, 160)
TITLE_FIELD = (200, 205)
NODE_WIDTH, PIN_DROP = 208, 16

SCENE: dict[str, Any] = {
    "title": "Quest",
    "objects": [{"shape": {"type": "plane", "size": 20}}],
    "play": {
        "player": {"position": [0, 0, 0]},
        "missions": {
            "first": {"node": [0, 0], "tasks": [{"type": "reach", "position": [0, 0, 2]}]},
            "second": {"node": [0, 4.5], "tasks": [{"type": "stay_unseen", "seconds": 600}]},
        },
    },
}


class Missions(WindowTest):
    def open_quest(self, *command: str) -> None:
        self.write("quest.json", json.dumps(SCENE))
        self.open_window(*command, "quest.json")
        self.wait_for_title("Quest - Grotto")

    def keys(self, *keys: str) -> None:
        for key in keys:
            self.xdotool("key", key)
            self.settle()

    def saved(self) -> Any:
        self.keys("ctrl+s")
        return json.loads((self.folder / "quest.json").read_text())["play"]["missions"]

    def in_pin(self, below: int) -> Point:
        x, y = self.wait_for("a node", lambda: self.find(SLIDER_FILL, (CANVAS[0], below), run=150))
        return x - 5, y + PIN_DROP

    def refused(self) -> bool:
        return self.find(ERROR_PANEL, CANVAS, run=100) is not None

    def test_the_graph_links_and_refuses_cycles_and_dangling_links(self) -> None:
        self.open_quest()
        self.keys("F6")
        self.press(MISSIONS_BUTTON)
        x, first = self.in_pin(CANVAS[1])
        second = self.in_pin(first + 30)[1]
        out, middle = x + NODE_WIDTH, x + NODE_WIDTH // 2

        self.drag((out, first), (middle, second))
        self.assertFalse(self.refused())
        self.drag((out, second), (middle, first))
        self.assertTrue(self.refused(), "a cycle")
        self.press((middle, first))
        self.assertFalse(self.refused())
        self.keys("Delete")
        self.assertTrue(self.refused(), "removing a mission that another waits for")
        self.drag((out, second), EMPTY_CANVAS)
        self.assertTrue(self.refused(), "a link to nothing")
        self.assertEqual([mission.get("after") for mission in self.saved().values()], [None, "first"])

        self.press(TITLE_FIELD)
        self.xdotool("type", "Go")
        self.settle()
        self.keys("Return")
        self.drag((middle, second), (middle + 32, second))
        missions = self.saved()
        self.assertEqual((missions["first"]["title"], missions["second"]["node"]), ("Go", [2, 4.5]))
        self.keys("ctrl+z", "ctrl+z")
        self.press((out + 12, first + 2))
        self.assertEqual(self.saved(), SCENE["play"]["missions"])
        self.close_window()

    def shows_tick(self) -> bool:
        """The missions' cards are at the top left; the reminder of the keys has the same colour."""
        found = self.find(ACCENT, run=4)
        return found is not None and found[0] < 300

    def test_the_hud_ticks_off_a_task(self) -> None:
        self.open_quest("play")
        self.wait_for("the goal's marker", lambda: self.find(WARNING, (320, 100), run=3))
        self.assertFalse(self.shows_tick())
        self.xdotool("keydown", "w")
        self.wait_for("the tick", self.shows_tick)
        self.xdotool("keyup", "w")
        self.close_window()


if __name__ == "__main__":
    unittest.main()
