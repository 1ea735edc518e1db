"""Counting a hand at the show."""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from msgspec import Struct

from pegboard.rules.cards import JACK, Card, check_possible
from pegboard.rules.refusals import BadCards
from pegboard.rules.suits import Suited, flush_points, possibilities, proved


class Item(NamedTuple):
    """One scoring combination."""

    kind: str
    points: int
    cards: tuple[Card, ...]


class HandCount(Struct, frozen=True):
    cards: tuple[Card, ...]  # the starter last
    total: int
    flush: int
    nobs: int
    unproved: frozenset[Suited] = frozenset()  # what other suits could make of the flush and nobs

    @property
    def items(self) -> tuple[Item, ...]:
        """Every combination, in the order in which they are called."""
        return tuple(
            Item(kind, points, tuple(self.cards[place] for place in places))
            for kind, points, places in self.combinations()
        )

    def combinations(self) -> Iterator[tuple[str, int, tuple[int, ...]]]:
        """The items, with each card's place among the five, since ranks alone cannot tell two fives apart."""
        ranks = [card.rank for card in self.cards]
        groups = [group for size in range(2, 6) for group in combinations(range(5), size)]
        for group in groups:
            if sum(self.cards[place].value for place in group) == 15:
                yield "fifteen", 2, group
        for first, second in combinations(range(5), 2):
            if ranks[first] == ranks[second]:
                yield "pair", 2, (first, second)
        runs = [group for group in groups if is_run([ranks[place] for place in group])]
        for run in runs:
            if len(run) == len(runs[-1]):
                yield "run", len(run), tuple(sorted(run, key=ranks.__getitem__))
        if self.flush:
            yield "flush", self.flush, tuple(range(self.flush))
        if self.nobs:
            jacks = [place for place in range(4) if ranks[place] == JACK]
            by_likelihood = (self.cards[4].suit, "", *"CDHS")
            yield "nobs", 1, (min(jacks, key=lambda place: by_likelihood.index(self.cards[place].suit)),)

    def total_with(self, suited: Suited) -> int:
        return self.total - self.flush - self.nobs + suited.flush + suited.nobs


def is_run(ranks: Sequence[int]) -> bool:
    return len(ranks) >= 3 and len(set(ranks)) == len(ranks) == max(ranks) - min(ranks) + 1


def count_hand(
    hand: Sequence[Card], starter: Card, crib: bool = False, *, facts: Collection[str] = ()
) -> HandCount:
    """Count four cards and a starter. Raises a ValueError for bad cards.

    Where suits are missing, a flush or nobs counts only if it is proved, by the cards or by the
    `facts`: "flush", "flush5", "nobs", "plain".
    """
    if len(hand) != 4:
        raise BadCards(f"A hand is four cards and a starter, not {len(hand)} and a starter.")
    a, b, c, d = hand
    cards = (a, b, c, d, starter)
    try:
        certain = a.suit and b.suit and c.suit and d.suit and starter.suit and len(set(cards)) == 5
    except AttributeError:
        certain = False  # not cards at all, which check_possible explains
    if certain and not facts:
        flush = flush_points(a.suit, b.suit, c.suit, d.suit, starter.suit, crib)
        nobs = 1 if "J" + starter.suit in hand else 0
        return HandCount(cards, _rank_points(cards) + flush + nobs, flush, nobs)
    check_possible(cards)
    possible = possibilities(cards, crib, facts)
    sure = proved(possible)
    return HandCount(cards, _rank_points(cards) + sum(sure), sure.flush, sure.nobs, possible - {sure})


def _rank_points(cards: tuple[Card, ...]) -> int:
    """Fifteens, pairs and runs, counted without listing them.

    Two integers serve as rows of four-bit counters: how many groups of the cards so far add up to
    each sum, and how many cards there are of each rank.
    """
    sums = 1
    ranks = pairs = 0
    for card in cards:
        sums += sums << 4 * card.value
        place = 4 * card.rank
        pairs += ranks >> place & 15
        ranks += 1 << place
    points = 2 * ((sums >> 4 * 15 & 15) + pairs)

    held = (ranks | ranks >> 1 | ranks >> 2) & 0x11111111111110
    three_in_a_row = held & held >> 4 & held >> 8
    if three_in_a_row:
        ranks //= three_in_a_row & -three_in_a_row  # drop the counters below the run
        length, ways = 0, 1
        while ranks & 15:
            length += 1
            ways *= ranks & 15
            ranks >>= 4
        points += length * ways
    return points
