"""A user's model, dropped on the window."""

import json
import unittest

from desktop import HEIGHT, SLIDER_FILL, WIDTH, WindowTest

ON_MODEL = (WIDTH // 2, HEIGHT // 2)
PANEL = (WIDTH - 300, 0)
RED = 120


class Model(WindowTest):
    def test_it_takes_the_demos_material_effect_which_a_button_takes_off_and_puts_back(self) -> None:
        self.write("mine/red/effect.json", json.dumps({"summary": "Paints it red", "material": True}))
        self.write("mine/red/hooks.glsl", "void surface(inout Surface s) { s.albedo = vec3(0.8, 0, 0); }\n")
        self.write("my wall.obj", "v -1 0 0\nv 1 0 0\nv 1 2 0\nv -1 2 0\nf 1 2 3 4\n")
        self.open_window("demo:red", "--effects", "mine")
        self.drop("my wall.obj", self.wait_for_title(".* - Grotto"))
        self.wait_for_title("my wall.obj - Grotto")
        self.wait_for("a red model", lambda: self.warmth_at(ON_MODEL) > RED)

        x, y = self.wait_for("the effect's button", lambda: self.find(SLIDER_FILL, PANEL))
        self.press((x + 10, y + 8))
        self.assertLess(self.warmth_at(ON_MODEL), RED)
        self.press((x + 10, y + 8))
        self.assertGreater(self.warmth_at(ON_MODEL), RED)
        self.close_window()


if __name__ == "__main__":
    unittest.main()
