"""usage: python_calls.py BUILD_FOLDER, in an interpreter that can import boyi. Times are the least processor times."""
import functools
import pathlib
import subprocess
import sys
import time
import timeit
from collections.abc import Callable

import numpy as np
from measure import header, row, same
from numpy.typing import NDArray

import boyi


def seconds(work: Callable[[], object], number: int = 1, repeat: int = 5) -> float:
    return min(timeit.repeat(work, timer=time.process_time, number=number, repeat=repeat)) / number


def one_liner(pairs: NDArray[np.int64]) -> NDArray[np.bool_]:
    a, b = pairs.T
    return np.asarray(np.minimum(a, b) != (abs(a - b) * ((1 + 5**0.5) / 2)).astype(np.int64))


def verdicts() -> None:
    header("`wins`, 10^7 Wythoff pairs", "NumPy, s", "boyi, s", "Times faster", "NumPy's mistakes")
    game, choice = boyi.Game("wythoff"), np.random.default_rng(1)
    for digits in (6, 9, 18):
        pairs = choice.integers(10**digits, size=(10**7, 2))
        # One pair in a thousand loses, as next to none of the random ones do.
        pairs[::1000] = [next(game.losing(nth=10**digits // 4 + i)) for i in range(10**4)]
        theirs, ours = seconds(functools.partial(one_liner, pairs)), seconds(functools.partial(game.wins, pairs))
        mistakes = int((one_liner(pairs) != game.wins(pairs)).sum())
        if digits == 6:
            same(mistakes, 0, "wins")
        row(f"Below 10^{digits}", theirs, ours, theirs / ours, mistakes)


def peak_growth(name: str, upto: int) -> float:
    """How much a table adds to the peak memory of a fresh interpreter, in sizes of its array."""
    code = f"""import boyi, re
def peak(): return 1024 * int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
game, before = boyi.Game({name!r}), peak()
size = game.table({upto}).nbytes
print((peak() - before) / size)"""
    return float(subprocess.check_output([sys.executable, "-c", code]))


def tables(build: pathlib.Path) -> None:
    header("`table`", "C++, s", "Python, s", "Times as long", "Peak memory, in arrays")
    for name, upto in (("kayles", 10**6), ("kayles", 10**8), ("grundy", 10**6), ("wythoff", 2000)):
        native, total = subprocess.check_output([build / "bench/library_table", name, str(upto)]).split()
        game = boyi.Game(name)
        same(int(game.table(upto).sum()), int(total), name)
        least = float("inf")
        for _ in range(5):
            start = time.process_time()
            table = game.table(upto)
            least = min(least, time.process_time() - start)
            del table  # Outside the timing, as in C++.
        row(f"`{name}` to {upto:,}", float(native), least, least / float(native), peak_growth(name, upto))


def small_questions() -> None:
    header("One `solve`", "µs")
    for name, position in (("wythoff", (5, 8)), ("bash:3", (10,)), ("nim", (3, 4, 5)), ("kayles", (10,))):
        work = functools.partial(boyi.Game(name).solve, *position)
        row(f"`{name} {' '.join(map(str, position))}`", 1e6 * seconds(work, number=20_000, repeat=15))


def long_numbers() -> None:
    header("An int there and back", "ms", "ns for each digit")
    game = boyi.Game("nim")
    for digits in (10**4, 10**5, 10**6, 9 * 10**6):
        n = (1 << int(digits * 3.3219)) - 12345
        same(game.parts(n)[0].position, (n,), "a long number")
        taken = seconds(functools.partial(game.parts, n), number=5)
        row(f"{digits:,} digits", 1e3 * taken, 1e9 * taken / digits)


def functions() -> None:
    def moves(n: int) -> list[tuple[int]]:
        return [(n - k,) for k in (1, 3, 4) if k <= n]

    def mex_loop() -> list[int]:
        values: list[int] = []
        for n in range(10**5 + 1):
            seen, value = {values[to] for (to,) in moves(n)}, 0
            while value in seen:
                value += 1
            values.append(value)
        return values

    header("10^5 Grundy values from a function", "A mex loop, s", "boyi, s", "Times faster")
    work = functools.partial(boyi.Game.from_function(moves).table, 10**5)
    same(work().tolist(), mex_loop(), "a function")
    theirs, ours = seconds(mex_loop), seconds(work)
    row("Take 1, 3 or 4", theirs, ours, theirs / ours)


verdicts()
tables(pathlib.Path(sys.argv[1]))
small_questions()
long_numbers()
functions()
