"""Dealing a round of practice: hands, the throws that are tried from them, and whom they meet.

A pupil tries several throws from one hand against the same hidden cards, so that luck bears on all alike.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from pegboard.strategy.arguments import DEALER, DEALT, PONE
from pegboard.strategy.hidden_cards.following import HEELS
from pegboard.strategy.hidden_cards.keep_book import CRIB_UNIT, Outlook, crib_gain
from pegboard.strategy.hidden_cards.lookups import (
    CRIB,
    FIRST_KEEP,
    FIRST_THROW,
    KEEP_LEAD,
    SURE_SHOW,
    Array,
    holdings_of,
)
from pegboard.strategy.hidden_cards.network import Network
from pegboard.strategy.hidden_cards.their_keeps import FLUSH, KEPT, THROWN
from pegboard.strategy.holdings import JACK
from pegboard.strategy.tables import MOST_SHOWN
from tools.tables.self_play import Deal

PACK_SIZE, SUIT_COUNT = 52, 4  # a card is its rank times four, plus its suit
HANDS = 24  # for each seat at one score. A throw is slow to choose, so each hand meets all the other seat's.
TRIES = 4  # throws from each hand, with the book's own first
CURIOSITY = 0.05  # a throw that wins this much less often in an even game is tried e times less often
CLUB_PLAYERS = 1 / 3  # of the field. They keep for points and lay by habit, and the rest follow the books.
SLIPS = 0.04  # how often one of the field makes a throw for no good reason


class Dealt:
    """Hands for one seat, and what each of their 15 throws leads to. Arrays start [hand, throw]."""

    def __init__(self, seat: int, needs: Array, book: Network, dice: np.random.Generator) -> None:
        """`needs` is [seat, score]."""
        self.seat = seat
        self.my_need, self.their_need = (np.repeat(needs[who], HANDS) for who in (seat, 1 - seat))
        hands = len(self.my_need)
        cards = np.sort(dice.permuted(np.tile(np.arange(PACK_SIZE), (hands, 1)), axis=1)[:, :DEALT])
        self.is_held = (cards[:, :, None] == np.arange(PACK_SIZE)).any(axis=1)
        kept, thrown = cards[:, KEPT], cards[:, THROWN]
        self.keeps, self.throws = (
            holdings_of(kept // SUIT_COUNT) - FIRST_KEEP,
            holdings_of(thrown // SUIT_COUNT) - FIRST_THROW,
        )
        self.crib_nobs = _nobs(thrown)  # by the starter's suit
        for_ranks = SURE_SHOW[FIRST_KEEP + self.keeps].astype(np.int8)
        shows = for_ranks[..., None] + (_nobs(kept) + _flush(kept))[:, :, None]
        self.shows = np.minimum(shows, MOST_SHOWN).reshape(hands, len(KEPT), PACK_SIZE)  # by starter

        starters = (~self.is_held / (PACK_SIZE - DEALT)).astype(np.float32)[:, :, None]
        mine, theirs = np.repeat([self.my_need, self.their_need], len(KEPT), axis=1)
        gains = crib_gain(seat, self.throws)
        by_count = Outlook(book, seat, mine, theirs, self.keeps.ravel()).chances(gains)
        self.chances = np.take_along_axis(by_count.reshape(hands, len(KEPT), -1), self.shows, axis=2)
        self.tries = _tries((self.chances @ starters)[..., 0], dice)

        points = (self.shows @ starters)[..., 0] + KEEP_LEAD[seat, self.keeps] + CRIB_UNIT * gains
        self.by_habit = dice.random(hands) < CLUB_PLAYERS
        usual = np.where(self.by_habit, points.argmax(axis=1), self.tries[:, 0])
        self.in_the_field = np.where(dice.random(hands) < SLIPS, self.tries[:, -1], usual)


def _nobs(cards: Array) -> Array:
    """[..., the starter's suit]: 1 if its jack is among the cards on the last axis."""
    found: Array = (cards[..., None] == JACK * SUIT_COUNT + np.arange(SUIT_COUNT)).sum(axis=-2, dtype=np.int8)
    return found


def _flush(kept: Array) -> Array:
    """[..., the starter's suit]: what a flush of the four cards on the last axis scores."""
    suits = kept % SUIT_COUNT
    is_flush = (suits == suits[..., :1]).all(axis=-1, keepdims=True)
    found: Array = (is_flush * (FLUSH + (suits[..., :1] == np.arange(SUIT_COUNT)))).astype(np.int8)
    return found


def _tries(chances: Array, dice: np.random.Generator) -> Array:
    best = chances.max(axis=1, keepdims=True)
    appeal = chances / (CURIOSITY * (4 * best * (1 - best) + 0.1)) + dice.gumbel(size=chances.shape)
    appeal[np.arange(len(chances)), chances.argmax(axis=1)] = np.inf
    return np.argsort(-appeal, axis=1)[:, :TRIES]


class Meetings(NamedTuple):
    """Each is a hand of the pupil's against one of the field, with a starter."""

    pupil: Dealt
    hands: Array
    deals: Array  # [try, meeting, field of a Deal]
    expected: Array  # [try, meeting]: the pupil's chance, by the book of keeps


def meetings(needs: Array, book: Network, dice: np.random.Generator) -> Iterator[Meetings]:
    """With the pupil as pone, and then as dealer."""
    dealt = [Dealt(seat, needs, book, dice) for seat in (PONE, DEALER)]
    pones, dealers = (each.is_held.reshape(-1, HANDS, PACK_SIZE).astype(np.float32) for each in dealt)
    score, *places = np.nonzero(pones @ dealers.transpose(0, 2, 1) == 0)  # no card is in both
    order = dice.permutation(len(score))
    hands = [(score * HANDS + each)[order] for each in places]
    for seat in (PONE, DEALER):
        yield meet(dealt[seat], hands[seat], dealt[1 - seat], hands[1 - seat], dice)


def meet(pupil: Dealt, hands: Array, field: Dealt, others: Array, dice: np.random.Generator) -> Meetings:
    """Each of the pupil's `hands` against one of the field's `others`, unless either holds the starter."""
    starter = dice.integers(PACK_SIZE, size=len(hands))
    is_free = ~(pupil.is_held[hands, starter] | field.is_held[others, starter])
    hands, others, starter = hands[is_free], others[is_free], starter[is_free]
    rank, suit = np.divmod(starter, SUIT_COUNT)
    mine, theirs = (hands, pupil.tries[hands].T), (others, field.in_the_field[others])
    needs = [pupil.my_need[hands], pupil.their_need[hands]][:: 1 if pupil.seat == PONE else -1]
    nobs = pupil.crib_nobs[*mine, suit] + field.crib_nobs[*theirs, suit]
    deal = Deal(
        seat=pupil.seat,
        starter=rank,
        pones_need=needs[PONE],
        dealers_need=needs[DEALER] - HEELS * (rank == JACK),
        kept=FIRST_KEEP + pupil.keeps[mine],
        show=pupil.shows[*mine, starter],
        their_kept=FIRST_KEEP + field.keeps[theirs],
        their_show=field.shows[*theirs, starter],
        crib=CRIB[pupil.throws[mine], rank, field.throws[theirs]] + nobs,
        by_habit=field.by_habit[others],
    )
    deals = np.stack(np.broadcast_arrays(*deal), axis=-1, dtype=np.int64)
    return Meetings(pupil, hands, deals, pupil.chances[*mine, starter])
