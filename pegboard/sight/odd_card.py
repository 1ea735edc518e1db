"""Telling the starter from the hand, by the way it lies."""

import math
from collections.abc import Callable, Sequence
from functools import cache
from statistics import median

from pegboard.cards.card import Card
from pegboard.sight.sighting import SeenCard

Measure = Callable[[SeenCard, SeenCard], float]
WITH_STARTER = (4, 5)
"""How many cards make a hand and its starter, in five-card cribbage and in six."""


def find_starter(cards: Sequence[SeenCard]) -> Card | None:
    """The one card that lies apart or crosswise. If one does each, neither is trusted."""
    if len(cards) not in WITH_STARTER:
        return None
    width = median(math.dist(*card.outline[:2]) for card in cards)
    gap_of, odd = cache(_gap), set()
    for card in cards:
        hand = [other for other in cards if other is not card]
        gap, turn = (min(measure(card, other) for other in hand) for measure in (gap_of, _turn))
        apart = gap > 0.35 * width + 1.5 * _widest_step(hand, gap_of)
        crosswise = turn > 50 and turn > 2 * _widest_step(hand, _turn)
        if apart or crosswise:
            odd.add(card.card)
    return odd.pop() if len(odd) == 1 else None


def _widest_step(cards: Sequence[SeenCard], measure: Measure) -> float:
    """The longest step that is needed to get from card to card and reach them all."""
    reached, left, widest = [cards[0]], list(cards[1:]), 0.0
    while left:
        step, nearest = min((measure(a, b), number) for a in reached for number, b in enumerate(left))
        reached.append(left.pop(nearest))
        widest = max(widest, step)
    return widest


def _turn(one: SeenCard, other: SeenCard) -> float:
    return abs(math.remainder(one.angle - other.angle, 180))


def _gap(one: SeenCard, other: SeenCard) -> float:
    """The widest strip of table between them that runs along an edge of either, or 0 if they overlap."""
    widest = 0.0
    for near, far in ((one.outline, other.outline), (other.outline, one.outline)):
        for (x, y), (next_x, next_y) in zip(near, (*near[1:], near[0]), strict=True):
            outward = math.atan2(x - next_x, next_y - y)
            cos, sin = math.cos(outward), math.sin(outward)
            widest = max(widest, min((a - x) * cos + (b - y) * sin for a, b in far))
    return widest
