"""Arguments reach a command as they were typed, and messages name options as flags."""
import json
import pathlib
import subprocess
import unittest

from harness import BOYI, CliTest


def run(*words, stdin=""):
    done = subprocess.run([BOYI, *words], input=stdin, capture_output=True, text=True)
    return done.returncode, done.stdout


class Arguments(CliTest):
    def test_a_position_means_the_same_as_in_a_file(self):
        for spelling, heaps in {
            "[3,3]": [3, 3], "[1, 2, 3]": [1, 2, 3], "[ 3 , 3 ]": [3, 3], "[[3,3]]": [3, 3], "[7]": [7],
            "(3,3)": [3, 3], "{3,3}": [3, 3], "[3;3]": [3, 3], "【3，3】": [3, 3], '["3","3"]': [3, 3],
            "[2^2,1e1]": [4, 10], "[3,,3]": None, "[3] [3]": None, "[] 5 8": None, "[3,3": None, "[1,000]": None,
        }.items():
            for words in ([spelling], spelling.split()):
                with self.subTest(words):
                    code, answer = run("solve", "nim", *words, "--json")
                    self.assertEqual((code, answer), run("batch", "nim", "--json", stdin=spelling))
                    if heaps is None:
                        self.assertEqual(code, 2)
                    else:
                        parts = json.loads(answer)["parts"]
                        self.assertEqual([int(n) for part in parts for n in part["position"]], heaps)

    def test_an_empty_bracket_gets_a_message_of_our_own(self):
        self.assertIn("brackets go round", self.boyi("solve wythoff [] 5 8", code=2).stderr)

    def test_a_flag_keeps_its_brackets(self):
        for say in ("--say [a],[b]", "--say=[a],[b]"):
            self.assertEqual(self.boyi(f"batch bash:3 {say}", "1\n4\n").stdout, "[a]\n[b]\n")
        for number, at in enumerate(("5,8", "[5,8]", "[5, 8]")):
            self.boyi(f"plot wythoff --upto 9 --at {at} -o {number}.svg")
        self.assertEqual(len({path.read_bytes() for path in pathlib.Path().glob("*.svg")}), 1)
        self.assertIn("--x[1]", self.boyi("solve nim 1 --x[1]", code=2).stderr)

    def test_an_empty_value_takes_no_other_word(self):
        self.assertEqual(self.boyi("batch nim --print= --misere", "4\n").stdout, "\n")
        self.assertEqual(self.boyi("batch nim --until= --misere", "1\n").stdout, "0\n")
        self.assertEqual(self.boyi("batch nim --print --until=", "1\n").stdout, "--until=\n")
        for words in ("solve bash 5 --set= m=3", "losing nim --upto= 3", "plot wythoff --upto 9 --output= a.svg"):
            self.boyi(words, code=2)

    def test_a_setting_is_passed_whole(self):
        for value in ("{1,2}", "[1,2]"):
            self.assertIn(f"'{value}'", self.boyi(f"solve bash 5 --set m={value}", code=2).stderr)

    def test_a_file_name_keeps_its_brackets(self):
        pathlib.Path("[a,b]").write_text("5 8\n")
        self.assertEqual(self.boyi("batch wythoff [a,b]").stdout, "1\n")

    def test_chinese_commas_part_words(self):
        cases = {"先手，后手": "先手\n后手\n", "先手、后手": "先手\n后手\n", "是，赢,否": "是，赢\n否\n"}
        for say, printed in cases.items():
            self.assertEqual(self.boyi(f"batch bash:3 --say {say}", "1\n4\n").stdout, printed)
        self.assertEqual(self.boyi("batch bash --columns _，n,m", "9 4 3\n9 5 3\n").stdout, "0\n1\n")

    def test_messages_name_flags(self):
        self.assertIn("--threads must be", self.boyi("period kayles --threads 0", code=2).stderr)
        self.assertIn("; --upto works", self.boyi("period grundy", code=1).stderr)
        self.assertIn("'`nothing`'", self.boyi("`nothing`", code=2).stderr)

    def test_output_for_programs_is_not_respelled(self):
        pathlib.Path("`upto`.game").write_text("position n\ntake (1)\n")
        self.assertEqual(json.loads(self.boyi("period `upto`.game --json").stdout)["game"], "`upto`.game")

    def test_the_help_of_play_does_not_assume_taking(self):
        shown = self.boyi("play count:3,20 0", "help\nundo\nquit\n").stdout
        self.assertEqual(shown.count("Type a move"), 2)
        self.assertNotIn("take", shown)


unittest.main()
