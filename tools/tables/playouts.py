"""Some hundred million playouts, compiled: every opening, with every pair of hands that could make it."""

from collections.abc import Callable
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numba import njit

from pegboard.strategy.arguments import PONE
from pegboard.strategy.holdings import HOLDINGS, NUMBER, RANKS
from pegboard.strategy.tables import NO_CARD
from tools.tables import by_habit
from tools.tables.arrays import Array, adding, copies, load, ways

MOST_PEGS = 48  # more than any play gives
FIRST_OF_TWO, FIRST_OF_THREE = NUMBER[HOLDINGS[2][0]], NUMBER[HOLDINGS[3][0]]

# Without these, counting references to the arrays takes two thirds of the time.
OPTIONS: dict[str, Any] = {"forceinline": True, "_nrt": False}
compiled: Callable[..., Any] = njit(**OPTIONS)
play_out = compiled(by_habit.play_out)


class Tried(NamedTuple):
    totals: Array  # [weight, my pegs or their pegs; each of three cards; what I have left]
    by_keep: Array  # [my four cards, my pegs, their pegs]: the weight of each result


def try_openings(seat: int, their_liking: Array, only: Array | bool = True) -> Tried:
    """`their_liking` weighs the other player's hands. `only` picks the openings and hands to try."""
    points, after = load("pile_points"), load("pile_after")
    moves = np.array([[*each, *[(NO_CARD, 0)] * (4 - len(each))] for each in by_habit.MOVES])
    rules = (moves[:, :3].copy(), load("pile_habit"), points, after)  # nobody has more than three cards left
    dealable = ways(4, 4 - copies(4))  # [my four cards, their four]
    shape = (len(RANKS),) * 3 + (len(HOLDINGS[2 if seat == PONE else 3]),)
    wanted = np.broadcast_to(only, shape)
    tried = Tried(np.zeros((3, *shape)), np.zeros((len(HOLDINGS[4]), MOST_PEGS, MOST_PEGS)))
    for opening in product(RANKS, repeat=3):
        lead, reply, third = opening
        second_move = after[lead] + reply
        third_move = after[second_move] + third
        pones, dealers = (
            adding(3)[lead, adding(2)[third]],
            adding(3)[reply],
        )  # the four cards, by what is left
        mine, theirs = (pones, dealers) if seat == PONE else (dealers, pones)
        weights = dealable[np.ix_(mine, theirs)] * their_liking[opening[: their_liking.ndim - 1]]
        weights *= wanted[opening][:, None]
        pegs = np.zeros((2, *weights.shape), dtype=np.int64)
        (_finish_for_pone if seat == PONE else _finish_for_dealer)(after[third_move], weights, pegs, *rules)
        pegs[seat] += points[third_move]
        pegs[1 - seat] += points[second_move]
        tried.totals[:, lead, reply, third] = weights.sum(1), *(weights * pegs).sum(2)
        if only is not True:
            np.add.at(tried.by_keep, (mine[:, None], *pegs), weights)
    return tried


@compiled
def _finish_for_pone(
    pile: int, weights: Array, pegs: Array, moves: Array, habit: Array, points: Array, after: Array
) -> None:
    for mine in range(weights.shape[0]):
        for theirs in range(weights.shape[1]):
            if weights[mine, theirs]:
                hand, other = FIRST_OF_THREE + theirs, FIRST_OF_TWO + mine
                pegs[1, mine, theirs], pegs[0, mine, theirs] = play_out(
                    pile, hand, other, moves, habit, points, after
                )


@compiled
def _finish_for_dealer(
    pile: int, weights: Array, pegs: Array, moves: Array, habit: Array, points: Array, after: Array
) -> None:
    """The dealer is in turn, and tries each card against all her hands, as the expert would."""
    for mine in range(weights.shape[0]):
        best_lead, best_rank, best_left = -np.inf, NO_CARD, FIRST_OF_THREE + mine
        for rank, left in moves[FIRST_OF_THREE + mine]:
            if habit[pile + rank]:
                lead = 0.0
                for theirs in range(weights.shape[1]):
                    if weights[mine, theirs]:
                        my_pegs, her_pegs = _lay(pile, rank, left, theirs, moves, habit, points, after)
                        lead += weights[mine, theirs] * (my_pegs - her_pegs)
                if lead > best_lead:
                    best_lead, best_rank, best_left = lead, rank, left
        for theirs in range(weights.shape[1]):
            if weights[mine, theirs]:
                pegs[0, mine, theirs], pegs[1, mine, theirs] = _lay(
                    pile, best_rank, best_left, theirs, moves, habit, points, after
                )


@compiled
def _lay(
    pile: int, rank: int, left: int, theirs: int, moves: Array, habit: Array, points: Array, after: Array
) -> tuple[int, int]:
    """The dealer's pegs and pone's, after the dealer lays this rank or says go."""
    hers = FIRST_OF_TWO + theirs
    if rank == NO_CARD:
        my_pegs, her_pegs = play_out(pile, left, hers, moves, habit, points, after)
        return my_pegs, her_pegs
    her_pegs, my_pegs = play_out(after[pile + rank], hers, left, moves, habit, points, after)
    return my_pegs + points[pile + rank], her_pegs
