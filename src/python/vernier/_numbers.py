"""Arrays of coordinates, with no digit lost."""

from decimal import Decimal
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._error import Error
from ._source import Medium

LARGEST_SAFE_INTEGER = 2**53


def has_y_first(columns: Any) -> bool:
    return len(columns) == 2 and _core.has_y_first(str(columns[0]), str(columns[1]))


def as_array(points: Any) -> NDArray[Any]:
    """Lists become arrays of their own objects, since NumPy would round a mix of int and float."""
    if type(points) is np.ndarray:
        return points
    is_list = isinstance(points, list | tuple)
    has_arrays = is_list and len(points) > 0 and isinstance(points[0], np.ndarray)
    if any(map(np.ma.is_masked, points if has_arrays else [points])):
        raise Error("the array has masked values; drop those first")
    if hasattr(points, "columns") and has_y_first(points.columns):
        points = points[list(points.columns)[::-1]]
    is_mixed_table = hasattr(points, "columns") and len(set(getattr(points, "dtypes", ()))) > 1
    try:
        if is_list:
            return np.array(points, dtype=object)
        return np.asarray(points.astype(object) if is_mixed_table else points)
    except ValueError as error:
        raise Error(f"the points make no array: {error}") from None


def medium_of(points: object, array: NDArray[Any]) -> Medium:
    """The kind of result for points that `as_array` made this array of."""
    if array.dtype != object:
        return Medium.ARRAY
    types = set(map(type, array.flat))
    is_list = isinstance(points, list | tuple)
    if any(issubclass(kind, Fraction | Decimal) for kind in types):
        return Medium.FRACTION_LIST
    if any(issubclass(kind, float | np.floating) for kind in types):
        return Medium.FLOAT_LIST if is_list else Medium.ARRAY
    return Medium.FRACTION_LIST


def has_large_integers(array: NDArray[Any]) -> bool:
    """Whether it is an array of integers that doubles might round."""
    if array.dtype.kind not in "iu":
        return False
    return max(int(array.max(initial=0)), -int(array.min(initial=0))) > LARGEST_SAFE_INTEGER


def doubles_or_objects(array: NDArray[Any]) -> NDArray[Any]:
    """Aligned doubles if those hold every value, and otherwise objects."""
    kind = array.dtype.kind
    if array.dtype == np.float64:
        return array if array.flags.aligned else array.copy()
    if kind == "O":
        return array
    if kind not in "fiu":
        raise Error(f"coordinates must be real numbers, not {array.dtype}")
    with np.errstate(over="ignore", under="ignore"):
        doubles = array.astype(np.float64)
    if kind == "f":
        fits = array.itemsize <= 8 or np.array_equal(doubles, array, equal_nan=True)
    else:
        fits = not has_large_integers(array)
    return doubles if fits else array.astype(object)
