"""Judges floating point, or another program, against exact arithmetic."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from numbers import Real
from typing import Any, Literal, Unpack, overload

from . import _core
from ._against import read_against
from ._answer import Answer, missing_rows
from ._error import Error
from ._findings import Audit, Finding, Mistake, SweepRow, Tally
from ._hints import (
    Common,
)
from ._options import checked_threads, whole_number
from ._pairing import pair
from ._ragged import Shape
from ._read import read
from ._shrunk import shrunk_inputs
from ._source import (
    ANY_POINTS,
    CLOSED_RING,
    LINE,
    POINT_SET,
    RING,
    SINGLE_POINTS,
    Source,
    as_reported,
)
from ._systems import require_matching_systems

#: An operation's function, or its name.
Named = str | Callable[..., Any]

#: For each function, the library's name for its operation, and how it reads its inputs.
CHECKED = {
    "convex_hull": ("hull", (POINT_SET,)),
    "diameter": ("diameter", (POINT_SET,)),
    "width": ("width", (POINT_SET,)),
    "min_area_rectangle": ("rect", (POINT_SET,)),
    "min_perimeter_rectangle": ("rect", (POINT_SET,)),
    "min_enclosing_circle": ("circle", (POINT_SET,)),
    "area": ("area", (RING,)),
    "validate": ("validate", (CLOSED_RING,)),
    "classify": ("classify", (LINE, LINE)),
    "distance": ("distance", (ANY_POINTS, ANY_POINTS)),
    "max_distance": ("distance", (ANY_POINTS, ANY_POINTS)),
    "locate": ("locate", (RING, SINGLE_POINTS)),
}
PROGRAM_NAMES = {
    "hull": "convex_hull",
    "rect": "min_area_rectangle",
    "circle": "min_enclosing_circle",
}


@dataclass(frozen=True)
class Job:
    task: tuple[str, bool, bool, bool]
    inputs: tuple[_core.Input, ...]
    #: That of the results.
    model: Source
    missing: list[int] | slice
    #: The pandas index of the first input, if it has one.
    labels: Any


@contextmanager
def job_of(operation: Named, values: tuple[Any, ...], hull: bool) -> Iterator[Job]:
    name = str(getattr(operation, "__name__", operation))
    name = PROGRAM_NAMES.get(name, name)
    if name not in CHECKED:
        raise Error(f"{name!r} is none of the operations {', '.join(CHECKED)}")
    own_name, readings = CHECKED[name]
    if len(values) != len(readings):
        raise Error(f"{name} takes {('one input', 'two inputs')[len(readings) - 1]}")
    sources = list(map(read, values, readings))
    model = sources[-1]
    if name == "locate":
        require_matching_systems(sources[0], model, takes_all_of_a=True)
    elif len(sources) == 2:
        *sources, model = pair(sources[0], sources[1], readings[0])
    task = own_name, name == "min_perimeter_rectangle", name == "max_distance", bool(hull)
    missing = missing_rows(model) if name == "locate" else missing_rows(*sources)
    try:
        yield Job(task, tuple(source.input for source in sources), model, missing, sources[0].index)
    except Error as error:
        raise as_reported(error, *sources) from None


def not_negative(value: Any, name: str) -> float:
    if not isinstance(value, Real) or not 0 <= float(value) < float("inf"):
        raise Error(f"{name} must be a finite number of 0 or more, not {value!r}")
    return float(value)


class Judging(Common, total=False):
    against: Any
    hull: bool
    ulps: float
    require_cover: bool


@overload
def check(
    operation: Named,
    *geometries: Any,
    details: Literal[True],
    shrink: bool = ...,
    **options: Unpack[Judging],
) -> Finding: ...
@overload
def check(
    operation: Named,
    *geometries: Any,
    details: bool = ...,
    shrink: Literal[True],
    **options: Unpack[Judging],
) -> Finding: ...
@overload
def check(
    operation: Named,
    *geometries: Any,
    details: bool = ...,
    shrink: bool = ...,
    **options: Unpack[Judging],
) -> Any: ...
def check(
    operation: Named,
    *geometries: Any,
    against: Any = None,
    hull: bool = False,
    ulps: float = 8,
    require_cover: bool = False,
    shrink: bool = False,
    policy: str = "eps=0",
    threads: int | None = None,
    details: bool = False,
) -> Any:
    """The verdict "exact", "rounded" or "wrong" on an operation, given by its function or name.

    It judges a run under `policy`, or else the results in `against`. An error of `ulps` counts as
    rounding; with `require_cover`, no point left outside does. With `details` it gives a `Finding`,
    and with `shrink` one that has a small input on which each wrong run still fails.
    """
    count = checked_threads(policy, threads)
    leeway = not_negative(ulps, "ulps"), bool(require_cover)
    with job_of(operation, geometries, hull) as job:
        answers = (
            None
            if against is None
            else read_against(job.task[0], against, job.model, geometries[0], job.labels)
        )
        table = _core.check(job.task, job.inputs, answers, leeway, bool(shrink), policy, count)
    answer = Answer(table, job.model, job.missing, Shape.LINE, fractions=False)
    if not (details or shrink):
        return answer.field("verdict")
    names = "verdict", "reason", "covers", "outside_by", "wrong_decisions", "cpp"
    shrunk = answer.cells("figures", lambda found: shrunk_inputs(found, job.model.medium))
    return Finding(**{name: answer.field(name) for name in names}, shrunk=answer.arranged(shrunk))


def sweep(
    operation: Named,
    *geometries: Any,
    tolerances: Iterable[float] = (0, 1e-12, 1e-8),
    hull: bool = False,
    ulps: float = 8,
    require_cover: bool = False,
    threads: int | None = None,
) -> list[SweepRow]:
    """How an operation of `check` fares at 24, 53, 64, 113 and 237 bits, at each tolerance."""
    count = checked_threads("", threads)
    leeway = not_negative(ulps, "ulps"), bool(require_cover)
    listed = tolerances if isinstance(tolerances, Iterable) else [tolerances]
    limits = [not_negative(tolerance, "a tolerance") for tolerance in listed]
    with job_of(operation, geometries, hull) as job:
        return [SweepRow(*row) for row in _core.sweep(job.task, job.inputs, limits, leeway, count)]


def audit(
    operation: Named,
    *geometries: Any,
    hull: bool = False,
    most_mistakes: int = 8,
    policy: str = "eps=0",
    threads: int | None = None,
) -> Audit:
    """Runs an operation of `check` under `policy`, and checks each of its decisions exactly."""
    count = checked_threads(policy, threads)
    kept = whole_number(most_mistakes, "most_mistakes", 0, 2**63 - 1)
    with job_of(operation, geometries, hull) as job:
        counts, errors, text = _core.audit(job.task, job.inputs, kept, policy, count)
    tallies = {predicate: Tally(*rest) for predicate, *rest in counts}
    calls, wrong = (
        sum(one.calls for one in tallies.values()),
        sum(one.wrong for one in tallies.values()),
    )
    return Audit(calls, wrong, tallies, [Mistake(*one) for one in errors], text)
