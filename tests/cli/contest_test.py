"""Layouts, the programs that `emit` writes, `generate` and `stress`."""

import json
import os
import pathlib
import random
import re
import shlex
import shutil
import signal
import subprocess
import sys
import time
import unittest

from harness import BOYI, IS_SANITIZED, ROOT, CliTest

TOP = "2^63-1"
# The words that all commands share, the range, and what only `generate` or only `emit` is told.
SHAPES = [
    ("wythoff --input '{a b}...' --until '0 0' --say 'Stan wins,Ollie wins'", TOP, "", ""),
    ("wythoff --misere", TOP, "", ""),
    ("wythoff-near.game --cases", TOP, "", ""),
    ("euclid --input '{b a}...' --until '-1 -1'", TOP, "", ""),
    ("bash --input 'T {n m}[T]' --print 'Case #{case}: {verdict} {grundy} 100% {{\"\\??/}}'", TOP, "", ""),
    ("bash --misere --input 'T {c n[c] m}[T]' --say 先手,后手", TOP, "", ""),
    ("bash --input 'T {c n[c] _ m[c]}[T]'", TOP, "", ""),
    ("count --input '{n m target}...'", "10^9", "", "--upto 10^9"),
    ("one-two-k.game --columns k,n --skip 2", TOP, "", ""),
    ("halve-and-copy.game --input 'c k {l n[l]}[c]'", TOP, "", ""),
    ("nim --counted", TOP, "", ""),
    ("nim --input '{n...}...' --until 0", TOP, "", ""),
    ("lasker", TOP, "--heaps 4", ""),
    ("kayles --input '{n[3]}...' --until '0 0 0'", TOP, "", ""),
    ("subtract:2..10^30 --misere", TOP, "--heaps 3", ""),
    ("corner.game --input 'T {c (rows columns)[c / 2]}[T]'", TOP, "", ""),
    ("mark-3.game --input 'T {c n[c]}[T]'", TOP, "", ""),
    ("sharing-nim.game", TOP, "", ""),
    ("fibonacci --input '{n}...'", TOP, "", ""),
    ("fibonacci-nim.game --input '{n limit}...'", TOP, "", ""),
    ("staircase --input 'T {c h[c]}[T]'", TOP, "", ""),
    ("moore --input '{k c h[c]}...'", TOP, "", ""),
    ("largest.game --guess --counted", TOP, "--heaps 9", ""),
    ("divisors.game --guess", TOP, "", ""),
    ("squares.game --cases", "5000", "--heaps 3", "--upto 5000"),
    ("subtract --input '(c amounts[c] T {l n[l]}[T])...' --until 0 --print '{verdict} {moves} {least} {most}'",
     "300", "", "--upto 300"),
    ("three-heaps.game --misere", "25", "", "--upto 25"),
    ("fibonacci --input '{n k}...' --print '{least} {most}'", "60", "", "--upto 60"),
    ("nim --counted --print '{moves}'", "200", "", "--upto 200"),
    ("equal-parts.game --counted --print '{grundy}'", "2000", "", "--upto 2000"),
    ("flip-multiples.game --input 'n T {c x[c]}[T]'", "40", "", "--upto 40"),
    ("row-ends.game --counted --print '{verdict} {moves}'", "6", "--heaps 5", "--upto 6"),
    ("reach-total.game --input '{most total named[0]}...' --say W,L,D", "7", "", "--upto 7"),
    ("wythoff --counted", TOP, "", ""),
    ("wythoff --columns _,b,a --cases --until END", TOP, "", ""),
    ("wythoff --input '{_ a b}...' --until '1 END'", TOP, "", ""),
    ("chomp.game --until '7 7'", TOP, "", ""),
    ("kayles --cases --counted", TOP, "", ""),
    ("fibonacci-nim.game", TOP, "", ""),
    ("staircase --columns a,b,_,c,d", TOP, "", ""),
    ("stairs.game --input '{h[3]}...'", TOP, "", "--heaps 3"),
]

ODD_WORDS = [b"x", b"END", b"0", b"00", b"007", b"1", b"-1", b"+3", b"1,2", b"3,", b"2.0", b"1e1", b"2^3", b"#",
             b"#N/A", b"(", b"'", b"```", b"\0", b"\x1a", b"\xa0", b"\xa1\xa1", b"\xe4", b"9223372036854775808",
             b"18446744073709551617", *(word.encode() for word in ("\ufeff", "\u200b", "５", "1\u30002", "张三", "é"))]
