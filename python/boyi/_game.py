"""A game, and the questions that it answers.

A part names its game, and a game makes parts, answers and matches, so these four classes share a module.
"""

import dataclasses
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Self, SupportsIndex, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._answers import Basis, Hint, Move, Winner
from ._arrays import rows_of
from ._display import brief, fields_repr, shown
from ._errors import InputError, respelled
from ._formula import with_formula
from ._losing import Losing
from ._options import DiscoverOptions, EmitOptions, Limits, Numbers, Path, Position, Setting, without_limits
from ._recipe import Recipe, names_of, recipe_for
from ._results import Discovery, Period, Picture, with_strategy
from ._settings import given_settings


# The module's C++ relies on the order of the fields of Part and Answer.


@dataclasses.dataclass(frozen=True, slots=True)
class Part:
    """One independent component of a position. A move changes exactly one part."""

    game: "Game"
    position: Position

    def __repr__(self) -> str:
        return fields_repr(self, "position")


@dataclasses.dataclass(frozen=True, slots=True)
class Answer:
    """What `solve` found. `print` gives it in words.

    winner, basis: Who wins, and why that is right.
    parts: The position. In a game of heaps, each heap is a part.
    moves: The winning moves or, with scores, the best, in order of `part` and then of `to`.
    grundy: The Grundy value, if it was needed or asked for.
    truncated: There are more moves, or drawing moves, than are listed.
    moves_omitted: That is because some were too many to try, or too large to write out.
    drawing_moves: In a draw, the moves that keep it.
    move_count, length, explanation, line: If they were asked for.
    line_finished: The game of `line` comes to its end.
    score: With scores, the total of the player to move less the other's, under best play.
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
    score: int | None = None

    def __repr__(self) -> str:
        return fields_repr(self, "moves")

    def __str__(self) -> str:
        return _core.answer_text(self).rstrip()


_core.use_types(Answer, Move, Part, tuple(Winner), tuple(Basis))


def part_tuple(parts: Iterable[Part]) -> tuple[Part, ...]:
    if not isinstance(parts, Iterable):
        raise InputError(f"`parts` must be parts, as `Game.parts` gives them, not {brief(parts)}")
    return tuple(parts)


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
    def mover(self) -> Winner:
        """Whose move it is. Here "first" is the player who began."""
        return self._native.turn()[0]

    @property
    def totals(self) -> tuple[int, int]:
        """The scores so far: of the player who began, and of the other."""
        return self._native.turn()[1]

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

    def hint(self) -> Hint:
        """The move of the game's proved strategy, with its reason, if one is quickly found; otherwise `best_move`."""
        move, reason = self._native.hint()
        return Hint(move, reason or None)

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


