import enum
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _predicates

__version__: str

class Input:
    def __len__(self) -> int: ...
    @property
    def missing(self) -> list[int]: ...
    @missing.setter
    def missing(self, rows: list[int]) -> None: ...
    @property
    def has_srid(self) -> bool: ...
    @property
    def has_ordinates(self) -> bool: ...

class Table:
    def __len__(self) -> int: ...
    def first_cell(self, key: str) -> Any: ...
    def fill_cells(self, key: str, objects: NDArray[Any]) -> None: ...
    def take_arrays(self, key: str) -> Any: ...
    def take_uniform(self, shape: int) -> tuple[NDArray[np.float64], NDArray[np.int64]]: ...

class System:
    @property
    def is_geographic(self) -> bool: ...
    @property
    def srid(self) -> int | None: ...
    @property
    def label(self) -> str: ...
    def matches(self, other: System) -> bool: ...

class Shortcut:
    def __init__(self, name: str, keys: tuple[str, ...], with_parts: bool) -> None: ...
    def run(self, a: object, b: object, flag: bool) -> Any: ...
    def run_on_points(self, array: object, flag: bool) -> Any: ...

class Predicate(enum.Enum):
    orientation = 0
    cross_sign = 1
    dot_sign = 2
    compare_distances = 3
    in_circle = 4
    orientation_3d = 5
    in_sphere = 6

def read_doubles(
    shape: int, points: NDArray[np.float64], offsets: Sequence[NDArray[np.int64]]
) -> Input: ...
def read_numbers(
    shape: int, numbers: NDArray[Any], offsets: Sequence[NDArray[np.int64]]
) -> Input: ...
def read_geometry(geometry: object, with_parts: bool) -> Input: ...
def read_geometries(array: NDArray[Any], with_parts: bool) -> Input: ...
def run(
    name: str,
    inputs: tuple[Input, ...],
    keys: tuple[str, ...],
    policy: str,
    threads: int,
    flag: bool,
    systems: tuple[list[System], NDArray[np.int64] | None],
) -> Table: ...
def parse_system(definition: str) -> System: ...
def create_srid_system(srid: int) -> System: ...
def assume_degrees() -> System: ...
def names_longitude(name: str) -> bool: ...
def reproject(
    input: Input, systems: tuple[list[System], NDArray[np.int64] | None], target: System
) -> Input: ...
def select_extreme_points(input: Input, system: System, threads: int) -> NDArray[np.int64]: ...
def node(
    inputs: tuple[Input, ...], grid_size: object, keys: tuple[str, ...], policy: str, threads: int
) -> Table: ...
def find_double_signs(
    predicate: Predicate,
    arrays: tuple[NDArray[Any], ...],
    out: NDArray[np.int8],
    policy: str,
    threads: int,
) -> None: ...
def find_integer_signs(
    predicate: Predicate,
    arrays: tuple[NDArray[Any], ...],
    out: NDArray[np.int8],
    policy: str,
    threads: int,
) -> None: ...
def find_exact_signs(
    predicate: Predicate, numbers: NDArray[Any], count: int, out: NDArray[np.int8], policy: str
) -> None: ...
def check(
    task: tuple[str, bool, bool, bool],
    inputs: tuple[Input, ...],
    against: tuple[Any, ...] | None,
    leeway: tuple[float, bool],
    shrink: bool,
    policy: str,
    threads: int,
) -> Table: ...
def sweep(
    task: tuple[str, bool, bool, bool],
    inputs: tuple[Input, ...],
    tolerances: Sequence[float],
    leeway: tuple[float, bool],
    threads: int,
) -> list[tuple[Any, ...]]: ...
def audit(
    task: tuple[str, bool, bool, bool],
    inputs: tuple[Input, ...],
    most_mistakes: int,
    policy: str,
    threads: int,
) -> tuple[list[Any], list[Any], str]: ...
def has_y_first(first: str, second: str) -> bool: ...
def number_for(operation: str, word: str) -> float | None: ...
def generate_into(family: str, out: NDArray[np.float64], seed: int) -> None: ...
def map_signs(
    points: NDArray[np.float64], size: int, policy: str
) -> tuple[NDArray[np.float64], NDArray[np.int8]]: ...

orientation = _predicates.orientation
cross_sign = _predicates.cross_sign
dot_sign = _predicates.dot_sign
compare_distances = _predicates.compare_distances
in_circle = _predicates.in_circle
orientation_3d = _predicates.orientation_3d
in_sphere = _predicates.in_sphere
