"""The pegs and the chances in one real position: a play so far, or six cards."""

from functools import cached_property, lru_cache
from statistics import fmean

import numpy as np

from pegboard.strategy.arguments import Needs
from pegboard.strategy.discards import UNSEEN, SixCards
from pegboard.strategy.goal import DIGITS, HOME_STRETCH, HOPELESS, Race
from pegboard.strategy.hidden_cards.card_facts import Hands
from pegboard.strategy.hidden_cards.following import follow
from pegboard.strategy.hidden_cards.keep_book import Outlook, crib_gain
from pegboard.strategy.hidden_cards.network import trained
from pegboard.strategy.hidden_cards.opponents import STRONG, moves_made
from pegboard.strategy.hidden_cards.plays import Plays
from pegboard.strategy.hidden_cards.reading import Reading, read
from pegboard.strategy.hidden_cards.search import Search
from pegboard.strategy.hidden_cards.show import Show
from pegboard.strategy.holdings import NUMBER, PLACE, holding_of
from pegboard.strategy.odds import within_tables
from pegboard.strategy.play_seen import PlaySeen

FINEST = 1 / 1000  # the share of the opponent's hands that is searched as one
FAR_OFF = Needs(60, 60)  # beyond the home stretch, players lay alike at every score, so this stands for all
CLOSE = 0.02  # in an even game, a card must win this much more often than the book's to be rated higher
PEGGING_OUT = 15  # that holds only once a player needs this or less. Before then, it would cost games.
LEAST_STEP = 10**-DIGITS


@lru_cache(maxsize=1)  # far from the end, the pegs and the chances come from one search
def _look_ahead(position: PlaySeen, needs: Needs) -> tuple[Search, Reading]:
    followed = follow(position, needs)
    reading = read(position, followed, FINEST)
    return Search(followed.now, NUMBER[holding_of(position.hand)], reading), reading


def pegs_to_come(position: PlaySeen) -> list[list[float]]:
    """Mine and theirs, after each of the position's `legal_ranks`, if I play for the greatest lead."""
    search, _ = _look_ahead(position, FAR_OFF)
    mine, theirs = FAR_OFF.mine - search.endings.my_need, FAR_OFF.theirs - search.endings.their_need
    pegs: list[list[float]] = search.averages(mine - theirs, mine, theirs)[1:].T[::-1].tolist()
    return pegs


class CardChances:
    def __init__(self, position: PlaySeen, needs: Needs) -> None:
        self._position, self._needs = position, needs if min(needs) <= HOME_STRETCH else FAR_OFF
        self._search, reading = _look_ahead(position, self._needs)
        self._show = Show(position, self._needs, reading.throws)

    def in_race(self, race: Race) -> list[float]:
        """After each of the position's `legal_ranks`."""
        (chances,) = self._search.averages(self._show.chances(race, self._search.endings))
        return [*map(float, chances[::-1])]

    def rated(self, race: Race) -> list[float]:
        """The same, but cards that are only a little ahead of the book's are put level, just behind it.

        The book varies its play between hands, so that it is hard to read. So small a gain comes mostly from
        the opponent's trust in that, and would be lost if it were always taken.
        """
        chances = dict(zip(self._position.legal_ranks, self.in_race(race), strict=True))
        best = max(chances.values())
        close = [rank for rank, chance in chances.items() if best - chance <= CLOSE * 4 * best * (1 - best)]
        is_a_toss_up = race.prize == "win" and len(close) > 1 and HOPELESS < best < 1 - HOPELESS
        if is_a_toss_up and min(self._needs) <= PEGGING_OUT and self.books_rank in close:
            ahead = [rank for rank in close if chances[rank] > chances[self.books_rank] - LEAST_STEP]
            level = round(fmean(chances[rank] for rank in ahead), DIGITS)
            chances |= dict.fromkeys(ahead, level - LEAST_STEP) | {self.books_rank: level}
        return list(chances.values())

    @cached_property
    def books_rank(self) -> int:
        position = self._position
        hand = NUMBER[holding_of(position.kept)], NUMBER[holding_of(position.hand)], position.my_show
        now = Plays(*np.array(follow(position, self._needs).now)[:, None])
        return int(moves_made(now, np.array([0]), Hands(*np.array(hand)[:, None]), np.array([STRONG]))[0])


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
