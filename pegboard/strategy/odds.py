"""The chances of a win and of a skunk, before a deal."""

from math import sqrt

from msgspec import Struct

from pegboard.strategy.arguments import DEALER, Needs, read_needs
from pegboard.strategy.tables import CERTAIN, LONGEST_NEED, Name, table

SKUNK_MARGIN = 30
DEALERS_EDGE = 3  # points: half of what the dealer gains in a deal
FULL_GAME = 121
DEALERS_REACH, PONES_REACH = 26, 20  # points that each seldom passes in one deal
LONGEST_RACE = LONGEST_NEED - 10  # a throw looks a little past the need when the crib is poor


class Chances(Struct, frozen=True):
    """The dealer's chances, each from 0 to 1. A skunk is one kind of win."""

    win: float
    skunk: float
    skunked: float


def chances(dealer: int, pone: int, target: int = 121) -> Chances:
    """The dealer's chances before a deal at these scores, when both play well."""
    dealer_need, pone_need = read_needs((dealer, pone), target)
    win = _dealer_first("dealer_wins", dealer_need, pone_need)
    # A skunk is a race too: to the target, before the loser gets to the skunk line.
    skunk = _dealer_first("dealer_first", dealer_need, pone_need - SKUNK_MARGIN)
    skunked = 1 - _dealer_first("dealer_first", dealer_need - SKUNK_MARGIN, pone_need)
    return Chances(win, min(skunk, win), min(skunked, 1 - win))


def _dealer_first(name: Name, dealer_need: int, pone_need: int) -> float:
    if dealer_need <= 0 or pone_need <= 0:
        return 1.0 if dealer_need <= 0 else 0.0
    dealer_need, pone_need = within_tables(Needs(dealer_need, pone_need), DEALER)
    return table(name)[dealer_need * (LONGEST_NEED + 1) + pone_need] / CERTAIN


def before_deal(needs: Needs, seat: int) -> float:
    """The chance that the player in this seat is first, with no card seen."""
    if seat == DEALER:
        return _dealer_first("dealer_wins", needs.mine, needs.theirs)
    return 1 - _dealer_first("dealer_wins", needs.theirs, needs.mine)


def within_tables(needs: Needs, seat: int) -> Needs:
    """A race with the same chances that the tables can hold. Luck grows with the root of the distance."""
    if needs.mine <= LONGEST_RACE and needs.theirs <= LONGEST_RACE:
        return needs
    mine, theirs = needs
    if min(needs) > FULL_GAME:
        edge = DEALERS_EDGE if seat == DEALER else -DEALERS_EDGE
        lead = round((theirs - mine + edge) * sqrt(FULL_GAME / min(needs))) - edge
        mine, theirs = FULL_GAME - min(lead, 0), FULL_GAME + max(lead, 0)
    return Needs(min(mine, LONGEST_RACE), min(theirs, LONGEST_RACE))


def may_end(needs: Needs, seat: int) -> bool:
    """Whether either player has a fair chance of going out in this deal."""
    dealer_need, pone_need = needs if seat == DEALER else reversed(needs)
    return dealer_need <= DEALERS_REACH or pone_need <= PONES_REACH
