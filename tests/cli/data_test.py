"""Lists, words and graphs as parameters, and the games of the catalogue that are played on a graph."""

import functools
import json
import pathlib
import random
import sys
import unittest
import xml.etree.ElementTree

from emitted import ProgramTest
from harness import IS_SANITIZED

PATH = 2000 if IS_SANITIZED else 200000


def lines_of(edges):
    return "".join(f"{u} {v}\n" for u, v in edges)


def random_edges(dice, vertices, count):
    return [(1, dice.randint(1, vertices))] + [
        (dice.randint(1, vertices), dice.randint(1, vertices)) for _ in range(count - 1)
    ]


def hanging(edges, left):
    """Those of the edges that are left which hang on vertex 1."""
    reached, found = {1}, set()
    while more := {i for i in left - found if reached & set(edges[i])}:
        found |= more
        reached.update(end for i in more for end in edges[i])
    return frozenset(found)


def bush_values(edges):
    @functools.cache
    def value(left):
        options = {value(hanging(edges, left - {i})) for i in left}
        return min(set(range(len(options) + 1)) - options)

    return value


def geography_wins(edges):
    @functools.cache
    def wins(u, visited):
        steps = {b for edge in edges for a, b in (edge, edge[::-1]) if a == u} - visited - {u}
        return frozenset(v for v in steps if not wins(v, visited | {u}))

    return wins


