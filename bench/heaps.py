"""One-heap games against a plain sparse-space solver, the plain mex loop, and public programs."""
import json
import os
import pathlib
import random
import re
import statistics
import subprocess

from measure import Bench, header, row, same

ROWS = [  # the game, its last heap, whether boyi stops by itself, the baseline's mask, ogsolve's best method
    ("0.6", 2**20, False, 0x1EE, "rcs"),
    ("grundy", 2**20, False, 0xFE, None),
    ("0.007", 2**17, False, 0x7B8, "rcs"),
    ("0.376", 4_536_506, True, 0xFE, "rc2"),
    ("0.354", 20_126_194, True, 0x3F, "rc"),
]


def ogsolve(bench: Bench, game: str, last: int, method: str, value: str) -> float:
    run = bench.time(bench.peers["ogsolve"], game, "-n", last, "-m", method, repeat=1)
    same(re.findall(rf"nimber of {last}: (\d+)", run.output.read_text()), [value], f"ogsolve {game}")
    return run.cpu


def czajka(program: pathlib.Path, last: int, largest: str) -> float:
    """This program never ends, but reports at each power of two."""
    child = subprocess.Popen(["stdbuf", "-oL", program, "grundy"], stdout=subprocess.PIPE, text=True)
    line = next(line for line in child.stdout or [] if line.startswith(f"n=2^{last.bit_length() - 1} "))
    child.kill()
    usage = os.wait4(child.pid, 0)[2]
    child.returncode = 0
    same(line.split()[2], largest, "octal-games")
    return usage.ru_utime + usage.ru_stime


def splitting(bench: Bench) -> None:
    header("Work", "boyi, s", "Baseline, s", "Times faster", "Peer, s", "Times faster", "2 threads, times faster",
           "MB", "Checksum")
    ratios: dict[str, list[float]] = {"baseline": [], "peer": []}
    for game, last, proves, mask, method in ROWS:
        spec = game if game == "grundy" else f"octal:{game}"
        words = [bench.boyi, "period", spec, "--json", *([] if proves else ["--upto", last])]
        one, two = (bench.time(*words, "--threads", n, repeat=9, codes=(0 if proves else 1,)) for n in (1, 2))
        plain = bench.time(bench.baseline("heaps"), game, last, mask, repeat=1)
        for threads in (1, 2):
            table = bench.time(bench.boyi, "table", spec, "--upto", last, "--threads", threads, repeat=1)
            same(table.checksum(), plain.checksum(), spec)
            table.output.unlink()
        answer = json.loads(one.output.read_text())
        peer = None
        if method and "ogsolve" in bench.peers:
            peer = ogsolve(bench, game, last, method, plain.output.read_bytes()[-40:].split()[-1].decode())
        if not method and "octal-games" in bench.peers:
            peer = czajka(bench.peers["octal-games"], last, f"G[{answer['max_at']}]={answer['max_grundy']}")
        ratios["baseline"].append(plain.cpu / one.cpu)
        ratios["peer"] += [peer / one.cpu] if peer else []
        row(f"{game} to {'its proof' if proves else f'2^{last.bit_length() - 1}'}", one.cpu, plain.cpu,
            plain.cpu / one.cpu, peer or "", peer / one.cpu if peer else "", one.wall / two.wall, one.megabytes,
            plain.checksum())
    means = {name: statistics.geometric_mean(found) if found else "" for name, found in ratios.items()}
    row("Geometric mean", "", "", means["baseline"], "", means["peer"], "", "", "")


def subtraction(bench: Bench) -> None:
    header("Work", "boyi, s", "Plain loop, s", "Times faster", "Values worked out", "Checksum")
    cases = [("squares to 10^6", "squares", [k * k for k in range(1, 1001)], 10**6)]
    for top in (200, 1000, 10**5):
        amounts = sorted(random.Random(1).sample(range(1, top + 1), 100))
        cases.append((f"100 amounts up to {top}, to 10^7", ",".join(map(str, amounts)), amounts, 10**7))
    for work, text, amounts, last in cases:
        plain = bench.time(bench.baseline("heaps"), "subtract", last, *amounts, repeat=1)
        table = bench.time(bench.boyi, "table", f"subtract:{text}", "--upto", last, repeat=1)
        same(table.checksum(), plain.checksum(), work)
        # Neither time includes printing: the baseline's is taken off by a run with nothing to work out.
        loop = bench.time(bench.baseline("heaps"), "subtract", last, *amounts).cpu
        loop -= bench.time(bench.baseline("heaps"), "subtract", last, last + 1).cpu
        ours = bench.time(bench.boyi, "period", f"subtract:{text}", "--upto", last, "--json", codes=(0, 1))
        row(work, ours.cpu, loop, loop / ours.cpu, json.loads(ours.output.read_text())["computed"], plain.checksum())


def run(bench: Bench) -> None:
    subtraction(bench)
    splitting(bench)
