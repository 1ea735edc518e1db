"""Draws the button box from above, in mid-game: python -m hardware.box_picture FILE.png"""

import sys

from PIL import Image, ImageDraw, ImageFont

from hardware import box_lid
from hardware import dimensions as mm
from hardware.case.shapes import Point, box_around
from hardware.sheets import BLACK, GREY, INKS
from tools.gallery import screen_picture
from tools.scenes import SCRIPTS, scene_after

SCREEN_SCALE = 4
DOTS = 128 * SCREEN_SCALE / mm.SCREEN_PICTURE[0]  # a millimetre


def draw() -> Image.Image:
    picture = Image.new("RGB", _dots(mm.LID), "white")
    pen = ImageDraw.Draw(picture)
    pen.rounded_rectangle((0, 0, picture.width - 1, picture.height - 1), mm.CORNER_RADIUS * DOTS, "#efe9dc")
    for name, place in box_lid.buttons().items():
        ink = INKS.get(name.partition("+")[0], GREY)
        pen.circle(_dots(place), (mm.BUTTON_HOLE / 2 + 2) * DOTS, ink, "#222", width=round(2 * DOTS))
    for words, place, colour in box_lid.labels():
        ink = INKS.get(colour, BLACK)
        pen.text(_dots(place), words, ink, ImageFont.load_default(5.5 * DOTS), "mm", stroke_width=1)
    pen.rectangle([side * DOTS for side in box_around(mm.LID_SCREEN, *mm.SCREEN_MODULE).bounds], "#1b2f4b")
    screen = screen_picture(scene_after(SCRIPTS["box-scores"]), SCREEN_SCALE, border=6)
    x, y = _dots(mm.LID_SCREEN)
    picture.paste(screen, (x - screen.width // 2, y - screen.height // 2))
    return picture.reduce(2)  # which smooths the circles


def _dots(place: Point) -> tuple[int, int]:
    """Even numbers, so that the screen's pixels stay sharp when the picture is halved."""
    return 2 * round(place[0] * DOTS / 2), 2 * round(place[1] * DOTS / 2)


if __name__ == "__main__":
    draw().save(sys.argv[1], optimize=True)
