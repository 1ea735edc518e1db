import statistics
from collections.abc import Sequence
from typing import NamedTuple


class Figure(NamedTuple):
    measure: str
    found: str
    target: str = ""
    met: bool | None = None


def average(values: Sequence[float]) -> str:
    """With its margin for 95 %."""
    return f"{statistics.fmean(values):.2f} ± {1.96 * statistics.stdev(values) / len(values) ** 0.5:.2f}"
