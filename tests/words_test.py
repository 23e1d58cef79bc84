"""Every text for people has its Chinese in words/zh.json, and no entry is idle."""
import errno
import json
import os
import pathlib
import re
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[1]
CHINESE = json.loads((ROOT / "words/zh.json").read_text())
STRING = r'"(?:[^"\\\n]|\\.)*"'
# Comments and characters are matched so that their quotes open no string. A text is one or more strings in a row.
TOKEN = re.compile(rf"//[^\n]*|'(?:[^'\\\n]|\\.)'|R\"(\w*)\(.*?\)\1\"|(?P<text>{STRING}(?:\s*{STRING})*)", re.DOTALL)
LOOK_UP = re.compile(r"\b(?:tr|translated|t|phrase)\(\s*$")
COUNTED = re.compile(r"\bplural(?:_phrase)?\((?:[^()]|\([^()]*\))*,\s*$")


def texts():
    """Each text of the source, with the code just before it."""
    for pattern in ("src/**/*.[ch]pp", "app/**/*.[ch]pp", "web/engine/*.[ch]pp", "web/src/**/*.ts*"):
        for path in ROOT.glob(pattern):
            code = path.read_text()
            for token in TOKEN.finditer(code):
                if token["text"]:
                    pieces = re.findall(STRING, token["text"])
                    text = "".join(piece[1:-1] for piece in pieces).encode("latin-1", "backslashreplace")
                    yield code[max(token.start() - 80, 0):token.start()], text.decode("unicode_escape")


def fields(text):
    """The numbers of the values that a text shows."""
    places = re.findall(r"\{(\d*)(?::[^{}]*)?\}", re.sub(r"\{\{|\}\}(?!\})", "", text))
    return {int(place) if place else i for i, place in enumerate(places)}


class Words(unittest.TestCase):
    maxDiff = None

    @classmethod
    def setUpClass(cls):
        cls.texts = list(texts())

    def test_no_entry_is_missing(self):
        wanted = {text for before, text in self.texts if LOOK_UP.search(before)}
        wanted |= {"{} " + text for before, text in self.texts if COUNTED.search(before)}
        self.assertGreater(len(wanted), 500)
        self.assertEqual(sorted(wanted - CHINESE.keys()), [])

    def test_no_entry_is_idle(self):
        forms = {form for _, text in self.texts for form in (text, "{} " + text, text + " {}")}
        forms |= {os.strerror(code) for code in errno.errorcode}
        forms |= {comment for path in ROOT.glob("src/games/*.cpp")
                  for comment in re.findall("  # (.*)", path.read_text())}
        self.assertEqual(sorted(CHINESE.keys() - forms), [])

    def test_a_translation_shows_only_values_that_there_are(self):
        self.assertEqual([english for english, chinese in CHINESE.items() if fields(chinese) - fields(english)], [])

    def test_fields_are_all_numbered_or_none(self):
        self.assertEqual([text for text in CHINESE.values() if "{}" in text and re.search(r"\{\d\}", text)], [])

    def test_entries_are_in_order(self):
        self.assertEqual(list(CHINESE), sorted(CHINESE))


if __name__ == "__main__":
    unittest.main()
