"""The A/B split, and an event's key."""

import unittest

from desktop import HEIGHT, TEXT, WindowTest
from support import AMBER_SHADER

ROW = HEIGHT // 2 + 40
LEFT, RIGHT = (20, ROW), (300, ROW)
FIRST_SWITCH = (670, 128)
FLOODED = 250


class Split(WindowTest):
    def test_a_change_shows_right_of_the_divider_and_an_event_on_both_sides(self) -> None:
        self.write_amber_effect()
        event = "uniform Event flood = Event(0.0);  // [key K] Floods the picture\nvoid main"
        shader = AMBER_SHADER.replace("void main", event).replace("amount))", "float(flood.w >= 0.0)))")
        self.write("mine/amber/amber.comp", shader)
        self.open_window("tiny", "--effects", "mine", "--set", "amber.enabled=true")
        self.wait_for_title("Tiny - Grotto")
        self.xdotool("key", "F3")
        self.settle()
        self.assertLess(self.warmth_at(LEFT), FLOODED)
        self.xdotool("key", "k")
        self.wait_for("amber on both sides", lambda: min(map(self.warmth_at, (LEFT, RIGHT))) > FLOODED)

        self.press(FIRST_SWITCH)
        self.assertGreater(self.warmth_at(LEFT), FLOODED)
        self.assertLess(self.warmth_at(RIGHT), FLOODED)
        divider = self.wait_for("the divider", lambda: self.find(TEXT, (0, ROW), run=2))
        self.drag(divider, (RIGHT[0] + 20, ROW))
        self.assertGreater(self.warmth_at(RIGHT), FLOODED)

        self.xdotool("key", "F3")
        self.wait_for("the split to close", lambda: self.warmth_at(LEFT) < FLOODED)
        self.close_window()


if __name__ == "__main__":
    unittest.main()
