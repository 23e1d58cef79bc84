"""Rule files against plain C++ for each game."""
import pathlib

from measure import Bench, header, row, same

ROOT = pathlib.Path(__file__).resolve().parents[1]
EXAMPLES = ROOT / "examples"
GAMES = ROOT / "bench" / "games"
FAR = "losing --upto 10^7 --count"
CASES = [  # the game, boyi's command and flags, its input, the baseline's program and word, what that is
    (EXAMPLES / "maharaja", FAR, "", "rays maharaja", "sieve along rays"),
    (GAMES / "two-three", FAR, "", "rays two-three", "sieve along rays"),
    (GAMES / "lopsided", FAR, "", "rays lopsided", "sieve along rays"),
    (EXAMPLES / "half", "batch --print {grundy}", "10000000", "rays half", "sliding window"),
    (EXAMPLES / "three-heaps", "losing --upto 1000 --sum", "", "rays three-heaps", "a mark for each line"),
    (EXAMPLES / "three-heaps", "losing --upto 1000 --sum", "", "rules three-heaps", "a bit for each position"),
    (EXAMPLES / "euclid", "losing --upto 3000 --count", "", "rules euclid", "memo in an array"),
    (EXAMPLES / "fibonacci-nim", "losing --upto 3000 --count", "", "rules fibonacci-nim", "memo in an array"),
    (EXAMPLES / "no-repeats", "batch", "20 189", "rules no-repeats-map", "memo in `unordered_map`"),
    (EXAMPLES / "no-repeats", "batch", "20 189", "rules no-repeats-array", "memo in an array by `used` alone"),
    (GAMES / "coprime", "losing --upto 1000 --count", "", "rules coprime", "table"),
    (GAMES / "digits", "losing --upto 3000 --count", "", "rules digits", "table"),
    (GAMES / "two-for-one", "losing --upto 1000 --count", "", "rules two-for-one", "table"),
    (GAMES / "chomp", "batch", "11 " * 10 + "10", "rules chomp", "memo in `unordered_map`"),
]
SHARED = [  # the game, boyi's command and flags
    (EXAMPLES / "euclid", "losing --upto 10000 --count"),
    (GAMES / "coprime", "losing --upto 1000 --count"),
    (GAMES / "lopsided", "table --upto 700"),
]


def against_baselines(bench: Bench) -> None:
    header("Work", "Baseline", "boyi, s", "Baseline, s", "Times as long", "MB", "Answer")
    position = bench.scratch / "position"
    for game, words, numbers, baseline, kind in CASES:
        position.write_text(numbers + "\n")
        command, *flags = words.split()
        program, word = baseline.split()
        ours = bench.time(bench.boyi, command, f"{game}.game", *flags, stdin=position, repeat=5)
        theirs = bench.time(bench.baseline(program), word, repeat=5)
        same(ours.output.read_text(), theirs.output.read_text(), game.name)
        row(f"`{game.name}.game {numbers or ' '.join(flags)}`", kind, ours.cpu, theirs.cpu, ours.cpu / theirs.cpu,
            ours.megabytes, ours.output.read_text().strip())


def with_threads(bench: Bench) -> None:
    header("Work", "1 thread, s", "2 threads, times faster")
    for game, words in SHARED:
        command, *flags = words.split()
        one, two = (bench.time(bench.boyi, command, f"{game}.game", *flags, "--threads", n) for n in (1, 2))
        same(one.checksum(), two.checksum(), game.name)
        row(f"`{command} {game.name}.game {' '.join(flags)}`", one.wall, one.wall / two.wall)


def run(bench: Bench) -> None:
    against_baselines(bench)
    with_threads(bench)
