"""Runs boyi beside its baselines, checks that they agree, and prints the ratios.

usage: run.py BUILD_FOLDER [SUITE...]
"""
import argparse
import pathlib
import tempfile

import classics
from measure import Bench

SUITES = {"classics": classics.run}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("build", type=pathlib.Path, help=argparse.SUPPRESS)
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=f"some of {', '.join(SUITES)} (default: all)")
    arguments = parser.parse_args()
    if unknown := set(arguments.suites) - set(SUITES):
        parser.error(f"unknown suite {unknown.pop()}")
    for suite in arguments.suites or SUITES:
        with tempfile.TemporaryDirectory() as scratch:
            SUITES[suite](Bench(arguments.build, pathlib.Path(scratch)))


main()
