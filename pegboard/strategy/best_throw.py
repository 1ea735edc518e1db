"""The expert's throw, and how the game stands after each of the 15."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import floor
from operator import mul
from typing import NamedTuple

from pegboard.strategy.arguments import DEALER, Needs
from pegboard.strategy.discards import UNSEEN, Cards, Discard, SixCards
from pegboard.strategy.goal import REMEMBERED, GameStanding, Goal, Race, unproved
from pegboard.strategy.holdings import HOLDINGS, JACK, PLACE, Holding, holding_of
from pegboard.strategy.odds import before_deal, with_odds_scaled, within_tables
from pegboard.strategy.tables import (
    CERTAIN,
    LONGEST_NEED,
    MOST_PEGS,
    MOST_SHOWN,
    NEAR,
    OVERSHOOT,
    POINT,
    row,
    table,
)
from pegboard.strategy.weighted_rows import Packed, pack, weighted_sum

Spread = dict[int, float]  # the chance of each number of points

PEGS = MOST_PEGS + 1
MOST_GAINED = 2 * MOST_SHOWN  # by a hand and a crib together
HEELS = 2 / 13  # the dealer's average
USUAL_CRIB = 4.7  # pone's half of show_wins already allows for a crib of this size, and for its spread
# By rough worth, the best throw is at most 0.74 behind for any six ranks. The rest allows for suits.
ROUGH_MARGIN = 1.0
NO_CONTEST = 0.0002  # no throw is chosen for a skunk that is less likely than this, or this close to sure


class JudgedThrow(NamedTuple):
    discard: Discard
    standing: GameStanding | None  # None when only points count


def best_throw(six: SixCards, goal: Goal | None) -> Cards:
    """The first of `judge_throws`, found more quickly when points decide."""
    if goal and not goal.is_far_off:
        return judge_throws(six, goal)[0].discard.throw
    worths = [six.rough_worth(*split) for split in six.splits]
    enough = max(worths) - ROUGH_MARGIN
    close = [split for split, worth in zip(six.splits, worths, strict=True) if worth >= enough]
    throw, _ = close[0] if len(close) == 1 else max(close, key=lambda split: six.worth(*split))
    return throw


@lru_cache(REMEMBERED)
def judge_throws(six: SixCards, goal: Goal | None) -> list[JudgedThrow]:
    """Best first: by the goal's measure, and then by points."""
    discards = six.by_worth()
    if goal is None:
        return [JudgedThrow(each, None) for each in discards]
    if goal.is_far_off:
        best, [standing] = discards[0], _standings(six, discards[:1], goal)
        return [
            JudgedThrow(each, goal.standing_behind(standing, best.worth - each.worth)) for each in discards
        ]
    judged = zip(discards, _standings(six, discards, goal), strict=True)
    return [JudgedThrow(*each) for each in sorted(judged, key=lambda each: each[1].measure, reverse=True)]


def _standings(six: SixCards, discards: list[Discard], goal: Goal) -> list[GameStanding]:
    shows = [_show(six, each) for each in discards]

    def after_each_throw(race: Race) -> list[float]:
        usual = before_deal(race.needs, six.seat)
        if race.prize != "win" and not NO_CONTEST < usual < 1 - NO_CONTEST:
            return [usual] * len(discards)
        outlook = Outlook(six, race.needs)
        return [outlook.chance(each.keep, show) for each, show in zip(discards, shows, strict=True)]

    return goal.standings(lambda race: [*map(unproved, after_each_throw(race))])


class Showing(NamedTuple):
    """What a throw leads to at the show."""

    hand: Spread  # as numbers of starters
    my_crib: Sequence[float]  # the chance of each count from 0
    their_crib: Spread  # beyond the usual


def _show(six: SixCards, discard: Discard) -> Showing:
    hand, crib = six.hand_spread(discard.keep), discard.crib + HEELS
    if six.seat == DEALER:
        return Showing(hand, _spread_out(discard.throw, crib), {0: 1.0})
    return Showing(hand, [1.0], _whole_numbers(crib - USUAL_CRIB))


