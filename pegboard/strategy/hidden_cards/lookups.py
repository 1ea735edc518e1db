"""The rules, and a few averages, as NumPy arrays.

A holding is found by its `NUMBER`, and a pile by the number of its row. A set of ranks has a bit for each.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from pegboard.strategy.holdings import HAND_SIZE, HOLDINGS, NUMBER, PIPS, RANKS, without
from pegboard.strategy.tables import CERTAIN, LONGEST_NEED, NO_CARD, POINT, ZERO_POINTS, Name, table

Array = NDArray[Any]

GO = NO_CARD  # a move is a rank, or this
MOVES = GO + 1
MOVE_PIPS = np.array([*PIPS, 0])
BEYOND_ONE_CARD = 15  # points that no card can peg


def array_of(name: Name, *shape: int) -> Array:
    return np.asarray(table(name)).reshape(shape)


def chances_of(name: Name) -> Array:
    """[dealer's need, pone's need]"""
    chances: Array = array_of(name, LONGEST_NEED + 1, LONGEST_NEED + 1) / CERTAIN
    return chances


def _as_sets(by_rank: Array) -> Array:
    """The first axis says whether each rank is in the set."""
    sets = np.zeros(by_rank.shape[1:], dtype=np.int16)
    for rank in RANKS:
        sets[by_rank[rank]] += 1 << rank
    return sets


# Sets of ranks
_IN_SET = np.arange(2 ** len(RANKS))[:, None] >> np.arange(len(RANKS)) & 1 == 1
RANKS_IN = _IN_SET.sum(axis=1)  # how many
LOWEST_FOUR = np.sort(np.where(_IN_SET, RANKS, GO), axis=1)[:, :HAND_SIZE].copy()  # a go fills the rest

# Holdings
FIRST_THROW, FIRST_OF_THREE, FIRST_KEEP = (NUMBER[HOLDINGS[size][0]] for size in (2, 3, HAND_SIZE))
SIZE = np.array([len(holding) for holding in NUMBER])
COPIES = np.array([[holding.count(rank) for rank in RANKS] for holding in NUMBER])
CARDS_OF = np.array([(*holding, *[GO] * (HAND_SIZE - len(holding))) for holding in NUMBER])
RANKS_OF, PAIRS_OF = _as_sets(COPIES.T > 0), _as_sets(COPIES.T > 1)


def _after_each_move() -> tuple[Array, Array]:
    """[holding, move]: the holding with that card added, and with it taken away. A go changes neither."""
    more = np.repeat(np.arange(len(NUMBER))[:, None], MOVES, axis=1)
    fewer = more.copy()
    for holding, number in NUMBER.items():
        for rank in set(holding):
            smaller = NUMBER[without(holding, rank)]
            more[smaller, rank], fewer[number, rank] = number, smaller
    return more, fewer


WITH, WITHOUT = _after_each_move()


def holdings_of(ranks: Array) -> Array:
    """The number of the holding on the last axis."""
    numbers = np.zeros(ranks.shape[:-1], dtype=np.intp)
    for place in range(ranks.shape[-1]):
        numbers = WITH[numbers, ranks[..., place]]
    return numbers


# [pile, move]
POINTS = array_of("pile_points", -1, MOVES).astype(np.int16)
HABIT = array_of("pile_habit", -1, MOVES)
AFTER = (array_of("pile_after", -1, MOVES) // MOVES).astype(np.int16)
AFTER[:, GO] = np.arange(len(AFTER))

# The sets of ranks that, on each pile, fit, peg at least so many, and let a card of mine score in turn
FITTING = _as_sets(HABIT.T > 0)
PEGGING = _as_sets(POINTS.T[:, :, None] >= np.arange(BEYOND_ONE_CARD + 1))
ANSWERED = _as_sets((POINTS > 0)[AFTER.T])

# [cards so far, starter]: what those count, and what a hand that has them usually does
SURE_SHOW = array_of("sure_show", -1, len(RANKS)).astype(np.intp)
LIKELY_SHOW = (array_of("likely_show", -1, len(RANKS)).astype(np.intp) + POINT // 2) // POINT

CRIB = array_of("crib", len(HOLDINGS[2]), len(RANKS), -1)  # [a throw's place, starter, the other's place]
USUAL_CRIB = array_of("usual_crib", 2, -1) / POINT  # [seat, a throw's place]
KEEP_LEAD = (array_of("keep_lead", 2, -1).astype(np.intp) - ZERO_POINTS) / POINT  # [seat, a keep's place]
