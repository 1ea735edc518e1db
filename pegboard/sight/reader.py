"""A picture in, and its cards out. Importing this needs the `sight` extra: see `installed.py`."""

import math
from pathlib import Path

from msgspec.structs import replace
from PIL import Image

from pegboard.sight.finder import Candidate, IndexFinder
from pegboard.sight.merging import CLEAR, sighting_of
from pegboard.sight.namer import CornerReading, IndexNamer
from pegboard.sight.runtime import WEIGHTS
from pegboard.sight.sighting import Sighting

FINDER_PIXELS = 672 * 480
"""How much the finder takes in at once, which sets the reader's time and memory."""
LONGEST_SIDE = 1024
MOST_ENLARGED = 1.5
LEAST_SCORE = 0.3
MOST_CANDIDATES = 300
# Heights of an index, in the finder's pixels.
EASY_TO_FIND, EASY_TO_MISS = 20, 14
TILE, OVERLAP = 576, 48


class Reader:
    """It keeps nothing from one picture to the next, so threads may share one."""

    def __init__(self, weights: Path = WEIGHTS) -> None:
        self._finder = IndexFinder(weights)
        self._namer = IndexNamer(weights)

    def read(self, picture: Image.Image) -> Sighting:
        if picture.mode != "RGB":
            picture = picture.convert("RGB")
        fitting = math.sqrt(FINDER_PIXELS / (picture.width * picture.height))
        scale = min(fitting, LONGEST_SIDE / max(picture.size), MOST_ENLARGED)
        readings = self._named(picture, self._find_anywhere(picture, scale))
        # With nothing clear, even a glimpse of something small is worth a closer look.
        smallest = min(_clear_heights(readings) or [each.pose.height for each in readings], default=math.inf)
        if smallest * scale < EASY_TO_MISS and scale < MOST_ENLARGED:
            scale = min(EASY_TO_FIND / smallest, 2.5 * scale, MOST_ENLARGED)
            readings += self._named(picture, self._find_more(picture, scale, readings))
        sighting = sighting_of(readings)
        # Where the cards are too small even for the closer look, there may be others that it missed.
        too_small = any(height * scale < EASY_TO_MISS for height in _clear_heights(readings))
        return replace(sighting, sure=False) if too_small else sighting

    def _named(self, picture: Image.Image, found: list[Candidate]) -> list[CornerReading]:
        return self._namer.read(picture, sorted(found, key=lambda each: -each.score)[:MOST_CANDIDATES])

    def _find_anywhere(self, picture: Image.Image, scale: float) -> list[Candidate]:
        small = _scaled(picture, scale)
        # The finder cannot take in the whole of a card that fills the picture, so it also looks from afar.
        close = self._finder.find(small, LEAST_SCORE)
        afar = [each.enlarged(3) for each in self._finder.find(small.reduce(3), LEAST_SCORE)]
        found = [each for each in close if each.pose.height < 80]
        found += [each for each in afar if each.pose.height > 55]
        return [each.enlarged(1 / scale) for each in found]

    def _find_more(
        self, picture: Image.Image, scale: float, readings: list[CornerReading]
    ) -> list[Candidate]:
        """Look closer at the whole picture, a tile at a time, for indices other than those that are clear."""
        large, found = _scaled(picture, scale), []
        for top in range(0, max(1, large.height - OVERLAP), TILE - OVERLAP):
            for left in range(0, max(1, large.width - OVERLAP), TILE - OVERLAP):
                tile = large.crop((left, top, min(left + TILE, large.width), min(top + TILE, large.height)))
                found += [
                    each.shifted(left, top).enlarged(1 / scale)
                    for each in self._finder.find(tile, LEAST_SCORE)
                ]
        known = [reading.pose for reading in readings if reading.confidence >= CLEAR]
        return [each for each in found if not any(each.pose.is_at(pose) for pose in known)]


def _scaled(picture: Image.Image, scale: float) -> Image.Image:
    size = math.ceil(picture.width * scale), math.ceil(picture.height * scale)
    return picture.resize(size, Image.Resampling.BILINEAR, reducing_gap=1)


def _clear_heights(readings: list[CornerReading]) -> list[float]:
    return [reading.pose.height for reading in readings if reading.confidence >= CLEAR]
