"""Reads another program's results."""

from collections.abc import Mapping
from math import prod
from numbers import Number
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._error import Error
from ._labels import convert_to_positions
from ._numbers import as_array
from ._ragged import Shape
from ._read import is_instance, is_missing, is_ragged, read
from ._results import Disk
from ._source import LINE, RING, Medium, Reading, Source
from ._systems import common_crs

#: The member of the module's answers that each field of a result sets.
MEMBERS = {"geometry": 0, "centre": 0, "simple": 2, "record": 2}
MEMBERS |= dict.fromkeys(("value", "radius", "case", "location", "valid"), 1)
READINGS = {"hull": RING, "rect": RING, "circle": Reading(Shape.POINT)}


def read_against(
    operation: str, against: Any, model: Source, first_input: Any, labels: Any
) -> tuple[Any, ...]:
    """Geometries, numbers and second numbers, each perhaps None.

    `labels` is the pandas index of the first input, if it has one.
    """
    if isinstance(against, Disk):
        against = against._asdict()
    if not isinstance(against, Mapping):
        is_one_set = not model.shape and model.medium is not Medium.SHAPELY
        if operation == "hull" and is_one_set and are_indices(against):
            against = vertices_at(as_array(first_input), np.asarray(against))
        against = {"value" if are_values(against, model.shape) else "geometry": against}
    members: list[Any] = [None, None, None]
    # Beside a covering radius, `value` is the least one.
    has_both_radii = operation == "circle" and {"radius", "value"} <= against.keys()
    for field, column in against.items():
        if field not in MEMBERS:
            raise Error(f"{field!r} is none of the fields {', '.join(MEMBERS)}")
        member = 2 if has_both_radii and field == "value" else MEMBERS[field]
        if members[member] is not None:
            raise Error(f"{field!r} gives a part of the result that an earlier field has given")
        is_series = is_instance(column, "pandas", "Series") and model.index is not None
        if is_series and not column.index.equals(model.index):
            raise Error("the results have another index than the input; align them")
        if member == 0:
            source = read(column, READINGS.get(operation, LINE))
            common_crs(source, model)
            made, count = source.input, len(source.input)
            members[0] = made
        else:
            if field == "record" and labels is not None:
                column = convert_to_positions(column, labels)
            elif field == "record" and is_instance(column, "pandas", "Series"):
                column = column.to_numpy(dtype=object, na_value=None)
            members[member] = numbers = numbers_of(operation, column, field == "record")
            count = len(numbers)
        if count != prod(model.shape):
            raise Error(f"there are {count} results for {prod(model.shape)} inputs")
    return tuple(members)


def are_indices(against: Any) -> bool:
    array = as_array(against)
    return array.ndim == 1 and all(isinstance(item, int | np.integer) for item in array)


def vertices_at(points: NDArray[Any], indices: NDArray[Any]) -> NDArray[Any]:
    points = points.reshape(-1, 2)
    if ((indices < 0) | (indices >= len(points))).any():
        raise Error(f"an index of the hull is not that of one of the {len(points)} points")
    return points[indices.astype(np.intp)]


def are_values(against: Any, shape: tuple[int, ...]) -> bool:
    """Whether it is one number or word for each row."""
    if isinstance(against, tuple) and is_ragged(against):
        return False
    array = as_array(against)
    first = next((item for item in array.flat if item is not None), 0)
    fits = array.shape == shape or (array.ndim == len(shape) == 1)
    return fits and isinstance(first, Number | str | np.bool_)


def numbers_of(operation: str, column: Any, is_record: bool) -> NDArray[np.float64]:
    def number(item: Any) -> float:
        if is_missing(item):
            return -1 if is_record else np.nan
        if isinstance(item, str):
            if (meaning := _core.number_for(operation, item)) is not None:
                return meaning
        elif isinstance(item, Number | np.bool_) and not isinstance(item, complex):
            try:
                return float(item)  # type: ignore[arg-type]
            except OverflowError:
                raise Error("a result is beyond the range of floats") from None
        raise Error(f"{item!r} is no result of {operation}")

    array = as_array(column).reshape(-1)
    if array.dtype.kind in "biu" or (array.dtype.kind == "f" and not is_record):
        return np.ascontiguousarray(array, dtype=np.float64)
    return np.array([number(item) for item in array], dtype=np.float64)
