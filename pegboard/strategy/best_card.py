"""The expert's card, and how the game stands after each card that fits.

The first three cards of the play have too many futures to try at the table, so their averages are looked
up. Later cards, and any card when the game may end, are played out against what the opponent may hold.
"""

from collections import defaultdict
from functools import lru_cache, partial
from typing import NamedTuple

from pegboard.strategy.after_play import AfterPlay
from pegboard.strategy.arguments import Needs
from pegboard.strategy.certainty import surely_loses, surely_wins
from pegboard.strategy.goal import REMEMBERED, GameStanding, Goal, Race, unproved
from pegboard.strategy.holdings import (
    HAND_SIZE,
    NUMBER,
    OPENING_CARDS,
    PLACE,
    RANKS,
    holding_of,
    opening_row,
    rank_of,
    without,
)
from pegboard.strategy.odds import may_end, with_odds_scaled
from pegboard.strategy.play_seen import PlaySeen
from pegboard.strategy.playout import MOVES, OUT_OF_REACH, play_out
from pegboard.strategy.tables import NEAR, OPENING_POINT, POINT, row, table
from pegboard.strategy.their_cards import read_opponent, sample

Results = dict[tuple[int, int, int], float]  # the chance of each (my pegs, their pegs, their show)

PLAYOUTS = 360  # for one choice, shared among its cards
FEW_PLAYOUTS = 120  # enough when they only set the level of the chances, and not their order
SPAN = 2  # what a peg is worth is judged over this many pegs to either side of the average
NECK_AND_NECK = 8  # with a need as small as this the play may stop early, which the tables do not allow for
CARDS_TO_DRAW = 44  # about as many as the opponent's cards are among, in the opening


class Prospect(NamedTuple):
    """What is likely to follow from laying a rank."""

    rank: int
    mine: float  # the pegs to come, with this card's own
    theirs: float
    chances: tuple[float, ...] = ()  # a first estimate, for each of the goal's races

    @property
    def lead(self) -> float:
        return self.mine - self.theirs


class JudgedCard(NamedTuple):
    prospect: Prospect
    standing: GameStanding | None  # None when only points count


def best_rank(position: PlaySeen, goal: Goal | None) -> int:
    """The first of `judge_cards`, found more quickly when points decide."""
    return judge_cards(position, None if goal and goal.is_far_off else goal)[0].prospect.rank


@lru_cache(REMEMBERED)
def judge_cards(position: PlaySeen, goal: Goal | None) -> list[JudgedCard]:
    """One for each rank that fits, best first: by the goal's measure, and then by points."""
    if goal is None:
        return [JudgedCard(each, None) for each in _by_lead(_prospects(position, None))]
    if goal.is_far_off:
        found = _by_lead(_prospects(position, None))
        [best] = _standings(position, _by_lead(_prospects(position, goal))[:1], goal)
        return [JudgedCard(each, goal.standing_behind(best, found[0].lead - each.lead)) for each in found]

    def order(each: tuple[Prospect, GameStanding]) -> tuple[float, ...]:
        prospect, standing = each
        goes_out_now = table("pile_points")[position.pile + prospect.rank] >= goal.needs.mine
        return *standing.measure, goes_out_now

    found = _by_lead(_prospects(position, goal))
    judged = zip(found, _standings(position, found, goal), strict=True)
    return [JudgedCard(*each) for each in sorted(judged, key=order, reverse=True)]


def _by_lead(prospects: list[Prospect]) -> list[Prospect]:
    return sorted(prospects, key=lambda each: -each.lead)


def _prospects(position: PlaySeen, goal: Goal | None) -> list[Prospect]:
    ranks = sorted({rank_of(card) for card in position.legal}, reverse=True)
    if len(position.turns) >= OPENING_CARDS or (goal and min(goal.needs) <= NECK_AND_NECK):
        return _played_out(position, ranks, goal)
    found = [_looked_up(position, rank) for rank in ranks]
    return _with_chances(position, found, goal) if goal else found


def _standings(position: PlaySeen, found: list[Prospect], goal: Goal) -> list[GameStanding]:
    """A proof outranks any estimate, so a sure win comes first, and a sure loss behind any hope."""

    def chance(race: Race, prospect: Prospect) -> float:
        estimate = prospect.chances[goal.races.index(race)]
        if may_end(goal.needs, position.seat) and may_end(race.needs, position.seat):
            if surely_wins(position, race.needs, prospect.rank):
                return 1.0
            if surely_loses(position, race.needs, prospect.rank):
                return 0.0
        if min(race.needs) <= NEAR:  # a playout knows nothing of an opponent who plays for the win
            scale = row("card_odds", position.seat, NEAR)[min(race.needs) - 1] / POINT
            estimate = with_odds_scaled(min(max(estimate, 0), 1), scale)
        return unproved(estimate)

    return goal.standings(lambda race: [chance(race, each) for each in found])


