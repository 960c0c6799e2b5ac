"""The package's one exception."""

from typing import Any


class Error(ValueError):
    """Bad input.

    `row` is the position of the geometry among many, counted flat, and `index` that of the point
    within it. Either is None where it does not apply.
    """

    __module__ = "vernier"

    def __init__(self, cause: str, row: int | None = None, index: int | None = None) -> None:
        message = cause if index is None else f"{cause} at index {index}"
        super().__init__(message if row is None else f"row {row}: {message}")
        self.cause = cause
        self.row = row
        self.index = index

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.cause, self.row, self.index), self.__dict__
