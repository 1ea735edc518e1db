"""The expert's card, and how the game stands after each card that fits."""

from functools import lru_cache
from typing import NamedTuple

from pegboard.strategy.card_points import Prospect, prospects
from pegboard.strategy.certainty import surely_loses, surely_wins
from pegboard.strategy.goal import REMEMBERED, GameStanding, Goal, Race, unproved
from pegboard.strategy.odds import may_end
from pegboard.strategy.play_seen import PlaySeen
from pegboard.strategy.tables import table

WORTH_PROVING = 0.001  # a chance further than this from 0 and from 1 cannot be a sure result


class JudgedCard(NamedTuple):
    prospect: Prospect
    standing: GameStanding | None  # None when only points count


def best_rank(position: PlaySeen, goal: Goal | None) -> int:
    """The first of `judge_cards`, without the figures that cannot change it."""
    if goal is None or goal.is_far_off:
        return prospects(position)[0].rank
    merits = {rank: _merit(position, goal, rank) for rank in position.legal_ranks}
    best = [rank for rank, merit in merits.items() if merit == max(merits.values())]
    return best[0] if len(best) == 1 else next(each.rank for each in prospects(position) if each.rank in best)


def judge_cards(position: PlaySeen, goal: Goal | None) -> list[JudgedCard]:
    """One for each rank that fits, best first: by the goal's measure, and then by points."""
    by_points = prospects(position)
    if goal is None:
        return [JudgedCard(each, None) for each in by_points]
    standings, best = _standings(position, goal), by_points[0]
    if goal.is_far_off:
        behind = (goal.standing_behind(standings[best.rank], best.lead - each.lead) for each in by_points)
        return [*map(JudgedCard, by_points, behind)]
    in_order = sorted(by_points, key=lambda each: _merit(position, goal, each.rank), reverse=True)
    return [JudgedCard(each, standings[each.rank]) for each in in_order]


def _merit(position: PlaySeen, goal: Goal, rank: int) -> tuple[float, ...]:
    goes_out_now = table("pile_points")[position.pile + rank] >= goal.needs.mine
    return *_standings(position, goal)[rank].measure, goes_out_now


@lru_cache(REMEMBERED)
def _standings(position: PlaySeen, goal: Goal) -> dict[int, GameStanding]:
    from pegboard.strategy.hidden_cards.at_the_table import CardChances  # NumPy is slow to load

    position.check_goes()
    ranks, chances = position.legal_ranks, CardChances(position, goal.needs)

    def after_each_card(race: Race) -> list[float]:
        estimates = chances.rated(race)
        if not (may_end(goal.needs, position.seat) and may_end(race.needs, position.seat)):
            return [*map(unproved, estimates)]
        return [_proved(position, race, *each) for each in zip(ranks, estimates, strict=True)]

    return dict(zip(ranks, goal.standings(after_each_card), strict=True))


def _proved(position: PlaySeen, race: Race, rank: int, estimate: float) -> float:
    """A proof outranks any estimate, so a sure win comes first, and a sure loss behind any hope."""
    if estimate > 1 - WORTH_PROVING and surely_wins(position, race.needs, rank):
        return 1.0
    if estimate < WORTH_PROVING and surely_loses(position, race.needs, rank):
        return 0.0
    return unproved(estimate)
