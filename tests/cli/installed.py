"""What must hold of an installed Grotto, however it got there."""

import configparser
import shutil
from pathlib import Path

from support import GROTTO, GrottoTest

BUILD = Path(GROTTO).parent


class InstalledTest(GrottoTest):
    def check_installation(self, prefix: Path) -> None:
        del self.environment["GROTTO_HOME"]
        self.program = str(prefix / "bin/grotto")
        home = prefix / "share/grotto"
        self.assertIn("pond", self.grotto("list").stdout)
        self.assertTrue((home / "docs/pictures/pond.jpg").exists(), "the gallery's pictures")
        self.grotto("new", "scene", "yard")
        shutil.copy(self.folder / "home/scenes/tiny.json", self.folder)
        self.grotto("render", "tiny.json", "--size", "16x16", "--quality", "low", "-o", "tiny.png")

        entry = configparser.ConfigParser(interpolation=None)
        entry.read(prefix / "share/applications/grotto.desktop")
        self.assertTrue((prefix / "bin" / entry["Desktop Entry"]["Exec"].split()[0]).exists())
        icon = entry["Desktop Entry"]["Icon"]
        self.assertTrue((prefix / f"share/icons/hicolor/scalable/apps/{icon}.svg").exists())

        # It reads its own files, and has no way back to the checkout's.
        self.assertEqual([file for file in prefix.rglob("*") if file.is_symlink()], [])
        shutil.rmtree(home / "glsl")
        self.assertIn("cannot find Grotto's glsl/ folder", self.grotto("list", status=1).stderr)