class Data(ProgramTest):
    def solved(self, line):
        return json.loads(self.run_line(f"solve {line} --json --max-moves 100000").stdout)

    def test_hackenbush_is_as_brute_force(self):
        dice = random.Random(1)
        for _ in range(60):
            edges = random_edges(dice, dice.randint(1, 7), dice.randint(1, 10))
            pathlib.Path("g.txt").write_text(lines_of(edges))
            value, whole = bush_values(edges), hanging(edges, set(range(len(edges))))
            cut = dice.sample(sorted(whole), dice.randint(0, 1))
            left = hanging(edges, whole - set(cut))
            answer = self.solved(f"hackenbush:g.txt {' '.join(map(str, cut))}")
            self.assertEqual(int(answer["grundy"]), value(left), edges)
            winning = [sorted([*cut, i]) for i in left if value(hanging(edges, left - {i})) == 0]
            self.assertEqual([list(map(int, move["to"][0])) for move in answer["moves"]], sorted(winning), edges)

    def test_the_moves_of_a_large_bush_leave_the_value_0(self):
        dice = random.Random(2)
        count = 10000
        edges = [(dice.randint(max(1, v - 30), v - 1), v) for v in range(2, count - 200)]
        edges += [(v, min(v + dice.randint(0, 40), count - 201)) for v in dice.sample(range(1, count - 200), 202)]
        pathlib.Path("g.txt").write_text(lines_of(edges))
        answer = self.solved("hackenbush:g.txt")
        winning = {int(move["to"][0][0]) for move in answer["moves"]}
        self.assertTrue(winning)
        self.assertFalse(answer["truncated"])
        tried = [*sorted(winning)[:20], *dice.sample(range(count), 40)]
        verdicts = self.run_line("batch hackenbush:g.txt --input '{h[1]}...'", " ".join(map(str, tried))).stdout
        self.assertEqual(verdicts.split(), ["0" if i in winning else "1" for i in tried])

    def test_geography_is_as_brute_force(self):
        dice = random.Random(3)
        for _ in range(40):
            edges = random_edges(dice, 8, dice.randint(1, 13))
            pathlib.Path("g.txt").write_text(lines_of(edges))
            wins = geography_wins(edges)
            verdicts = self.run_line("batch geography:g.txt --input '{h = 1..8}'").stdout
            self.assertEqual(verdicts.split(), [str(int(bool(wins(u, frozenset())))) for u in range(1, 9)], edges)
            u, v = dice.choice(edges)
            path = [u] if u == v else [u, v]
            moves = self.solved(f"geography:g.txt {' '.join(map(str, path))}")["moves"]
            self.assertEqual([int(move["to"][0][-1]) for move in moves], sorted(wins(v, frozenset(path[:-1]))), edges)

    def test_no_depth_is_too_much(self):
        path = lines_of((v, v + 1) for v in range(1, PATH))
        for game, layout, text, printed in (
            ("tree-walk.game", "n G[n - 1] {u}...", f"{PATH}\n{path}1 2 3", "1\n1\n1\n"),
            ("hackenbush", "{n G[n - 1]}...", f"{PATH}\n{path}", "1\n"),
            ("geography", "n G[n - 1] {h = 1..2}", f"{PATH}\n{path}", "1\n1\n"),
        ):
            self.assertEqual(self.run_line(f"batch {game} --input '{layout}'", text).stdout, printed)
            self.expect(f"{game} --input '{layout}'", {text: printed}, [])

    def test_a_program_for_geography_stops_at_an_odd_cycle(self):
        self.expect("geography --input 'm G[m] {h = 1..3}'", {"2 1 2 2 3": "0\n1\n0\n"}, ["3 1 2 2 3 3 1"])

    def test_programs_are_as_batch(self):
        for shared in (
            "tree-walk.game --input 'T {n G[n - 1] u}[T]'",
            "tree-walk.game --input 'T {n G[n - 1] u}[T]' --print '{verdict} {all}'",
            "hackenbush --input '{m G[m]}...'",
            "hackenbush --input '{n G[n - 1]}...' --print {grundy}",
            "contest/downhill.game --input 'T {n a[n] G[n - 1] u}[T]'",
            "collect-ends.game --input '{n a[n]}...' --print '{score} {first}' --print-lost {score}",
            "pie.game --input '{n a[n]}...' --print {score}",
        ):
            with self.subTest(shared):
                self.expect_as_batch(shared, 30, "--heaps 12", "--upto 30")

    def test_stress_shrinks_the_data(self):
        pathlib.Path("wrong.py").write_text(
            "import sys\nwords = iter(map(int, sys.stdin.read().split()))\n"
            "for n in words:\n    row = [next(words) for _ in range(n)]\n"
            "    print(abs(sum(row[::2]) - sum(row[1::2])))\n"
        )
        line = "stress collect-ends.game --input '{n a[n]}...' --print {score} --upto 1000 --heaps 40"
        report = self.run_line(f"{line} -- {sys.executable} wrong.py", code=1).stdout
        self.assertRegex(report, r"(?m)^\s*[34]\s+(\d\s+){3,4}")

    def test_a_file_gives_what_its_numbers_do(self):
        pathlib.Path("row.txt").write_bytes("4, -5\r\n1 3\r\n".encode("utf-16"))
        self.assertEqual(
            self.solved("collect-ends.game --set a=@row.txt"), self.solved("collect-ends.game --set a=4,-5,1,3")
        )
        pathlib.Path("g.csv").write_bytes("from,to\r\n1,2\r\n2,3\r\n".encode("utf-8-sig"))
        self.assertEqual(self.solved("tree-walk.game --set G=@g.csv 1")["winner"], "second")

    def test_a_column_from_a_spreadsheet_is_read_or_refused(self):
        line = "collect-ends.game --set a=@row.csv"
        pathlib.Path("row.csv").write_text("4E+00\n-5E+00\n1\n")
        self.assertEqual(self.solved(line), self.solved("collect-ends.game --set a=4,-5,1"))
        for text, words in (
            ("4\n(5)\n1\n", "row.csv:2: '(5)' may be a negative"),
            ("4\n-1e2+3\n", "row.csv:2"),
            ("", "has no numbers"),
            ("value\n", "has no numbers"),
        ):
            pathlib.Path("row.csv").write_text(text)
            self.assertIn(words, self.run_line(f"solve {line}", code=2).stderr)

    def test_bad_data_is_named_with_its_line(self):
        for text, words in (("1 2\n2\n", "g.txt:2"), ("1 2\n2 -3\n", "g.txt:2"), ("1 2\nx y\n", "g.txt:2")):
            pathlib.Path("g.txt").write_text(text)
            self.assertIn(words, self.run_line("solve hackenbush:g.txt", code=2).stderr)
        for line, text, words in (
            ("tree-walk.game --input 'n G[n - 1] {u}'", "3\n1 2\n2 -1\n1\n", "line 3"),
            ("tree-walk.game --input 'n G[n] {u}'", "1000000000000\n1 2\n", "line"),
            ("contest/downhill.game --input 'n a[n] G[n - 1] {u}'", "2\n5 4\n1 7\n1\n", "downhill.game:6"),
            ("collect-ends.game --input '{n a[n]}'", f"3\n{2**62 - 1} 0 {2**62 - 1}\n3 1", "line"),
        ):
            self.assertIn(words, self.run_line(f"batch {line}", text, code=2).stderr)

    def test_discover_says_why_it_cannot_prove(self):
        done = self.boyi("discover tree-walk.game", code=None)
        self.assertIn("The prover does not cover a graph", done.stdout)

    def test_pictures_of_graphs(self):
        for line in ("hackenbush:edges.txt", "geography:edges.txt --at 6", "collect-ends.game --upto 4"):
            self.run_line(f"plot {line} -o a.svg")
            self.assertGreater(len(list(xml.etree.ElementTree.parse("a.svg").iter())), 10)


if __name__ == "__main__":
    unittest.main()
