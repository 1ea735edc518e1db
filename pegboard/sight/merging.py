"""From the indices in a picture to its cards, and how far to trust them."""

import math
from collections.abc import Iterable

import numpy as np

from pegboard.cards.card import PACK
from pegboard.sight.card_outline import outline_of, place_of
from pegboard.sight.indices import Pose
from pegboard.sight.namer import CornerReading
from pegboard.sight.odd_card import find_starter
from pegboard.sight.sighting import SeenCard, Sighting

SURE = 0.95
"""The confidence that a card needs."""
CLEAR = 0.9
"""An index with this confidence is never explained away, and sets the scale for the others."""
LIKELY = 0.5
"""The confidence that a card needs to be listed at all."""
POSSIBLE = 0.25
"""An index that is likelier than this, and is part of no card, leaves the whole picture in doubt."""


class Corners:
    """The indices of one card, with the clearest first."""

    def __init__(self, clearest: CornerReading) -> None:
        self.clearest = clearest
        self.readings = [clearest]
        self.disputed = False

    def may_have(self, reading: CornerReading) -> bool:
        """Whether the index is near enough and straight enough, however the picture is tilted."""
        found = self.clearest.found
        reach = max(1.6 * math.hypot(found.card_width, found.card_height), 7 * self.clearest.pose.height)
        return (
            self._is_in_line(reading, degrees=50) and math.dist(reading.corner, self.clearest.corner) < reach
        )

    def lacks(self, reading: CornerReading) -> bool:
        """Whether the index lies just where this card should have one that has not been read."""
        if not self._is_in_line(reading, degrees=25) or not self._is_free(reading):
            return False
        expected = outline_of(self.readings)[place_of(reading, self.clearest)]
        return math.dist(reading.corner, expected) < 0.2 * self.clearest.found.card_height

    def resembles(self, reading: CornerReading) -> bool:
        """Whether the index could well be another corner of this card, though it reads as some other."""
        chance = float(reading.chances[PACK.index(self.clearest.card)])
        return chance > POSSIBLE and self.may_have(reading) and self._is_free(reading)

    def add(self, reading: CornerReading) -> None:
        if self._is_free(reading):
            self.readings.append(reading)
        elif reading.confidence >= LIKELY and not any(_share_an_end(each, reading) for each in self.readings):
            self.disputed = True  # a card has no corner twice, so this is some other card's

    def _is_free(self, reading: CornerReading) -> bool:
        return place_of(reading, self.clearest) not in {
            place_of(each, self.clearest) for each in self.readings
        }

    def _is_in_line(self, reading: CornerReading, degrees: float) -> bool:
        return abs(math.cos(reading.pose.angle - self.clearest.pose.angle)) > math.cos(math.radians(degrees))

    def seen(self) -> SeenCard:
        corners = outline_of(self.readings)
        a, b, c, d = ((x, y) for x, y in corners.tolist())
        x, y = corners.mean(axis=0).tolist()
        up_x, up_y = corners[:2].sum(axis=0) - corners[2:].sum(axis=0)
        chances = np.sum([reading.chances for reading in self.readings], axis=0)
        confidence = self.clearest.confidence / (2 if self.disputed else 1)
        return SeenCard(
            card=self.clearest.card,
            centre=(x, y),
            angle=round(math.degrees(math.atan2(up_x, -up_y)), 1) % 180,
            outline=(a, b, c, d),
            confidence=confidence,
            sure=confidence >= SURE,
            runner_up=next(PACK[n] for n in np.argsort(-chances) if PACK[n] != self.clearest.card),
        )


def sighting_of(readings: Iterable[CornerReading]) -> Sighting:
    cards: list[Corners] = []
    nothing_else = True
    for reading in _of_one_pack(_distinct(readings)):
        namesake = next((each for each in cards if each.clearest.card == reading.card), None)
        if namesake and namesake.may_have(reading):
            namesake.add(reading)
        elif reading.confidence < CLEAR and any(each.lacks(reading) for each in cards):
            continue  # a poor view of a card that is plain at another corner
        elif namesake or reading.confidence < LIKELY or any(each.resembles(reading) for each in cards):
            nothing_else = False
        else:
            cards.append(Corners(reading))
    for card in cards:  # one card whose ends read differently must not pass for two
        others = (other for other in cards if other is not card)
        card.disputed |= any(all(map(other.lacks, card.readings)) for other in others)
    seen = tuple(sorted((card.seen() for card in cards), key=lambda card: card.centre))
    return Sighting(seen, find_starter(seen), sure=nothing_else and all(card.sure for card in seen))


def _share_an_end(one: CornerReading, other: CornerReading) -> bool:
    """Whether they lie as a card's top two indices do. The namer may mistake the side of one."""
    right, down = (abs(part) * one.pose.height for part in one.pose.offset(other.pose[:2]))
    return 0.45 < right / one.found.card_width < 1.1 and down < 0.7 * right


def _of_one_pack(readings: list[CornerReading]) -> list[CornerReading]:
    """Without the likenesses of an index that are the wrong size for the indices that are sure."""
    sure = [reading.pose for reading in readings if reading.confidence >= CLEAR]

    def spans_a_smaller(pose: Pose) -> bool:
        return any(
            each.height < 0.6 * pose.height and math.hypot(*pose.offset(each[:2])) < 0.9 for each in sure
        )

    heights = [pose.height for pose in sure if not spans_a_smaller(pose)]
    if not heights:
        return readings
    least, most = 0.55 * min(heights), 1.6 * max(heights)
    return [each for each in readings if least < each.pose.height < most and not spans_a_smaller(each.pose)]


def _distinct(readings: Iterable[CornerReading]) -> list[CornerReading]:
    """The clearest first, and only the clearest of those that are of one index."""
    kept: list[CornerReading] = []
    for reading in sorted(readings, key=lambda reading: -reading.confidence):
        if reading.presence > POSSIBLE and not any(reading.pose.is_at(each.pose) for each in kept):
            kept.append(reading)
    return kept
