"""Exact signs, -1, 0 or +1, of single points or of arrays of them, broadcast as in NumPy.

The module wraps each function here, and does the calls on single points of floats itself.
"""

import inspect
from collections.abc import Callable
from typing import Any, Unpack, overload

from ._error import Error
from ._hints import (
    Common,
    OnePoint,
)


def builtin_doc(function: Callable[..., Any]) -> str:
    """The docstring from which a built-in function gets this one's signature and text."""
    signature = inspect.signature(function)
    bare = [one.replace(annotation=one.empty) for one in signature.parameters.values()]
    return f"{function.__name__}{inspect.Signature(bare)}\n--\n\n{inspect.getdoc(function)}"


def find(name: str, points: tuple[Any, ...], policy: str, threads: int | None) -> Any:
    # The module imports this file as it starts, and that one imports the module.
    from ._signs import find_signs

    return find_signs(name, points, policy, threads)


def two_or_four(a: Any, b: Any, c: Any, d: Any) -> tuple[Any, ...]:
    if (c is None) != (d is None):
        raise Error("two vectors or four points are needed")
    return (a, b) if c is None else (a, b, c, d)


@overload
def orientation(p: OnePoint, q: OnePoint, r: OnePoint, /, **options: Unpack[Common]) -> int: ...
@overload
def orientation(p: Any, q: Any, r: Any, /, **options: Unpack[Common]) -> Any: ...
def orientation(
    p: Any, q: Any, r: Any, /, *, policy: str = "exact", threads: int | None = None
) -> Any:
    """Positive if p, q, r turn counter-clockwise, and zero if they are collinear."""
    return find("orientation", (p, q, r), policy, threads)


@overload
def cross_sign(
    a: OnePoint, b: OnePoint, c: OnePoint = ..., d: OnePoint = ..., /, **options: Unpack[Common]
) -> int: ...
@overload
def cross_sign(a: Any, b: Any, c: Any = ..., d: Any = ..., /, **options: Unpack[Common]) -> Any: ...
def cross_sign(
    a: Any,
    b: Any,
    c: Any = None,
    d: Any = None,
    /,
    *,
    policy: str = "exact",
    threads: int | None = None,
) -> Any:
    """Positive if the vector b points left of a or, of four points, d - c left of b - a."""
    return find("cross_sign", two_or_four(a, b, c, d), policy, threads)


@overload
def dot_sign(
    a: OnePoint, b: OnePoint, c: OnePoint = ..., d: OnePoint = ..., /, **options: Unpack[Common]
) -> int: ...
@overload
def dot_sign(a: Any, b: Any, c: Any = ..., d: Any = ..., /, **options: Unpack[Common]) -> Any: ...
def dot_sign(
    a: Any,
    b: Any,
    c: Any = None,
    d: Any = None,
    /,
    *,
    policy: str = "exact",
    threads: int | None = None,
) -> Any:
    """Positive if the vectors a and b make an acute angle or, of four points, b - a and d - c."""
    return find("dot_sign", two_or_four(a, b, c, d), policy, threads)


@overload
def compare_distances(
    a: OnePoint, b: OnePoint, c: OnePoint, d: OnePoint, /, **options: Unpack[Common]
) -> int: ...
@overload
def compare_distances(a: Any, b: Any, c: Any, d: Any, /, **options: Unpack[Common]) -> Any: ...
def compare_distances(
    a: Any, b: Any, c: Any, d: Any, /, *, policy: str = "exact", threads: int | None = None
) -> Any:
    """Negative if a is nearer to b than c is to d."""
    return find("compare_distances", (a, b, c, d), policy, threads)


@overload
def in_circle(
    a: OnePoint, b: OnePoint, c: OnePoint, d: OnePoint, /, **options: Unpack[Common]
) -> int: ...
@overload
def in_circle(a: Any, b: Any, c: Any, d: Any, /, **options: Unpack[Common]) -> Any: ...
def in_circle(
    a: Any, b: Any, c: Any, d: Any, /, *, policy: str = "exact", threads: int | None = None
) -> Any:
    """Positive if d is inside the circle through a, b, c, and those turn counter-clockwise."""
    return find("in_circle", (a, b, c, d), policy, threads)


@overload
def orientation_3d(
    a: OnePoint, b: OnePoint, c: OnePoint, d: OnePoint, /, **options: Unpack[Common]
) -> int: ...
@overload
def orientation_3d(a: Any, b: Any, c: Any, d: Any, /, **options: Unpack[Common]) -> Any: ...
def orientation_3d(
    a: Any, b: Any, c: Any, d: Any, /, *, policy: str = "exact", threads: int | None = None
) -> Any:
    """Positive if d is below the plane in which a, b, c turn counter-clockwise seen from above."""
    return find("orientation_3d", (a, b, c, d), policy, threads)


@overload
def in_sphere(
    a: OnePoint, b: OnePoint, c: OnePoint, d: OnePoint, e: OnePoint, /, **options: Unpack[Common]
) -> int: ...
@overload
def in_sphere(a: Any, b: Any, c: Any, d: Any, e: Any, /, **options: Unpack[Common]) -> Any: ...
def in_sphere(
    a: Any, b: Any, c: Any, d: Any, e: Any, /, *, policy: str = "exact", threads: int | None = None
) -> Any:
    """Positive if e is inside the sphere through a, b, c, d, whose `orientation_3d` is positive."""
    return find("in_sphere", (a, b, c, d, e), policy, threads)
