"""The results of `period`, `discover`, `verify`, `plot` and `catalogue`."""

import dataclasses
import os
from typing import Any, Literal

from . import _core
from ._answers import Basis
from ._display import brief, fields_repr, theorem_html
from ._errors import InputError
from ._formula import Formula
from ._options import Path, Position


@dataclasses.dataclass(frozen=True, slots=True)
class Period:
    """What `Game.period` found. `print` gives it in words.

    basis: "proved", or "none" if no period was.
    period, preperiod: The least period, and the first heap from which it holds.
    computed: The count of values that this rests on.
    max_grundy, max_at: The largest value, and the first heap that has it.
    stopped, limit: Whether a limit ended the work, and its message.
    losing, mask, by_parity, rare, last_rare: With `stats=True`, as in `boyi period --stats`.
    """

    game: str
    basis: Basis
    period: int | None
    preperiod: int | None
    computed: int
    max_grundy: int | None
    max_at: int | None
    stopped: bool
    limit: str | None
    text: str = dataclasses.field(repr=False, compare=False)
    losing: int | None = None
    mask: int | None = None
    by_parity: bool | None = None
    rare: int | None = None
    last_rare: int | None = None

    def __repr__(self) -> str:
        return fields_repr(self, "period")

    def __str__(self) -> str:
        return self.text


@dataclasses.dataclass(frozen=True, slots=True)
class StrategyCase:
    """One case of a strategy. The first whose condition holds gives the move. `print` gives it in words.

    when: The condition, in the rule language. It sees an unordered position in ascending order.
    to: An expression for each number after the move. It is empty in a game that splits.
    parts: In such a game, the same for each part after the move.
    """

    when: str
    to: tuple[str, ...]
    parts: tuple[tuple[str, ...], ...]
    words: str = dataclasses.field(repr=False, compare=False)

    def __repr__(self) -> str:
        return fields_repr(self, "when")

    def __str__(self) -> str:
        return self.words


def with_strategy(fields: dict[str, Any]) -> dict[str, Any]:
    """The module's fields, with an object for each case of their strategy."""
    cases = fields["strategy"]
    return {**fields, "strategy": cases and tuple(StrategyCase(**case) for case in cases)}


@dataclasses.dataclass(frozen=True, slots=True)
class Discovery:
    """What `discover` found. `print` gives it in words, and a notebook displays it.

    basis: "proved", "conjectured", "refuted" or "none".
    formula: In the rule language, true of exactly the losing positions; with `grundy`, their value.
        Call it with a position's numbers. It has the standing of `basis`. A proved set may have none.
    statement, method: The pattern in words, and how it was proved or what stopped the proof.
    kind: "period", "automaton", "formula" or "claim".
    obstacle: Why it is not proved: "limit", "rules", "no-fit" or "endless".
    counterexample: To a refuted claim.
    conjecture: A formula that fits a proved pattern, but was not shown to equal it.
    checked_upto: Search agrees where no number exceeds this.
    names: Of the numbers in `formula`, `first_losing` and `counterexample`.
    first_losing, listed_below: The first losing positions; if search ended the list, all below that.
    first_values: With `grundy`, those of the first heaps.
    proved_heaps: A conjecture about a list of heaps is proved up to this length.
    proof, dot: The text of a proof, for `verify`, and of its automaton, for Graphviz.
    walnut, no_walnut: With `walnut=True`, pairs of a relative path and its text, or why there are none.
    strategy, no_strategy: How to win, proved, or why that is not known. With `grundy`, how to reach any smaller
        `value`.
    argument: Why the theorem holds, step by step. It needs a strategy.
    notes: How to read the formula or, for want of a statement, what small positions show.
    lean, no_lean: With `lean=True`, the theorem and its proof for Lean 4, or why they could not be written.
    """

    basis: Basis
    formula: Formula | None
    statement: str
    obstacle: Literal["limit", "rules", "no-fit", "endless"] | None
    counterexample: Position | None
    conjecture: str | None
    proved_heaps: int | None
    kind: Literal["period", "automaton", "formula", "claim"] | None = dataclasses.field(repr=False)
    method: str = dataclasses.field(repr=False)
    checked_upto: int = dataclasses.field(repr=False)
    names: tuple[str, ...] = dataclasses.field(repr=False)
    first_losing: tuple[Position, ...] = dataclasses.field(repr=False)
    listed_below: int | None = dataclasses.field(repr=False)
    first_values: tuple[int, ...] = dataclasses.field(repr=False)
    proof: str | None = dataclasses.field(repr=False)
    dot: str | None = dataclasses.field(repr=False)
    walnut: tuple[tuple[str, str], ...] = dataclasses.field(repr=False)
    no_walnut: str | None = dataclasses.field(repr=False)
    strategy: tuple[StrategyCase, ...] | None = dataclasses.field(repr=False)
    no_strategy: str | None = dataclasses.field(repr=False)
    argument: tuple[str, ...] = dataclasses.field(repr=False)
    notes: tuple[str, ...] = dataclasses.field(repr=False)
    lean: str | None = dataclasses.field(repr=False)
    no_lean: str | None = dataclasses.field(repr=False)
    text: str = dataclasses.field(repr=False, compare=False)

    def __repr__(self) -> str:
        return fields_repr(self, "formula")

    def __str__(self) -> str:
        return self.text.rstrip()

    def _repr_html_(self) -> str:
        return theorem_html(self.text, self.statement, self.basis == Basis.PROVED)


