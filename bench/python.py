"""The Python package against NumPy, plain Python and the C++ library. python_calls.py does the timing."""
import os
import pathlib
import subprocess

from measure import Bench


def run(bench: Bench) -> None:
    here = pathlib.Path(__file__).parent
    python = bench.build.parent / "venv/bin/python"
    command: list[str | pathlib.Path] = [python, "-B", here / "python_calls.py", bench.build]
    subprocess.run(command, env={**os.environ, "PYTHONPATH": str(bench.build / "python")}, check=True)
