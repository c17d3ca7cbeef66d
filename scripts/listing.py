"""What reference.py and pictures.py share: the program, and its list of scenes and effects."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
GROTTO = os.environ.get("GROTTO", str(Path(os.environ.get("GROTTO_BUILD_DIR", ROOT / "build")) / "grotto"))

Entry = dict[str, Any]


def grotto(*arguments: str) -> str:
    """Runs the program on this tree's files, and returns its standard output."""
    environment = {**os.environ, "GROTTO_HOME": str(ROOT)}
    return subprocess.run([GROTTO, *arguments], env=environment, stdout=subprocess.PIPE, text=True, check=True).stdout


def listing() -> dict[str, list[Entry]]:
    return dict(json.loads(grotto("list", "--json")))


def picture_name(effect: str) -> str:
    """In docs/pictures, where a scene may have the effect's name."""
    return f"{effect}-demo" if (ROOT / f"scenes/{effect}.json").exists() else effect
