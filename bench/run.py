"""Runs boyi beside its baselines, checks that they agree, and prints the ratios.

usage: run.py BUILD_FOLDER [SUITE...]
"""
import argparse
import pathlib
import tempfile

import catalogue
import classics
import contest
import data
import families
import heaps
import lists
import proofs
import python
import rules
import windows
from measure import Bench

SUITES = {"classics": classics.run, "heaps": heaps.run, "catalogue": catalogue.run, "rules": rules.run,
          "proofs": proofs.run, "families": families.run, "lists": lists.run,
          "contest": contest.run, "data": data.run, "python": python.run, "windows": windows.run}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("build", type=pathlib.Path, help=argparse.SUPPRESS)
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=f"some of {', '.join(SUITES)} (default: all)")
    parser.add_argument("--ogsolve", type=pathlib.Path, help="the program of beling/impartial-games")
    parser.add_argument("--octal-games", type=pathlib.Path, help="the `analyze` program of tczajka/octal-games")
    arguments = parser.parse_args()
    given = {"ogsolve": arguments.ogsolve, "octal-games": arguments.octal_games}
    peers = {name: path.resolve() for name, path in given.items() if path}
    if unknown := set(arguments.suites) - set(SUITES):
        parser.error(f"unknown suite {unknown.pop()}")
    for suite in arguments.suites or SUITES:
        with tempfile.TemporaryDirectory() as scratch:
            SUITES[suite](Bench(arguments.build, pathlib.Path(scratch), peers))


main()
