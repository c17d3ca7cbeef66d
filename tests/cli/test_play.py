"""`grotto play --json`, and replays in `render`, `bench` and `check`."""

import json
import unittest

from support import GrottoTest

YARD = {
    "objects": [{"shape": {"type": "box", "size": [30, 1, 30]}, "position": [0, -0.5, 0]}],
    "play": {
        "player": {"position": [0, 0, 0]},
        "missions": {"cross": {"tasks": [{"type": "reach", "position": [0, 0, 4]}]}},
    },
}


class Play(GrottoTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("yard.json", json.dumps(YARD))
        self.write("run.replay", "grotto-replay 1\ntarget yard.json\n50 move 0 100\n")

    def test_a_replay_finishes_a_mission_with_no_opengl(self) -> None:
        self.environment["__EGL_VENDOR_LIBRARY_FILENAMES"] = str(self.folder / "none.json")
        state = json.loads(self.grotto("play", "--replay", "run.replay", "--json").stdout)
        self.assertIs(state["mission_complete"], True)
        self.assertEqual(state["steps"], 50)

        self.write("idle.replay", "grotto-replay 1\n50\n")
        state = json.loads(self.grotto("play", "yard.json", "--replay", "idle.replay", "--json").stdout)
        self.assertIs(state["mission_complete"], False)

    def test_bad_input_is_named(self) -> None:
        self.write("bad.replay", "grotto-replay 1\n\n5 leap\n")
        result = self.grotto("play", "yard.json", "--replay", "bad.replay", "--json", status=1)
        self.assertIn("bad.replay:3", result.stderr)
        self.assertIn("gone.replay", self.grotto("play", "--replay", "gone.replay", "--json", status=1).stderr)
        self.assertIn("nowhere", self.grotto("play", "tiny", "--record", "nowhere/x.replay", status=1).stderr)
        self.grotto("play", status=2)
        self.grotto("play", "tiny", "--json", status=2)

        self.write("typo.json", json.dumps({"play": {"player": {"sped": 3}}}))
        result = self.grotto("check", "typo.json", status=1)
        self.assertIn('unknown key "sped"', result.stdout + result.stderr)

    def test_render_and_bench_follow_the_player(self) -> None:
        small = ("--replay", "run.replay", "--size", "64x36", "--set", "display.settle_frames=1")
        self.grotto("render", *small, "-o", "end.png")
        self.grotto("render", *small, "--time", "0", "-o", "start.png")
        self.assertNotEqual((self.folder / "end.png").read_bytes(), (self.folder / "start.png").read_bytes())

        self.grotto("bench", *small, "--warmup", "40", "-o", "run.json")
        (run,) = json.loads((self.folder / "run.json").read_text())["benchmarks"]
        self.assertEqual((run["camera"], run["iterations"]), ("player", 10))


if __name__ == "__main__":
    unittest.main()
