"""A picture in, and its cards out. Importing this needs the `sight` extra: see `installed.py`."""

import math
from pathlib import Path

from PIL import Image

from pegboard.sight.finder import Candidate, IndexFinder
from pegboard.sight.merging import sighting_of
from pegboard.sight.namer import IndexNamer
from pegboard.sight.runtime import WEIGHTS
from pegboard.sight.sighting import Sighting

FINDER_PIXELS = 672 * 480
LONGEST_SIDE = 1024
LEAST_SCORE = 0.3
MOST_CANDIDATES = 300


class Reader:
    """It keeps nothing from one picture to the next, so threads may share one."""

    def __init__(self, weights: Path = WEIGHTS) -> None:
        self._finder = IndexFinder(weights)
        self._namer = IndexNamer(weights)

    def read(self, picture: Image.Image) -> Sighting:
        if picture.mode != "RGB":
            picture = picture.convert("RGB")
        return sighting_of(self._namer.read(picture, self._candidates(picture)))

    def _candidates(self, picture: Image.Image) -> list[Candidate]:
        scale = min(
            math.sqrt(FINDER_PIXELS / (picture.width * picture.height)), LONGEST_SIDE / max(picture.size), 1.5
        )
        size = math.ceil(picture.width * scale), math.ceil(picture.height * scale)
        small = picture.resize(size, Image.Resampling.BILINEAR, reducing_gap=1)
        # The finder cannot take in the whole of a card that fills the picture, so it also looks from afar.
        close = self._finder.find(small, LEAST_SCORE)
        afar = [each.enlarged(3) for each in self._finder.find(small.reduce(3), LEAST_SCORE)]
        found = [each for each in close if each.pose.height < 80]
        found += [each for each in afar if each.pose.height > 55]
        found.sort(key=lambda each: -each.score)
        return [each.enlarged(1 / scale) for each in found[:MOST_CANDIDATES]]
