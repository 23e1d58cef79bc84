"""The commands of examples/problems.txt, and the compilers that judges have."""

import pathlib
import re
import shlex
import shutil
import subprocess
import unittest

from emitted import WARNINGS, ProgramTest
from harness import IS_SANITIZED, ROOT

# Their limits are too large for `generate` and `batch` to go through in a test.
SMALLER = {"can-i-win.game": "9", "subtract": "300", "fibonacci": "10^5"}
# The programs are the same whichever build of boyi writes them, so one build tries these.
OTHER_COMPILERS = [] if IS_SANITIZED else [
    words for words in (["g++", "-std=c++2b", "-Wpedantic"], ["clang++-16", "-std=gnu++98"]) if shutil.which(words[0])]
HAS_32_BITS = subprocess.run(["g++", "-m32", "-fsyntax-only", "-xc++", "-"], input=b"#include <vector>\n",
                             capture_output=True).returncode == 0


def problems():
    for block in (ROOT / "examples/problems.txt").read_text().split("\n\n")[1:]:
        lines = {sign: re.findall(rf"^{sign} (.*\n?)", block + "\n", re.MULTILINE) for sign in ("boyi emit", "<", ">")}
        yield lines["boyi emit"][0].strip(), "".join(lines["<"]), "".join(lines[">"])


class Judges(ProgramTest):
    def test_each_problem_at_its_limits(self):
        for line, sample, printed in problems():
            if IS_SANITIZED and ("--guess" in line or "multiply" in line):
                continue
            with self.subTest(line):
                source = self.compiled(line)
                self.expect_output(sample, printed)
                for compiler in OTHER_COMPILERS:
                    narrow = ["-m32"] if HAS_32_BITS and "int128" not in source else []
                    subprocess.run([*compiler, *narrow, *WARNINGS, "-fsyntax-only", "a.cpp"], check=True)

                shared, upto = line.split(" --upto ")
                upto = SMALLER.get(shlex.split(line)[0], upto)
                text = self.run_line(f"generate {shared} --upto {upto} --count 20").stdout
                self.expect_output(text, self.run_line(f"batch {shared}", text).stdout)

    def test_the_formats_of_judge(self):
        for name, text in (("hdu4764", "1 1\n30 3\n10 2\n0 0\n"), ("hdu1527", "2 1\n8 4\n4 7\n"),
                           ("hdu2177", "1 2\n5 8\n2 2\n1000000 999999\n0 0\n")):
            self.assertNotIn("int128", self.compiled(f"--judge {name}"))
            self.expect_output(text, self.run_line(f"judge {name}", text).stdout)
        self.run_line("emit wythoff --judge hdu1527", code=2)

    def test_a_game_that_counts_up_is_one_on_the_distance(self):
        start = "param k = 3\nrequire k >= 1\nposition N, said = 0\n"
        move = "move (N, said + t) for t in 1..k"
        cases = [(n, k) for n in [*range(1, 30), 10**18, 10**18 + 1] for k in (1, 2, 5, 40, 10**9 - 1)]
        text = "".join(f"{n} {k}\n" for n, k in cases)
        for rules, spare in ((f"{move} if said + t < N", 1), (f"{move} if said + t <= N", 0),
                             (f"win if said >= N\n{move}", 1), (f"lose if said >= N\n{move}", 0)):
            with self.subTest(rules):
                pathlib.Path("a.game").write_text(start + rules)
                right = "".join(f"{int((n - spare) % (k + 1) > 0)}\n" for n, k in cases)
                self.assertEqual(self.run_line("batch a.game --input '{N k}...'", text).stdout, right)
                # A long stream needs no proof for each k.
                stream = "".join(f"{10**7} {k}\n" for k in range(10, 30))
                self.assertIn("formula in words, proved",
                              self.run_line("batch a.game --input '{N k}...' --trace", stream).stderr)
                counts = self.run_line("batch a.game --input '{N k}...' --print {moves}", text).stdout.split()
                self.assertEqual("".join(f"{min(int(count), 1)}\n" for count in counts), right)
                self.expect("a.game --input '{N k}...'", {text: right}, [])
                self.assertIn("on the distance", self.run_line("discover a.game --for k --proof a.proof").stdout)
                self.run_line("verify a.proof --game a.game")
                self.run_line("verify a.proof --game one-two-k.game", code=1)


if __name__ == "__main__":
    unittest.main()