class Game:
    """A game with its parameters and its convention. It is immutable, and may be pickled or shared by threads.

    `game` is a name from `catalogue()`, such as "wythoff" or "bash:3", or the path of a rule file.
    Other keywords set its parameters: `Game("bash", m=3)`, `Game("subtract", amounts={1, 3, 4})`.
    A list may be a NumPy array, a graph is pairs or a NetworkX graph, and a `pathlib.Path` reads either.
    The player who cannot move loses, or with `misere` wins. With `draws`, play that never ends is a draw.

    A game keeps the tables and proofs that `solve` and `wins` have needed, so later calls are quick.
    """

    __slots__ = ("__weakref__", "_native", "_recipe")

    def __init__(self, game: Path, /, *, misere: bool = False, draws: bool = False, **settings: Setting) -> None:
        self.__setstate__(recipe_for(game, misere, draws, settings))

    @classmethod
    def from_rules(
        cls, text: str, /, *, name: str = "rules", misere: bool = False, draws: bool = False, **settings: Setting
    ) -> Self:
        """The game of a text in the rule language. Messages and pictures call it `name`."""
        if not isinstance(text, str | bytes):
            raise InputError(f"the rules must be a string, not {brief(text)}")
        return cls._from(Recipe(name, bool(misere), bool(draws), given_settings(settings), rules=text))

    @classmethod
    def from_function(
        cls,
        moves: Callable[..., Iterable[Numbers | Sequence[Sequence[SupportsIndex]]]],
        /,
        *,
        name: str | None = None,
        names: Sequence[str] | None = None,
        misere: bool = False,
        splits: bool = False,
        draws: bool = False,
    ) -> Self:
        """The game in which `moves(*position)` returns or yields the positions after each move.

        Its parameters without a default are the position's numbers, unless `names` lists those. With
        `*heaps` a position has any count of numbers. With `splits` a move may leave several parts:
        a tuple of positions. The function must give the same moves each time.

        Such a game is searched, tabled and drawn. `discover` conjectures its formula, and proves nothing.
        """
        if not callable(moves):
            raise InputError(f"`moves` must be a function, not {brief(moves)}")
        if name is None:
            name = getattr(moves, "__name__", "")
            name = name if name.isidentifier() else "function"
        if isinstance(names, str):
            names = names.replace(",", " ").split()
        if not isinstance(names, Iterable | None):
            raise InputError(f"`names` must be strings, not {brief(names)}")
        names = names_of(moves) if names is None else tuple(names)
        return cls._from(Recipe(name, bool(misere), bool(draws), function=moves, names=names, splits=bool(splits)))

    @property
    def name(self) -> str:
        """What messages call the game, such as "bash:3"."""
        return self._native.name()

    @property
    def misere(self) -> bool:
        """Whether the player who cannot move wins."""
        return self._native.misere()

    @property
    def can_draw(self) -> bool:
        """Whether its rules or `draws` allow a draw."""
        return self._native.can_draw()

    @property
    def has_scores(self) -> bool:
        """Whether the players collect points."""
        return self._native.has_scores()

    def solve(
        self,
        *position: Numbers,
        max_moves: int = 100,
        count_moves: bool = False,
        explain: bool = False,
        line: bool = False,
        grundy: bool = False,
        length: bool = False,
        **limits: Unpack[Limits],
    ) -> Answer:
        """Who wins, and every winning move. The numbers come one by one, or as one sequence.

        max_moves: List at most so many. `count_moves` counts them all.
        explain: Give the reasoning, with this position's numbers.
        line: Give one game of best play, up to 100 moves.
        grundy: Under normal play, give the Grundy value even if the verdict needs none.
        length: Count the moves when the winner hurries and the loser stalls.
        """
        options = (max_moves, count_moves, explain, line, grundy, length)
        return _core.solve(self._native, self, position, options, limits)

    def wins(self, positions: ArrayLike, /, **limits: Unpack[Limits]) -> NDArray[np.bool_]:
        """For each row of an (N, k) array of integers, whether the player to move wins. A draw is no win.

        A flat array is N positions of one number. Lists may hold ints of any size.
        """
        rows = rows_of(positions)
        verdicts = np.empty(len(rows), np.bool_)
        if rows.dtype != object:
            _core.wins(self._native, rows, verdicts, limits)
            return verdicts
        for i, row in enumerate(rows.tolist()):
            try:
                self.parts(row)
            except InputError as error:
                error.args = (f"row {i}: {error}",)
                raise
            verdicts[i] = self.solve(row, max_moves=0, **limits).winner == Winner.FIRST
        return verdicts

    def parts(self, *position: Numbers) -> tuple[Part, ...]:
        """The position as parts: one for each heap in a game of heaps. `+` joins them, for `boyi.solve` or `Match`."""
        return _core.parts(self, position)

    def play(self, *position: Numbers, **limits: Unpack[Limits]) -> Match:
        """A match that starts from this position."""
        return Match(self.parts(*position), **limits)

    def losing(
        self,
        *,
        first: SupportsIndex | None = None,
        nth: SupportsIndex | None = None,
        upto: SupportsIndex | None = None,
        from_: SupportsIndex | None = None,
        where: str | None = None,
        heaps: int | None = None,
        winning: bool = False,
        ordered: bool = False,
        threads: int = 1,
        **limits: Unpack[Limits],
    ) -> Losing:
        """A lazy iterator over the losing positions, by their largest number and then number by number.

        first, nth: Only so many, or only that one, counting from 0.
        upto, from_: Only those with every number at most, or at least, this.
        where: Only those that meet a condition in the rule language.
        heaps: How many numbers a position has, where that may vary.
        winning: The winning positions instead.
        ordered: Interchangeable heaps in every order, and not only ascending.
        threads: With `upto`, so many may share the work.
        """
        bounds = {"first": first, "nth": nth, "upto": upto, "from_": from_, "where": where, "heaps": heaps}
        flags = {name: True for name, is_set in (("winning", winning), ("ordered", ordered)) if is_set}
        shared = {} if threads == 1 else {"threads": threads}
        return Losing(self._native, self._recipe, {**bounds, **flags, **shared}, limits)

    def table(
        self,
        upto: SupportsIndex,
        *,
        heaps: int | None = None,
        threads: int = 1,
        checkpoint: Path | None = None,
        **limits: Unpack[Limits],
    ) -> NDArray[np.int32] | np.ma.MaskedArray[Any, np.dtype[np.int64]]:
        """The Grundy values with every number from 0 to `upto`, with an axis for each number.

        A cell is -1 where the game has no such position. So many `threads` may share the work.
        A subtraction or octal game saves its table to `checkpoint` as it grows, and resumes from it.
        A game with scores gives its margins, in an array that is masked where there is no position.
        """
        options = {"upto": upto, "heaps": heaps, "threads": threads, "checkpoint": checkpoint}
        if self.has_scores:
            return np.ma.masked_equal(_core.margins(self._native, options, limits), _core.no_margin, copy=False)
        return _core.table(self._native, options, limits)

    def period(
        self,
        *,
        upto: SupportsIndex | None = None,
        outcomes: bool = False,
        stats: bool = False,
        threads: int = 1,
        checkpoint: Path | None = None,
        **limits: Unpack[Limits],
    ) -> Period:
        """The least period of a subtraction or octal game, proved. At a limit it tells how far it came.

        upto: Give up after this heap.
        outcomes: The period of wins and losses, for a subtraction game.
        stats: Count the losing heaps, and the rare ones of a game that splits.
        """
        options = {"upto": upto, "outcomes": outcomes, "stats": stats, "threads": threads, "checkpoint": checkpoint}
        fields = _core.period(self._native, options, limits)
        fields["basis"] = Basis(fields["basis"])
        return Period(**fields)

    def discover(self, **options: Unpack[DiscoverOptions]) -> Discovery:
        """Finds the pattern of the losing positions, and proves it or calls it a conjecture.

        At a limit it reports what it has. The keywords are those of `DiscoverOptions`: for_, grundy,
        claim, heaps, proof and walnut.
        """
        return discovery_of(self._native, {}, options)

    def emit(self, **options: Unpack[EmitOptions]) -> str:
        """A stand-alone program that decides the game. The keywords are those of `EmitOptions`."""
        return program_of(self._recipe, options)

    def plot(
        self,
        upto: SupportsIndex | None = None,
        *,
        grundy: bool = False,
        at: Numbers | None = None,
        heaps: int | None = None,
        **limits: Unpack[Limits],
    ) -> Picture:
        """Draws the Grundy values of one heap, or the losing positions of two numbers, from 0 to `upto`.

        grundy: For two numbers, a heat map of the Grundy values.
        at: Marks this position and its winning moves.

        A game with scores shows its margins. Hackenbush and geography draw their graph, with no `upto`.
        """
        return Picture(*_core.plot(self._native, {"upto": upto, "grundy": grundy, "at": at, "heaps": heaps}, limits))

    @classmethod
    def _from(cls, recipe: Recipe) -> Self:
        game = cls.__new__(cls)
        game.__setstate__(recipe)
        return game

    def __getstate__(self) -> Recipe:
        return self._recipe

    def __setstate__(self, recipe: Recipe) -> None:
        self._native: _core.Game = recipe.make()
        self._recipe: Recipe = recipe

    def __eq__(self, other: object) -> bool:
        """Whether they were given in the same way."""
        return self._recipe == other._recipe if isinstance(other, Game) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._recipe)

    def __repr__(self) -> str:
        return repr(self._recipe)


def discovery_of(game: _core.Game | str, member: Mapping[str, Any], options: DiscoverOptions) -> Discovery:
    own, limits = without_limits(options, DiscoverOptions)
    if isinstance(own.get("for_"), str):
        own["for_"] = own["for_"].replace(",", " ").split()
    fields = _core.discover(game, {**member, **own}, limits)
    fields.update(basis=Basis(fields["basis"]), method=respelled(fields["method"]), text=respelled(fields["text"]))
    for reason in ("no_strategy", "no_lean"):
        fields[reason] = fields[reason] and respelled(fields[reason])
    return Discovery(**with_strategy(with_formula(fields)))


def program_of(recipe: Recipe, options: EmitOptions) -> str:
    if recipe.function is not None:
        raise InputError("a program needs the game in the rule language, not as a function")
    own, limits = without_limits(options, EmitOptions)
    return _core.emit(recipe.name, {"say": ("1", "0"), **vars(recipe), **own}, limits)
