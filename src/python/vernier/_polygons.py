"""Area, lattice points, validity and the location of points."""

from typing import Any, Unpack, overload

from . import _core
from ._answer import Answer, missing_rows
from ._hints import Bools, Detailed, Floats, Objects, OneGeometry, Options, Plain
from ._labels import convert_to_labels
from ._operation import VALUE, Operation, View
from ._ragged import Ragged, Shape
from ._read import read
from ._results import Area, LatticePoints, Location, Validity
from ._source import CLOSED_RING, RING, SINGLE_POINTS, Source
from ._systems import apply_system_options, require_matching_systems


class LocateAnswer(Answer):
    """With pandas input, `record` holds labels of the polygons' index and a missing value."""

    __slots__ = ("labels",)

    #: The index of the polygons, or None.
    labels: Any

    def field(self, name: str) -> Any:
        if name != "record" or (self.labels is None and self.model.index is None):
            return super().field(name)
        records = convert_to_labels(self.table.take_arrays(name), self.labels)
        if self.model.index is None:
            records = records.to_numpy(dtype=object, na_value=None)
        return self.arranged(records)


class Locate(Operation):
    """Its rows are those of the points alone."""

    def answer(
        self, table: _core.Table, sources: tuple[Source, ...], model: Source, fractions: bool
    ) -> Answer:
        answer = LocateAnswer(table, model, missing_rows(model), self.outline, fractions)
        answer.labels = sources[0].index
        return answer


AREA = Operation("area", RING, VALUE, View.of(Area), for_fractions=View(("exact",)))
LATTICE = Operation(
    "lattice_points", RING, View.of(LatticePoints), View.of(LatticePoints), measures=False
)
VALIDATE = Operation(
    "validate", CLOSED_RING, View(("valid",)), View.of(Validity), Shape.POINT, False
)
LOCATE = Locate("locate", RING, View(("location",)), View.of(Location), measures=False)


@overload
def area(geometry: Any, **options: Unpack[Detailed]) -> Area: ...
@overload
def area(geometry: OneGeometry, **options: Unpack[Plain]) -> float: ...
@overload
def area(geometry: Ragged, **options: Unpack[Plain]) -> Floats: ...
@overload
def area(geometry: Any, **options: Unpack[Options]) -> Any: ...
def area(
    geometry: Any,
    *,
    policy: str = "exact",
    threads: int | None = None,
    details: bool = False,
    planar: bool = False,
    crs: Any = None,
) -> Any:
    """The area of the shells less that of the holes, whichever way they wind.

    For a list of exact numbers it is a Fraction. With `details`, an `Area`.
    """
    return AREA.of_one(geometry, policy, threads, details, planar, crs)


def lattice_points(
    geometry: Any,
    *,
    policy: str = "exact",
    threads: int | None = None,
    details: bool = False,
    planar: bool = False,
    crs: Any = None,
) -> LatticePoints:
    """The `LatticePoints` inside and on a polygon whose vertices have whole coordinates."""
    counts: LatticePoints = LATTICE.of_one(geometry, policy, threads, details, planar, crs)
    return counts


@overload
def validate(geometry: Any, **options: Unpack[Detailed]) -> Validity: ...
@overload
def validate(geometry: OneGeometry, **options: Unpack[Plain]) -> bool: ...
@overload
def validate(geometry: Ragged, **options: Unpack[Plain]) -> Bools: ...
@overload
def validate(geometry: Any, **options: Unpack[Options]) -> Any: ...
def validate(
    geometry: Any,
    *,
    policy: str = "exact",
    threads: int | None = None,
    details: bool = False,
    planar: bool = False,
    crs: Any = None,
) -> Any:
    """Whether a geometry is valid by the OGC rules. A missing one is not.

    NaN and infinity make it invalid, and are no error. With `details`, a `Validity`.
    """
    return VALIDATE.of_one(geometry, policy, threads, details, planar, crs)


@overload
def locate(polygons: Any, points: Any, **options: Unpack[Detailed]) -> Location: ...
@overload
def locate(polygons: Any, points: Ragged, **options: Unpack[Plain]) -> Objects: ...
@overload
def locate(polygons: Any, points: Any, **options: Unpack[Options]) -> Any: ...
def locate(
    polygons: Any,
    points: Any,
    *,
    policy: str = "exact",
    threads: int | None = None,
    details: bool = False,
    planar: bool = False,
    crs: Any = None,
) -> Any:
    """For each point, "inside", "boundary" or "outside", of the first polygon that holds it.

    With `details`, a `Location`, which says which polygon that is.
    """
    first = apply_system_options(read(polygons, LOCATE.reading), planar, crs)
    second = apply_system_options(read(points, SINGLE_POINTS), planar, crs)
    require_matching_systems(first, second, takes_all_of_a=True)
    return LOCATE.apply((first, second), second, policy, threads, details, planar)
