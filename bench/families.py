"""Proofs for every parameter and of Grundy values, and a census of random subtraction families."""
import collections
import concurrent.futures
import json
import random
import subprocess

from measure import Bench, header, row, same
from rules import EXAMPLES

SAMPLES = EXAMPLES.parent / "tests" / "samples" / "rules"
WORK = [(EXAMPLES / "bash.game", "--for m"), (EXAMPLES / "one-two-k.game", "--for k"),
        (SAMPLES / "at-least.game", "--for p,q"), (SAMPLES / "nim.game", "--grundy"),
        (SAMPLES / "lasker.game", "--grundy"), (SAMPLES / "even-parts.game", "--grundy"),
        (EXAMPLES / "powers-of-two.game", "--grundy"), (SAMPLES / "hex-3F.game", "--grundy")]
VARYING = ["k", "k", "k + 1", "k + 2", "2 * k", "2 * k + 1"]
CENSUS_SECONDS = 5


def timings(bench: Bench) -> None:
    header("`discover`", "Result", "boyi, s")
    for game, flags in WORK:
        ours = bench.time(bench.boyi, "discover", game, *flags.split(), "--json", codes=(0, 1))
        row(f"`{game.name} {flags}`", json.loads(ours.output.read_text())["basis"], ours.cpu)


def huge_parameters(bench: Bench, lines: int = 10**6) -> None:
    choice = random.Random(1)
    cases = bench.scratch / "cases"
    cases.write_text("".join(f"{choice.randrange(10**18)} {choice.randrange(3, 10**9)}\n" for _ in range(lines)))
    ours = bench.time(bench.boyi, "batch", EXAMPLES / "one-two-k.game", "--columns", "n,k", stdin=cases)
    plain = bench.time(bench.baseline("stdio"), "one-two-k", stdin=cases)
    same(ours.checksum(), plain.checksum(), "take 1, 2 or k")
    header("Work", "boyi, s", "scanf and the formula, s", "Times as long")
    row("10^6 lines of `n k`, proof included", ours.cpu, plain.cpu, ours.cpu / plain.cpu)


def random_amounts(seed: int) -> list[str]:
    """One to three fixed amounts up to 7, and one or two that vary."""
    choice = random.Random(seed)
    fixed = sorted(choice.sample(range(1, 8), choice.randint(1, 3)))
    return [*map(str, fixed), *sorted(set(choice.sample(VARYING, choice.choice((1, 1, 2)))))]


def census(bench: Bench, count: int = 200) -> None:
    def result(seed: int) -> str:
        path = bench.scratch / f"{seed}.game"
        amounts = ", ".join(random_amounts(seed))
        path.write_text(f"param k = 9\nrequire k >= 1\nposition n\ntake (t) for t in {{{amounts}}}\n")
        command = [str(bench.boyi), "discover", str(path), "--for=k", "--json", f"--max-seconds={CENSUS_SECONDS}"]
        found = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)
        return "stated" if found["basis"] == "proved" and found.get("formula") else str(found["basis"])

    with concurrent.futures.ThreadPoolExecutor(2) as pool:
        found = collections.Counter(pool.map(result, range(count)))
    header(f"Random families, {CENSUS_SECONDS} s each", "Proved", "With a formula", "Conjectured", "Unknown")
    row(count, found["stated"] + found["proved"], found["stated"], found["conjectured"], found["none"])


def run(bench: Bench) -> None:
    timings(bench)
    huge_parameters(bench)
    census(bench)
