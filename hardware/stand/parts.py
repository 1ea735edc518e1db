"""The stand's flat parts: a base for the mat, two cheeks that lean over it, and three rungs between them."""

import math
from dataclasses import dataclass

import shapely
from shapely import Polygon
from shapely.affinity import affine_transform, rotate

from hardware import dimensions as mm
from hardware.case.lettering import lettering
from hardware.case.shapes import Circle, Part, Point, box, box_around, edge
from hardware.stand.optics import WIDE
from pegboard.sight import mat

HEEL, TOE = mm.CHEEK_FOOT
RUNG_PLACES = (0.2, 0.6)  # as shares of the way up a cheek. The third rung carries the camera
PART_GAP = 4


@dataclass(frozen=True)
class Stand:
    """Seen from the side, x runs forward from the back of the base, and y up from its top."""

    thickness: float = mm.PLYWOOD
    height: float = WIDE.lowest

    @property
    def lens(self) -> Point:
        return mm.STAND_BEHIND_MAT + mat.HEIGHT / 2, self.height

    @property
    def depth(self) -> float:
        return mm.STAND_BEHIND_MAT + mat.HEIGHT + mm.STAND_BEFORE_MAT

    @property
    def plate(self) -> Point:
        """The middle of the camera's rung, which is over the middle of its four screws."""
        return self.lens[0] + mm.CAMERA_HOLES[1] / 2, self.height + mm.CAMERA_DROP + self.thickness / 2

    @property
    def head(self) -> Polygon:
        length, height = mm.CHEEK_HEAD
        x, y = self.plate
        front = x + mm.RUNG / 2 + 3
        return box(front - length, y - height / 2, front, y + height / 2)

    @property
    def spine(self) -> shapely.LineString:
        """The middle of a cheek, from its foot to its head. The rungs and the ribbon follow it."""
        back, _, _, top = self.head.bounds
        return shapely.LineString([((HEEL + TOE) / 2, 0), (back + (TOE - HEEL) / 2, top)])

    @property
    def ribbon(self) -> float:
        """How much of it lies between the camera and the back of the base."""
        return HEEL + (TOE - HEEL) / 2 + self.spine.length

    def side(self) -> Polygon:
        """A cheek's outline, with the tab that goes into the base."""
        back, _, _, top = self.head.bounds
        strut = Polygon([(HEEL, 0), (TOE, 0), (back + TOE - HEEL, top), (back, top)])
        tab = box(HEEL + 6, mm.TAB_SHORT - self.thickness, TOE - 6, 0)
        return _joined(strut, self.head, tab)

    def rung_slots(self) -> list[Polygon]:
        (x0, y0), (x1, y1) = self.spine.coords
        lean = math.degrees(math.atan2(y1 - y0, x1 - x0))
        middles = (self.spine.interpolate(share, normalized=True) for share in RUNG_PLACES)
        leaning = [rotate(box_around((at.x, at.y), mm.TAB, self.thickness), lean) for at in middles]
        return [*leaning, box_around(self.plate, mm.TAB, self.thickness)]

    def base(self) -> Part:
        """Seen from above, with the cheeks at the back."""
        middle, beside = mm.STAND_WIDTH / 2, (mm.CHEEK_GAP + self.thickness) / 2
        slots = [
            box_around((middle + side, (HEEL + TOE) / 2), self.thickness, TOE - HEEL - 12)
            for side in (-beside, beside)
        ]
        place = box_around((middle, self.lens[0]), mat.WIDTH, mat.HEIGHT)
        words = lettering("THE MAT LIES HERE", (middle, self.lens[0]), height=6)
        return Part(box(0, 0, mm.STAND_WIDTH, self.depth, mm.CORNER_RADIUS), slots, [edge(place)], words)

    def arm(self) -> list[Part]:
        """Both cheeks and the three rungs, laid out for cutting."""
        _, bottom, _, top = self.side().bounds
        outline, *slots = (
            affine_transform(shape, [1, 0, 0, -1, -HEEL, top]) for shape in (self.side(), *self.rung_slots())
        )
        cheek, step = Part(outline, slots), mm.CHEEK_HEAD[0] + 4 * PART_GAP
        rungs = (self._rung(), self._rung(), self._camera_rung())
        right = outline.bounds[2] + step - rungs[0].outline.bounds[2]
        rows = (top - bottom + PART_GAP - row * (mm.RUNG + PART_GAP) for row in (1, 2, 3))
        return [cheek, cheek.moved(step, 0), *(r.moved(right, y) for r, y in zip(rungs, rows, strict=True))]

    def _rung(self) -> Part:
        width = mm.CHEEK_GAP + 2 * self.thickness
        middle = (width / 2, mm.RUNG / 2)
        return Part(_joined(box_around(middle, mm.CHEEK_GAP, mm.RUNG), box_around(middle, width, mm.TAB)))

    def _camera_rung(self) -> Part:
        outline, (across, along) = self._rung().outline, mm.CAMERA_HOLES
        x, y = outline.centroid.x, outline.centroid.y
        places = [(x + side * across / 2, y + end * along / 2) for side in (-1, 1) for end in (-1, 1)]
        return Part(outline, [Circle(place, mm.CAMERA_HOLE) for place in places])


def _joined(*shapes: Polygon) -> Polygon:
    outline = shapely.union_all(shapes).simplify(0.001)
    assert isinstance(outline, Polygon)
    return outline
