"""Lists have Python's meaning, and draws can be played."""

import functools
import operator
import pathlib
import random
import unittest

from harness import ROOT, CliTest

NUMBERS = ["$ + $", "$ * $", "$ % 3", "$ < $", "len(#)", "sum(#)", "max(#)", "min(~ for ? in #)", "any(#)", "all(#)",
           "nim_sum(#)", "#[$]", "# == #", "# != #", "$ in #", "$ not in #", "$ if $ else $"]
LISTS = ["[$, $]", "[]", "# + #", "# * ($ % 3)", "2 * #", "reverse(#)", "indices(#)", "digits($)", "# if $ else #",
         "[~ for ? in #]", "[~ for ? in # if ~]", "[? + y for ? in # for y in [~, 1] if y > ?]"]
FUNCTIONS = {"nim_sum": lambda numbers: functools.reduce(operator.xor, numbers, 0),
             "reverse": lambda numbers: numbers[::-1],
             "indices": lambda numbers: list(range(len(numbers))),
             "digits": lambda n: [int(digit) for digit in str(int(n))]}


def fill(pattern, names, depth, choice):
    """$ is a number, # a list, and ~ a number that may use the variable ?."""
    def piece(sign):
        own = [*names, f"x{depth}", f"x{depth}"] if sign == "~" else names
        if sign not in "$~#":
            return f"x{depth}" if sign == "?" else sign
        if depth == 0 or choice.random() < 0.2:
            return "h" if sign == "#" else choice.choice(own)
        return "(" + fill(choice.choice(LISTS if sign == "#" else NUMBERS), own, depth - 1, choice) + ")"
    return "".join(map(piece, pattern))


class Language(CliTest):
    def test_expressions_mean_what_they_do_in_python(self):
        choice, compared = random.Random(1), 0
        for trial in range(120):
            text = fill("$", ["0", "1", "2", "11"], 3, choice)
            lines = []
            for _ in range(8):
                h = [choice.randrange(4) for _ in range(3 if trial % 2 else choice.randrange(5))]
                try:
                    value = int(eval(text, {**FUNCTIONS, "h": h}))
                except (IndexError, ValueError):
                    continue
                lines += [" ".join(map(str, [guess, *h])) + "\n" for guess in (value, value + 1)]
            start = "position v, a, b, c\nlet h = [a, b, c]" if trial % 2 else "position v, h[]"
            pathlib.Path("t.game").write_text(f"{start}\nwin if v == {text}\n")
            self.assertEqual(self.boyi("batch t.game", "".join(lines)).stdout, "1\n0\n" * (len(lines) // 2), text)
            compared += len(lines)
        self.assertGreater(compared, 1000)

    def test_a_graph_has_draws_only_on_request(self):
        pathlib.Path("edges").write_text("1 2\n2 1\n2 3\n3 4\n")
        self.assertIn("--draws", self.boyi("solve graph:edges 1", code=2).stderr)
        self.assertEqual(self.boyi("batch graph:edges --draws --say W,L,D", "1\n2\n3\n4\n").stdout, "D\nD\nW\nL\n")
        played = self.boyi("play graph:edges 2 --draws", "hint\nto 1\nquit\n").stdout
        self.assertIn("To hold the draw: slide from 2 to 1", played)
        self.assertIn("You have had this position before", played)

    def test_a_match_can_end_in_a_draw(self):
        played = self.boyi(f"play {ROOT}/examples/reach-total.game 2 9", "to 2 9 1\n").stdout
        self.assertIn("The game is over. It is a draw.", played)

    def test_columns_name_a_list_once_for_each_heap(self):
        self.assertEqual(self.boyi(f"batch {ROOT}/examples/stairs.game --columns h,_,h", "5 9 0\n0 0 1\n").stdout,
                         "0\n1\n")


if __name__ == "__main__":
    unittest.main()
