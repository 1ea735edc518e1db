"""Random hands of five, laid out as players do and photographed, from art that training never saw."""

import math
from dataclasses import dataclass
from random import Random

import numpy as np
from PIL import Image

from pegboard.cards.card import PACK, Card
from tools.drawn.art import held_out_art
from tools.drawn.lens import photographed, tilted_view
from tools.drawn.packs import Pack, random_pack
from tools.drawn.scenes import Laid, draw_scene
from tools.drawn.surfaces import SURFACES
from tools.drawn.tabletop import moved, placing

# Each card's place in card heights from the picture's middle, and its angle. The last is the starter.
LAYOUTS: dict[str, list[tuple[float, float, float]]] = {
    "a row": [(-1.16 + 0.77 * place, 0.0, 0.0) for place in range(4)] + [(0, 1.1, 90)],
    "a fan": [
        (1.1 * math.sin(math.radians(angle)) - 0.7, 1 - 1.1 * math.cos(math.radians(angle)), angle)
        for angle in (-24.0, -8.0, 8.0, 24.0)
    ]
    + [(1.3, 0, 5)],
}


@dataclass(frozen=True)
class DrawnHand:
    picture: Image.Image
    cards: list[Card]
    """The starter is last."""


def random_hand(seed: int, width: int = 1024, pack: Pack | None = None) -> DrawnHand:
    rng = Random(seed)
    size, card_height, turn = (width, width * 3 // 4), width * rng.uniform(0.17, 0.2), rng.uniform(0, 360)
    cards, layout = rng.sample(PACK, 5), rng.choice(list(LAYOUTS.values()))
    centres = moved(placing(size[0] / 2, size[1] / 2, turn, card_height), [place[:2] for place in layout])
    laid = [
        Laid(card, x, y, turn + angle + rng.uniform(-2, 2))
        for card, (x, y), (_, _, angle) in zip(cards, centres.tolist(), layout, strict=True)
    ]
    scene = draw_scene(
        laid,
        rng.choice(list(SURFACES)),
        size=size,
        card_height=card_height,
        seed=seed,
        pack=pack or random_pack(held_out_art(), rng),
        view=tilted_view(size, rng, squash=rng.uniform(0.8, 1)),
    )
    return DrawnHand(Image.fromarray(photographed(np.array(scene), rng, most_blur=width / 1000)), cards)
