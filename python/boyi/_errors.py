"""What the package raises."""

import inspect
import os
import warnings
from typing import Literal

Cause = Literal["time", "memory", "size", "stop"]


class Error(Exception):
    """There is no answer to give.

    If the fault has a place in a text, `line` gives it, and often `column`. Both count from 1.
    """

    line: int | None = None
    column: int | None = None


class InputError(Error, ValueError):
    """The question is wrong: an unknown game, a malformed number, an impossible position."""


class LimitError(Error):
    """The question is sound, but its answer lies beyond a limit.

    `cause` is "time" or "memory", which `max_seconds` and `max_memory` lift, or "size" for a
    bound of boyi's own.
    """

    cause: Cause = "size"


class ConjectureWarning(UserWarning):
    """With `guess=True`: an answer rests on a conjecture, which the message states."""


def respelled(text: str) -> str:
    """The library's text, with the names of options as Python has them."""
    return text.replace("`for`", "`for_`").replace("`from`", "`from_`")


def from_library(kind: type[Error], message: str, cause: Cause | None, line: int, column: int) -> Error:
    error = kind(respelled(message))
    error.line, error.column = line or None, column or None
    if cause is not None and isinstance(error, LimitError):
        error.cause = cause
    return error


def warn(conjecture: str, note: str) -> None:
    """Warns at the user's own line. The note, if there is one, is about the formula's signs."""
    level, frame = 1, inspect.currentframe()
    while frame is not None and os.path.dirname(frame.f_code.co_filename) == os.path.dirname(__file__):
        level, frame = level + 1, frame.f_back
    warnings.warn(f"this rests on a conjecture: {conjecture}\n{note}".rstrip(), ConjectureWarning, stacklevel=level)
