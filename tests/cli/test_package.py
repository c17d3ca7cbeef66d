"""The Debian package, unpacked rather than installed."""

import subprocess
import unittest

from installed import BUILD, InstalledTest


class Package(InstalledTest):
    def test_the_package_names_what_it_needs_and_runs(self) -> None:
        subprocess.check_output(["cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.folder])
        (package,) = self.folder.glob("grotto_*.deb")
        depends = subprocess.check_output(["dpkg-deb", "--field", package, "Depends"], text=True)
        names = {item.split()[0] for item in depends.split(",")}
        self.assertLessEqual({"fonts-inter", "libglfw3", "libegl1", "libgl1"}, names)
        subprocess.check_output(["dpkg-deb", "--extract", package, self.folder / "root"])
        self.check_installation(self.folder / "root/usr")


if __name__ == "__main__":
    unittest.main()
