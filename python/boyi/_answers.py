"""The pieces of an answer that name no game."""

import dataclasses
import enum

from ._display import fields_repr
from ._options import Position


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
class Move:
    """Replaces part number `part` by the positions in `to`: one or, after a split, several in ascending order.

    In a game with scores its player gains `score` and, with `again`, moves next too.
    """

    part: int
    to: tuple[Position, ...]
    score: int = dataclasses.field(default=0, repr=False)
    again: bool = False

    def __repr__(self) -> str:
        return fields_repr(self, "to", *(["score"] if self.score else []))


@dataclasses.dataclass(frozen=True, slots=True)
class Hint:
    """A best move and, if it comes from a proved strategy, the case of the strategy that gives it."""

    move: Move
    reason: str | None
