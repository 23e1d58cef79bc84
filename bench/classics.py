"""`batch` and `judge` against scanf and printf, and a huge position against GMP's own conversions."""
import json
import random

from measure import Bench, header, row, same

LINES = 10**7
CASES = [  # boyi's words, the baseline's, numbers on a line, their bound
    ("batch wythoff", "wythoff", 2, 10**9),
    ("judge hdu1527", "wythoff", 2, 10**9),
    ("batch bash:100", "bash 100", 1, 10**9),
    ("batch bash:100", "bash-pairs 100", 2, 10**9),
    ("batch wythoff", "wythoff63", 2, 2**63),
    ("batch bash:100", "bash-pairs 100", 2, 2**63),
]


def streams(bench: Bench) -> None:
    header("10^7 lines", "boyi, s", "scanf, s", "Times faster", "Times `wc -l`", "MB", "Checksum")
    for words, baseline, width, bound in CASES:
        data = bench.time(bench.baseline("stdio"), "generate", LINES, width, bound, repeat=1).output
        ours = bench.time(bench.boyi, *words.split(), stdin=data, repeat=7)
        theirs = bench.time(bench.baseline("stdio"), *baseline.split(), stdin=data)
        count = bench.time("wc", "-l", stdin=data, repeat=7)
        data.unlink()
        work = f"`{words}`, {'pairs' if width == 2 else 'one heap'} below {'10^9' if bound == 10**9 else '2^63'}"
        same(ours.checksum(), theirs.checksum(), work)
        row(work, ours.cpu, theirs.cpu, theirs.cpu / ours.cpu, ours.cpu / count.cpu, ours.megabytes, ours.checksum())


def million_digits(bench: Bench) -> None:
    digits = random.Random(1)
    heaps = [lead + "".join(digits.choices("0123456789", k=10**6 - 1)) for lead in "59"]
    data = bench.scratch / "position"
    data.write_text(" ".join(heaps) + "\n")
    ours = bench.time(bench.boyi, "batch", "wythoff", "--json", stdin=data)
    theirs = bench.time(bench.baseline("gmp"), stdin=data)
    answer = json.loads(ours.output.read_text())
    same(answer["parts"][0]["position"] == theirs.output.read_text().split(), True, "the position")
    data.write_text("".join(" ".join(move["to"][0]) + "\n" for move in answer["moves"]))
    verdicts = bench.time(bench.boyi, "batch", "wythoff", stdin=data, repeat=1).output.read_text().split()
    same(set(verdicts), {"0"}, "the verdicts after the moves")
    header("Work", "boyi, s", "GMP reads and prints the heaps, s", "Times as long")
    row(f"Wythoff, 10^6 digits, with its winning moves ({len(verdicts)})", ours.cpu, theirs.cpu, ours.cpu / theirs.cpu)


def run(bench: Bench) -> None:
    streams(bench)
    million_digits(bench)
