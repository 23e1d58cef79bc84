"""Games on rows, trees and graphs, against the usual contest solutions, at two sizes each."""

import random
from collections.abc import Callable, Iterable

from measure import Bench, header, row, same
from rules import EXAMPLES

Maker = Callable[[random.Random, int], str]


def lines_of(edges: Iterable[tuple[int, int]]) -> str:
    return "".join(f"{u} {v}\n" for u, v in edges)


def numbers(dice: random.Random, n: int) -> str:
    return f"{n}\n{' '.join(str(dice.randint(-(10**9), 10**9)) for _ in range(n))}\n"


def deep_tree(dice: random.Random, n: int) -> str:
    """Its vertices are numbered at random."""
    names = dice.sample(range(1, n + 1), n)
    return f"{n}\n{lines_of((names[dice.randint(max(0, v - 3), v - 1)], names[v]) for v in range(1, n))}{names[0]}\n"


def bush(dice: random.Random, edges: int) -> str:
    """A random tree, and a tenth of the edges that close cycles."""
    n = edges * 9 // 10 + 1
    pairs = [(dice.randint(1, v - 1), v) for v in range(2, n + 1)]
    pairs += [(dice.randint(1, n), dice.randint(1, n)) for _ in range(edges - len(pairs))]
    dice.shuffle(pairs)
    return f"{n} {edges}\n{lines_of(pairs)}"


def bipartite(dice: random.Random, vertices: int) -> str:
    n, edges = vertices // 2, vertices * 3 // 2
    return f"{n} {edges}\n{lines_of((dice.randint(1, n), dice.randint(1, n)) for _ in range(edges))}"


ROWS: list[tuple[str, int, Maker, str, list[object]]] = [
    (
        "The ends of a row of {:,} numbers",
        5000,
        numbers,
        "ends",
        [EXAMPLES / "collect-ends.game", "--input", "{n a[n]}", "--print", "{score}"],
    ),
    (
        "A walk on a tree of {:,} vertices",
        200_000,
        deep_tree,
        "walk",
        [EXAMPLES / "tree-walk.game", "--input", "n G[n - 1] {u}"],
    ),
    (
        "Hackenbush on {:,} edges",
        10**6,
        bush,
        "hackenbush",
        ["hackenbush", "--input", "{_ m G[m]}", "--print", "{grundy}"],
    ),
    (
        "Geography on {:,} vertices, every start",
        10**4,
        bipartite,
        "geography",
        ["geography", "--input", "left m G[m] {h = 1..left}"],
    ),
]


def run(bench: Bench) -> None:
    header("Work", "boyi, s", "Plain C++, s", "Times as long", "MB", "Plain C++, MB")
    case = bench.scratch / "case"
    for work, full_size, make, task, words in ROWS:
        for size in (full_size // 10, full_size):
            case.write_text(make(random.Random(1), size))
            ours = bench.time(bench.boyi, "batch", *words, stdin=case, repeat=7)
            # It recurses, and a judge would give it the stack for that.
            plain = bench.time("prlimit", "--stack=1000000000", bench.baseline("data"), task, stdin=case, repeat=7)
            same(ours.checksum(), plain.checksum(), work.format(size))
            row(work.format(size), ours.cpu, plain.cpu, ours.cpu / plain.cpu, ours.megabytes, plain.megabytes)
