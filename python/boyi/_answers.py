"""Who wins and how, for one game or a sum of games."""

import dataclasses
import enum
from collections.abc import Iterable
from typing import TYPE_CHECKING, Unpack

from . import _core
from ._display import brief, fields_repr
from ._errors import InputError
from ._options import Limits, Position

if TYPE_CHECKING:
    from ._game import Game


class _Word(enum.StrEnum):
    def __repr__(self) -> str:
        return repr(self.value)


# The module's C++ relies on the order of the members and of the fields below.


class Winner(_Word):
    """Who wins with best play. FIRST is the player to move. Each member equals its string."""

    FIRST = "first"
    SECOND = "second"
    DRAW = "draw"


class Basis(_Word):
    """What a result rests on. Each member equals its string; the last two are for patterns and periods."""

    THEOREM = "theorem"
    SEARCH = "search"
    PROVED = "proved"
    CONJECTURED = "conjectured"
    REFUTED = "refuted"
    NONE = "none"


@dataclasses.dataclass(frozen=True, slots=True)
class Part:
    """One independent component of a position. A move changes exactly one part."""

    game: "Game"
    position: Position

    def __repr__(self) -> str:
        return fields_repr(self, "position")


@dataclasses.dataclass(frozen=True, slots=True)
class Move:
    """Replaces part number `part` by the positions in `to`: one or, after a split, several in ascending order."""

    part: int
    to: tuple[Position, ...]

    def __repr__(self) -> str:
        return fields_repr(self, "to")


@dataclasses.dataclass(frozen=True, slots=True)
class Answer:
    """What `solve` found. `print` gives it in words.

    winner, basis: Who wins, and why that is right.
    parts: The position. In a game of heaps, each heap is a part.
    moves: The winning moves, in order of `part` and then of `to`.
    grundy: The Grundy value, if it was needed or asked for.
    truncated: There are more moves, or drawing moves, than are listed.
    moves_omitted: That is because some were too many to try, or too large to write out.
    drawing_moves: In a draw, the moves that keep it.
    move_count, length, explanation, line: If they were asked for.
    line_finished: The game of `line` comes to its end.
    """

    winner: Winner
    basis: Basis
    parts: tuple[Part, ...] = dataclasses.field(repr=False)
    moves: tuple[Move, ...]
    grundy: int | None
    truncated: bool
    moves_omitted: bool
    drawing_moves: tuple[Move, ...]
    move_count: int | None
    length: int | None
    explanation: tuple[str, ...]
    line: tuple[Move, ...] | None
    line_finished: bool

    def __repr__(self) -> str:
        return fields_repr(self, "moves")

    def __str__(self) -> str:
        return _core.answer_text(self).rstrip()


_core.use_types(Answer, Move, Part, tuple(Winner), tuple(Basis))


def part_tuple(parts: Iterable[Part]) -> tuple[Part, ...]:
    if not isinstance(parts, Iterable):
        raise InputError(f"`parts` must be parts, as `Game.parts` gives them, not {brief(parts)}")
    return tuple(parts)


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
