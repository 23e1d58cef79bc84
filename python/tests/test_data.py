"""Lists and graphs as parameters, and games with scores."""

import pathlib
import pickle

import numpy as np
import pytest

import boyi

EXAMPLES = pathlib.Path(__file__).parents[2] / "examples"
ENDS, WALK = EXAMPLES / "collect-ends.game", EXAMPLES / "tree-walk.game"
EDGES = [(1, 2), (2, 3), (2, 4), (4, 5)]


class Graph:
    """All that boyi asks of a NetworkX graph."""

    def __init__(self, edges, directed=False):
        self.edges = lambda: iter(edges)
        self.is_directed = lambda: directed


def margin(row):
    margins = [0] * (len(row) + 1)
    for length in range(1, len(row) + 1):
        margins = [max(row[i] - margins[i + 1], row[i + length - 1] - margins[i]) for i in range(len(margins) - 1)]
    return margins[0]


@pytest.mark.parametrize("size", [0, 1, 7, 600])
@pytest.mark.parametrize("kind", [list, tuple, np.array])
def test_a_list_keeps_its_order_and_its_signs(kind, size):
    row = np.random.default_rng(size).integers(-50, 50, size).tolist()
    game = boyi.Game(ENDS, a=kind(row))
    assert game.solve().score == margin(row)
    assert pickle.loads(pickle.dumps(game)) == game


def test_a_graph_in_each_form(tmp_path):
    (tmp_path / "g.txt").write_text("".join(f"{u} {v}\n" for u, v in EDGES))
    for graph in (EDGES, set(EDGES), np.array(EDGES, np.int32), Graph(EDGES), tmp_path / "g.txt"):
        assert boyi.Game(WALK, G=graph).wins([1, 2, 3, 4, 5]).tolist() == [False, True, False, True, True]
        assert boyi.Game("hackenbush", G=graph).solve().grundy == 4
        assert boyi.Game("geography", G=graph).solve(1).winner == "second"
    assert "<svg" in boyi.Game("hackenbush", G=EDGES).plot().svg


@pytest.mark.parametrize(
    ("game", "settings", "words"),
    [
        (WALK, {"G": Graph(EDGES, directed=True)}, "undirected"),
        (WALK, {"G": Graph([("a", "b")])}, "must be an integer"),
        (WALK, {"G": [(1, 2), (3,)]}, "pair of vertices"),
        (WALK, {"G": [(1, -2)]}, "0 at least"),
        (ENDS, {"a": EDGES}, "no graph"),
        (ENDS, {"a": np.ones(300)}, "must be an integer"),
        (ENDS, {"a": [2**70] * 300}, "64 bits"),
        (ENDS, {"b": [1] * 300}, "b"),
    ],
)
def test_bad_data(game, settings, words):
    with pytest.raises(boyi.InputError, match=words):
        boyi.Game(game, **settings)


def test_scores_in_answers_matches_and_tables():
    pie = boyi.Game(EXAMPLES / "pie.game")
    answer = pie.solve()
    assert (pie.has_scores, answer.score, answer.moves) == (True, 80, (boyi.Move(0, ((1,),), 141),))
    assert "wins by 80" in str(answer)
    assert "score=141" in repr(answer)

    match = pie.play()
    match.play(boyi.Move(0, ((1,),), -141, again=True))
    assert (match.mover, match.totals) == ("first", (-141, 0))
    match.undo()
    while not match.over:
        match.play(match.best_move())
    assert match.totals[0] - match.totals[1] == 80
    assert pickle.loads(pickle.dumps(match)).totals == match.totals
    assert pie.table(3).tolist() == [80, 61, 653, 0]


def test_a_program_has_the_data_of_its_game():
    program = boyi.Game(WALK, G=[(v, v + 1) for v in range(1, 400)]).emit(language="python", upto=400)
    assert "399" in program
