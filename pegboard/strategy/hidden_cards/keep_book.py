"""The book of keeps: the chance of winning with four cards at a score, for each count that they may have.

For each count the network gives the logarithm of the odds, and what a point in the crib adds to that.
"""

from itertools import combinations

import numpy as np

from pegboard.strategy.arguments import DEALER
from pegboard.strategy.hidden_cards.lookups import (
    CARDS_OF,
    FIRST_KEEP,
    KEEP_LEAD,
    USUAL_CRIB,
    Array,
    chances_of,
    holdings_of,
)
from pegboard.strategy.hidden_cards.network import Network, first_rows, within
from pegboard.strategy.hidden_cards.plays import Numbers
from pegboard.strategy.holdings import HAND_SIZE, HOLDINGS
from pegboard.strategy.tables import MOST_SHOWN

KEEPS = len(HOLDINGS[HAND_SIZE])
COUNTS = MOST_SHOWN + 1
AVERAGE_CRIB, CRIB_UNIT = 4.5, 4  # points
FOR_POINTS = chances_of("dealer_first")

_PARTS = [*combinations(range(HAND_SIZE), 2), *combinations(range(HAND_SIZE), 3)]
_PARTS_OF = np.column_stack([holdings_of(CARDS_OF[FIRST_KEEP:, part]) for part in _PARTS])  # [keep, part]

# Each fact, and how many values it has
FACTS = {
    "my need": 2 * 64,
    "their need": 2 * 64,
    "both needs": 2 * 25 * 25,
    "odds before the deal": 2 * 81,
    "length of the race": 32,
    "lead in the play": 41,
    "keep": 2 * KEEPS,
    **{f"cards {part}": _PARTS_OF[:, place].max() + 1 for place, part in enumerate(_PARTS)},
}
FIRST_ROWS = first_rows(FACTS.values())


def keep_facts(seat: int, my_need: Numbers, their_need: Numbers, keeps: Array) -> Array:
    """[keep, fact]. Keeps and throws are given by their places."""
    wins = FOR_POINTS[my_need, their_need] if seat == DEALER else 1 - FOR_POINTS[their_need, my_need]
    log_odds = np.log((wins + 1e-4) / (1 - wins + 1e-4))
    told = (
        seat * 64 + np.minimum(my_need, 63),
        seat * 64 + np.minimum(their_need, 63),
        (seat * 25 + np.minimum(my_need, 24)) * 25 + np.minimum(their_need, 24),
        seat * 81 + within(np.rint(40 * np.tanh(log_odds / 4)), -40, 40),
        np.minimum((my_need + their_need) // 8, 31),
        within(np.rint(5 * KEEP_LEAD[seat, keeps]), -20, 20),
        seat * KEEPS + keeps,
        *_PARTS_OF[keeps].T,
    )
    facts: Array = np.array(np.broadcast_arrays(*told), dtype=np.intp).T + FIRST_ROWS[:-1]
    return facts


def output_for(my_need: Numbers, count: Numbers) -> Numbers:
    """Hands that fall equally far short of the need have much in common, so they share an output."""
    return np.maximum(np.minimum(my_need, MOST_SHOWN) - count, 0)


def crib_gain(seat: int, throws: Numbers) -> Numbers:
    """How much better than usual the crib is for me."""
    return (USUAL_CRIB[seat, throws] - AVERAGE_CRIB) / CRIB_UNIT * (1 if seat == DEALER else -1)


class Outlook:
    """The book's page for some keeps."""

    def __init__(self, book: Network, seat: int, my_need: Numbers, their_need: Numbers, keeps: Array) -> None:
        outputs = book.outputs(book.first_layer(keep_facts(seat, my_need, their_need, keeps)))
        places = np.arange(len(keeps))[:, None], output_for(np.reshape(my_need, (-1, 1)), np.arange(COUNTS))
        self._log_odds, self._by_crib = outputs[:, :COUNTS][places], outputs[:, COUNTS:][places]

    def chances(self, crib_gains: Numbers) -> Array:
        """[keep, count]"""
        return as_chances(self._log_odds + self._by_crib * np.reshape(crib_gains, (-1, 1)).astype(np.float32))


def as_chances(log_odds: Array) -> Array:
    chances: Array = 0.5 + 0.5 * np.tanh(log_odds / 2)
    return chances
