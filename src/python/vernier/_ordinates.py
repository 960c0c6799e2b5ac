"""Copies Z and M from the vertices of Shapely geometries to those of their hulls."""

import struct
from typing import Any

import numpy as np
from numpy.typing import NDArray

WKB_POINT, WKB_LINE_STRING, WKB_POLYGON = 1, 2, 3
WKB_Z, WKB_M = 1000, 2000


def encode_hull(vertices: NDArray[np.float64], wkb_type: int, dimension_code: int) -> bytes:
    """ISO WKB of a point, a line or a polygon with one ring."""
    counts = {WKB_POINT: (), WKB_LINE_STRING: (len(vertices),), WKB_POLYGON: (1, len(vertices))}
    words = (wkb_type + dimension_code, *counts[wkb_type])
    return struct.pack(f"<B{len(words)}I", 1, *words) + vertices.astype("<f8").tobytes()


def copy_ordinates(hulls: NDArray[Any], indices: NDArray[Any], geometries: Any) -> None:
    """Replaces each hull whose geometry has Z or M. `indices` are those of each hull's vertices."""
    import shapely

    geometries = np.ravel(geometries)
    dimensions = shapely.get_coordinate_dimension(geometries)
    rows = np.flatnonzero((dimensions > 2) & ~shapely.is_empty(hulls))
    has_z = shapely.has_z(geometries[rows])
    has_m = dimensions[rows] - has_z > 2
    # Shapely before 2.1 has neither M nor the keyword.
    options = {"include_m": True} if has_m.any() else {}
    ordinates = shapely.get_coordinates(geometries[rows], include_z=True, **options)[:, 2:]
    starts = np.cumsum(np.r_[0, shapely.get_num_coordinates(geometries[rows])])
    positions = shapely.get_coordinates(hulls[rows])
    offsets = np.cumsum(np.r_[0, shapely.get_num_coordinates(hulls[rows])])
    wkb_types = shapely.get_dimensions(hulls[rows]) + WKB_POINT
    encoded = []
    for i, row in enumerate(rows):
        xy = positions[offsets[i] : offsets[i + 1]]
        # Resizing repeats the first index at the end of a ring.
        copied = ordinates[starts[i] + np.resize(indices[row], len(xy))]
        vertices = np.hstack([xy, copied[:, int(not has_z[i]) : 1 + int(has_m[i])]])
        encoded.append(encode_hull(vertices, wkb_types[i], WKB_Z * has_z[i] + WKB_M * has_m[i]))
    hulls[rows] = shapely.from_wkb(np.array(encoded, dtype=object))
