"""The printed mat on a table, as a camera would see it."""

from functools import cache
from pathlib import Path

import pdfplumber
from PIL import Image

from pegboard.sight.sighting import Point

SHEET = Path(__file__).parents[1] / "hardware" / "drawings" / "mat-a4.pdf"


@cache
def sheet(pixels_a_millimetre: float) -> Image.Image:
    with pdfplumber.open(SHEET) as pdf:
        return pdf.pages[0].to_image(pixels_a_millimetre * 25.4, antialias=True).original.convert("RGB")


def with_mat(table: Image.Image, pixels_a_millimetre: float, corner: Point) -> Image.Image:
    """A copy of the table with the mat lying square on it, its top left at `corner`."""
    picture = table.copy()
    picture.paste(sheet(pixels_a_millimetre), (round(corner[0]), round(corner[1])))
    return picture
