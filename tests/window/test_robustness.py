"""The window outlives odd sizes and vanishing folders, and says why when the driver fails it."""

import ctypes
import json
import shutil
import subprocess
import unittest

from desktop import ERROR_PANEL, HEIGHT, PATIENCE_SECONDS, SLIDER_FILL, WIDTH, WindowTest
from support import GPU_RESET, TINY_SCENE

NORMAL, ICONIC = 1, 3


class Robustness(WindowTest):
    def open_tiny(self, target: str = "tiny") -> str:
        self.open_window(target)
        self.wait_for("the controls", lambda: self.find(SLIDER_FILL))
        return self.wait_for_title("Tiny - Grotto")

    def set_state(self, window: str, state: int) -> None:
        """Minimises or restores, as a window manager would; Xvfb has none."""
        x11, word = ctypes.CDLL("libX11.so.6"), ctypes.c_ulong
        x11.XOpenDisplay.restype = word
        display = word(x11.XOpenDisplay(self.environment["DISPLAY"].encode()))
        name = word(x11.XInternAtom(display, b"WM_STATE", 0))
        x11.XChangeProperty(display, word(int(window)), name, name, 32, 0, (word * 2)(state, 0), 2)
        x11.XCloseDisplay(display)
        self.xdotool("windowunmap" if state == ICONIC else "windowmap", "--sync", window)

    def test_any_size_and_minimising(self) -> None:
        window = self.open_tiny()
        self.xdotool("mousemove", 0, 0)
        for size in ((1, 1), (WIDTH, 1), (1, HEIGHT), (97, 53)):
            self.xdotool("windowsize", "--sync", window, *size)
            self.settle()
        self.set_state(window, ICONIC)
        self.xdotool("windowsize", window, WIDTH, HEIGHT)
        self.set_state(window, NORMAL)
        self.wait_for("the controls again", lambda: self.find(SLIDER_FILL))
        self.close_window()

    def test_each_panel_survives_one_pixel(self) -> None:
        window = self.open_tiny()
        self.xdotool("mousemove", 0, 0, "windowsize", "--sync", window, 1, 1)
        for key in ("F1", "F3", "F4", "F5", "F6", "Tab"):
            for _ in ("open", "shut"):
                self.xdotool("key", key)
                self.settle()
        self.close_window()

    def test_a_dense_display_gets_twice_the_pixels(self) -> None:
        resources = ["xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: 192"]
        subprocess.check_call(resources, env=self.environment)
        self.open_window("tiny")
        self.assertIn(f"{2 * WIDTH}x{2 * HEIGHT}", self.xdotool("getwindowgeometry", self.wait_for_title("Tiny - Grotto")))
        self.close_window()

    def test_the_working_folder_is_deleted_and_put_back(self) -> None:
        self.write("work/yard.json", json.dumps(TINY_SCENE))
        self.working_folder = self.folder / "work"
        self.open_tiny("yard.json")
        shutil.rmtree(self.working_folder)
        self.wait_for("the error", lambda: self.find(ERROR_PANEL))
        self.write("work/yard.json", json.dumps(TINY_SCENE))
        self.wait_for("the error to go", lambda: self.find(ERROR_PANEL) is None)
        self.close_window()

    def test_an_old_driver_is_named(self) -> None:
        self.environment["MESA_GL_VERSION_OVERRIDE"] = "3.3"
        self.assertRegex(self.grotto("tiny", status=1).stderr, r"^error: Grotto needs OpenGL 4.6, but .* offers 3.3")

    def test_a_reset_gpu_closes_the_window_with_a_message(self) -> None:
        self.environment["LD_PRELOAD"] = GPU_RESET
        self.open_tiny()
        self.write("reset", "")
        self.assertEqual(self.window.wait(PATIENCE_SECONDS), 1)
        self.assertRegex(self.log(), r"^error: the graphics driver reset the GPU[^\n]*\n$")


if __name__ == "__main__":
    unittest.main()
