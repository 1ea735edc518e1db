"""What the reader saw in one picture, as plain values that need none of its packages."""

import msgspec

from pegboard.cards.card import Card

Point = tuple[float, float]
"""Pixels right and down from the picture's top left corner."""


class SeenCard(msgspec.Struct, frozen=True):
    """One card, and where it lies."""

    card: Card
    centre: Point
    angle: float
    """Degrees clockwise from upright, from 0 up to 180: a card looks the same turned half round."""
    outline: tuple[Point, Point, Point, Point]
    """The whole card's corners in clockwise order, with those that are covered or out of the picture."""
    confidence: float
    """From 0 to 1."""
    sure: bool
    runner_up: Card
    """The next likeliest reading."""


class Sighting(msgspec.Struct, frozen=True):
    """Every card in a picture, once each, from left to right."""

    cards: tuple[SeenCard, ...] = ()
    starter: Card | None = None
    """The one card of a hand that lies apart or crosswise, if there is one."""
    sure: bool = True
    """No card is in doubt, and nothing else in the picture may be a card."""
