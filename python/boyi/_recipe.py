"""How a game was given: enough to make it again, in another process too."""

import dataclasses
import inspect
import os
from collections.abc import Callable, Mapping

from . import _core
from ._display import brief, shown
from ._errors import InputError
from ._options import Path, Setting
from ._settings import Data, given_settings

# More than the library accepts as rules, so that it refuses an endless file in its own words.
LONGEST_READ = 1 << 24
# Their files hold edges, whatever they are called.
FILE_GAMES = ("graph:", "hackenbush:", "geography:")


@dataclasses.dataclass(frozen=True)
class Recipe:
    """A catalogue name; or else rules or a function, which messages call by the name."""

    name: str
    misere: bool
    draws: bool
    settings: dict[str, str | Data] = dataclasses.field(default_factory=dict, hash=False)
    rules: str | bytes | None = None
    function: Callable[..., object] | None = dataclasses.field(default=None, hash=False)
    names: tuple[str, ...] = ()
    splits: bool = False
    is_file: bool = False

    def make(self) -> _core.Game:
        """It borrows the function, so the recipe must outlive it."""
        if self.function is not None:
            return _core.from_function(self.function, vars(self))
        return _core.open_game(self.name, vars(self))

    def __repr__(self) -> str:
        flags = [f"{flag}=True" for flag in ("misere", "splits", "draws") if getattr(self, flag)]
        settings = [f"{key}={value if str(value).isdecimal() else repr(value)}" for key, value in self.settings.items()]
        if self.function is not None:
            start = f"Game.from_function({self.name}"
        elif self.rules is not None and not self.is_file:
            start = f"Game.from_rules({brief(self.rules)}"
        else:
            start = f"Game({shown(self.name)}"
        return ", ".join([start, *settings, *flags]) + ")"


def recipe_for(game: Path, misere: bool, draws: bool, settings: Mapping[str, Setting]) -> Recipe:
    """A rule file is read now, so that the game outlasts it."""
    if not isinstance(game, str | os.PathLike):
        raise InputError(f"a game is a name from the catalogue or the path of a rule file, not {brief(game)}")
    name = os.fsdecode(game)
    recipe = Recipe(name, bool(misere), bool(draws), given_settings(settings))
    if isinstance(game, str) and (not name.lower().endswith(".game") or name.lower().startswith(FILE_GAMES)):
        return recipe
    try:
        with open(name, "rb") as file:
            return dataclasses.replace(recipe, rules=file.read(LONGEST_READ), is_file=True)
    except OSError as error:
        raise InputError(f"cannot read {name!r}: {error.strerror}") from error


def names_of(function: Callable[..., object]) -> tuple[str, ...]:
    """The function's positional parameters that have no default, or none if it takes any count."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except ValueError:
        raise InputError(f"{brief(function)} has no signature, so give `names`") from None
    if any(one.kind == one.VAR_POSITIONAL for one in parameters):
        return ()
    names = tuple(
        one.name
        for one in parameters
        if one.kind in (one.POSITIONAL_ONLY, one.POSITIONAL_OR_KEYWORD) and one.default is one.empty
    )
    if not names:
        raise InputError("the function must take the numbers of a position, as parameters with no default")
    return names
