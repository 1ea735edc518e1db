"""The chances in one real position: a play so far, or six cards."""

from functools import cached_property
from statistics import fmean

import numpy as np

from pegboard.strategy.arguments import Needs
from pegboard.strategy.discards import UNSEEN, SixCards
from pegboard.strategy.endgame.card_book import moves_made
from pegboard.strategy.endgame.card_facts import Hands
from pegboard.strategy.endgame.following import follow
from pegboard.strategy.endgame.keep_book import Outlook, crib_gain
from pegboard.strategy.endgame.network import trained
from pegboard.strategy.endgame.plays import Plays
from pegboard.strategy.endgame.reading import read, thinned
from pegboard.strategy.endgame.search import Search
from pegboard.strategy.endgame.show import Show
from pegboard.strategy.goal import DIGITS, HOME_STRETCH, HOPELESS, Race
from pegboard.strategy.holdings import NUMBER, PLACE, holding_of
from pegboard.strategy.odds import within_tables
from pegboard.strategy.play_seen import PlaySeen

# The share of the opponent's hands that is searched as one. Far from the end, points choose the card.
FINEST, FINEST_FAR_OFF = 1 / 800, 1 / 100
CLOSE = 0.02  # in an even game, a card must win this much more often than the book's to be rated higher
LEAST_STEP = 10**-DIGITS


class CardChances:
    def __init__(self, position: PlaySeen, needs: Needs) -> None:
        self._position, self._followed = position, follow(position, needs)
        reading = thinned(
            read(position, self._followed), FINEST if min(needs) <= HOME_STRETCH else FINEST_FAR_OFF
        )
        self._search = Search(self._followed.now, NUMBER[holding_of(position.hand)], reading)
        self._show = Show(position, needs, reading.throws)

    def in_race(self, race: Race) -> list[float]:
        """After each of the position's `legal_ranks`."""
        return [*map(float, self._search.chances(self._show.chances(race, self._search.endings))[::-1])]

    def rated(self, race: Race) -> list[float]:
        """The same, but cards that are only a little ahead of the book's are put level, just behind it.

        The book varies its play between hands, so that it is hard to read. So small a gain comes mostly from
        the opponent's trust in that, and would be lost if it were always taken.
        """
        chances = dict(zip(self._position.legal_ranks, self.in_race(race), strict=True))
        best = max(chances.values())
        close = [rank for rank, chance in chances.items() if best - chance <= CLOSE * 4 * best * (1 - best)]
        is_a_toss_up = race.prize == "win" and len(close) > 1 and HOPELESS < best < 1 - HOPELESS
        if is_a_toss_up and self.books_rank in close:
            ahead = [rank for rank in close if chances[rank] > chances[self.books_rank] - LEAST_STEP]
            level = round(fmean(chances[rank] for rank in ahead), DIGITS)
            chances |= dict.fromkeys(ahead, level - LEAST_STEP) | {self.books_rank: level}
        return list(chances.values())

    @cached_property
    def books_rank(self) -> int:
        position = self._position
        hand = NUMBER[holding_of(position.kept)], NUMBER[holding_of(position.hand)], position.my_show
        now, hands = Plays(*np.array(self._followed.now)[:, None]), Hands(*np.array(hand)[:, None])
        return int(moves_made(now, np.array([0]), hands, by_habit=np.array([False]))[0])


def throw_chances(six: SixCards, needs: Needs) -> list[float]:
    """In a race with these needs, after each of `six.splits`."""
    throws, keeps = np.array([[PLACE[holding_of(cards)] for cards in split] for split in six.splits]).T
    outlook = Outlook(trained("keep_book"), six.seat, *within_tables(needs, six.seat), keeps)
    return [
        sum(by_count[count] * starters for count, starters in six.hand_spread(keep).items()) / UNSEEN
        for (_, keep), by_count in zip(
            six.splits, outlook.chances(crib_gain(six.seat, throws)).tolist(), strict=True
        )
    ]
