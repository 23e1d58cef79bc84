"""What a survey's rows say, its folder of checkpoints, and the documented recipes when interrupted."""
import contextlib
import json
import os
import pathlib
import re
import signal
import subprocess
import time
import unittest

from harness import BOYI, ROOT, CliTest

PAGE = (ROOT / "docs/periods.md").read_text()
OFFICERS = pathlib.Path("survey/octal-0.6.checkpoint")


def recipe(word):
    return next(block for block in re.findall(r"^```sh\n(.*?)^```$", PAGE, re.M | re.S) if word in block)


def rows(text):
    return [json.loads(line) for line in text.splitlines()]


def saved(file):
    return int(file.read_bytes().split(b"\n")[2].split()[0]) if file.exists() else 0


class Survey(CliTest):
    @contextlib.contextmanager
    def running(self, words, **variables):
        environment = {**os.environ, "PATH": f"{pathlib.Path(BOYI).parent}:{os.environ['PATH']}",
                       "HOME": os.getcwd(), **variables}
        with subprocess.Popen(words, env=environment, text=True, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                              stderr=subprocess.PIPE) as process:
            try:
                yield process
            finally:
                process.terminate()

    def wait_for(self, process, condition):
        while not condition():
            self.assertIsNone(process.poll(), "it ended early")
            time.sleep(0.02)

    def test_stopped_tells_a_limit_from_an_end(self):
        for words, code, stopped in (("kayles", 0, False), ("officers --upto 1000", 1, False), ("grundy", 1, False),
                                     ("officers --max-seconds 0.05", 1, True),
                                     ("grundy --upto 10^9 --max-memory 1M", 1, True)):
            self.assertIs(json.loads(self.boyi(f"period {words} --json", code=code).stdout)["stopped"], stopped, words)

    def test_a_signal_gives_a_row_without_a_checkpoint(self):
        with self.running([BOYI, "period", "kayles", "officers", "dawson", "--json"]) as boyi:
            self.assertIs(json.loads(boyi.stdout.readline())["stopped"], False)
            boyi.send_signal(signal.SIGINT)
            # The signal may come just before officers begins.
            self.assertIn([row["stopped"] for row in rows(boyi.stdout.read())], ([True], []))
            self.assertEqual(boyi.wait(), 1)

    def test_a_hangup_or_a_limit_on_cpu_time_saves_and_gives_a_row(self):
        for number in (signal.SIGHUP, signal.SIGXCPU):
            OFFICERS.unlink(missing_ok=True)
            with self.running(["env", "--default-signal", BOYI, "period", "officers", "--json", "--checkpoint",
                               "survey/"]) as boyi:
                self.wait_for(boyi, lambda: saved(OFFICERS) > 0)
                boyi.send_signal(number)
                row = json.loads(boyi.stdout.read())
                self.assertEqual((boyi.wait(), row["stopped"], row["computed"]), (1, True, saved(OFFICERS)))

    def test_under_nohup_the_work_goes_on(self):
        with self.running(["nohup", BOYI, "period", "officers", "--checkpoint", "survey/"]) as boyi:
            self.wait_for(boyi, OFFICERS.exists)
            boyi.send_signal(signal.SIGHUP)
            for _ in range(2):  # A stop would save once.
                last = saved(OFFICERS)
                self.wait_for(boyi, lambda last=last: saved(OFFICERS) > last)

    def test_a_bfile_has_no_gaps(self):
        for condition, text in (("n >= 0", "0 0\n1 1\n2 2\n3 0\n4 1\n5 2\n"), ("2 <= n <= 4", "2 0\n3 1\n4 2\n"),
                                ("n % 2 == 1", "# a(n) is the Grundy value of the n-th heap that the rules allow.\n"
                                               "1 0\n2 1\n3 0\n")):
            pathlib.Path("my.game").write_text(f"position n\nrequire {condition}\ntake (1)\ntake (2)\n")
            self.assertEqual(self.boyi("table my.game --upto 5 --format bfile").stdout, text)
        self.assertIn("one number", self.boyi("table wythoff --upto 5 --format bfile", code=2).stderr)

    def test_a_closed_form_has_no_heaps_to_count(self):
        text = self.boyi("period subtract:1..2000000 --stats").stdout
        self.assertIn("2000001", text)
        self.assertNotIn("losing", text)

    def test_stats_agree_with_the_table(self):
        for game, upto, rare, last, by_parity in (("officers", 30000, 1584, 20627, False),
                                                  ("octal:0.127", 30000, 693, 27106, True)):
            row = json.loads(self.boyi(f"period {game} --upto {upto} --stats --json", code=1).stdout)
            values = [int(line.split()[1]) for line in self.boyi(f"table {game} --upto {upto}").stdout.splitlines()]
            found = [heap for heap, value in enumerate(values)
                     if (bin(value & row["mask"]).count("1") + by_parity * (heap + 1)) % 2 == 0]
            self.assertEqual((row["losing"], row["rare"], row["last_rare"]), (values.count(0), len(found), found[-1]))
            self.assertEqual((row["rare"], row["last_rare"], row["by_parity"]), (rare, last, by_parity))

    def test_a_game_without_splits_has_no_mask(self):
        for flags in ("", "--outcomes"):
            row = json.loads(self.boyi(f"period subtract:squares --upto 20 --stats --json {flags}", code=1).stdout)
            self.assertEqual((row["losing"], "mask" in row), (9, False))

    def test_a_folder_has_a_file_for_each_game(self):
        long = "subtract:" + ",".join(map(str, range(1, 400, 2)))
        words = f"period kayles octal:0.77 officers {long} {long},401 --upto 500"
        self.assertIn("DIR/", self.boyi(f"{words} --checkpoint survey", code=2).stderr)
        for _ in range(2):
            self.assertEqual(self.boyi(f"{words} --checkpoint survey/", code=1).stdout, self.boyi(words, code=1).stdout)
        self.boyi(f"period {long} --outcomes --checkpoint survey/")
        self.assertEqual([file.suffix for file in pathlib.Path("survey").iterdir()], [".checkpoint"] * 5)
        self.assertGreater(saved(OFFICERS), 500)
        for place, cause in (("survey", "is a folder"), ("-", "is a stream"), ("/dev/null", "a device")):
            self.assertIn(cause, self.boyi(f"period kayles --checkpoint {place}", code=2).stderr)

    def test_a_checkpoint_is_in_use_until_its_run_dies(self):
        os.symlink(OFFICERS, "link")
        with self.running([BOYI, "period", "officers", "--checkpoint", "survey/"]) as boyi:
            self.wait_for(boyi, lambda: saved(OFFICERS) > 0)
            for place in ("survey/", OFFICERS, "link"):
                self.assertIn("in use", self.boyi(f"period officers --upto 9 --checkpoint {place}", code=2).stderr)
            boyi.kill()
        pathlib.Path(f"{OFFICERS}.partial").write_text("a save that was cut short")
        self.assertIn("no period", self.boyi("period officers --upto 9 --checkpoint survey/", code=1).stdout)
        self.assertEqual(os.listdir("survey"), [OFFICERS.name])

    def test_the_parallel_recipe_goes_on_after_an_interruption(self):
        pathlib.Path("games.txt").write_text("kayles\nofficers\n")
        results, log = pathlib.Path("periods.jsonl"), pathlib.Path("survey.log")
        script = recipe("parallel --joblog")

        def run(upto):
            return self.running(["bash", "-c", "exec " + script.replace("10^7", str(upto))])

        # First the whole survey is interrupted; then one job is stopped, and so gets into the log.
        with run("10^12") as survey:
            self.wait_for(survey, lambda: saved(OFFICERS) > 0 and "kayles" in log.read_text())
            survey.terminate()
            survey.wait()
        while "in use" in subprocess.run([BOYI, "period", "officers", "--upto", "0", "--checkpoint", "survey/"],
                                         capture_output=True, text=True).stderr:
            time.sleep(0.02)
        with run("10^12 --max-seconds 0.1") as survey:
            self.assertEqual(survey.wait(), 1)
        self.assertIn("officers", log.read_text())
        self.assertEqual([row["game"] for row in rows(results.read_text())], ["kayles"])

        upto = saved(OFFICERS) + 1000
        for _ in range(2):
            with run(upto) as survey:
                self.assertEqual(survey.wait(), 0)
            self.assertEqual(results.read_text(), self.boyi(f"period kayles officers --upto {upto} --json --stats",
                                                            code=1).stdout)
        self.assertGreater(saved(OFFICERS), upto)

    def test_the_slurm_script_keeps_notes_out_of_its_json(self):
        pathlib.Path("games.txt").write_text("kayles\nofficers\n")
        script = recipe("#SBATCH")
        self.assertNotEqual(re.search(r"--output=(\S+)", script)[1], re.search(r"--error=(\S+)", script)[1])
        self.assertGreater(*(int(re.search(rf"{flag}(\d+)G", script)[1]) for flag in ("--mem=", "--max-memory ")))
        with self.running(["bash", "-c", script], SLURM_ARRAY_TASK_ID="2") as task:
            self.wait_for(task, lambda: saved(OFFICERS) > 0)
            task.terminate()
            output, notes = task.communicate()
        self.assertEqual([(row["game"], row["stopped"]) for row in rows(output)], [("officers", True)])
        self.assertIn("stopped", notes)


unittest.main()
