"""A player for points who needs no books, and plays the deals that come before they are made.

The first three cards of the play are looked up. Later ones are played out by habit, against what the
opponent may hold.
"""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from math import exp

from pegboard.cards.card import Card
from pegboard.strategy.holdings import (
    HAND_SIZE,
    HOLDINGS,
    NUMBER,
    PLACE,
    RANKS,
    Holding,
    holding_of,
    joined,
    rank_of,
    ways_to_deal,
    without,
)
from pegboard.strategy.play_seen import PlaySeen, TurnSeen, read_position
from pegboard.strategy.tables import POINT, table
from tools.selfplay import BoardPlayer, Scores, Seen
from tools.tables.by_habit import MOVES, play_out
from tools.tables.drafts import LIKING_STEPS, OPENING_CARDS, OPENING_POINT, draft, opening_row

Holdings = dict[Holding, float]  # the chance of each that the opponent may have

PLAYOUTS = 360  # for one choice, shared among its cards
CARDS_TO_DRAW = 44  # about as many as the opponent's cards are among, in the opening
LIKINGS = [0.5 ** (stored / LIKING_STEPS) for stored in range(256)]
HABIT_SPREAD = 0.5  # points: a card that is worse by this much is laid e times less often
SLIPS = 0.05  # any card may be laid, however poor


class FirstPlayer(BoardPlayer):
    def __init__(self) -> None:
        super().__init__("expert")

    def card(self, seen: Seen, scores: Scores) -> Card | None:
        position = read_position(*seen)
        ranks = position.legal_ranks
        if len(ranks) > 1 and len(position.turns) < OPENING_CARDS:
            ranks.sort(key=lambda rank: -_looked_up(position, rank))
        elif len(ranks) > 1:
            holdings = _sample(_read_opponent(position), PLAYOUTS // len(ranks))
            ranks.sort(key=lambda rank: -_played_out(position, rank, holdings))
        return next((card for card in position.legal if rank_of(card) == ranks[0]), None)


def _looked_up(position: PlaySeen, rank: int) -> float:
    """My lead in the pegs to come."""
    opening = [*(rank_of(turn.card) for turn in position.turns if turn.card), rank]
    place = opening_row(opening).start + PLACE[without(holding_of(position.hand), rank)]
    points, pile = table("pile_points"), table("pile_after")[position.pile + rank]
    # The tables know nothing of the starter and the throw. Each is a reply that the opponent cannot have.
    replies = points[pile : pile + len(RANKS)]
    ruled_out = sum(replies[rank_of(card)] - sum(replies) / len(RANKS) for card in position.set_aside)
    spared = ruled_out * (HAND_SIZE - len(position.their_laid)) / CARDS_TO_DRAW
    mine = points[position.pile + rank] + draft("opening_mine")[place] / OPENING_POINT
    theirs = draft("opening_theirs")[place] / OPENING_POINT - spared
    return float(mine - theirs)


def _played_out(position: PlaySeen, rank: int, reading: Holdings) -> float:
    """My lead in the pegs to come."""
    habit, points, after = table("pile_habit"), table("pile_points"), table("pile_after")
    pile, left = after[position.pile + rank], NUMBER[without(holding_of(position.hand), rank)]
    mine, theirs = float(points[position.pile + rank]), 0.0
    for holding, share in reading.items():
        their_pegs, my_pegs = play_out(pile, NUMBER[holding], left, MOVES, habit, points, after)
        mine += share * my_pegs
        theirs += share * their_pegs
    return mine - theirs


def _read_opponent(position: PlaySeen) -> Holdings:
    size = HAND_SIZE - len(position.their_laid)
    if not size:
        return {(): 1.0}
    ways = zip(HOLDINGS[size], ways_to_deal(size, position.unseen_by_goes), _likings(position), strict=True)
    reading = {holding: count * LIKINGS[liking] for holding, count, liking in ways if count}
    later = [turn for turn in position.turns[OPENING_CARDS:] if turn.card and turn.seat != position.seat]
    for number, turn in enumerate(later, 1):
        _weigh_by_habit(reading, turn, holding_of(each.card for each in later[number:] if each.card))
    total = sum(reading.values())
    return {holding: weight / total for holding, weight in reading.items()}


def _sample(reading: Holdings, size: int) -> Holdings:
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
        keeps = len(HOLDINGS[HAND_SIZE])
        return draft("keep_liking")[(1 - position.seat) * keeps :][:keeps]
    likings = draft("opening_liking")[
        opening_row(rank_of(turn.card) for turn in opening[: theirs[-1]] if turn.card)
    ]
    laid = position.their_laid
    if since := holding_of(laid[len(theirs) :]):
        return [likings[PLACE[joined(holding, since)]] for holding in HOLDINGS[HAND_SIZE - len(laid)]]
    return likings


def _weigh_by_habit(reading: Holdings, turn: TurnSeen, laid_since: Holding) -> None:
    """Doubt the hands that had a better card for this turn."""
    assert turn.card
    laid = rank_of(turn.card)
    habits = table("pile_habit")[turn.pile : turn.pile + len(RANKS)]
    rivals = [exp((habit - habits[laid]) / POINT / HABIT_SPREAD) if habit else 0.0 for habit in habits]
    rivals[laid] = 0
    for holding in reading:
        reading[holding] *= SLIPS + 1 / (1 + sum(map(rivals.__getitem__, {*holding, *laid_since})))
