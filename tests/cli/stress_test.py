"""What `stress` gives a program, what it finds, and what it tells of it."""

import contextlib
import json
import os
import pathlib
import resource
import signal
import subprocess
import sys
import time
import unittest

from harness import BOYI, CliTest, ContestTest

ONE_CASE = "stress nim --upto 3 --count 1"
RIGHT = "for line in sys.stdin: print(int(int(line) != 0))\n"
WYTHOFF = """import math, sys
words = list(map(int, sys.stdin.read().split()))
for a, b in map(sorted, zip(words[::2], words[1::2])):
    print(int({}))
"""


def program(code: str) -> str:
    """The words that run this code."""
    pathlib.Path("p.py").write_text("import os, resource, signal, sys, time\n" + code)
    return f"-- {sys.executable} p.py"


def wait_until(condition) -> None:
    while not condition():
        time.sleep(0.01)


class Stress(ContestTest):
    def report(self, program, words="wythoff --upto 10^9", code=1):
        pathlib.Path("p.py").write_text(program)
        return json.loads(self.run_line(f"stress {words} --json -- {sys.executable} p.py '--$(x)'", code=code).stdout)

    def test_it_finds_the_rounding_error_and_passes_the_exact_program(self):
        found = self.report(WYTHOFF.format("int((b - a) * ((math.sqrt(5) + 1) / 2)) != a"))
        self.assertEqual((found["agrees"], found["cases"], len(found["input"].split())), (False, 1, 2))
        self.assertEqual(found["expected"], self.run_line("batch wythoff", found["input"]).stdout)
        self.assertNotEqual(found["expected"], found["got"])
        exact = self.report(WYTHOFF.format("(b - a + math.isqrt(5 * (b - a)**2)) // 2 != a"), code=0)
        self.assertEqual((exact["agrees"], exact["cases"]), (True, 20000))

    def test_a_failure_is_one_small_case_in_the_layout(self):
        start = ("import sys\nword = map(int, sys.stdin.read().split())\n"
                "while m := next(word):\n for _ in range(next(word)):\n  n = next(word)\n")
        words = "bash --input '(m T {n}[T])...' --until 0 --upto 10^9 --time-limit 1"
        for slip, failure in (("n += n == 11", None), ("assert n != 11", "exited with code 1"),
                              ("while n == 11: pass", "did not end within 1 s")):
            found = self.report(f"{start}  {slip}\n  print(int(n % (m + 1) != 0))\n", words)
            self.assertEqual((found["input"].split()[1:], found["failure"]), (["1", "11", "0"], failure))

    def test_a_fault_that_needs_two_cases_gets_two(self):
        found = self.report("import sys\nx = 0\nfor line in sys.stdin:\n x ^= int(line)\n print(int(x != 0))",
                            "nim --upto 99")
        self.assertEqual(found["cases"], 2)

    def test_programs_that_misbehave_are_reported_and_ended(self):
        self.assertIn("never read", self.report("")["failure"])
        self.assertIn("far more", self.report("while True: print('1\\n' * 9999)")["failure"])
        self.assertIn("crashed", self.report("import os; input(); os.abort()")["failure"])
        self.assertIn("cannot run", self.run_line("stress nim --upto 9 -- ./missing", code=2).stderr)
        # Each of its processes holds the lock for as long as it lives.
        holder = ("import fcntl, os, time\nlock = open('lock', 'w')\nfcntl.flock(lock, fcntl.LOCK_SH)\n"
                  "os.fork()\ntime.sleep(200)")
        self.assertIn("did not end", self.report(holder, "nim --upto 3 --count 1 --time-limit 1")["failure"])
        subprocess.run(["flock", "--wait", "60", "lock", "true"], check=True)
        os.remove("lock")
        words = "stress nim --upto 3 --time-limit 100 --".split()
        with subprocess.Popen([BOYI, *words, sys.executable, "p.py"]) as run:
            while not os.path.exists("lock"):
                time.sleep(0.01)
            run.send_signal(signal.SIGTERM)
        subprocess.run(["flock", "--wait", "60", "lock", "true"], check=True)


