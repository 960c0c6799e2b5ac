"""Predicates on points of any kind."""

from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._error import Error
from ._numbers import as_array, doubles_or_objects
from ._options import checked_threads, is_exact
from ._pairing import common_index
from ._read import holds_geometries, is_instance
from ._systems import common_crs


def coordinates_of(points: Any, dimension: int) -> NDArray[Any]:
    array = as_array(points)
    if array.dtype == object and array.size and holds_geometries(array):
        import shapely

        if np.any((shapely.get_type_id(array) != 0) | shapely.is_empty(array)):
            raise Error("a predicate needs points, and none of them empty or missing")
        flat = shapely.get_coordinates(array, include_z=dimension == 3)
        array = flat.reshape(*array.shape, dimension)
    if array.shape[-1:] != (dimension,):
        raise Error(f"points must have the shape (..., {dimension}), not {array.shape}")
    return array


def nearest_doubles(array: NDArray[Any]) -> NDArray[np.float64]:
    if array.dtype == object and any(isinstance(item, str | bytes) for item in array.flat):
        raise Error("a coordinate must be a number, not text")
    try:
        return array.astype(np.float64, copy=False)
    except (OverflowError, TypeError, ValueError) as error:
        raise Error(f"a coordinate has no nearest float: {error}") from None


def plain_if_possible(array: NDArray[Any]) -> NDArray[Any]:
    """Lists of floats or of machine integers become arrays that vector code can read."""
    if array.dtype != object:
        return array
    types = set(map(type, array.flat))
    if types <= {float, np.float64}:
        return array.astype(np.float64)
    if types == {int} and array.min() >= -(2**63) and array.max() < 2**63:
        return array.astype(np.int64)
    return array


def find_signs(name: str, points: tuple[Any, ...], policy: str, threads: int | None) -> Any:
    count = checked_threads(policy, threads)
    points = tuple(
        one.geometry if is_instance(one, "geopandas", "GeoDataFrame") else one for one in points
    )
    dimension = 3 if name in ("orientation_3d", "in_sphere") else 2
    arrays = [plain_if_possible(coordinates_of(one, dimension)) for one in points]
    try:
        shape = np.broadcast_shapes(*(array.shape for array in arrays))
    except ValueError:
        shapes = ", ".join(str(array.shape) for array in arrays)
        raise Error(f"points of the shapes {shapes} cannot be paired") from None
    series = [one for one in points if is_instance(one, "geopandas", "GeoSeries")]
    common_crs(*series)
    index = common_index(shape[:-1], *series)
    signs = np.empty(prod(shape[:-1]), dtype=np.int8)
    try:
        fill_signs(_core.Predicate[name], arrays, shape, signs, policy, count)
    except Error as error:
        raise error if len(shape) > 1 else Error(error.cause) from None
    if len(shape) == 1:
        return int(signs[0])
    if index is None:
        return signs.reshape(shape[:-1])
    import pandas

    return pandas.Series(signs, index=index)


def fill_signs(
    predicate: _core.Predicate,
    arrays: list[NDArray[Any]],
    shape: tuple[int, ...],
    signs: NDArray[np.int8],
    policy: str,
    threads: int,
) -> None:
    def rows(arguments: list[NDArray[Any]]) -> tuple[NDArray[Any], ...]:
        return tuple(np.broadcast_to(one, shape).reshape(-1, shape[-1]) for one in arguments)

    if all(array.dtype.kind in "iu" and np.can_cast(array.dtype, np.int64) for array in arrays):
        whole = [np.require(array, np.int64, "A") for array in arrays]
        return _core.find_integer_signs(predicate, rows(whole), signs, policy, threads)
    arrays = [doubles_or_objects(array) for array in arrays]
    if not is_exact(policy):
        arrays = [nearest_doubles(array) for array in arrays]
    if all(array.dtype != object for array in arrays):
        return _core.find_double_signs(predicate, rows(arrays), signs, policy, threads)
    numbers = np.ascontiguousarray(np.stack(rows(arrays), axis=1))
    return _core.find_exact_signs(predicate, numbers, len(arrays), signs, policy)
