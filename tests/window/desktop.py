"""Runs the real window on a private Xvfb screen, and sees and touches it as a person does."""

import ctypes
import struct
import subprocess
import time
from typing import Callable, Optional, TypeVar

from support import GROTTO, GrottoTest

Color = tuple[int, int, int]
Point = tuple[int, int]
Found = TypeVar("Found")

WIDTH, HEIGHT = 720, 400
PATIENCE_SECONDS = 180

# From src/ui/theme.h.
CARD = (26, 31, 38)
ACCENT = (84, 214, 186)
SLIDER_FILL = (36, 112, 102)
ERROR_PANEL = (66, 22, 26)
TEXT = (230, 235, 240)
WARNING = (244, 190, 98)


class WindowTest(GrottoTest):
    def setUp(self) -> None:
        super().setUp()
        self.working_folder = self.folder
        # Xvfb picks a free display, prints its number, and keeps the screen's pixels in a file.
        command = f"Xvfb -displayfd 1 -nolisten tcp -noreset -fbdir . -screen 0 {WIDTH}x{HEIGHT}x24"
        server = self.start(command.split(), "xvfb.log")
        assert server.stdout is not None
        self.environment["DISPLAY"] = f":{int(server.stdout.readline())}"
        self.environment["XDG_SESSION_TYPE"] = "x11"  # or GLFW 3.4 tries Wayland first

    def start(self, command: list[str], log: str) -> "subprocess.Popen[bytes]":
        with open(self.folder / log, "wb") as errors:
            process = subprocess.Popen(
                command, cwd=self.working_folder, env=self.environment, stdout=subprocess.PIPE, stderr=errors
            )
        self.enterContext(process)
        self.addCleanup(process.terminate)
        return process

    def open_window(self, *arguments: str) -> None:
        command = [GROTTO, *arguments, "--size", f"{WIDTH}x{HEIGHT}", "--quality", "low"]
        self.window = self.start(command, "grotto.log")

    def close_window(self) -> None:
        """Quits, and answers any question about unsaved edits with Discard."""
        self.xdotool("key", "ctrl+q")
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self.window.poll() is None and time.monotonic() < deadline:
            time.sleep(0.2)
            self.xdotool("key", "d")
        self.assertEqual(self.window.wait(PATIENCE_SECONDS), 0)
        self.assertNotIn("OpenGL", self.log())

    def log(self) -> str:
        return (self.folder / "grotto.log").read_text()

    def xdotool(self, *arguments: object) -> str:
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout.strip()

    def click(self, point: Point) -> None:
        self.xdotool("mousemove", *point, "click", 1)

    def drag(self, start: Point, end: Point) -> None:
        self.xdotool("mousemove", *start, "mousedown", 1, "mousemove", *end, "mouseup", 1)
        self.settle()

    def drop(self, name: str, window: str) -> None:
        """The last step of X's drag and drop, which xdotool lacks: hands the window a file's address."""
        x11, word = ctypes.CDLL("libX11.so.6"), ctypes.c_ulong
        x11.XOpenDisplay.restype = word
        display, target = word(x11.XOpenDisplay(self.environment["DISPLAY"].encode())), word(int(window))
        selection = word(x11.XInternAtom(display, b"XdndSelection", 0))
        kind = word(x11.XInternAtom(display, b"text/uri-list", 0))
        address = f"{(self.folder / name).as_uri()}\r\n".encode()
        x11.XChangeProperty(display, target, selection, kind, 8, 0, address, len(address))
        selection_notify = (word * 24)(31, 0, 0, 0, target, selection, kind, selection)
        x11.XSendEvent(display, target, 0, word(0), selection_notify)
        x11.XCloseDisplay(display)

    def wait_for(self, what: str, look: Callable[[], Optional[Found]]) -> Found:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (found := look()):
            self.assertIsNone(self.window.poll(), f"the window closed before {what}\n{self.log()}")
            self.assertLess(time.monotonic(), deadline, f"never saw {what}\n{self.log()}")
            time.sleep(0.05)
        return found

    def settle(self) -> None:
        """Waits until all input so far shows on screen. Each screenshot proves another frame."""
        finished = "[!.]*.png"  # a file has a hidden name while it is being written
        for _ in range(3):
            before = set(self.folder.glob(finished))
            self.xdotool("key", "F12")
            self.wait_for("a screenshot", lambda: set(self.folder.glob(finished)) - before)

    def press(self, point: Point) -> None:
        self.click(point)
        self.settle()

    def wait_for_title(self, title: str) -> str:
        """Returns the window's X id."""
        return self.wait_for(title, lambda: self.xdotool("search", "--name", f"^{title}$"))

    def pixels(self) -> bytes:
        """Blue, green and red bytes, top row first."""
        dump = (self.folder / "Xvfb_screen0").read_bytes()
        (header_size,) = struct.unpack_from(">I", dump)
        (palette_size,) = struct.unpack_from(">I", dump, 76)
        pixels = bytearray(dump[header_size + 12 * palette_size :])
        del pixels[3::4]
        return bytes(pixels)

    def color_at(self, point: Point) -> Color:
        blue, green, red = self.pixels()[3 * (point[1] * WIDTH + point[0]) :][:3]
        return red, green, blue

    def warmth_at(self, point: Point) -> int:
        red, _, blue = self.color_at(point)
        return red - blue

    def find(self, color: Color, beyond: Point = (0, 0), run: int = 8) -> Optional[Point]:
        """Where the topmost row of `run` pixels of this colour starts, right of and below `beyond`."""
        pixels, wanted = self.pixels(), bytes(reversed(color)) * run
        for y in range(beyond[1], HEIGHT):
            at = pixels.find(wanted, 3 * (y * WIDTH + beyond[0]), 3 * (y + 1) * WIDTH)
            if at >= 0:
                return at // 3 % WIDTH, y
        return None
