"""Gives a table's columns back in the kind that came in."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._options import is_exact
from ._ordinates import copy_ordinates
from ._ragged import TYPE_OF_SHAPE, Ragged, Shape
from ._source import Medium, Source

#: The module's keys for the fields that are named otherwise.
KEYS = {"centre": "geometry", "exact_coordinates": "exact_geometry"}
#: What stands for a key where results are Fractions.
EXACT_KEYS = {"geometry": ("exact_geometry",), "radius": ("value", "exact_squared")}
NUMERIC = {"value", "length", "width", "angle", "radius", "outside_by"}
NUMERIC |= {"case", "record", "index", "wrong_decisions"}


def gives_fractions(model: Source, policy: str) -> bool:
    return model.medium is Medium.FRACTION_LIST and is_exact(policy)


def keys_for(fields: Sequence[str], fractions: bool) -> tuple[str, ...]:
    keys = (KEYS.get(field, field) for field in fields)
    if not fractions:
        return tuple(keys)
    return tuple(dict.fromkeys(exact for key in keys for exact in EXACT_KEYS.get(key, (key,))))


def missing_rows(*sources: Source) -> list[int] | slice:
    """The rows where some input is None."""
    rows: list[int] = []
    for source in sources:
        if (missing := source.input.missing) and len(source.input) == 1:
            return slice(None)
        rows += missing
    return rows


def polygon_offsets(starts: NDArray[np.int64]) -> list[NDArray[np.int64]]:
    """For one ring in each row that has points."""
    is_filled = starts[1:] > starts[:-1]
    if is_filled.all():
        return [starts, np.arange(len(starts))]
    return [starts[np.r_[True, is_filled]], np.cumsum(np.r_[0, is_filled])]


def rounded_up(nearest: float | None, square: Fraction | None) -> float:
    """The least float at or above a root, from the nearest one."""
    if nearest is None or square is None:
        return math.nan
    is_below = math.isfinite(nearest) and Fraction(nearest) ** 2 < square
    return math.nextafter(nearest, math.inf) if is_below else nearest


class Answer:
    """Each field can be taken once."""

    __slots__ = ("fractions", "keeps_ordinates", "missing", "model", "outline", "table")

    def __init__(
        self,
        table: _core.Table,
        model: Source,
        missing: list[int] | slice,
        outline: Shape,
        fractions: bool,
    ) -> None:
        self.table = table
        self.model = model
        self.missing = missing
        #: The type of the geometries as coordinates plus offsets.
        self.outline = outline
        self.fractions = fractions
        #: Whether the geometries take Z and M from the vertices that the column `indices` names.
        self.keeps_ordinates = False

    def field(self, name: str) -> Any:
        if name == "radius" and self.fractions:
            return self.least_radius()
        if name in NUMERIC:
            if not self.model.shape:
                return self.table.first_cell(name)
            if self.fractions and name == "value":  # The radius may need it again.
                return self.arranged(self.cells(name).astype(float))
            values = self.table.take_arrays(name)
            return None if values is None else self.arranged(values)
        if name in ("valid", "simple"):
            flags = self.table.take_arrays(name) > 0
            flags[self.missing] = False
            return self.arranged(flags) if self.model.shape else bool(flags[0])
        if name in ("segments", "records"):
            return self.table.take_arrays(name)[0].reshape(-1, 2)
        if name in ("interior", "boundary"):
            return self.arranged(self.cells(name, int))
        if name in ("geometry", "centre"):
            return self.geometry(only_point=name == "centre")
        return self.arranged(self.cells(KEYS.get(name, name)))

    def least_radius(self) -> Any:
        """The least float that covers the points from the exact centre."""
        radii = list(map(rounded_up, self.cells("value"), self.cells("exact_squared")))
        return self.arranged(np.array(radii)) if self.model.shape else radii[0]

    def cells(self, key: str, convert: Callable[[Any], Any] | None = None) -> NDArray[Any]:
        objects = np.empty(len(self.table), dtype=object)
        self.table.fill_cells(key, objects)
        if self.missing:
            objects[self.missing] = None
        if convert is None:
            return objects
        converted = (None if cell is None else convert(cell) for cell in objects)
        return np.fromiter(converted, dtype=object, count=len(objects))

    def arranged(self, values: NDArray[Any]) -> Any:
        """One value for each row, as a single one, an array or a Series."""
        model = self.model
        if not model.shape:
            return values[0]
        if model.index is None:
            return values.reshape(model.shape)
        import pandas

        return pandas.Series(values, index=model.index, dtype=values.dtype, copy=False)

    def geometry(self, only_point: bool = False) -> Any:
        model = self.model
        if model.medium is Medium.SHAPELY:
            geometries = self.cells("geometry")
            if self.keeps_ordinates:
                copy_ordinates(geometries, self.cells("indices"), model.geometries)
            return self.arranged_geometries(geometries)
        if model.medium is Medium.ARRAY and model.shape:
            coordinates, offsets = self.table.take_uniform(self.outline)
            levels = [] if self.outline is Shape.POINT else [offsets]
            if self.outline is Shape.POLYGON:
                levels = polygon_offsets(offsets)
            return Ragged(TYPE_OF_SHAPE[self.outline], coordinates, tuple(levels))
        rows = self.vertex_lists()
        if only_point:
            rows = [row[0] if row is not None and len(row) else None for row in rows]
        return rows if model.shape else rows[0]

    def vertex_lists(self) -> list[Any]:
        """For each row None, or its vertices, with no ring closed."""
        if self.fractions:
            return list(self.cells("exact_geometry"))
        shapes, coordinates, offsets = self.table.take_arrays("geometry")
        if self.model.medium is not Medium.ARRAY:
            coordinates = list(map(tuple, coordinates.tolist()))
        shapes[self.missing] = 0
        return [
            coordinates[begin : max(begin, end - (shape == Shape.POLYGON))] if shape else None
            for shape, (begin, end) in zip(shapes.tolist(), pairwise(offsets.tolist()), strict=True)
        ]

    def arranged_geometries(self, objects: NDArray[Any]) -> Any:
        model = self.model
        if model.srids is not None:
            import shapely

            srids = np.broadcast_to(model.srids, model.shape)
            objects = shapely.set_srid(objects, srids.reshape(-1))
        if not model.is_geopandas or len(model.shape) != 1:
            return self.arranged(objects)
        import geopandas

        array = geopandas.array.GeometryArray(objects, crs=model.crs)
        return array if model.index is None else geopandas.GeoSeries(array, index=model.index)
