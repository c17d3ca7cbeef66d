"""`grotto bench`."""

import json
import unittest

from support import GrottoTest

SHORT = ("--size", "64x36", "--quality", "low", "--frames", "4", "--warmup", "1", "-o", "run.json")


class Bench(GrottoTest):
    def test_times_the_gallery_along_its_tours(self) -> None:
        table = self.grotto("bench", *SHORT).stdout
        report = json.loads((self.folder / "run.json").read_text())
        self.assertEqual((report["context"]["size"], report["context"]["quality"]), ("64x36", "low"))
        (run,) = report["benchmarks"]
        self.assertEqual((run["name"], run["camera"], run["iterations"]), ("tiny", "tour", 4))
        self.assertTrue(0 < run["min"] <= run["p50"] <= run["p99"] <= run["max"])
        self.assertAlmostEqual(sum(run["passes"].values()), run["gpu_time"])
        for figure in ("triangles", "draws", "gpu_bytes", "process_bytes", "load_time", "gpu_time"):
            self.assertGreater(run[figure], 0, figure)
        for name in run["passes"]:
            self.assertIn(name, table)
        self.assertEqual("glFinish" in table, report["context"]["software_renderer"])

    def test_a_named_camera_stands_still_and_a_users_pass_is_timed(self) -> None:
        self.write_amber_effect()
        with_amber = ("--effects", "mine", "--set", "amber.enabled=true")
        self.grotto("bench", "tiny", "--camera", "above", *with_amber, *SHORT)
        (run,) = json.loads((self.folder / "run.json").read_text())["benchmarks"]
        self.assertEqual(run["camera"], "above")
        self.assertIn("amber.amber", run["passes"])

    def test_an_unknown_target_exits_1(self) -> None:
        self.assertIn("nowhere", self.grotto("bench", "nowhere", *SHORT, status=1).stderr)
        self.assertFalse((self.folder / "run.json").exists())


if __name__ == "__main__":
    unittest.main()
