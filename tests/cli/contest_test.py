"""Layouts, the programs that `emit` writes, `generate` and `stress`."""

import json
import os
import pathlib
import shlex
import shutil
import signal
import subprocess
import sys
import time
import unittest

from harness import BOYI, ROOT, CliTest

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
]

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
        subprocess.run("g++ -std=c++17 -Wall -Wextra -Wpedantic -Werror -fsanitize=undefined -fno-sanitize-recover=all "
                       "-D_GLIBCXX_ASSERTIONS a.cpp".split(), check=True)
        return pathlib.Path("a.cpp").read_text()

    def test_every_shape_agrees_with_batch(self):
        for shared, top, generate, emit in SHAPES:
            with self.subTest(shared):
                self.compiled(f"{shared} {emit}")
                text = self.run_line(f"generate {shared} --upto {top} --count 120 {generate}").stdout
                expected = self.run_line(f"batch {shared}", text).stdout
                done = subprocess.run("./a.out", input=text, capture_output=True, text=True)
                self.assertEqual((done.returncode, done.stderr), (0, ""))
                self.assertEqual(done.stdout, expected)
                self.assertEqual(expected.count("\n"), 120)
                self.assertGreater(len(set(expected.split("\n"))), 2)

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
        self.assertIn("far more", self.report("while True: print(1)")["failure"])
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
