"""What the tests of the commands and of the window share."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

GROTTO = os.environ["GROTTO"]
GPU_RESET = str(Path(GROTTO).parent / "tests/libgpu_reset.so")
SOURCE = Path(__file__).resolve().parent.parent

TINY_SCENE = {
    "version": 1,
    "title": "Tiny",
    "description": "One turning box.",
    "poster_time": 0.25,
    "materials": {"clay": {"color": "#c8734d"}},
    "objects": [{"name": "box", "shape": {"type": "box"}, "material": "clay", "spin": 60}],
    "cameras": {
        "front": {"position": [0, 1, 3], "target": [0, 0, 0]},
        "above": {"position": [1, 4, 1], "target": [0, 0, 0]},
    },
    "tour": [["front", 1], ["above", 1]],
}

AMBER_MANIFEST = {
    "summary": "Floods the picture with amber",
    "variants": {"all": "Everywhere", "half_frame": "On the left"},
    "passes": [
        {"stage": "display", "compute": "amber.comp", "variant": "all", "defines": {"HALF_FRAME": 0}},
        {"stage": "display", "compute": "amber.comp", "variant": "half_frame", "defines": {"HALF_FRAME": 1}},
    ],
}

AMBER_SHADER = """#include "lib/screen.glsl"
layout(local_size_x = 8, local_size_y = 8) in;
uniform float amount = 0.1;  // [0, 1] How much amber

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (off_screen(pixel) || (HALF_FRAME == 1 && pixel_uv(pixel).x > 0.5)) return;
  vec4 color = imageLoad(display_color_image, pixel);
  imageStore(display_color_image, pixel, mix(color, vec4(1.0, 0.5, 0.0, 1.0), amount));
}
"""


class GrottoTest(unittest.TestCase):
    """Works in a scratch folder, with a GROTTO_HOME whose only scene is `tiny`."""

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="grotto-test-")))
        self.program = GROTTO
        self.write("home/scenes/tiny.json", json.dumps(TINY_SCENE))
        for shared in ("glsl", "data", "scenes/parts"):
            (self.folder / "home" / shared).symlink_to(SOURCE / shared)
        self.environment = {**os.environ, "GROTTO_HOME": str(self.folder / "home")}
        self.environment["XDG_CONFIG_HOME"] = str(self.folder / "config")
        for name in ("DISPLAY", "WAYLAND_DISPLAY"):
            self.environment.pop(name, None)

    def write(self, name: str, text: str) -> None:
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text)

    def write_amber_effect(self) -> None:
        """A user's effect in mine/, which floods the picture with amber as `amount` rises."""
        self.write("mine/amber/amber.comp", AMBER_SHADER)
        self.write("mine/amber/effect.json", json.dumps(AMBER_MANIFEST))

    def grotto(self, *arguments: str, status: int = 0) -> "subprocess.CompletedProcess[str]":
        result = subprocess.run(
            [self.program, *arguments], cwd=self.folder, env=self.environment, capture_output=True, text=True
        )
        self.assertEqual(result.returncode, status, f"grotto {' '.join(arguments)}\n{result.stderr}")
        return result
