"""Finishing the play with both hands known, each player laying the card that habit likes best.

playouts.py compiles `play_out` with Numba, so it keeps to plain loops.
"""

from collections.abc import Sequence

from pegboard.strategy.holdings import NUMBER, without
from pegboard.strategy.tables import EMPTY_PILE

# For each holding's number: every rank that it can lay, with the number of what is left.
MOVES = [tuple((rank, NUMBER[without(holding, rank)]) for rank in sorted(set(holding))) for holding in NUMBER]


def play_out(
    pile: int,
    hand: int,
    other_hand: int,
    moves: Sequence[Sequence[tuple[int, int]]],
    habit: Sequence[int],
    points: Sequence[int],
    after: Sequence[int],
) -> tuple[int, int]:
    """What the player in turn pegs, and what the other does."""
    pegs = other_pegs = 0
    swapped = said_go = False
    while hand or other_hand or pile:
        liking = move = left = 0
        for rank, rest in moves[hand]:
            if habit[pile + rank] > liking:
                liking, move, left = habit[pile + rank], pile + rank, rest
        if liking:
            pegs += points[move]
            pile, hand, said_go = after[move], left, False
        elif said_go:
            pegs += 1
            pile, said_go = EMPTY_PILE, False
        else:
            said_go = True
        hand, other_hand = other_hand, hand
        pegs, other_pegs = other_pegs, pegs
        swapped = not swapped
    return (other_pegs, pegs) if swapped else (pegs, other_pegs)
