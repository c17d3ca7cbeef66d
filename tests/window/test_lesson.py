"""Stepping through how an effect works."""

import json
import unittest

from desktop import SLIDER_FILL, WindowTest
from support import AMBER_MANIFEST

PICTURE = (200, 100)
FLOODED = 250
STEPS = [
    {"title": "Full", "text": "All amber.", "set": {"amount": 1}, "source": "amber.comp#main"},
    {"title": "Depth", "text": "A buffer.", "view": "scene_depth", "show": "vec3(0.0, 0.0, step(0.0, texel.r))"},
]


class Lesson(WindowTest):
    def test_steps_hold_settings_show_buffers_survive_a_reload_and_leave_nothing(self) -> None:
        self.write_amber_effect()
        self.write("mine/amber/effect.json", json.dumps({**AMBER_MANIFEST, "how_it_works": STEPS}))
        self.open_window("demo:amber", "--effects", "mine")
        self.wait_for_title("Amber - Grotto")
        self.xdotool("key", "F4")
        self.wait_for("the first step's setting", lambda: self.warmth_at(PICTURE) > FLOODED)

        shader = self.folder / "mine/amber/amber.comp"
        shader.write_text(shader.read_text().replace("1.0, 0.5, 0.0", "0.0, 1.0, 0.0"))
        self.wait_for("it to hold after a reload", lambda: self.color_at(PICTURE) == (0, 255, 0))

        self.click(self.wait_for("the Next button", lambda: self.find(SLIDER_FILL, (0, 280), run=30)))
        self.wait_for("the second step's buffer", lambda: self.color_at(PICTURE) == (0, 0, 255))
        self.xdotool("key", "Escape")
        self.wait_for("the plain picture", lambda: min(self.color_at(PICTURE)) > 0)
        self.wait_for_title("Amber - Grotto")
        self.close_window()


if __name__ == "__main__":
    unittest.main()
