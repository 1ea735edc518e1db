"""What each card that fits is likely to lead to, in pegs.

The first three cards of the play have too many futures to try at the table, so their averages are looked
up. Later cards are played out against what the opponent may hold.
"""

from typing import NamedTuple

from pegboard.strategy.holdings import (
    HAND_SIZE,
    NUMBER,
    OPENING_CARDS,
    PLACE,
    RANKS,
    holding_of,
    opening_row,
    rank_of,
    without,
)
from pegboard.strategy.play_seen import PlaySeen
from pegboard.strategy.playout import MOVES, play_out
from pegboard.strategy.tables import OPENING_POINT, table
from pegboard.strategy.their_cards import Reading, read_opponent, sample

PLAYOUTS = 360  # for one choice, shared among its cards
CARDS_TO_DRAW = 44  # about as many as the opponent's cards are among, in the opening


class Prospect(NamedTuple):
    """What is likely to follow from laying a rank."""

    rank: int
    mine: float  # the pegs to come, with this card's own
    theirs: float

    @property
    def lead(self) -> float:
        return self.mine - self.theirs


def prospects(position: PlaySeen) -> list[Prospect]:
    """One for each rank that fits, with the greatest lead first."""
    ranks = position.legal_ranks
    if len(position.turns) < OPENING_CARDS:
        found = [_looked_up(position, rank) for rank in ranks]
    else:
        reading = sample(read_opponent(position), PLAYOUTS // len(ranks))
        found = [_played_out(position, rank, reading) for rank in ranks]
    return sorted(found, key=lambda each: -each.lead)


def _looked_up(position: PlaySeen, rank: int) -> Prospect:
    opening = [*(rank_of(turn.card) for turn in position.turns if turn.card), rank]
    place = opening_row(opening).start + PLACE[without(holding_of(position.hand), rank)]
    points, pile = table("pile_points"), table("pile_after")[position.pile + rank]
    # The tables know nothing of the starter and the throw. Each is a reply that the opponent cannot have.
    replies = points[pile : pile + len(RANKS)]
    ruled_out = sum(replies[rank_of(card)] - sum(replies) / len(RANKS) for card in position.set_aside)
    spared = ruled_out * (HAND_SIZE - len(position.their_laid)) / CARDS_TO_DRAW
    mine = points[position.pile + rank] + table("opening_mine")[place] / OPENING_POINT
    return Prospect(rank, mine, table("opening_theirs")[place] / OPENING_POINT - spared)


def _played_out(position: PlaySeen, rank: int, reading: Reading) -> Prospect:
    habit, points, after = table("pile_habit"), table("pile_points"), table("pile_after")
    pile, left = after[position.pile + rank], NUMBER[without(holding_of(position.hand), rank)]
    mine, theirs = float(points[position.pile + rank]), 0.0
    for holding, share in reading.items():
        their_pegs, my_pegs = play_out(pile, NUMBER[holding], left, MOVES, habit, points, after)
        mine += share * my_pegs
        theirs += share * their_pegs
    return Prospect(rank, mine, theirs)
