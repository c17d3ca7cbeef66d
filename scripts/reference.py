#!/usr/bin/env python3
"""Writes docs/effects.md, docs/pipeline.md and the end of each effect's README.md from `grotto list --json`."""

import argparse
import json
import sys
from pathlib import Path

from listing import ROOT, Entry, listing, picture_name

MARK = "<!-- scripts/reference.py writes the rest of this page. -->"

GROUPS = {
    "Water": "water shoreline ripples caustics underwater",
    "Light": "light_spheres volumetric_light ssr toon",
    "Materials": "ground_blend parallax snow sway foliage lava eyes dissolve teleport stealth hologram drones "
    "plasma_tube barrier decals footsteps",
    "Weather and particles": "rain wetness wind particles point_cache sun stars rats",
    "Screen": "bloom lens_flare outline sonar shadow_powers glitch ui_glow",
}


def table(header: list[str], rows: list[list[str]]) -> str:
    def line(cells: list[str]) -> str:
        return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"

    return "\n".join([line(header), "|" + "---|" * len(header), *map(line, rows)])


def code_list(names: list[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def range_of(param: Entry) -> str:
    if "choices" in param:
        return code_list(param["choices"])
    return "" if param["min"] is None else f"{param['min']:,.10g} to {param['max']:,.10g}"


def default_of(param: Entry) -> str:
    value = param["default"]
    if value == "" or param["type"] == "event":
        return ""
    if isinstance(value, str):
        return f"`{Path(value).name}`"
    return f"`{json.dumps(value)}`"


def param_table(params: list[Entry]) -> str:
    rows = [[f"`{p['name']}`", p["type"], default_of(p), range_of(p), p["doc"]] for p in params]
    return table(["name", "type", "default", "range", "meaning"], rows)


def settings_of(effect: Entry) -> list[str]:
    name = effect["name"]
    blocks = [param_table(effect["params"])] if effect["params"] else []
    for list_name, fields in effect["lists"].items():
        blocks += [f"Each item of `{list_name}` has these, as `{name}.{list_name}.INDEX.NAME`:", param_table(fields)]
    return blocks


def effect_page(effect: Entry) -> list[str]:
    name = effect["name"]
    steps = " → ".join(step["title"] for step in effect["how_it_works"])
    notes = [f"Each is the setting `{name}.NAME`."]
    if any(param["type"] == "color" for params in [effect["params"], *effect["lists"].values()] for param in params):
        notes.append("Colours are linear.")
    if effect["material"]:
        notes.append("A material or an object can have values of its own.")
    if effect["variants"]:
        notes.append(f"`variant` is one of {code_list(effect['variants'])}.")
    if effect["needs"]:
        notes.append(f"It needs {code_list(effect['needs'])}.")
    return [
        "## Step by step",
        f"![{steps}](../../../docs/pictures/steps/{name}.jpg)",
        f"{steps}. To see these live, open `grotto demo:{name}` and press **F4**.",
        "## Parameters",
        " ".join(notes),
        *settings_of(effect),
    ]


def index_row(effect: Entry) -> list[str]:
    name = effect["name"]
    picture = f'<img src="pictures/{picture_name(name)}.jpg" width="240" alt="">'
    return [picture, f"[{name}](../glsl/effects/{name}/README.md)", effect["summary"], code_list(effect["variants"])]


def index_page(effects: dict[str, Entry]) -> list[str]:
    groups = {title: names.split() for title, names in GROUPS.items()}
    groups["Others"] = [name for name in effects if not any(name in names for names in groups.values())]
    blocks = []
    for title, names in groups.items():
        if rows := [index_row(effects[name]) for name in names if name in effects]:
            blocks += [f"## {title}", table(["", "effect", "what it is", "variants"], rows)]
    return blocks


def pipeline_page(parts: list[Entry]) -> list[str]:
    blocks = []
    for part in parts:
        if settings := settings_of(part):
            blocks += [f"## {part['name']}", f"{part['summary']}.", *settings]
    return blocks


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a page is out of date")
    check = parser.parse_args().check

    found = listing()
    effects = {effect["name"]: effect for effect in found["effects"]}
    pages = {f"glsl/effects/{name}/README.md": effect_page(effect) for name, effect in effects.items()}
    pages |= {"docs/effects.md": index_page(effects), "docs/pipeline.md": pipeline_page(found["pipeline"])}
    stale = []
    for name, blocks in pages.items():
        old = (ROOT / name).read_text()
        new = "\n\n".join([old.partition(MARK)[0].rstrip(), MARK, *blocks]) + "\n"
        if new == old:
            continue
        stale.append(name)
        if not check:
            (ROOT / name).write_text(new)
            print(name)
    if check and stale:
        sys.exit(f"Out of date; run scripts/reference.py: {', '.join(stale)}")


if __name__ == "__main__":
    main()
