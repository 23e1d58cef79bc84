"""Winning moves and expressions in the output of `batch`, `emit` and `stress`."""

import pathlib
import sys
import unittest

from emitted import ProgramTest

TOP = "2^63-1"
ALL = "--print '{verdict} {moves} {least} {most}: {all}' --between ' | '"
COUNTING_UP = """param k = 3
require k >= 1 and N >= 1
position N, said = 0
move (N, said + t) for t in 1..k if said + t < N
"""

# These need no `--upto`: their moves come from formulas, from an algorithm, or from a short loop.
UNBOUNDED = [
    (f"wythoff {ALL}", "2^61"),
    (f"wythoff-sorted.game --misere {ALL} --move '{{k}}: {{a}} {{b}}'", "2^61"),
    (f"nim --input 'T {{c n[c]}}[T]' {ALL} --move '{{part}} {{take}} {{n + take}} -> {{after}}'", TOP),
    (f"nim --misere --counted {ALL}", TOP),
    ("nim --print '{first} ({n})' --print-lost none", TOP),
    (f"bash --input 'T {{c n[c] m}}[T]' {ALL} --move '{{k}} of {{m}}'", TOP),
    (f"bash --misere --input '{{n m}}...' {ALL}", TOP),
    (f"bash:10^12 --input '{{n[2]}}...' {ALL}", TOP),
    (f"one-two-k.game --input '{{n k}}...' {ALL} --move {{d}}", TOP),
    (f"nim3.game {ALL}", TOP),
    (f"chomp.game {ALL}", "2^62"),
    (f"powers-of-two.game {ALL}", TOP),
    (f"fibonacci --input '{{n}}...' {ALL}", TOP),
    (f"fibonacci:3 --input '{{n limit}}...' {ALL}", "2^60"),
    ("moore --input '{k c h[c]}...' --print '{first}' --move '{take}: {after}'", "2^58"),
    ("moore:2 --misere --counted --print '{verdict} {first}'", "3"),
    (f"up.game --input '{{N k}}...' {ALL} --move {{said}}", "10^18"),
    ("write-numbers.game --input '{N last k}...'", "10^18"),
]
BOUNDED = [
    (f"kayles --input '{{c n[c]}}...' {ALL} --move '{{part}} {{n}} {{take}}: {{after}}'", "40"),
    (f"lasker {ALL}", "40"),
    (f"half.game --input '{{n}}...' {ALL}", "3000"),
    (f"equal-parts.game --counted {ALL}", "30"),
    (f"divisors.game --input '{{n}}...' {ALL} --move {{d}} --max-seconds 1", "500"),
    (f"subtract:primes --input '{{n[2]}}...' {ALL}", "200"),
    (f"euclid.game --input '{{a b}}...' {ALL} --move '{{k}} {{after}}'", "60"),
    (f"fibonacci-nim.game --input '{{c n[c]}}...' {ALL} --max-seconds 1", "30"),
    (f"row-ends.game --counted {ALL} --move '{{len(h)}} {{sum(h)}}: {{after}}'", "4"),
    (f"bash --input 'T {{c ((n)[2] m)[c]}}[T]' {ALL} --join ' / '", "20"),
]


class Moves(ProgramTest):
    def setUp(self):
        super().setUp()
        pathlib.Path("up.game").write_text(COUNTING_UP)

    def batch(self, words, text):
        return self.run_line(f"batch {words}", text).stdout

    def test_programs_list_the_moves_of_batch(self):
        for shared, top in UNBOUNDED:
            with self.subTest(shared):
                self.expect_as_batch(shared, top)
        for shared, top in BOUNDED:
            with self.subTest(shared):
                self.expect_as_batch(shared, top, emit=f"--upto {top}")

    def test_moves_come_by_part_then_rule_then_loop_and_once(self):
        self.assertEqual(self.batch("wythoff --print {all} --between ';'", "2 2\n5 8\n"), "1 2;2 1;0 0\n5 3;4 7\n")
        self.assertEqual(self.batch("wythoff-sorted.game --print {all} --between ';'", "2 2\n"), "0 0;1 2\n")
        self.assertEqual(self.batch("nim --print {all} --move {part}-{take}", "5 7 8 9 10\n"), "3-7 4-9 5-7\n")

    def test_escapes_joins_and_made_cases(self):
        self.assertEqual(self.batch(r"bash:3 --print 'a\tb\\n\q{n * 2}\n'", "5\n"), "a\tb\\n\\q10\n\n")
        self.expect("bash:3 --input '(a b {n = a..b})...' --join , --upto 99",
                    {"3 5 7 6 8 8": "1,0,1\n\n0\n"}, ["5 100"])
        self.expect("bash:3 --join ' ' --until 0", {"1\n4\n0\n5": "1 0\n", "": ""}, [])
        self.assertEqual(self.batch("bash:3 --input '(a b {n = a..b})...' --join ,", "3 5 7 6 8 8"), "1,0,1\n\n0\n")
        self.assertEqual(self.batch("bash:3 --join ' ' --until 0", "1\n4\n0\n5"), "1 0\n")

    def test_a_mistake_in_a_template_has_a_caret(self):
        for command in ("batch", "emit"):
            for flags in ("--print 'x {frist}'", "--print 'x {n +}'", "--print 'x {n'", "--print {all} --move {tak}"):
                self.assertRegex(self.run_line(f"{command} nim {flags}", code=2).stderr, r"\n +\^", flags)

    def test_stress_may_accept_any_winning_move(self):
        pathlib.Path("last.py").write_text(
            "import sys\nfor line in sys.stdin:\n    a, b, c = map(int, line.split())\n    x = a ^ b ^ c\n"
            "    print(([0] + [i + 1 for i, n in enumerate((a, b, c)) if n ^ x < n])[-1] + int(sys.argv[1]))\n")
        words = "stress nim --input '{n[3]}...' --print {first} --move {part} --print-lost 0 --upto 99 --count 200"
        self.run_line(f"{words} -- {sys.executable} last.py 0", code=1)
        self.run_line(f"{words} --any-move -- {sys.executable} last.py 0")
        self.run_line(f"{words} --any-move -- {sys.executable} last.py 1", code=1)


if __name__ == "__main__":
    unittest.main()
