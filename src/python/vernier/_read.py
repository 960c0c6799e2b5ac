"""Tells the kinds of input apart. An object cannot come from a package that is not imported."""

import sys
from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._error import Error
from ._numbers import as_array
from ._ragged import Shape
from ._read_coordinates import read_point_lists, read_points, read_ragged
from ._source import Medium, Reading, Referenced, Source
from ._systems import has_degree_columns

#: Shapely's classes that have been met, for a quick test.
GEOMETRY_TYPES: set[type] = set()


def is_instance(value: object, package: str, name: str) -> bool:
    return isinstance(value, getattr(sys.modules.get(package), name, ()))


def is_geometry(value: object) -> bool:
    if not is_instance(value, "shapely", "Geometry"):
        return False
    GEOMETRY_TYPES.add(type(value))
    return True


def read(value: Any, reading: Reading) -> Source:
    if isinstance(value, np.ndarray):
        value = as_array(value)
        if value.dtype == object and holds_geometries(value):
            return read_geometries(value, reading)
        return read_points(value, reading)
    if value is None:
        return Source(_core.read_geometry(None, reading.with_parts), Medium.SHAPELY, ())
    if is_geometry(value):
        return create_source(_core.read_geometry(value, reading.with_parts), (), value)
    if isinstance(value, list | tuple):
        return read_sequence(value, reading)
    if is_instance(value, "geopandas", "GeoDataFrame"):
        value = value.geometry
    if is_instance(value, "pandas", "Series"):
        if value.dtype == object:
            source = read_geometries(value.to_numpy(na_value=None), reading)
        else:
            source = read(value.array if is_geo_array(value.array) else value.to_numpy(), reading)
        source.index = value.index if source.shape == value.shape else None
        return source
    if is_geo_array(value):
        source = read_geometries(np.asarray(value), reading)
        source.is_geopandas, source.crs = True, value.crs
        return source
    if is_instance(value, "shapely.geometry.base", "GeometrySequence"):
        return read_geometries(as_array(list(value)), reading)
    if isinstance(value, Referenced):
        source = read(value.value, reading)
        source.crs, source.srids, source.is_degrees = value.crs, value.srid, value.is_degrees
        return source
    source = read_points(value, reading)
    source.is_degrees = hasattr(value, "columns") and has_degree_columns(value.columns)
    return source


def create_source(made: _core.Input, shape: tuple[int, ...], geometries: Any) -> Source:
    source = Source(made, Medium.SHAPELY, shape, geometries, has_ordinates=made.has_ordinates)
    if made.has_srid:
        import shapely

        source.srids = shapely.get_srid(geometries)
    return source


def is_geo_array(value: object) -> bool:
    return is_instance(value, "geopandas.array", "GeometryArray")


def is_missing(value: object) -> bool:
    return value is None or (isinstance(value, float) and value != value)


def holds_geometries(array: NDArray[Any]) -> bool:
    for item in array.flat:
        if not is_missing(item):
            return is_geometry(item)
    return None in array if array.size else array.shape != (0, 2)


def read_geometries(array: NDArray[Any], reading: Reading) -> Source:
    made = _core.read_geometries(np.ascontiguousarray(array), reading.with_parts)
    return create_source(made, array.shape, array)


def is_nested(value: object) -> bool:
    return isinstance(value, list | tuple | np.ndarray)


def is_ragged(value: tuple[Any, ...]) -> bool:
    if len(value) not in (2, 3) or getattr(value[-2], "ndim", 0) != 2:
        return False
    if len(value) == 3:
        return isinstance(value[0], Integral)
    offsets = value[1]
    if isinstance(offsets, tuple) and all(isinstance(level, np.ndarray) for level in offsets):
        return True
    return is_nested(offsets) and len(offsets) > 0 and not is_nested(offsets[0])


def read_sequence(value: list[Any] | tuple[Any, ...], reading: Reading) -> Source:
    if isinstance(value, tuple) and is_ragged(value):
        return read_ragged(value, reading)
    if not value:
        return read_points(value, reading)
    present = (item for item in value if item is not None)
    first: Any = next((item for item in present if not is_nested(item) or len(item)), None)
    if first is None and any(map(is_nested, value)):
        first = [()]  # Lists without points
    if is_nested(first) and is_nested(first[0]) and reading.bare is not Shape.POINT:
        return read_point_lists(value, reading)
    array = as_array(value)
    if holds_geometries(array):
        return read_geometries(array, reading)
    if array.ndim == 1 and is_nested(first):
        index = next(i for i, item in enumerate(value) if not is_nested(item) or len(item) != 2)
        raise Error("a point must have two coordinates", None, index)
    return read_points(value, reading, array)
