"""Reads arrays and lists of points, and coordinates plus offsets."""

from collections.abc import Sequence
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._error import Error
from ._numbers import as_array, doubles_or_objects, medium_of
from ._ragged import SHAPE_OF_TYPE, TYPE_OF_SHAPE, Shape
from ._source import Medium, Reading, Source

Offsets = NDArray[np.int64]

ONE_ROW = np.array([0, 1], dtype=np.int64)


def read_points(points: Any, reading: Reading, array: NDArray[Any] | None = None) -> Source:
    """One point, the points of one geometry, or an array of geometries of equal length."""
    array = as_array(points) if array is None else array
    if array.shape == (0,):
        array = array.reshape(0, 2)
    if array.ndim == 0:
        raise Error(f"points or geometries are needed, not {type(points).__name__}")
    if array.shape[-1] != 2:
        raise Error(f"points must have the shape (n, 2), not {array.shape}")
    medium = medium_of(points, array)
    flat = array.reshape(-1, 2)
    if reading.bare is Shape.POINT:
        return Source(input_of(Shape.POINT, flat, []), medium, array.shape[:-1])
    if array.ndim <= 2:
        return Source(bare_input(flat, np.array([0, len(flat)]), reading), medium, ())
    starts = np.arange(prod(array.shape[:-2]) + 1) * array.shape[-2]
    return Source(bare_input(flat, starts, reading), medium, array.shape[:-2])


def read_point_lists(rows: Sequence[Any], reading: Reading) -> Source:
    """Geometries, each a list or array of points, or None."""
    arrays = [as_array(() if row is None else row) for row in rows]
    for row, array in enumerate(arrays):
        if array.shape != (0,) and array.shape[1:] != (2,):
            raise Error(f"points must have the shape (n, 2), not {array.shape}", row)
    starts = np.cumsum([0, *map(len, arrays)])
    filled = [array for array in arrays if array.size] or [np.empty((0, 2), dtype=object)]
    is_mixed = len({array.dtype for array in filled}) > 1
    flat = np.concatenate(filled, dtype=object if is_mixed else None)
    made = bare_input(flat, starts, reading)
    made.missing = [i for i, row in enumerate(rows) if row is None]
    first = next(row for row in rows if row is not None)
    is_array = isinstance(first, np.ndarray) and first.dtype != object
    return Source(made, Medium.ARRAY if is_array else medium_of(first, flat), (len(rows),))


def read_ragged(ragged: tuple[Any, ...], reading: Reading) -> Source:
    """(type, coordinates, offsets), or (coordinates, offsets) for bare lists of points."""
    array = as_array(ragged[-2])
    if array.ndim != 2 or not 2 <= array.shape[1] <= 4:
        raise Error(f"coordinates must have the shape (n, 2), not {array.shape}")
    flat = array[:, :2]
    if len(ragged) == 2 and isinstance(ragged[1], tuple) and all(map(np.ndim, ragged[1])):
        ragged = (type_by_depth(len(ragged[1]), reading), *ragged)
    if len(ragged) == 2:
        made = bare_input(flat, offsets_of(ragged[1]), reading)
    elif ragged[0] in SHAPE_OF_TYPE:
        levels = (ragged[2],) if isinstance(ragged[2], np.ndarray) else ragged[2] or ()
        made = input_of(SHAPE_OF_TYPE[ragged[0]], flat, [offsets_of(level) for level in levels])
    else:
        raise Error(f"geometries of type {ragged[0]!r} do not come as coordinates plus offsets")
    return Source(made, medium_of(array, flat), (len(made),))


def type_by_depth(depth: int, reading: Reading) -> int:
    if depth > 3 or (depth in (1, 2) and reading.with_parts):
        raise Error("the offsets do not tell the type; pass (type, coordinates, offsets)")
    return TYPE_OF_SHAPE[(Shape.POINT, Shape.LINE, Shape.POLYGON, Shape.MULTI_POLYGON)[depth]]


def offsets_of(level: Any) -> Offsets:
    array = np.asarray(level)
    if array.ndim != 1 or array.dtype.kind not in "iu":
        raise Error("offsets must be flat arrays of integers")
    return np.require(array, np.int64, ["C", "A"])


def bare_input(flat: NDArray[Any], starts: Offsets, reading: Reading) -> _core.Input:
    if reading.bare is not Shape.POLYGON:
        shape = Shape.MULTI_POINT if reading.bare is Shape.POINT else reading.bare
        return input_of(shape, flat, [starts])
    rings = ONE_ROW if len(starts) == 2 else np.arange(len(starts))
    made = input_of(Shape.POLYGON, flat, [starts, rings])  # This checks the offsets.
    if not reading.closed:
        return made
    begins, ends = starts[:-1], starts[1:]
    is_open = begins < ends
    is_open[is_open] = (flat[begins[is_open]] != flat[ends[is_open] - 1]).any(axis=1)
    closed = np.insert(flat, ends[is_open], flat[begins[is_open]], axis=0)
    return input_of(Shape.POLYGON, closed, [starts + np.cumsum(np.r_[0, is_open]), rings])


def input_of(shape: Shape, flat: NDArray[Any], offsets: list[Offsets]) -> _core.Input:
    numbers = np.ascontiguousarray(doubles_or_objects(flat))
    read = _core.read_numbers if numbers.dtype == object else _core.read_doubles
    return read(shape, numbers, offsets)
