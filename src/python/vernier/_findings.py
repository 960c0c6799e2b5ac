"""What `check`, `sweep` and `audit` give."""

from typing import Any, NamedTuple

from ._results import Result, result


@result
class Finding(Result):
    """`covers` and `outside_by` are for enclosures, and `wrong_decisions` for a run under eps.

    `shrunk` is the reduced input, or a pair of them, and `cpp` the same as C++.
    """

    verdict: Any
    reason: Any
    covers: Any
    outside_by: Any
    wrong_decisions: Any
    shrunk: Any
    cpp: Any


class SweepRow(NamedTuple):
    """One arithmetic. `exact`, `rounded` and `wrong` count results; `broken_off` ended early."""

    bits: int
    tolerance: float
    decisions: int
    wrong_decisions: int
    exact: int
    rounded: int
    wrong: int
    broken_off: int


class Tally(NamedTuple):
    """The decisions of one predicate. Under the exact policy, `stages` says what settled them."""

    calls: int
    wrong: int
    stages: dict[str, int]


class Mistake(NamedTuple):
    """A decision that exact arithmetic contradicts, after `call` others."""

    predicate: str
    call: int
    inputs: list[list[float]]
    computed_sign: int
    exact_sign: int
    computed_value: float
    exact_value: float


@result
class Audit(Result):
    """All decisions counted, by predicate too, and the first wrong ones. It prints as `text`."""

    calls: int
    wrong: int
    tallies: dict[str, Tally]
    mistakes: list[Mistake]
    text: str

    def __str__(self) -> str:
        return self.text
