"""What cards lie on: wood, felt, cloth and paper, and the things that may be lying there too."""

import math
import string
from collections.abc import Callable
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from tools.drawn.art import Art, Colour, stamp

Size = tuple[int, int]
Field = NDArray[np.floating]
"""A number for each pixel."""


def noise(size: Size, grain: float, rng: Random, stretch: float = 1) -> Field:
    """Smooth noise from about -1 to 1, in blobs that are `grain` pixels high and `stretch` times as wide."""
    shape = int(size[1] / grain) + 2, int(size[0] / grain / stretch) + 2
    coarse = np.random.default_rng(rng.getrandbits(32)).random(shape, np.float32) * 2 - 1
    return np.asarray(cv2.resize(coarse, size, interpolation=cv2.INTER_CUBIC), np.float32)


def any_colour(rng: Random) -> Colour:
    grey, strength = rng.uniform(10, 245), rng.random()
    red, green, blue = (round(grey + strength * (rng.uniform(0, 255) - grey)) for _ in range(3))
    return red, green, blue


def _waves(size: Size, period: float, angle: float) -> Field:
    across = np.arange(size[0], dtype=np.float32) * (math.tau * math.cos(angle) / period)
    down = np.arange(size[1], dtype=np.float32) * (math.tau * math.sin(angle) / period)
    return np.asarray(np.sin(across + down[:, None]), np.float32)


def _between(dark: Colour, light: Colour, field: Field) -> Image.Image:
    """One colour where the field is -1, and the other where it is 1."""
    picture = Image.fromarray((field.clip(-1, 1) * 127 + 128).astype(np.uint8))
    picture.putpalette(np.linspace(dark, light, 256).astype(np.uint8).tobytes())
    return picture.convert("RGB")


def _shades(colour: Colour, contrast: float, field: Field) -> Image.Image:
    def times(gain: float) -> Colour:
        red, green, blue = (min(255, round(part * gain)) for part in colour)
        return red, green, blue

    return _between(times(1 - contrast), times(1 + contrast), field)


def wood(size: Size, rng: Random) -> Image.Image:
    red = rng.randint(70, 215)
    colour = red, round(red * rng.uniform(0.6, 0.8)), round(red * rng.uniform(0.3, 0.5))
    rings = np.sin(noise(size, rng.uniform(30, 90), rng, 7) * rng.uniform(4, 14))
    return _shades(colour, rng.uniform(0.1, 0.35), rings * 0.4 + noise(size, 2, rng, 25) * 0.6)


def felt(size: Size, rng: Random) -> Image.Image:
    colour = rng.choice(((25, 105, 60), (20, 80, 50), (30, 60, 120), (115, 25, 35), (45, 45, 50)))
    return _shades(colour, 0.2, noise(size, 1.5, rng) * 0.7 + noise(size, 90, rng) * 0.3)


def cloth(size: Size, rng: Random) -> Image.Image:
    """Striped or checked."""
    period, angle = 4 * 25 ** rng.random(), rng.uniform(0, math.pi)
    warp, weft = _waves(size, period, angle), _waves(size, period, angle + math.pi / 2) * rng.randint(0, 1)
    sharpness, bias = rng.uniform(1, 6), rng.uniform(0, 0.9)
    pattern = ((warp - bias) * sharpness).clip(-1, 1) + ((weft - bias) * sharpness).clip(-1, 1)
    return _between(any_colour(rng), any_colour(rng), pattern / 2 + noise(size, 1.5, rng) * 0.3)


def carpet(size: Size, rng: Random) -> Image.Image:
    tufts = noise(size, rng.uniform(1.5, 8), rng) + noise(size, rng.uniform(5, 40), rng) * 0.4
    return _shades(any_colour(rng), rng.uniform(0.2, 0.8), tufts)


