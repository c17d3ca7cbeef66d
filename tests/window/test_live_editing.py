"""A user's effect: written, tuned, broken and mended while the window runs."""

import json
import unittest

from desktop import ACCENT, ERROR_PANEL, HEIGHT, SLIDER_FILL, WIDTH, WindowTest
from support import AMBER_SHADER, TINY_SCENE

IN_PICTURE = (5, HEIGHT // 4)
PANEL = (WIDTH - 300, 0)
FLOODED = 250


class LiveEditing(WindowTest):
    def warmth(self) -> int:
        return self.warmth_at(IN_PICTURE)

    def test_a_new_effect_gets_its_slider_and_survives_a_mistake(self) -> None:
        (self.folder / "mine").mkdir()
        self.open_window("tiny", "--effects", "mine")
        self.wait_for("the time scale slider", lambda: self.find(SLIDER_FILL))
        plain = self.warmth()

        self.write_amber_effect()
        self.write("home/scenes/tiny.json", json.dumps({**TINY_SCENE, "effects": {"amber": True}}))
        self.wait_for("a hint of amber", lambda: self.warmth() > plain + 10)
        x, y = self.wait_for("the effect's switch", lambda: self.find(ACCENT, PANEL))
        self.click((x - 100, y + 6))
        x, y = self.wait_for("the effect's slider", lambda: self.find(SLIDER_FILL, PANEL))
        self.assertLess(self.warmth(), FLOODED)

        self.xdotool("mousemove", x, y + 8, "mousedown", 1)
        self.wait_for("the slider to be taken", lambda: self.find(SLIDER_FILL, PANEL) is None)
        self.xdotool("mousemove", WIDTH - 1, y + 8)
        self.wait_for("an amber picture", lambda: self.warmth() > FLOODED)
        self.xdotool("mouseup", 1)

        self.write("mine/amber/amber.comp", AMBER_SHADER + "\nfloat broken() { return nothing; }\n")
        self.wait_for("the error", lambda: self.find(ERROR_PANEL))
        line = AMBER_SHADER.count("\n") + 2
        self.assertIn(f"amber.comp:{line}", self.log())
        self.assertGreater(self.warmth(), FLOODED, "the last good version still runs")

        # Only the slider's value, kept through both reloads, can make the picture wholly blue.
        self.write("mine/amber/amber.comp", AMBER_SHADER.replace("1.0, 0.5, 0.0", "0.0, 0.5, 1.0"))
        self.wait_for("the error to go", lambda: self.find(ERROR_PANEL) is None)
        self.wait_for("the mended shader's colour", lambda: self.warmth() < -FLOODED)
        self.close_window()


if __name__ == "__main__":
    unittest.main()
