"""Dates as spreadsheets write them. One that can be read two ways is refused."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime

from pegboard.cards.refusals import BadSyntax, quoted

# Each is for the date's words, with spaces between them.
_PLAIN_FORMS = ("%Y %m %d", "%Y%m%d", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%d %b %y")
_DAY_FIRST, _MONTH_FIRST = ("%d %m %Y", "%d %m %y"), ("%m %d %Y", "%m %d %y")
_TIME = re.compile(r"[ T]+\d{1,2}:\d\d.*$")


class DateReader:
    """A 13th or later anywhere in the file shows whether its days or its months come first."""

    def __init__(self, cells: Iterable[str]) -> None:
        forms = (_PLAIN_FORMS, _DAY_FIRST, _MONTH_FIRST)
        self._readings = {cell: [_read(cell, each) for each in forms] for cell in set(cells)}
        numbers = [ways[1:] for ways in self._readings.values() if not ways[0] and any(ways)]
        self._orders = [order for order in (0, 1) if all(ways[order] for ways in numbers)] or [0, 1]

    def read(self, cell: str) -> str:
        """As 2026-03-14."""
        plain, *orders = self._readings[cell]
        found = sorted(set(filter(None, [plain] if plain else (orders[order] for order in self._orders))))
        if not found:
            raise BadSyntax(
                f"{quoted(cell)} is not a date such as 2026-03-14." if cell else "The date is missing."
            )
        if len(found) > 1:
            raise BadSyntax(f"The date {quoted(cell)} could be {' or '.join(found)}. Write it in that way.")
        return found[0]


def _read(cell: str, forms: Iterable[str]) -> str | None:
    words = " ".join(re.split(r"[-/.,\s]+", _TIME.sub("", cell[:60]))).strip()
    for form in forms:
        with suppress(ValueError):
            day = datetime.strptime(words, form).date()
            if 1900 < day.year < 2200 and (" " in words or len(words) == 8):
                return day.isoformat()
    return None
