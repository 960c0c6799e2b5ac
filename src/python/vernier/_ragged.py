"""Coordinates plus offsets."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class Shape(IntEnum):
    """The types of geometry, by the module's numbers, which are those of WKB."""

    POINT = 1
    LINE = 2
    POLYGON = 3
    MULTI_POINT = 4
    MULTI_LINE = 5
    MULTI_POLYGON = 6
    COLLECTION = 7


# By the numbers of shapely.GeometryType.
SHAPE_OF_TYPE = dict(zip((0, 1, 3, 4, 5, 6), Shape, strict=False))
TYPE_OF_SHAPE = {shape: number for number, shape in SHAPE_OF_TYPE.items()}


class Ragged(NamedTuple):
    """Geometries of one type, as `shapely.to_ragged_array` gives and `from_ragged_array` takes."""

    geometry_type: int
    coordinates: NDArray[np.float64]
    offsets: tuple[NDArray[np.int64], ...]
