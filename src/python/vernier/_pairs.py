"""Operations on two geometries, or on two arrays row by row, broadcast as in NumPy."""

from typing import Any, Unpack, overload

from ._hints import Detailed, Floats, Integers, OneGeometry, Options, Plain
from ._operation import GEOMETRY, VALUE, Operation, View
from ._ragged import Ragged, Shape
from ._results import Classification, Clearance, Construction, Distance, Span
from ._source import ANY_POINTS, LINE, POINT_SET, RING


def signed_gap(value: Any, relation: Any) -> Any:
    return value * (1 - 2 * (relation == "overlapping"))


DISTANCE = Operation("distance", ANY_POINTS, VALUE, View.of(Distance))
MAX_DISTANCE = Operation("max_distance", POINT_SET, VALUE, View.of(Span))
CLEARANCE = Operation(
    "clearance", RING, View(("value", "relation"), signed_gap), View.of(Clearance)
)
SUM = Operation(
    "minkowski_sum", RING, GEOMETRY, View.of(Construction), Shape.POLYGON, measures=False
)
DIFFERENCE = Operation(
    "minkowski_difference", RING, GEOMETRY, View.of(Construction), Shape.POLYGON, measures=False
)
CLASSIFY = Operation("classify", LINE, View(("case",)), View.of(Classification), measures=False)


@overload
def distance(a: Any, b: Any, *, hull: bool = ..., **options: Unpack[Detailed]) -> Distance: ...
@overload
def distance(
    a: OneGeometry, b: OneGeometry, *, hull: bool = ..., **options: Unpack[Plain]
) -> float: ...
@overload
def distance(a: Ragged, b: Ragged, *, hull: bool = ..., **options: Unpack[Plain]) -> Floats: ...
@overload
def distance(a: Any, b: Any, *, hull: bool = ..., **options: Unpack[Options]) -> Any: ...
def distance(
    a: Any,
    b: Any,
    *,
    hull: bool = False,
    policy: str = "exact",
    threads: int | None = None,
    details: bool = False,
    planar: bool = False,
    crs: Any = None,
) -> Any:
    """The least distance between any two shapes, or with `hull` between their hulls.

    A bare list of points is a set of separate points. With `details`, a `Distance`.
    """
    return DISTANCE.of_two(a, b, policy, threads, details, planar, crs, hull)


@overload
def max_distance(a: Any, b: Any, **options: Unpack[Detailed]) -> Span: ...
@overload
def max_distance(a: OneGeometry, b: OneGeometry, **options: Unpack[Plain]) -> float: ...
@overload
def max_distance(a: Ragged, b: Ragged, **options: Unpack[Plain]) -> Floats: ...
@overload
def max_distance(a: Any, b: Any, **options: Unpack[Options]) -> Any: ...
def max_distance(
    a: Any,
    b: Any,
    *,
    policy: str = "exact",
    threads: int | None = None,
    details: bool = False,
    planar: bool = False,
    crs: Any = None,
) -> Any:
    """The greatest distance between a point of `a` and one of `b`. With `details`, a `Span`."""
    return MAX_DISTANCE.of_two(a, b, policy, threads, details, planar, crs)


@overload
def clearance(a: Any, b: Any, *, hull: bool = ..., **options: Unpack[Detailed]) -> Clearance: ...
@overload
def clearance(
    a: OneGeometry, b: OneGeometry, *, hull: bool = ..., **options: Unpack[Plain]
) -> float: ...
@overload
def clearance(a: Ragged, b: Ragged, *, hull: bool = ..., **options: Unpack[Plain]) -> Floats: ...
@overload
def clearance(a: Any, b: Any, *, hull: bool = ..., **options: Unpack[Options]) -> Any: ...
def clearance(
    a: Any,
    b: Any,
    *,
    hull: bool = False,
    policy: str = "exact",
    threads: int | None = None,
    details: bool = False,
    planar: bool = False,
    crs: Any = None,
) -> Any:
    """The gap between two convex shapes, or minus the depth of their overlap.

    Other shapes are refused, unless `hull` takes their hulls. With `details`, a `Clearance`.
    """
    return CLEARANCE.of_two(a, b, policy, threads, details, planar, crs, hull)


@overload
def minkowski_sum(
    a: Any, b: Any, *, hull: bool = ..., **options: Unpack[Detailed]
) -> Construction: ...
@overload
def minkowski_sum(
    a: Ragged, b: Ragged, *, hull: bool = ..., **options: Unpack[Plain]
) -> Ragged: ...
@overload
def minkowski_sum(a: Any, b: Any, *, hull: bool = ..., **options: Unpack[Options]) -> Any: ...
def minkowski_sum(
    a: Any,
    b: Any,
    *,
    hull: bool = False,
    policy: str = "exact",
    threads: int | None = None,
    details: bool = False,
    planar: bool = False,
    crs: Any = None,
) -> Any:
    """The set of all p + q for two convex shapes.

    Other shapes are refused, unless `hull` takes their hulls. With `details`, a `Construction`.
    """
    return SUM.of_two(a, b, policy, threads, details, planar, crs, hull)


@overload
def minkowski_difference(
    a: Any, b: Any, *, hull: bool = ..., **options: Unpack[Detailed]
) -> Construction: ...
@overload
def minkowski_difference(
    a: Ragged, b: Ragged, *, hull: bool = ..., **options: Unpack[Plain]
) -> Ragged: ...
@overload
def minkowski_difference(
    a: Any, b: Any, *, hull: bool = ..., **options: Unpack[Options]
) -> Any: ...
def minkowski_difference(
    a: Any,
    b: Any,
    *,
    hull: bool = False,
    policy: str = "exact",
    threads: int | None = None,
    details: bool = False,
    planar: bool = False,
    crs: Any = None,
) -> Any:
    """The same as `minkowski_sum`, for all p - q."""
    return DIFFERENCE.of_two(a, b, policy, threads, details, planar, crs, hull)


@overload
def classify(a: Any, b: Any, **options: Unpack[Detailed]) -> Classification: ...
@overload
def classify(a: OneGeometry, b: OneGeometry, **options: Unpack[Plain]) -> int | None: ...
@overload
def classify(a: Ragged, b: Ragged, **options: Unpack[Plain]) -> Integers: ...
@overload
def classify(a: Any, b: Any, **options: Unpack[Options]) -> Any: ...
def classify(
    a: Any,
    b: Any,
    *,
    policy: str = "exact",
    threads: int | None = None,
    details: bool = False,
    planar: bool = False,
    crs: Any = None,
) -> Any:
    """Which of ten cases two segments are in, from 0 to 9. With `details`, a `Classification`."""
    return CLASSIFY.of_two(a, b, policy, threads, details, planar, crs)
