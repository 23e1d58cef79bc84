"""The manual's examples print what it shows, and all that is public is documented."""

import doctest
import inspect
import re

import pytest
from conftest import ROOT

import boyi

MANUAL = (ROOT / "docs/python.md").read_text()


@pytest.mark.parametrize("page, least", [("docs/python.md", 40), ("README.md", 3), ("README.zh-CN.md", 3)])
def test_examples(page, least):
    text = "\n".join(re.findall(r"^```pycon\n(.*?)^```$", (ROOT / page).read_text(), re.M | re.S))
    examples = doctest.DocTestParser().get_doctest(text, {"__name__": "manual"}, page, None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE).run(examples)
    assert failed == 0 and tried >= least


def test_the_packages_own_example():
    examples = doctest.DocTestParser().get_doctest(boyi.__doc__, {}, "boyi", None, 0)
    assert doctest.DocTestRunner().run(examples) == (0, 3)


def test_every_public_name_has_a_docstring_and_is_in_the_manual():
    public = {name: getattr(boyi, name) for name in boyi.__all__}
    for kind in (boyi.Game, boyi.Match, boyi.Losing, boyi.Picture):
        members = inspect.getmembers(kind, lambda member: inspect.isroutine(member) or isinstance(member, property))
        public |= {name: member for name, member in members if not name.startswith("_")}
    assert [name for name, thing in public.items() if not thing.__doc__] == []
    assert [name for name in public if not re.search(rf"[`.]{name}\b", MANUAL)] == []


def test_the_stub_matches_the_module():
    stub = (ROOT / "python/boyi/_core.pyi").read_text()
    declared = set(re.findall(r"^(?:def |class )?([a-zA-Z]\w*)[(:]", stub, re.M))
    assert declared == {name for name in dir(boyi._core) if not name.startswith("_")}
