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

SURE = 0.9
"""The confidence that a card needs."""
LIKELY = 0.4
"""The confidence that it needs to be listed at all."""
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

    def add(self, reading: CornerReading) -> None:
        if self._is_free(reading):
            self.readings.append(reading)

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
        elif reading.confidence < SURE and any(each.lacks(reading) for each in cards):
            continue  # a poor view of a card that is plain at another corner
        elif namesake or reading.confidence < LIKELY:
            nothing_else = False
        else:
            cards.append(Corners(reading))
    for card in cards:  # one card whose ends read differently must not pass for two
        others = (other for other in cards if other is not card)
        card.disputed = any(all(map(other.lacks, card.readings)) for other in others)
    seen = tuple(sorted((card.seen() for card in cards), key=lambda card: card.centre))
    return Sighting(seen, find_starter(seen), sure=nothing_else and all(card.sure for card in seen))


def _of_one_pack(readings: list[CornerReading]) -> list[CornerReading]:
    """Without the likenesses of an index that are the wrong size for the indices that are sure."""
    sure = [reading.pose for reading in readings if reading.confidence >= SURE]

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
        apart = (math.dist(each.pose[:2], reading.pose[:2]) > 0.3 * each.pose.height for each in kept)
        if reading.presence > POSSIBLE and all(apart):
            kept.append(reading)
    return kept
