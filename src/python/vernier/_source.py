"""An input, with what it takes to answer in kind."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from . import _core
from ._error import Error
from ._ragged import Shape


class Medium(IntEnum):
    """What geometries are made of. Of two inputs, the greater sets that of the result."""

    FLOAT_LIST = 0
    FRACTION_LIST = 1
    ARRAY = 2
    SHAPELY = 3


@dataclass(frozen=True, slots=True)
class Reading:
    """How an operation reads an input."""

    #: What a bare list of points stands for. Under POINT, each is a geometry of its own.
    bare: Shape
    #: Whether it needs more of a geometry than its points.
    with_parts: bool = True
    #: Whether a bare ring must end on its first point.
    closed: bool = False


POINT_SET = Reading(Shape.MULTI_POINT, with_parts=False)
ANY_POINTS = Reading(Shape.MULTI_POINT)
SINGLE_POINTS = Reading(Shape.POINT, with_parts=False)
RING = Reading(Shape.POLYGON)
CLOSED_RING = Reading(Shape.POLYGON, closed=True)
LINE = Reading(Shape.LINE)


@dataclass(slots=True)
class Source:
    input: _core.Input
    medium: Medium
    #: That of the array of geometries; empty for a single one.
    shape: tuple[int, ...]
    #: Shapely's geometry or array.
    geometries: Any = None
    #: That of a Series.
    index: Any = None
    #: Whether geometries go back into GeoPandas, and with which CRS.
    is_geopandas: bool = False
    crs: Any = None
    #: Shapely's SRIDs, which broadcast to `shape`. None if no geometry has one.
    srids: Any = None
    #: Whether it is a data frame whose columns are named as longitude and latitude.
    is_degrees: bool = False
    #: Whether some of `geometries` have Z or M.
    has_ordinates: bool = False

    @property
    def has_system(self) -> bool:
        return self.crs is not None or self.srids is not None or self.is_degrees


@dataclass(frozen=True, slots=True)
class Referenced:
    """An input, with the coordinate system of the collection that it was taken from."""

    value: Any
    crs: Any = None
    srid: int | None = None
    is_degrees: bool = False


def as_reported(error: Error, *sources: Source) -> Error:
    """A fault names its row only if some input has several geometries."""
    has_rows = any(source.shape for source in sources)
    return error if has_rows else Error(error.cause, None, error.index)
