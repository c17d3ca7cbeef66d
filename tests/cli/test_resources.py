"""`grotto resources`."""

import json
import unittest

from support import GrottoTest

YARD = {
    "materials": {"stone": {"color_map": "grotto:data/textures/rock.glsl"}, "spare": {}},
    "shapes": {"block": {"type": "box"}},
    "objects": [{"shape": "block", "material": "stone"}, {"shape": "block", "material": "stone"}],
}


class ResourcesTest(GrottoTest):
    def test_the_table_and_the_json_agree_and_need_no_opengl(self) -> None:
        self.environment["__EGL_VENDOR_LIBRARY_DIRS"] = str(self.folder / "no-drivers")
        self.write("yard.json", json.dumps(YARD))
        report = json.loads(self.grotto("resources", "yard.json", "--json").stdout)
        (texture,) = report["textures"]
        self.assertEqual((texture["width"], texture["materials"], texture["objects"]), (512, ["stone"], 2))
        marks = {material["name"]: material["marks"] for material in report["materials"]}
        self.assertEqual(marks, {"stone": [], "spare": ["unused"]})
        (mesh,) = report["meshes"]
        self.assertEqual((mesh["triangles"], mesh["objects"], mesh["batches"]), (12, 2, 1))
        self.assertEqual(report["missing"], [])

        table = self.grotto("resources", "yard.json").stdout
        self.assertRegex(table, r"rock\.glsl +2\.8 MB +512 +512 +2 +stone")
        self.assertRegex(table, r"spare .* unused")

    def test_a_scene_that_cannot_load_gets_all_its_missing_references(self) -> None:
        broken = [{"shape": "hut.obj"}, {"prefab": "well"}, {"shape": "block", "material": {"color_map": "gone.png"}}]
        self.write("yard.json", json.dumps({**YARD, "objects": broken}))
        report = json.loads(self.grotto("resources", "yard.json", "--json", status=1).stdout)
        missing = {entry["name"]: entry["fatal"] for entry in report["missing"]}
        self.assertEqual(missing, {"hut.obj": True, "well": True, "gone.png": False})

    def test_a_target_is_needed(self) -> None:
        self.grotto("resources", status=2)
        self.assertIn("tiny", self.grotto("resources", "tony", status=1).stderr)


if __name__ == "__main__":
    unittest.main()