@dataclasses.dataclass(frozen=True, slots=True)
class Verification:
    """What `verify` found. It is true if the proof holds.

    statement, formula, rules: What the proof claims, and of which game. The formula can be called.
    method, flaw: How it was checked, or why it fails.
    strategy: That of the proof, if it has one.
    """

    holds: bool
    statement: str
    formula: Formula | None
    flaw: str | None
    strategy: tuple[StrategyCase, ...] | None = dataclasses.field(repr=False)
    rules: str = dataclasses.field(repr=False)
    method: str = dataclasses.field(repr=False)
    text: str = dataclasses.field(repr=False, compare=False)

    def __bool__(self) -> bool:
        return self.holds

    def __repr__(self) -> str:
        return fields_repr(self, "holds")

    def __str__(self) -> str:
        return self.text.rstrip()

    def _repr_html_(self) -> str:
        return theorem_html(self.text, self.statement, self.holds)


@dataclasses.dataclass(frozen=True, slots=True)
class Picture:
    """What `Game.plot` drew, in both formats. A notebook displays it."""

    svg: str
    png: bytes

    def save(self, path: Path) -> None:
        """Writes an SVG or a PNG file, by the path's ending. A failed write leaves an old file as it was."""
        name = os.fsdecode(path).lower() if isinstance(path, str | os.PathLike) else ""
        if not name.endswith((".svg", ".png")):
            raise InputError(f"`path` must end in .svg or .png, and {brief(path)} does not")
        _core.save(path, self.png if name.endswith(".png") else self.svg)

    def __repr__(self) -> str:
        return "<Picture of {} by {} pixels>".format(*self._pixels())

    # Not the SVG: those on one page would share the names of their letters' outlines.
    def _repr_png_(self) -> tuple[bytes, dict[str, int]]:
        return self.png, {"width": self._pixels()[0] // 2}  # It is drawn for screens of double density.

    def _pixels(self) -> tuple[int, int]:
        return int.from_bytes(self.png[16:20]), int.from_bytes(self.png[20:24])


@dataclasses.dataclass(frozen=True, slots=True)
class GameInfo:
    """A page of the catalogue: `usage` shows the parameters, and `position` what the numbers mean."""

    name: str
    usage: str
    position: str
    move: str
    theorem: str = dataclasses.field(repr=False)
    source: str = dataclasses.field(repr=False)
    example: str = dataclasses.field(repr=False)
