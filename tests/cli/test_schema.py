"""`grotto schema`, and the links that `grotto new` makes to its files."""

import json
import re
import unittest
from pathlib import Path
from typing import Any

from jsonschema import Draft7Validator  # type: ignore[import]
from support import SOURCE, GrottoTest

STRING_OR_COMMENT = re.compile(r'("(?:\\.|[^"\\])*")|//[^\n]*|/\*.*?\*/', re.DOTALL)


def read_json(file: Path) -> Any:
    return json.loads(STRING_OR_COMMENT.sub(lambda match: match[1] or "", file.read_text()))


def mistakes(schema: Any, document: Any) -> list[str]:
    errors = Draft7Validator(schema).iter_errors(document)
    return [f"{list(error.absolute_path)}: {error.message[-200:]}" for error in errors]


def descriptions(schema: Any) -> list[tuple[str, Any]]:
    """Each key that the schema offers, with its description."""
    if isinstance(schema, list):
        return [found for part in schema for found in descriptions(part)]
    if not isinstance(schema, dict):
        return []
    keys = schema.get("properties", {})
    own = [(name, key.get("description")) for name, key in keys.items() if name != "type"]
    return own + descriptions(list(schema.values()))


class Schema(GrottoTest):
    def schemas(self, *options: str) -> list[Any]:
        """The scene's and the manifest's."""
        files = self.grotto("schema", "-o", "out", *options).stdout.splitlines()
        return [read_json(self.folder / file) for file in files]

    def test_every_shipped_file_is_valid(self) -> None:
        scene, manifest = self.schemas()
        starters = SOURCE / "data/starters"
        scenes = [*SOURCE.glob("scenes/**/*.json"), *SOURCE.glob("glsl/*/*/demo.json"), starters / "my_scene.json"]
        manifests = [*SOURCE.glob("glsl/*/*/effect.json"), starters / "my_effect/effect.json"]
        for schema, files in ((scene, scenes), (manifest, manifests)):
            Draft7Validator.check_schema(schema)
            self.assertGreater(len(files), 30)
            for file in files:
                with self.subTest(file):
                    self.assertEqual(mistakes(schema, read_json(file)), [])

    def test_every_key_is_described(self) -> None:
        self.assertEqual([name for name, text in descriptions(self.schemas()) if not text], [])

    def test_the_schema_and_the_loader_refuse_the_same_mistakes(self) -> None:
        scene, manifest = self.schemas()
        documents: list[dict[str, Any]] = [
            {"objcts": []},
            {"objects": [{"objects": [{"positon": [0, 0, 0]}]}]},
            {"objects": [{"position": [0, 0]}]},
            {"objects": [{"shape": {"type": "box", "radius": 1}}]},
            {"objects": [{"shape": {"parts": [{"type": "sphere", "sides": 2}]}}]},
            {"objects": [{"shape": {"type": "lathe"}}]},
            {"objects": [{"material": {"effects": ["dissolve"], "dissolve.amonut": 1}}]},
            {"lights": [{"type": "area"}]},
            {"lights": [{"color": "#12345"}]},
            {"effects": {"blom": True}},
            {"effects": {"fog": {"density": -1}}},
            {"effects": {"particles": {"emitters": [{"preset": "fier"}]}}},
        ]
        for document in documents:
            with self.subTest(document):
                self.assertNotEqual(mistakes(scene, document), [])
                self.write("wrong.json", json.dumps(document))
                self.grotto("check", "wrong.json", status=1)
        for wrong in ({"pases": []}, {"passes": [{"stage": "last"}]}, {"resources": {"a": {"format": "r7"}}}):
            self.assertNotEqual(mistakes(manifest, wrong), [])

    def test_a_users_parameters_come_with_their_range_and_text(self) -> None:
        self.write_amber_effect()
        keys = self.schemas("--effects", "mine")[0]["definitions"]["amber-settings"]["properties"]
        self.assertEqual(
            keys["amount"],
            {"type": "number", "minimum": 0, "maximum": 1, "description": "How much amber", "default": 0.1},
        )
        self.assertEqual(keys["variant"]["enum"], ["all", "half_frame"])

    def test_starters_link_schemas_that_know_the_new_effect(self) -> None:
        self.grotto("new", "scene", "yard")
        self.grotto("new", "effect", "haze")
        for file, more in (("yard.json", {"effects": {"haze": True}}), ("haze/effect.json", {})):
            document = read_json(self.folder / file)
            schema = read_json((self.folder / file).parent / document["$schema"])
            self.assertEqual(mistakes(schema, document | more), [])


if __name__ == "__main__":
    unittest.main()
