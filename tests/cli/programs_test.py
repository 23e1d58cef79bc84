"""The programs that `emit` writes."""

import os
import pathlib
import random
import re
import shlex
import subprocess
import unittest

from harness import BOYI, IS_SANITIZED, ContestTest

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


if __name__ == "__main__":
    unittest.main()