def blotches(size: Size, rng: Random) -> Image.Image:
    """A bold print, as of leaves or flowers."""
    grain = rng.uniform(12, 70)
    shapes = noise(size, grain, rng) + noise(size, grain / 4, rng, rng.uniform(1, 3)) * 0.5
    return _between(any_colour(rng), any_colour(rng), shapes * rng.uniform(1, 12))


def paper(size: Size, rng: Random) -> Image.Image:
    white = rng.randint(195, 250)
    return _shades(
        (white, white - rng.randint(0, 6), white - rng.randint(0, 14)), 0.03, noise(size, 150, rng)
    )


SURFACES: dict[str, Callable[[Size, Random], Image.Image]] = {
    draw.__name__: draw for draw in (wood, felt, cloth, carpet, blotches, paper)
}


def keypad(art: Art, rng: Random) -> Image.Image:
    """Like the board's own, which has every rank on it and no suit."""
    ranks = rng.choice(art.ranks)
    pad = Image.new("RGB", (280, 280), any_colour(rng))
    key, ink = rng.choice([((240, 240, 235), (20, 20, 20))] * 2 + [(any_colour(rng), any_colour(rng))])
    height = rng.randint(22, 44)
    for place, rank in enumerate(rng.choices(list(ranks), k=16)):
        x, y = 8 + place % 4 * 68, 8 + place // 4 * 68
        ImageDraw.Draw(pad).rounded_rectangle((x, y, x + 60, y + 60), 8, key)
        pad.paste(
            ink, (x + 30 - height // 3, y + 30 - height // 2), ranks[rank].resize((height * 2 // 3, height))
        )
    return pad


def writing(art: Art, rng: Random) -> Image.Image:
    """A page of print, such as a score sheet or a newspaper."""
    page = Image.new("RGB", (300, 300), rng.choice(((245, 245, 240), any_colour(rng))))
    ranks, ink = rng.choice(art.ranks), rng.choice(((20, 20, 20), (190, 30, 30), any_colour(rng)))
    height = rng.randint(14, 50)
    letters = [mask.resize((height * 2 // 3, height)) for mask in ranks.values()]
    letters += [letter.transpose(Image.Transpose.FLIP_TOP_BOTTOM) for letter in letters]
    for y in range(8, 292 - height, round(height * rng.uniform(1.15, 1.8))):
        for x in range(8, 292 - height, height * 4 // 5):
            if rng.random() < 0.7:
                page.paste(ink, (x, y), rng.choice(letters))
    return page


def label(art: Art, rng: Random) -> Image.Image:
    """Lines of words, as on a box or a printed mat."""
    page = Image.new("RGB", (300, 220), rng.choice(((245, 245, 240), any_colour(rng))))
    face, ink = rng.choice(art.fonts), rng.choice(((20, 20, 20), (240, 240, 240), any_colour(rng)))
    height = rng.randint(20, 60)
    for y in range(10, 215 - height, height + 6):
        words = stamp(
            "".join(rng.choices(string.ascii_letters + string.digits + "+.• ", k=300 // height)), face
        )
        page.paste(ink, (15, y), words.resize((rng.randint(170, 270), height)))
    return page


def scribble(size: Size, colours: list[Colour], rng: Random) -> Image.Image:
    """Overlapping shapes and lines, as on a wrapper or a modern court card."""
    picture = Image.new("RGB", size, colours[0])
    pen = ImageDraw.Draw(picture)
    for count in range(rng.randint(15, 90)):
        x, y, reach = rng.uniform(0, size[0]), rng.uniform(0, size[1]), rng.uniform(20, 90) / (1 + count / 15)
        points = [(x + rng.uniform(-reach, reach), y + rng.uniform(-reach, reach)) for _ in range(4)]
        kind, colour = rng.randrange(3), rng.choice(colours)
        if kind == 0:
            pen.polygon(points, colour, colours[1])
        elif kind == 1:
            pen.ellipse((x, y, x + reach, y + reach * rng.uniform(0.4, 1.6)), colour, colours[1], 2)
        else:
            pen.line(points, colour, rng.randint(1, 4))
    return picture
