"""Renders the pictures of the gallery and the docs. scripts/pictures runs this."""

import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from PIL import Image  # type: ignore[import]

from listing import ROOT, grotto, listing, picture_name

SCENE_SIZE, DEMO_SIZE, STEP_SIZE = "1280x720", "640x360", "480x270"
GAP = 4


def render(target: str, size: str, name: str, *options: str) -> None:
    """Writes docs/pictures/NAME.jpg. Several pictures from one run stand side by side."""
    with tempfile.TemporaryDirectory() as scratch:
        files = grotto("render", target, "--size", size, "-o", str(Path(scratch) / "a.png"), *options).splitlines()
        parts = [Image.open(file).convert("RGB") for file in files]
    width, height = parts[0].size
    strip = Image.new("RGB", (len(parts) * (width + GAP) - GAP, height), "white")
    for index, part in enumerate(parts):
        strip.paste(part, (index * (width + GAP), 0))
    file = ROOT / f"docs/pictures/{name}.jpg"
    file.parent.mkdir(parents=True, exist_ok=True)
    strip.save(file, quality=85, optimize=True)
    print(file.relative_to(ROOT), flush=True)


def main(wanted: list[str]) -> None:
    found = listing()
    scenes = [scene["name"] for scene in found["scenes"]]
    jobs: dict[str, list[tuple[str, ...]]] = {name: [(name, SCENE_SIZE, name)] for name in scenes}
    for effect in found["effects"]:
        name, demo = effect["name"], f"demo:{effect['name']}"
        jobs[demo] = [(demo, DEMO_SIZE, picture_name(name)), (demo, STEP_SIZE, f"steps/{name}", "--explain", name)]
    targets = [name if name in jobs else f"demo:{name}" for name in wanted] or list(jobs)
    if unknown := [target for target in targets if target not in jobs]:
        sys.exit(f"No such scene or effect: {', '.join(unknown)}")
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 12)) as pool:
        for running in [pool.submit(render, *job) for target in targets for job in jobs[target]]:
            running.result()


if __name__ == "__main__":
    main(sys.argv[1:])
