"""What a flat part is made of. Sizes are in millimetres, with x to the right and y down."""

from collections.abc import Sequence
from dataclasses import dataclass

import shapely
from shapely import LineString, Polygon
from shapely.affinity import translate

Point = tuple[float, float]


@dataclass(frozen=True)
class Circle:
    """Kept apart from polygons, so that the cutter is given a true circle."""

    centre: Point
    diameter: float


Shape = Circle | Polygon


@dataclass(frozen=True)
class Part:
    outline: Polygon
    cuts: Sequence[Shape] = ()  # right through
    scores: Sequence[LineString] = ()  # fine lines on the upper face
    engravings: Sequence[Polygon] = ()  # filled areas on the upper face

    def moved(self, right: float, down: float) -> "Part":
        return Part(
            translate(self.outline, right, down),
            [
                Circle((cut.centre[0] + right, cut.centre[1] + down), cut.diameter)
                if isinstance(cut, Circle)
                else translate(cut, right, down)
                for cut in self.cuts
            ],
            [translate(score, right, down) for score in self.scores],
            [translate(engraving, right, down) for engraving in self.engravings],
        )


def box(left: float, top: float, right: float, bottom: float, radius: float = 0) -> Polygon:
    inner = shapely.box(left + radius, top + radius, right - radius, bottom - radius)
    return inner.buffer(radius, quad_segs=6) if radius else inner


def box_around(centre: Point, width: float, height: float, radius: float = 0) -> Polygon:
    x, y = centre
    return box(x - width / 2, y - height / 2, x + width / 2, y + height / 2, radius)


def edge(shape: Polygon) -> LineString:
    return LineString(shape.exterior.coords)


def arrowhead(tip: Point, way: float) -> Polygon:
    """Points right if `way` is 1, and left if it is -1."""
    x, y = tip
    return Polygon([tip, (x - 3 * way, y - 1.3), (x - 3 * way, y + 1.3)])
