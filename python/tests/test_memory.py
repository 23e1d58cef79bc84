"""When the machine's memory runs out, Python gets a MemoryError and goes on."""

import subprocess
import sys

import pytest

PRELUDE = """
import resource
import boyi
from boyi import Formula, Game

def leave(megabytes):
    used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (used + (megabytes << 20), resource.RLIM_INFINITY))

def runs_out(work):
    try:
        work()
    except MemoryError:
        return True
    return False

huge = 1 << 30_000_000
"""


def output_of(code):
    done = subprocess.run([sys.executable, "-c", PRELUDE + code], capture_output=True, text=True, timeout=300)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.split()


def test_gmp_raises_and_gives_the_memory_back():
    code = """
leave(60)
for _ in range(5):
    print(runs_out(lambda: Game("nim").solve([huge] * 100)))
print(Game("nim").solve(huge, huge, max_moves=0).winner)"""
    assert output_of(code) == ["True"] * 5 + ["second"]


# A failure falls on one allocation after another, such as that of a product, which GMP leaves half made.
@pytest.mark.parametrize(
    "work", ['Game("wythoff").solve(large, 2 * large)', 'Formula("n * n * n % 7", "n")(large)', 'Game("nim").plot(5)']
)
def test_any_allocation_may_fail(work):
    code = f"""
large = huge >> 26_000_000
for megabytes in [*range(1, 12), 1000]:
    leave(megabytes)
    print(runs_out(lambda: {work}))"""
    outcomes = output_of(code)
    assert (outcomes[0], outcomes[-1]) == ("True", "False")


def test_a_match_that_ran_out_says_so():
    code = """
match = Game("wythoff").play(huge, 3 * huge)
leave(1)
print(runs_out(match.best_move))
try:
    match.best_move()
except boyi.Error as error:
    print("memory" in str(error))"""
    assert output_of(code) == ["True", "True"]
