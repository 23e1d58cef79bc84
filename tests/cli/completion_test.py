"""Calls the bash completion function, with the words split as bash splits them."""
import os
import pathlib
import re
import shlex
import subprocess
import unittest

from harness import BOYI, ROOT, CliTest


class Completion(CliTest):
    def offered(self, line):
        words = re.findall(r"[:=]|[^ :=]+", line) + ([""] if line.endswith(" ") else [])
        script = (f"source {shlex.quote(str(ROOT / 'packaging/boyi.bash'))}; COMP_WORDS=(boyi {shlex.join(words)}); "
                  f"COMP_CWORD={len(words)}; _boyi {shlex.quote(BOYI)}; printf '%s\\n' \"${{COMPREPLY[@]}}\"")
        done = subprocess.run(["bash", "-c", script], capture_output=True, text=True, check=True)
        self.assertEqual(done.stderr, "")
        return [choice for choice in done.stdout.splitlines() if choice]

    def test_choices(self):
        pathlib.Path("wy mine.game").touch()
        pathlib.Path("wy.txt").touch()
        os.mkdir("puzzles")
        for line, expected in {
            "sol": ["solve"], "--ver": ["--version"], "help sol": ["solve"], "he": ["help"],
            "batch wythoff --col": ["--columns"], "plot nim --out": ["--output"], "solve --he": ["--help"],
            "solve wy": ["wythoff", "wy mine.game"], "solve puz": ["puzzles/"], "solve bas": ["bash:"],
            "solve --json kay": ["kayles"], "solve --max-moves 3 kay": ["kayles"], "solve --set m=3 kay": ["kayles"],
            "solve bash:3 5 + kay": ["kayles"], "period octal:0.6 kay": ["kayles"], "games bas": ["bash"],
            "period --tr": ["--trace"],
            "judge hdu1": ["hdu1527"], "table nim --format c": ["csv"], "table nim --format=g": ["grid"],
        }.items():
            with self.subTest(line):
                self.assertEqual(self.offered(line), expected)

    def test_file_names_are_left_to_bash(self):
        for line in ("verify ", "verify w", "batch nim w", "judge hdu1527 h", "period --games g", "plot -o k",
                     "solve graph:e", "period graph:e", "solve puzzles/w", "nonsense k"):
            with self.subTest(line):
                self.assertEqual(self.offered(line), [])


unittest.main()
