"""Scores, and parts that are not played side by side, against search of the whole game."""

import functools
import itertools
import json
import pathlib
import random
import unittest

from emitted import ProgramTest


def euclid_moves(part):
    a, b = sorted(part)
    return [tuple(sorted((a, b - k * a))) for k in range(1, b // a + 1)] if a else []


def queen_moves(part):
    x, y = part
    steps = range(1, max(x, y) + 1)
    return [(x - i * k, y - j * k) for i, j in ((1, 0), (0, 1), (1, 1)) for k in steps if i * k <= x and j * k <= y]


@functools.cache
def wins_together(parts):
    options = [moves for moves in map(euclid_moves, parts) if moves]
    return bool(options) and any(not wins_together(after) for after in itertools.product(*options))


@functools.cache
def wins_first_to_end(parts):
    if not all(map(queen_moves, parts)):
        return False
    options = ((*parts[:i], to, *parts[i + 1 :]) for i, part in enumerate(parts) for to in queen_moves(part))
    return any(not wins_first_to_end(after) for after in options)


def margins_of(moves):
    """`moves` gives the position after each, its score, and whether its player moves again."""

    @functools.cache
    def margin(position):
        return max((gain + (margin(to) if again else -margin(to)) for to, gain, again in moves(*position)), default=0)

    return margin


def ends_margin(a):
    def moves(i, j):
        return [((i + 1, j), a[i], False), ((i, j - 1), a[j - 1], False)] if i < j else []

    return margins_of(moves)((0, len(a)))


def pie_margin(a):
    def moves(i):
        return [((i + 1,), a[i], False), ((i + 1,), -a[i], True)] if i < len(a) else []

    return margins_of(moves)((0,))


def counted(cases):
    return "".join(f"{len(case)} {' '.join(map(str, case))}\n" for case in cases)


class Scores(ProgramTest):
    def expect_everywhere(self, line, text, answers):
        printed = "".join(f"{answer}\n" for answer in answers)
        self.assertEqual(self.run_line(f"batch {line}", text).stdout, printed)
        self.expect(f"{line} --upto 1000", {text: printed}, [])

    def test_margins_are_as_brute_force(self):
        dice = random.Random(1)
        sizes = [0, 1, 2, 3, 5, 8, 13, 70, 300] * 3
        rows = [[dice.randint(-top, top) for _ in range(n)] for n, top in zip(sizes, itertools.cycle([1, 9, 1000, 5]))]
        for game, margin in (("collect-ends.game", ends_margin), ("pie.game", pie_margin)):
            short = [row for row in rows if len(row) < 200]
            self.expect_everywhere(
                f"{game} --input '{{n a[n]}}...' --print {{score}}", counted(short), map(margin, short)
            )
        for row in rows:
            margins = [0] * (len(row) + 1)
            for length in range(1, len(row) + 1):
                margins = [
                    max(row[i] - margins[i + 1], row[i + length - 1] - margins[i]) for i in range(len(margins) - 1)
                ]
            got = self.run_line("batch collect-ends.game --input '{n a[n]}' --print {score}", counted([row])).stdout
            self.assertEqual(int(got), margins[0])

    def test_random_rules_with_scores(self):
        dice = random.Random(2)
        for _ in range(25):
            rules = [
                (
                    *dice.choice([(1, 0), (0, 1), (1, 1), (2, 0), (0, 3), (2, 1)]),
                    dice.randint(-3, 3),
                    dice.random() < 0.3,
                )
                for _ in range(dice.randint(1, 4))
            ]
            text = "".join(
                f"take ({i}, {j}) score {k} * (x % 3) + y % 2{' again' * again}\n" for i, j, k, again in rules
            )
            pathlib.Path("a.game").write_text(f"position x, y\n{text}")

            def moves(x, y, rules=rules):
                return [((x - i, y - j), k * (x % 3) + y % 2, again) for i, j, k, again in rules if i <= x and j <= y]

            margin = margins_of(moves)
            table = self.run_line("table a.game --upto 40 --format csv").stdout.splitlines()[1:]
            self.assertEqual(table, [f"{x},{y},{margin((x, y))}" for x in range(41) for y in range(41)], text)
            for x, y in ((3, 2), (90, 70)):
                self.assertEqual(
                    json.loads(self.run_line(f"solve a.game {x} {y} --json").stdout)["score"], str(margin((x, y)))
                )

    def test_the_best_moves_and_their_reasons(self):
        text = self.run_line("solve pie.game --explain").stdout
        self.assertIn("The first player wins by 80.", text)
        self.assertIn("score 141", text)
        self.assertIn("The best of 2 moves gives 80.", text)

    def test_play_keeps_the_totals(self):
        text = self.run_line("play collect-ends.game", "to 1 4\nto 2 3\n", code=0).stdout
        self.assertIn("Your total is 4, and boyi's is 5.", text)

    def test_other_sums_are_as_search_of_the_whole(self):
        dice = random.Random(3)
        for game, wins, top in (("every-euclid", wins_together, 12), ("marbles", wins_first_to_end, 6)):
            cases = [
                tuple((dice.randint(0, top), dice.randint(1, top)) for _ in range(dice.randint(1, 3)))
                for _ in range(300)
            ]
            text = "".join(f"{len(case)} {' '.join(f'{a} {b}' for a, b in case)}\n" for case in cases)
            names = "a b" if game == "every-euclid" else "x y"
            self.expect_everywhere(
                f"{game}.game --input '{{c ({names})[c]}}...'", text, (int(wins(case)) for case in cases)
            )

    def test_the_moves_of_other_sums_win(self):
        for parts in itertools.combinations([(1, 3), (2, 3), (1, 2), (4, 5), (2, 2), (3, 5)], 2):
            line = " + ".join(f"marbles.game {x} {y}" for x, y in parts)
            moves = json.loads(self.run_line(f"solve {line} --json").stdout)["moves"]
            winning = [
                (i, to)
                for i, part in enumerate(parts)
                for to in sorted(queen_moves(part))
                if not wins_first_to_end((*parts[:i], to, *parts[i + 1 :]))
            ]
            self.assertEqual([(move["part"], tuple(map(int, move["to"][0]))) for move in moves], winning)

            answer = json.loads(self.run_line(f"solve {line.replace('marbles', 'every-euclid')} --json").stdout)
            options = [[tuple(map(int, m["to"][0])) for m in answer["moves"] if m["part"] == i] for i in range(2)]
            self.assertEqual(all(options), wins_together(parts))
            self.assertFalse(any(map(wins_together, itertools.product(*options))))

    def test_what_does_not_go_together_is_refused(self):
        for line in ("pie.game --misere", "pie.game + nim 3", "marbles.game 1 2 + nim 3", "marbles.game 1 2 --misere"):
            self.run_line(f"solve {line}", code=2)
        for rules in (
            "win if n == 3\ntake 1 score 1",
            "parts move together\nsplit [1, n - 1] if n > 1",
            "take 1 again",
        ):
            pathlib.Path("a.game").write_text(f"position n\n{rules}\n")
            self.assertRegex(self.run_line("solve a.game 5", code=2).stderr, r"a\.game:\d")


if __name__ == "__main__":
    unittest.main()
