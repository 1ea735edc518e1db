"""Drawn cards on the printed mat. To redraw the page's scenes: python -m tools.mat_scenes FOLDER"""

import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random

from PIL import Image

from pegboard.sight.mat import STARTER_BOX
from tools.drawn.scenes import Laid, draw_scene
from tools.drawn.surfaces import SURFACES
from tools.printed_mat import with_mat

SIZE = (1280, 960)
PIXELS_A_MILLIMETRE = 3.6
CORNER = (100, 100)
CARD_MILLIMETRES = 88
SEED = 2  # of the pack and the table

# The hand and the starter of each scene that the simulator offers.
SCENES = {
    "hand": ("7H 8S 8D 9C", "KS"),
    "flush": ("4H 5H 6H JH", "TH"),
    "four": ("2C 4C 9C QC", "6D"),
    "six": ("2D 5C 5H 9S JD QC", None),
    "bare": ("", None),
}


def at(card: str | None, x: float, y: float, angle: float = 0) -> Laid:
    """A card whose centre is this many millimetres from the mat's top left corner."""
    return Laid(card, CORNER[0] + x * PIXELS_A_MILLIMETRE, CORNER[1] + y * PIXELS_A_MILLIMETRE, angle)


def fanned(hand: str, starter: str | None = None, shift: float = 0) -> list[Laid]:
    """A hand in a loose fan, and its starter in the box."""
    cards, laid = hand.split(), []
    for place, card in enumerate(cards):
        step = place - (len(cards) - 1) / 2
        laid.append(at(card, 100 + shift + (22 if starter else 24) * step, 102 + 1.5 * step**2, 7 * step))
    left, top, right, bottom = STARTER_BOX
    return [*laid, at(starter, (left + right) / 2, (top + bottom) / 2, 2)] if starter else laid


@cache
def _table() -> Image.Image:
    return with_mat(SURFACES["wood"](SIZE, Random(SEED)), PIXELS_A_MILLIMETRE, CORNER)


def on_the_mat(cards: Sequence[Laid], seed: int = SEED) -> Image.Image:
    return draw_scene(cards, _table(), card_height=CARD_MILLIMETRES * PIXELS_A_MILLIMETRE, seed=seed)


if __name__ == "__main__":
    for name, (hand, starter) in SCENES.items():
        on_the_mat(fanned(hand, starter)).save(
            Path(sys.argv[1], f"scene-{name}.jpg"), quality=75, optimize=True
        )
