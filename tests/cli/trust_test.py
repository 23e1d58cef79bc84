"""Rules are read as they are meant, and nothing is shown or advised that was not checked."""
import json
import pathlib
import re
import unittest

from harness import ROOT, CliTest

SHIFTED_NIM = "param m = 0\nposition n\ntake (k - m) for k in m + 1..\n"
ONE_TWO_K = ROOT / "examples/one-two-k.game"


def write(text, name="mine.game"):
    pathlib.Path(name).write_text(text)
    return name


class EndlessRanges(CliTest):
    def test_in_an_ending_and_in_where(self):
        write("position a, b\ntake (1, 0)\ntake (0, 1)\nwin if any(a + b == s for s in squares)\n")
        self.assertEqual(self.boyi("batch mine.game", "2 2\n4 0\n3 2\n").stdout, "1\n1\n0\n")
        self.assertEqual(self.boyi("losing wythoff --upto 30 --where (a+b)in(squares)").stdout, "6 10\n")

    def test_for_every_value_of_a_parameter(self):
        found = json.loads(self.boyi(f"discover {write(SHIFTED_NIM)} --for m --json").stdout)
        self.assertEqual((found["basis"], found["formula"]), ("proved", "n == 0"))

    def test_a_proof_of_the_range_cut_short_fails(self):
        write(SHIFTED_NIM.replace("..", "..n"))
        proof = self.boyi("discover mine.game --for m --proof -").stdout
        self.assertIn("formula n <= m", proof)
        self.boyi("verify", proof)
        self.boyi("verify", proof.replace("..n", ".."), code=1)

    def test_a_proof_whose_end_cannot_be_told_shows_its_end(self):
        write("position n\ntake (k % 3) for k in 1..n if k % 3 > 0\n")
        proof = self.boyi("discover mine.game --proof -").stdout
        shown = self.boyi("verify", proof.replace("..n", "..")).stdout
        self.assertIn("for k in 1..n if", shown)


class Misreadings(CliTest):
    def test_numbers_joined_by_or(self):
        for rule in ("take (1 or 3 or 4)", "take (m or 2 * m)", "move (n - 1 or n - 2)", "lose if n == 0 or 1",
                     "take (k) for k in 1..4 if k != 2 and 3"):
            write(f"param m = 2\nposition n\n{rule}\n")
            self.assertIn("{1, 3, 4}", self.boyi("solve mine.game 5", code=2).stderr)

    def test_flags_may_still_be_joined(self):
        write("param easy = 0\nposition n, used\nmove (n - 1, used or n == 2) if easy or n > 1\n")
        self.assertEqual(self.boyi("batch mine.game", "2 0\n3 0\n").stdout, "1\n0\n")

    def test_a_stored_proof_may_have_a_printed_constant(self):
        write("position n\ntake (2) if n > 2 or (0)\n")
        self.boyi("verify", self.boyi("discover mine.game --proof -").stdout.replace("(0)", "0"))


class Conjectures(CliTest):
    def formula(self, words):
        done = self.boyi(f"discover {words} --json", code=None)
        return json.loads(done.stdout)["formula"]

    def test_none_is_refuted_by_the_list_below_it(self):
        self.assertIn(self.formula("kayles --misere"), (None, "n in {1, 4, 9, 12, 20}"))
        write("position n\ntake (k) for k in 1.. if any(k == x * (x + 1) / 2 for x in 1..k)\n")
        self.assertIsNone(self.formula("mine.game"))

    def test_an_exact_answer_in_reach_comes_first(self):
        found = json.loads(self.boyi("solve kayles 30 --misere --guess --json").stdout)
        self.assertEqual((found["winner"], found["basis"]), ("first", "search"))

    def test_a_list_uses_none_that_discover_rejects(self):
        write("position h[]\ntake 1 from h[i], -1 from h[j], -1 from h[k] for i in indices(h) "
              "for j in i + 1..len(h) - 1 for k in j..len(h) - 1\n")
        done = self.boyi("batch mine.game --guess --max-seconds 10", "1 0 1 0 1 1 1 0 1 0" + " 1" * 11, code=1)
        self.assertEqual(done.stdout, "")


class Statements(CliTest):
    def test_a_theorem_names_its_parameters(self):
        for more in ("", "--grundy", "--claim n%7==0||n%7==3"):
            self.assertIn("For k = 6, the", self.boyi(f"discover {ONE_TWO_K} --set k=6 {more}").stdout)
        self.assertNotIn("For k =", self.boyi(f"discover {ONE_TWO_K} --for k").stdout)

    def test_verify_shows_no_comment(self):
        proof = self.boyi(f"discover {ONE_TWO_K} --set k=6 --proof -").stdout
        forged = re.sub(r"(?m)^(formula|set|\| take) .*", r"\g<0> # or n == 4", proof)
        self.assertEqual(forged.count("n == 4"), 3)
        for flags in ("", "--json"):
            self.assertEqual(self.boyi(f"verify {flags}", forged).stdout, self.boyi(f"verify {flags}", proof).stdout)

    def test_a_drawing_is_the_same_in_chinese(self):
        self.assertEqual(*(self.boyi(f"discover bash:3 --dot - --lang {lang}").stdout for lang in ("en", "zh")))

    def test_no_time_is_advised_for_a_claim_beyond_the_prover(self):
        write("position n\ntake (k) for k in 1..n / 2\n")
        for words in ("mine.game --claim popcount(n+1)==1", "nim --heaps 2 --claim a*a==b*b"):
            found = json.loads(self.boyi(f"discover {words} --max-seconds 2 --json").stdout)
            self.assertEqual(found["obstacle"], "rules")
            self.assertIn("does not cover", found["method"])


if __name__ == "__main__":
    unittest.main()
