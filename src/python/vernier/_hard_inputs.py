"""Inputs that stress geometry code, and a map of where its signs go wrong."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._numbers import doubles_or_objects
from ._options import checked_threads, whole_number
from ._read import is_geometry
from ._results import Result, result
from ._signs import coordinates_of, nearest_doubles

LARGEST_MAP = 2048


@result
class SignMap(Result):
    """Signs in three kinds of arithmetic. `[j, i]` is i floats on in x and j in y, at `points`."""

    points: NDArray[np.float64]
    naive: NDArray[np.int8]
    tolerant: NDArray[np.int8]
    exact: NDArray[np.int8]


def generate(family: str, count: int = 1000, *, seed: int = 1) -> NDArray[np.float64]:
    """An array of shape (count, 2) of a family such as "disk" or "nearly_collinear"."""
    points = np.empty((whole_number(count, "count", 0, 2**58), 2))
    _core.generate_into(str(family), points, whole_number(seed, "seed", 0, 2**64 - 1))
    return points


def sign_map(
    points: Any, size: int = 256, *, policy: str = "eps", threads: int | None = None
) -> SignMap:
    """The `orientation` of three points or `in_circle` of four, as the first moves by ulps.

    It takes `size` steps upward in x and in y. `policy="eps=E"` sets the tolerance.
    """
    checked_threads(policy, threads)
    if is_geometry(points):
        import shapely

        points = shapely.get_coordinates(points)
    array = np.ascontiguousarray(nearest_doubles(doubles_or_objects(coordinates_of(points, 2))))
    size = whole_number(size, "size", 1, LARGEST_MAP)
    moved, signs = _core.map_signs(array.reshape(-1, 2), size, policy)
    return SignMap(moved, signs[..., 0], signs[..., 1], signs[..., 2])
