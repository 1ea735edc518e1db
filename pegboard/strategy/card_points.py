"""What each card that fits is likely to lead to, in pegs."""

from functools import lru_cache
from typing import NamedTuple

from pegboard.strategy.goal import REMEMBERED
from pegboard.strategy.play_seen import PlaySeen

PEG_DIGITS = 9  # so that cards which peg alike are level, whatever the order of the sums


class Prospect(NamedTuple):
    """What is likely to follow from laying a rank."""

    rank: int
    mine: float  # the pegs to come, with this card's own
    theirs: float

    @property
    def lead(self) -> float:
        return round(self.mine - self.theirs, PEG_DIGITS)


@lru_cache(REMEMBERED)
def prospects(position: PlaySeen) -> list[Prospect]:
    """One for each rank that fits, with the greatest lead first."""
    from pegboard.strategy.hidden_cards.at_the_table import pegs_to_come  # NumPy is slow to load

    position.check_goes()
    found = zip(position.legal_ranks, pegs_to_come(position), strict=True)
    return sorted((Prospect(rank, *pegs) for rank, pegs in found), key=lambda each: -each.lead)
