"""A program of every shape reads its input as `batch` does, or stops."""

import random
import re
import unittest

from emitted import ProgramTest
from harness import IS_SANITIZED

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


class Shapes(ProgramTest):
    def test_every_shape_agrees_with_batch(self):
        for shared, top, generate, emit in SHAPES:
            if IS_SANITIZED and "--guess" in shared:
                continue
            with self.subTest(shared):
                text, expected = self.expect_as_batch(shared, top, generate, emit)
                self.assertEqual(expected.count("\n"), 120)
                for same in (text.replace("\n", "\r\n") + "\x1a", text.replace("\n", "\r").replace(" ", " \t0")):
                    if "-1" not in same and "END" not in same:
                        self.expect_output(same, expected)
                small = self.run_line(f"generate {shared} --upto 6 --count 3 {generate}").stdout.encode()
                dice = random.Random(shared)
                # These test the emitted program's reader, so a few will do where each run of boyi is slow.
                for turn in range(3 if IS_SANITIZED or "--guess" in shared else 48):
                    self.expect_right_or_stopped("cpp" if turn % 3 else "python", shared, damaged(small, dice))


if __name__ == "__main__":
    unittest.main()
