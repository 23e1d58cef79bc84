"""What release 0.1.0 printed for programs to read. Fields may be added, but none may go or change."""

import json
import os
import unittest

from harness import ROOT, CliTest

# Their wording is free, and so is the size of the box that was searched.
FREE = {"statement", "method", "explanation", "checked_upto"}


class Released(CliTest):
    def test_outputs_keep_their_fields(self):
        os.chdir(ROOT)
        for line in (ROOT / "tests/released/outputs.jsonl").read_text().splitlines():
            run = json.loads(line)
            with self.subTest(run["words"]):
                printed = self.boyi(run["words"], stdin=run["stdin"], code=run["code"]).stdout
                if "--json" in run["words"]:
                    self.expect_fields(json.loads(run["stdout"]), json.loads(printed))
                else:
                    self.assertEqual(printed, run["stdout"])

    def expect_fields(self, old, new):
        for field, value in old.items():
            self.assertIn(field, new)
            if field in FREE:
                self.assertIs(type(new[field]), type(value), field)
            else:
                self.assertEqual(new[field], value, field)


unittest.main()
