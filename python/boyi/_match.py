"""A game in progress."""

from collections.abc import Iterable
from typing import Unpack

from . import _core
from ._answers import Move, Part, Winner, part_tuple
from ._display import shown
from ._options import Limits


class Match:
    """A game in progress, from these parts. `print` draws its heaps. The limits apply to each call."""

    __slots__ = ("_limits", "_native", "_played", "_start")

    def __init__(self, parts: Iterable[Part], /, **limits: Unpack[Limits]) -> None:
        self._start, self._limits = part_tuple(parts), limits
        self._native = _core.Match(self._start, limits)
        self._played: list[Move] = []

    def __getstate__(self) -> tuple[tuple[Part, ...], Limits, tuple[Move, ...]]:
        return self._start, self._limits, tuple(self._played)

    def __setstate__(self, state: tuple[tuple[Part, ...], Limits, tuple[Move, ...]]) -> None:
        start, limits, played = state
        Match.__init__(self, start, **limits)
        for move in played:
            self.play(move)

    @property
    def parts(self) -> tuple[Part, ...]:
        """The position as it stands."""
        return self._native.parts()

    @property
    def moves_played(self) -> int:
        """Since the start, less those taken back."""
        return self._native.moves_played()

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self._native.over()

    @property
    def winner(self) -> Winner:
        """Who wins with best play, or has won. "first" is the player who is to move now."""
        return self._native.winner()

    @property
    def repeated(self) -> bool:
        """Whether the player to move has faced this position before."""
        return self._native.repeated()

    def best_move(self) -> Move:
        """A winning move if there is one; otherwise one that draws, or that makes the game last."""
        return self._native.best_move()

    def read_move(self, text: str, /) -> Move:
        """The legal move that a person means by "take 2 from heap 1", "to 7" or the like."""
        return self._native.read_move(text)

    def describe(self, move: Move, /) -> str:
        """A legal move in the words that `read_move` takes."""
        return self._native.describe(move)

    def examples(self) -> str:
        """Ways to type a legal move from here."""
        return self._native.examples()

    def play(self, move: Move | str, /) -> None:
        """Makes a move. If it is unclear or against the rules, raises `InputError` and changes nothing."""
        legal = self.read_move(move) if isinstance(move, str) else move
        self._native.play(legal)
        self._played.append(legal)

    def undo(self) -> None:
        """Takes back the last move, if there is one."""
        self._native.undo()
        del self._played[-1:]

    def __repr__(self) -> str:
        return f"Match({shown(self.parts)})"

    def __str__(self) -> str:
        return self._native.picture().rstrip()
