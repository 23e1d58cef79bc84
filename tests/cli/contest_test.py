"""Layouts, as `batch` reads them and `generate` writes them."""

import pathlib
import unittest

from harness import ContestTest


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


if __name__ == "__main__":
    unittest.main()
