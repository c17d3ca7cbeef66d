"""Follows docs/writing-an-effect.md: saves each of its listings and runs each of its commands."""

import re
import shlex
import unittest

from support import SOURCE, GrottoTest

SMALL = ["--size", "96x54", "--set", "display.settle_frames=1"]
BRIEF = ["--frames", "3", "--warmup", "0"]
ADDED: dict[str, list[str]] = {"new": [], "check": [], "compare": [], "render": SMALL, "bench": SMALL + BRIEF}


class WalkThrough(GrottoTest):
    def run_line(self, line: str) -> str:
        program, *arguments = shlex.split(line)
        self.assertEqual(program, "grotto")
        if arguments[0] not in ADDED:  # the window, whose picture is drawn in its place
            arguments = ["render", *arguments, "-o", "window.png"]
        result = self.grotto(*arguments, *ADDED[arguments[0]])
        self.assertNotIn("warning", result.stderr, line)
        return result.stdout

    def test_every_step_works(self) -> None:
        page = (SOURCE / "docs/writing-an-effect.md").read_text()
        printed = ""
        for language, listing in re.findall(r"^```(\w*)\n(.*?)^```", page, re.DOTALL | re.MULTILINE):
            if language == "sh":
                printed += "".join(self.run_line(line) for line in listing.splitlines())
            else:
                self.write(listing.splitlines()[0].removeprefix("// "), listing)

        pictures = ["window", "slice", "blurred", "grid", "spiral"]
        self.assertEqual(len({(self.folder / f"{name}.png").read_bytes() for name in pictures}), len(pictures))
        self.assertIn("lens.blur", printed)
        self.assertIn("lens.radius", (self.folder / "radius.html").read_text())


if __name__ == "__main__":
    unittest.main()
