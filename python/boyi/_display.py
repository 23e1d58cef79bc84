"""How values show themselves."""

import dataclasses
import html
import reprlib
from typing import Any

# Python is slow to write a long int in decimal, and by default refuses more than 4,300 digits.
LONGEST_INT_BITS = 1000


class _Repr(reprlib.Repr):
    def __init__(self, items: int, letters: int) -> None:
        super().__init__()
        self.maxlevel = 8
        self.maxtuple = self.maxlist = items
        self.maxstring = self.maxother = letters

    def repr_int(self, x: int, level: int) -> str:
        bits = x.bit_length()
        return repr(x) if bits <= LONGEST_INT_BITS else f"<{'negative ' * (x < 0)}int of {bits} bits>"


brief = _Repr(items=6, letters=60).repr
shown = _Repr(items=20, letters=2000).repr


def fields_repr(record: Any, *always: str) -> str:  # noqa: ANN401
    """A dataclass with these fields, and with those others of its `repr` that say something."""
    names = (field.name for field in dataclasses.fields(record) if field.repr or field.name in always)
    values = ((name, getattr(record, name)) for name in names)
    items = (
        f"{name}={shown(value)}"
        for name, value in values
        if name in always or not (value is None or value is False or value == ())
    )
    return f"{type(record).__name__}({', '.join(items)})"


def theorem_html(text: str, statement: str, is_proved: bool) -> str:
    """The text in a box, with its statement in bold."""
    before, middle, rest = (html.escape(piece) for piece in text.rstrip().partition(statement or "\0"))
    edge = "solid #0072b2" if is_proved else "dashed #d55e00"
    return (
        f'<div class="tex2jax_ignore mathjax_ignore" style="white-space: pre-wrap; font-family: monospace; '
        f'border-left: 4px {edge}; padding: 0.3em 0.8em">{before}<b>{middle}</b>{rest}</div>'
    )
