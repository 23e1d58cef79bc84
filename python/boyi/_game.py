"""A game, and the questions that it answers."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, Self, SupportsIndex, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._answers import Answer, Basis, Part, Winner
from ._arrays import rows_of
from ._display import brief
from ._errors import InputError, respelled
from ._formula import with_formula
from ._losing import Losing
from ._match import Match
from ._options import DiscoverOptions, EmitOptions, Limits, Numbers, Path, Setting, without_limits
from ._recipe import Recipe, names_of, recipe_for, settings_as_text
from ._results import Discovery, GameInfo, Period, Picture, Verification


class Game:
    """A game with its parameters and its convention. It is immutable, and may be pickled or shared by threads.

    `game` is a name from `catalogue()`, such as "wythoff" or "bash:3", or the path of a rule file.
    Other keywords set its parameters: `Game("bash", m=3)`, `Game("subtract", amounts={1, 3, 4})`.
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
        return cls._from(Recipe(name, bool(misere), bool(draws), settings_as_text(settings), rules=text))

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
                raise InputError(f"row {i}: {error}") from None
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
        **limits: Unpack[Limits],
    ) -> Losing:
        """A lazy iterator over the losing positions, by their largest number and then number by number.

        first, nth: Only so many, or only that one, counting from 0.
        upto, from_: Only those with every number at most, or at least, this.
        where: Only those that meet a condition in the rule language.
        heaps: How many numbers a position has, where that may vary.
        winning: The winning positions instead.
        ordered: Interchangeable heaps in every order, and not only ascending.
        """
        bounds = {"first": first, "nth": nth, "upto": upto, "from_": from_, "where": where, "heaps": heaps}
        flags = {name: True for name, is_set in (("winning", winning), ("ordered", ordered)) if is_set}
        return Losing(self, {**bounds, **flags}, limits)

    def table(
        self,
        upto: SupportsIndex,
        *,
        heaps: int | None = None,
        threads: int = 1,
        checkpoint: Path | None = None,
        **limits: Unpack[Limits],
    ) -> NDArray[np.int32]:
        """The Grundy values with every number from 0 to `upto`, with an axis for each number.

        A cell is -1 where the game has no such position. Games that split can use `threads`.
        A subtraction or octal game saves its table to `checkpoint` as it grows, and resumes from it.
        """
        options = {"upto": upto, "heaps": heaps, "threads": threads, "checkpoint": checkpoint}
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
        return _discover(self._native, {}, options)

    def emit(self, **options: Unpack[EmitOptions]) -> str:
        """A stand-alone C++17 program that decides the game. The keywords are those of `EmitOptions`."""
        return _emit(self._recipe, options)

    def plot(
        self,
        upto: SupportsIndex,
        *,
        grundy: bool = False,
        at: Numbers | None = None,
        heaps: int | None = None,
        **limits: Unpack[Limits],
    ) -> Picture:
        """Draws the Grundy values of one heap, or the losing positions of two numbers, from 0 to `upto`.

        grundy: For two numbers, a heat map of the Grundy values.
        at: Marks this position and its winning moves.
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


def _discover(game: _core.Game | str, member: Mapping[str, Any], options: DiscoverOptions) -> Discovery:
    own, limits = without_limits(options, DiscoverOptions)
    if isinstance(own.get("for_"), str):
        own["for_"] = own["for_"].replace(",", " ").split()
    fields = _core.discover(game, {**member, **own}, limits)
    fields.update(basis=Basis(fields["basis"]), method=respelled(fields["method"]), text=respelled(fields["text"]))
    return Discovery(**with_formula(fields))


def _emit(recipe: Recipe, options: EmitOptions) -> str:
    if recipe.function is not None:
        raise InputError("a program needs the game in the rule language, not as a function")
    own, limits = without_limits(options, EmitOptions)
    return _core.emit(recipe.name, {"say": ("1", "0"), **vars(recipe), **own}, limits)


def discover(game: Game | Path, /, *, misere: bool = False, **options: Unpack[DiscoverOptions]) -> Discovery:
    """As `Game.discover`. A catalogue name without its parameters, such as "bash", stands for all their values."""
    if isinstance(game, Game):
        return _as_made(game, misere).discover(**options)
    recipe = recipe_for(game, misere, False, {})
    return _discover(recipe.name if recipe.rules is None else recipe.make(), vars(recipe), options)


def emit(game: Game | Path, /, *, misere: bool = False, **options: Unpack[EmitOptions]) -> str:
    """As `Game.emit`. A catalogue name, such as "bash", may lack the parameters that the input gives."""
    if isinstance(game, Game):
        return _as_made(game, misere).emit(**options)
    return _emit(recipe_for(game, misere, False, {}), options)


def _as_made(game: Game, misere: bool) -> Game:
    if misere and not game.misere:
        raise InputError("`misere` goes with a name or a path; a Game has its own convention")
    return game


def verify(proof: str | os.PathLike[str], /, *, game: Game | None = None, **limits: Unpack[Limits]) -> Verification:
    """Checks a proof from scratch: its text, such as `Discovery.proof`, or the `pathlib.Path` of its file.

    With `game`, it holds only if it is about that game.
    """
    source = {"proof": "", "path": proof} if isinstance(proof, os.PathLike) else {"proof": proof}
    return Verification(**with_formula(_core.verify({**source, "game": game}, limits)))


def catalogue() -> tuple[GameInfo, ...]:
    """The games that have a name."""
    return tuple(GameInfo(*page) for page in _core.catalogue())


def set_language(language: Literal["en", "zh"], /) -> None:
    """Chooses English, the default, or Chinese for the words of later calls. Values for programs never change."""
    if language not in ("en", "zh"):
        raise InputError(f"the language must be 'en' or 'zh', not {brief(language)}")
    _core.use_chinese(language == "zh")