class StandardError(CliTest):
    def test_it_is_shown_for_the_small_case(self):
        words = "stress nim --upto 99 {} " + program("for line in sys.stdin: assert int(line) != 3, 'at ' + line\n"
                                                     "sys.stdin.seek(0)\n" + RIGHT)
        self.assertRegex(self.boyi(words.format(""), code=1).stdout, r"(?s)Standard error:\n.*AssertionError: at 3\n")
        report = json.loads(self.boyi(words.format("--json"), code=1).stdout)
        self.assertEqual((report["input"], report["stderr"].split()[-2:]), ("3\n", ["at", "3"]))

    def test_a_silent_program_has_no_heading(self):
        self.assertNotIn("Standard error", self.boyi(f"{ONE_CASE} {program('print(7)')}", code=1).stdout)

    def test_a_long_one_keeps_both_ends(self):
        command = program("sys.stderr.buffer.write(b'first\\n' + b'noise\\n' * 10**6 + b'last \\x1b[2J\\xff')\nexit(3)")
        lines = self.boyi(f"{ONE_CASE} {command}", code=1).stdout.split("Standard error:\n")[1].splitlines()
        self.assertEqual(lines[:-1], ["  first", *["  noise"] * 9, "  ...", *["  noise"] * 9])
        self.assertRegex(lines[-1], "^  last [ -~]+$")
        kept = json.loads(self.boyi(f"{ONE_CASE} --json {command}", code=1).stdout)["stderr"]
        self.assertEqual((kept[:5], kept.count("\n...\n"), len(kept)), ("first", 1, 2 * 4096 + 5))

    def test_it_is_no_fault(self):
        done = self.boyi(f"{ONE_CASE} " + program("print('noise' * 10**6, file=sys.stderr)\n" + RIGHT))
        self.assertEqual((done.stdout, done.stderr), ("The program agrees with boyi on 1 case.\n", ""))


class Surroundings(CliTest):
    def failure(self, code: str, prepare) -> str:
        return json.loads(self.boyi(f"{ONE_CASE} --json {program(code)}", code=1, preexec_fn=prepare).stdout)["failure"]

    def test_a_crash_is_seen_though_sigchld_is_ignored(self):
        for ending, failure in (("exit(3)", "exited with code 3"), ("os.kill(os.getpid(), 9)", "crashed (Killed)")):
            code = f"{RIGHT}sys.stdout.flush()\n{ending}"
            self.assertEqual(self.failure(code, lambda: signal.signal(signal.SIGCHLD, signal.SIG_IGN)), failure)

    def test_the_program_inherits_no_ignored_or_blocked_signal(self):
        for prepare in (lambda: signal.signal(signal.SIGUSR1, signal.SIG_IGN),
                        lambda: signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGUSR1])):
            code = f"{RIGHT}sys.stdout.flush()\nos.kill(os.getpid(), signal.SIGUSR1)"
            self.assertIn("crashed", self.failure(code, prepare))

    def test_the_stack_is_large_within_the_hard_limit(self):
        command = program("print(resource.getrlimit(resource.RLIMIT_STACK)[0] >> 20)")
        for soft, hard, given in ((8, 1024, 256), (8, 64, 64), (512, 1024, 512)):
            limits = (soft << 20, hard << 20)
            done = self.boyi(f"{ONE_CASE} --json {command}", code=1,
                             preexec_fn=lambda limits=limits: resource.setrlimit(resource.RLIMIT_STACK, limits))
            self.assertEqual(json.loads(done.stdout)["got"], f"{given}\n")


class Suspension(CliTest):
    LIMIT = 3

    @contextlib.contextmanager
    def waiting_program(self):
        """Gives boyi and its program's number. The program answers once the file `go` exists."""
        command = program("open('draft', 'w').write(str(os.getpid()))\nos.rename('draft', 'pid')\n"
                          "while not os.path.exists('go'): time.sleep(0.01)\n" + RIGHT)
        with subprocess.Popen([BOYI, *f"{ONE_CASE} --time-limit {self.LIMIT} {command}".split()], process_group=0,
                              stdout=subprocess.PIPE, text=True) as boyi:
            try:
                wait_until(lambda: os.path.exists("pid") or boyi.poll() is not None)
                yield boyi, int(pathlib.Path("pid").read_text())
            finally:
                boyi.terminate()
                boyi.send_signal(signal.SIGCONT)

    def resume(self, boyi: subprocess.Popen) -> None:
        boyi.send_signal(signal.SIGCONT)
        time.sleep(0.05)  # So that boyi looks at its clock while the program still waits.
        pathlib.Path("go").touch()
        self.assertEqual((boyi.stdout.read(), boyi.wait()), ("The program agrees with boyi on 1 case.\n", 0))

    def test_time_stood_still_is_not_the_programs(self):
        with self.waiting_program() as (boyi, _):
            boyi.send_signal(signal.SIGSTOP)
            time.sleep(self.LIMIT + 0.5)
            self.resume(boyi)

    def test_ctrl_z_suspends_the_program_too(self):
        with self.waiting_program() as (boyi, pid):
            status = pathlib.Path(f"/proc/{pid}/status")
            boyi.send_signal(signal.SIGTSTP)
            self.assertTrue(os.WIFSTOPPED(os.waitpid(boyi.pid, os.WUNTRACED)[1]))
            wait_until(lambda: "T (stopped)" in status.read_text())
            self.resume(boyi)


if __name__ == "__main__":
    unittest.main()
