"""The package answers as the commands do, and as brute force does."""

import dataclasses
import functools
import itertools
import json
import math
import pathlib
import subprocess

import numpy as np
import pytest

import boyi
from boyi import Game


def as_json(value):
    """Numbers are strings there, and tuples are lists."""
    if isinstance(value, boyi.Move):
        return {"part": value.part, "to": as_json(value.to)}
    if isinstance(value, boyi.Part):
        return {"game": value.game.name, "position": as_json(value.position)}
    if isinstance(value, boyi.StrategyCase):
        after = {"to": as_json(value.to)} if value.to else {"parts": as_json(value.parts)}
        return {"when": value.when, **after, "words": value.words}
    if isinstance(value, tuple):
        return [as_json(item) for item in value]
    return str(value) if type(value) is int else value


def assert_same_fields(result, printed):
    for name, value in json.loads(printed).items():
        assert value in (getattr(result, name), as_json(getattr(result, name))), name


@pytest.mark.parametrize("misere", [False, True])
@pytest.mark.parametrize(
    "words",
    ["wythoff 5 8", "nim 3 4 5", "kayles 10", "bash:3 8", "fibonacci 20", "examples/chomp.game 5 3",
     "examples/reach-total.game 2 9", "nim 3 + wythoff 2 4 + kayles 5"],
)
def test_solve_is_the_command(command, words, misere):
    parts = ()
    for name, *numbers in map(str.split, words.split("+")):
        parts += Game(name, misere=misere).parts(*map(int, numbers))
    answer = boyi.solve(parts, count_moves=True, explain=True, line=True, length=True)
    flags = ["--count-moves", "--explain", "--line", "--length", *["--misere"] * misere]
    assert_same_fields(answer, command("solve", *words.split(), *flags, "--json"))
    assert f"{answer}\n" == command("solve", *words.split(), *flags)


def test_every_game_of_the_catalogue_solves_its_example(command):
    assert len(boyi.catalogue()) > 15
    for page in boyi.catalogue():
        name, *numbers = page.example.split()
        if all(map(str.isdecimal, numbers)):
            assert_same_fields(Game(name).solve(*map(int, numbers)), command("solve", name, *numbers, "--json"))


@pytest.mark.parametrize("n", [2**62, 2**63 - 1, 2**63, 2**64 - 1, 2**64, 256**40, 7**1_200_000], ids=int.bit_length)
def test_ints_of_any_size_cross_both_ways(n):
    answer = Game("nim").solve(n, n + 1)
    assert [part.position for part in answer.parts] == [(n,), (n + 1,)]
    assert answer.grundy == n ^ (n + 1)
    assert boyi.after(answer.parts, answer.moves[0])[1].position == (n,)
    assert len(repr(answer)) < 1000


def test_parameters():
    huge = 10**5000
    assert Game("bash", m=huge).solve(huge + 1).winner == "second"
    for amounts in ({4, 1, 3}, [1, 3, 4], np.array([1, 3, 4]), "1,3..4"):
        assert Game("subtract", amounts=amounts).table(7).tolist() == [0, 1, 0, 1, 2, 3, 2, 0]
    assert Game("subtract", amounts=range(1, 10**20)).solve(10**20).winner == "second"
    rules = "param s = {1}\nposition n\ntake (k) for k in s"
    assert Game.from_rules(rules, s=range(2, 7, 3)).table(7).tolist() == Game("subtract:2,5").table(7).tolist()
    assert Game.from_rules(rules, s=[]).solve(5).winner == "second"
    assert Game(pathlib.Path("examples/bash.game"), m=5).solve(12).winner == "second"


@functools.cache
def queen_value(a, b):
    """Wythoff's game, by the definition."""
    options = [(a - k, b) for k in range(1, a + 1)] + [(a, b - k) for k in range(1, b + 1)]
    values = {queen_value(*to) for to in options + [(a - k, b - k) for k in range(1, min(a, b) + 1)]}
    return next(value for value in itertools.count() if value not in values)


PAIRS = list(itertools.product(range(30), repeat=2))


def test_table():
    table = Game("wythoff").table(29)
    assert table.tolist() == [[queen_value(a, b) for b in range(30)] for a in range(30)]
    kayles = Game("kayles").table(10**6)
    assert kayles.shape == (10**6 + 1,) and kayles.flags.writeable
    assert kayles[-17:-5].tolist() == kayles[-29:-17].tolist()
    assert kayles[999_996 - 12 : 999_996].tolist() == [4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2, 7]  # Guy and Smith, 1956
    assert Game("nim").table(3, heaps=3)[1, 2, 3] == 0
    assert Game.from_rules("position n\nrequire n != 1\ntake (2) if n != 3").table(3).tolist() == [0, -1, 1, 0]


