"""Draws a Pi Zero from above, with its pins numbered: python -m hardware.pi_picture FILE.png"""

import sys

from PIL import Image, ImageDraw, ImageFont

from hardware import dimensions as mm
from hardware.case.shapes import Point, box_around

DOTS = 20  # a millimetre
BORDER = (15, 7)  # around the board, for the words
WIDTH, DEPTH = mm.PI_ZERO
PITCH = 2.54
# Each socket's name, its middle, its size, and where its name goes.
SOCKETS = (
    ("Card", (6, 14), (12, 11), (-5, 14)),
    ("Camera\nribbon", (63, 15), (4, 16), (72, 15)),
    ("Not used", (12.4, 27), (11, 7), (12.4, 33.5)),
    ("USB: keypad", (41.4, 28), (7.5, 5), (39, 33.5)),
    ("PWR: supply", (54, 28), (7.5, 5), (56.5, 33.5)),
)


def pin_place(number: int) -> Point:
    """Millimetres from the board's far left corner."""
    column, is_outer = divmod(number - 1, 2)
    return WIDTH / 2 + (column - 9.5) * PITCH, 3.5 + (0.5 - is_outer) * PITCH


def draw() -> Image.Image:
    picture = Image.new("RGB", _dots((WIDTH + BORDER[0], DEPTH + BORDER[1])), "white")
    pen = ImageDraw.Draw(picture)

    def write(words: str, place: Point, size: float = 2.4, colour: str = "black") -> None:
        pen.text(_dots(place), words, colour, ImageFont.load_default(size * DOTS), "mm", align="center")

    pen.rounded_rectangle((_dots((0, 0)), _dots(mm.PI_ZERO)), 3 * DOTS, "#2f7d4f")
    for name, middle, size, beside in SOCKETS:
        left, top, right, bottom = box_around(middle, *size).bounds
        pen.rectangle((_dots((left, top)), _dots((right, bottom))), "#ccc", "#333", 3)
        write(name, beside)
    for number in range(1, 41):
        pen.circle(_dots(pin_place(number)), 1.2 * DOTS, "white" if number == 1 else "#f2d36b")
        write(str(number), pin_place(number), size=1.6)
    x, y = pin_place(1)
    pen.line((_dots((-1, y)), _dots((x - 1.2, y))), "black", 5)
    write("Pin 1", (-5, y))
    write("Even pins are the outer row", (WIDTH / 2, -2.5))
    write("Odd pins are the inner row", (WIDTH / 2, 8.5), colour="white")
    return picture.reduce(2)  # which smooths the circles


def _dots(place: Point) -> tuple[int, int]:
    return round((place[0] + BORDER[0]) * DOTS), round((place[1] + BORDER[1]) * DOTS)


if __name__ == "__main__":
    draw().save(sys.argv[1], optimize=True)
