"""The printed mat: its plan in millimetres, and where it lies in a picture."""

import math

import msgspec

from pegboard.sight.sighting import Point

Corners = tuple[Point, Point, Point, Point]  # clockwise from the top left
Box = tuple[float, float, float, float]  # left, top, right, bottom

# It fits both A4 and Letter, and is measured from its top left, with the starter's box at the right.
WIDTH, HEIGHT = 279, 210
STARTER_BOX: Box = (193, 55, 267, 155)
MARKS: Corners = ((21, 21), (258, 21), (258, 189), (21, 189))
MARK_RADIUS = 8.75
# A mark is a ring around a dot. These are the dot's radius and the ring's inner one, in sevenths of the
# mark's radius. The two ends of the mat have different marks, which tells which way round it lies.
HAND_END_MARK = (3.2, 5.2)
STARTER_END_MARK = (1.5, 3.5)
MARK_KINDS = (HAND_END_MARK, STARTER_END_MARK, STARTER_END_MARK, HAND_END_MARK)


class Mat(msgspec.Struct, frozen=True):
    """The mat as one picture shows it."""

    marks: Corners
    """The centre of each of MARKS, in pixels."""

    def to_picture(self, x: float, y: float) -> Point:
        """The pixel that shows this place on the mat, allowing for a tilted camera."""
        (left, top), _, (right, bottom), _ = MARKS
        across, down = (x - left) / (right - left), (y - top) / (bottom - top)
        (x0, y0), (x1, y1), (x2, y2), (x3, y3) = self.marks
        # The perspective that takes a unit square to four points.
        skew_x, skew_y = x0 - x1 + x2 - x3, y0 - y1 + y2 - y3
        area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2)
        tilt_across = (skew_x * (y3 - y2) - skew_y * (x3 - x2)) / area
        tilt_down = (skew_y * (x1 - x2) - skew_x * (y1 - y2)) / area
        depth = tilt_across * across + tilt_down * down + 1
        return (
            (x0 + (x1 * (1 + tilt_across) - x0) * across + (x3 * (1 + tilt_down) - x0) * down) / depth,
            (y0 + (y1 * (1 + tilt_across) - y0) * across + (y3 * (1 + tilt_down) - y0) * down) / depth,
        )

    def outline(self, margin: float = 0) -> Corners:
        """The paper's corners in the picture, or those of a rectangle this many millimetres around it."""
        return self._corners((-margin, -margin, WIDTH + margin, HEIGHT + margin))

    def bounds(self, size: tuple[int, int], margin: float = 0) -> tuple[int, int, int, int]:
        """The left, top, right and bottom of `outline`, within a picture of this size."""
        xs, ys = zip(*self.outline(margin), strict=True)
        return (
            int(max(0, min(xs))),
            int(max(0, min(ys))),
            int(min(size[0], max(xs))),
            int(min(size[1], max(ys))),
        )

    def starter_box(self) -> Corners:
        return self._corners(STARTER_BOX)

    def _corners(self, box: Box) -> Corners:
        left, top, right, bottom = box
        at = self.to_picture
        return at(left, top), at(right, top), at(right, bottom), at(left, bottom)


def turn(a: Point, b: Point, c: Point) -> float:
    """Positive if going from a to b to c turns clockwise in a picture."""
    return (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0])


def is_within(point: Point, corners: Corners) -> bool:
    return all(turn(corners[n - 1], corners[n], point) >= 0 for n in range(4))


def long_side(corners: Corners) -> float:
    return max(math.dist(corners[0], corners[1]), math.dist(corners[1], corners[2]))
