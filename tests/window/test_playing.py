"""Play in the window: keys, pausing, recording and Tab."""

import json
import unittest

from desktop import CARD, WindowTest


class Play(WindowTest):
    def recorded(self) -> str:
        return (self.folder / "run.replay").read_text()

    def test_keys_are_recorded_and_tab_leaves_and_returns(self) -> None:
        self.open_window("play", "tiny", "--record", "run.replay")
        self.wait_for_title("Tiny - Grotto")
        self.xdotool("keydown", "w", "key", "space")
        self.settle()
        self.xdotool("keyup", "w", "mousemove_relative", 40, 0)
        self.settle()
        self.xdotool("key", "Escape")
        self.wait_for("the pause menu", lambda: self.find(CARD, run=100))
        paused = self.recorded()
        for word in ("move 0 100", "jump", "look"):
            self.assertIn(word, paused)

        self.settle()
        self.xdotool("key", "Tab")
        self.settle()
        self.assertEqual(self.recorded(), paused)
        self.xdotool("key", "Tab")
        self.settle()
        self.xdotool("key", "Escape")
        self.wait_for("the pause menu of a second game", lambda: self.find(CARD, (200, 0), run=200))
        self.close_window()
        self.assertEqual(self.recorded(), paused)

        state = json.loads(self.grotto("play", "--replay", "run.replay", "--json").stdout)
        self.assertGreater(state["steps"], 0)


if __name__ == "__main__":
    unittest.main()
