"""What both players can see of a play, and what a move does to it.

The turn always passes to the other player. One who cannot lay a card says go, as often as need be and even
with no cards left. The second go running pegs one and clears the pile.

A field is one number, or an array with a number for each of many plays. The functions keep to arithmetic so
that they serve for both, and `make tables` compiles them.
"""

from typing import Any, NamedTuple

import numpy as np

from pegboard.strategy.hidden_cards.lookups import (
    AFTER,
    BEYOND_ONE_CARD,
    FITTING,
    GO,
    MOVE_PIPS,
    MOVES,
    PEGGING,
    POINTS,
    SIZE,
    WITH,
    Array,
)
from pegboard.strategy.holdings import HAND_SIZE
from pegboard.strategy.tables import EMPTY_PILE

Numbers = Any  # a whole number, or an array of them


class Plays(NamedTuple):
    """From one player's side."""

    seat: Numbers
    starter: Numbers
    my_need: Numbers
    their_need: Numbers
    my_laid: Numbers
    their_laid: Numbers
    i_lack: Numbers  # the ranks that fitted at a go, or that would have won
    they_lack: Numbers
    i_passed: Numbers  # the ranks that would have scored, when another card was laid for nothing
    they_passed: Numbers
    pile: Numbers
    pips: Numbers  # the count
    said_go: Numbers  # 1 if the last move was a first go
    move: Numbers  # the last one
    scored: Numbers  # by that move


def before_the_lead(starter: int, pones_need: int, dealers_need: int) -> Plays:
    """From pone's side."""
    return Plays(0, starter, pones_need, dealers_need, 0, 0, 0, 0, 0, 0, EMPTY_PILE, 0, 0, GO, 0)


def after(plays: Plays, move: Numbers) -> Plays:
    """After a move of mine, and still from my side."""
    is_go, my_laid, pile = move == GO, WITH[plays.my_laid, move], AFTER[plays.pile, move]
    is_last_card = SIZE[my_laid] + SIZE[plays.their_laid] == 2 * HAND_SIZE
    pegs_one = (is_last_card & (pile != EMPTY_PILE)) | (is_go & (plays.said_go == 1))
    goes_on, scored = (pile != EMPTY_PILE) * (1 - pegs_one), POINTS[plays.pile, move] + pegs_one
    return Plays(
        plays.seat,
        plays.starter,
        plays.my_need - scored,
        plays.their_need,
        my_laid,
        plays.their_laid,
        plays.i_lack | FITTING[plays.pile] * is_go | winning_ranks(plays.pile, plays.my_need),
        plays.they_lack,
        plays.i_passed | PEGGING[plays.pile, 1] * (scored == 0),
        plays.they_passed,
        pile * goes_on,
        (plays.pips + MOVE_PIPS[move]) * goes_on,
        is_go * goes_on,
        move,
        scored,
    )


def turned(plays: Plays) -> Plays:
    """From the other side."""
    return Plays(
        1 - plays.seat,
        plays.starter,
        plays.their_need,
        plays.my_need,
        plays.their_laid,
        plays.my_laid,
        plays.they_lack,
        plays.i_lack,
        plays.they_passed,
        plays.i_passed,
        plays.pile,
        plays.pips,
        plays.said_go,
        plays.move,
        plays.scored,
    )


def is_over(plays: Plays) -> Numbers:
    """Whether my last move ended the game or the play."""
    return (plays.my_need <= 0) | (SIZE[plays.my_laid] + SIZE[plays.their_laid] == 2 * HAND_SIZE)


def winning_ranks(pile: Numbers, need: Numbers) -> Numbers:
    return PEGGING[pile, np.minimum(need, BEYOND_ONE_CARD)]


def only(plays: Plays, places: Array) -> Plays:
    return Plays(*[field[places] for field in plays])


def each_once(plays: Plays, play: Array, move: Array) -> tuple[Plays, Array, Array]:
    """The different plays that these moves lead to, where each came from, and which each move leads to."""
    is_made = np.zeros(len(plays.pile) * MOVES, dtype=bool)
    is_made[made := play * MOVES + move] = True
    before, moves = np.divmod(np.flatnonzero(is_made), MOVES)
    return after(only(plays, before), moves), before, is_made.cumsum()[made] - 1
