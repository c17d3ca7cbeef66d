"""`cmake --install` gives a program that needs nothing from the checkout."""

import subprocess
import unittest

from installed import BUILD, InstalledTest


class Install(InstalledTest):
    def test_an_installed_tree_runs_wherever_it_is_moved(self) -> None:
        prefix = self.folder / "first"
        subprocess.check_output(["cmake", "--install", BUILD, "--prefix", prefix])
        self.check_installation(prefix.rename(self.folder / "déplacé here"))


if __name__ == "__main__":
    unittest.main()
