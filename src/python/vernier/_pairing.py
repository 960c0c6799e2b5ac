"""Puts two inputs side by side."""

from dataclasses import replace
from math import prod
from typing import Any

import numpy as np

from ._error import Error
from ._read import read_geometries
from ._source import Medium, Reading, Source
from ._systems import apply_system_options, merge_systems, require_matching_systems


def common_index(shape: tuple[int, ...], *owners: Any) -> Any:
    """That of all inputs that have an index and this shape."""
    known = [one.index for one in owners if one.index is not None and one.shape == shape]
    if not all(index.equals(known[0]) for index in known[1:]):
        raise Error(
            "the Series have different indexes; align them, or pair their `.array` by position"
        )
    return known[0] if known else None


def pair(
    a: Source, b: Source, reading: Reading, planar: bool = False, crs: Any = None
) -> tuple[Source, Source, Source]:
    """The two, broadcast as NumPy would, and the model for their results."""
    shape = a.shape or b.shape
    if a.shape and b.shape and a.shape != b.shape:
        a, b, shape = broadcast(a, b, reading)
    a, b = apply_system_options(a, planar, crs), apply_system_options(b, planar, crs)
    require_matching_systems(a, b)
    model = max(a, b, key=lambda one: (one.is_geopandas, bool(one.shape), one.medium))
    model = merge_systems(model, b if model is a else a)
    return a, b, replace(model, shape=shape, index=common_index(shape, a, b))


def broadcast(a: Source, b: Source, reading: Reading) -> tuple[Source, Source, tuple[int, ...]]:
    refusal = Error(f"arrays of geometries of the shapes {a.shape} and {b.shape} cannot be paired")
    try:
        shape = np.broadcast_shapes(a.shape, b.shape)
    except ValueError:
        raise refusal from None

    def spread(one: Source) -> Source:
        if prod(one.shape) in (1, prod(shape)):
            return one
        if one.medium is not Medium.SHAPELY:
            raise refusal
        return replace(
            read_geometries(np.broadcast_to(one.geometries, shape), reading), crs=one.crs
        )

    return spread(a), spread(b), shape
