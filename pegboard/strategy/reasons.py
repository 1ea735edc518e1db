"""A reason as a value: how a choice differs from its rival, in claims and numbers.

The best choice's rival is the next best, and every other's is the best. reason_words.py says them.
"""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from pegboard.cards.card import Card
from pegboard.strategy.goal import GameStanding, Goal, Prize
from pegboard.strategy.odds import may_end

HAIR = 0.05  # points: too little to show in a figure with one decimal
TOO_CLOSE = 0.0095  # of a chance: under one point
TELLING = 0.3  # points: a smaller gap is seldom why two chances differ
MISSED_IN_A_SUM = 0.15  # points: a smaller gap passes for rounding

Part = Literal["hand", "own crib", "their crib", "play", "my pegs", "their pegs"]


class Claim(Struct, frozen=True, tag=True):
    pass


class PointsMargin(Claim, frozen=True):
    """On average, and in all. Below zero for the worse choice."""

    points: float


class ChanceMargin(Claim, frozen=True):
    """The chances of the prize that most divides the two. Exactly 0 or 1 is proved."""

    prize: Prize
    this: float
    rival: float

    @property
    def gap(self) -> float:
        return self.this - self.rival

    @property
    def is_level(self) -> bool:
        """They show alike, or they are estimates that are closer than their own error."""
        return percent(self.this) == percent(self.rival) or self.is_too_close

    @property
    def is_too_close(self) -> bool:
        in_doubt = all(1 <= percent(each) <= 99 for each in (self.this, self.rival))
        return in_doubt and (
            percent(self.this) == percent(self.rival) or abs(self.this - self.rival) < TOO_CLOSE
        )


class NoMargin(Claim, frozen=True):
    """Too little divides them to show."""


class Gap(Claim, frozen=True):
    """How much more this choice averages in one part of the deal."""

    part: Part
    points: float

    @property
    def gain(self) -> float:
        return -self.points if self.part in ("their crib", "their pegs") else self.points


class Trade(Claim, frozen=True):
    """Where the better choice gains most, and then the largest other gap, which is often its price.

    A third is there if those two would not add up to the margin.
    """

    gaps: tuple[Gap, ...]


class SureHand(Claim, frozen=True):
    """What the hand counts with its worst starter, beside what the player needs for a prize."""

    least: int
    need: int
    prize: Prize


class CutsEnough(Claim, frozen=True):
    """How many of the 46 starters make the hand as large as the need."""

    this: int
    rival: int
    need: int


class PointsNow(Claim, frozen=True):
    """What the better card scores as it is laid."""

    combinations: tuple[tuple[str, int], ...]  # the kind and points of each
    missed: bool = False  # this is the other card
    is_game: bool = False


class Replies(Claim, frozen=True):
    """How many of the cards that they may hold would win at once, or score, or fit."""

    would: Literal["win", "score", "fit"]
    this: int
    rival: int


class BestReply(Claim, frozen=True):
    """The most that their next card can score."""

    this: int
    rival: int


class Trap(Claim, frozen=True):
    """A reply that scores without winning, and what I can then score."""

    rank: int  # from 0 for the ace
    points: int
    answer: int


Margin = PointsMargin | ChanceMargin | NoMargin
Cause = Trade | SureHand | CutsEnough | PointsNow | Replies | BestReply | Trap


class Reason(Struct, frozen=True):
    rival: tuple[Card, ...]  # empty when there is no other choice
    margin: Margin | None
    cause: Cause | None


def percent(chance: float) -> float:
    """As it is shown. Only a proof gives 0 or 100; 0.5 and 99.5 stand for all but."""
    if chance in (0, 1):
        return 100 * chance
    return min(max(round(100 * chance), 0.5), 99.5)


def margin_between(
    goal: Goal | None,
    seat: int,
    standings: tuple[GameStanding | None, GameStanding | None],
    points: float,
    is_best: bool,
) -> Margin:
    """A chance, once that says more than points. `standings` are this choice's and its rival's."""
    this, rival = standings
    if goal and this and rival and not goal.is_far_off:
        races = zip(goal.races, this.chances, rival.chances, strict=False)
        margins = {ChanceMargin(race.prize, mine, other): race.match_points for race, mine, other in races}
        sign = 1 if is_best else -1
        # A skunk that pays nothing has a weight of 0, so it is given only when the win is level.
        telling = [each for each in margins if not each.is_level and margins[each] * each.gap * sign >= 0]
        telling = [each for each in telling if margins[each] or each.gap * sign > 0]
        if telling:
            return max(telling, key=lambda each: (margins[each] * each.gap * sign, each.gap * sign))
        # The points may never be counted, so give the race most in doubt, or one won.
        if may_end(goal.needs, seat):
            return min(margins, key=lambda each: (round(abs(each.this - 0.5), 2), each.this < 0.5))
    better_by = points if is_best else -points
    return PointsMargin(points) if better_by >= HAIR else NoMargin()


def trade(gaps: Iterable[Gap], margin: Margin, is_best: bool) -> Trade | None:
    sign = 1 if is_best else -1
    first, *others = sorted(gaps, key=lambda gap: -gap.gain * sign)
    if isinstance(margin, ChanceMargin):
        return Trade((first,)) if first.gain * sign >= TELLING else None
    if first.gain * sign < HAIR:
        return None
    others = sorted((gap for gap in others if abs(gap.gain) >= HAIR), key=lambda gap: -abs(gap.gain))
    return Trade((first, *others[:1], *(gap for gap in others[1:] if abs(gap.gain) >= MISSED_IN_A_SUM)))
