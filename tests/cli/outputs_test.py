"""An output destroys nothing, and running out of memory is an error like any other."""
import json
import os
import pathlib
import resource
import stat
import subprocess
import unittest
from functools import partial

from harness import BOYI, CliTest

RULES = "position n\ntake (1)\n"


def written(name, text):
    pathlib.Path(name).write_text(text)
    return pathlib.Path(name)


class Outputs(CliTest):
    def report_and_proof(self):
        report = self.boyi("discover bash:3 --proof saved").stdout
        return report, pathlib.Path("saved").read_text()

    def test_no_name_of_an_input_is_written(self):
        for source, text, commands in (
            ("mine.game", RULES, ("discover mine.game --proof", "discover mine.game --dot",
                                  "plot mine.game --upto 5 -o", "period mine.game --checkpoint",
                                  "table mine.game --upto 5 --checkpoint")),
            ("edges", "1 0\n", ("discover graph:edges --proof", "plot graph:edges --upto 1 -o")),
            ("list", "kayles\n", ("period --games list --checkpoint",)),
        ):
            file = written(source, text)
            os.symlink(source, f"{source}-soft.svg")
            os.link(source, f"{source}-hard.svg")
            for command in commands:
                for name in (source, file.resolve(), f"{source}-soft.svg", f"{source}-hard.svg"):
                    with self.subTest(f"{command} {name}"):
                        done = self.boyi(f"{command} {name}", code=2)
                        self.assertIn("is the input", done.stderr)
                        self.assertEqual((done.stdout, file.read_text()), ("", text))

    def test_two_outputs_need_two_files(self):
        os.symlink("one", "link")
        for other in ("one", "./one", "link"):
            done = self.boyi(f"discover wythoff --proof one --dot {other}", code=2)
            self.assertIn("are one file", done.stderr)
            self.assertEqual((done.stdout, os.listdir()), ("", ["link"]))

    def test_standard_output_is_written_in_order(self):
        report, proof = self.report_and_proof()
        for name in ("/dev/stdout", "/dev/fd/1", "log"):
            log = written("log", "earlier\n")
            with log.open("a") as stream:
                subprocess.run([BOYI, "discover", "bash:3", "--proof", name], stdout=stream, check=True)
            self.assertEqual(log.read_text(), "earlier\n" + report + proof, name)
        piped = self.boyi("discover bash:3 --proof -")
        self.assertEqual((piped.stdout, piped.stderr), (proof, report))
        self.assertEqual(sorted(os.listdir()), ["log", "saved"])

    def test_a_picture_goes_to_standard_output_as_svg(self):
        for name in ("-", "/dev/stdout"):
            self.assertIn("<svg", self.boyi(f"plot kayles --upto 9 -o {name}").stdout)
        self.assertEqual(os.listdir(), [])

    def test_other_descriptors_are_written_through(self):
        report, proof = self.report_and_proof()
        for redirect, expected in (("/dev/stderr 2>>log", proof), ("/dev/fd/3 3>>log", proof),
                                   ("/dev/stderr >>log 2>&1", report + proof)):
            log = written("log", "earlier\n")
            subprocess.run(["sh", "-c", f'"$0" discover bash:3 --proof {redirect}', BOYI], check=True,
                           stdout=subprocess.DEVNULL)
            self.assertEqual(log.read_text(), "earlier\n" + expected, redirect)

    def test_a_named_pipe_stays_one(self):
        _, proof = self.report_and_proof()
        os.mkfifo("pipe")
        with open(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)) as pipe:
            self.boyi("discover bash:3 --proof pipe")
            self.assertEqual(pipe.read(), proof)
        self.assertTrue(stat.S_ISFIFO(os.stat("pipe").st_mode))

    def test_links_are_followed(self):
        _, proof = self.report_and_proof()
        os.mkdir("folder")
        os.symlink("folder/second", "first")
        os.symlink("target", "folder/second")
        self.boyi("discover bash:3 --proof first")
        self.assertEqual(pathlib.Path("folder/target").read_text(), proof)
        self.assertTrue(os.path.islink("first") and os.path.islink("folder/second"))
        os.symlink("loop", "loop")
        self.assertIn("cannot write", self.boyi("discover bash:3 --proof loop", code=1).stderr)

    def test_a_leftover_draft_is_passed_over(self):
        precious = written("other", "precious\n")
        os.symlink("other", "saved.partial")
        written("saved", "old").chmod(0o600)
        self.assertIn("boyi proof", self.report_and_proof()[1])
        self.assertEqual(precious.read_text(), "precious\n")
        self.assertEqual(os.stat("saved").st_mode & 0o777, 0o600)
        self.assertEqual(sorted(os.listdir()), ["other", "saved", "saved.partial"])

    def test_a_name_may_have_255_bytes(self):
        for stem in ("a" * 251, "博" * 83 + "ab"):
            name = stem + ".svg"
            for command in ("discover bash:3 --proof", "plot nim --upto 3 -o", "period kayles --checkpoint"):
                for _ in range(2):
                    self.boyi(f"{command} {name}")
                self.assertEqual(os.listdir(), [name])
                os.remove(name)
        self.assertIn("too long", self.boyi(f"discover bash:3 --proof {'a' * 256}", code=1).stderr)
        self.assertEqual(os.listdir(), [])


class Memory(CliTest):
    @staticmethod
    def limit(megabytes=64):
        resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20, megabytes << 20))

    def setUp(self):
        super().setUp()
        if b"__asan_init" in pathlib.Path(BOYI).read_bytes():
            self.skipTest("AddressSanitizer cannot start in a small address space")

    def test_gmp_does_not_abort(self):
        done = self.boyi("solve nim" + " 10^9999999" * 9, code=1, preexec_fn=self.limit)
        self.assertIn("out of memory", done.stderr)

    def test_batch_prints_the_answers_so_far(self):
        done = self.boyi("batch nim", "1 2\n3 3\n" + "10^9999999 " * 9 + "\n", code=1, preexec_fn=self.limit)
        self.assertEqual((done.stdout, done.stderr), ("1\n0\n", "boyi: error: out of memory\n"))

    def test_plot_draws_or_leaves_the_old_picture(self):
        for name, ending in (("p.png", b"IEND\xaeB`\x82"), ("p.svg", b"</svg>\n")):
            codes = set()
            for megabytes in range(48, 420, 16):
                picture = written(name, "old")
                done = subprocess.run([BOYI, "plot", "wythoff", "--upto", "30", "--grundy", "-o", name], text=True,
                                      capture_output=True, timeout=300, preexec_fn=partial(self.limit, megabytes))
                self.assertIn((done.returncode, done.stderr), ((0, ""), (1, "boyi: error: out of memory\n")), megabytes)
                self.assertTrue(picture.read_bytes().endswith(b"old" if done.returncode else ending), megabytes)
                codes.add(done.returncode)
            self.assertEqual(codes, {0, 1})

    def test_a_table_that_outgrows_the_machine_is_saved_and_has_a_row(self):
        words = "period subtract:1,2,10^9 --json --checkpoint saved"
        done = self.boyi(words, code=1, preexec_fn=self.limit)
        row = json.loads(done.stdout)
        self.assertIn("out of memory", done.stderr)
        self.assertTrue(row["stopped"])
        self.assertIn(b"\n%d 1\n" % row["computed"], pathlib.Path("saved").read_bytes()[:100])


unittest.main()
