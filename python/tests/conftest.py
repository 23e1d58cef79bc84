import os
import pathlib
import subprocess

import pytest

ROOT = pathlib.Path(__file__).resolve().parents[2]


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    """Each test runs in a folder of its own, with a link to the examples."""
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def command():
    """What the command line prints."""
    program = os.environ.get("BOYI", ROOT / "build/release/boyi")
    environment = {**os.environ, "LC_ALL": "C"}
    return lambda *words: subprocess.run([program, *words], capture_output=True, text=True, env=environment).stdout
