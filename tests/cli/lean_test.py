"""The export to Lean. The tests that run Lean need its path in LEAN, which scripts/test sets."""
import os
import pathlib
import re
import subprocess
import unittest

from harness import ContestTest

LEAN = os.environ.get("LEAN")
GAMES = {
    "endings": "position a, b\nrequire b <= 3\nwin if a == 5\nlose if a + b < 2\n"
               "take (k, 0) for k in {1, 2}\ntake (0, 1)\n",
    "unordered": "position a, b, c unordered\ntake (k, 0, 0) for k in 1..\n",
    "two-measures": "position a, b\nmove (a - 1, b + 7 * a)\ntake (0, k) for k in 1..\n",
    "operators": "position n\nmove (n - 1 - abs(n % -2)) if not n >> 1 < 1\ntake ((2 if n > 9 else 1))\n",
    "names": "# -/ axiom cheat : False /-\nposition fun, 石子, a»b, min\nrequire min + a»b == 0\n"
             "take (end, 0, 0, 0) for end in 1..  # -/ sorry\ntake (0, _, 0, 0) for _ in 1..\n",
    "stuck": "position n\ntake (1) if n < 0\n",
}


class LeanTest(ContestTest):
    def setUp(self):
        super().setUp()
        for name, text in GAMES.items():
            pathlib.Path(f"{name}.game").write_text(text)

    def export(self, line):
        return self.run_line(f"discover {line} --lean -").stdout


class Export(LeanTest):
    def test_no_comment_of_the_rules_is_in_it(self):
        text = self.export("names.game")
        self.assertNotRegex(text, "axiom|sorry|native_decide|import")
        self.assertIn("def claim (fun_ «石子_» number'2 min_ : Int) : Prop := fun_ = «石子_»\n", text)

    def test_what_cannot_be_written_is_refused_and_leaves_no_file(self):
        for line, reason in {
            "nim3.game": "not 'xor'", "wythoff": "not 'isqrt'", "powers-of-two.game": "not 'powers'",
            "kayles": "no move that splits", "bash:3 --grundy": "for the losing positions",
            "euclid": "rules that the prover covers", "bash:3 --claim 'n == 0'": "there is no proof",
        }.items():
            with self.subTest(line):
                self.assertIn(reason, self.run_line(f"discover {line} --lean out.lean", code=1).stderr)
                self.assertFalse(pathlib.Path("out.lean").exists())


@unittest.skipUnless(LEAN, "it needs Lean")
class Lean(LeanTest):
    def accepts(self, text):
        pathlib.Path("game.lean").write_text(text + "#print axioms loses_iff\n")
        done = subprocess.run([LEAN, "game.lean"], capture_output=True, text=True, timeout=600)
        axioms = re.search(r"depends on axioms: \[(.*?)\]", done.stdout, re.DOTALL)
        return done.returncode == 0 and set(axioms[1].split(", ")) <= {"propext", "Classical.choice", "Quot.sound"}

    def test_lean_accepts_the_proofs(self):
        for line in ("chomp.game", "last-loses.game", "write-numbers.game", "bash", "bash --misere",
                     "one-two-k.game --for k", "one-two-k.game --set k=3*10^12", *(f"{name}.game" for name in GAMES)):
            with self.subTest(line):
                self.assertTrue(self.accepts(self.export(line)))

    def test_lean_refuses_a_spoilt_claim_and_a_spoilt_rule(self):
        text = self.export("bash:3")
        for old, new in ((":= n % 4 = 0", ":= n % 4 = 0 ∧ n < 10^20"), ("k ≤ 3", "k ≤ 4"), ("k ≤ 3", "k ≤ 2")):
            with self.subTest(new):
                self.assertIn(old, text)
                self.assertFalse(self.accepts(text.replace(old, new)))


if __name__ == "__main__":
    unittest.main()
