"""Rules as a Python function."""

import functools
import gc
import itertools
import weakref

import numpy as np
import pytest

import boyi
from boyi import Game


def subtract(n, amounts=(1, 3, 4)):
    return [(n - k,) for k in amounts if k <= n]


def queen(a, b):
    yield from ((left, b) for left in range(a))
    yield from ([a, left] for left in range(b))
    yield from (np.array([a - k, b - k]) for k in range(1, min(a, b) + 1))


def pins(n):
    return [((left,), (n - k - left,)) for k in (1, 2) for left in range(n - k + 1)]


def chomp(*rows):
    for i, j in itertools.product(range(len(rows)), range(max(rows, default=0))):
        if j < rows[i] and (i, j) != (0, 0):
            yield rows[:i] + tuple(min(row, j) for row in rows[i:] if j)


def test_it_plays_as_the_catalogue_does():
    for misere in (False, True):
        for function, name, positions in [
            (subtract, "subtract:1,3,4", list(itertools.product(range(9), repeat=2))),
            (queen, "wythoff", list(itertools.product(range(9), repeat=2))),
        ]:
            ours, theirs = Game.from_function(function, misere=misere), Game(name, misere=misere)
            assert [ours.solve(p).moves for p in positions] == [theirs.solve(p).moves for p in positions]
            assert ours.wins(positions).tolist() == theirs.wins(positions).tolist()
            assert list(ours.losing(upto=20, ordered=True)) == list(theirs.losing(upto=20, ordered=True))
    assert ours.solve(5, 8, explain=True).basis == "search" and "from both heaps" in str(ours.solve(5, 8, line=True))


def test_it_is_tabled_and_drawn():
    assert Game.from_function(queen).table(15).tolist() == Game("wythoff").table(15).tolist()
    kayles = Game("kayles").table(60).tolist()
    assert Game.from_function(pins, splits=True).table(60).tolist() == kayles
    assert Game.from_function(lambda n: [(a, b) for (a,), (b,) in pins(n)], splits=True).table(60).tolist() == kayles
    ours = Game.from_function(queen, name="wythoff").plot(20, grundy=True, at=(5, 8))
    assert ours.png == Game("wythoff").plot(20, grundy=True, at=(5, 8)).png
    assert Game.from_function(subtract).plot(30, at=9).png != Game.from_function(subtract, misere=True).plot(30).png


def test_its_numbers_come_from_its_signature():
    assert Game.from_function(functools.partial(subtract, amounts=(2,))).table(4).tolist() == [0, 0, 1, 1, 0]
    assert Game.from_function(range, names="n").solve(3, 5).grundy == 6
    assert Game.from_function(lambda *p: queen(*p), names=("x", "y")).losing(upto=9, where="x < y").count() == 3
    assert Game.from_function(subtract, names=["two words"]).losing(upto=14, where="a > 0").count() == 4


def test_a_position_may_change_its_length():
    game = Game.from_function(chomp)
    assert [move.to for move in game.solve(3, 3, 3).moves] == [((3, 1, 1),)]
    assert game.solve(5, 4).winner == "second" and game.solve(2, 2, length=True).length == 3
    assert boyi.solve(game.parts(2, 1) + Game("nim").parts(1)).winner == "first"
    match = game.play(4, 4, 4)
    while not match.over:
        match.play(match.describe(match.best_move()))
    assert match.moves_played % 2 == 1 and match.parts == game.parts(1)


def test_draws():
    def circle(n):
        return {0: [], 1: [0], 2: [1, 3], 3: [2]}[n]

    with pytest.raises(boyi.InputError, match="`draws`"):
        Game.from_function(circle).solve(3)
    game = Game.from_function(circle, draws=True)
    assert [game.solve(n).winner for n in range(4)] == ["second", "first", "draw", "draw"]
    assert game.wins(range(4)).tolist() == [False, True, False, False]


