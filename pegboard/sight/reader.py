"""A picture in, and its cards out. Importing this needs the `sight` extra: see `installed.py`."""

import math
from pathlib import Path

from msgspec.structs import replace
from PIL import Image

from pegboard.sight.closer_look import LEAST_INKLING, look_closer
from pegboard.sight.finder import LEAST_SCORE, Candidate, IndexFinder, Inkling, Votes
from pegboard.sight.merging import CLEAR, sighting_of
from pegboard.sight.namer import CornerReading, IndexNamer
from pegboard.sight.runtime import WEIGHTS
from pegboard.sight.sighting import Sighting

FINDER_PIXELS = 672 * 480
"""How much the finder takes in at once, which sets the reader's time and memory."""
LONGEST_SIDE = 1024
MOST_ENLARGED = 1.5
MOST_CANDIDATES = 300
# Heights of an index, in the finder's pixels.
EASY_TO_FIND, EASY_TO_MISS, NO_INKLING = 26, 14, 8


class Reader:
    """It keeps nothing from one picture to the next, so threads may share one."""

    def __init__(self, weights: Path = WEIGHTS) -> None:
        self._finder = IndexFinder(weights)
        self._namer = IndexNamer(weights)

    def read(self, picture: Image.Image) -> Sighting:
        if picture.mode != "RGB":
            picture = picture.convert("RGB")
        fitting = math.sqrt(FINDER_PIXELS / (picture.width * picture.height))
        scale = closest = min(fitting, LONGEST_SIDE / max(picture.size), MOST_ENLARGED)
        small = _scaled(picture, scale)
        votes = self._finder.look(small)
        found = [each.enlarged(1 / scale) for each in self._of_any_size(small, votes)]
        readings = self._named(picture, found)
        # With nothing clear, even a glimpse of something small is worth a closer look.
        smallest = min(_clear_heights(readings) or [each.pose.height for each in readings], default=math.inf)
        if smallest * scale < EASY_TO_MISS and scale < MOST_ENLARGED:
            closest = min(EASY_TO_FIND / smallest, 2.5 * scale, MOST_ENLARGED)
            inklings = [
                Inkling((x / scale, y / scale), score) for (x, y), score in votes.inklings(LEAST_INKLING)
            ]
            known = [reading.pose for reading in readings if reading.presence >= CLEAR]
            readings += self._named(picture, look_closer(self._finder, picture, closest, inklings, known))
        sighting = sighting_of(readings)
        # Where cards are too small for an inkling, or even for the closer look, others may have been missed.
        least = max(NO_INKLING / scale, EASY_TO_MISS / closest)
        too_small = any(height < least for height in _clear_heights(readings))
        return replace(sighting, sure=False) if too_small else sighting

    def _named(self, picture: Image.Image, found: list[Candidate]) -> list[CornerReading]:
        return self._namer.read(picture, sorted(found, key=lambda each: -each.score)[:MOST_CANDIDATES])

    def _of_any_size(self, small: Image.Image, votes: Votes) -> list[Candidate]:
        # The finder cannot take in the whole of a card that fills the picture, so it also looks from afar.
        afar = [each.enlarged(3) for each in self._finder.find(small.reduce(3), LEAST_SCORE)]
        found = [each for each in votes.candidates(LEAST_SCORE) if each.pose.height < 80]
        return found + [each for each in afar if each.pose.height > 55]


def _scaled(picture: Image.Image, scale: float) -> Image.Image:
    size = math.ceil(picture.width * scale), math.ceil(picture.height * scale)
    return picture.resize(size, Image.Resampling.BILINEAR, reducing_gap=1)


def _clear_heights(readings: list[CornerReading]) -> list[float]:
    return [reading.pose.height for reading in readings if reading.confidence >= CLEAR]
