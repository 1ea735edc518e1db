"""Random scenes to learn from, each with the truth about every index in it."""

import io
import math
from dataclasses import dataclass
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from pegboard.cards.card import PACK, SUITS
from pegboard.sight.indices import Pose
from tools.drawn import surfaces
from tools.drawn.art import Art
from tools.drawn.lens import glare, photographed, tilted_view
from tools.drawn.packs import draw_joker, random_pack
from tools.drawn.tabletop import Laid, PrintedIndex, Tabletop, placing
from tools.weights.oddities import unusual

SIDE = 320
SIZE = (SIDE, SIDE)
SMALLEST_INDEX = 11


@dataclass(frozen=True)
class Truth:
    pose: Pose
    rank: int
    suit: int
    legible: bool
    hidden: bool
    """Too little shows for it to count as an index. One that is neither this nor legible teaches nothing."""
    on_right: bool
    corner: NDArray[np.float64]
    across: NDArray[np.float64]
    card_height: float


@dataclass(frozen=True)
class Lesson:
    jpeg: bytes
    truths: list[Truth]

    def picture(self) -> Image.Image:
        return Image.open(io.BytesIO(self.jpeg))


def draw_lesson(art: Art, rng: Random, oddities: bool) -> Lesson:
    height = math.exp(rng.triangular(math.log(75), math.log(480), math.log(155)))
    squash = rng.choice((rng.uniform(0.85, 1), rng.uniform(0.65, 1), rng.uniform(0.45, 0.8)))
    table = Tabletop(_any_surface(rng), rng, tilted_view(SIZE, rng, squash))
    for _ in range(rng.choice((0, 0, 1, 1, 2, 3))):
        table.lay(_any_clutter(art, rng), _anywhere(rng, rng.uniform(80, 320)), rng.uniform(0, 0.1))
    for laid in _any_layout(rng, height):
        pack = random_pack(art, rng)
        table.lay_card(laid, unusual(pack, rng) if oddities and rng.random() < 0.2 else pack, height)
    if rng.random() < 0.15:
        red = rng.randint(90, 240)
        finger = Image.new("RGB", (25, 100), (red, red * 3 // 4, red * 3 // 5))
        table.lay(finger, _anywhere(rng, height * 0.9), rounding=0.12)
    if rng.random() < 0.3:
        table.hide(glare(table.pixels, rng))
    pixels = photographed(table.pixels, rng, most_blur=height * math.sqrt(squash) / 125)
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "JPEG", quality=rng.randint(45, 95))
    return Lesson(file.getvalue(), [_truth(index, table) for index in table.indices if _is_near(index)])


def _anywhere(rng: Random, height: float) -> NDArray[np.float64]:
    return placing(rng.uniform(0, SIDE), rng.uniform(0, SIDE), rng.uniform(0, 360), height)


def _any_surface(rng: Random) -> Image.Image:
    surface = rng.choice(list(surfaces.SURFACES.values()))(SIZE, rng)
    return surface.transpose(Image.Transpose.ROTATE_90) if rng.random() < 0.5 else surface


def _any_clutter(art: Art, rng: Random) -> Image.Image:
    kind = rng.randrange(6)
    if kind == 0:
        return surfaces.keypad(art, rng)
    if kind == 1:
        return surfaces.writing(art, rng)
    if kind == 2:
        return surfaces.scribble((200, 200), [surfaces.any_colour(rng) for _ in range(5)], rng)
    if kind == 3:
        return surfaces.label(art, rng)
    if kind == 4:
        return draw_joker(random_pack(art, rng), 240, rng)
    return _any_surface(rng)


def _any_layout(rng: Random, height: float) -> list[Laid]:
    """Cards that are strewn, fanned or in rows."""
    laid: list[Laid] = []
    wanted = 0 if rng.random() < 0.04 else min(12, 2 + rng.uniform(0.5, 1.2) * (SIDE / height) ** 2)
    while len(laid) < wanted:
        x, y, angle = rng.uniform(30, SIDE - 30), rng.uniform(30, SIDE - 30), rng.uniform(0, 360)
        count, step, turn = rng.choice(
            [(1, 0.0, 0.0)] * 4
            + [(rng.randint(2, 5), rng.uniform(0.1, 0.3), rng.uniform(-3, 16)), (3, rng.uniform(0.5, 0.8), 0)]
        )
        for _ in range(count):
            laid.append(Laid(rng.choice(PACK) if rng.random() < 0.95 else None, x, y, angle))
            heading = math.radians(angle + rng.gauss(0, 8))
            x, y = x + step * height * math.cos(heading), y + step * height * math.sin(heading)
            angle += turn + rng.gauss(0, 2)
    return laid


def _is_near(index: PrintedIndex) -> bool:
    return bool(np.all(np.abs(index.centre - SIDE / 2) < SIDE / 2 + 20))


def _truth(index: PrintedIndex, table: Tabletop) -> Truth:
    rank = table.share_in_view(index.rank_points, index.layer)
    pip = table.share_in_view(index.pip_points, index.layer)
    (x, y), (up_x, up_y) = index.centre.tolist(), index.up.tolist()
    pose = Pose(x, y, math.atan2(up_x, -up_y), math.hypot(up_x, up_y))
    return Truth(
        pose=pose,
        rank=index.card.rank - 1,
        suit=SUITS.index(index.card.suit),
        legible=rank >= 0.7 and pip >= 0.4 and pose.height >= SMALLEST_INDEX,
        hidden=rank < 0.45 or pip < 0.15,
        on_right=index.on_right,
        corner=index.corner,
        across=index.across,
        card_height=index.card_height,
    )