def test_a_checkpoint_resumes():
    first = Game("grundy").table(2000, checkpoint=pathlib.Path("saved"), threads=2)
    assert Game("grundy").table(3000, checkpoint="saved")[:2001].tolist() == first.tolist()
    with pytest.raises(boyi.InputError):
        Game("kayles").table(10, checkpoint="saved")


@pytest.mark.parametrize("name", ["wythoff", "examples/wythoff.game"])
@pytest.mark.parametrize("dtype", ["i1", "u1", "i2", ">u2", "i4", "u4", "i8", ">i8", "u8", ">u8", "q", object])
def test_wins_reads_any_integers_and_strides(name, dtype):
    game, pairs = Game(name), np.array(PAIRS, dtype)
    expected = np.array([queen_value(*pair) != 0 for pair in PAIRS])
    pairs.flags.writeable = False
    wide = np.repeat(pairs, 2, axis=1)
    for array, verdicts in [(pairs, expected), (pairs[::-7], expected[::-7]), (np.asfortranarray(pairs), expected),
                            (wide[:, ::2], expected), (pairs[:0], expected[:0]),
                            (np.broadcast_to(pairs[32], (3, 2)), expected[[32] * 3])]:
        found = game.wins(array)
        assert found.dtype == bool and found.tolist() == verdicts.tolist()


