"""A picture of the stand from the side, and from above beside each build."""

from collections.abc import Iterator

from shapely import LineString, Polygon
from shapely.affinity import affine_transform

from hardware import dimensions as mm
from hardware.case import svg
from hardware.case.layout import Layout
from hardware.case.shapes import Point, box, box_around
from hardware.stand.optics import WIDE
from hardware.stand.parts import HEEL, Stand
from pegboard.sight import mat

WOOD, BAIZE, LIGHT, RIBBON, DARK = "#e3c79a", "#78a888", "#fff6c9", "#c8641e", "#333"


def picture(stand: Stand) -> str:
    board = Layout()
    # Each view is drawn with its own origin at this place, and at this scale.
    views = [
        (40, 290, 1.1, _from_the_side(stand)),
        (610, 105, 0.45, _from_above(stand, "Button box", *mm.LID)),
        (610, 275, 0.45, _from_above(stand, "Full board, with red at the front", board.width, board.depth)),
    ]
    return "\n".join(
        [
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 860 360" font-family="sans-serif">',
            '<rect width="860" height="360" fill="white"/>',
            *(
                f'<g transform="translate({x} {y}) scale({scale})" font-size="{12 / scale:.1f}">\n'
                + "\n".join(elements)
                + "\n</g>"
                for x, y, scale, elements in views
            ),
            "</svg>\n",
        ]
    )


def _from_the_side(stand: Stand) -> Iterator[str]:
    def upright(shape: Polygon) -> Polygon:
        return affine_transform(shape, [1, 0, 0, -1, 0, 0])

    (x, height), reach = stand.lens, WIDE.view(stand.height)[1] / 2
    yield _filled(Polygon([(x, -height), (x - reach, 0), (x + reach, 0)]), LIGHT, "none")
    yield _filled(upright(stand.side()), WOOD)
    yield from (_filled(upright(slot), DARK) for slot in stand.rung_slots())
    yield _filled(box(0, 0, stand.depth, stand.thickness), WOOD)
    yield _filled(box_around((x, -1), mat.HEIGHT, 2), BAIZE, "none")
    yield _filled(box(x - 9, -height - 10, x + 15, -height - 8), DARK)
    yield _filled(box(x - 5, -height - 8, x + 5, -height), DARK)
    rungs = [(slot.centroid.x - 4, -slot.centroid.y - 3) for slot in stand.rung_slots()[:-1]]
    yield _line(
        [(-25, -12), (HEEL + 22, -12), *rungs, (x - 34, -height - 4), (x - 9, -height - 10)], RIBBON, 2
    )
    yield _line([(x, -height), (x, -2)], DARK, 0.4)
    yield _words(f"{height:g} mm", (x + 26, -height / 3))
    yield _words("Ribbon", (-10, -20))
    yield _words("Camera", (x + 50, -height - 5))
    yield _words("From the side, with what the lens sees", (x, 28))


def _from_above(stand: Stand, name: str, width: float, depth: float) -> Iterator[str]:
    """The back of the stand meets the left end of the build, at the origin."""
    middle = (-stand.lens[0], 0)
    yield _filled(box(0, -depth / 2, width, depth / 2, mm.CORNER_RADIUS), "#efe9dc")
    yield _filled(box_around((-stand.depth / 2, 0), stand.depth, mm.STAND_WIDTH, mm.CORNER_RADIUS), WOOD)
    yield _filled(box_around(middle, mat.HEIGHT, mat.WIDTH), BAIZE, "none")
    for side in (-mm.CHEEK_GAP / 2, mm.CHEEK_GAP / 2):
        yield _line([(-HEEL, side), (-stand.head.bounds[2], side)], DARK, stand.thickness)
    yield _line([middle, (15, 0)], RIBBON, 12)
    yield _filled(box_around(middle, 24, 25), DARK)
    yield _words("Mat", (middle[0], 85))
    yield _words(name, (width / 2 + 8, 8))


def _filled(shape: Polygon, colour: str, outline: str = DARK) -> str:
    return f'<path d="{svg.path(shape, 1)}" fill="{colour}" stroke="{outline}" stroke-width="0.6"/>'


def _line(points: list[Point], colour: str, width: float) -> str:
    return (
        f'<path d="{svg.path(LineString(points), 1)}" fill="none" stroke="{colour}" stroke-width="{width}"/>'
    )


def _words(words: str, at: Point) -> str:
    return f'<text x="{at[0]:.0f}" y="{at[1]:.0f}" text-anchor="middle">{words}</text>'
