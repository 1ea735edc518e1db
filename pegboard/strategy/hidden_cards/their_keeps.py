"""What a player keeps and throws at one score, found by choosing from every six ranks that can be dealt."""

from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

import numpy as np

from pegboard.strategy.arguments import DEALT, Needs
from pegboard.strategy.goal import HOPELESS
from pegboard.strategy.hidden_cards.keep_book import COUNTS, CRIB_UNIT, KEEPS, Outlook, crib_gain
from pegboard.strategy.hidden_cards.lookups import (
    CARDS_OF,
    COPIES,
    FIRST_KEEP,
    FIRST_THROW,
    KEEP_LEAD,
    PAIRS_OF,
    SURE_SHOW,
    Array,
    holdings_of,
)
from pegboard.strategy.hidden_cards.network import Network, trained
from pegboard.strategy.holdings import HAND_SIZE, HOLDINGS, JACK, RANKS

# The places among six cards of each throw, and of the cards that it leaves
THROWN = np.array(list(combinations(range(DEALT), 2)))
KEPT = np.array(list(combinations(range(DEALT), HAND_SIZE)))[::-1]
FULL_PACK = np.full(len(RANKS), 4)
FLUSH, ONE_SUIT = 4, 1 / 64  # its points, and the chance that four different ranks make one
BY_POINTS = 1e-5  # of a chance: what a point is worth between throws that are level
POOR_CRIB, RICH_CRIB = -0.4, 0.4  # as `crib_gain` has them
ANY_THROW = 1e-5  # the chance of a throw that nobody should make
SCORES_REMEMBERED = 8


class Dealing:
    """Some holdings, as sorted rows of ranks."""

    def __init__(self, ranks: Array) -> None:
        like_before = (ranks[:, :, None] == ranks[:, None]) & np.tri(ranks.shape[1], k=-1, dtype=bool)
        self._factors = (like_before.sum(axis=2) * len(RANKS) + ranks).T.copy()

    def ways(self, unseen: Array) -> Array:
        """How many sets of the unseen cards make each."""
        taken = np.arange(DEALT)[:, None]
        ways: Array = (np.maximum(unseen - taken, 0) / (taken + 1)).take(self._factors).prod(axis=0)
        return ways


DEALING_KEEPS, DEALING_THROWS = Dealing(CARDS_OF[FIRST_KEEP:]), Dealing(np.array(HOLDINGS[2]))
_SIXES = np.array(list(combinations_with_replacement(RANKS, DEALT)), dtype=np.int8)
_SIX_SHARES = Dealing(_SIXES).ways(FULL_PACK)
_SIX_SHARES /= _SIX_SHARES.sum()
_KEEPS = (holdings_of(_SIXES[:, KEPT]) - FIRST_KEEP).astype(np.int16)  # [six, choice]
_THROWS = (holdings_of(_SIXES[:, THROWN]) - FIRST_THROW).astype(np.int8)
_KEEP_WAYS, _THROW_WAYS = DEALING_KEEPS.ways(FULL_PACK), DEALING_THROWS.ways(FULL_PACK)
_ON_OFFER = len(KEPT) * _KEEP_WAYS / _KEEP_WAYS.sum()  # how often each keep is among a hand's 15
_MAY_FLUSH = (PAIRS_OF[FIRST_KEEP:] == 0)[_KEEPS]


def _count_spreads(extra: int) -> Array:
    """[keep, count]: its chance, with these points for a flush."""
    spreads, keeps = np.zeros((KEEPS, COUNTS), dtype=np.float32), np.arange(KEEPS)
    one_more = np.maximum(COPIES[FIRST_KEEP:, JACK], extra > 0) / 4  # nobs, or a flush of five
    for starter in RANKS:
        share = (4 - COPIES[FIRST_KEEP:, starter]) / (52 - HAND_SIZE)
        for bonus, chance in ((0, 1 - one_more), (1, one_more)):
            spreads[keeps, np.minimum(SURE_SHOW[FIRST_KEEP:, starter] + extra + bonus, COUNTS - 1)] += (
                share * chance
            )
    return spreads


_SPREADS = _count_spreads(0), _count_spreads(FLUSH)


class Keeping(NamedTuple):
    """A liking is how often a keep is made when it is on offer."""

    plain_liking: Array
    flush_liking: Array
    keep_chances: Array
    keeps: Array  # from each six, if it has no flush
    throws: Array
    average: float  # of what the choices are worth

    def throw_chances(self, by_keep: Array, unseen: Array) -> Array:
        """If each keep has this chance, and the throw came from these cards."""
        shares = _SIX_SHARES * (by_keep / np.maximum(self.keep_chances, 1e-12)).take(self.keeps)
        from_a_full_pack = np.bincount(self.throws, shares, len(_THROW_WAYS)) + ANY_THROW
        chances: Array = from_a_full_pack * DEALING_THROWS.ways(unseen) / _THROW_WAYS
        return chances


def _keeping(plain: Array, flush: Array) -> Keeping:
    """Both are [six, choice]: what it is worth, without a flush and with one."""
    best = np.arange(len(plain)), plain.argmax(axis=1)
    six, choice = np.divmod(np.flatnonzero(_MAY_FLUSH & (flush >= plain[best][:, None])), len(KEPT))
    flush_shares = ONE_SUIT * _SIX_SHARES[six]
    plain_shares = _SIX_SHARES - np.bincount(six, flush_shares, len(plain))
    return Keeping(
        np.bincount(_KEEPS[best], plain_shares, KEEPS) / _ON_OFFER,
        np.bincount(_KEEPS[six, choice], flush_shares, KEEPS) / _ON_OFFER,
        np.bincount(_KEEPS[best], _SIX_SHARES, KEEPS),
        _KEEPS[best],
        _THROWS[best],
        plain_shares @ plain[best] + flush_shares @ flush[six, choice],
    )


def _points(seat: int) -> list[Array]:
    """[six, choice]: its worth in points, without a flush and with one."""
    cribs = (CRIB_UNIT * crib_gain(seat, np.arange(len(_THROW_WAYS))))[_THROWS]
    hands = (spreads @ np.arange(COUNTS) + KEEP_LEAD[seat] for spreads in _SPREADS)
    return [(each[_KEEPS] + cribs).astype(np.float32) for each in hands]


@cache
def keeping_for_points(seat: int) -> Keeping:
    return _keeping(*_points(seat))


def keeping_by(book: Network, seat: int, needs: Needs) -> Keeping:
    """The chance with each throw is taken to lie on a line, through a poor crib's and a rich one's."""
    outlook = Outlook(book, seat, *needs, np.arange(KEEPS))
    by_crib = outlook.chances(POOR_CRIB), outlook.chances(RICH_CRIB)
    richness = (crib_gain(seat, np.arange(len(_THROW_WAYS))) - POOR_CRIB) / (RICH_CRIB - POOR_CRIB)
    richness, worths = richness.astype(np.float32).take(_THROWS), []
    for spreads, points in zip(_SPREADS, _points(seat), strict=True):
        poor, rich = ((spreads * chances).sum(axis=1) for chances in by_crib)
        chances = poor.take(_KEEPS) + (rich - poor).take(_KEEPS) * richness
        worths.append(np.clip(chances, HOPELESS, 1 - HOPELESS) + BY_POINTS * points)
    return _keeping(*worths)


@lru_cache(SCORES_REMEMBERED)
def keeping_to_win(seat: int, needs: Needs) -> Keeping:
    return keeping_by(trained("keep_book"), seat, needs)
