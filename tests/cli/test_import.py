"""`grotto import`, from an artist's folder to a picture."""

import json
import unittest

from support import GrottoTest

# A wedge as Blender 3.4 writes it with Z up, a scale of 100, and the object far from the origin.
WEDGE = """# Blender 3.4.1
# www.blender.org
mtllib Door Stop.mtl
o Wedge
v 500.000000 200.000000 0.000000
v 560.000000 200.000000 0.000000
v 500.000000 240.000000 0.000000
v 500.000000 200.000000 90.000000
s 0
usemtl Material.001
f 1 3 2
f 1 2 4
f 2 3 4
f 3 1 4
"""


class ImportTest(GrottoTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("art/Door Stop.obj", WEDGE.replace("\n", "\r\n"))
        self.write("art/Door Stop.mtl", "newmtl Material.001\nKd 0.8 0.1 0.1\n")

    def test_it_says_what_it_chose_and_the_prefab_draws(self) -> None:
        result = self.grotto("import", "art/Door Stop.obj")
        for part in ("from Blender", "cm (a guess)", "z (a guess)", "0.6 m wide, 0.9 m tall, 0.4 m deep"):
            self.assertIn(part, result.stdout)
        self.assertIn("90 m with --units m", result.stderr)
        files = ("prefabs/door_stop/door_stop.obj", "prefabs/door_stop/door_stop.preview.json")
        mesh, preview = json.loads(self.grotto("check", "--json", *files).stdout)
        self.assertEqual(mesh["bounds"], {"min": [-0.3, 0, -0.2], "max": [0.3, 0.9, 0.2]})
        self.assertEqual(preview["warnings"], [])

    def test_options_leave_nothing_to_guess(self) -> None:
        options = "--units in --up=-z --pivot center --name stop -o props".split()
        result = self.grotto("import", "art/Door Stop.obj", *options)
        self.assertIn("2.286 m tall", result.stdout)
        self.assertNotIn("guess", result.stdout + result.stderr)
        self.assertIn("stop", json.loads((self.folder / "props/stop/stop.json").read_text())["prefabs"])

    def test_it_overwrites_nothing(self) -> None:
        self.write("prefabs/door_stop/door_stop.json", "mine")
        self.assertIn("exists already", self.grotto("import", "art/Door Stop.obj", status=1).stderr)
        self.assertEqual([file.read_text() for file in self.folder.glob("prefabs/*/*")], ["mine"])

    def test_a_dry_run_and_bad_input_write_nothing(self) -> None:
        self.assertIn("would write", self.grotto("import", "art/Door Stop.obj", "--dry-run").stdout)
        self.write("art/cut.obj", "v 0 0 0\nf 1 2 3\n")
        self.assertIn("art/cut.obj:2", self.grotto("import", "art/cut.obj", status=1).stderr)
        self.grotto("import", "art/absent.obj", status=1)
        self.grotto("import", "art/Door Stop.obj", "--name", "../out", status=1)
        self.grotto("import", "art/Door Stop.obj", "--units", "m", "--height", "2", status=2)
        self.assertFalse((self.folder / "prefabs").exists())


if __name__ == "__main__":
    unittest.main()