class Outlook:
    """The chance in one race after each throw, with the cut, the play and each hand taken in turn."""

    def __init__(self, six: SixCards, needs: Needs) -> None:
        self._seat, self._needs = six.seat, within_tables(needs, six.seat)
        # The results of the play that end nothing are those below these two numbers.
        self._my_pegs, self._their_pegs = (min(need, PEGS) for need in self._needs)
        dealers_need = needs.mine if six.seat == DEALER else needs.theirs
        self._out_by_heels = six.unseen[JACK] / UNSEEN if dealers_need <= 2 else 0.0
        self._odds_scale = 1.0
        if max(needs) <= NEAR:
            self._odds_scale = (
                row("throw_odds", six.seat * NEAR + needs.mine - 1, NEAR)[needs.theirs - 1] / POINT
            )
        self._by_their_need: dict[int, list[Packed]] = {}

    def chance(self, keep: Cards, show: Showing) -> float:
        chance = (1 - self._out_by_heels) * self._after_cut(keep, show)
        if self._seat == DEALER:
            chance += self._out_by_heels
        # The tables of pegs know nothing of their order, nor of an opponent who plays for the win.
        return with_odds_scaled(chance, self._odds_scale)

    def _after_cut(self, keep: Cards, show: Showing) -> float:
        pegs = row("keep_pegs", self._seat * len(HOLDINGS[4]) + PLACE[holding_of(keep)], PEGS * PEGS)
        by_mine = [pegs[mine * PEGS : (mine + 1) * PEGS] for mine in range(PEGS)]
        goes_on = [weight for theirs in by_mine[: self._my_pegs] for weight in theirs[: self._their_pegs]]
        # When both peg enough, the one who needs less is likelier to be first.
        first = self._needs.theirs / sum(self._needs)
        pegged_out = sum(
            sum(theirs[: self._their_pegs]) + first * sum(theirs[self._their_pegs :])
            for theirs in by_mine[self._my_pegs :]
        )
        shown = 0.0
        for extra, share in show.their_crib.items():
            by_gain = weighted_sum(goes_on, self._wins(extra), MOST_GAINED + 1)
            for hand, starters in show.hand.items():
                shown += share * starters * sum(map(mul, show.my_crib, by_gain[hand:]))
        return float(pegged_out + shown / UNSEEN / CERTAIN) / sum(pegs)

    def _wins(self, their_extra: int) -> list[Packed]:
        """For each result of the play that ends nothing: the chance of winning with each gain at my show."""
        need = self._needs.theirs - their_extra
        by_theirs = [self._wins_against(need - pegs) for pegs in range(self._their_pegs)]
        return [wins for by_mine in zip(*by_theirs, strict=True) for wins in by_mine]

    def _wins_against(self, their_need: int) -> list[Packed]:
        """The same, for each number of my pegs, when they are left with this need."""
        if their_need not in self._by_their_need:
            width = OVERSHOOT + LONGEST_NEED + 1
            start = self._seat * (LONGEST_NEED + 1) * width + OVERSHOOT + their_need
            by_need = table("show_wins")[start : start + self._needs.mine * width + 1 : width]
            by_gain = [*by_need[::-1][: PEGS + MOST_GAINED], *[by_need[0]] * MOST_GAINED]
            self._by_their_need[their_need] = [
                pack(by_gain[pegs : pegs + MOST_GAINED + 1]) for pegs in range(self._my_pegs)
            ]
        return self._by_their_need[their_need]


def _spread_out(throw: Cards, average: float) -> list[float]:
    """The usual spread of the dealer's crib with this throw, moved to have this average."""
    usual, usual_average = _usual_spread(holding_of(throw))
    moved = [0.0] * (MOST_SHOWN + 1)
    for extra, share in _whole_numbers(average - usual_average).items():
        for points, chance in usual.items():
            moved[min(max(points + extra, 0), MOST_SHOWN)] += chance * share
    return moved


@cache
def _usual_spread(throw: Holding) -> tuple[Spread, float]:
    weights = row("crib_spread", PLACE[throw], MOST_SHOWN + 1)
    spread = {points: weight / sum(weights) for points, weight in enumerate(weights) if weight}
    return spread, sum(map(mul, spread, spread.values()))


def _whole_numbers(average: float) -> Spread:
    """The two whole numbers to either side, with the chances that give this average."""
    return {floor(average): 1 - average % 1, floor(average) + 1: average % 1}
