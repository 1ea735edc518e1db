"""What the opponent may still hold, going by what players keep, their cards and their goes."""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from math import exp

from pegboard.cards.refusals import BadCards
from pegboard.strategy.holdings import (
    HAND_SIZE,
    HOLDINGS,
    OPENING_CARDS,
    PIPS,
    PLACE,
    RANKS,
    Holding,
    holding_of,
    joined,
    opening_row,
    rank_of,
    unseen_ranks,
    ways_to_deal,
)
from pegboard.strategy.play_seen import PlaySeen, TurnSeen
from pegboard.strategy.tables import LIKING_STEPS, POINT, row, table

Reading = dict[Holding, float]  # the chance of each holding that is possible

LIKINGS = [0.5 ** (stored / LIKING_STEPS) for stored in range(256)]
HABIT_SPREAD = 0.5  # points: a card that is worse by this much is laid e times less often
SLIPS = 0.05  # any card may be laid, however poor


def read_opponent(position: PlaySeen) -> Reading:
    check_goes(position)
    size = HAND_SIZE - len(position.their_laid)
    if not size:
        return {(): 1.0}
    ways = zip(HOLDINGS[size], ways_to_deal(size, unseen_by_goes(position)), _likings(position), strict=True)
    reading = {holding: count * LIKINGS[liking] for holding, count, liking in ways if count}
    later = [turn for turn in position.turns[OPENING_CARDS:] if turn.card and turn.seat != position.seat]
    for number, turn in enumerate(later, 1):
        _weigh_by_habit(reading, turn, holding_of(each.card for each in later[number:] if each.card))
    total = sum(reading.values())
    return {holding: weight / total for holding, weight in reading.items()}


def check_goes(position: PlaySeen) -> None:
    if sum(unseen_by_goes(position)) < HAND_SIZE - len(position.their_laid):
        raise BadCards("The opponent said go, but every card that they could hold would have fitted.")


def unseen_by_goes(position: PlaySeen) -> list[int]:
    """How many cards of each rank the opponent could hold."""
    least = position.their_least_pips
    return [left if PIPS[rank] >= least else 0 for rank, left in enumerate(unseen_ranks(position.seen))]


def sample(reading: Reading, size: int) -> Reading:
    """At most `size` holdings that stand for them all, taken at even steps so that no dice are needed."""
    if len(reading) <= size:
        return reading
    holdings, so_far = list(reading), list(accumulate(reading.values()))
    picked = Counter(holdings[bisect(so_far, (step + 0.5) / size)] for step in range(size))
    return {holding: times / size for holding, times in picked.items()}


def _likings(position: PlaySeen) -> Sequence[int]:
    """For each holding, how readily its hand would have been kept, and then opened as theirs was."""
    opening = position.turns[:OPENING_CARDS]
    theirs = [ply for ply, turn in enumerate(opening, 1) if turn.seat != position.seat]
    if not theirs:
        return row("keep_liking", 1 - position.seat, len(HOLDINGS[HAND_SIZE]))
    likings = table("opening_liking")[
        opening_row(rank_of(turn.card) for turn in opening[: theirs[-1]] if turn.card)
    ]
    laid = position.their_laid
    if since := holding_of(laid[len(theirs) :]):
        return [likings[PLACE[joined(holding, since)]] for holding in HOLDINGS[HAND_SIZE - len(laid)]]
    return likings


def _weigh_by_habit(reading: Reading, turn: TurnSeen, laid_since: Holding) -> None:
    """Doubt the hands that had a better card for this turn."""
    assert turn.card
    laid = rank_of(turn.card)
    habits = table("pile_habit")[turn.pile : turn.pile + len(RANKS)]
    rivals = [exp((habit - habits[laid]) / POINT / HABIT_SPREAD) if habit else 0.0 for habit in habits]
    rivals[laid] = 0
    for holding in reading:
        reading[holding] *= SLIPS + 1 / (1 + sum(map(rivals.__getitem__, {*holding, *laid_since})))
