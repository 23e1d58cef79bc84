"""Long runs of `period`, beside a build of boyi that keeps the whole table."""
import json

from measure import Bench, header, row, same


def run(bench: Bench) -> None:
    header("Work", "boyi, s", "MB", "Whole table, s", "MB", "Times faster", "2 threads, times faster")
    for work, game, *bound in [("0.106 to 3·10^8", "0.106", "--upto", "3*10^8"), ("0.454 to its proof", "0.454")]:
        words = ["period", f"octal:{game}", "--json", *bound]
        one, two = (bench.time(bench.boyi, *words, "--threads", n, codes=(0, 1)) for n in (1, 2))
        same(one.checksum(), two.checksum(), work)
        beside: list[float | str] = ["", "", ""]
        if "earlier" in bench.peers:
            whole = bench.time(bench.peers["earlier"], *words, repeat=1, codes=(0, 1))
            theirs, ours = (json.loads(run.output.read_text()) for run in (whole, one))
            same(theirs, {key: ours[key] for key in theirs}, work)
            beside = [whole.cpu, whole.megabytes, whole.cpu / one.cpu]
        row(work, one.cpu, one.megabytes, *beside, one.wall / two.wall)