def _looked_up(position: PlaySeen, rank: int) -> Prospect:
    opening = [*(rank_of(turn.card) for turn in position.turns if turn.card), rank]
    place = opening_row(opening).start + PLACE[without(holding_of(position.hand), rank)]
    points, pile = table("pile_points"), table("pile_after")[position.pile + rank]
    # The tables know nothing of the starter and the throw. Each is a reply that the opponent cannot have.
    replies = points[pile : pile + len(RANKS)]
    ruled_out = sum(replies[rank_of(card)] - sum(replies) / len(RANKS) for card in position.set_aside)
    spared = ruled_out * (HAND_SIZE - len(position.their_laid)) / CARDS_TO_DRAW
    mine = points[position.pile + rank] + table("opening_mine")[place] / OPENING_POINT
    return Prospect(rank, mine, table("opening_theirs")[place] / OPENING_POINT - spared)


def _with_chances(position: PlaySeen, found: list[Prospect], goal: Goal) -> list[Prospect]:
    """Start from a rough result whose chance is known, and correct it to the averages that were looked up."""
    best, after_play = max(found, key=lambda each: each.lead), AfterPlay(position)
    mine, theirs = round(best.mine), round(best.theirs)
    if may_end(goal.needs, position.seat):
        rough = _played_out(position, [each.rank for each in found], goal)
    else:
        rough = _played_out(position, [best.rank], goal, FEW_PLAYOUTS) * len(found)
    peg_worths = [_peg_worths(after_play, race, mine, theirs) for race in goal.races]

    def corrected(exact: Prospect, near: Prospect) -> Prospect:
        chances = (
            chance + my_peg * (exact.mine - near.mine) - their_peg * (exact.theirs - near.theirs)
            for chance, (my_peg, their_peg) in zip(near.chances, peg_worths, strict=True)
        )
        return exact._replace(chances=tuple(chances))

    return [*map(corrected, found, rough)]


def _peg_worths(after_play: AfterPlay, race: Race, mine: int, theirs: int) -> tuple[float, float]:
    """What one more peg of mine adds to the chance, and what one of theirs takes off, near this result."""
    chance = partial(after_play.usual_chance, race)
    fewer_mine, fewer_theirs = max(mine - SPAN, 0), max(theirs - SPAN, 0)
    my_peg = (chance(mine + SPAN, theirs) - chance(fewer_mine, theirs)) / (mine + SPAN - fewer_mine)
    their_peg = (chance(mine, fewer_theirs) - chance(mine, theirs + SPAN)) / (theirs + SPAN - fewer_theirs)
    return my_peg, their_peg


def _played_out(
    position: PlaySeen, ranks: list[int], goal: Goal | None, playouts: int = PLAYOUTS
) -> list[Prospect]:
    reading = sample(read_opponent(position), playouts // len(ranks))
    if goal is None:
        hands = [(NUMBER[each], 0, share) for each, share in reading.items()]
        never = Needs(OUT_OF_REACH, OUT_OF_REACH)
        return [_averaged(rank, _results(position, rank, hands, never)) for rank in ranks]
    after_play, found = AfterPlay(position), []
    hands = [(NUMBER[each], after_play.their_show(each), share) for each, share in reading.items()]
    for rank in ranks:
        results = _results(position, rank, hands, goal.needs)
        chances = (
            sum(share * after_play.chance(race, *result) for result, share in results.items())
            for race in goal.races
        )
        found.append(_averaged(rank, results)._replace(chances=tuple(chances)))
    return found


def _averaged(rank: int, results: Results) -> Prospect:
    mine = theirs = 0.0
    for (my_pegs, their_pegs, _), share in results.items():
        mine += share * my_pegs
        theirs += share * their_pegs
    return Prospect(rank, mine, theirs)


def _results(position: PlaySeen, rank: int, hands: list[tuple[int, int, float]], needs: Needs) -> Results:
    habit, points, after = table("pile_habit"), table("pile_points"), table("pile_after")
    now, pile = points[position.pile + rank], after[position.pile + rank]
    if now >= needs.mine:
        return {(now, 0, 0): 1.0}
    left = NUMBER[without(holding_of(position.hand), rank)]
    my_need, their_need = needs.mine - now, needs.theirs
    results: Results = defaultdict(float)
    for hand, show, share in hands:
        theirs, mine = play_out(pile, hand, left, their_need, my_need, MOVES, habit, points, after)
        results[now + mine, theirs, show] += share
    return results
