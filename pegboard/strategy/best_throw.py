"""The expert's throw, and how the game stands after each of the 15."""

from functools import lru_cache
from typing import NamedTuple

from pegboard.strategy.discards import Cards, Discard, SixCards
from pegboard.strategy.goal import REMEMBERED, GameStanding, Goal, Race, unproved
from pegboard.strategy.odds import before_deal

# By rough worth, the best throw is at most 0.74 behind for any six ranks. The rest allows for suits.
ROUGH_MARGIN = 1.0
NO_CONTEST = 0.0002  # no throw is chosen for a skunk that is less likely than this, or this close to sure


class JudgedThrow(NamedTuple):
    discard: Discard
    standing: GameStanding | None  # None when only points count


def best_throw(six: SixCards, goal: Goal | None) -> Cards:
    """The first of `judge_throws`, without the figures that cannot change it."""
    if goal and not goal.is_far_off:
        measures = [each.measure for each in _standings(six, goal)]
        close = [
            split for split, measure in zip(six.splits, measures, strict=True) if measure == max(measures)
        ]
    else:
        worths = [six.rough_worth(*split) for split in six.splits]
        enough = max(worths) - ROUGH_MARGIN
        close = [split for split, worth in zip(six.splits, worths, strict=True) if worth >= enough]
    throw, _ = close[0] if len(close) == 1 else max(close, key=lambda split: six.worth(*split))
    return throw


def judge_throws(six: SixCards, goal: Goal | None) -> list[JudgedThrow]:
    """Best first: by the goal's measure, and then by points."""
    by_worth = six.by_worth()
    if goal is None:
        return [JudgedThrow(each, None) for each in by_worth]
    standings = {throw: each for (throw, _), each in zip(six.splits, _standings(six, goal), strict=True)}
    if goal.is_far_off:
        best = by_worth[0]
        return [
            JudgedThrow(each, goal.standing_behind(standings[best.throw], best.worth - each.worth))
            for each in by_worth
        ]
    in_order = sorted(by_worth, key=lambda each: standings[each.throw].measure, reverse=True)
    return [JudgedThrow(each, standings[each.throw]) for each in in_order]


@lru_cache(REMEMBERED)
def _standings(six: SixCards, goal: Goal) -> list[GameStanding]:
    """For each of `six.splits`."""
    from pegboard.strategy.hidden_cards.at_the_table import throw_chances  # NumPy is slow to load

    def after_each_throw(race: Race) -> list[float]:
        usual = before_deal(race.needs, six.seat)
        if race.prize != "win" and not NO_CONTEST < usual < 1 - NO_CONTEST:
            return [unproved(usual)] * len(six.splits)
        return [*map(unproved, throw_chances(six, race.needs))]

    return goal.standings(after_each_throw)
