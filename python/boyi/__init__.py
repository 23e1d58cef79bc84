"""Exact answers about two-player take-away games: who wins, how, and why.

>>> import boyi
>>> answer = boyi.Game("wythoff").solve(5, 8)
>>> answer.winner, [move.to for move in answer.moves]
('first', [((4, 7),), ((5, 3),)])

Start from `Game`. The manual is docs/python.md in the source.
"""

from . import _core
from ._answers import Basis, Hint, Move, Winner
from ._calls import after, catalogue, discover, emit, emit_judge, set_language, solve, verify
from ._errors import ConjectureWarning, Error, InputError, LimitError
from ._formula import Formula
from ._game import Answer, Game, Match, Part
from ._losing import Losing
from ._options import DiscoverOptions, EmitOptions, Limits, Progress
from ._results import Discovery, GameInfo, Period, Picture, StrategyCase, Verification

__version__: str = _core.version

__all__ = [
    "Answer",
    "Basis",
    "ConjectureWarning",
    "DiscoverOptions",
    "Discovery",
    "EmitOptions",
    "Error",
    "Formula",
    "Game",
    "GameInfo",
    "Hint",
    "InputError",
    "LimitError",
    "Limits",
    "Losing",
    "Match",
    "Move",
    "Part",
    "Period",
    "Picture",
    "Progress",
    "StrategyCase",
    "Verification",
    "Winner",
    "after",
    "catalogue",
    "discover",
    "emit",
    "emit_judge",
    "set_language",
    "solve",
    "verify",
]

# Tracebacks and pickles give the public names, which stay when a class moves to another file.
for _name in __all__:
    globals()[_name].__module__ = __name__
