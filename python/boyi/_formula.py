"""A formula as text and as a function. The library works it out, as Python reads some of its signs otherwise."""

from collections.abc import Iterable
from typing import Any, Self, Unpack

from . import _core
from ._display import brief
from ._errors import InputError
from ._options import Limits, Numbers


class Formula(str):
    """An expression of the rule language: a string, which can also be called with a position's numbers.

    Do not give it to `eval`: its `^` is a power, its `/` rounds down, and its `xor` is Python's `^`.

    `names` are those of the numbers, such as "a, b". The last may be a list that takes the rest: "k, h[]".
    """

    _meaning: dict[str, Any]

    def __new__(cls, text: str, names: str | Iterable[str]) -> Self:
        if not isinstance(text, str):
            raise InputError(f"a formula must be a string, not {brief(text)}")
        if isinstance(names, str):
            names = names.replace(",", " ").split()
        words = tuple(names) if isinstance(names, Iterable) else ()
        if not words or not all(isinstance(word, str) for word in words):
            raise InputError(f"`names` must be one string or more, not {brief(names)}")
        formula = super().__new__(cls, text)
        formula._meaning = {
            "text": str(text),
            "names": (*words[:-1], words[-1].removesuffix("[]")),
            "has_list": words[-1].endswith("[]"),
        }
        return formula

    @property
    def names(self) -> tuple[str, ...]:
        """Of the numbers that a call takes, in order."""
        return tuple(self._meaning["names"])

    def __call__(self, *position: Numbers, **limits: Unpack[Limits]) -> int:
        """Its exact value. The numbers come one by one, or as one sequence.

        A result's formula for the losing positions gives a bool. It is not checked that the game has the position.
        """
        return _core.evaluate(self._meaning, position, limits)

    def __reduce__(self) -> tuple[type[Self], tuple[str, tuple[str, ...]], dict[str, Any]]:
        return type(self), (str(self), self.names), vars(self)


def with_formula(fields: dict[str, Any]) -> dict[str, Any]:
    """A result's fields, with the text `formula` and its `meaning` joined into a `Formula`."""
    meaning = fields.pop("meaning")
    if meaning is not None:
        fields["formula"] = Formula(fields["formula"], meaning["names"])
        fields["formula"]._meaning = meaning
    return fields
