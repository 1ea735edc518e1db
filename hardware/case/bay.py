"""The bay for the electronics: a floor, and four walls whose tabs go into the floor and the base."""

from collections.abc import Iterator, Sequence

import shapely
from shapely import Polygon

from hardware import dimensions as mm
from hardware.case.layout import Layout
from hardware.case.lettering import layer_title, lettering
from hardware.case.shapes import Circle, Part, Shape, box, box_around, edge


def wall_slots(layout: Layout) -> Iterator[Polygon]:
    middle = mm.WALL_INSET + layout.thickness / 2
    for share in mm.TAB_PLACES:
        for y in (middle, layout.depth - middle):
            yield box_around((share * layout.width, y), mm.TAB, layout.thickness)
        for x in (middle, layout.width - middle):
            yield box_around((x, share * layout.depth), layout.thickness, mm.TAB)


def footprints(layout: Layout) -> dict[str, Polygon]:
    """Where each part lies on the floor, by its engraved name."""
    return {
        "PI": layout.on_floor(mm.PI_ZERO_AT, mm.PI_ZERO),
        "STRIPBOARD": layout.on_floor(mm.STRIPBOARD_AT, mm.STRIPBOARD),
        "HUB": layout.on_floor(mm.USB_HUB_AT, mm.USB_HUB),
        "BUZZER": layout.on_floor(mm.BUZZER_AT, mm.BUZZER),
        "SPEAKER": box_around(layout.speaker, *mm.SPEAKER, radius=2),
    }


def floor(layout: Layout) -> Part:
    places = footprints(layout)
    left, back, right, front = places["PI"].bounds
    middle, (x, y) = (left + right) / 2, layout.keypad
    cuts: list[Shape] = [
        *(Circle(screw, mm.SCREW_HOLE) for screw in layout.screws),
        *wall_slots(layout),
        *(Circle((left + across, back + down), mm.PI_HOLE) for across, down in mm.PI_HOLES),
        *(box_around((middle + air, front + 14), 3, 19, radius=1.4) for air in range(-21, 22, 7)),
        *(Circle((x + side, y), 4) for side in (-10, 10)),  # for a cable tie
    ]
    engravings = [
        *layer_title("6  FLOOR"),
        *lettering("RED'S SIDE", layout.stations[0].at(0, inward=14), height=4),
        *lettering("HEADER", (middle, back + 4)),
        *lettering("TIE SPARE LEAD HERE", (x, y + 8)),
    ]
    for name, place in places.items():
        engravings += lettering(name, (place.centroid.x, place.centroid.y))
    return Part(layout.outline, cuts, [edge(place) for place in places.values()], engravings)


def walls(layout: Layout) -> dict[str, Part]:
    """Each as seen from outside. x is 0 at the board's edge, and y is 0 at the underside of the base.

    The socket and the switch are at the left end, where nobody sits.
    """
    middle = mm.PILLAR_HEIGHT / 2
    side, end = Part(_wall(layout, layout.width, fingered=False)), _wall(layout, layout.depth, fingered=True)
    vents = [box_around((layout.depth / 2 + x, middle), 3, 19, radius=1.4) for x in range(-63, 1, 7)]
    socket, switch = layout.depth - mm.SOCKET_INSET, layout.depth - mm.SWITCH_INSET
    beside_socket = socket - mm.SOCKET_HOLE / 2 - 5
    left = Part(
        end,
        [*vents, Circle((socket, middle), mm.SOCKET_HOLE), Circle((switch, middle), mm.SWITCH_HOLE)],
        engravings=lettering("5 V, 3 A", (beside_socket, middle), height=4, align=1),
    )
    return {"back": side, "front": side, "left": left, "right": Part(end, vents)}


def wall_sheet(layout: Layout) -> Sequence[Part]:
    """The four walls, one below another."""
    step = mm.PILLAR_HEIGHT + 2 * layout.thickness + 4
    return [wall.moved(0, layout.thickness + row * step) for row, wall in enumerate(walls(layout).values())]


def _wall(layout: Layout, span: float, fingered: bool) -> Polygon:
    """At each corner, a side wall's finger fills a notch in the front or the back wall."""
    start, end, thickness = mm.WALL_INSET, span - mm.WALL_INSET, layout.thickness
    third, reach = mm.PILLAR_HEIGHT / 3, thickness - mm.TAB_SHORT
    bands = [(third, 2 * third)] if fingered else [(0, third), (2 * third, mm.PILLAR_HEIGHT)]
    outline = shapely.union_all(
        [
            box(start + thickness, 0, end - thickness, mm.PILLAR_HEIGHT),
            *(box(start, upper, end, lower) for upper, lower in bands),
            *(
                box_around((at * span, mm.PILLAR_HEIGHT / 2), mm.TAB, mm.PILLAR_HEIGHT + 2 * reach)
                for at in mm.TAB_PLACES
            ),
        ]
    ).simplify(0.001)
    assert isinstance(outline, Polygon)
    return outline
