"""The hull, and what the calipers measure on it."""

from typing import Any, Unpack, overload

from ._hints import Detailed, Floats, OneGeometry, Options, Plain
from ._operation import GEOMETRY, VALUE, Operation, View
from ._ragged import Ragged, Shape
from ._results import Circle, Disk, Hull, Rectangle, Span
from ._source import POINT_SET, Medium

INDEX_LIST = View(("indices",), lambda indices: indices.tolist())
INDICES = {
    Medium.ARRAY: View(("indices",)),
    Medium.FLOAT_LIST: INDEX_LIST,
    Medium.FRACTION_LIST: INDEX_LIST,
}

HULL = Operation("convex_hull", POINT_SET, GEOMETRY, View.of(Hull), Shape.POLYGON, False, INDICES)
DIAMETER = Operation("diameter", POINT_SET, VALUE, View.of(Span))
WIDTH = Operation("width", POINT_SET, VALUE, View.of(Span))
BY_AREA = Operation("min_area_rectangle", POINT_SET, GEOMETRY, View.of(Rectangle), Shape.POLYGON)
BY_PERIMETER = Operation(
    "min_perimeter_rectangle", POINT_SET, GEOMETRY, View.of(Rectangle), Shape.POLYGON
)
CIRCLE = Operation("min_enclosing_circle", POINT_SET, View.of(Disk), View.of(Circle), Shape.POINT)


@overload
def convex_hull(
    geometry: Any, *, keep_collinear: bool = ..., **options: Unpack[Detailed]
) -> Hull: ...
@overload
def convex_hull(
    geometry: Ragged, *, keep_collinear: bool = ..., **options: Unpack[Plain]
) -> Ragged: ...
@overload
def convex_hull(
    geometry: Any, *, keep_collinear: bool = ..., **options: Unpack[Options]
) -> Any: ...
def convex_hull(
    geometry: Any,
    *,
    keep_collinear: bool = False,
    policy: str = "exact",
    threads: int | None = None,
    details: bool = False,
    planar: bool = False,
    crs: Any = None,
) -> Any:
    """The convex hull, counter-clockwise from its least vertex. With `details`, a `Hull`.

    For an array or list of points it is the indices of the vertices, the first of any repeats.
    For geometries it is a polygon, or the line or point that it shrinks to.
    """
    return HULL.of_one(geometry, policy, threads, details, planar, crs, keep_collinear)


@overload
def diameter(geometry: Any, **options: Unpack[Detailed]) -> Span: ...
@overload
def diameter(geometry: OneGeometry, **options: Unpack[Plain]) -> float: ...
@overload
def diameter(geometry: Ragged, **options: Unpack[Plain]) -> Floats: ...
@overload
def diameter(geometry: Any, **options: Unpack[Options]) -> Any: ...
def diameter(
    geometry: Any,
    *,
    policy: str = "exact",
    threads: int | None = None,
    details: bool = False,
    planar: bool = False,
    crs: Any = None,
) -> Any:
    """The greatest distance between two points. With `details`, a `Span`."""
    return DIAMETER.of_one(geometry, policy, threads, details, planar, crs)


@overload
def width(geometry: Any, **options: Unpack[Detailed]) -> Span: ...
@overload
def width(geometry: OneGeometry, **options: Unpack[Plain]) -> float: ...
@overload
def width(geometry: Ragged, **options: Unpack[Plain]) -> Floats: ...
@overload
def width(geometry: Any, **options: Unpack[Options]) -> Any: ...
def width(
    geometry: Any,
    *,
    policy: str = "exact",
    threads: int | None = None,
    details: bool = False,
    planar: bool = False,
    crs: Any = None,
) -> Any:
    """The width of the narrowest strip around the points. With `details`, a `Span`."""
    return WIDTH.of_one(geometry, policy, threads, details, planar, crs)


@overload
def min_area_rectangle(geometry: Any, **options: Unpack[Detailed]) -> Rectangle: ...
@overload
def min_area_rectangle(geometry: Ragged, **options: Unpack[Plain]) -> Ragged: ...
@overload
def min_area_rectangle(geometry: Any, **options: Unpack[Options]) -> Any: ...
def min_area_rectangle(
    geometry: Any,
    *,
    policy: str = "exact",
    threads: int | None = None,
    details: bool = False,
    planar: bool = False,
    crs: Any = None,
) -> Any:
    """The rectangle of least area, rounded so that it holds every point.

    It is a line or a point if it has no area. With `details`, a `Rectangle`.
    """
    return BY_AREA.of_one(geometry, policy, threads, details, planar, crs)


@overload
def min_perimeter_rectangle(geometry: Any, **options: Unpack[Detailed]) -> Rectangle: ...
@overload
def min_perimeter_rectangle(geometry: Ragged, **options: Unpack[Plain]) -> Ragged: ...
@overload
def min_perimeter_rectangle(geometry: Any, **options: Unpack[Options]) -> Any: ...
def min_perimeter_rectangle(
    geometry: Any,
    *,
    policy: str = "exact",
    threads: int | None = None,
    details: bool = False,
    planar: bool = False,
    crs: Any = None,
) -> Any:
    """The same as `min_area_rectangle`, for the least perimeter."""
    return BY_PERIMETER.of_one(geometry, policy, threads, details, planar, crs)


@overload
def min_enclosing_circle(geometry: Any, **options: Unpack[Detailed]) -> Circle: ...
@overload
def min_enclosing_circle(geometry: Any, **options: Unpack[Plain]) -> Disk: ...
@overload
def min_enclosing_circle(geometry: Any, **options: Unpack[Options]) -> Any: ...
def min_enclosing_circle(
    geometry: Any,
    *,
    policy: str = "exact",
    threads: int | None = None,
    details: bool = False,
    planar: bool = False,
    crs: Any = None,
) -> Any:
    """The least circle, as a `Disk` that holds every point. With `details`, a `Circle`."""
    return CIRCLE.of_one(geometry, policy, threads, details, planar, crs)
