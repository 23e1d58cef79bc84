"""Times commands, and prints the rows of a table."""
import dataclasses
import hashlib
import os
import pathlib
import subprocess
import sys
import time


@dataclasses.dataclass
class Run:
    cpu: float
    wall: float
    megabytes: float
    output: pathlib.Path

    def checksum(self) -> str:
        return hashlib.sha256(self.output.read_bytes()).hexdigest()[:8]


class Bench:
    def __init__(self, build: pathlib.Path, scratch: pathlib.Path, peers: dict[str, pathlib.Path]) -> None:
        self.peers = peers
        self.boyi = build / "boyi"
        self.build = build
        self.scratch = scratch
        self.runs = 0

    def baseline(self, name: str) -> pathlib.Path:
        return self.build / "bench" / f"baseline_{name}"

    def time(self, *words: object, stdin: pathlib.Path | None = None, repeat: int = 3,
             codes: tuple[int, ...] = (0,)) -> Run:
        """The run with the least user and system time."""
        self.runs += 1
        output, memory = self.scratch / f"output-{self.runs}", self.scratch / "memory"
        # GNU time is small, so its child's peak memory does not include this interpreter's.
        command = ["time", "-f", "%M", "-o", str(memory), *map(str, words)]
        runs = []
        for _ in range(repeat):
            with open(stdin or os.devnull, "rb") as source, open(output, "wb") as sink:
                start = time.perf_counter()
                child = subprocess.Popen(command, stdin=source, stdout=sink, stderr=subprocess.DEVNULL)
                _, status, usage = os.wait4(child.pid, 0)
                wall = time.perf_counter() - start
            child.returncode = os.waitstatus_to_exitcode(status)
            if child.returncode not in codes:
                sys.exit(f"exit code {child.returncode}: {' '.join(command[5:])}")
            runs.append(Run(usage.ru_utime + usage.ru_stime, wall, int(memory.read_text().split()[-1]) / 1024, output))
        return min(runs, key=lambda run: run.cpu)


def same(ours: object, theirs: object, work: str) -> None:
    if ours != theirs:
        sys.exit(f"{work}: the outputs differ: {ours} and {theirs}")


def row(*cells: object) -> None:
    print("|", " | ".join(f"{cell:.3g}" if isinstance(cell, float) else str(cell) for cell in cells), "|", flush=True)


def header(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")
