"""Layouts, and the programs that `emit` writes for them, against the usual scanf solutions."""
import pathlib
import random
import subprocess

from measure import Bench, header, row, same

NUMBERS = 10**7
SAY = ("--say", "first,second")


def inputs(bench: Bench) -> list[tuple[tuple[str, ...], str, pathlib.Path]]:
    """boyi's words, the baseline's task, and the input."""
    choice = random.Random(1)
    pairs = bench.time(bench.baseline("stdio"), "generate", NUMBERS // 2, 2, 10**9, repeat=1).output
    limits, heaps = bench.scratch / "limits", bench.scratch / "heaps"
    block = "".join(f"{choice.randrange(10**9)} {choice.randrange(1, 10**9)}\n" for _ in range(NUMBERS // 200))
    limits.write_text(f"{NUMBERS // 2}\n" + block * 100)
    counts = [1 + i % 7 for i in range(NUMBERS // 500)]
    block = "".join(f"{c}\n" + " ".join(str(choice.randrange(10**9)) for _ in range(c)) + "\n" for c in counts)
    heaps.write_text(f"{100 * len(counts)}\n" + block * 100)
    return [(("wythoff", "--input", "{a b}..."), "wythoff", pairs),
            (("bash", "--input", "T {n m}[T]", *SAY), "bash-cases", limits),
            (("nim", "--input", "T {c n[c]}[T]", *SAY), "nim-cases", heaps)]


def run(bench: Bench) -> None:
    header("10^7 numbers", "scanf, s", "`batch`, s", "Times faster", "MB", "Emitted, s", "Times faster")
    source, program = bench.scratch / "emitted.cpp", bench.scratch / "emitted"
    work = inputs(bench)
    for words, task, path in work:
        source.write_bytes(bench.time(bench.boyi, "emit", *words, repeat=1).output.read_bytes())
        subprocess.run(["g++", "-std=c++17", "-O2", str(source), "-o", str(program)], check=True)
        plain = bench.time(bench.baseline("stdio"), task, stdin=path)
        ours = bench.time(bench.boyi, "batch", *words, stdin=path)
        emitted = bench.time(program, stdin=path)
        same((ours.checksum(), emitted.checksum()), (plain.checksum(),) * 2, task)
        row(f"`{words[0]} --input '{words[2]}'`", plain.cpu, ours.cpu, plain.cpu / ours.cpu, ours.megabytes,
            emitted.cpu, plain.cpu / emitted.cpu)
    words, _, path = work[0]
    by_lines = bench.time(bench.boyi, "batch", "wythoff", stdin=path, repeat=9)
    by_layout = bench.time(bench.boyi, "batch", *words, stdin=path, repeat=9)
    header("The same pairs", "By lines, s", "By the layout, s", "Times as long")
    row("`batch wythoff`", by_lines.cpu, by_layout.cpu, by_layout.cpu / by_lines.cpu)
