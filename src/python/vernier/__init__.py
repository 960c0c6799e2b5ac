"""Exact planar geometry on NumPy arrays, Shapely geometries, GeoSeries and lists of exact numbers.

A function takes one geometry or many, and answers in kind. These options are common:

policy:  "exact", "rational", "integer", or "eps" and "eps=E" for plain floating point.
threads: the most threads to use; by default one for each core. No result depends on it.
details: gives a result with witnesses and exact values, in place of the one obvious thing.
"""

from ._checking import audit, check, sweep
from ._convex import (
    convex_hull,
    diameter,
    min_area_rectangle,
    min_enclosing_circle,
    min_perimeter_rectangle,
    width,
)
from ._core import (
    __version__,
    compare_distances,
    cross_sign,
    dot_sign,
    in_circle,
    in_sphere,
    orientation,
    orientation_3d,
)
from ._error import Error
from ._findings import Audit, Finding, Mistake, SweepRow, Tally
from ._hard_inputs import SignMap, generate, sign_map
from ._linework import intersections, node
from ._pairs import classify, clearance, distance, max_distance, minkowski_difference, minkowski_sum
from ._polygons import area, lattice_points, locate, validate
from ._ragged import Ragged
from ._results import (
    Area,
    Circle,
    Classification,
    Clearance,
    Construction,
    Disk,
    Distance,
    Hull,
    Intersections,
    LatticePoints,
    Location,
    Rectangle,
    Span,
    Validity,
)

__all__ = [
    "Area",
    "Audit",
    "Circle",
    "Classification",
    "Clearance",
    "Construction",
    "Disk",
    "Distance",
    "Error",
    "Finding",
    "Hull",
    "Intersections",
    "LatticePoints",
    "Location",
    "Mistake",
    "Ragged",
    "Rectangle",
    "SignMap",
    "Span",
    "SweepRow",
    "Tally",
    "Validity",
    "__version__",
    "area",
    "audit",
    "check",
    "classify",
    "clearance",
    "compare_distances",
    "convex_hull",
    "cross_sign",
    "diameter",
    "distance",
    "dot_sign",
    "generate",
    "in_circle",
    "in_sphere",
    "intersections",
    "lattice_points",
    "locate",
    "max_distance",
    "min_area_rectangle",
    "min_enclosing_circle",
    "min_perimeter_rectangle",
    "minkowski_difference",
    "minkowski_sum",
    "node",
    "orientation",
    "orientation_3d",
    "sign_map",
    "sweep",
    "validate",
    "width",
]
