"""Rule files against plain C++ for each game."""
import pathlib

from measure import Bench, header, row, same

EXAMPLES = pathlib.Path(__file__).resolve().parents[1] / "examples"
CASES = [  # the game, boyi's command and flags, the baseline, what that is
    ("three-heaps", "losing --upto 1000 --sum", "three-heaps", "sieve"),
    ("maharaja", "losing --upto 20000 --count", "maharaja", "sieve"),
    ("fibonacci-nim", "losing --upto 3000 --count", "fibonacci-nim", "memo in an array"),
    ("euclid", "losing --upto 3000 --count", "euclid", "memo in an array"),
    ("no-repeats", "batch", "no-repeats-map", "memo in `unordered_map`"),
    ("no-repeats", "batch", "no-repeats-array", "memo in an array by `used` alone"),
]


def run(bench: Bench) -> None:
    header("Work", "Baseline", "boyi, s", "Baseline, s", "Times as long", "MB", "Answer")
    position = bench.scratch / "position"
    position.write_text("20 189\n")
    for game, words, baseline, kind in CASES:
        command, *flags = words.split()
        ours = bench.time(bench.boyi, command, EXAMPLES / f"{game}.game", *flags, stdin=position, repeat=2)
        theirs = bench.time(bench.baseline("rules"), baseline, repeat=2)
        same(ours.output.read_text(), theirs.output.read_text(), game)
        row(f"`{game}.game {' '.join(flags) or '20 189'}`", kind, ours.cpu, theirs.cpu, ours.cpu / theirs.cpu,
            ours.megabytes, ours.output.read_text().strip())
