"""What the programs of `emit` refuse, say of themselves, and rest on."""

import pathlib
import re
import unittest

from emitted import ProgramTest


class Programs(ProgramTest):
    def test_a_program_stops_at_what_it_cannot_read(self):
        self.expect("wythoff --input '{a b}...' --until END", {"1 2 3 4 END x": "0\n1\n", f"{2**63 - 1}\n0": "1\n"},
                    ["1,2 3,5", "\ufeff1 2", "1 2 3", "1 x", "-1 2", f"{2**63} 2", f"{2**64 + 1} 2", "1 2 x 3 END",
                     "1 2 ENDS"])
        self.expect("wythoff --until '0 0'", {"0 1\n0 00\nx": "1\n"}, ["1\n2\n", "1 2 3 5\n", "0 0 0\n"])
        self.expect("wythoff --counted", {"2\n1 2\n2 3 4\n0\n": "0\n1\n"}, ["3 1 2\n", "0\n2 1 2\n", "2 1\n2\n"])
        self.expect("nim --input 'T {c _ n[c - 1]}[T]' --upto 9", {"1 3 张三 9 9": "0\n"},
                    ["1 3 x 9 10", "1 0 x", "2 2 x 1", "1 2 x 1 1", "1 2 x\u3000y 1", ""])
        self.expect("nim --input 'c {n[6 / c]}...'", {"3 1 1": "0\n"}, ["0 1", "7 1"])
        self.expect("stairs.game --heaps 3 --input '{c h[c]}...'", {"3 1 0 1": "0\n"}, ["2 1 0", "4 1 0 1 1"])
        self.expect("bash --input '{c n[c] d m[d]}...'", {"1 4 1 3": "0\n"}, ["1 4 2 3 3", "2 4 4 1 3"])
        self.assertIn("must be given its m", self.run_line("emit bash:2 --input '{(n m) (n)}...'", code=1).stderr)

    def test_the_functions_of_number_theory(self):
        fields = "{least_prime_factor(a)} {prime_count(b % 5000)} {nim_product(a, b)}"
        self.expect_as_batch(f"wythoff --input '{{a b}}...' --print '{fields}'", "10^7")

    def test_a_program_stops_at_what_the_game_lacks(self):
        self.expect("chomp.game --input '{a b}...'", {"3 2": "0\n"}, ["2 3", "0 0"])
        self.expect("chomp.game --upto 9 --print {moves}", {"3 3": "1\n"}, ["2 3"])
        self.expect("count --input '{n m target}...'", {"0 3 20": "0\n"}, ["21 3 20", "0 0 20"])
        self.expect("moore --input '{k c h[c]}...'", {"1 2 3 3": "0\n"}, ["0 2 3 3", "1 0"])
        self.expect("subtract --input '{n c amounts[c]}...' --upto 9", {"3 2 1 2": "0\n"}, ["3 0", "3 2 0 1"])
        self.expect("flip-multiples.game --input '{n x}...' --upto 9", {"3 3": "1\n"}, ["3 4", "3 0"])
        pathlib.Path("a.game").write_text("position n, t = n + 2\nrequire t != 5\ntake (0, 2)\n")
        self.expect("a.game --input '{n}...'", {"0 2": "1\n0\n"}, ["3"])
        pathlib.Path("a.game").write_text("position n, t = 10^6 - n\ntake (0, 1)\n")
        self.expect("a.game --input '{n}...' --upto 10^7 --max-seconds 1", {"999999 1000000": "1\n0\n"}, ["1000001"])

    def test_a_program_stops_where_the_rules_fail(self):
        # Each fails only at a parameter that is too large for `emit` to have tried it.
        start = "param far = 4997\nposition n\nlet p = abs(5000 - far)\n"
        for rule in ("take (1) if n % p == 0", "take (1) if isqrt(p - 1) < n", "take (1) if 2^min(p - 1, 9) < n",
                     "take (1) if n >> min(p - 1, 9) > 0", "take (1) if valuation(n, 2 * p) == 0",
                     "take (1) if sum(digits(n, 2 * p)) > 0", "take (1) if max(x for x in 1..p) < n",
                     "take (1) if [x for x in 1..p][0] < n", "take (gcd(p, p))"):
            pathlib.Path("a.game").write_text(start + rule)
            words = "a.game --input '{n far}...' --max-seconds 0.5"
            self.run_line(f"batch {words}", "4 5000", code=2)
            answer = self.run_line(f"batch {words}", "4 4997").stdout
            self.expect(f"{words} --upto 5000", {"4 4997": answer}, ["4 5000"])
        pathlib.Path("a.game").write_text("position h[]\nmove (reverse(h)) if len(h) == 2\n"
                                          "move ([3 * x for x in h]) if len(h) == 3\n")
        self.expect("a.game --upto 9", {"4": "0\n"}, ["1 2", "1 2 3"])

    def test_a_value_beyond_a_word_is_printed_whole(self):
        pathlib.Path("a.game").write_text(
            "position a, b, c\ntake (i, j, k) for i in 0..a for j in 0..b for k in 0..c if i + j + k > 0\n")
        top = 2**63 - 1
        self.expect("a.game --print {grundy}", {f"{top} {top} {top}\n0 0 0": f"{3 * top}\n0\n"}, [])

    def test_a_table_comes_before_a_conjecture(self):
        self.assertIn("No pattern is used", self.run_line("emit divisors.game --guess --upto 1000").stdout)
        for words in ("divisors.game --upto 10^12", "largest.game --upto 1000"):
            self.assertIn("A CONJECTURE", self.run_line(f"emit {words} --guess").stdout)

    def test_the_comment_names_what_is_fixed_and_is_the_same_in_chinese(self):
        for words, fixed in (("one-two-k.game --set k=6", "k = 6"), ("count:3,20 --input '{n m}...'", "target = 20"),
                             ("moore:2", "k = 2"), ("flip-multiples.game --upto 9 --max-seconds 1", "n = 3")):
            self.assertEqual(self.run_line(f"emit {words}").stdout.count(f"For {fixed}"), 1, words)
        self.assertNotIn("m = ", self.run_line("emit bash.game --columns n,m").stdout.partition("#include")[0])
        for words in ("fibonacci", "fibonacci-nim.game", "corner.game", "divisors.game --guess"):
            self.assertEqual(self.run_line(f"emit {words} --lang zh").stdout, self.run_line(f"emit {words}").stdout)

    def test_names_and_comments_stay_text(self):
        pathlib.Path("a\\.game").write_text("param int = 2\nrequire int >= 1\nposition 堆\ntake (k) for k in 1..int\n")
        self.compiled("'a\\.game' --input 'EOF {堆 int}[EOF]'")
        self.expect_output("2 6 2 6 3", "0\n1\n")

    def test_a_conjecture_says_so_and_a_hopeless_table_is_refused(self):
        self.assertIn("A CONJECTURE", self.run_line("emit divisors.game --guess").stdout)
        self.assertIn("--upto", self.run_line("emit squares.game --max-seconds 1", code=1).stderr)
        self.assertIn("too long", self.run_line("emit squares.game --upto 10^12 --max-seconds 1", code=1).stderr)

    def test_a_refusal_names_an_upto_that_does(self):
        for language in ("cpp", "python"):
            words = f"emit subtract:squares --language {language} --upto"
            upto = re.search(r"--upto (10\^\d+)", self.run_line(f"{words} 10^10", code=1).stderr)[1]
            self.assertEqual(self.run_line(f"{words} {upto}").stderr, "")
        slow = self.run_line("emit subtract:squares --upto 10^7")
        self.assertIn("may be slow", slow.stderr)
        self.assertIn("it takes up to about", slow.stdout)
        self.assertIn("--upto", self.run_line("emit kayles --print {moves}", code=1).stderr)

    def test_128_bits_come_with_the_upto_that_avoids_them(self):
        upto = re.search(r"--upto (\S+) avoids them", self.run_line("emit wythoff").stdout)[1]
        self.assertEqual(upto, "10^9")
        self.assertNotIn("int128", self.run_line(f"emit wythoff --upto {upto}").stdout)

    def test_python_is_exact_at_any_size(self):
        for words in ("wythoff --input '{a b}...' --print '{verdict} {all}'",
                      "fibonacci-nim.game --input '{n limit}...'",
                      "bash --input '{n m}...' --print {least}", "kayles --input '{n[2]}...'"):
            self.compiled(words)
            text = self.run_line(f"generate {words} --upto 10^60 --count 40").stdout
            expected = self.run_line(f"batch {words}", text).stdout
            self.assertEqual(self.answer("python", text.encode()), expected.encode())

    def test_a_long_period_is_recomputed(self):
        self.expect_as_batch("subtract:10,40,121,161 --input '{n[2]}...' --print {grundy}", "10^18")
        self.assertIn("first_values", pathlib.Path("a.cpp").read_text())

    def test_a_long_game_needs_no_deep_stack(self):
        pathlib.Path("a.game").write_text("position n\ntake (1) if isqrt(n) % 7 != 9\n")
        self.expect("a.game --upto 300001 --max-seconds 0.5", {"300001\n300000\n": "1\n0\n"}, [])

    def test_a_claim_is_proved_or_tested(self):
        source = self.compiled("corner.game --claim 'rows % 2 + columns % 2 == 2 or min(rows, columns) == 0'")
        self.assertRegex(source, r"// Proved: .*rows % 2 \+ columns % 2")
        self.expect_output(f"{10**18 + 1} 3\n4 3\n", "0\n1\n")
        self.expect("bash --input '{c n[c] m}...' --grundy --claim 'n % (1 + m)' --print {grundy}",
                    {"2 5 7 3": "2\n"}, [])
        self.assertIn("wrong at 4", self.run_line("emit bash:3 --claim 'n == 0'", code=1).stderr)
        self.assertIn("--grundy", self.run_line("emit bash:3 --claim 'n % 4 == 0' --input {n[2]}", code=2).stderr)
        pathlib.Path("a.game").write_text("position n\ntake (d) for d in divisors(n) if d < n\n")
        words = "a.game --claim 'n % 2 == 1 or n == 0' --max-seconds 1"
        self.assertIn("--guess", self.run_line(f"emit {words}", code=1).stderr)
        self.assertIn("A CONJECTURE", self.run_line(f"emit {words} --guess").stdout)


if __name__ == "__main__":
    unittest.main()
