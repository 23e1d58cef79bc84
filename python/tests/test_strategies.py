import boyi


def test_the_cases_can_be_played():
    game = boyi.Game("examples/chomp.game")
    found = game.discover()
    assert [str(case) for case in found.strategy] == ["if a <= b, change b to a - 1", "otherwise change a to b + 1"]
    assert len(found.argument) == 3
    for position in [(a, b) for a in range(1, 9) for b in range(a + 1) if a != b + 1]:
        case = next(case for case in found.strategy if boyi.Formula(case.when, names="a,b")(*position))
        to = tuple(boyi.Formula(number, names="a,b")(*position) for number in case.to)
        assert (to,) in [move.to for move in game.solve(*position).moves]
    assert boyi.verify(found.proof).strategy == found.strategy


def test_a_game_that_splits_has_parts():
    cases = boyi.discover("lasker", grundy=True, strategy=True).strategy
    assert {(case.to, len(case.parts)) for case in cases} == {((), 1), ((), 2)}


def test_what_is_missing_has_its_reason():
    found = boyi.discover("euclid", lean=True)
    assert found.strategy is None
    assert found.lean is None
    assert "rules that the prover covers" in found.no_strategy
    assert found.no_strategy in found.no_lean


def test_lean_is_written_only_when_asked_for():
    assert boyi.discover("bash:3").lean is None
    assert "theorem loses_iff (n : Int)" in boyi.discover("bash:3", lean=True).lean


def test_a_hint_has_a_reason_only_for_a_winning_move():
    hint = boyi.Game("bash:3").play(10).hint()
    assert hint == boyi.Hint(boyi.Move(0, ((8,),)), "The strategy is: take n % 4. Here that leads to 8.")
    assert boyi.Game("bash:3").play(8).hint().reason is None
