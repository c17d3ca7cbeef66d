"""`grotto check`."""

import json
import unittest

from support import AMBER_SHADER, GrottoTest


class Check(GrottoTest):
    def test_measures_meshes_and_images_and_goes_on_after_a_failure(self) -> None:
        self.write("quad.obj", "mtllib lost.mtl\nv 0 0 0\nv 3 0 0\nv 3 2 0\nv 0 2 0\nf 1 2 3 4\n")
        self.write("bad.obj", "v 0 0 0\nf 1 2 3\n")
        self.write("grey.pgm", "P5 3 2 255\nabcdef")
        result = self.grotto("check", "--json", "quad.obj", "bad.obj", "grey.pgm", "gone.png", status=1)
        quad, bad, grey, gone = json.loads(result.stdout)
        self.assertEqual((quad["file"], quad["ok"]), ("quad.obj", True))
        self.assertEqual((quad["triangles"], quad["area"]), (2, 6))
        self.assertEqual(quad["bounds"], {"min": [0, 0, 0], "max": [3, 2, 0]})
        self.assertIn("lost.mtl", quad["warnings"][0])
        self.assertIn("bad.obj", bad["errors"][0])
        self.assertEqual((grey["width"], grey["height"]), (3, 2))
        self.assertEqual([bad["ok"], grey["ok"], gone["ok"]], [False, True, False])

    def test_a_scenes_mistake_names_its_place(self) -> None:
        self.write("LOUD.JSON", '{"version": 0}')
        self.assertIn("version", self.grotto("check", "LOUD.JSON", status=1).stderr)
        self.write("typo.json", '{"version": 1,\n "objcts": []}')
        result = self.grotto("check", "typo.json", status=1)
        self.assertEqual(result.stdout, "typo.json: failed\n")
        self.assertRegex(result.stderr, r"typo\.json:2.*objects")

    def test_compiles_every_variant_of_an_effect(self) -> None:
        self.write_amber_effect()
        self.assertEqual(self.grotto("check", "mine/amber/", "--quality", "low").stdout, "mine/amber/: ok\n")
        mistake = "#if HALF_FRAME\nfloat broken() { return nothing; }\n#endif\n"
        self.write("mine/amber/amber.comp", AMBER_SHADER + mistake)
        line = AMBER_SHADER.count("\n") + 2
        result = self.grotto("check", "mine/amber", "--quality", "low", status=1)
        self.assertIn(f"amber.comp:{line}", result.stderr)

    def test_writes_each_whole_shader_once(self) -> None:
        self.grotto("check", "tiny", "home/scenes/tiny.json", "--quality", "low", "--shaders", "out")
        texts = [file.read_text() for file in (self.folder / "out").iterdir()]
        self.assertGreater(len(texts), 5)
        self.assertEqual(len(texts), len(set(texts)))
        self.assertTrue(all(text.startswith("#version") for text in texts))


if __name__ == "__main__":
    unittest.main()
