"""`grotto bench` and `grotto compare`."""

import base64
import csv
import json
import re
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

    def test_a_sweep_times_each_variant_and_every_output_agrees(self) -> None:
        self.write_amber_effect()
        with_amber = ("--effects", "mine", "--set", "amber.enabled=true")
        outputs = ("--csv", "run.csv", "--html", "run.html")
        self.grotto("bench", "tiny", "--sweep", "amber.variant=all,half_frame", *with_amber, *outputs, *SHORT)
        runs = json.loads((self.folder / "run.json").read_text())["benchmarks"]
        names = [run["name"] for run in runs]
        self.assertEqual(names, ["tiny/amber.variant=all", "tiny/amber.variant=half_frame"])

        rows = list(csv.DictReader((self.folder / "run.csv").read_text().splitlines()))
        for run in runs:
            frames = [row for row in rows if row["name"] == run["name"]]
            self.assertEqual([row["frame"] for row in frames], ["0", "1", "2", "3"])
            means = {"wall_ms": run["real_time"], "cpu_ms": run["cpu_time"], **run["passes"]}
            for column, mean in means.items():
                self.assertAlmostEqual(sum(float(row[column]) for row in frames) / 4, mean, 3, column)

        page = (self.folder / "run.html").read_text()
        self.assertIn("mean frame time by amber.variant", page)
        self.assertNotRegex(page, r'(src|href)="(?!data:|#)')
        pictures = re.findall(r'base64,([^"]+)', page)
        self.assertEqual(len(set(pictures)), 2, "each variant draws its own picture")
        (self.folder / "thumbnail.jpg").write_bytes(base64.b64decode(pictures[0], validate=True))
        self.assertIn("64 x 36", self.grotto("check", "thumbnail.jpg").stdout)

    def test_a_mistake_stops_it_before_any_timing_and_keeps_earlier_results(self) -> None:
        self.write("run.json", "earlier")
        for option, value, named, status in [
            ("--sweep", "quality=low,best", "best", 1),
            ("--sweep", "qualty=low,high", "quality", 1),
            ("--sweep", "quality", "PATH=A,B,C", 2),
            ("--html", "nowhere/run.html", "nowhere", 1),
        ]:
            errors = self.grotto("bench", "tiny", option, value, *SHORT, status=status).stderr
            self.assertIn(named, errors)
            self.assertNotIn("timing", errors)
        self.assertEqual((self.folder / "run.json").read_text(), "earlier")

    def test_compare_exits_1_only_past_its_limit(self) -> None:
        self.grotto("bench", *SHORT)
        report = json.loads((self.folder / "run.json").read_text())
        (run,) = report["benchmarks"]
        delay = run["real_time"] / 2
        run["real_time"] += delay
        run["stretches"]["real_time"] = [ms + delay for ms in run["stretches"]["real_time"]]
        self.write("slow.json", json.dumps(report))
        self.assertRegex(self.grotto("compare", "run.json", "slow.json").stdout, r"tiny .* \+50.0% .* slower")
        self.grotto("compare", "run.json", "slow.json", "--fail-over", "40", status=1)
        self.grotto("compare", "run.json", "slow.json", "--fail-over", "60%")
        self.grotto("compare", "slow.json", "run.json", "--fail-over", "0")
        not_a_report = self.grotto("compare", "run.json", "home/scenes/tiny.json", status=1)
        self.assertIn("tiny.json", not_a_report.stderr)

    def test_an_unknown_target_exits_1(self) -> None:
        self.assertIn("nowhere", self.grotto("bench", "nowhere", *SHORT, status=1).stderr)
        self.assertFalse((self.folder / "run.json").exists())


if __name__ == "__main__":
    unittest.main()
