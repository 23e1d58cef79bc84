"""Theorems that need more than a small box or a plain formula, and the statements that are made of them."""

import itertools
import json
import pathlib
import random
import re
import unittest

from harness import IS_SANITIZED, ROOT, ContestTest

QUEEN = "position a, b\ntake (k, 0) for k in 1..\ntake (0, k) for k in 1..\n"
EXACT = "position h[] unordered\ntake k from h[i], l from h[j] for i in indices(h) for j in 0..i - 1 "


def near_diagonal(s, t):
    """Wythoff's game, in which k and l may be taken together if k <= l < s * k + t."""
    span = f"for k in 1.. for l in k..{s} * k + {t - 1}\n"
    return f"{QUEEN}take (k, l) {span}take (l, k) {span}"


class Statements(ContestTest):
    def found(self, rules, words="", basis="proved"):
        pathlib.Path("mine.game").write_text(rules)
        saved = "--proof mine.proof" if basis == "proved" else ""
        answer = json.loads(
            self.run_line(
                f"discover mine.game {words} {saved} --max-seconds 250 --json"
            ).stdout
        )
        self.assertEqual(answer["basis"], basis, rules)
        return answer

    def described(self, rules, words, keyword):
        """The statement, and its proof. `verify` vouches for the very text."""
        statement = self.found(rules, words)["statement"]
        proof = pathlib.Path("mine.proof").read_text()
        self.assertRegex(proof, f"^boyi proof 5\n(?s:.*)\n{keyword}")
        checked = json.loads(
            self.run_line("verify mine.proof --game mine.game --json").stdout
        )
        self.assertEqual((checked["holds"], checked["statement"]), (True, statement))
        return statement, proof

    def expect_failure(self, proof, pattern, instead):
        forged = re.sub(pattern, instead, proof, count=1, flags=re.MULTILINE)
        self.assertNotEqual(forged, proof)
        self.assertFalse(
            json.loads(self.run_line("verify --json", forged, code=1).stdout)["holds"]
        )

    def printed(self, template, positions, words=""):
        text = "".join(" ".join(map(str, position)) + "\n" for position in positions)
        return self.run_line(
            f"batch mine.game {words} --print '{template}'", text
        ).stdout.split()


class Descriptions(Statements):
    def test_rules_about_columns(self):
        statement, proof = self.described(
            EXACT + "for k in 1.. for l in 1..", "--heaps 5", "columns"
        )
        self.assertIn("Skip the columns that sum to 0 or 4", statement)
        self.assertIn("0 or 3 in the unmarked numbers", statement)
        self.expect_failure(proof, "^sums 0 4 0 0\n", "")
        self.expect_failure(proof, "^passes", "fails")

        moore = EXACT + "for k in 0.. for l in 0.. if k + l > 0"
        statement, proof = self.described(moore, "--heaps 5", "columns")
        self.assertIn("3", statement)
        self.expect_failure(proof, "^sums 0 3", "sums 0 4")

    def test_one_case_up_to_symmetry(self):
        statement, proof = self.described(
            pathlib.Path("results/circular-nim.game").read_text(), "", "rearranged"
        )
        self.assertIn("up to rotation and reflection", statement)
        self.expect_failure(proof, "^order 1 2 3 4 0\n", "")
        self.expect_failure(proof, "^order 4 3 2 1 0", "order 1 0 2 3 4")
        self.expect_failure(proof, "^(rearranged .*)==", r"\1<=")
        self.run_line(
            "verify", proof.replace("order 1 2 3 4 0", "order 1 1 3 4 0"), code=2
        )

        threes = [", ".join(("ijk00" * 2)[turn : turn + 5]) for turn in range(5)]
        loops = "for i in 0.. for j in 0.. for k in 0.. if i + j + k > 0"
        rules = "position a, b, c, d, e\n" + "".join(
            f"take ({three}) {loops}\n" for three in threes
        )
        self.assertIn("up to rotation", self.described(rules, "", "rearranged")[0])

    def test_the_least_unused_number(self):
        for s, t, pair in ((2, 1, "(A, 2A + i)"), (2, 3, "(A, 2A + 3i)")):
            statement, proof = self.described(
                near_diagonal(s, t), "", f"least unused {s} {t} 0"
            )
            self.assertIn(pair, statement)
            for wrong in (f"{s + 1} {t} 0", f"{s} {t + 1} 0", f"{s} {t} 1", f"{s} 0 0"):
                self.expect_failure(proof, "^least unused .*", f"least unused {wrong}")

    def test_the_stored_samples_hold(self):
        samples = sorted(ROOT.glob("tests/samples/*-5.proof"))
        self.assertEqual(len(samples), 5)
        for sample in samples:
            self.assertIn("The proof holds", self.run_line(f"verify {sample}").stdout)

    def test_a_statement_has_its_chinese(self):
        for sample in ROOT.glob("tests/samples/*-5.proof"):
            shown = self.run_line(f"verify {sample} --lang zh").stdout
            self.assertNotRegex(shown, r"\b(the|is|column|loses)\b")


