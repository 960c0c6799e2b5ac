"""Operations on the lines and rings of all geometries together."""

from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise
from numbers import Real
from typing import Any, Unpack, overload

import numpy as np

from . import _core
from ._answer import Answer, gives_fractions, keys_for
from ._error import Error
from ._hints import (
    Detailed,
    Options,
    Plain,
)
from ._operation import GEOMETRY, Operation, View
from ._options import checked_threads
from ._ragged import TYPE_OF_SHAPE, Ragged, Shape
from ._read import read
from ._results import Construction, Intersections
from ._source import LINE, Medium, Source, as_reported
from ._systems import apply_system_options, find_common_srid


def answer_of_own_rows(table: _core.Table, source: Source, fractions: bool) -> Answer:
    """For a table whose rows are not those of the input."""
    rows = len(table)
    index = None if source.index is None else range(rows)
    model = replace(source, shape=(rows,), index=index, srids=find_common_srid(source.srids))
    return Answer(table, model, [], Shape.LINE, fractions)


class FindPairs(Operation):
    def answer(
        self, table: _core.Table, sources: tuple[Source, ...], model: Source, fractions: bool
    ) -> Answer:
        return answer_of_own_rows(table, model, fractions)


INTERSECTIONS = FindPairs("intersections", LINE, GEOMETRY, View.of(Intersections), measures=False)


@overload
def intersections(geometry: Any, **options: Unpack[Detailed]) -> Intersections: ...
@overload
def intersections(geometry: Ragged, **options: Unpack[Plain]) -> Ragged: ...
@overload
def intersections(geometry: Any, **options: Unpack[Options]) -> Any: ...
def intersections(
    geometry: Any,
    *,
    policy: str = "exact",
    threads: int | None = None,
    details: bool = False,
    planar: bool = False,
    crs: Any = None,
) -> Any:
    """The common part of each pair of segments that meet, other than neighbours at their vertex.

    Segments count over the whole input. With `details`, an `Intersections`, which names the pairs.
    """
    source = apply_system_options(read(geometry, LINE), planar, crs)
    return INTERSECTIONS.apply((source,), source, policy, threads, details, planar)


@overload
def node(
    geometry: Any, grid_size: float | Fraction | Decimal, **options: Unpack[Detailed]
) -> Construction: ...
@overload
def node(
    geometry: Ragged, grid_size: float | Fraction | Decimal, **options: Unpack[Plain]
) -> Ragged: ...
@overload
def node(
    geometry: Any, grid_size: float | Fraction | Decimal, **options: Unpack[Options]
) -> Any: ...
def node(
    geometry: Any,
    grid_size: float | Fraction | Decimal,
    *,
    policy: str = "exact",
    threads: int | None = None,
    details: bool = False,
    planar: bool = False,
    crs: Any = None,
) -> Any:
    """Each geometry as a multi-line, split wherever any lines meet and snapped to a grid.

    A float `grid_size` is the decimal that it prints as, so 0.1 is one tenth. With `details`, a
    `Construction`.
    """
    count = checked_threads(policy, threads)
    if not isinstance(grid_size, Real | Decimal):
        raise Error(f"the grid size must be a number, not {grid_size!r}")
    source = apply_system_options(read(geometry, LINE), planar, crs)
    fractions = gives_fractions(source, policy)
    size = Decimal(str(grid_size)) if isinstance(grid_size, float | np.floating) else grid_size
    fields = ("record", "geometry", "exact_coordinates") if details else ("record", "geometry")
    try:
        table = _core.node((source.input,), size, keys_for(fields, fractions), policy, count)
    except Error as error:
        raise as_reported(error, source) from None
    pieces = answer_of_own_rows(table, source, fractions)
    whole = Answer(table, source, source.input.missing, Shape.MULTI_LINE, fractions)
    records = table.take_arrays("record")
    starts = np.searchsorted(records, np.arange(len(source.input) + 1))

    def grouped(lines: list[Any]) -> list[Any]:
        return [lines[begin:end] for begin, end in pairwise(starts)]

    if source.medium is Medium.SHAPELY:
        import shapely

        lines = np.full(len(source.input), shapely.MultiLineString(), dtype=object)
        if len(records):
            shapely.multilinestrings(pieces.cells("geometry"), indices=records, out=lines)
        lines[whole.missing] = None
        noded = whole.arranged_geometries(lines)
    elif source.medium is Medium.ARRAY and source.shape:
        coordinates, offsets = table.take_uniform(Shape.LINE)
        noded = Ragged(TYPE_OF_SHAPE[Shape.MULTI_LINE], coordinates, (offsets, starts))
    else:
        lists = grouped(pieces.vertex_lists())
        for row in source.input.missing:
            lists[row] = None
        noded = lists if source.shape else lists[0]
    if not details:
        return noded
    exact = np.fromiter(grouped(list(pieces.cells("exact_geometry"))), dtype=object)
    exact[whole.missing] = None
    return Construction(noded, whole.arranged(exact))
