"""The second look, for small indices. It goes only where the first had an inkling of one."""

import math
from collections import deque
from collections.abc import Iterable, Sequence

from PIL import Image

from pegboard.sight.finder import LEAST_SCORE, Candidate, IndexFinder, Inkling
from pegboard.sight.indices import Pose
from pegboard.sight.sighting import Point

LEAST_INKLING, STRONG_INKLING = 0.01, 0.2
"""Scores in the first look. A strong inkling always gets a patch, and a faint one while patience lasts."""
PATIENCE = 6
"""How many patches in a row may show nothing new. Each index that is found allows two more."""
MOST_PATCHES = 64
PATCH, MARGIN = 96, 16
"""In the finder's pixels. An index whose centre is in a patch's margin may be cut off."""


def look_closer(
    finder: IndexFinder,
    picture: Image.Image,
    scale: float,
    inklings: Iterable[Inkling],
    known: Sequence[Pose],
) -> list[Candidate]:
    """The indices that are not yet known, from a patch around each inkling. Give the strongest first."""
    side, reach = round(PATCH / scale), (PATCH / 2 - MARGIN) / scale
    waiting, in_vain = deque(inklings), 0
    middles: list[Point] = []
    found: list[Candidate] = []

    def is_new(point: Point) -> bool:
        in_a_patch = any(abs(point[0] - x) < reach and abs(point[1] - y) < reach for x, y in middles)
        return not in_a_patch and not any(math.dist(point, pose[:2]) < 0.5 * pose.height for pose in known)

    while waiting and len(middles) < MOST_PATCHES:
        middle, score = waiting.popleft()
        if score < STRONG_INKLING and in_vain >= PATIENCE + 2 * len(found):
            break
        if not is_new(middle):
            continue
        new = [each for each in _find_around(finder, picture, middle, side) if is_new(each.pose[:2])]
        middles.append(middle)
        for each in new:
            if is_new(each.pose[:2]):  # it lies in the margin, so it gets a patch of its own
                waiting.appendleft(Inkling(each.pose[:2], each.score))
            else:
                found.append(each)
        in_vain = 0 if new else in_vain + 1
    return found


def _find_around(finder: IndexFinder, picture: Image.Image, middle: Point, side: int) -> list[Candidate]:
    left, top = (round(part - side / 2) for part in middle)
    patch = picture.crop((left, top, left + side, top + side))
    found = finder.find(patch.resize((PATCH, PATCH), Image.Resampling.BILINEAR), LEAST_SCORE)
    return [each.enlarged(side / PATCH).shifted(left, top) for each in found]
