"""The hull of a partitioned set of points, as the hull of its partitions' hulls."""

import dataclasses
from collections.abc import Callable
from typing import Any

import numpy as np
from dask.delayed import delayed
from numpy.typing import NDArray

from .. import _core
from .._convex import convex_hull
from .._error import Error
from .._options import checked_threads, is_exact
from .._read import read
from .._source import POINT_SET, Referenced
from .._systems import apply_system_options, find_common_srid, list_systems
from ._collections import joined

#: How many partial hulls one task merges.
FAN_IN = 16


@dataclasses.dataclass(frozen=True)
class PartialHull:
    """The hull of a run of points."""

    #: For a ground measure, all the points that it can depend on.
    vertices: Referenced
    #: Where they are in the run.
    indices: NDArray[np.int64]
    count: int
    #: It is raised only at the end, when its index among all the points is known.
    fault: Error | None = None


def select_vertices(points: Referenced, is_measure: bool, options: dict[str, Any]) -> Any:
    if is_measure and not options.get("planar"):
        source = read(points, POINT_SET)
        source = apply_system_options(source, planar=False, crs=options.get("crs"))
        systems, _ = list_systems(source)
        if systems and systems[0].is_geographic:
            return _core.select_extreme_points(source.input, systems[0], options["threads"] or 0)
    return convex_hull(points, **options)


def partial_hull(points: Referenced, is_measure: bool, options: dict[str, Any]) -> PartialHull:
    indices, fault = np.empty(0, np.int64), None
    try:
        indices = np.asarray(select_vertices(points, is_measure, options), dtype=np.int64)
    except Error as error:
        fault = error
    vertices = dataclasses.replace(points, value=points.value[indices])
    return PartialHull(vertices, indices, len(points.value), fault)


def merged(parts: list[PartialHull], is_measure: bool, options: dict[str, Any]) -> PartialHull:
    """The order of the parts keeps the first of repeated points first."""
    starts = np.cumsum([0, *(part.count for part in parts)]).tolist()
    for part, start in zip(parts, starts, strict=False):
        if (fault := part.fault) is not None:
            index = None if fault.index is None else start + fault.index
            return dataclasses.replace(part, fault=Error(fault.cause, None, index))
    # An empty partition may have any type.
    filled = [part.vertices for part in parts if part.count] or [parts[0].vertices]
    points = dataclasses.replace(
        filled[0],
        value=joined([vertices.value for vertices in filled], axis=0),
        srid=find_common_srid([vertices.srid or 0 for vertices in filled]),
    )
    hull = partial_hull(points, is_measure, options)
    indices = np.concatenate([part.indices + at for part, at in zip(parts, starts, strict=False)])
    return PartialHull(hull.vertices, indices[hull.indices], starts[-1], hull.fault)


def finished(
    operation: Callable[..., Any], hull: PartialHull, as_geometry: bool, options: dict[str, Any]
) -> Any:
    if hull.fault is not None:
        raise hull.fault
    points = hull.vertices
    if as_geometry:
        import shapely

        points = dataclasses.replace(points, value=shapely.MultiPoint(points.value))
    result = operation(points, **options)

    def among_all(indices: Any) -> Any:
        found = hull.indices[np.asarray(indices, dtype=np.int64)]
        return found if isinstance(indices, np.ndarray) else type(indices)(found.tolist())

    if options.get("details"):
        return dataclasses.replace(result, indices=among_all(result.indices))
    return among_all(result) if operation is convex_hull and not as_geometry else result


def of_all_points(
    operation: Callable[..., Any], blocks: list[Any], as_geometry: bool, options: dict[str, Any]
) -> Any:
    """The delayed result of an operation that depends on the hull alone."""
    options = {"policy": "exact", "threads": 1, **options}
    checked_threads(options["policy"], options["threads"])
    if not is_exact(options["policy"]):
        raise Error("partial hulls merge only under an exact policy")
    operation(np.empty((0, 2)), **options)  # A wrong option fails here, before any work.
    shared = {name: value for name, value in options.items() if name != "details"}
    is_measure = operation is not convex_hull
    level = [delayed(partial_hull)(block, is_measure, shared) for block in blocks]
    while len(level) > 1:
        groups = (level[start : start + FAN_IN] for start in range(0, len(level), FAN_IN))
        level = [delayed(merged)(group, is_measure, shared) for group in groups]
    return delayed(finished)(operation, level[0], as_geometry, options)
