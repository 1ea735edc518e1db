"""What watching the mat gives. These are plain values, so the board can hold them without the reader."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import msgspec

from pegboard.cards.card import Card
from pegboard.sight.sighting import Sighting

if TYPE_CHECKING:
    from PIL.Image import Image

GLANCE_PIXELS = 200
FROM_THE_START = 0  # the `number` of a hand that was already there when the watching began
HAND_SIZES = (4, 5)  # with the starter


class Frame(msgspec.Struct, frozen=True):
    """One picture from a camera. Most are only glanced at, so the whole is made only on demand."""

    glance: "Image"
    """In grey, and about GLANCE_PIXELS wide."""
    picture: Callable[[], "Image"]
    """In RGB. It can be asked for until the camera gives its next frame."""


class LyingHand(msgspec.Struct, frozen=True):
    """Four or five cards that lie still on the mat."""

    number: int
    """The same for as long as these cards lie there, though they are nudged or covered for a while."""
    cards: tuple[Card, ...]
    """From left to right."""
    starter: Card | None = None
    doubts: dict[Card, Card] = {}
    """Each card that is in doubt, with its next likeliest reading."""
    tentative: bool = False
    """They may be no hand: they came in turns or lie in heaps, as in the play, or there may be one more."""


Read = Callable[["Image"], Sighting]
