"""Checkpoints of runs in windows."""
import pathlib
import shutil
import unittest

from harness import ROOT, CliTest

FILE = pathlib.Path("run.checkpoint")


class Windows(CliTest):
    def saved(self):
        return int(FILE.read_bytes().split(b"\n")[2].split()[0])

    def test_windows_make_a_small_file_that_resumes_exactly(self):
        words = "period octal:0.106 --json --stats --upto"
        self.boyi(f"{words} 10^5 --checkpoint {FILE}", code=1)
        self.assertTrue(FILE.read_bytes().startswith(b"boyi checkpoint 1\n"))
        for upto in (10**6 + 1, 3 * 10**6, 2 * 10**6):
            self.assertEqual(self.boyi(f"{words} {upto} --checkpoint {FILE}", code=1).stdout,
                             self.boyi(f"{words} {upto}", code=1).stdout)
        self.assertEqual(self.saved(), 3 * 10**6 + 1)
        self.assertLess(FILE.stat().st_size, 500_000)

    def test_windows_never_replace_a_stored_table(self):
        words = "table octal:0.106 --upto 600000"
        table = self.boyi(f"{words} --checkpoint {FILE}").stdout
        values = FILE.read_bytes().split(b"\n", 3)[3][:-16]
        self.boyi(f"period octal:0.106 --upto 2*10^6 --checkpoint {FILE}", code=1)
        self.assertIn(values, FILE.read_bytes())
        self.assertEqual(self.boyi(f"{words} --checkpoint {FILE}").stdout, table)
        self.assertEqual(self.saved(), 2 * 10**6 + 1)

    def test_a_file_of_format_2_opens(self):
        shutil.copy(ROOT / "tests/samples/windows-2.checkpoint", FILE)
        self.assertEqual(self.saved(), 10**6 + 1)
        words = "period octal:0.454 --upto 2*10^6 --stats"
        self.assertEqual(self.boyi(f"{words} --checkpoint {FILE}", code=1).stdout, self.boyi(words, code=1).stdout)


unittest.main()
