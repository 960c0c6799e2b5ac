"""Times two calls in turn."""

from collections.abc import Callable
from dataclasses import dataclass
from timeit import Timer
from typing import Any

ROUNDS = 7
LEAST_SECONDS = 0.01
HEADER = "| Job | Input | Vernier | Shapely | Ratio | Target | Met |\n|---|---|---|---|---|---|---|"


@dataclass(frozen=True)
class Row:
    job: str
    input: str
    ours: Callable[[], Any]
    theirs: Callable[[], Any]
    #: Whether the two results say the same, but for Shapely's rounding.
    agree: Callable[[Any, Any], bool]
    #: Times are per item.
    items: int = 1
    target: float = 2


def best_seconds(*calls: Callable[[], Any]) -> list[float]:
    """Each time includes freeing the result. The garbage collector is on, as it is for users."""
    timers = [Timer(call, "import gc; gc.enable()") for call in calls]
    counts = [1 + int(LEAST_SECONDS * 2 / timer.timeit(2)) for timer in timers]
    rounds = [
        [timer.timeit(count) / count for timer, count in zip(timers, counts, strict=True)]
        for _ in range(ROUNDS)
    ]
    return [min(times) for times in zip(*rounds, strict=True)]


def duration_text(seconds: float) -> str:
    for unit, size in (("s", 1), ("ms", 1e-3), ("µs", 1e-6)):
        if seconds >= 0.9995 * size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds / 1e-9:.3g} ns"


def table_line(row: Row) -> str:
    agrees = row.agree(row.ours(), row.theirs())
    ours, theirs = (seconds / row.items for seconds in best_seconds(row.ours, row.theirs))
    met = "yes" if theirs >= row.target * ours else "**no**"
    cells = [row.job, row.input, duration_text(ours), duration_text(theirs)]
    cells += [f"{theirs / ours:.1f}", f"{row.target:g}", met if agrees else "**results differ**"]
    return f"| {' | '.join(cells)} |"
