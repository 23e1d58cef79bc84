"""Builds and runs the programs that `emit` writes, in both languages."""

import os
import pathlib
import re
import shlex
import subprocess
import sys

from harness import BOYI, ContestTest

WARNINGS = ["-Wall", "-Wextra", "-Werror"]
RUN = {"cpp": ["./a.out"], "python": [sys.executable, "-S", "a.py"]}


class ProgramTest(ContestTest):
    def compiled(self, line):
        """Writes both programs, and returns the one in C++."""
        pathlib.Path("a.py").write_text(self.run_line(f"emit {line} --language python").stdout)
        pathlib.Path("a.cpp").write_text(self.run_line(f"emit {line}").stdout)
        compiler = [*os.environ.get("CMAKE_CXX_COMPILER_LAUNCHER", "").split(), "g++", "-fsanitize=undefined"]
        flags = ["-std=gnu++98", *WARNINGS, "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"]
        subprocess.run([*compiler, *flags, "-c", "a.cpp"], check=True)
        subprocess.run([*compiler, "a.o"], check=True)
        self.assertLess(max(os.path.getsize("a.py"), os.path.getsize("a.cpp")), 65536)
        return pathlib.Path("a.cpp").read_text()

    def answer(self, language, text):
        """What the program prints, or nothing if it stops as it should."""
        done = subprocess.run(RUN[language], input=text, capture_output=True, timeout=300)
        if done.returncode == 0:
            return done.stdout
        self.assertEqual((done.returncode, done.stderr[:7]), (2, b"error: "), (language, text, done.stderr))
        return None

    def expect_output(self, text, printed):
        for language in RUN:
            self.assertEqual(self.answer(language, text.encode()), printed.encode(), language)

    def expect_right_or_stopped(self, language, shared, text):
        got = self.answer(language, text)
        if got is not None:
            done = subprocess.run([BOYI, "batch", *shlex.split(shared)], input=text, capture_output=True)
            self.assertEqual((done.returncode, done.stdout), (0, got), (language, text))

    def expect(self, line, answers, refused):
        """The programs give these answers to their inputs, and stop at those that are refused."""
        with self.subTest(line):
            self.compiled(line)
            for text, printed in answers.items():
                self.expect_output(text, printed)
            for text in refused:
                self.assertIsNone(self.answer("cpp", text.encode()), text)
                if not re.search(r"\d{19}", text):
                    self.assertIsNone(self.answer("python", text.encode()), text)

    def expect_as_batch(self, shared, top, generate="", emit=""):
        """On cases of every size up to the top. Returns the input and its output."""
        self.compiled(f"{shared} {emit}")
        text = self.run_line(f"generate {shared} --upto {top} --count 120 {generate}").stdout
        expected = self.run_line(f"batch {shared}", text).stdout
        self.expect_output(text, expected)
        self.assertGreater(len(set(expected)), 2)
        return text, expected
