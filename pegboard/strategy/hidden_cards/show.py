"""The chance of a race once the play is over: pone's hand, the dealer's, the crib, and the deals to come."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from pegboard.strategy.arguments import DEALER, Needs
from pegboard.strategy.goal import Race
from pegboard.strategy.hidden_cards.keep_book import COUNTS
from pegboard.strategy.hidden_cards.lookups import CRIB, Array, chances_of
from pegboard.strategy.hidden_cards.search import Endings
from pegboard.strategy.hidden_cards.their_keeps import keeping_for_points
from pegboard.strategy.holdings import PLACE, holding_of, rank_of, unseen_ranks
from pegboard.strategy.odds import within_tables
from pegboard.strategy.play_seen import PlaySeen

# [pone's need, the dealer's, the crib]. Pone deals next, and has lost if the crib puts the dealer out.
_PONE_WINS = sliding_window_view(
    np.pad(chances_of("dealer_wins"), ((0, 0), (COUNTS - 1, 0))), COUNTS, axis=1
)[..., ::-1]


class Show:
    def __init__(self, position: PlaySeen, needs: Needs, their_throws: Array) -> None:
        self._seat, self._needs, self._my_show = position.seat, needs, position.my_show
        self._crib = crib_spread(position, their_throws)

    def chances(self, race: Race, endings: Endings) -> Array:
        """Mine, at each ending."""
        needs = within_tables(race.needs, self._seat)
        mine = endings.my_need - self._needs.mine + needs.mine
        theirs = endings.their_need - self._needs.theirs + needs.theirs
        # The play goes on past a skunk line, so if both players are there, that was reached first.
        by_pegs = (mine <= 0) & ((theirs > 0) | race.is_to_my_skunk_line)
        by_show = self._after_hands(mine - self._my_show, theirs - endings.their_show)
        return np.where(np.minimum(mine, theirs) <= 0, by_pegs, by_show)

    def _after_hands(self, mine: Array, theirs: Array) -> Array:
        pones, dealers = (
            np.maximum(each, 0) for each in ((theirs, mine) if self._seat == DEALER else (mine, theirs))
        )
        fewest = pones.min(), dealers.min()
        by_needs = _PONE_WINS[fewest[0] : pones.max() + 1, fewest[1] : dealers.max() + 1] @ self._crib
        pone_wins = np.where(pones == 0, 1, by_needs[pones - fewest[0], dealers - fewest[1]])
        return 1 - pone_wins if self._seat == DEALER else pone_wins


def crib_spread(position: PlaySeen, their_throws: Array) -> Array:
    """The chance of each count. If my own throw is not known, it is taken for a usual one."""
    starter = position.starter
    cribs = CRIB[:, rank_of(starter)]
    if position.thrown:
        nobs = bool(starter.suit) and "J" + starter.suit in position.thrown
        return np.bincount(cribs[PLACE[holding_of(position.thrown)]] + nobs, their_throws, COUNTS)
    usual = keeping_for_points(position.seat)
    mine = usual.throw_chances(usual.keep_chances, np.array(unseen_ranks(position.seen)))
    return np.bincount(cribs.ravel(), np.outer(mine / mine.sum(), their_throws).ravel(), COUNTS)
