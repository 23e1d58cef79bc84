"""The keywords that several calls share, and the types of their arguments."""

import dataclasses
import os
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, Literal, Protocol, SupportsIndex, TypedDict, runtime_checkable


@runtime_checkable
class Graph(Protocol):
    """What is needed of a NetworkX graph. Its vertices are integers from 0 up."""

    def edges(self) -> Iterable[tuple[Any, Any]]:
        """Each edge as a pair of vertices."""

    def is_directed(self) -> bool:
        """Whether the edges are arcs."""


Numbers = SupportsIndex | Sequence[SupportsIndex]
Position = tuple[int, ...]
Path = str | os.PathLike[str]
Setting = SupportsIndex | Path | Collection[Numbers] | Graph


@dataclasses.dataclass(frozen=True, slots=True)
class Progress:
    """How far long work has come: `done` of `total`, if that is known, in `unit`, after `seconds`."""

    unit: str
    done: int
    total: int | None
    seconds: float

    def __str__(self) -> str:
        goal = "" if self.total is None else f" of {self.total:,}"
        return f"{self.done:,}{goal} {self.unit} in {self.seconds:.1f} s"


class Limits(TypedDict, total=False):
    """The keywords of every call that may take long.

    max_seconds: 30 by default, and no limit for `table` and `period`. None lifts it.
    max_memory: In bytes; 4 GiB by default.
    progress: Called with a `Progress` a few times a second. Its exception ends the work.
    guess: Lets a conjecture answer where nothing else can, with a `ConjectureWarning`.
    trace: Called with each line of how an answer is sought: the goal, the methods tried, the fact used.
    """

    max_seconds: float | None
    max_memory: int
    progress: Callable[[Progress], object] | None
    guess: bool
    trace: Callable[[str], object] | None


class DiscoverOptions(Limits, total=False):
    """The keywords of `discover`, beside those of `Limits`.

    for_: A parameter's name, or several: one theorem for all their values.
    grundy: The pattern of the Grundy values, instead of the losing positions.
    claim: A formula of your own, to prove or refute.
    heaps: How many numbers a position has, where that may vary.
    proof: False trusts the catalogue's theorem, and makes no proof of it.
    walnut: Also write the proof for Walnut; see `Discovery.walnut`.
    strategy: Seek a strategy as long as the limits allow, and not just briefly.
    lean: The same, and also write the proof for Lean 4; see `Discovery.lean`.
    """

    for_: str | Sequence[str]
    grundy: bool
    claim: str | None
    heaps: int | None
    proof: bool
    walnut: bool
    strategy: bool
    lean: bool


class EmitOptions(Limits, total=False):
    """The keywords of `emit`, beside those of `Limits`. They are the flags of `boyi emit`.

    input: The input as a problem's statement has it, such as "T {n m}[T]".
    until: The words that end the input, such as "0 0".
    print: Each line of output, such as "Case #{case}: {verdict}".
    print_lost: Replaces `print` where the player to move loses.
    move, between: How a move of {first} or {all} is written, and what stands between two.
    join: The cases of one repetition share a line, with this between them.
    language: "cpp", the default, or "python".
    claim, grundy: Your own formula for the losing positions or, with `grundy`, for the values.
    say: The words for a win and a loss, and perhaps a draw; by default ("1", "0").
    cases, counted, columns, skip: A layout by lines, instead of `input`.
    upto: The largest number. With no pattern, the program searches the positions.
    heaps: How many numbers a position has, where that may vary.
    """

    input: str | None
    until: str
    print: str | None
    print_lost: str | None
    move: str | None
    between: str
    join: str | None
    language: Literal["cpp", "python"]
    claim: str | None
    grundy: bool
    say: Sequence[str]
    cases: bool
    counted: bool
    columns: Sequence[str]
    skip: int
    upto: SupportsIndex | None
    heaps: int | None


def without_limits(keywords: Mapping[str, Any], kind: Any) -> tuple[dict[str, Any], dict[str, Any]]:  # noqa: ANN401
    """The keywords that are this kind's own, and the rest, which must be limits."""
    own = kind.__optional_keys__ - Limits.__optional_keys__
    return (
        {key: value for key, value in keywords.items() if key in own},
        {key: value for key, value in keywords.items() if key not in own},
    )
