"""Vernier's operations on Dask's collections. Results are lazy, and equal those of one process.

A Dask array of shape (n, 2), or a data frame with the columns `x` and `y`, is one set of points.
A GeoSeries or GeoDataFrame of dask-geopandas is many geometries, unless `merge=True` makes it one,
or `x=` and `y=` name columns to take instead.
A path is read as Parquet or GeoParquet. Other options are those of the function of the same name in
`vernier`, but `threads` is 1 by default, since Dask has its own.
"""

from collections.abc import Callable
from typing import Any

import vernier

from ._collections import collection_of, has_geometries, point_blocks
from ._partial_hull import of_all_points
from ._partitions import of_each

Function = Callable[..., Any]


def _of_hulls(operation: Function) -> Function:
    def lazy(
        data: Any,
        *,
        x: str | None = None,
        y: str | None = None,
        merge: bool = False,
        **options: Any,
    ) -> Any:
        data = collection_of(data, as_table=x is not None or y is not None)
        if has_geometries(data) and not merge:
            return of_each(operation, (data,), options)
        blocks = point_blocks(data, "x" if x is None else x, "y" if y is None else y)
        return of_all_points(operation, blocks, has_geometries(data), options)

    return _named(lazy, operation)


def _of_geometries(operation: Function) -> Function:
    def lazy(*inputs: Any, **options: Any) -> Any:
        return of_each(operation, tuple(map(collection_of, inputs)), options)

    return _named(lazy, operation)


def _named(lazy: Function, operation: Function) -> Function:
    lazy.__name__ = lazy.__qualname__ = operation.__name__
    lazy.__doc__ = f"`vernier.{operation.__name__}` on a partitioned input."
    return lazy


convex_hull = _of_hulls(vernier.convex_hull)
diameter = _of_hulls(vernier.diameter)
width = _of_hulls(vernier.width)
min_area_rectangle = _of_hulls(vernier.min_area_rectangle)
min_perimeter_rectangle = _of_hulls(vernier.min_perimeter_rectangle)
min_enclosing_circle = _of_hulls(vernier.min_enclosing_circle)

area = _of_geometries(vernier.area)
lattice_points = _of_geometries(vernier.lattice_points)
validate = _of_geometries(vernier.validate)
locate = _of_geometries(vernier.locate)
distance = _of_geometries(vernier.distance)
max_distance = _of_geometries(vernier.max_distance)
clearance = _of_geometries(vernier.clearance)
minkowski_sum = _of_geometries(vernier.minkowski_sum)
minkowski_difference = _of_geometries(vernier.minkowski_difference)
classify = _of_geometries(vernier.classify)
