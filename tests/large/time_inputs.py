"""Times Grotto on very large inputs, and on inputs past the limits of docs/limits.md. A benchmark, not a test.

Usage: python3 tests/large/time_inputs.py GROTTO [CASE...] [--keep FOLDER]
"""

import argparse
import json
import math
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

BOX = {"type": "box"}
SHEET = {"type": "plane", "segments": 512}


def hills(side: int) -> Iterator[str]:
    """An OBJ file of 2 * side * side triangles, with texture coordinates and normals."""
    for z in range(side + 1):
        for x in range(side + 1):
            slope_x, slope_z = 0.4 * math.cos(x / 50) * math.sin(z / 50), 0.4 * math.sin(x / 50) * math.cos(z / 50)
            yield f"v {x / 100:.6f} {0.2 * math.sin(x / 50) * math.sin(z / 50):.6f} {z / 100:.6f}\n"
            yield f"vt {x / side:.6f} {z / side:.6f}\nvn {-slope_x:.4f} 1.0000 {-slope_z:.4f}\n"
    for z in range(side):
        for a in range(z * (side + 1) + 1, (z + 1) * (side + 1)):
            b, c, d = a + side + 1, a + side + 2, a + 1
            yield f"f {a}/{a}/{a} {b}/{b}/{b} {c}/{c}/{c}\nf {a}/{a}/{a} {c}/{c}/{c} {d}/{d}/{d}\n"


def crowd(count: int, own: Callable[[int], dict[str, Any]]) -> dict[str, Any]:
    objects = [{"name": f"o{i}", "position": [i % 316 * 2, 0, i // 316 * 2], **own(i)} for i in range(count)]
    return {"shapes": {"box": BOX}, "materials": {"clay": {"color": "#c8734d"}}, "objects": objects}


def doubling(kind: str, first: Any, twice: Callable[[str], Any], levels: int) -> dict[str, Any]:
    """Definitions named 0 to `levels`, each of which uses the one before twice."""
    return {kind: {"0": first} | {str(i + 1): twice(str(i)) for i in range(levels)}}


def shape(definition: Any) -> dict[str, Any]:
    return {"objects": [{"shape": definition}]}


def nested(levels: int, wrap: Callable[[Any], Any]) -> Any:
    return wrap(nested(levels - 1, wrap)) if levels else BOX


OPENS: dict[str, Callable[[], Any]] = {
    "empty.json": lambda: shape(BOX),
    "500k-triangles.obj": lambda: hills(500),
    "2m-triangles.obj": lambda: hills(1000),
    "25k-objects.json": lambda: crowd(25_000, lambda i: {"shape": "box", "material": "clay", "rotation": i}),
    "100k-objects.json": lambda: crowd(100_000, lambda i: {"shape": "box", "material": "clay", "rotation": i}),
    "100k-inline.json": lambda: crowd(100_000, lambda i: {"shape": BOX, "material": {"roughness": i % 9 / 9}}),
}

REFUSED: dict[str, Callable[[], Any]] = {
    "triangles.obj": lambda: iter(["v 0 0 0\nv 1 0 0\nv 0 1 0\n"] + ["f 1 2 3\n" * 1_000_000] * 9),
    "values.json": lambda: iter(["[", "0," * 30_000_000, "0]"]),
    "nesting.json": lambda: iter(["[" * 100_000]),
    "prefabs.json": lambda: doubling("prefabs", {"shape": BOX}, lambda p: {"objects": [{"prefab": p}] * 2}, 14)
    | {"objects": [{"prefab": "14"}] * 100},
    "parts.json": lambda: {
        "scatter": [
            {"count": 1_000_000, "area": {"radius": 9}, "shape": {"parts": [BOX | {"material": m} for m in "abcde"]}}
        ]
    },
    "scatter.json": lambda: {"scatter": [{"count": 1_000_000, "area": {"radius": 9}, "shape": BOX}] * 3},
    "materials.json": lambda: crowd(100_000, lambda i: {"shape": "box", "material": {"roughness": i / 1e5}}),
    "shapes.json": lambda: crowd(140_000, lambda i: {"shape": BOX | {"size": 1 + i / 1e5}}),
    "splines.json": lambda: {"splines": {str(i): {"points": [[0, 0], [99, 0]], "spacing": 0.001} for i in range(4000)}},
    "named-shapes.json": lambda: doubling("shapes", BOX, lambda s: {"parts": [s, s]}, 30) | shape("30"),
    "copies.json": lambda: shape({"parts": [BOX | {"repeat": {"count": 100_000, "offset": [1, 0, 0]}}] * 7}),
    "mirrors.json": lambda: shape(BOX | {"mirror": ["x"] * 30}),
    "sheets.json": lambda: shape({"parts": [SHEET] * 16}),
    "variants.json": lambda: shape(nested(8, lambda inner: {"shape": inner, "variants": 16})),
    "emitters.json": lambda: {"effects": {"particles": {"emitters": [{}] * 9000}}},
}


def write(file: Path, content: Any) -> None:
    with file.open("w") as text:
        text.writelines([json.dumps(content)] if isinstance(content, dict) else content)


def measure(grotto: str, file: Path) -> str:
    """Draws one small frame, so that loading is most of the time."""
    command = [grotto, "render", str(file), "-o", str(file.with_suffix(".png")), "--size", "64x36"]
    start = time.monotonic()
    with subprocess.Popen([*command, "--set", "display.settle_frames=1"], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as child:
        assert child.stderr is not None
        last_line = child.stderr.read().strip().rpartition("\n")[2]
        _, status, usage = os.wait4(child.pid, 0)
    outcome = "opened" if status == 0 else last_line.rpartition(": ")[2]
    seconds, cpu = time.monotonic() - start, usage.ru_utime + usage.ru_stime
    return f"{seconds:6.2f} s {cpu:6.2f} s CPU {usage.ru_maxrss / 1024:6.0f} MB  {outcome}"


def main() -> None:
    cases = OPENS | REFUSED
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("grotto")
    parser.add_argument("cases", nargs="*", help=f"any of {', '.join(cases)}")
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the inputs for the next run")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for name in arguments.cases or cases:
            file = (arguments.keep or Path(scratch)) / name
            if not file.exists():
                # In a process of its own, since a child's peak memory starts from its parent's.
                if os.fork() == 0:
                    write(file, cases[name]())
                    os._exit(0)
                os.wait()
            print(f"{name:20}{measure(arguments.grotto, file)}", flush=True)


if __name__ == "__main__":
    main()
