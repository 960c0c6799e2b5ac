"""The reduced inputs of a failing check, in the kind that came in."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._ragged import Shape
from ._source import Medium

#: A node of a geometry in preorder: shape, children, first point, end, and whether it is a ring.
Part = tuple[int, int, int, int, bool]


def shrunk_inputs(found: list[tuple[list[Part], NDArray[np.float64]]], medium: Medium) -> Any:
    if medium is Medium.SHAPELY:
        inputs = [to_shapely(iter(parts), points) if parts else None for parts, points in found]
    elif medium is Medium.ARRAY:
        inputs = [points for _, points in found]
    else:
        inputs = [list(map(tuple, points.tolist())) for _, points in found]
    return inputs[0] if len(inputs) == 1 else tuple(inputs) or None


def to_shapely(parts: Iterator[Part], coordinates: NDArray[np.float64]) -> Any:
    import shapely

    shape, count, begin, end, is_ring = next(parts)
    points = coordinates[begin:end]
    children = [to_shapely(parts, coordinates) for _ in range(count)]
    match shape:
        case Shape.POINT:
            return shapely.Point(*points)
        case Shape.LINE:
            return (shapely.LinearRing if is_ring else shapely.LineString)(points)
        case Shape.POLYGON:
            return shapely.Polygon(children[0], children[1:]) if children else shapely.Polygon()
        case Shape.MULTI_POINT:
            return shapely.MultiPoint(points)
        case Shape.MULTI_LINE:
            return shapely.MultiLineString(children)
        case Shape.MULTI_POLYGON:
            return shapely.MultiPolygon(children)
        case Shape.COLLECTION:
            return shapely.GeometryCollection(children)
    return points  # A polygon's ring
