"""Errors, limits, signals, threads and pickles."""

import concurrent.futures
import copy
import multiprocessing
import operator
import os
import pathlib
import pickle
import subprocess
import sys
import threading

import numpy as np
import pytest
from test_functions import subtract

import boyi
from boyi import Game

WYTHOFF = Game("wythoff")

BAD_INPUT = """
WYTHOFF.solve(5.0, 8)
WYTHOFF.solve(np.float64(5), 8)
WYTHOFF.solve(-1, 8)
WYTHOFF.solve(-(10**5000), 8)
WYTHOFF.solve(True, 8)
WYTHOFF.solve("58")
WYTHOFF.solve(b"58")
WYTHOFF.solve(bytearray(b"58"))
WYTHOFF.solve(None)
WYTHOFF.solve(5)
WYTHOFF.solve()
WYTHOFF.solve([[5, 8]])
WYTHOFF.solve(1 << 40_000_000, 1)
WYTHOFF.solve(5, 8, max_moves=-1)
WYTHOFF.solve(5, 8, max_seconds=float("nan"))
WYTHOFF.solve(5, 8, max_seconds="1")
WYTHOFF.solve(5, 8, max_memory=1e9)
WYTHOFF.solve(5, 8, progress=3)
WYTHOFF.solve(5, 8, trace=True)
WYTHOFF.wins(np.ones((3, 2)))
WYTHOFF.wins(np.ones((3, 2), bool))
WYTHOFF.wins(np.ones((3, 3), int))
WYTHOFF.wins(np.ones((0, 3), int))
WYTHOFF.wins(np.ones((3, 2, 2), int))
WYTHOFF.wins(np.array([[1, 2], [3, -1]], np.int8))
WYTHOFF.wins(np.array([[1, -(2**63)]]))
WYTHOFF.wins(np.ma.masked_equal([[1, 2]], 2))
WYTHOFF.wins([5, 8])
WYTHOFF.wins([[5, 8], [3]])
WYTHOFF.wins([[5, 8.0]])
WYTHOFF.wins([[True, 2]])
WYTHOFF.wins([[2**63, -1]])
WYTHOFF.wins(5)
WYTHOFF.table(1e3)
WYTHOFF.table(-1)
WYTHOFF.table(None)
WYTHOFF.table(5, checkpoint=3)
WYTHOFF.losing(where="c > 1")
WYTHOFF.losing(where=len)
WYTHOFF.losing(first=1, nth=1)
WYTHOFF.losing().count()
WYTHOFF.losing(upto=5).total(None)
WYTHOFF.period()
WYTHOFF.plot(10, at=(1.5, 2))
WYTHOFF.emit(say="yes")
WYTHOFF.discover(heaps=2.0)
WYTHOFF.play(5, 8).play(None)
Game("withoff")
Game(None)
Game("missing.game")
Game(pathlib.Path("examples"))
Game("bash")
Game("bash", m=2.5)
Game("bash", m=None)
Game("bash", m=-3)
Game("bash", m=3, k=1)
Game("subtract", amounts=[1, 2.0])
Game.from_rules("position n take")
Game.from_rules(None)
Game.from_function(3)
Game.from_function(lambda: [])
Game.from_function(subtract, names=3)
Game.from_function(subtract, splits=True, draws=True)
boyi.solve([])
boyi.solve(WYTHOFF)
boyi.solve([(WYTHOFF, (5, 8))])
boyi.solve([boyi.Part("wythoff", (5, 8))])
boyi.solve(WYTHOFF.parts(5, 8) + Game("nim", misere=True).parts(3))
boyi.after(WYTHOFF.parts(5, 8), boyi.Move(1, ((0, 0),)))
boyi.Match([])
boyi.verify(None)
boyi.verify("", game="wythoff")
boyi.set_language("fr")
"""


@pytest.mark.parametrize("code", BAD_INPUT.strip().splitlines())
def test_bad_input_is_a_value_error(code):
    with pytest.raises(ValueError) as caught:
        eval(code)
    assert type(caught.value) is boyi.InputError and len(str(caught.value)) < 300


def test_an_unknown_keyword_is_a_type_error():
    for method in (WYTHOFF.solve, WYTHOFF.losing, WYTHOFF.discover, WYTHOFF.emit):
        with pytest.raises(TypeError, match="max_secs"):
            method(max_secs=1)


def test_a_limit_has_its_own_exception():
    game = Game("grundy")
    for cause, limits in [("time", {"max_seconds": 0.01}), ("memory", {"max_memory": 10**5})]:
        with pytest.raises(boyi.LimitError, match=next(iter(limits))) as caught:
            game.table(10**7, **limits)
        assert pickle.loads(pickle.dumps(caught.value)).cause == cause
        assert not isinstance(caught.value, ValueError)
    with pytest.raises(boyi.LimitError):
        game.solve(10**5, max_memory=1000)
    assert game.solve(10**5).grundy == game.table(10**5)[-1]


class Enough(Exception):
    pass


def test_progress_is_reported_and_may_end_the_work():
    reports = []

    def listen(progress):
        reports.append(progress)
        if len(reports) == 2:
            raise Enough

    with pytest.raises(Enough):
        Game("officers").period(progress=listen, checkpoint="saved")
    assert 0 < reports[0].done < reports[1].done and "heaps" in str(reports[1])
    assert Game("officers").period(checkpoint="saved", max_seconds=1e-6).computed >= reports[1].done


