"""Checkpoints under signals, damage and a full disk; lists of games."""
import json
import os
import pathlib
import resource
import shutil
import signal
import subprocess
import time
import unittest

from harness import BOYI, ROOT, CliTest

FILE = pathlib.Path("run.checkpoint")


class Checkpoints(CliTest):
    def saved(self):
        return int(FILE.read_bytes().split(b"\n")[2].split()[0]) if FILE.exists() else 0

    def test_an_interrupted_run_resumes_to_the_same_result(self):
        for sign in (signal.SIGKILL, signal.SIGINT, signal.SIGTERM):
            FILE.unlink(missing_ok=True)
            with subprocess.Popen([BOYI, "period", "treblecross", "--checkpoint", FILE], stdout=subprocess.DEVNULL,
                                  stderr=subprocess.DEVNULL) as boyi:
                while self.saved() == 0 and boyi.poll() is None:
                    time.sleep(0.02)
                boyi.send_signal(sign)
            self.assertEqual(boyi.returncode, -sign if sign == signal.SIGKILL else 1)
        words = f"table treblecross --upto {self.saved() + 2000}"
        self.assertEqual(self.boyi(f"{words} --checkpoint {FILE}").stdout, self.boyi(words).stdout)

    def test_any_stopping_point_gives_the_same_proof(self):
        for game in ("octal:0.156", "subtract:5,20,61,81", "subtract:5,20,61,81 --outcomes", "subtract:2..700,1500"):
            FILE.unlink(missing_ok=True)
            for upto in (0, 100, 1501):
                self.boyi(f"period {game} --upto {upto} --checkpoint {FILE}", code=1)
            expected = self.boyi(f"period {game} --json").stdout
            for _ in range(2):
                self.assertEqual(self.boyi(f"period {game} --json --checkpoint {FILE}").stdout, expected)

    def test_files_of_format_1_open(self):
        for sample, words in (("values", "treblecross --upto 5000"), ("wide", "bash:300 --upto 500"),
                              ("outcomes", "subtract:squares --outcomes --upto 5000")):
            shutil.copy(ROOT / f"tests/samples/{sample}-1.checkpoint", FILE)
            self.assertEqual(self.boyi(f"period {words} --checkpoint {FILE}", code=1).stdout,
                             self.boyi(f"period {words}", code=1).stdout)

    def test_a_damaged_or_foreign_file_is_refused_and_left(self):
        good = (ROOT / "tests/samples/values-1.checkpoint").read_bytes()
        flipped = [good[:i] + bytes([good[i] ^ 1]) + good[i + 1:] for i in (0, 16, 30, 42, 1000, len(good) - 1)]
        for game, data in [("grundy", good), *(("treblecross", bad) for bad in (b"", good[:-1], good + b"\n", *flipped))]:
            FILE.write_bytes(data)
            self.assertIn("left as it is", self.boyi(f"period {game} --upto 5000 --checkpoint {FILE}", code=2).stderr)
            self.assertEqual(FILE.read_bytes(), data)

    def test_a_full_disk_keeps_the_last_checkpoint(self):
        self.boyi(f"period grundy --upto 1000 --checkpoint {FILE}", code=1)
        before = FILE.read_bytes()
        done = self.boyi(f"period grundy --upto 9000 --checkpoint {FILE}", code=1,
                         preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000)))
        self.assertIn("cannot write", done.stderr)
        self.assertEqual((os.listdir(), FILE.read_bytes()), ([FILE.name], before))


class Surveys(CliTest):
    def test_a_list_as_users_save_it(self):
        pathlib.Path("games.txt").write_text('# survey\r\nDawson\r\n\r\n"subtract:1,3,4",,\r\nofficers # open', "utf-16")
        lines = self.boyi("period kayles --games games.txt --upto 500 --json", code=1).stdout.splitlines()
        self.assertEqual([json.loads(line)["period"] for line in lines], ["12", "34", "7", None])

    def test_a_mistake_is_found_before_the_work(self):
        self.assertIn("line 2", self.boyi("period --games -", stdin="officers\noctal:0.8\n", code=2).stderr)
        self.assertEqual(self.boyi("period officers wythoff", code=2).stdout, "")


unittest.main()
