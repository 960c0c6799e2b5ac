"""What the public functions' overloads are made of.

An array or a list may be one geometry or many, which only its shape tells. So the last overload of
each function gives `Any`, where a union would make callers narrow every result.
"""

from decimal import Decimal
from fractions import Fraction
from typing import Any, Literal, Protocol, TypedDict

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
Objects = NDArray[np.object_]
Bools = NDArray[np.bool_]
OnePoint = tuple[float | Fraction | Decimal, ...]


class OneGeometry(Protocol):
    """Shapely's, which need not be installed."""

    @property
    def wkb_hex(self) -> str: ...


class Common(TypedDict, total=False):
    policy: str
    threads: int | None


class Geographic(Common, total=False):
    planar: bool
    crs: Any


class Options(Geographic, total=False):
    details: bool


class Plain(Geographic, total=False):
    details: Literal[False]


class Detailed(Geographic):
    details: Literal[True]
