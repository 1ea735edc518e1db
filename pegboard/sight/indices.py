"""A card's index is the rank in its corner, with the small pip under it. Here is how one is cut out."""

import math
from typing import NamedTuple

from PIL import Image

from pegboard.sight.sighting import Point

CROP = (32, 48)
INDEX_IN_CROP = 34
"""How many of the crop's 48 rows the index fills."""


class Pose(NamedTuple):
    """Where an index is: its centre and height in pixels, and its angle in radians clockwise from upright."""

    x: float
    y: float
    angle: float
    height: float

    def point(self, right: float, down: float) -> Point:
        """The pixel that is so many index heights from the centre, as one who reads the index sees it."""
        cos, sin = self.height * math.cos(self.angle), self.height * math.sin(self.angle)
        return self.x + right * cos - down * sin, self.y + right * sin + down * cos

    def offset(self, point: Point) -> Point:
        """The reverse of `point`."""
        cos, sin = math.cos(self.angle) / self.height, math.sin(self.angle) / self.height
        x, y = point[0] - self.x, point[1] - self.y
        return x * cos + y * sin, y * cos - x * sin

    def is_at(self, other: "Pose") -> bool:
        """Whether the two are so close that they must be one index."""
        return math.dist(self[:2], other[:2]) < 0.3 * other.height

    def adjusted(self, right: float, down: float, turn: float, log_scale: float) -> "Pose":
        return Pose(*self.point(right, down), self.angle + turn, self.height * math.exp(log_scale))


def upright_crop(picture: Image.Image, pose: Pose) -> Image.Image:
    # A large index is sampled finely and then shrunk, or its thin strokes would fall between the samples.
    fineness = min(4, math.ceil(pose.height / INDEX_IN_CROP / 1.4))
    step = pose.height / INDEX_IN_CROP / fineness
    cos, sin = step * math.cos(pose.angle), step * math.sin(pose.angle)
    left, top = pose.point(-CROP[0] / 2 / INDEX_IN_CROP, -CROP[1] / 2 / INDEX_IN_CROP)
    size = CROP[0] * fineness, CROP[1] * fineness
    mapping = (cos, -sin, left, sin, cos, top)
    return picture.transform(size, Image.Transform.AFFINE, mapping, Image.Resampling.BILINEAR).reduce(
        fineness
    )
