"""Runs every `console` block of the READMEs and the docs, and compares its output."""
import os
import pathlib
import re
import runpy
import subprocess
import unittest

from harness import BOYI, ROOT, CliTest

PAGES = [*ROOT.glob("README*.md"), *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", page.read_text(), re.M | re.S)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def tiers(text):
    """The files and the stated count of lines of each row that ends in `| FILES | about N |`."""
    found = []
    for cell, count in re.findall(r"\| ([^|]*) \| about ([\d,]+) \|$", text, re.M):
        patterns = " ".join(f"{name}.?pp" for name in re.findall(r"`(.*?)`", cell))
        names = subprocess.check_output(["bash", "-c", f"ls {patterns}"], cwd=ROOT, text=True).split()
        found.append(([ROOT / name for name in names], int(count.replace(",", ""))))
    return found


class Docs(CliTest):
    def test_examples_print_what_the_pages_show(self):
        os.symlink(ROOT / "examples", "examples")
        environment = {**os.environ, "PATH": f"{pathlib.Path(BOYI).parent}:{os.environ['PATH']}"}
        count = 0
        for page in PAGES:
            for block in blocks(page, "console"):
                for example in re.split(r"^\$ ", block, flags=re.M)[1:]:
                    command, _, shown = example.partition("\n")
                    count += 1
                    with self.subTest(page=page.name, command=command):
                        done = subprocess.run(["bash", "-c", command.replace("scripts/run", "boyi")], text=True,
                                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                                              stdin=subprocess.DEVNULL, env=environment)
                        self.assertEqual(done.stdout.strip(), shown.strip())
        self.assertGreater(count, 10)

    def test_both_readmes_show_the_same_examples(self):
        self.assertEqual(blocks(ROOT / "README.md", "console"), blocks(ROOT / "README.zh-CN.md", "console"))

    def test_cpp_blocks_are_the_compiled_examples(self):
        examples = [path.read_text() for path in ROOT.glob("examples/*.cpp")]
        for page in PAGES:
            for block in blocks(page, "cpp"):
                self.assertIn(block, examples, page.name)

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
                target = page.parent / path if path else page
                self.assertTrue(target.exists(), f"{page.name}: {path}")
                if anchor:
                    self.assertIn(anchor, anchors(target), f"{page.name}: {path}")

    def test_the_trusted_files_are_listed_and_counted(self):
        of_verify, of_answers = (ROOT / "docs/proofs.md").read_text().split("### To believe ")[1:]
        for files, stated in tiers(of_verify) + tiers(of_answers):
            lines = sum(len(path.read_text().splitlines()) for path in files)
            self.assertAlmostEqual(lines, stated, delta=stated / 10, msg=files[0])
        self.assertTrue(tiers(of_answers))

        reached_from = runpy.run_path(str(ROOT / "tests/layers_test.py"))["reached_from"]
        # The last five do not lie beside their headers.
        trusted = reached_from("src/check/verify.cpp", "src/check/proof.cpp", "src/input/parse_number.cpp",
                               "src/language/list_parser.cpp", "src/base/error.cpp", "src/check/translate_moves.cpp",
                               "src/automata/witnessed.cpp")
        self.assertCountEqual([path for files, _ in tiers(of_verify) for path in files], trusted)

    def test_every_command_flag_and_game_is_documented(self):
        manual = "".join(page.read_text() for page in ROOT.glob("docs/*.md"))
        for command in re.findall(r"^  ([a-z]+)  ", self.boyi("--help").stdout, re.M):
            text = self.boyi(f"{command} --help").stdout
            self.assertIn(f"boyi {command}", text.partition("Examples:")[2])
            for word in [f"boyi {command}", *re.findall(r"^  (?:-.,)?(--[a-z-]+)", text, re.M)]:
                self.assertTrue(re.search(rf"{word}(?![a-z-])", manual), word)
        for game in re.findall(r"^([a-z]+)", self.boyi("games").stdout, re.M):
            self.assertTrue(f"`{game}" in (ROOT / "docs/games.md").read_text(), game)


unittest.main()
