"""What each throw from six cards is worth, in points."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from itertools import combinations
from operator import mul

from msgspec import Struct

from pegboard.cards.card import SUITS, Card
from pegboard.strategy.arguments import DEALER, DEALT, read_dealt, read_seat
from pegboard.strategy.holdings import (
    HOLDINGS,
    JACK,
    PLACE,
    RANKS,
    Holding,
    holding_of,
    rank_of,
    unseen_ranks,
    ways_to_deal,
)
from pegboard.strategy.tables import POINT, ZERO_POINTS, row, table
from pegboard.strategy.weighted_rows import Packed, pack, weighted_sum

Cards = tuple[Card, ...]

UNSEEN = 52 - DEALT
THROWS = HOLDINGS[2]
_JACKS_THROWN = [throw.count(JACK) for throw in THROWS]


class Discard(Struct, frozen=True):
    throw: Cards
    keep: Cards
    hand: float  # the exact average over the 46 starters
    crib: float  # the average, when the opponent throws well
    play: float  # the expected lead in the play
    worth: float  # hand + play, with the crib added for the dealer and taken off for pone
    least: int  # the hand with its worst starter
    most: int  # and with its best


def rank_discards(cards: Iterable[Card], dealer: bool) -> list[Discard]:
    """The 15 throws from six cards, best first. Raises a ValueError for bad cards."""
    return SixCards(cards, dealer).by_worth()


def their_throws(seat: int, unseen: Sequence[int]) -> list[float]:
    """The chance of each throw by the opponent of `seat`."""
    weights = _weigh_their_throws(seat, unseen)
    total = sum(weights)
    return [weight / total for weight in weights]


def _weigh_their_throws(seat: int, unseen: Sequence[int]) -> list[int]:
    ways = map(round, ways_to_deal(2, unseen))
    return list(map(mul, row("throw_liking", 1 - seat, len(THROWS)), ways))


@cache
def _cribs_with(my_throw: Holding) -> list[Packed]:
    """For each throw of theirs: the crib with each rank of starter, and last, with their own two ranks."""
    cribs = row("crib", PLACE[my_throw], len(RANKS) * len(THROWS))
    rows = []
    for place, (low, high) in enumerate(THROWS):
        by_starter = cribs[place :: len(THROWS)]
        rows.append(pack([*by_starter, by_starter[low] + by_starter[high]]))
    return rows


class SixCards:
    """Six cards, and what they leave for the starter and for the opponent."""

    def __init__(self, cards: Iterable[Card], dealer: bool) -> None:
        self.cards = read_dealt(cards)
        self.seat = read_seat(dealer)
        self.unseen = unseen_ranks(self.cards)
        # Taking throws in order and keeps in reverse pairs each throw with the cards it leaves.
        keeps = reversed(list(combinations(self.cards, 4)))
        self.splits: list[tuple[Cards, Cards]] = list(zip(combinations(self.cards, 2), keeps, strict=True))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, SixCards) and (self.cards, self.seat) == (other.cards, other.seat)

    def __hash__(self) -> int:
        return hash((self.cards, self.seat))

    def discard(self, throw: Cards, keep: Cards) -> Discard:
        hand, crib, play = self.hand(keep), self.crib(throw), self.play(keep)
        counts = self.hand_spread(keep)
        return Discard(
            throw, keep, hand, crib, play, hand + play + self.signed(crib), min(counts), max(counts)
        )

    def by_worth(self) -> list[Discard]:
        return sorted((self.discard(*split) for split in self.splits), key=lambda each: -each.worth)

    def worth(self, throw: Cards, keep: Cards) -> float:
        return self.hand(keep) + self.play(keep) + self.signed(self.crib(throw))

    def signed(self, crib: float) -> float:
        """What a crib of this size is worth to me."""
        return crib if self.seat == DEALER else -crib

    def rough_worth(self, throw: Cards, keep: Cards) -> float:
        """The worth with a crib that ignores the cards kept, which is far quicker to find."""
        return self.hand(keep) + self.play(keep) + self.signed(self.usual_crib(throw))

    def hand(self, keep: Cards) -> float:
        points: float = sum(map(mul, self.unseen, row("show", PLACE[holding_of(keep)], len(RANKS))))
        if suit := one_suit(keep):
            points += 4 * UNSEEN + sum(self._of_suit[suit])
        return (points + sum(self.nobs(keep))) / UNSEEN

    def hand_spread(self, keep: Cards) -> dict[int, float]:
        """How many of the 46 starters give each count."""
        suit, nobs = one_suit(keep), self.nobs(keep)
        # One suit of starter may add a point for a flush of five, a point for nobs, or both.
        lucky = self._of_suit[suit] if suit else nobs or [0.0] * len(RANKS)
        flush, bonus = (4, 2 if nobs else 1) if suit else (0, 1)
        spread: dict[int, float] = defaultdict(float)
        for rank, points in enumerate(row("show", PLACE[holding_of(keep)], len(RANKS))):
            spread[points + flush] += self.unseen[rank] - lucky[rank]
            spread[points + flush + bonus] += lucky[rank]
        return {points: starters for points, starters in spread.items() if starters > 0}

    def play(self, keep: Cards) -> float:
        return (
            table("keep_lead")[self.seat * len(HOLDINGS[4]) + PLACE[holding_of(keep)]] - ZERO_POINTS
        ) / POINT

    def usual_crib(self, throw: Cards) -> float:
        return table("usual_crib")[self.seat * len(THROWS) + PLACE[holding_of(throw)]] / POINT

    def crib(self, throw: Cards) -> float:
        weights = self._throw_weights
        *by_starter, not_cut = weighted_sum(weights, _cribs_with(holding_of(throw)), len(RANKS) + 1)
        # A card that they threw cannot also be cut.
        points: int = sum(map(mul, self.unseen, by_starter)) - not_cut
        return points / sum(weights) / (UNSEEN - 2) + self._crib_suit_points(throw)

    def _crib_suit_points(self, throw: Cards) -> float:
        """The crib's average for nobs, from either player's jack, and for a flush."""
        points = sum(self.nobs(throw)) / UNSEEN + self._their_nobs
        if suit := one_suit(throw):
            free = self._of_suit[suit]
            share = [free[rank] / (self.unseen[rank] or 1) for rank in RANKS]
            suited = sum(
                chance * share[low] * share[high]
                for chance, (low, high) in zip(self._throw_chances, THROWS, strict=True)
                if low != high
            )
            points += 5 * suited * (sum(free) - 2) / (UNSEEN - 2)
        return points

    def nobs(self, cards: Cards) -> list[float]:
        """How many starters of each rank give nobs to these cards. Empty if they have no jack."""
        by_jack = [self._nobs_by_jack[card] for card in cards if card in self._nobs_by_jack]
        return by_jack[0] if len(by_jack) == 1 else [sum(each) for each in zip(*by_jack, strict=True)]

    @cached_property
    def _nobs_by_jack(self) -> dict[Card, list[float]]:
        found = {}
        for jack in (card for card in self.cards if rank_of(card) == JACK):
            suits = jack.suit or [suit for suit in SUITS if "J" + suit not in self.cards]
            by_rank = zip(*(self._of_suit[suit] for suit in suits), strict=True)
            found[jack] = [sum(each) / len(suits) for each in by_rank]
            found[jack][JACK] = 0
        return found

    @cached_property
    def _throw_weights(self) -> list[int]:
        return _weigh_their_throws(self.seat, self.unseen)

    @cached_property
    def _throw_chances(self) -> list[float]:
        total = sum(self._throw_weights)
        return [weight / total for weight in self._throw_weights]

    @cached_property
    def _their_nobs(self) -> float:
        jacks = sum(map(mul, self._throw_chances, _JACKS_THROWN))
        starters = sum(free[JACK] * (sum(free) - free[JACK]) for free in self._of_suit.values())
        return jacks * starters / (self.unseen[JACK] or 1) / (UNSEEN - 1)

    @cached_property
    def _of_suit(self) -> dict[str, list[float]]:
        """The chance that each card is unseen. A card with no suit may be any that is free."""
        named = [card for card in self.cards if card.suit]
        share = [left / (free or 1) for left, free in zip(self.unseen, unseen_ranks(named), strict=True)]
        of_suit = {suit: share.copy() for suit in SUITS}
        for card in named:
            of_suit[card.suit][rank_of(card)] = 0
        return of_suit


def one_suit(cards: Cards) -> str:
    """The suit that all these cards are known to have, or nothing."""
    suits = {card.suit for card in cards}
    return suits.pop() if len(suits) == 1 else ""