def test_discover_conjectures_and_never_proves():
    game = Game.from_function(subtract)
    for options in ({}, {"grundy": True}, {"claim": "n % 7 in {0, 2}"}):
        found = game.discover(**options)
        assert (found.basis, found.obstacle, found.proof) == ("conjectured", "rules", None)
        # The same moves in the rule language have a proof, and it bears the formula out.
        assert Game("subtract:1,3,4").discover(claim=found.formula, grundy="grundy" in options).basis == "proved"
    assert game.discover(claim="n % 7 == 0").counterexample == (2,)
    for question in (game.emit, game.period, functools.partial(game.discover, for_="k")):
        with pytest.raises(boyi.InputError):
            question()
    with pytest.raises(boyi.LimitError):
        game.solve(10**30, guess=True)
    assert not boyi.verify(Game("subtract:1,3,4").discover().proof, game=game)


QUESTIONS = {
    "solve": lambda game: game.solve(40, grundy=True).grundy,
    "wins": lambda game: game.wins(range(40)).tolist(),
    "table": lambda game: game.table(40).tolist(),
    "losing": lambda game: list(game.losing(upto=40)),
    "count": lambda game: game.losing(upto=40).count(),
    "discover": lambda game: game.discover(claim="n % 7 == 0"),
    "plot": lambda game: game.plot(40).png,
    "play": lambda game: game.play(40, 1).best_move(),
}


@pytest.mark.parametrize("error", [ZeroDivisionError(), KeyboardInterrupt(), boyi.LimitError(), boyi.InputError()])
@pytest.mark.parametrize("question", QUESTIONS.values(), ids=QUESTIONS)
def test_an_exception_reaches_the_caller_and_spoils_nothing(question, error):
    faults = [error]

    def faulty(n):
        if n == 2 and faults:
            raise faults.pop()
        return subtract(n)

    game = Game.from_function(faulty)
    with pytest.raises(type(error)) as caught:
        question(game)
    assert caught.value is error and "faulty" in [entry.name for entry in caught.traceback]
    assert question(game) == question(Game.from_function(subtract, name="faulty"))


@pytest.mark.parametrize(
    ("moves", "words"),
    [(None, "iterable"), (4, "iterable"), ([(2.0,)], "integer"), (["2"], "integer"), ([(-1,)], "negative"),
     ([-(10**30)], "0 or more"), ([(1, 2)], "`splits`"), ([((1,), (2,))], "`splits`"), ([()], "0 numbers")],
)
def test_faulty_moves_are_refused(moves, words):
    with pytest.raises(boyi.InputError, match=words):
        Game.from_function(lambda n: moves).solve(5)


def test_endless_work_meets_a_limit():
    with pytest.raises(boyi.LimitError, match="memory"):
        Game.from_function(lambda n: itertools.count()).solve(5, max_memory=10**6)
    with pytest.raises(boyi.LimitError, match="seconds"):
        Game.from_function(lambda n: [n + 1]).solve(5, max_seconds=0.05)
    with pytest.raises(boyi.LimitError, match=r"2\^62"):
        Game.from_function(lambda n: [n * 1000]).solve(5)


def test_the_iterator_gives_what_there_is_before_it_meets_a_limit():
    losing = Game.from_function(lambda n: [0] if n > 2 else []).losing(max_seconds=0.2)
    assert list(itertools.islice(losing, 3)) == [(0,), (1,), (2,)]
    with pytest.raises(boyi.LimitError):
        next(losing)


def test_the_function_may_ask_boyi():
    def cautious(n):
        return [to for to in range(n) if Game("bash:2").solve(to).winner == "second" or game.solve(0).moves]

    game = Game.from_function(cautious)
    assert game.table(7).tolist() == [0, 1, 1, 1, 2, 2, 2, 3]


def test_a_cycle_through_the_function_is_collected():
    def make():
        game = Game.from_function(lambda n: [] if game and match else [])
        match = True
        match = game.play(3), game.losing()
        return weakref.ref(game)

    gone = make()
    gc.collect()
    assert gone() is None