def test_a_checkpoint_stays_in_the_folder_where_it_was_opened():
    start = pathlib.Path.cwd()
    other = start / "other"
    other.mkdir()
    (other / "saved").write_text("mine")

    def leave(progress):
        os.chdir(other)
        raise Enough

    with pytest.raises(Enough):
        Game("officers").period(progress=leave, checkpoint="saved")
    assert (other / "saved").read_text() == "mine" and not (start / "saved.lock").exists()
    assert Game("officers").period(checkpoint=start / "saved", max_seconds=1e-6).computed > 1000


def test_a_function_cannot_end_an_iteration_by_mistake():
    game = Game.from_function(lambda n: [next(n - k for k in (2, 3) if k <= n)] if n else [])
    with pytest.raises(RuntimeError) as caught:
        list(game.losing(upto=20))
    assert isinstance(caught.value.__cause__, StopIteration)


def test_an_input_error_of_a_function_arrives_unchanged():
    own = boyi.InputError("mine")

    def refuse(n):
        raise own

    with pytest.raises(boyi.InputError) as caught:
        Game.from_function(refuse).wins(np.array([3], object))
    assert caught.value is own


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda match: pickle.loads(pickle.dumps(match))])
def test_a_copy_of_a_match_is_a_match_of_its_own(duplicate):
    match = WYTHOFF.play(5, 8)
    match.play("2 from both")
    match.undo()
    match.play("1 from both")
    other = duplicate(match)
    assert other.parts == match.parts == WYTHOFF.parts(4, 7)
    other.undo()
    assert other.parts == WYTHOFF.parts(5, 8) and match.moves_played == 1


def test_long_work_lets_other_threads_run():
    # With so long an interval, the main thread gets its turn only when the worker gives up the GIL.
    interval, seen = sys.getswitchinterval(), []
    officers = Game("officers")
    worker = threading.Thread(target=lambda: seen.append(officers.period(max_seconds=0.5)))
    sys.setswitchinterval(100)
    try:
        worker.start()
        seen.append("main")
        worker.join()
    finally:
        sys.setswitchinterval(interval)
    assert seen[0] == "main" and seen[1].stopped


LONG_WORK = """
Game("officers").period()
Game("officers").table(5 * 10**8, threads=2)
Game("examples/reach-total.game").solve(40, 700, max_seconds=None)
Game("examples/reach-total.game").wins(np.array([[40, 700]]), max_seconds=None)
Game("examples/maharaja.game").discover(max_seconds=10**4)
next(Game("wythoff").losing(where="a * a == 3", max_seconds=None))
Game.from_function(lambda n: [n + 1]).solve(1, max_seconds=None)
"""


@pytest.mark.parametrize("code", LONG_WORK.strip().splitlines())
def test_a_signal_stops_long_work(code):
    """A timer calls the handler of Ctrl-C. Without it the work would go on for hours."""
    program = f"""import signal, numpy as np
from boyi import Game
signal.signal(signal.SIGVTALRM, signal.default_int_handler)
signal.setitimer(signal.ITIMER_VIRTUAL, 0.3)
try:
    {code}
except KeyboardInterrupt:
    print(Game("wythoff").solve(5, 8).winner)"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True, timeout=60) == "first\n"


# The thread is ended within the library, and within each kind of Python code that the module calls.
DAEMON_WORK = """
(started.set(), Game("officers").period())
Game.from_function(lambda n: started.set() or [n + 1]).solve(1)
Game.from_function(lambda n: linger()).solve(1)
Game.from_function(lambda n: (linger() for _ in range(1))).solve(1)
Game("officers").period(progress=lambda _: linger())
Game("wythoff").solve(Lingering(), 8)
"""


@pytest.mark.parametrize("work", DAEMON_WORK.strip().splitlines())
def test_python_can_exit_while_a_daemon_thread_works(work):
    program = f"""import threading, time
from boyi import Game
started = threading.Event()
def linger():
    started.set()
    while True: time.sleep(0.01)
class Lingering:
    def __index__(self): linger()
threading.Thread(target=lambda: {work}, daemon=True).start()
started.wait()
class Slow:
    def __del__(self, sleep=time.sleep): sleep(0.3)
time.last = Slow()"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("make", [lambda: Game("grundy"), lambda: Game.from_function(subtract)])
def test_threads_share_a_game(make):
    game, heaps = make(), range(0, 20_000, 97)
    with concurrent.futures.ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda n: game.solve(n, grundy=True), heaps))
    assert [answer.grundy for answer in answers] == make().table(20_000)[heaps].tolist()


def test_an_iterator_refuses_a_call_within_a_call():
    losing = Game.from_function(lambda n: [next(losing)]).losing()
    with pytest.raises(boyi.Error, match="one call at a time"):
        next(losing)


def test_games_and_results_are_pickled():
    path = pathlib.Path("mine.game")
    path.write_text("# 取石子\nparam m = 3\nposition n\ntake (k) for k in 1..m\n", "utf-16")
    games = [Game("bash", m=4, misere=True), Game(path, m=2), Game.from_rules("position n\ntake (2)"),
             Game.from_function(subtract, misere=True)]
    path.unlink()
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        answers = pool.map(operator.methodcaller("solve", 11), games)
    assert answers == [game.solve(11) for game in games] and len(set(games)) == 4
    assert [str(answer) for answer in answers] == [str(game.solve(11)) for game in games]
    bash = games[1]
    for result in (bash.period(), bash.discover(), bash.plot(9), boyi.verify(bash.discover().proof), boyi.catalogue()):
        assert pickle.loads(pickle.dumps(result)) == copy.deepcopy(result) == result


def test_a_game_shows_how_to_make_it():
    for code in ("Game('wythoff')", "Game('bash', m=3, misere=True)", "Game('subtract', amounts='1,3')",
                 "Game('examples/bash.game', m=5)", "Game.from_function(subtract, draws=True)"):
        assert repr(eval(code)) == code
