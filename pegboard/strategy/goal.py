"""What a player is playing for, and the one measure by which every throw and card is judged.

A win is a race to the target. So is a skunk: one player races to the target, and the other to the skunk
line. Expected match points are the chance of each race, times what it adds.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import sqrt
from statistics import NormalDist
from typing import Literal, NamedTuple

from pegboard.strategy.arguments import Needs, Stakes, read_needs, read_stakes
from pegboard.strategy.odds import SKUNK_MARGIN

Prize = Literal["win", "skunk them", "double skunk them", "escape skunk", "escape double skunk"]

HOME_STRETCH = 45
DIGITS = 3  # a chance is known no better than this, so points decide between choices that are closer
ALL_BUT_LOST, ALL_BUT_WON = 0.001, 0.999  # only a proof gives 0 or 1
HOPELESS = 0.005  # a chance this near to 0 or 1 is shown as all but sure, and then the skunk decides
REMEMBERED = 256  # answers: more than enough for all that is thought of ahead of one move
LUCK = 1.85  # the standard deviation of a race's margin, for each root of its length


class Race(NamedTuple):
    prize: Prize
    needs: Needs
    match_points: float  # what coming first in it adds

    @property
    def is_to_my_skunk_line(self) -> bool:
        return self.prize in ("escape skunk", "escape double skunk")


class GameStanding(NamedTuple):
    """How the game stands after a choice."""

    chances: tuple[float, ...]  # for each of the goal's races, or for the win alone if no other counts
    match_points: float | None  # expected, with theirs taken off
    measure: tuple[float, ...]  # the expert makes the choice that has most of this

    @property
    def chance(self) -> float:
        return self.chances[0]


class Goal:
    """The win, or with stakes the most match points."""

    def __init__(self, needs: Needs, stakes: Stakes | None) -> None:
        self.needs, self.stakes = needs, stakes
        win, skunk, double = stakes or (1, 1, 1)
        self.races = [Race("win", needs, 2 * win)]  # the game itself is always first
        self._if_all_are_lost = -win
        self._skunks_pay = not win == skunk == double
        self._add_skunk_line("skunk them", "escape skunk", SKUNK_MARGIN, skunk - win)
        self._add_skunk_line("double skunk them", "escape double skunk", 2 * SKUNK_MARGIN, double - skunk)

    def _add_skunk_line(self, attack: Prize, escape: Prize, margin: int, extra: float) -> None:
        mine, theirs = self.needs
        may_break_a_tie = not self._skunks_pay and min(self.needs) <= HOME_STRETCH
        if not (extra or may_break_a_tie):
            return
        if theirs > margin:
            self.races.append(Race(attack, Needs(mine, theirs - margin), extra))
        if mine > margin:
            self.races.append(Race(escape, Needs(mine - margin, theirs), extra))
            self._if_all_are_lost -= extra

    @property
    def is_far_off(self) -> bool:
        """So far from the end that the choice with most points is the best, unless a skunk pays less."""
        return min(self.needs) > HOME_STRETCH and all(race.match_points >= 0 for race in self.races)

    def standings(self, after_each_choice: Callable[[Race], list[float]]) -> list[GameStanding]:
        """A skunk that pays nothing is looked into only if it may break a tie."""
        wins = after_each_choice(self.races[0])
        *_, next_best, best = [-1.0, *sorted(map(_beyond_doubt, wins))]
        is_decided = best == next_best and min(best, 1 - best) < HOPELESS
        skunks = map(after_each_choice, self.races[1:]) if self._skunks_pay or is_decided else ()
        return [*map(self._standing, zip(wins, *skunks, strict=True))]

    def _standing(self, chances: Sequence[float]) -> GameStanding:
        win, *skunks = rounded = tuple(round(chance, DIGITS) for chance in chances)
        won = sum(race.match_points * chance for race, chance in zip(self.races, rounded, strict=False))
        match_points = round(self._if_all_are_lost + won, 2 * DIGITS)
        is_decided = min(win, 1 - win) < HOPELESS
        tie_break = round(sum(skunks), 2) if is_decided else 0
        measure = (match_points,) if self._skunks_pay else (_beyond_doubt(win), tie_break, win)
        return GameStanding(rounded, None if self.stakes is None else match_points, measure)

    def standing_behind(self, best: GameStanding, points: float) -> GameStanding:
        """Far from the end: how a choice stands that is so many points worse than the best."""
        normal, chances = NormalDist(), []
        for race, chance in zip(self.races, best.chances, strict=False):
            deviations = points / (LUCK * sqrt(sum(race.needs) / 2))
            chances.append(unproved(normal.cdf(normal.inv_cdf(chance) - deviations)))
        return self._standing(chances)


_goal = lru_cache(REMEMBERED)(Goal)  # a like goal is the same one, so that answers for it are found again


def read_goal(scores: Sequence[int] | None, target: int, stakes: Sequence[float] | None) -> Goal | None:
    """With no scores there is none, and only points count."""
    checked = None if stakes is None else read_stakes(stakes)
    return None if scores is None else _goal(read_needs(scores, target), checked)


def unproved(chance: float) -> float:
    return min(max(chance, ALL_BUT_LOST), ALL_BUT_WON)


def _beyond_doubt(chance: float) -> float:
    """The chance, with all that are nearly lost made alike, and all that are nearly won. A proof stands."""
    chance = round(chance, DIGITS)
    if chance in (0, 1) or min(chance, 1 - chance) >= HOPELESS:
        return chance
    return ALL_BUT_LOST if chance < HOPELESS else ALL_BUT_WON
