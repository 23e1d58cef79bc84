"""Long runs of `period`, on one thread and on two."""
from measure import Bench, header, row, same


def run(bench: Bench) -> None:
    header("Work", "boyi, s", "MB", "2 threads, times faster")
    for work, game, *bound in [("0.106 to 3·10^8", "0.106", "--upto", "3*10^8"), ("0.454 to its proof", "0.454")]:
        words = ["period", f"octal:{game}", "--json", *bound]
        one, two = (bench.time(bench.boyi, *words, "--threads", n, codes=(0, 1)) for n in (1, 2))
        same(one.checksum(), two.checksum(), work)
        row(work, one.cpu, one.megabytes, one.wall / two.wall)
