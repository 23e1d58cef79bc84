"""The values of parameters, as the library takes them: a text or, for a long list or a graph, data."""

import dataclasses
import os
from collections.abc import Collection, Mapping
from typing import Literal

import numpy as np

from . import _core
from ._display import brief
from ._errors import InputError
from ._options import Graph, Setting

# A list of no more numbers goes as text, which takes numbers of any size.
LONGEST_TEXT_LIST = 256

Form = Literal["numbers", "pairs", "edges", "arcs"]


@dataclasses.dataclass(frozen=True)
class Data:
    """A list, or the ends of a graph's edges: as the bytes of 64-bit numbers, or in a file."""

    form: Form
    words: bytes = b""
    file: str = ""

    def __repr__(self) -> str:
        if self.file:
            return f"Path({self.file!r})"
        count = len(self.words) // np.dtype(np.int64).itemsize
        return f"<{count if self.form == 'numbers' else count // 2:,} {self.form}>"


def given_settings(settings: Mapping[str, Setting]) -> dict[str, str | Data]:
    return {name: _given(name, value) for name, value in settings.items()}


def _given(name: str, value: Setting) -> str | Data:
    if isinstance(value, str):
        return value
    if isinstance(value, os.PathLike):
        return Data("numbers", file=os.fsdecode(value))
    if isinstance(value, Graph):
        return Data("arcs" if value.is_directed() else "edges", _words(name, list(value.edges())))
    if isinstance(value, range) and value and value.step == 1 and value.start >= 0:
        return f"{_core.decimal(value[0], name)}..{_core.decimal(value[-1], name)}"
    if isinstance(value, set | frozenset):
        return _list(name, sorted(value, key=lambda item: _key(name, item)))
    if isinstance(value, list | tuple | range) or (isinstance(value, np.ndarray) and value.ndim):
        return _list(name, value)
    return _core.decimal(value, name)


def _key(name: str, item: object) -> tuple[int, ...]:
    return tuple(int(_core.signed_decimal(number, name)) for number in (item if isinstance(item, tuple) else [item]))


def _list(name: str, items: Collection[object]) -> str | Data:
    first = next(iter(items), None)
    if isinstance(first, list | tuple) or np.ndim(first) > 0:  # type: ignore[arg-type]
        return Data("pairs", _words(name, items))
    if len(items) > LONGEST_TEXT_LIST:
        return Data("numbers", _core.words(items, name))
    return ",".join(_core.signed_decimal(number, name) for number in items) or "{}"


def _words(name: str, pairs: Collection[object]) -> bytes:
    ends: list[object] = []
    for pair in pairs.tolist() if isinstance(pairs, np.ndarray) else pairs:
        if not isinstance(pair, list | tuple | np.ndarray) or len(pair) != 2:
            raise InputError(f"each edge of `{name}` must be a pair of vertices, not {brief(pair)}")
        ends.extend(pair)
    return _core.words(ends, f"a vertex of `{name}`")
