"""How to win, as `discover`, `verify`, `solve --explain` and `play` tell it."""
import json
import pathlib
import unittest

from harness import IS_SANITIZED, ROOT, ContestTest

ONE_THREE_FOUR = "position n\ntake (k) for k in {1, 3, 4}\n"


class Strategies(ContestTest):
    def setUp(self):
        super().setUp()
        pathlib.Path("own.game").write_text(ONE_THREE_FOUR)

    def words(self, line):
        return [case["words"] for case in json.loads(self.run_line(f"discover {line} --json").stdout)["strategy"]]

    def test_the_classical_games_have_their_textbook_strategies(self):
        for line, words in {
            "bash": ["take n % (m + 1)"],
            "bash --misere": ["take (n - 1) % (m + 1)"],
            "bash --grundy": ["take n % (m + 1) - value"],
            "bash:1000000000": ["take n % 1000000001"],
            "subtract:3..7": ["take min(n % 10, 7)"],
            "nim --heaps 2": ["if a > b, change a to b", "otherwise change b to a"],
            "one-two-k.game --set k=3*10^12+1": ["take n % 3"],
        }.items():
            with self.subTest(line):
                self.assertEqual(self.words(line), words)
        self.assertEqual(len(self.words("wythoff")), 5)
        self.assertEqual(len(self.words("nim --heaps 4")), 4)

    def test_the_argument_has_this_games_particulars(self):
        for line, sentence in {
            "own.game": "A move turns the remainder 0 into 3, 4 or 6, and 2 into 1, 5 or 6.",
            "bash": "A move takes at least 1 and less than m + 1, so it changes the remainder.",
            "nim3.game": "A move changes just one number, and so changes the XOR.",
            "chomp.game": "k == min(b, k) + 1 for k in 1..a - 1",
            "write-numbers.game": "During a game, the player to move loses exactly when",
            "last-loses.game": "A final position is one of these",
            "own.game --lang zh": "余数 0 变为 3、4 或 6，2 变为 1、5 或 6。",
        }.items():
            with self.subTest(line):
                self.assertIn(sentence, self.run_line(f"discover {line}").stdout)

    def test_a_parameter_is_no_number_of_the_result(self):
        cases = json.loads(self.run_line("discover bash --json").stdout)["strategy"]
        self.assertEqual(cases, [{"when": "1", "to": ["n - n % (m + 1)"], "words": "take n % (m + 1)"}])

    def test_a_game_that_splits_has_parts(self):
        cases = json.loads(self.run_line("discover lasker.game --grundy --strategy --json").stdout)["strategy"]
        self.assertEqual({len(case["parts"]) for case in cases}, {1, 2})
        self.assertFalse(any("to" in case for case in cases))

    def test_a_number_may_be_called_value(self):
        pathlib.Path("value.game").write_text("position value\ntake (k) for k in 1..\n")
        self.assertEqual(self.words("value.game --grundy --proof p"), ["move to value_"])
        self.run_line("verify p")

    def test_a_rule_that_changes_far_out_is_followed_there(self):
        pathlib.Path("far.game").write_text("position n\ntake (1) if n < 10^9\ntake (2)\ntake (4) if n >= 10^9\n")
        self.assertTrue(any("1000000000" in words for words in self.words("far.game --claim 'n % 3 == 0'")))

    def test_without_one_the_flag_fails_and_says_why(self):
        self.assertIn("rules that the prover covers", self.run_line("discover euclid --strategy", code=1).stderr)
        self.assertIn("a proved theorem", self.run_line("discover own.game --claim 'n == 0' --strategy", code=1).stderr)
        self.assertIsNone(json.loads(self.run_line("discover euclid --json").stdout)["strategy"])

    def test_verify_checks_and_shows_it(self):
        sample = (ROOT / "tests/samples/strategy-4.proof").read_text()
        self.assertIn("otherwise take", self.run_line("verify", sample).stdout)
        for old, new, code in (("to n - n % 7", "to n - 1", 1), ("when 1\n", "when n < 10^30\n", 1),
                               ("to n - n % 7", "to n * n", 1), ("to n - n % 7", "to value", 2),
                               ("strategy\n", "", 2)):
            with self.subTest(new):
                self.assertIn(old, sample)
                self.assertNotIn("The strategy:", self.run_line("verify", sample.replace(old, new), code=code).stdout)

    def test_every_proof_with_a_strategy_verifies(self):
        for line in ("wythoff", "kayles --strategy", "one-two-k.game --for k", "nim --heaps 3 --misere",
                     "largest.game --heaps 3", "bash:7 --grundy", "one-two-k.game --set k=3*10^12 --max-seconds 250"):
            if IS_SANITIZED and "10^12" in line:
                continue
            with self.subTest(line):
                proof = self.run_line(f"discover {line} --proof -").stdout
                self.assertIn("\nstrategy\nwhen ", proof)
                self.assertIn("The strategy:", self.run_line("verify", proof).stdout)

    def test_explanations_and_hints_name_the_case(self):
        self.assertIn("Case 1 of the strategy applies: if n % 7 > 4, take (n - 2) % 7. Here that leads to 9.",
                      self.run_line("solve own.game 12 --explain").stdout)
        self.assertNotIn("strategy", self.run_line("solve own.game 14 --explain").stdout)
        self.assertIn("A winning move: take 2\nThe strategy is: take n % 4. Here that leads to 8.",
                      self.run_line("play bash:3 10", "hint\n").stdout)


if __name__ == "__main__":
    unittest.main()
