"""A holding is up to four cards without their suits: a sorted tuple of ranks, from ace (0) to king (12)."""

from collections.abc import Iterable, Sequence
from itertools import chain, combinations_with_replacement

from pegboard.cards.card import Card

Holding = tuple[int, ...]

RANKS = range(13)
JACK = 10
PIPS = [min(rank + 1, 10) for rank in RANKS]
HAND_SIZE = 4

HOLDINGS = [list(combinations_with_replacement(RANKS, size)) for size in range(HAND_SIZE + 1)]
# Tables find a holding by its place among those of its size. The search numbers all sizes in one series.
PLACE = {holding: place for of_one_size in HOLDINGS for place, holding in enumerate(of_one_size)}
NUMBER = {holding: number for number, holding in enumerate(chain(*HOLDINGS))}
# Each holding is a smaller one and a last card, which has a rank and follows so many of that rank.
_GROWTH = [
    [(PLACE[each[:-1]], each[:-1].count(each[-1]) * len(RANKS) + each[-1]) for each in of_one_size]
    for of_one_size in HOLDINGS[1:]
]


def rank_of(card: Card) -> int:
    return card.rank - 1


def holding_of(cards: Iterable[Card]) -> Holding:
    return tuple(sorted([card.rank - 1 for card in cards]))


def joined(one: Holding, other: Holding) -> Holding:
    return tuple(sorted(one + other))


def without(holding: Holding, rank: int) -> Holding:
    place = holding.index(rank)
    return holding[:place] + holding[place + 1 :]


def unseen_ranks(seen: Iterable[Card]) -> list[int]:
    """How many cards of each rank are still unseen."""
    unseen = [4] * len(RANKS)
    for card in seen:
        unseen[card.rank - 1] -= 1
    return unseen


def ways_to_deal(size: int, unseen: Sequence[int]) -> list[float]:
    """For each holding of this size, in order, how many sets of the unseen cards make it."""
    factors = [(left - held) / (held + 1) for held in range(size) for left in unseen]
    ways = [1.0]
    for steps in _GROWTH[:size]:
        ways = [ways[smaller] * factors[factor] for smaller, factor in steps]
    return ways
