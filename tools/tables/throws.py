"""What good players throw and keep. Each seat's throws are the best answer to the other's.

As in the openings, half the field are experts. The rest weigh the hand and the crib, and not the play.
"""

from itertools import combinations

import numpy as np

from pegboard.strategy import tables
from pegboard.strategy.arguments import DEALER, DEALT, PONE
from pegboard.strategy.discards import THROWS, UNSEEN
from pegboard.strategy.holdings import JACK, RANKS
from tools.tables.arrays import FULL_PACK, Array, adding, copies, load, save, soft_choice, ways
from tools.tables.drafts import save_liking

DEALS = 400_000
ROUNDS = 4
THROW_SPREAD = 0.1  # points: good players differ over throws as close as this
KEEP_SPREAD = 0.4  # wider, so that the expert can read a player who is not so good
ANY_KEEP = 0.02  # the share of hands that are kept for no reason that we know
THEIR_NOBS = 0.035  # the crib's average from the opponent's jacks

THROWN = np.array(list(combinations(range(DEALT), 2)))
KEPT = np.array(list(combinations(range(DEALT), 4)))[::-1]


class Throws:
    """Seeded deals of six cards. Arrays are [deal, one of its 15 throws]."""

    def __init__(self, seed: int) -> None:
        packs = np.random.default_rng(seed).permuted(
            np.tile(np.arange(52, dtype=np.int8), (DEALS, 1)), axis=1
        )
        ranks, suits = np.divmod(np.sort(packs[:, :DEALT]).astype(np.int64), 4)
        # Most of the work depends on ranks alone, and is done once for each different six.
        sixes, self._six = np.unique(ranks, axis=0, return_inverse=True)
        self._unseen = 4 - (sixes[:, :, None] == np.arange(len(RANKS))).sum(1)
        keeps, throws = _places(sixes[:, KEPT]), _places(sixes[:, THROWN])
        self._keeps, self._throws = keeps[self._six], throws[self._six]

        shows = load("show").reshape(-1, len(RANKS))[keeps]
        of_suit = (len(RANKS) - (suits[:, :, None] == suits[:, None, :]).sum(2)) / UNSEEN
        nobs = (ranks == JACK) * of_suit
        flush = (np.ptp(suits[:, KEPT], axis=2) == 0) * (4 + of_suit[:, KEPT[:, 0]])
        self._hands = (
            (shows * self._unseen[:, None]).sum(2)[self._six] / UNSEEN + nobs[:, KEPT].sum(2) + flush
        )
        crib_flush = (np.ptp(suits[:, THROWN], axis=2) == 0) * 5 * of_suit[:, THROWN[:, 0]] ** 3
        self._crib_suits = nobs[:, THROWN].sum(2) + crib_flush + THEIR_NOBS
        self._throw_liking = np.ones((2, len(THROWS)))

    def settle(self, leads: Array) -> Array:
        """Save the throws' tables, given each keep's lead in the play. Gives how readily each is kept."""
        keep_liking, usual_crib = np.zeros_like(leads), np.zeros((2, len(THROWS)))
        for seat in (DEALER, PONE) * ROUNDS:
            cribs = self._cribs(self._throw_liking[1 - seat])
            at_show = self._hands + (cribs if seat == DEALER else -cribs)
            field = np.stack([at_show, at_show + leads[seat][self._keeps]])
            self._throw_liking[seat] = _liking(2, self._throws, soft_choice(field, THROW_SPREAD).mean(0))
            keep_liking[seat] = ANY_KEEP + _liking(4, self._keeps, soft_choice(field, KEEP_SPREAD).mean(0))
            throws = self._throws.ravel()
            usual_crib[seat] = np.bincount(throws, cribs.ravel()) / np.bincount(throws)
        save("throw_liking", np.maximum(self._throw_liking * 1000, 1))
        save("usual_crib", usual_crib * tables.POINT)
        save_liking("keep_liking", keep_liking)
        return keep_liking

    def _cribs(self, their_liking: Array) -> Array:
        throws = their_liking * ways(2, self._unseen)
        throws /= throws.sum(1, keepdims=True) * (UNSEEN - 2)
        points = load("crib").reshape(len(THROWS), len(RANKS), len(THROWS)).astype(np.float64)
        averages = sum(
            (throws * (self._unseen[:, starter, None] - copies(2)[:, starter])) @ points[:, starter].T
            for starter in RANKS
        )
        cribs: Array = np.asarray(averages)[self._six[:, None], self._throws] + self._crib_suits
        return cribs


def _places(ranks: Array) -> Array:
    """The places of the holdings on the last axis."""
    places = np.zeros(ranks.shape[:-1], dtype=np.int64)
    for size in range(ranks.shape[-1]):
        places = adding(size)[ranks[..., size], places]
    return places


def _liking(size: int, holdings: Array, chances: Array) -> Array:
    """How much more often each holding is chosen than it would be dealt."""
    dealt = ways(size, FULL_PACK)[0]
    liking: Array = np.bincount(holdings.ravel(), chances.ravel(), len(dealt)) / DEALS / (dealt / dealt.sum())
    return liking
