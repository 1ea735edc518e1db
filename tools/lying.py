"""A short way to write the cards that lie under the camera."""

from pegboard.cards.card import Card
from pegboard.sight.watched import LyingHand


def lying(text: str, number: int = 1, tentative: bool = False) -> LyingHand:
    """In "7H 8S 8D/8H 9C | KS" the king is the starter, and the 8 of diamonds may be a heart."""
    readings = [[Card(name) for name in word.split("/")] for word in text.replace("|", " ").split()]
    cards = tuple(first for first, *_ in readings)
    doubts = {each[0]: each[1] for each in readings if each[1:]}
    return LyingHand(number, cards, cards[-1] if "|" in text else None, doubts, tentative)
