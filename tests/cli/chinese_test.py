"""Text for people in Chinese, and output for programs that stays as it is."""
import os
import pathlib
import re
import unicodedata
import unittest

from harness import ROOT, CliTest

EXAMPLES = ROOT / "examples"
CHINESE = re.compile("[\u4e00-\u9fff]")
ENGLISH = re.compile(r"\b(the|is|of|are|with|from|take|takes|wins|loses|player|heap|heaps)\b", re.IGNORECASE)
# Flags, quoted input and the names of files stay as they are typed.
TYPED = re.compile(r"--[a-z-]+|'[^'\n]*'|\S+\.game|^ *boyi .*", re.MULTILINE)


def width(text):
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)


class Chinese(CliTest):
    def chinese(self, words, stdin="", code=0):
        done = self.boyi(f"--lang zh {words}", stdin, code)
        text = done.stdout + done.stderr
        self.assertRegex(text, CHINESE, words)
        self.assertNotRegex(TYPED.sub("", text), ENGLISH, words)
        return text

    def test_answers_have_no_english(self):
        for words in ["solve wythoff 5 8 --explain --line", "solve bash:3 10 --explain --length",
                      "solve nim 3 4 + kayles 10 --explain --count-moves", "solve count:3,20 0 --explain",
                      "solve nim 1 1 1 --misere --explain", "solve moore:2 3 5 6 7 --explain",
                      "solve fibonacci 20 --explain", "solve euclid 25 7 --explain", "solve staircase 1 2 3 --explain",
                      "period kayles --stats", "discover bash", "discover nim --grundy",
                      f"discover {EXAMPLES}/wythoff.game", f"discover {EXAMPLES}/one-two-k.game --for k",
                      f"discover {EXAMPLES}/chomp.game"]:
            with self.subTest(words):
                self.chinese(words)

    def test_errors_have_no_english(self):
        pathlib.Path("bad.game").write_text("position n,\n")
        for words in ["solve wythoff 5", "solve nim -3", "solve nothing 3", "solve bad.game 3", "table nim",
                      "solve nim 3 --frob", "solve nim 3 --max-moves --", "verify absent.proof",
                      "solve count:3,21 22"]:
            with self.subTest(words):
                self.chinese(words, code=2)

    def test_a_sentence_keeps_its_first_letter(self):
        self.assertIn("SG 值为 n % 4", self.chinese(f"discover {EXAMPLES}/bash.game --grundy"))

    def test_the_cause_of_a_missing_file_is_chinese(self):
        self.assertIn("文件或目录不存在", self.chinese("solve absent.game 1", code=2))

    def test_all_help_is_translated(self):
        for command in re.findall(r"^  ([a-z]+)  ", self.boyi("--help").stdout, re.MULTILINE):
            text = self.boyi(f"{command} --help --lang zh").stdout
            for line in [text.splitlines()[0], *re.findall(r"^  -.*", text, re.MULTILINE)]:
                self.assertRegex(line, CHINESE, command)

    def test_every_game_is_described_and_answers_to_its_title(self):
        for name in re.findall(r"^[a-z]+", self.boyi("games").stdout, re.MULTILINE):
            text = self.chinese(f"games {name}")
            title = re.search(r"\w*[\u4e00-\u9fff]\w*", text)[0]
            self.assertEqual(self.boyi(f"games {title} --lang zh").stdout, text)
        self.assertEqual(self.boyi("solve 巴什:3 10").stdout, self.boyi("solve bash:3 10").stdout)

    def test_the_locale_chooses_unless_the_flag_does(self):
        def verdict(flag="", **variables):
            others = {name: value for name, value in os.environ.items() if not name.startswith(("LC_", "LANG"))}
            return self.boyi(f"solve nim 1 1 {flag}", env=others | variables).stdout

        self.assertIn("后手", verdict(LANG="zh_CN.UTF-8"))
        self.assertIn("后手", verdict(LANG="en_GB.UTF-8", LC_MESSAGES="zh_CN"))
        self.assertIn("second", verdict(LANG="zh_CN.UTF-8", LC_ALL="C"))
        self.assertIn("second", verdict("--lang en", LANG="zh_CN.UTF-8"))
        self.assertIn("second", verdict())
        self.assertIn("en or zh", self.boyi("solve nim 1 --lang fr", code=2).stderr)

    def test_output_for_programs_is_the_same(self):
        for words in ["solve wythoff 5 8 --explain --json", "batch wythoff", "judge hdu2177", "losing wythoff",
                      "table kayles --upto 9 --format csv", "period kayles --json", "emit wythoff", "emit bash:3",
                      f"emit {EXAMPLES}/one-two-k.game", f"discover {EXAMPLES}/chomp.game --json",
                      "generate wythoff --upto 100"]:
            with self.subTest(words):
                self.assertEqual(self.boyi(f"{words} --lang zh", "5 8\n").stdout, self.boyi(words, "5 8\n").stdout)
        for language in ("en", "zh"):
            self.boyi(f"discover {EXAMPLES}/wythoff.game --proof {language}.proof --lang {language}")
        self.assertEqual(pathlib.Path("zh.proof").read_text(), pathlib.Path("en.proof").read_text())

    def test_columns_line_up(self):
        moves = self.chinese("solve nim 3 4 + wythoff 5 8 + kayles 10").splitlines()[1:]
        self.assertEqual(len(moves), 4)
        self.assertEqual(len({width(re.match(r".*   ", line)[0]) for line in moves}), 1, moves)
        games = [line for line in self.chinese("games").splitlines() if re.match("[a-z]", line)]
        self.assertEqual(len({width(re.match(r"\S+ +", line)[0]) for line in games}), 1, games)

    def test_a_hint_can_be_typed_back(self):
        for position in ["nim 3 4 5", "wythoff 5 8", "wythoff 2 9", "kayles 10", "bash:3 10", "count:3,20 1",
                         "moore:2 3 5 7", "moore:2 4 5", "staircase 1 2 3", "fibonacci 20", "euclid 25 7"]:
            with self.subTest(position):
                hint = re.search("必胜走法：(.*)", self.chinese(f"play {position}", "提示\n"))[1]
                english = re.search("A winning move: (.*)", self.boyi(f"play {position}", "hint\n").stdout)[1]
                self.assertEqual(self.boyi(f"play {position}", hint + "\n").stdout,
                                 self.boyi(f"play {position}", english + "\n").stdout)

    def test_a_picture_has_chinese_labels(self):
        pictures = [self.boyi(f"plot kayles --upto 100 -o - --lang {language}").stdout for language in ("en", "zh")]
        self.assertNotEqual(*pictures)


unittest.main()