ODD_GAPS = [b"", b" ", b"\t", b"\n", b"\r", b"\r\n", b"\n\n", b"\f", b",", b";", b"\x01"]


def damaged(text, dice):
    """The text with a word or a gap changed, added or dropped, or cut short."""
    pieces = re.split(rb"(\s+)", text)
    for _ in range(dice.choice((1, 1, 2))):
        word = 2 * dice.randrange((len(pieces) + 1) // 2)
        odd = dice.choice(ODD_WORDS)
        way = dice.randrange(6)
        if way == 0:
            del pieces[word + 1:]
        elif way == 1:
            pieces[word + 1:word + 2] = [dice.choice(ODD_GAPS)]
        else:
            pieces[word] = (odd, odd + pieces[word], pieces[word] + b" " + odd, b"")[way - 2]
    return b"".join(pieces)


WYTHOFF = """import math, sys
words = list(map(int, sys.stdin.read().split()))
for a, b in map(sorted, zip(words[::2], words[1::2])):
    print(int({}))
"""


class ContestTest(CliTest):
    def setUp(self):
        super().setUp()
        for folder in ("tests/samples/rules", "examples"):
            shutil.copytree(ROOT / folder, ".", dirs_exist_ok=True)

    def run_line(self, line, stdin="", code=0):
        done = subprocess.run([BOYI, *shlex.split(line)], input=stdin, capture_output=True, text=True, timeout=300)
        self.assertEqual(done.returncode, code, f"boyi {line}: {done.stderr}")
        return done


class Layouts(ContestTest):
    def test_a_part_takes_the_innermost_parameter(self):
        self.assertEqual(self.run_line("batch bash --input 'm {n (n m)}...' --print {grundy}", "4 7 7 1").stdout, "3\n")

    def test_words_need_not_keep_to_lines(self):
        for text in ("2 5 8 3 5", "2\r\n5\r\n\r\n8\t3 5\r\n", "\ufeff2\n５\u30008\n# a note\n3, 5",
                     "2 5e0 2^3 03 5\n\x1a"):
            self.assertEqual(self.run_line("batch wythoff --input 'T {a b}[T]'", text).stdout, "1\n0\n", repr(text))

    def test_a_misfit_names_the_line_the_word_and_what_was_expected(self):
        good = "1 2\n" * 5000
        for rest, words in (("3\nx\n", ["line 5002", "'x'", "b was expected"]), ("3\n", ["line 5001", "ends here"]),
                            ("1,234 5\n", ["line 5001", "not one number"]), ("-3 4", ["line 5001", "'-3'"])):
            done = self.run_line("batch wythoff --input '{a b}...'", good + rest, code=2)
            self.assertEqual(done.stdout, "0\n" * 5000)
            for word in words:
                self.assertIn(word, done.stderr)
        self.assertIn("line 3, '7'", self.run_line("batch nim --input 'T {n}[T]'", "1\n5\n7\n", code=2).stderr)
        self.assertIn("line 2, '3'", self.run_line("batch chomp.game --input '{a b}...'", "3 2\n2 3\n", code=2).stderr)

    def test_a_mistake_in_a_layout_has_a_caret(self):
        for layout, cause in (("t {a b}[t]", "is a parameter"), ("{a b", "expected '}'"), ("a b", "in braces"),
                              ("{a}...", "lacks b"), ("{a b[d]}", "unknown name 'd'"), ("{a b}..", "three points"),
                              ("{a {b}}", "cannot hold"), ("{a b}[2] s", "comes after"), ("{a b S}", "name is 's'")):
            message = self.run_line(f"batch wythoff --input '{layout}'", code=2).stderr
            self.assertIn(cause, message)
            self.assertTrue(message.endswith("^\n"), message)
        self.assertIn("{case}", self.run_line("batch nim --print '{verdikt}'", code=2).stderr)

    def test_a_name_is_the_games_or_a_later_count(self):
        for words, cause in (("nim --input 'T {n a[n]}[T]'", "this game's names are n;"),
                             ("bash:2 --input '{n k}...'", "names are n, m; write one of them, or '_'"),
                             ("nim --input 'T {n}...'", "'T' is in no later count"),
                             ("nim --input 'T {T n}[T]'", "'T' is in no later count"),
                             ("bash:2 --input 'M {n}...'", "name is 'm'"),
                             ("nim --input '{n n[n]}...'", "cannot repeat by itself"),
                             ("wythoff --input '{a (a b)[a / 2]}...'", "cannot repeat by itself"),
                             ("bash --input 'c m[c] {n}...'", "only its last value"),
                             ("wythoff --columns a,b,c", "names are a, b, s, t"),
                             ("stairs.game --columns x,h", "names are h"),
                             ("bash --columns n,m,m", "m twice"), ("wythoff --columns a,a,b", "a twice"),
                             ("staircase --columns a,c", "lacks b")):
            for command in ("batch {}", "emit {}", "generate {} --upto 9", "stress {} --upto 9 -- true"):
                with self.subTest(command.format(words)):
                    self.assertIn(cause, self.run_line(command.format(words), code=2).stderr)
        self.assertEqual(self.run_line("batch nim --input 'T {c _ n[c]}[T]'", "1 2 x 3 3").stdout, "0\n")

    def test_a_column_has_the_name_that_is_spelled_like_it(self):
        pathlib.Path("a.game").write_text("param N = 1\nposition n\ntake (k) for k in 1..N\n")
        self.assertEqual(self.run_line("batch a.game --columns N,n", "2 3\n3 2\n").stdout, "0\n1\n")
        self.assertEqual(self.run_line("batch staircase --columns b,a", "0 1\n1 0\n").stdout, "0\n1\n")
        self.assertIn("in their order", self.run_line("emit staircase --columns b,a", code=2).stderr)

    def test_a_long_line_may_be_the_end(self):
        for end in ("0" + " " * 200 + "0", "0 0 # " + "x" * 200):
            self.assertEqual(self.run_line("batch wythoff --until '0 0'", f"1 1\n{end}\n1 2\n").stdout, "1\n")

    def test_a_count_reserves_no_memory(self):
        done = self.run_line("batch nim --max-memory 1M --input 'T {c n[c]}[T]'", "10^18 0 10^30 1 2", code=2)
        self.assertEqual(done.stdout, "0\n")
        self.assertIn("ends here", done.stderr)

    def test_the_end_is_found_wherever_it_falls(self):
        for count in (0, 1, 2047, 2048, 40000):
            for flags in ("--input '{a b}...'", ""):
                done = self.run_line(f"batch wythoff --until '0 0' {flags}", "0 1\n" * count + "0 0\n1 2\nrubbish")
                self.assertEqual(done.stdout, "1\n" * count)

    def test_many_parameters_agree_with_the_formula(self):
        cases = [(n * 7919 % 1000, n % 97 + 1, n * 31 % 500) for n in range(9000)]
        done = self.run_line("batch bash --input '{n m n}...'", "".join(f"{a} {m} {b}\n" for a, m, b in cases))
        self.assertEqual(done.stdout.split(), [str(int(a % (m + 1) != b % (m + 1))) for a, m, b in cases])


class Programs(ContestTest):
    def compiled(self, line):
        pathlib.Path("a.cpp").write_text(self.run_line(f"emit {line}").stdout)
        compiler = [*os.environ.get("CMAKE_CXX_COMPILER_LAUNCHER", "").split(), "g++", "-fsanitize=undefined"]
        flags = "-std=c++17 -Wall -Wextra -Wpedantic -Werror -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS"
        subprocess.run([*compiler, *flags.split(), "-c", "a.cpp"], check=True)
        subprocess.run([*compiler, "a.o"], check=True)
        return pathlib.Path("a.cpp").read_text()

    def answer(self, text):
        """What the program prints, or nothing if it stops as it should."""
        done = subprocess.run("./a.out", input=text, capture_output=True, timeout=300)
        if done.returncode == 0:
            return done.stdout
        self.assertEqual((done.returncode, done.stderr[:7]), (2, b"error: "), text)
        return None

    def expect_right_or_stopped(self, shared, text):
        got = self.answer(text)
        if got is not None:
            done = subprocess.run([BOYI, "batch", *shlex.split(shared)], input=text, capture_output=True)
            self.assertEqual((done.returncode, done.stdout), (0, got), text)

    def expect(self, line, answers, refused):
        """The program gives these answers to their inputs, and stops at those that are refused."""
        with self.subTest(line):
            self.compiled(line)
            for text, printed in answers.items():
                self.assertEqual(self.answer(text.encode()), printed.encode(), text)
            for text in refused:
                self.assertIsNone(self.answer(text.encode()), text)

    def test_every_shape_agrees_with_batch(self):
        for shared, top, generate, emit in SHAPES:
            if IS_SANITIZED and "--guess" in shared:
                continue
            with self.subTest(shared):
                self.compiled(f"{shared} {emit}")
                text = self.run_line(f"generate {shared} --upto {top} --count 120 {generate}").stdout
                expected = self.run_line(f"batch {shared}", text).stdout
                done = subprocess.run("./a.out", input=text, capture_output=True, text=True)
                self.assertEqual((done.returncode, done.stderr), (0, ""))
                self.assertEqual(done.stdout, expected)
                self.assertEqual(expected.count("\n"), 120)
                self.assertGreater(len(set(expected.split("\n"))), 2)
                for same in (text.replace("\n", "\r\n") + "\x1a", text.replace("\n", "\r").replace(" ", " \t0")):
                    if "-1" not in same and "END" not in same:
                        self.assertEqual(self.answer(same.encode()), expected.encode())
                small = self.run_line(f"generate {shared} --upto 6 --count 3 {generate}").stdout.encode()
                dice = random.Random(shared)
                # These test the emitted program's reader, so a few will do where each run of boyi is slow.
                for _ in range(3 if IS_SANITIZED or "--guess" in shared else 60):
                    self.expect_right_or_stopped(shared, damaged(small, dice))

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
        self.assertEqual(subprocess.run("./a.out", input="2 6 2 6 3", capture_output=True, text=True).stdout, "0\n1\n")

    def test_a_conjecture_says_so_and_a_hopeless_table_is_refused(self):
        self.assertIn("A CONJECTURE", self.run_line("emit divisors.game --guess").stdout)
        self.assertIn("--upto", self.run_line("emit squares.game --max-seconds 1", code=1).stderr)
        self.assertIn("too long", self.run_line("emit squares.game --upto 10^12 --max-seconds 1", code=1).stderr)


class Generate(ContestTest):
    def test_cases_are_balanced_in_range_and_the_same_for_a_seed(self):
        for game in ("wythoff --where 'a != b'", "bash:1000", "nim --heaps 5", "fibonacci", "euclid",
                     "stairs.game --heaps 3"):
            line = f"generate {game} --from 1 --upto 10^12 --count 400 --seed"
            text = self.run_line(f"{line} 3").stdout
            numbers = [int(word) for word in text.split()]
            self.assertEqual((text.count("\n"), min(numbers), max(numbers)), (400, 1, 10**12), game)
            self.assertTrue(150 < self.run_line(f"batch {game.split()[0]}", text).stdout.count("0") < 250, game)
        self.assertEqual(self.run_line(f"{line} 3").stdout, text)
        self.assertNotEqual(self.run_line(f"{line} 4").stdout, text)
        self.assertIn("no position", self.run_line("generate wythoff --upto 9 --where 'a > 9'", code=1).stderr)

    def test_the_condition_holds_of_the_numbers_as_printed(self):
        pathlib.Path("a.game").write_text(
            "position h[] unordered positive\ntake k from h[i] for i in indices(h) for k in 1..")
        pathlib.Path("b.game").write_text("position a, b, c unordered\ntake 1 from c")
        for game, where, holds in (("euclid.game", "a < b", lambda a, b: a < b),
                                   ("euclid.game", "a > b", lambda a, b: a > b),
                                   ("b.game", "a > b > c", lambda a, b, c: a > b > c),
                                   ("a.game --input '{h[3]}...'", "h[0] > h[1] and h[2] == 0",
                                    lambda a, b, c: a > b and c == 0),
                                   ("fibonacci", "limit > 5", lambda n: n > 6)):
            text = self.run_line(f"generate {game} --upto 20 --count 100 --where '{where}'").stdout
            self.assertEqual([holds(*map(int, line.split())) for line in text.splitlines()], [True] * 100, where)
        text = self.run_line("generate euclid.game --upto 100 --count 200 --where 'a > b'").stdout
        self.assertTrue(70 < self.run_line("batch euclid.game", text).stdout.count("0") < 130)


class Limits(ContestTest):
    def test_a_sum_of_many_games_is_added_up_as_it_goes(self):
        twice = "".join(f"{m % 90} {m}\n" for m in range(1, 10001)) * 2
        for rest, answer in (("8 3", "0\n"), ("9 3", "1\n")):
            done = self.run_line("batch bash --input '{(n m)...}' --max-memory 10M", twice + rest)
            self.assertEqual(done.stdout, answer)

    def test_a_case_that_is_too_large_is_refused(self):
        many = "".join(f"5 {m}\n" for m in range(1, 20001))
        for words, text in (("generate nim --input '{c n[c]}...' --upto 10^9 --heaps 10^7", ""),
                            ("generate nim --input '{n[100]}' --upto 10^1000000", ""),
                            ("generate bash --input '{(n m)[10000]}' --upto 10^9", ""),
                            ("generate nim --upto 9 --skip 10^12", ""),
                            ("batch bash --input '{(n m)...}' --print {moves}", many),
                            ("batch subtract --input '{n amounts...}'", many),
                            ("batch nim --input '{n...}' --json", many),
                            ("batch staircase --input '{(h[1000])...}'", many * 25),
                            ("batch wythoff --input '{a b...}' --print {moves}", "10^1000000 " + "5 " * 100),
                            ("batch nim", "5" + " " * 10**7)):
            with self.subTest(words):
                done = self.run_line(f"{words} --max-memory 10M", text, code=1)
                self.assertIn("--max-memory goes further", done.stderr)


class Stress(ContestTest):
    def report(self, program, words="wythoff --upto 10^9", code=1):
        pathlib.Path("p.py").write_text(program)
        return json.loads(self.run_line(f"stress {words} --json -- {sys.executable} p.py '--$(x)'", code=code).stdout)

    def test_it_finds_the_rounding_error_and_passes_the_exact_program(self):
        found = self.report(WYTHOFF.format("int((b - a) * ((math.sqrt(5) + 1) / 2)) != a"))
        self.assertEqual((found["agrees"], found["cases"], len(found["input"].split())), (False, 1, 2))
        self.assertEqual(found["expected"], self.run_line("batch wythoff", found["input"]).stdout)
        self.assertNotEqual(found["expected"], found["got"])
        exact = self.report(WYTHOFF.format("(b - a + math.isqrt(5 * (b - a)**2)) // 2 != a"), code=0)
        self.assertEqual((exact["agrees"], exact["cases"]), (True, 20000))

    def test_a_failure_is_one_small_case_in_the_layout(self):
        start = ("import sys\nword = map(int, sys.stdin.read().split())\n"
                "while m := next(word):\n for _ in range(next(word)):\n  n = next(word)\n")
        words = "bash --input '(m T {n}[T])...' --until 0 --upto 10^9 --time-limit 1"
        for slip, failure in (("n += n == 11", None), ("assert n != 11", "exited with code 1"),
                              ("while n == 11: pass", "did not end within 1 s")):
            found = self.report(f"{start}  {slip}\n  print(int(n % (m + 1) != 0))\n", words)
            self.assertEqual((found["input"].split()[1:], found["failure"]), (["1", "11", "0"], failure))

    def test_a_fault_that_needs_two_cases_gets_two(self):
        found = self.report("import sys\nx = 0\nfor line in sys.stdin:\n x ^= int(line)\n print(int(x != 0))",
                            "nim --upto 99")
        self.assertEqual(found["cases"], 2)

    def test_programs_that_misbehave_are_reported_and_ended(self):
        self.assertIn("never read", self.report("")["failure"])
        self.assertIn("far more", self.report("while True: print('1\\n' * 9999)")["failure"])
        self.assertIn("crashed", self.report("import os; input(); os.abort()")["failure"])
        self.assertIn("cannot run", self.run_line("stress nim --upto 9 -- ./missing", code=2).stderr)
        # Each of its processes holds the lock for as long as it lives.
        holder = ("import fcntl, os, time\nlock = open('lock', 'w')\nfcntl.flock(lock, fcntl.LOCK_SH)\n"
                  "os.fork()\ntime.sleep(200)")
        self.assertIn("did not end", self.report(holder, "nim --upto 3 --count 1 --time-limit 1")["failure"])
        subprocess.run(["flock", "--wait", "60", "lock", "true"], check=True)
        os.remove("lock")
        words = "stress nim --upto 3 --time-limit 100 --".split()
        with subprocess.Popen([BOYI, *words, sys.executable, "p.py"]) as run:
            while not os.path.exists("lock"):
                time.sleep(0.01)
            run.send_signal(signal.SIGTERM)
        subprocess.run(["flock", "--wait", "60", "lock", "true"], check=True)


if __name__ == "__main__":
    unittest.main()
