"""Checks of arguments that are not geometry."""

from numbers import Integral

from ._error import Error


def whole_number(value: object, name: str, least: int, most: int) -> int:
    if not isinstance(value, Integral) or not least <= int(value) <= most:
        raise Error(f"{name} must be a whole number from {least} to {most}, not {value!r}")
    return int(value)


def checked_threads(policy: object, threads: object) -> int:
    """Checks the two common options, and gives the count of threads as the module takes it."""
    if not isinstance(policy, str):
        raise Error(
            f"policy must be 'exact', 'integer', 'rational', 'eps' or 'eps=E', not {policy!r}"
        )
    return 0 if threads is None else whole_number(threads, "threads", 0, 2**31 - 1)


def is_exact(policy: str) -> bool:
    return not policy.startswith("eps")
