import pytest

from pegboard.cards.card import PACK
from pegboard.sight.odd_card import find_starter
from pegboard.sight.sighting import SeenCard
from tools.drawn.tabletop import moved, placing

CORNERS = [(-32, -44), (32, -44), (32, 44), (-32, 44)]
# Each card's centre in millimetres, and its angle.
ROW = [(70 * place, 0, 0) for place in range(4)]
FAN = [(0, 12, -36), (25, 0, -12), (50, 0, 12), (75, 12, 36)]
LOOSE_ROW = [(100 * place, 0, 0) for place in range(4)]
LAYOUTS = {
    "apart at the end of a row": ([*ROW, (320, 0, 0)], 4),
    "apart above a row": ([*ROW, (100, -140, 3)], 4),
    "crosswise at the end of a row": ([*ROW, (290, 0, 90)], 4),
    "crosswise on top": ([*ROW, (100, 30, 80)], 4),
    "apart and crosswise": ([*ROW, (400, 0, 90)], 4),
    "apart from a fan": ([*FAN, (200, 0, 0)], 4),
    "apart from a loose row": ([*LOOSE_ROW, (460, 0, 0)], 4),
    "apart from a hand of three": ([*ROW[:3], (260, 0, 0)], 3),
    "a row of five": ([*ROW, (280, 0, 0)], None),
    "a row that is a little uneven": ([*ROW, (292, 5, 12)], None),
    "a loose row of five": ([*LOOSE_ROW, (410, 0, 0)], None),
    "a fan of five": ([*FAN, (95, 30, 60)], None),
    "three and two": ([*ROW[:3], (300, 0, 0), (370, 0, 0)], None),
    "one apart and another crosswise": ([*ROW[:3], (220, 0, 90), (400, 0, 0)], None),
    "strewn": ([(0, 0, 0), (110, 10, 30), (220, 0, 65), (50, 110, 100), (170, 120, 140)], None),
    "too few for a hand": ([*ROW[:2], (400, 0, 90)], None),
    "six to throw from": ([*ROW, (280, 0, 0), (500, 0, 90)], None),
}


def lying(card, place, angle):
    outline = tuple(map(tuple, moved(place, CORNERS)))
    return SeenCard(
        card, tuple(place[:2, 2]), angle % 180, outline, confidence=1, sure=True, runner_up=PACK[-1]
    )


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_starter_is_the_same_however_the_camera_hangs(layout):
    places, starter = LAYOUTS[layout]
    for turn, scale in ((0, 1), (90, 3), (133, 0.5), (181, 8)):
        view = placing(500, 500, turn, scale)
        cards = [
            lying(card, view @ placing(*at), turn + at[2]) for card, at in zip(PACK, places, strict=False)
        ]
        assert (
            find_starter(cards) == find_starter(cards[::-1]) == (None if starter is None else PACK[starter])
        )
