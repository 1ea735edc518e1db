"""The numbers that `make tables` works out. Each table is a flat array, read when it is first needed."""

import gzip
import sys
from array import array
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Literal

FOLDER = Path(__file__).parent / "data"

# A holding is a few ranks, numbered in holdings.py. Where a table has a seat, pone comes first.
Name = Literal[
    "show",  # [four cards][starter]: fifteens, pairs and runs
    "crib",  # [a throw][starter][the other throw]: the same points, in the order that a throw reads them
    "pile_after",  # [pile][rank]: the pile that results
    "pile_points",  # [pile][rank]: what the card scores
    "pile_habit",  # [pile][rank]: how much a sound player likes the card, or 0 if it does not fit
    "throw_liking",  # [seat][two cards]: how readily they are thrown
    "usual_crib",  # [seat][two cards]: the average crib, whatever was kept
    "sure_show",  # [up to four cards][starter]: fifteens, pairs and runs
    "likely_show",  # [up to four cards][starter]: the average of a hand that has them
    "keep_lead",  # [seat][four cards]: the average lead in the play
    "dealer_wins",  # [dealer's need][pone's need]: before a deal
    "dealer_first",  # the same when both play for points, as they do past a skunk line with no stakes
]

# Tables hold whole numbers. These are what one point, or a certainty, is stored as.
POINT = 1000
CERTAIN = 60_000
ZERO_POINTS = 10 * POINT  # added to points that may be negative

# A pile is a number: where its row starts in the tables. Piles that no card could tell apart share a row.
EMPTY_PILE = 0
NO_CARD = 13  # the last column of a pile's row, which never fits

MOST_SHOWN = 29
LONGEST_NEED = 200


@cache
def table(name: Name) -> Sequence[int]:
    content = gzip.decompress((FOLDER / f"{name}.gz").read_bytes())
    numbers = array(chr(content[0]), content[1:])
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers


def row(name: Name, number: int, length: int) -> Sequence[int]:
    return table(name)[number * length : (number + 1) * length]


def save(name: Name, values: Iterable[int]) -> None:
    """Write a table: a letter for the size of its numbers, then the numbers, low byte first."""
    wide = array("I", values)
    largest = max(wide)
    numbers = array("B" if largest < 2**8 else "H" if largest < 2**16 else "I", wide)
    if sys.byteorder == "big":
        numbers.byteswap()
    (FOLDER / f"{name}.gz").write_bytes(gzip.compress(numbers.typecode.encode() + numbers.tobytes(), mtime=0))
    table.cache_clear()
