"""What only the program can show: exit codes, streams and terminals."""
import os
import pty
import select
import subprocess
import unittest

from harness import BOYI, CliTest


class Basics(CliTest):
    def test_bad_usage_exits_with_2_and_names_the_cause(self):
        for words, cause in {
            "": "Commands:", "slove": "unknown command", "solve": "GAME POSITION", "solve wythoff 5": "2 numbers",
            "solve wythoff -5 8": "negative", "solve wythoff 5 8 --jsno": "--jsno", "solve bash:3": "at least one",
            "solve bash:3 5 --max-moves x": "--max-moves", "solve bash:3 5 --max-memory 4Q": "size",
            "solve bash:3 5 --max-seconds -1": "positive", "batch wythoff missing.txt": "missing.txt",
            "batch wythoff .": "directory", "batch wythoff --say yes": "two words", "judge hdu9999": "hdu1527",
            "batch wythoff --explain": "--json", "losing wythoff --count": "--upto", "games withoff": "wythoff",
            "losing wythoff --first 1 --nth 1": "exclude",
        }.items():
            with self.subTest(words):
                done = self.boyi(words, code=2)
                self.assertIn(cause, done.stderr)
                self.assertEqual(done.stdout, "")

    def test_a_trace_leaves_the_output_as_it_is(self):
        for words in ("solve kayles 9", "batch wythoff", "losing wythoff", "table nim --upto 3", "discover bash:3"):
            plain, traced = (self.boyi(words + flag, "5 8\n") for flag in ("", " --trace"))
            self.assertEqual(traced.stdout, plain.stdout)
            notes = [line for line in traced.stderr.splitlines() if not line.startswith("boyi: trace: ")]
            self.assertEqual(notes, plain.stderr.splitlines())

    def test_a_waiting_pipe_is_answered(self):
        for words in (["batch", "wythoff"], ["judge", "hdu1527"]):
            with subprocess.Popen([BOYI, *words], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as boyi:
                for line, verdict in ((b"5 8\n", b"1\n"), (b"1 2\r", b"0\n"), (b"\n4 7\n", b"0\n")):
                    boyi.stdin.write(line)
                    self.assertTrue(select.select([boyi.stdout], [], [], 60)[0])
                    self.assertEqual(boyi.stdout.readline(), verdict)

    def test_a_failed_write_exits_with_1(self):
        for words in ("batch wythoff", "solve wythoff 5 8", "losing wythoff --first 10^30"):
            with open("/dev/full", "w") as full:
                done = subprocess.run([BOYI, *words.split()], input=b"5 8\n", stdout=full, stderr=subprocess.PIPE)
            self.assertEqual(done.returncode, 1)
            self.assertIn(b"cannot write", done.stderr)

    def test_colour_is_for_terminals_only(self):
        self.assertNotIn("\033", self.boyi("solve wythoff 5 8").stdout)
        for no_colour, coloured in (("", True), ("1", False)):
            screen, terminal = pty.openpty()
            subprocess.run([BOYI, "solve", "wythoff", "5", "8"], stdout=terminal, check=True,
                           env={**os.environ, "TERM": "xterm", "NO_COLOR": no_colour})
            self.assertEqual(b"\033" in os.read(screen, 4096), coloured)
            os.close(screen)
            os.close(terminal)


unittest.main()
