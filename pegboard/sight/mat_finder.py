"""Finding the printed mat in a picture, by the round marks in its corners."""

import math
from collections.abc import Iterator
from itertools import combinations, permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import ImageFilter
from PIL.Image import Image

from pegboard.sight.mat import HAND_END_MARK, MARK_KINDS, MARK_RADIUS, MARKS, STARTER_END_MARK, Mat, turn
from pegboard.sight.sighting import Point

SEARCH_PIXELS = 800  # marks are looked for in a picture about this wide
MOST_MARKS = 8
MOST_STRETCH = 1.45  # of a length, by a tilted camera

Ink = NDArray[np.bool_]
Kind = tuple[float, float]


class Mark(NamedTuple):
    centre: Point
    radius: float
    kind: Kind


def find_mat(picture: Image, before: Mat | None = None) -> Mat | None:
    """The mat, from any three of its marks. While one is where it was `before`, so is the mat."""
    marks = _find_marks(picture)
    if found := _mat_from(marks, 4):
        return found
    if before and any(math.dist(mark.centre, at) < mark.radius / 2 for mark in marks for at in before.marks):
        return before
    return _mat_from(marks, 3)


def _mat_from(marks: list[Mark], how_many: int) -> Mat | None:
    """The mat that fits that many of the marks best."""
    ways = [
        {(first + n) % 4: mark for n, mark in enumerate(chosen)}
        for chosen in permutations(marks, how_many)
        for first in range(4)
        if all(mark.kind == MARK_KINDS[(first + n) % 4] for n, mark in enumerate(chosen))
    ]
    for corners in sorted(ways, key=_stretch):
        fourth = _fourth_corner(*list(corners.values())[:3])
        a, b, c, d = (corners[n].centre if n in corners else fourth for n in range(4))
        is_clockwise = all(turn(*three) > 0 for three in ((a, b, c), (b, c, d), (c, d, a), (d, a, b)))
        if is_clockwise and _stretch(corners) < MOST_STRETCH:
            return Mat((a, b, c, d))
    return None


def _fourth_corner(*three: Mark) -> Point:
    """Where the hidden mark is, opposite the second of these. A smaller mark is further from the camera."""
    a, b, c = (np.array([*mark.centre, 1]) * mark.radius ** (-2 / 3) for mark in three)
    x, y, depth = (a - b + c).tolist()
    return x / depth, y / depth


def _stretch(corners: dict[int, Mark]) -> float:
    """By what factor, at worst, the marks are nearer or further apart than their sizes say."""
    factors = [
        math.dist(one.centre, other.centre)
        / math.sqrt(one.radius * other.radius)
        / math.dist(MARKS[m], MARKS[n])
        for (m, one), (n, other) in combinations(corners.items(), 2)
    ]
    return max(max(factors) * MARK_RADIUS, 1 / (min(factors) * MARK_RADIUS))


def _find_marks(picture: Image) -> list[Mark]:
    shrink = max(1, round(max(picture.size) / SEARCH_PIXELS))
    grey = picture.convert("L").reduce(shrink)
    surroundings = np.asarray(grey.filter(ImageFilter.BoxBlur(SEARCH_PIXELS // 32)))
    ink = np.asarray(grey) < surroundings - surroundings // 5
    marks: list[Mark] = []
    for kind in (HAND_END_MARK, STARTER_END_MARK):
        for x, y, half_width in _crossings(ink, kind):
            is_new = all(math.dist((x, y), mark.centre) > mark.radius for mark in marks)
            if is_new and (mark := _mark_at(ink, x, y, half_width, kind)):
                marks.append(mark)
    largest = sorted(marks, key=lambda mark: -mark.radius)[:MOST_MARKS]
    return [Mark((x * shrink, y * shrink), radius * shrink, kind) for (x, y), radius, kind in largest]


def _crossings(ink: Ink, kind: Kind) -> Iterator[tuple[float, float, float]]:
    """Each place where a row has the five bands of such a mark: its middle, its row and half its length."""
    dot, hole = kind
    shares = np.array([7 - hole, hole - dot, 2 * dot, hole - dot, 7 - hole]) / 14
    rows = np.pad(ink, ((0, 0), (1, 1))).ravel()
    edges = np.flatnonzero(rows[1:] != rows[:-1])  # each run of ink begins at one edge, and ends at the next
    if len(edges) < 6:
        return
    spans = np.lib.stride_tricks.sliding_window_view(edges, 6)[::2]
    lengths = spans[:, 5] - spans[:, 0]
    spans, lengths = spans[lengths >= 12], lengths[lengths >= 12]
    fits = (abs(np.diff(spans) / lengths[:, None] - shares) < 0.07).all(axis=1)
    for start, length in zip(spans[fits, 0].tolist(), lengths[fits].tolist(), strict=True):
        row, column = divmod(start, ink.shape[1] + 2)
        if column + length <= ink.shape[1]:
            yield column + length / 2, row + 0.5, length / 2


def _mark_at(ink: Ink, x: float, y: float, half_width: float, kind: Kind) -> Mark | None:
    """The mark here, if every line out from its centre meets the dot, the gap, the ring and then paper."""
    angles = np.linspace(0, 2 * np.pi, 16, endpoint=False)
    steps = np.arange(0, 1.7 * half_width, 0.5)
    columns = (x + np.outer(np.cos(angles), steps)).astype(int).clip(0, ink.shape[1] - 1)
    rows = (y + np.outer(np.sin(angles), steps)).astype(int).clip(0, ink.shape[0] - 1)
    rays = ink[rows, columns]
    edges_passed = np.cumsum(rays[:, 1:] != rays[:, :-1], axis=1)
    if not rays[:, 0].all() or (edges_passed[:, -1] < 3).any():
        return None
    dot, hole, rim = (steps[1:][(edges_passed >= n).argmax(axis=1)] for n in (1, 2, 3))
    # Opposite rays are added, so that a start a little off the centre does no harm.
    dot, hole, across = (each[:8] + each[8:] for each in (dot, hole, rim))
    misses = np.array([dot, hole]) / across * 7 - np.array(kind)[:, None]
    if across.max() > 1.6 * across.min() or abs(misses.mean()) > 0.7 or abs(misses).max() > 1.2:
        return None
    centre = x + 2 * float(np.mean(rim * np.cos(angles))), y + 2 * float(np.mean(rim * np.sin(angles)))
    return Mark(centre, float(rim.mean()), kind)
