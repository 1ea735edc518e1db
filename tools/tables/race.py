"""The chance of winning from every score, before a deal.

It is worked back from the target through deals that were played for points. Near the end it is then
replaced by what the book of keeps has found, where both players play for the win.
"""

import random
from collections.abc import Sequence

import numpy as np

from pegboard.strategy.arguments import DEALER, PONE
from pegboard.strategy.tables import LONGEST_NEED
from tools.selfplay import PlayedDeal, PointsWon
from tools.tables.arrays import Array
from tools.tables.first_player import FirstPlayer

NEEDS = LONGEST_NEED + 1
NEAR = 30  # with a longer need, play for the win changes the chances too little to measure


def play_deals(seeds: range) -> list[list[PointsWon]]:
    """Both play for points. A player's number is their seat."""
    players = [FirstPlayer()] * 2
    return [list(PlayedDeal(players, DEALER, None).awards(random.Random(seed))) for seed in seeds]


class Race:
    """Its arrays are [dealer's need, pone's need]."""

    def __init__(self, deals: Sequence[list[PointsWon]]) -> None:
        self._totals, out_first = np.zeros((NEEDS, NEEDS)), np.zeros((NEEDS, NEEDS))
        for awards in deals:
            scores = [0, 0]
            for seat, _, points in awards:
                if seat == DEALER:  # these needs are met now, and that wins if pone needs more than she has
                    out_first[scores[DEALER] + 1 : scores[DEALER] + points + 1, scores[PONE] + 1] += 1
                scores[seat] += points
            self._totals[scores[DEALER], scores[PONE]] += 1 / len(deals)
        self._out_this_deal = out_first.cumsum(axis=1) / len(deals)

    def dealer_wins(self, near: Array | None = None) -> Array:
        """`near` is the chances to use where both need `NEAR` or fewer."""
        wins: Array = self._out_this_deal.copy()
        wins[0] = 1
        # Every deal scores, so a race depends only on shorter ones.
        for both in range(2, 2 * LONGEST_NEED + 1):
            for dealer in range(max(1, both - LONGEST_NEED), min(both, NEEDS)):
                pone = both - dealer
                if near is not None and max(dealer, pone) <= NEAR:
                    wins[dealer, pone] = near[dealer - 1, pone - 1]
                else:
                    wins[dealer, pone] += (
                        self._totals[:dealer, :pone] * (1 - wins[pone:0:-1, dealer:0:-1].T)
                    ).sum()
        # What is measured has noise, which could make a point seem to do harm.
        steady: Array = np.minimum.accumulate(np.maximum.accumulate(wins, axis=1), axis=0)
        return np.clip(steady, 0, 1)
