"""Input that could be read in two ways is refused, or the answer says how it was read."""

import json
import pathlib
import unittest

from harness import CliTest


class GraphHeadings(CliTest):
    def solve(self, start: str, code: int):
        pathlib.Path("g.txt").write_text(f"{start}\n2 1\n1 0\n")
        return self.boyi("solve graph:g.txt 2 --json", code=code)

    def test_a_line_shaped_like_an_edge_is_refused(self):
        for line in ("l 0", "l,0", "l->0", "l -> 0", "O;3;;", '"l","0"', "(l, 0)", "l O", "l0\t2", "start 0 # first",
                     "l，0", "Graph 1", "edge 1,2"):
            for start, number in ((line, 1), (f"My graph\nfrom,to\n{line}", 3)):
                self.assertRegex(self.solve(start, 2).stderr, f"g.txt:{number}: .* may be an edge or a title", start)

    def test_titles_and_headers_pass(self):
        for start in ("My graph\nfrom,to", "from -> to", "u v", "v1,v2", '"from";"to"', "Edges", "Edges of graph 7",
                      "Exported 2024-03-01 10:00", "Exported 2024-03-01", "# Graph 1", "起点，终点", "Table 1: moves"):
            self.assertEqual(json.loads(self.solve(start, 0).stdout)["winner"], "second", start)


class GraphWithCycles(CliTest):
    def test_draws_are_not_advised_once_given(self):
        pathlib.Path("g.txt").write_text("1 2\n2 1\n2 3\n3 0\n")
        self.assertEqual(self.boyi("batch graph:g.txt --draws --input {n}...", "2 3").stdout, "draw\n1\n")
        self.assertNotIn("say so", self.boyi("emit graph:g.txt --draws", code=1).stderr)


class Staircase(CliTest):
    def test_the_answer_names_the_floor_once(self):
        for words in ("staircase 5", "staircase 0 5", "staircase 1 2 + nim 3 + staircase 4 4"):
            self.assertEqual(self.boyi(f"solve {words}").stdout.count("The first number, stair 1, is the floor"), 1)
        self.assertNotIn("floor", self.boyi("solve nim 5").stdout)

    def test_a_zero_in_front_lets_the_lowest_stair_move(self):
        winners = [json.loads(self.boyi(f"solve staircase {stairs} --json").stdout)["winner"]
                   for stairs in ("5", "0 5")]
        self.assertEqual(winners, ["second", "first"])


if __name__ == "__main__":
    unittest.main()
