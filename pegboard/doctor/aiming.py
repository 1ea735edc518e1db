"""What to do next to aim the camera at the mat, judged from one picture."""

import math

from PIL import ImageStat
from PIL.Image import Image

from pegboard.sight.indices import INDEX_IN_CROP
from pegboard.sight.mat import HEIGHT, WIDTH, Mat

LEAST_PIXELS_A_MILLIMETRE = INDEX_IN_CROP / 14  # a plain card's rank and pip are 14 mm tall
MOST_TILT = 1.25  # how much longer an edge of the mat may look than the one opposite
DARK = 40  # of 255, as the picture's mean


def aiming_advice(picture: Image, mat: Mat | None) -> str | None:
    """None once it is well aimed. Directions are those of someone who reads the mat."""
    if mat is None:
        if ImageStat.Stat(picture.convert("L")).mean[0] < DARK:
            return "The picture is dark. Uncover the lens, or light the table."
        return "The mat is not in view. Lay it under the lens, with its four round marks uncovered."
    corners = mat.outline()
    top, right, bottom, left = (math.dist(corners[n], corners[(n + 1) % 4]) for n in range(4))
    if max(top / bottom, bottom / top, left / right, right / left) > MOST_TILT:
        return "The camera looks from the side. Point it straight down, with the mat under it."
    if not all(0 <= x <= picture.width and 0 <= y <= picture.height for x, y in corners):
        return _bring_into_view(picture, mat)
    scale = min((top + bottom) / WIDTH, (left + right) / HEIGHT) / 2
    if scale >= LEAST_PIXELS_A_MILLIMETRE:
        return None
    if min(picture.width / WIDTH, picture.height / HEIGHT) < LEAST_PIXELS_A_MILLIMETRE:
        return f"The camera gives only {picture.width} by {picture.height} pixels. Use a sharper one."
    return "The mat looks too small. Lower the camera."


def _bring_into_view(picture: Image, mat: Mat) -> str:
    xs, ys = zip(*mat.outline(), strict=True)
    # As complex numbers, dividing by one millimetre of the mat turns pixels into the mat's own directions.
    middle = complex(*mat.to_picture(WIDTH / 2, HEIGHT / 2))
    millimetre = complex(*mat.to_picture(WIDTH / 2 + 1, HEIGHT / 2)) - middle
    if max(xs) - min(xs) > picture.width or max(ys) - min(ys) > picture.height:
        if abs(millimetre.imag) > abs(millimetre.real) / 10:
            return "The mat lies askew in the picture. Turn it until it fits."
        return "The mat does not fit in the picture. Raise the camera."
    slide = complex(picture.width - max(xs) - min(xs), picture.height - max(ys) - min(ys)) / 2 / millimetre
    if abs(slide.real) > abs(slide.imag):
        distance, way = slide.real, "to the right" if slide.real > 0 else "to the left"
    else:
        distance, way = slide.imag, "towards you" if slide.imag > 0 else "away from you"
    return f"With the starter's box on your right, slide the mat {math.ceil(abs(distance) / 10)} cm {way}."
