"""The generated effect reference."""

import re
import subprocess
import sys
import unittest

from support import SOURCE, GrottoTest


class Reference(GrottoTest):
    def test_it_is_current(self) -> None:
        command = [sys.executable, str(SOURCE / "scripts/reference.py"), "--check"]
        result = subprocess.run(command, capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stderr)

    def test_its_pictures_exist_and_are_small(self) -> None:
        for page in [SOURCE / "docs/effects.md", *SOURCE.glob("glsl/effects/*/README.md")]:
            pictures = re.findall(r"[^\s(\"]+\.jpg", page.read_text())
            self.assertTrue(pictures, page)
            for picture in pictures:
                self.assertTrue((page.parent / picture).is_file(), f"{page} shows {picture}: run scripts/pictures")
        self.assertLess(sum(file.stat().st_size for file in SOURCE.glob("docs/pictures/**/*.*")), 10_000_000)


if __name__ == "__main__":
    unittest.main()
