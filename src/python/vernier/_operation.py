"""Runs an operation of the module on inputs of any kind."""

import dataclasses
import functools
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from . import _core
from ._answer import Answer, gives_fractions, keys_for, missing_rows
from ._error import Error
from ._options import checked_threads
from ._pairing import pair
from ._ragged import Shape
from ._read import GEOMETRY_TYPES, read
from ._source import POINT_SET, Medium, Reading, Source, as_reported
from ._systems import RowSystems, apply_system_options, list_systems


def fields_of(kind: Any) -> tuple[str, ...]:
    if dataclasses.is_dataclass(kind):
        return tuple(field.name for field in dataclasses.fields(kind))
    return tuple(kind._fields)


@dataclasses.dataclass(frozen=True)
class View:
    """Some fields, and what makes one result of them."""

    fields: tuple[str, ...]
    make: Callable[..., Any] = lambda only: only

    @staticmethod
    def of(kind: Any) -> "View":
        return View(fields_of(kind), kind)

    def show(self, answer: Answer) -> Any:
        return self.make(*map(answer.field, self.fields))


VALUE = View(("value",))
GEOMETRY = View(("geometry",))


@dataclasses.dataclass(frozen=True)
class Operation:
    name: str
    reading: Reading
    plain: View
    detailed: View
    #: The type of its geometries as coordinates plus offsets.
    outline: Shape = Shape.LINE
    #: Whether it gives ground measures for longitude and latitude.
    measures: bool = True
    #: What stands for `plain` on one bare list of points, by its medium.
    for_points: Mapping[Medium, View] = dataclasses.field(default_factory=dict)
    #: What stands for it where results are Fractions.
    for_fractions: View | None = None

    def of_one(
        self,
        value: Any,
        policy: str,
        threads: int | None,
        details: bool,
        planar: bool,
        crs: Any,
        flag: bool = False,
    ) -> Any:
        if policy == "exact" and not details and threads is None and crs is None:
            result = None
            if type(value) in GEOMETRY_TYPES:
                result = self.shortcut(value, value, bool(flag))
            elif type(value) is np.ndarray:
                result = self.shortcut_for_points(value, bool(flag))
            if result is not None:
                return result
        source = apply_system_options(read(value, self.reading), planar, crs)
        return self.apply((source,), source, policy, threads, details, planar, flag)

    def of_two(
        self,
        a: Any,
        b: Any,
        policy: str,
        threads: int | None,
        details: bool,
        planar: bool,
        crs: Any,
        flag: bool = False,
    ) -> Any:
        is_plain = policy == "exact" and not details and threads is None and crs is None
        if (
            is_plain
            and type(a) in GEOMETRY_TYPES
            and type(b) in GEOMETRY_TYPES
            and (result := self.shortcut(a, b, bool(flag))) is not None
        ):
            return result
        first, second, model = pair(
            read(a, self.reading), read(b, self.reading), self.reading, planar, crs
        )
        return self.apply((first, second), model, policy, threads, details, planar, flag)

    @functools.cached_property
    def shortcut(self) -> Callable[[Any, Any, bool], Any]:
        """The plain result for single Shapely geometries, or None if it takes the general way."""
        keys = keys_for(self.plain.fields, fractions=False)
        if "interior" in keys:
            return lambda *_: None
        run = _core.Shortcut(self.name, keys, self.reading.with_parts).run
        if len(keys) == 1:
            return run
        return lambda *arguments: (cells := run(*arguments)) and self.plain.make(*cells)

    @functools.cached_property
    def shortcut_for_points(self) -> Callable[[Any, bool], Any]:
        """The same for one array of points."""
        keys = self.for_points.get(Medium.ARRAY, self.plain).fields
        if self.reading is not POINT_SET or len(keys) > 1:
            return lambda *_: None
        return _core.Shortcut(self.name, keys, with_parts=False).run_on_points

    def apply(
        self,
        sources: tuple[Source, ...],
        model: Source,
        policy: str,
        threads: int | None,
        details: bool,
        planar: bool,
        flag: bool = False,
    ) -> Any:
        count = checked_threads(policy, threads)
        systems: RowSystems = list_systems(model) if self.measures and not planar else ([], None)
        fractions = gives_fractions(model, policy) and not any(
            one.is_geographic for one in systems[0]
        )
        view = self.plain if model.shape else self.for_points.get(model.medium, self.plain)
        if details:
            view = self.detailed
        elif fractions:
            view = self.for_fractions or view
        inputs = tuple(source.input for source in sources)
        keeps_ordinates = model.has_ordinates and self.name == "convex_hull"
        keys = keys_for(self.detailed.fields if keeps_ordinates else view.fields, fractions)
        try:
            table = _core.run(
                self.name,
                inputs,
                keys,
                policy,
                count,
                bool(flag),
                systems,
            )
        except Error as error:
            raise as_reported(error, *sources) from None
        answer = self.answer(table, sources, model, fractions)
        answer.keeps_ordinates = keeps_ordinates
        return view.show(answer)

    def answer(
        self, table: _core.Table, sources: tuple[Source, ...], model: Source, fractions: bool
    ) -> Answer:
        return Answer(table, model, missing_rows(*sources), self.outline, fractions)
