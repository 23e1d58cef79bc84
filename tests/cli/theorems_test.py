"""Formulas, proofs and emitted programs, as the command line hands them over."""

import json
import pathlib
import shutil
import subprocess
import unittest

from harness import IS_SANITIZED, ROOT, CliTest


class WithSamples(CliTest):
    def setUp(self):
        super().setUp()
        shutil.copy(ROOT / "tests/samples/rules/chomp.game", ".")
        shutil.copy(ROOT / "tests/samples/automaton-2.proof", "chomp.proof")

    def json(self, words, **options):
        return json.loads(self.boyi(f"{words} --json", **options).stdout)


class Verify(WithSamples):
    def test_it_shows_the_rules_and_the_theorem(self):
        shown = self.boyi("verify chomp.proof").stdout
        self.assertIn("require a >= b and a >= 1", shown)
        self.assertIn("a == b + 1", shown)

    def test_json_has_the_formula_that_discover_found(self):
        found = self.json("discover chomp.game --proof new.proof")
        self.assertEqual((found["basis"], found["obstacle"]), ("proved", None))
        checked = self.json("verify new.proof --game chomp.game")
        self.assertEqual((checked["holds"], checked["formula"]), (True, found["formula"]))
        self.assertIn("position a, b", checked["rules"])

    def test_an_edited_formula_fails(self):
        forged = pathlib.Path("chomp.proof").read_text().replace("a == b + 1", "a == b")
        checked = self.json("verify", stdin=forged, code=1)
        self.assertFalse(checked["holds"])
        self.assertIn("formula", checked["flaw"])

    def test_a_proof_of_another_game_fails(self):
        for game in ("wythoff", "chomp.game --misere"):
            self.assertIn("not about", self.json(f"verify chomp.proof --game {game}", code=1)["flaw"])
        self.boyi("discover bash:4 --proof bash.proof")
        self.boyi("verify bash.proof --game bash --set m=4")
        self.boyi("verify bash.proof --game bash --set m=5", code=1)
        self.assertIn("--game", self.boyi("verify bash.proof --set m=4", code=2).stderr)


class Obstacles(WithSamples):
    @unittest.skipIf(IS_SANITIZED, "it needs a conjecture")
    def test_each_is_named_in_json(self):
        for rules, limits, code, obstacle in (
            ("take (k) for k in divisors(n) if 1 < k < n", "", 0, "rules"),
            ("take (1)\nmove (n + 1) if n > 10^9", "", 0, "endless"),
            ("take (k) for k in 1..n / 2", "--max-seconds 0.000000001", 1, "limit"),
        ):
            pathlib.Path("mine.game").write_text(f"position n\n{rules}\n")
            self.assertEqual(self.json(f"discover mine.game {limits}", code=code)["obstacle"], obstacle)

    def test_a_limit_is_named_by_its_flag(self):
        self.assertIn("--max-seconds", self.boyi("discover chomp.game --max-seconds 0.000000001", code=1).stdout)
        self.assertIn("--skip 1", self.boyi("batch wythoff", stdin="2024 results\n1 2\n", code=2).stderr)
        self.assertIn("add --cases", self.boyi("batch wythoff", stdin="2\n1 2\n5 8\n", code=2).stderr)
        self.assertIn("--max-memory", self.boyi("solve kayles 90 80 --misere --max-memory 1M", code=1).stderr)


class Walnut(WithSamples):
    def test_it_writes_the_automaton_and_a_script_that_uses_it(self):
        self.boyi("discover chomp.game --walnut out")
        (automaton,) = pathlib.Path("out/Automata Library").iterdir()
        (script,) = pathlib.Path("out/Command Files").iterdir()
        self.assertEqual(automaton.read_text().split()[:2], ["msd_2", "msd_2"])
        self.assertIn(f"${automaton.stem}(", script.read_text())
        self.assertRegex(script.read_text(), r"(?m)^eval ")

    def test_or_it_says_why_not(self):
        pathlib.Path("open.game").write_text("position n\ntake (k) for k in divisors(n) if 1 < k < n\n")
        for game, cause in (("open.game", "no proved automaton"), ("wythoff:2,1", "Walnut does not have")):
            self.assertIn(cause, self.boyi(f"discover {game} --walnut out", code=1).stderr)
            self.assertFalse(pathlib.Path("out").exists())


class Require(WithSamples):
    def test_every_command_refuses_a_position_that_does_not_exist(self):
        for words in ("solve chomp.game 2 3", "play chomp.game 2 3", "plot chomp.game --upto 9 --at 2 3 -o p.svg"):
            self.assertIn("no position 2 3", self.boyi(words, code=2).stderr)


class Emit(CliTest):
    def expect_as_batch(self, rules, positions):
        pathlib.Path("mine.game").write_text(rules)
        pathlib.Path("a.cpp").write_text(self.boyi("emit mine.game").stdout)
        subprocess.run("g++ -std=c++17 -fsanitize=undefined -fno-sanitize-recover=all a.cpp".split(), check=True)
        lines = "".join(f"{position}\n" for position in positions)
        done = subprocess.run("./a.out", input=lines, capture_output=True, text=True)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertEqual(done.stdout, self.boyi("batch mine.game", stdin=lines).stdout)
        self.assertEqual(set(done.stdout.split()), {"0", "1"})

    def test_a_program_is_exact_up_to_the_end_of_its_range(self):
        heaps = [base + step for base in (0, 2**32 - 4, 10**18, 2**62 - 4, 2**63 - 8) for step in range(8)]
        for default in ("5 * n + 2^63", "n * n % 7", "(n << 40) / 3"):
            with self.subTest(default):
                self.expect_as_batch(f"position n, t = {default}\ntake (0, k) for k in 1..2\n", heaps)

    def test_a_program_for_two_numbers_is_too(self):
        top = 2**63 - 1
        pairs = [f"{a} {b}" for a in (1, 2, top - 1, top) for b in (0, 1, top - 2, top - 1, top) if a >= b]
        self.expect_as_batch((ROOT / "tests/samples/rules/chomp.game").read_text(), pairs)

    def test_it_refuses_where_arithmetic_would_overflow(self):
        for default in ("n * n * n % 7", "n << 100"):
            pathlib.Path("mine.game").write_text(f"position n, t = {default}\ntake (0, 1)\n")
            done = self.boyi("emit mine.game", code=1)
            self.assertIn("no exact program", done.stderr)
            self.assertEqual(done.stdout, "")


unittest.main()
