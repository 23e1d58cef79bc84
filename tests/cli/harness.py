"""Runs the program under test, each test in an empty folder."""
import os
import pathlib
import shlex
import shutil
import subprocess
import tempfile
import unittest

BOYI = os.environ["BOYI"]
ROOT = pathlib.Path(__file__).resolve().parents[2]
# boyi is then some ten times slower, and the work that earns a conjecture may outlast its limit of time.
IS_SANITIZED = "LSAN_OPTIONS" in os.environ


class CliTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)

    def boyi(self, words, stdin="", code=0, **options):
        done = subprocess.run([BOYI, *words.split()], input=stdin, capture_output=True, text=True,
                              timeout=300, **options)
        if code is not None:
            self.assertEqual(done.returncode, code, f"boyi {words}: {done.stderr}")
        return done


class ContestTest(CliTest):
    """The folder has the sample rule files, and a command is split as a shell would."""

    def setUp(self):
        super().setUp()
        for folder in ("tests/samples/rules", "examples"):
            shutil.copytree(ROOT / folder, ".", dirs_exist_ok=True)

    def run_line(self, line, stdin="", code=0):
        done = subprocess.run([BOYI, *shlex.split(line)], input=stdin, capture_output=True, text=True, timeout=300)
        self.assertEqual(done.returncode, code, f"boyi {line}: {done.stderr}")
        return done