def test_wins_is_exact_where_floats_are_not():
    game = Game("wythoff")
    for start in (10**9, 10**18, 7 * 10**18, 10**40):
        losing = [(a, a + d) for d in range(start, start + 50) for a in [(d + math.isqrt(5 * d * d)) // 2]]
        rows = losing + [(a + 1, b + 1) for a, b in losing] + [(1, 2)]
        assert game.wins(rows).tolist() == [False] * 50 + [True] * 50 + [False]
        if start < 10**19:
            assert game.wins(np.array(rows, np.uint64)).tolist() == game.wins(rows).tolist()
    assert game.wins([]).shape == (0,)
    assert Game("bash:3").wins(range(5)).tolist() == [False, True, True, True, False]


def test_losing_is_lazy_and_counts():
    game = Game("wythoff")
    expected = sorted((pair for pair in PAIRS if pair[0] <= pair[1] and queen_value(*pair) == 0), key=max)
    assert list(itertools.islice(game.losing(), len(expected))) == expected
    assert next(game.losing(upto=10**100, from_=1)) == (1, 2)
    losing = game.losing(upto=29)
    assert next(losing) == (0, 0) and list(losing) == expected[1:] and list(losing) == []
    assert (losing.count(), losing.sum(), losing.sum(mod=7)) == (len(expected), np.sum(expected), np.sum(expected) % 7)
    assert losing.total("a - b") == sum(a - b for a, b in expected) < 0
    assert game.losing(first=10**30).total("a - b") == -(10**30) * (10**30 - 1) // 2
    assert game.losing(upto=29, winning=True, ordered=True).count() == 900 - (2 * len(expected) - 1)
    assert list(game.losing(nth=3)) == [(4, 7)]
    assert Game("fibonacci").losing(winning=True, upto=10**18).total("most", mod=10**8) == 88351299  # Euler 366


def test_period(command):
    assert_same_fields(Game("kayles").period(stats=True), command("period", "kayles", "--stats", "--json"))
    assert Game("subtract:1,3,4").period(outcomes=True).period == 7
    unfinished = Game("officers").period(max_seconds=0.05)
    assert (unfinished.basis, unfinished.period, unfinished.stopped) == ("none", None, True)


@pytest.mark.parametrize(
    ("name", "options", "flags"),
    [("examples/wythoff.game", {}, []), ("examples/one-two-k.game", {"for_": "k"}, ["--for", "k"]),
     ("bash", {"proof": False}, []), ("examples/lasker.game", {"grundy": True}, ["--grundy"]),
     ("examples/bash.game", {"claim": "n % 5 == 0"}, ["--claim", "n % 5 == 0"])],
)
def test_discover_is_the_command(command, name, options, flags):
    assert_same_fields(boyi.discover(name, **options), command("discover", name, *flags, "--json"))


def test_verify():
    game = Game("examples/bash.game")
    found = game.discover(walnut=True)
    assert found.walnut and "digraph" in found.dot
    pathlib.Path("saved.proof").write_text(found.proof)
    assert boyi.verify(found.proof, game=game).formula == found.formula
    assert boyi.verify(pathlib.Path("saved.proof"))
    wrong = boyi.verify(found.proof, game=Game("bash:4"))
    assert not wrong and wrong.flaw
    with pytest.raises(boyi.InputError):
        boyi.verify("no proof")


def test_emit_with_moves_in_python(command):
    output = {"print": "{all}", "print_lost": "none", "move": "{take}", "between": ",", "join": ";"}
    flags = [word for key, value in output.items() for word in ("--" + key.replace("_", "-"), value)]
    assert boyi.emit("nim", language="python", **output) == command("emit", "nim", "--language", "python", *flags)
    assert "n % 2 + n / 2 % 2" in boyi.emit("bash:3", claim="n % 2 + n / 2 % 2 == 0")
    assert boyi.emit_judge("hdu2177") == command("emit", "--judge", "hdu2177")
    with pytest.raises(boyi.InputError, match="language"):
        boyi.emit("nim", language="java")


def test_emit(command):
    layout = {"input": "T {n m}[T]", "say": ("yes", "no")}
    assert boyi.emit("bash", **layout) == command("emit", "bash", "--input", layout["input"], "--say", "yes,no")
    rules = pathlib.Path("examples/bash.game").read_text()
    subprocess.run(["g++", "-xc++", "-"], input=Game.from_rules(rules).emit(**layout), text=True, check=True)
    assert subprocess.check_output(["./a.out"], input="2\n23 2\n4 3\n", text=True).split() == ["yes", "no"]


def test_plot(command):
    picture = Game("wythoff").plot(30, at=(20, 25))
    picture.save("ours.PNG")
    picture.save(pathlib.Path("ours.svg"))
    command("plot", "wythoff", "--upto", "30", "--at", "20,25", "-o", "theirs.png")
    assert pathlib.Path("ours.PNG").read_bytes() == pathlib.Path("theirs.png").read_bytes() == picture._repr_png_()[0]
    assert "<svg" in pathlib.Path("ours.svg").read_text()
    with pytest.raises(boyi.InputError):
        picture.save("ours.jpg")
    with pytest.raises(boyi.Error):
        picture.save("missing/ours.png")


def test_a_theorem_displays_itself_as_text():
    found = Game("examples/wythoff.game").discover(claim="a<b")
    assert "a&lt;b" in found._repr_html_() and "a<b" not in found._repr_html_()
    assert found.basis == "refuted" and found._repr_html_().count("Refuted") == 1


def test_a_match():
    match = boyi.Match(Game("nim").parts(3) + Game("kayles").parts(6))
    start = match.parts
    for illegal in ("take 9 from 1", boyi.Move(0, ((4,),)), boyi.Move(7, ((0,),)), boyi.Move(1, ((),))):
        with pytest.raises(boyi.InputError):
            match.play(illegal)
    with pytest.raises(boyi.InputError):
        match.describe(boyi.Move(0, ()))
    assert match.parts == start and match.winner == "second"
    while not match.over:
        match.play(match.describe(match.best_move()))
    assert match.moves_played % 2 == 0 and not match.repeated
    while match.moves_played:
        match.undo()
    assert match.parts == start and "●●●" in str(match) and "take 1" in match.examples()


def test_a_guess_warns():
    game = Game.from_rules("position a, b\ntake (0, 1)\ntake (1, 0)\ntake (3, 0) if a * b % 5 == 1")  # Not linear.
    with pytest.warns(boyi.ConjectureWarning, match="loses exactly when") as caught:
        assert game.solve(10**30, 10**30, guess=True).basis == "conjectured"
    assert caught[0].filename == __file__
    with pytest.raises(boyi.LimitError):
        game.solve(10**30, 10**30)


def test_results_are_immutable_values():
    answer = Game("wythoff").solve(5, 8)
    assert answer == Game("wythoff").solve([np.int8(5), np.array(8)]) == dataclasses.replace(answer)
    assert len({answer, Game("wythoff").solve(np.array([5, 8]))}) == 1
    assert json.dumps([answer.winner, answer.basis]) == '["first", "theorem"]'
    with pytest.raises(AttributeError):
        answer.winner = "second"