class Values(Statements):
    def expect_values(self, rules, words, basis, positions, truth):
        formula = self.found(rules, f"--grundy {words}", basis)["formula"]
        self.assertLess(len(formula), 70)
        self.assertEqual(
            self.printed(f"{{{formula}}}", positions),
            [str(truth(*p)) for p in positions],
            formula,
        )

    def test_the_parity_of_a_popcount(self):
        """Mock Turtles has the odious numbers (Berlekamp, Conway and Guy, chapter 14)."""
        rules = "position n\nsplit []\nmove (i) for i in 0..n - 1\nmove (i) and (j) for i in 0..n - 1 for j in 0..i - 1"
        heaps = [(n,) for n in (*range(100), 10**15, 10**15 + 1)]
        self.expect_values(
            rules, "", "proved", heaps, lambda n: 2 * n + 1 - bin(n).count("1") % 2
        )

    def test_a_quotient_by_a_parameter(self):
        rules = "param p = 2\nparam q = 7\nrequire 1 <= p <= q\nposition n\ntake (k) for k in p..q"
        self.assertEqual(
            self.found(rules, "--grundy --for p,q")["formula"], "(n % (p + q)) / p"
        )
        proof = pathlib.Path("mine.proof").read_text()
        self.run_line("verify mine.proof")
        self.expect_failure(proof, "^over p", "over q")
        self.expect_failure(proof.replace("/ p", "/ q"), "^over p", "over q")
        self.expect_failure(proof.replace("/ p", "/ (p + 1)"), "^over p", "over p + 1")

    @unittest.skipIf(IS_SANITIZED, "it needs a conjecture")
    def test_values_of_the_starts_alone(self):
        rules = "position n, used = 0\nmove (n - k, used | (1 << k)) for k in 1..n if (used >> k) & 1 == 0"
        answer = self.found(rules, "--grundy", "conjectured")
        self.assertEqual(answer["formula"], "(isqrt(8 * n + 1) - 1) / 2")


class Mending(Statements):
    def test_rules_that_change_far_beyond_any_box(self):
        """The same rules with small constants, which search can reach, show what the formula must say."""
        rules = (
            "position n\ntake (k) for k in 1..2\ntake (3) if n > {}\ntake (4) if n > {}"
        )
        formula = self.found(rules.format("10^9", "10^30"))["formula"]
        steps = [(10**9, 40, d) for d in range(-20, 20)] + [
            (10**30, 100, d) for d in range(-20, 20)
        ]
        claimed = self.printed(f"{{{formula}}}", [(far + d,) for far, _, d in steps])
        loses = []
        for n in range(120):
            loses.append(
                not any(
                    loses[n - k] for k in range(1, 3 + (n > 40) + (n > 100)) if k <= n
                )
            )
        self.assertEqual(claimed, [str(int(loses[near + d])) for _, near, d in steps])

    def test_one_far_ending_moves_a_diagonal(self):
        self.found(QUEEN + "lose if a == 10^9 and b == 5")
        far = 10**9
        pairs = [
            (far - 1, far - 1),
            (far, 5),
            (far, far),
            (far + 1, far),
            (far + 1, far + 1),
        ]
        self.assertEqual(self.printed("{verdict}", pairs), ["0", "0", "1", "0", "1"])


class RandomForms(Statements):
    def test_what_is_proved_agrees_with_search(self):
        rng = random.Random(5)
        tests = {
            "popcount(n) % {0} == 1": lambda n, c: bin(n).count("1") % c == 1,
            "[1, 0, 1, 1][n % {0}] == 1": lambda n, c: [1, 0, 1, 1][n % c] == 1,
            "valuation(n + {0}, 2) < valuation(n + 8, 2)": lambda n, c: (
                (n + c) & -(n + c) < (n + 8) & -(n + 8)
            ),
        }
        proved = 0
        for (text, test), _ in itertools.product(tests.items(), range(3)):
            c, one, other = rng.randint(2, 4), rng.randint(1, 2), rng.randint(2, 4)
            pathlib.Path("mine.game").write_text(
                f"position n\ntake ({one})\ntake ({other}) if {text.format(c)}"
            )
            if (
                self.boyi(
                    "discover mine.game --proof mine.proof --max-seconds 3", code=None
                ).returncode
                != 0
            ):
                continue
            proved += 1
            loses = []
            for n in range(2**15):
                loses.append(
                    not (
                        n >= one
                        and loses[n - one]
                        or n >= other
                        and test(n, c)
                        and loses[n - other]
                    )
                )
            states = re.findall(
                r"^(losing|winning) (.*)",
                pathlib.Path("mine.proof").read_text(),
                re.MULTILINE,
            )
            base = len(states[0][1].split())
            for n in rng.sample(range(2**15), 300):
                state = 0
                for place in range(15, -1, -1):
                    state = int(states[state][1].split()[n // base**place % base])
                self.assertEqual(
                    states[state][0] == "losing", loses[n], (text, c, one, other, n)
                )
        self.assertGreaterEqual(proved, 1 if IS_SANITIZED else 5)


class Notes(Statements):
    @unittest.skipIf(IS_SANITIZED, "it needs a large box")
    def test_with_no_pattern_it_says_what_it_noticed(self):
        pathlib.Path("mine.game").write_text(
            QUEEN + "take (k, k) for k in 1..\ntake (1, 2)\ntake (2, 1)"
        )
        notes = " ".join(
            json.loads(
                self.run_line(
                    "discover mine.game --max-seconds 8 --json", code=1
                ).stdout
            )["notes"]
        )
        self.assertRegex(
            notes, r"positions lose.*1 : 1\.6.*up to the order of \(a, b\)"
        )


if __name__ == "__main__":
    unittest.main()
