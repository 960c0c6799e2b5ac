"""What `details=True` gives.

The fields are the keys of the `vernier` program, with `geometry` for its `wkt`. For one geometry a
field is one value, and for many an array or a Series. Exact values are Fractions, or None under
the `eps` policy and for ground measures; `exact_coordinates` lists the vertices of `geometry` as
pairs of them.
"""

from dataclasses import dataclass, fields
from typing import Any, NamedTuple, TypeVar, dataclass_transform

import numpy as np


def are_same(a: Any, b: Any) -> bool:
    """Equality that looks into arrays and holds for NaN."""
    if isinstance(a, list | tuple) and isinstance(b, list | tuple):
        return len(a) == len(b) and all(map(are_same, a, b))
    if a is b:  # pandas.NA has no truth value when compared.
        return True
    if not (hasattr(a, "shape") or hasattr(b, "shape")):
        is_equal = a == b
        return isinstance(is_equal, bool) and (is_equal or (a != a and b != b))
    if hasattr(a, "iloc") and not (hasattr(b, "iloc") and a.index.equals(b.index)):
        return False
    return are_same(np.asarray(a).tolist(), np.asarray(b).tolist())


@dataclass(frozen=True, eq=False)
class Result:
    """Two results are equal if all their fields are."""

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and all(
            are_same(getattr(self, field.name), getattr(other, field.name))
            for field in fields(self)
        )


R = TypeVar("R", bound=Result)


@dataclass_transform(frozen_default=True, eq_default=False)
def result(cls: type[R]) -> type[R]:
    cls.__module__ = "vernier"
    return dataclass(frozen=True, eq=False)(cls)


@result
class Hull(Result):
    """`indices` are those of the vertices among the input's points."""

    geometry: Any
    indices: Any


@result
class Distance(Result):
    """A length, its exact square, and a segment that has it."""

    value: Any
    exact_squared: Any
    geometry: Any
    exact_coordinates: Any


@result
class Span(Distance):
    """A distance with the indices of the points that set it."""

    indices: Any


@result
class Clearance(Distance):
    """`value` is the gap or the depth; `relation` is apart, touching or overlapping."""

    relation: Any


@result
class Rectangle(Result):
    """`value` is the area, with `exact`, or the perimeter, with `exact_squared`.

    `length` is at least `width`, and `angle` is that of the long side, in degrees in [0, 180).
    `indices` are the ends of the flush edge, then a point on each other side.
    """

    value: Any
    exact: Any
    exact_squared: Any
    length: Any
    width: Any
    angle: Any
    geometry: Any
    exact_coordinates: Any
    indices: Any


class Disk(NamedTuple):
    """It holds every point, in exact arithmetic."""

    centre: Any
    radius: Any


@result
class Circle(Result):
    """`value` is the nearest float to the least radius; `centre` and `radius` cover the points."""

    value: Any
    exact_squared: Any
    centre: Any
    radius: Any
    exact_coordinates: Any
    indices: Any


@result
class Construction(Result):
    """A geometry, rounded and exact."""

    geometry: Any
    exact_coordinates: Any


@result
class Classification(Construction):
    """`case` runs from 0 to 9, and `geometry` is the common part, if there is one."""

    case: Any
    name: Any


@result
class Intersections(Classification):
    """A row for each pair that meets. `segments` and `records` have the shape (pairs, 2)."""

    segments: Any
    records: Any


@result
class Area(Result):
    """The nearest float, and the exact value."""

    value: Any
    exact: Any


class LatticePoints(NamedTuple):
    """Counts, as Python's integers."""

    interior: Any
    boundary: Any


@result
class Location(Result):
    """`record` identifies the first polygon that holds the point.

    It is the polygon's index label if the polygons are a Series or GeoDataFrame, and otherwise its
    position. Where there is none, it is a missing value if either input is from pandas.
    """

    location: Any
    record: Any


@result
class Validity(Construction):
    """For a fault, `reason` names it, `index` is a point near it and `geometry` is a witness."""

    valid: Any
    simple: Any
    reason: Any
    index: Any
