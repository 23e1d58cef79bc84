"""The shape of src/: the order of its folders, and the extent of the trusted part."""

import pathlib
import re
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[1]
SOURCES = sorted(ROOT.glob("src/*/**/*.[ch]pp"))
LAYERS = """base input kernels automata language check model search heaps guess games plan methods queries text
    contest export emit plot""".split()
# A command states goals. It cannot choose a method, as it cannot see one.
COMMANDS = {"plan", "queries", "text", "contest", "export", "emit", "plot"}

# What `verify` and the reader of proofs rest on. A name stands for the header and its source file.
# Whoever adds to it must add to the list in docs/proofs.md too.
TRUSTED = """
    include/boyi/batch include/boyi/error include/boyi/game include/boyi/limits include/boyi/number
    include/boyi/language include/boyi/solve
    src/automata/automaton src/automata/numeration src/automata/simulation
    src/automata/comparer src/automata/explore src/automata/witnessed
    src/base/budget src/base/function_ref src/base/interner src/base/numbers src/base/sequences src/base/text
    src/base/error src/base/number_theory src/base/pages src/base/phrase
    src/check/description src/check/restate src/check/translate_moves
    src/check/checker src/check/digit_relations src/check/family src/check/formula src/check/periodic
    src/check/proof src/check/strategy src/check/translate src/check/verify src/check/verify_period
    src/input/parse_number src/input/text_input
    src/language/bounds src/language/data src/language/endless src/language/last_value
    src/language/evaluator_methods src/language/list_parser src/language/lowering src/language/rule_parser
    src/language/evaluator src/language/expr src/language/expression_parser src/language/heap_rules
    src/language/operators src/language/parser src/language/recognise src/language/rule_file src/language/tokens
""".split()


def included(path):
    """The project's files that this one includes."""
    names = re.findall(r'^\s*#\s*include\s*["<](.+?)[">]', path.read_text(), re.MULTILINE)
    places = (folder / name for name in names for folder in (path.parent, ROOT / "src", ROOT / "include"))
    return {place.resolve() for place in places if place.is_file()}


def headers_of(path):
    """All that the file includes, directly or not."""
    found = set()
    waiting = [path]
    while waiting:
        for other in included(waiting.pop()) - found:
            found.add(other)
            waiting.append(other)
    return found


def reached_from(*names):
    """These files, all that they include, and the source file beside each header."""
    found = set()
    waiting = [ROOT / name for name in names]
    while waiting:
        path = waiting.pop()
        if path not in found and path.exists():
            found.add(path)
            waiting += [*included(path), path.with_suffix(".cpp")]
    return found


def strings(path):
    tokens = r"""//[^\n]*|/\*.*?\*/|R"(\w*)\(.*?\)\1"|"(?:\\.|[^"\\])*"|\b\d[\w']*|'(?:\\.|[^'\\])*'"""
    return [token[0] for token in re.finditer(tokens, path.read_text(), re.DOTALL) if token[0][0] in 'R"']


def folder_of(path):
    return path.relative_to(ROOT / "src").parts[0]


class Layers(unittest.TestCase):
    def test_every_folder_has_its_place(self):
        self.assertEqual({folder_of(path) for path in SOURCES}, set(LAYERS))

    def test_a_folder_includes_only_those_before_it(self):
        upwards = [
            f"{path.relative_to(ROOT)} includes {other.relative_to(ROOT)}"
            for path in SOURCES
            for other in included(path)
            if not other.is_relative_to(ROOT / "include")
            and LAYERS.index(folder_of(other)) > LAYERS.index(folder_of(path))
        ]
        self.assertEqual(upwards, [])

    def test_words_are_added_at_the_edge(self):
        inner = [path for path in SOURCES if LAYERS.index(folder_of(path)) < LAYERS.index("text")]
        self.assertEqual([path for path in inner if "text" in (other.parent.name for other in headers_of(path))], [])
        call = re.compile(r"\b(?:tr|plural|numbered|translated|current_language)\(")
        self.assertEqual([path for path in inner if call.search(path.read_text())], [])

    def test_no_command_reaches_a_search_a_guesser_or_a_method(self):
        table = ROOT / "src/methods/table.hpp"
        commands = [path for path in SOURCES if folder_of(path) in COMMANDS]
        self.assertGreater(len(commands), 50)
        reached = [
            f"{path.relative_to(ROOT)} reaches {other.relative_to(ROOT)}"
            for path in commands
            for other in headers_of(path)
            if other.is_relative_to(ROOT / "src")
            and other != table
            and folder_of(other) in ("search", "heaps", "guess", "methods")
        ]
        self.assertEqual(reached, [])

    def test_each_method_is_one_file_and_one_row(self):
        folder = ROOT / "src/methods"
        rows = re.findall(r'{"([a-z ]+)", Basis::\w+, &by_(\w+)}', (folder / "table.cpp").read_text())
        files = [path.stem for path in folder.glob("*.cpp") if "= make_method<" in path.read_text()]
        self.assertEqual(sorted(files), sorted(name for _, name in rows))
        self.assertEqual([name for title, name in rows if title != name.replace("_", " ")], [])
        planner = "".join(path.read_text() for path in ROOT.glob("src/plan/*pp"))
        self.assertEqual([name for _, name in rows if re.search(rf"\bby_{name}\b(?!\()", planner)], [])

    def test_the_public_headers_and_the_program_see_nothing_of_src(self):
        fronts = ("include/**/*.hpp", "app/**/*.[ch]pp", "python/src/*pp", "web/engine/*pp")
        for path in (path for pattern in fronts for path in ROOT.glob(pattern)):
            self.assertEqual([other for other in included(path) if other.is_relative_to(ROOT / "src")], [], path)

    def test_the_library_names_no_flag(self):
        app = "".join(path.read_text() for path in ROOT.glob("app/**/*.cpp"))
        flags = set(re.findall(r'"(--[a-z][a-z-]*)', app))
        self.assertIn("--max-seconds", flags)
        texts = [(path.name, text) for path in SOURCES for text in strings(path)]
        self.assertTrue(any("`max_seconds`" in text for _, text in texts))
        named = [(name, text) for name, text in texts if flags & set(re.findall(r"--[a-z][a-z-]*", text))]
        # The comment of an emitted program is the same from every front.
        self.assertEqual(named, [("emit.cpp", '"; --upto 10^{} avoids them"')])

    def test_the_trusted_part_is_what_is_listed(self):
        reached = reached_from("src/check/verify.cpp", "src/check/proof.cpp", "src/input/parse_number.cpp",
                               "src/language/list_parser.cpp", "src/base/error.cpp", "src/check/translate_moves.cpp",
                               "src/automata/witnessed.cpp")
        names = {str(path.relative_to(ROOT).with_suffix("")) for path in reached}
        self.assertEqual(names, set(TRUSTED))


if __name__ == "__main__":
    unittest.main()
