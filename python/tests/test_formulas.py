"""A formula can be called, and then says what the game does."""

import copy
import itertools
import pathlib
import pickle

import pytest

import boyi
from boyi import Formula, Game

UNORDERED = "position a, b unordered\ntake (1, 0)\ntake (0, 2) if b > a + 1"
FAMILY = "param m = 2\nrequire m >= 1\nlet cycle = m + 1\nposition n\ntake (k) for k in 1..m"


def assert_decides(formula, game, width, below=7):
    for position in itertools.product(range(below), repeat=width):
        assert formula(*position) is (game.solve(position).winner == "second"), (formula, position)


@pytest.mark.parametrize(
    ("game", "options"),
    [(Game("wythoff"), {"proof": False}), (Game("nim"), {"heaps": 3}), (Game("euclid"), {"proof": False}),
     (Game("staircase"), {"heaps": 4, "proof": False}),
     (Game("subtract:1,3,4"), {}), (Game("examples/half.game"), {}),
     (Game.from_rules(UNORDERED), {}), (Game("examples/largest.game"), {"heaps": 3}),
     (Game.from_function(lambda n: [n - k for k in (1, 2) if k <= n]), {})],
)
def test_it_decides_the_game(game, options):
    found = game.discover(**options)
    assert found.formula.names == found.names
    assert_decides(found.formula, game, len(found.names))
    assert_decides(pickle.loads(pickle.dumps(found)).formula, game, len(found.names), below=3)
    if found.proof and (stated := boyi.verify(found.proof).formula):
        assert_decides(stated, game, len(found.names))


def test_it_is_exact_at_any_size():
    game = Game("wythoff")
    formula = game.discover(proof=False).formula
    a, b = next(game.losing(nth=10**40))
    assert "^" in formula and (formula(a, b), formula([b, a]), formula(a + 1, b + 1)) == (True, True, False)


def test_grundy_values():
    game = Game("examples/lasker.game")
    found = game.discover(grundy=True)
    for formula in (found.formula, boyi.verify(found.proof).formula):
        assert [formula(n) for n in range(20)] == game.table(19).tolist()


@pytest.mark.parametrize("name", ["examples/stairs.game", "examples/largest.game"])
def test_a_list_of_any_length(name):
    game = Game(name)
    formula = game.discover().formula
    for width in (1, 2, 4):
        assert_decides(formula, game, width, below=4)


def test_a_claim_may_use_parameters_and_definitions():
    game = Game.from_rules(FAMILY, m=4)
    for claim in ("n % cycle == 0", "n % (m + 1) == 0"):
        found = game.discover(claim=claim)
        assert found.formula == claim
        assert_decides(found.formula, game, 1, below=20)
        assert_decides(boyi.verify(found.proof).formula, game, 1, below=20)


@pytest.mark.parametrize("claim", [None, "n % cycle == 0"])
def test_a_free_parameter_is_one_more_number(claim):
    found = Game.from_rules(FAMILY).discover(for_="m", claim=claim)
    for formula in (found.formula, boyi.verify(found.proof).formula):
        assert formula.names == ("n", "m")
        assert [n for n in range(20) if formula(n, 6)] == [0, 7, 14]


def test_a_proof_from_a_file_with_a_faulty_formula():
    found = Game("examples/bash.game").discover()
    path = pathlib.Path("saved.proof")
    path.write_text(found.proof.replace(f"formula {found.formula}", "formula n^2 == 1"))
    checked = boyi.verify(path)
    assert (checked.holds, checked.formula(1), checked.formula(3)) == (False, True, False)


def test_ones_own():
    formula = Formula("a^2 / 2 xor b", "a, b")
    assert formula(5, 1) == copy.deepcopy(formula)(5, 1) == 13
    assert pickle.loads(pickle.dumps(Formula("k * sum(h)", ["k", "h[]"])))(2, 3, 4) == 14
    for wrong, cause in ((lambda: formula(1), "a, b"), (lambda: formula(1.5, 2), "integer"),
                         (lambda: Formula("1 / n", "n")(0), "division by zero"),
                         (lambda: Formula("x", "n")(0), "unknown name"), (lambda: Formula("1", ""), "names")):
        with pytest.raises(boyi.InputError, match=cause):
            wrong()


def test_signs_that_python_reads_otherwise_are_explained():
    found = Game("wythoff").discover(proof=False)
    assert "This is not Python" in str(found) and "This is not Python" in found._repr_html_()
    assert "Python" not in str(Game("bash:3").discover())
