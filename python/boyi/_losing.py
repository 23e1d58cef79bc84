"""The losing positions of a game, listed lazily or counted."""

from collections.abc import Iterator
from typing import SupportsIndex

from . import _core
from ._display import shown
from ._options import Limits, Position
from ._recipe import Recipe


class Losing(Iterator[Position]):
    """An iterator over the positions that `Game.losing` selects.

    `count`, `sum` and `total` are about the whole selection, however far it has been iterated.
    They need a bound, and list nothing where a closed form or a proof gives the result.
    """

    __slots__ = ("_cursor", "_game", "_limits", "_query", "_recipe")

    def __init__(self, game: _core.Game, recipe: Recipe, query: dict[str, object], limits: Limits) -> None:
        self._game, self._query, self._limits = game, query, limits
        self._recipe = recipe  # It names the game, and keeps its function alive.
        self._cursor = _core.open_cursor(game, query, limits)

    def __next__(self) -> Position:
        try:
            position = self._cursor.next()
        except StopIteration as slip:  # It would pass for the end of the list.
            raise RuntimeError("a function that boyi called raised StopIteration") from slip
        if position is None:
            raise StopIteration
        return position

    def count(self, *, mod: SupportsIndex | None = None) -> int:
        """How many positions there are."""
        return self._tally(mod=mod)

    def sum(self, *, mod: SupportsIndex | None = None) -> int:
        """The sum of all their numbers."""
        return self._tally(mod=mod, sum=True)

    def total(self, expression: str, /, *, mod: SupportsIndex | None = None) -> int:
        """The sum of an expression in the rule language. `least` and `most` are the takes of winning moves."""
        return self._tally(mod=mod, total=expression)

    def _tally(self, **more: object) -> int:
        return _core.tally(self._game, self._query | more, self._limits)

    def __repr__(self) -> str:
        given = (f"{key}={shown(value)}" for key, value in self._query.items() if value is not None)
        return f"{self._recipe!r}.losing({', '.join(given)})"
