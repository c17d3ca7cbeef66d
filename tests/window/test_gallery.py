"""The gallery, and the keys of an open scene."""

import unittest

from desktop import CARD, ERROR_PANEL, WindowTest


class Gallery(WindowTest):
    def pick_first_card(self) -> None:
        x, y = self.wait_for("a card", lambda: self.find(CARD, run=100))
        self.click((x + 50, y - 20))

    def test_a_card_opens_its_scene_and_escape_goes_back(self) -> None:
        self.open_window()
        self.pick_first_card()
        self.wait_for_title("Tiny - Grotto")
        self.xdotool("key", "F12")
        self.wait_for("a screenshot", (self.folder / "tiny-001.png").exists)
        self.xdotool("key", "Escape")
        self.wait_for_title("Grotto")
        self.close_window()

    def test_a_broken_scene_shows_its_error_and_the_gallery_goes_on(self) -> None:
        self.write("home/scenes/tiny.json", '{"title": "Mended", "objects": [{"shape": "lost.obj"}]}')
        self.open_window()
        self.pick_first_card()
        self.wait_for("the error", lambda: self.find(ERROR_PANEL))
        self.assertIn("lost.obj", self.log())
        self.write("home/scenes/lost.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")
        self.xdotool("click", 1)
        self.wait_for_title("Mended - Grotto")
        self.close_window()

    def test_the_picture_follows_the_window_down_to_one_pixel_and_back(self) -> None:
        self.open_window("tiny")
        window = self.wait_for_title("Tiny - Grotto")
        for number, (width, height) in enumerate([(1, 1), (300, 200)], 1):
            self.xdotool("windowsize", "--sync", window, width, height, "key", "F12")
            self.wait_for("a screenshot", (self.folder / f"tiny-00{number}.png").exists)
        self.close_window()

    def test_a_bad_target_on_the_command_line_exits_1(self) -> None:
        self.open_window("nowhere")
        self.assertEqual(self.window.wait(), 1)
        self.assertIn("nowhere", self.log())


if __name__ == "__main__":
    unittest.main()
