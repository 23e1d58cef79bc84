"""Proof files, and the programs that `emit` writes."""
import pathlib
import random
import shutil
import subprocess
import unittest

from harness import IS_SANITIZED, ROOT, CliTest


class Proofs(CliTest):
    def test_files_of_format_1_hold_as_users_save_them(self):
        for sample in ROOT.glob("tests/samples/*-1.proof"):
            self.boyi(f"verify {sample}")
            pathlib.Path("saved").write_text(sample.read_text().replace("\n", " \r\n"), "utf-16")
            self.boyi("verify saved")

    def test_rule_files_of_format_1_open(self):
        self.assertEqual(self.boyi(f"batch {ROOT}/tests/samples/rules-1.game", stdin="0\n1\n2\n3\n").stdout, "1\n0\n1\n1\n")

    def test_a_false_proof_exits_with_1_and_no_proof_with_2(self):
        for name, old, new, code in (
                ("automaton", "set t=3", "set t=2", 1), ("automaton", "measure 0 1 1\n", "", 1), ("automaton", "set", "misere\nset", 2),
                ("automaton", "\nend", "", 2), ("automaton", "numeration 3 1", "numeration 1 3", 2), ("automaton", "losing 0", "losing 99", 2),
                ("period", "values 0 1", "values 0 2", 1), ("period", "{1, 2}", "{1, 3}", 1), ("period", "period 71", "period 70", 2)):
            text = (ROOT / f"tests/samples/{name}-1.proof").read_text()
            self.assertIn(old, text)
            self.boyi("verify", stdin=text.replace(old, new), code=code)

    def test_a_conjecture_leaves_no_proof_and_no_program(self):
        self.boyi(f"discover {ROOT}/examples/divisors.game --proof p", code=1)
        self.assertFalse(pathlib.Path("p").exists())
        self.assertIn("--guess", self.boyi(f"emit {ROOT}/examples/divisors.game", code=1).stderr)

    @unittest.skipIf(IS_SANITIZED, "it needs a conjecture")
    def test_emitted_programs_agree_with_batch(self):
        shutil.copytree(ROOT / "examples", "games")
        shutil.copy("games/half.game", "half\\\\.game")
        numbers = random.Random(1)
        for game, width in (("wythoff", 2), ("games/fibonacci-nim.game", 1), ("kayles", 3), ("subtract:2..5 --misere", 2),
                            ("half\\\\.game", 1), ("games/divisors.game --guess", 1)):
            with self.subTest(game):
                pathlib.Path("a.cpp").write_text(self.boyi(f"emit {game}").stdout)
                subprocess.run("g++ -std=c++17 -Wall -Wextra -Wpedantic -Werror a.cpp".split(), check=True)
                lines = "".join(" ".join(str(numbers.getrandbits(bits)) for _ in range(width)) + "\n"
                                for bits in [3] * 40 + [6] * 40 + [63] * 20)
                got = subprocess.run("./a.out", input=lines, capture_output=True, text=True).stdout
                self.assertEqual(got, self.boyi(f"batch {game}", stdin=lines).stdout)

    def test_the_drawing_has_the_live_states(self):
        self.boyi("discover wythoff --dot w.dot")
        self.assertEqual(pathlib.Path("w.dot").read_text().count("circle];"), 7)


unittest.main()
