"""`discover` against compiling an empty C++ file, a huge verdict, and a census of random games."""
import collections
import concurrent.futures
import json
import random
import subprocess

from measure import Bench, header, row, same
from rules import EXAMPLES

GAMES = ["wythoff", "wythoff-near", "fibonacci-nim", "nim3", "half", "bash", "last-loses",
         "wythoff-near --set t=3", "wythoff-near --set t=4", "maharaja"]
MOVES = ["take (@, #)", "take (#, @)", "take (k, 0) for k in 1..", "take (0, k) for k in 1..", "take (k, k) for k in 1..",
         "take (k, 0) for k in 1..@", "take (0, k) for k in 1..@", "take (k, @ * k) for k in 1..",
         "take (k, 0) for k in 1..a / 2", "take (0, @) if a % 2 == 0", "move (a + 1, b - 2)"]


def timings(bench: Bench) -> None:
    source = bench.scratch / "empty.cpp"
    source.write_text("#include <iostream>\nint main() {}\n")
    compiling = bench.time("g++", source, "-o", bench.scratch / "empty", repeat=5).cpu
    header("`discover`", "Result", "boyi, s", f"Times compiling `<iostream>` ({compiling:.2f} s)")
    for game in GAMES:
        name, *flags = game.split()
        ours = bench.time(bench.boyi, "discover", EXAMPLES / f"{name}.game", *flags, "--json", codes=(0, 1))
        row(f"`{game}`", json.loads(ours.output.read_text())["basis"], ours.cpu, ours.cpu / compiling)


def huge_verdict(bench: Bench) -> None:
    pair = bench.time(bench.boyi, "losing", "wythoff", "--nth", "7^118329", repeat=1).output
    ours = bench.time(bench.boyi, "batch", EXAMPLES / "wythoff.game", stdin=pair)
    closed = bench.time(bench.boyi, "batch", "wythoff", stdin=pair)
    same(ours.output.read_text(), closed.output.read_text(), "the verdict")
    header("Work", "From the rules, s", "By the closed form, s")
    row("Wythoff, a verdict at 100,000 digits, proof included", ours.cpu, closed.cpu)


def census(bench: Bench, count: int = 1000) -> None:
    def basis(seed: int) -> str:
        choice = random.Random(seed)
        text = "\n".join(["position a, b", *choice.sample(MOVES, choice.randint(2, 4))])
        path = bench.scratch / f"{seed}.game"
        path.write_text("".join(str(choice.randint(c == "@", 3)) if c in "@#" else c for c in text))
        done = subprocess.run([bench.boyi, "discover", path, "--json", "--max-seconds", "1"], capture_output=True)
        found = json.loads(done.stdout) if done.stdout else {"basis": "none"}
        return "stated" if found["basis"] == "proved" and found.get("formula") else found["basis"]

    with concurrent.futures.ThreadPoolExecutor(2) as pool:
        found = collections.Counter(pool.map(basis, range(count)))
    found["proved"] += found["stated"]
    header("Random two-heap linear games, 1 s each", "Proved", "With a formula", "Conjectured", "Unknown")
    row(count, *(f"{100 * found[name] / count:.1f}%" for name in ("proved", "stated", "conjectured", "none")))


def run(bench: Bench) -> None:
    timings(bench)
    huge_verdict(bench)
    census(bench)
