"""A list of heaps and a graph with draws, against plain C++ with a hash map and a queue."""
import json
import random

from measure import Bench, Run, header, row, same
from rules import EXAMPLES


def compare(work: str, ours: Run, plain: Run) -> None:
    row(work, ours.cpu, plain.cpu, ours.cpu / plain.cpu, ours.megabytes, plain.megabytes)


def stairs(bench: Bench) -> None:
    game, position = EXAMPLES / "stairs.game", bench.scratch / "position"
    position.write_text("2 2 2 2 2 2 2 2 2 2\n")
    ours = bench.time(bench.boyi, "batch", game, stdin=position)
    plain = bench.time(bench.baseline("lists"), "stairs", stdin=position)
    same(ours.checksum(), plain.checksum(), "the verdict")
    compare("`stairs.game`, ten steps of 2, the verdict", ours, plain)
    position.write_text("2 2 2 2 2 2 2 2 2\n")
    ours = bench.time(bench.boyi, "batch", game, "--json", "--length", stdin=position)
    plain = bench.time(bench.baseline("lists"), "stairs-length", stdin=position)
    same(json.loads(ours.output.read_text())["length"], plain.output.read_text().strip(), "the length")
    compare("`stairs.game`, nine steps of 2, the length", ours, plain)


def graph(bench: Bench, vertices: int = 300_000, edges: int = 10**6) -> None:
    choice = random.Random(1)
    path, starts = bench.scratch / "edges", bench.scratch / "starts"
    path.write_text("".join(f"{choice.randrange(vertices)} {choice.randrange(vertices)}\n" for _ in range(edges)))
    starts.write_text("".join(f"{choice.randrange(vertices - 100)}\n" for _ in range(1000)))
    ours = bench.time(bench.boyi, "batch", f"graph:{path}", "--draws", stdin=starts)
    plain = bench.time(bench.baseline("lists"), "graph", path, stdin=starts)
    same(ours.checksum(), plain.checksum(), "the graph")
    compare("A random graph of 10^6 edges with draws, 1000 starts", ours, plain)


def long_lists(bench: Bench) -> None:
    header("`largest.game --guess`, heaps up to 10^9", "boyi, s", "MB")
    choice = random.Random(1)
    for heaps in (10, 200_000, 1_000_000):
        line = bench.scratch / "line"
        line.write_text(" ".join(str(choice.randrange(1, 10**9)) for _ in range(heaps)) + "\n")
        ours = bench.time(bench.boyi, "batch", EXAMPLES / "largest.game", "--guess", stdin=line)
        row(f"{heaps:,} heaps", ours.cpu, ours.megabytes)


def run(bench: Bench) -> None:
    header("Work", "boyi, s", "Plain C++, s", "Times as long", "MB", "Plain C++, MB")
    stairs(bench)
    graph(bench)
    long_lists(bench)
