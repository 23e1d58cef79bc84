"""Wythoff's Grundy values against a bit-set mex for each cell, and inputs that must take linear time."""
import json
import random

from measure import Bench, header, row, same

SIDE = 8192


def wythoff_values(bench: Bench) -> None:
    plain = bench.time(bench.baseline("wythoff_table"), SIDE, repeat=1)
    # Every value of the table goes into its corner, which a sum with an empty heap asks for.
    ours = bench.time(bench.boyi, "solve", "wythoff", SIDE - 1, SIDE - 1, "+", "nim", 0, "--json")
    last_row = plain.output.read_text().split()
    same(json.loads(ours.output.read_text())["grundy"], last_row[-1], "the corner")
    grid = bench.time(bench.boyi, "table", "wythoff", "--upto", SIDE - 1, "--format", "grid", repeat=1)
    with open(grid.output, "rb") as text:
        text.seek(-8 * SIDE, 2)
        same(text.read().splitlines()[-1].decode().split() == last_row, True, "the last row")
    header("Work", "boyi, s", "Bit-set mex, s", "Times faster", "MB", "Checksum")
    row(f"Wythoff's Grundy values, side {SIDE}", ours.cpu, plain.cpu, plain.cpu / ours.cpu, ours.megabytes, plain.checksum())


def growth(bench: Bench) -> None:
    header("Work", "10^5, s", "10^6, s")
    numbers, data = random.Random(1), bench.scratch / "data"
    graph, nim = [], []
    for size in (10**5, 10**6):
        data.write_text("".join(f"{n // 2 + 1} {numbers.randrange(n // 2 + 1)}\n" for n in range(size)))
        graph.append(bench.time(bench.boyi, "solve", f"graph:{data}", size // 2).cpu)
        data.write_text(" ".join(str(numbers.randrange(10**9)) for _ in range(size)))
        nim.append(bench.time(bench.boyi, "batch", "nim", data).cpu)
    row("A graph, by its edges", *graph)
    row("One line of Nim, by its heaps", *nim)


def run(bench: Bench) -> None:
    wythoff_values(bench)
    growth(bench)
