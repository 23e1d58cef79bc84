"""The functions of the package, as against the methods of a game."""

import os
from collections.abc import Iterable
from typing import Literal, Unpack

from . import _core
from ._answers import Move
from ._display import brief
from ._errors import InputError
from ._formula import with_formula
from ._game import Answer, Game, Part, discovery_of, part_tuple, program_of
from ._options import DiscoverOptions, EmitOptions, Limits, Path
from ._recipe import recipe_for
from ._results import Discovery, GameInfo, Verification, with_strategy


def solve(
    parts: Iterable[Part],
    /,
    *,
    max_moves: int = 100,
    count_moves: bool = False,
    explain: bool = False,
    line: bool = False,
    grundy: bool = False,
    length: bool = False,
    **limits: Unpack[Limits],
) -> Answer:
    """Solves a sum of games, such as `nim.parts(3, 4) + wythoff.parts(5, 8)`. The keywords are `Game.solve`'s."""
    return _core.solve_sum(part_tuple(parts), (max_moves, count_moves, explain, line, grundy, length), limits)


def after(parts: Iterable[Part], move: Move, /) -> tuple[Part, ...]:
    """The parts after the move, which is not checked against the rules; `Match.play` does that."""
    return _core.after(part_tuple(parts), move)


def discover(game: Game | Path, /, *, misere: bool = False, **options: Unpack[DiscoverOptions]) -> Discovery:
    """As `Game.discover`. A catalogue name without its parameters, such as "bash", stands for all their values."""
    if isinstance(game, Game):
        return _as_made(game, misere).discover(**options)
    recipe = recipe_for(game, misere, False, {})
    return discovery_of(recipe.name if recipe.rules is None else recipe.make(), vars(recipe), options)


def emit(game: Game | Path, /, *, misere: bool = False, **options: Unpack[EmitOptions]) -> str:
    """As `Game.emit`. A catalogue name, such as "bash", may lack the parameters that the input gives."""
    if isinstance(game, Game):
        return _as_made(game, misere).emit(**options)
    return program_of(recipe_for(game, misere, False, {}), options)


def emit_judge(name: str, /, *, language: Literal["cpp", "python"] = "cpp") -> str:
    """The program for a problem that `boyi judge` knows, such as "hdu2177", at that problem's limits."""
    return _core.emit_judge(name, language)


def _as_made(game: Game, misere: bool) -> Game:
    if misere and not game.misere:
        raise InputError("`misere` goes with a name or a path; a Game has its own convention")
    return game


def verify(proof: str | os.PathLike[str], /, *, game: Game | None = None, **limits: Unpack[Limits]) -> Verification:
    """Checks a proof from scratch: its text, such as `Discovery.proof`, or the `pathlib.Path` of its file.

    With `game`, it holds only if it is about that game.
    """
    source = {"proof": "", "path": proof} if isinstance(proof, os.PathLike) else {"proof": proof}
    return Verification(**with_strategy(with_formula(_core.verify({**source, "game": game}, limits))))


def catalogue() -> tuple[GameInfo, ...]:
    """The games that have a name."""
    return tuple(GameInfo(*page) for page in _core.catalogue())


def set_language(language: Literal["en", "zh"], /) -> None:
    """Chooses English, the default, or Chinese for the words of later calls. Values for programs never change."""
    if language not in ("en", "zh"):
        raise InputError(f"the language must be 'en' or 'zh', not {brief(language)}")
    _core.use_chinese(language == "zh")
