"""Playing on a terminal and through a pipe; pictures; graphs from files."""
import os
import pathlib
import pty
import resource
import select
import subprocess
import unittest
import xml.etree.ElementTree

from harness import BOYI, CliTest


class Play(CliTest):
    def test_on_a_terminal(self):
        screen, terminal = pty.openpty()
        with subprocess.Popen(["timeout", "--foreground", "100", BOYI, "play", "nim", "1", "2"], stdin=terminal, stdout=terminal,
                              env={**os.environ, "NO_COLOR": "1"}) as boyi:
            def until(expected):
                seen = b""
                while expected not in seen:
                    self.assertTrue(select.select([screen], [], [], 60)[0], seen)
                    seen += os.read(screen, 4096)

            until(b"Your move: ")
            for typed, expected in ((b"5 from 1", b"cannot take 5 from 1"), (b"hint", b"A winning move: heap 2: take 1"),
                                    (b"1 1", b"boyi plays"), (b"undo", "heap 2  2  ●●".encode()),
                                    (b"1 from 2", b"boyi plays"), (b"take 1", b"You win!")):
                os.write(screen, typed + b"\n")
                until(expected)
        self.assertEqual(boyi.returncode, 0)
        os.close(screen)
        os.close(terminal)

    def test_from_a_pipe(self):
        self.assertIn("boyi wins", self.boyi("play bash:3 5 --second", stdin="1\n").stdout)
        for stdin in ("", "quit\n1\n", "undo\n"):
            self.assertIn("unfinished", self.boyi("play wythoff 10^30 10^40", stdin=stdin).stdout)


class Plot(CliTest):
    def test_every_kind_in_both_formats(self):
        pictures = set()
        for words in ("kayles --upto 120 --at 30", "wythoff --upto 40 --at 20 30", "wythoff --upto 40 --grundy",
                      "bash:3 --misere --upto 30", "moore:1 --heaps 2 --upto 9", "kayles --upto 10^6"):
            self.boyi(f"plot {words} -o p.png")
            self.boyi(f"plot {words} -o p.svg")
            self.assertTrue(xml.etree.ElementTree.parse("p.svg").getroot().tag.endswith("svg"))
            self.assertLess(os.path.getsize("p.svg"), 300_000)
            pictures.add(pathlib.Path("p.png").read_bytes())
        self.assertEqual([picture[:4] for picture in pictures], [b"\x89PNG"] * 6)

    def test_refusals_name_the_cause(self):
        for words, code, cause in (("wythoff --upto 10^9 -o p.png", 2, "too large"), ("nim --upto 9 -o p.gif", 2, ".svg"),
                                   ("moore:2 --upto 9 -o p.png", 2, "--heaps"), ("nim --upto 9 --at 10 -o p.png", 2, "outside"),
                                   ("moore:2 --heaps 3 --upto 9 -o p.png", 2, "one number or two"),
                                   ("nim --upto 9 -o missing/p.png", 1, "cannot write")):
            self.assertIn(cause, self.boyi(f"plot {words}", code=code).stderr)
        self.assertEqual(os.listdir(), [])

    def test_a_failed_write_leaves_the_old_file(self):
        pathlib.Path("p.png").write_text("old")
        self.boyi("plot nim --upto 9 -o p.png", code=1, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (999, 999)))
        self.assertEqual((os.listdir(), pathlib.Path("p.png").read_text()), (["p.png"], "old"))


class Graphs(CliTest):
    def test_a_long_path_as_a_spreadsheet_saves_it(self):
        pathlib.Path("g.csv").write_text("\ufefffrom,to\r\n" + "".join(f"{n + 1},{n}\r\n" for n in range(200_000)))
        self.assertEqual(self.boyi("batch graph:g.csv", stdin="200000\n199999\n7 9\n").stdout, "0\n1\n0\n")

    def test_refusals_name_the_cause(self):
        for text, cause in (("0 1\n1 -> 2\n2 3\n3 1\n", "1 -> 2 -> 3 -> 1"), ("1 2\n3\n", "g.txt:2:"), ("a b\n", "no edges"),
                            ("1 0\n", "no vertex 5")):
            pathlib.Path("g.txt").write_text(text)
            self.assertIn(cause, self.boyi("solve graph:g.txt 5", code=2).stderr)


unittest.main()
