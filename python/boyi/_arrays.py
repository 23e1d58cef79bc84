"""Arrays of positions, read exactly."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._display import brief
from ._errors import InputError


def rows_of(positions: ArrayLike) -> NDArray[Any]:
    """A position in each row: contiguous unsigned words, or objects that are yet to be checked."""
    if np.ma.is_masked(positions):
        raise InputError("`positions` has masked values")
    try:
        array = np.asarray(positions)
        if not hasattr(positions, "dtype"):
            # NumPy makes floats of a list whose ints have no type in common, and ints of bools.
            objects = np.array(positions, dtype=object)
            if array.dtype.kind not in "iu" or {bool, np.bool_} & set(map(type, objects.flat)):
                array = objects
    except ValueError:
        raise InputError("every row of `positions` must have the same count of numbers") from None
    if array.ndim not in (1, 2):
        raise InputError(f"`positions` must have one row for each position, and its shape is {array.shape}")
    rows = array[:, np.newaxis] if array.ndim == 1 else array
    if rows.dtype.kind == "O":
        return rows
    if rows.dtype.kind not in "iu":
        raise InputError(f"`positions` must hold integers, not {rows.dtype}")
    if rows.dtype.kind == "i" and rows.min(initial=0) < 0:
        row = np.flatnonzero((rows < 0).any(axis=1))[0]
        raise InputError(f"row {row}: {brief(rows[row].tolist())} has a negative number")
    return np.require(rows.view(np.uint64) if rows.dtype == np.int64 else rows, np.uint64, ["C", "A"])
