"""Files as people really save them give the same picture as clean ones."""

import json
import subprocess
import unittest
from collections.abc import Callable

from support import AMBER_MANIFEST, AMBER_SHADER, TINY_SCENE, GrottoTest

MODEL = "mtllib {name}.mtl\nusemtl clay\nv -1.5 0 0\nv 1.5 0 0\nv 0 1.25 0\nvt 0.5 0.5\nf 1/1 2/1 3/1\n"
LIBRARY = "newmtl clay\nKd 0.25 0.75 0.5\nmap_Kd {name}.pgm\n"


class SavedFiles(GrottoTest):
    def picture(self, name: str, resave: Callable[[str], str] = str, *options: str) -> bytes:
        """Draws a scene with a layer, a model, a texture and an effect, in files and a folder called `name`."""
        scene = {"layers": [f"{name} layer.json"], "cameras": TINY_SCENE["cameras"]}
        layer = {"objects": [{"shape": f"{name}.obj", "scale": 0.75}], "effects": {"amber": {"amount": 0.25}}}
        files = {
            f"{name}.json": "// A note\n" + json.dumps(scene, indent=1, ensure_ascii=False),
            f"{name} layer.json": json.dumps(layer, indent=1, ensure_ascii=False),
            f"{name}.obj": MODEL.format(name=name),
            f"{name}.mtl": LIBRARY.format(name=name),
            "amber/effect.json": json.dumps(AMBER_MANIFEST, indent=1),
            "amber/amber.comp": f'#include "{name}.glsl"\n',
            f"amber/{name}.glsl": f"// {name} \\\n{AMBER_SHADER}",
        }
        for file, text in files.items():
            self.write(f"{name}/{file}", resave(text))
        self.write(f"{name}/{name}.pgm", "P5 1 1 255\nx")
        arguments = ["--effects", name, "--size", "48x27", "--quality", "low", "--set", "display.settle_frames=1"]
        result = self.grotto("render", f"{name}/{name}.json", "-o", f"{name}.png", *arguments, *options)
        self.assertNotIn("warning", result.stderr)
        return (self.folder / f"{name}.png").read_bytes()

    def test_line_ends_marks_and_names_change_nothing(self) -> None:
        clean = self.picture("clean")
        self.assertNotEqual(self.picture("red", lambda text: text.replace("Kd 0.25", "Kd 0.95")), clean)
        self.assertEqual(self.picture("Mes modèles", lambda text: "\ufeff" + text.replace("\n", "\r\n")), clean)
        self.assertEqual(self.picture("洞窟 (1)", lambda text: text.replace("\n", "\r").rstrip()), clean)

    def test_a_decimal_comma_locale_changes_nothing(self) -> None:
        options = ("--set", "amber.amount=0.5")
        clean = self.picture("clean", str, *options)
        report = self.grotto("check", "--json", "clean/clean.obj").stdout
        subprocess.run(["localedef", "-i", "de_DE", "-f", "ISO-8859-1", self.folder / "de_DE"], check=True)
        self.environment |= {"LOCPATH": str(self.folder), "LC_ALL": "de_DE"}
        self.assertEqual(subprocess.check_output(["printf", "%.1f", "1"], env=self.environment), b"1,0")
        self.assertEqual(self.picture("german", str, *options), clean)
        self.assertEqual(self.grotto("check", "--json", "clean/clean.obj").stdout, report)


if __name__ == "__main__":
    unittest.main()
