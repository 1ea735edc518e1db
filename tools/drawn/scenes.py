"""Pictures of chosen cards in chosen places, from art that training never saw.

draw_scene([Laid("7H", 300, 400), Laid("KS", 900, 400, angle=90)], "wood", seed=3)
"""

from collections.abc import Sequence
from random import Random

from PIL import Image

from tools.drawn.art import held_out_art
from tools.drawn.packs import Pack, random_pack
from tools.drawn.surfaces import SURFACES, Size
from tools.drawn.tabletop import Laid, Matrix, Tabletop

__all__ = ["Laid", "draw_scene"]


def draw_scene(
    cards: Sequence[Laid],
    background: str | Image.Image = "felt",
    *,
    size: Size = (1280, 960),
    card_height: float = 280,
    seed: int = 0,
    pack: Pack | None = None,
    view: Matrix | None = None,
) -> Image.Image:
    """Later cards lie on top. The background is a picture, which then gives the size, or one of `SURFACES`.

    The seed picks the pack and the grain of the surface, so with one seed only the cards that move change.
    """
    surface = SURFACES[background](size, Random(seed)) if isinstance(background, str) else background
    pack = pack or random_pack(held_out_art(), Random(seed))
    rng = Random(seed)
    table = Tabletop(surface, rng, view)
    for laid in cards:
        rng.seed(f"{seed} {laid.card}")
        table.lay_card(laid, pack, card_height)
    return Image.fromarray(table.pixels)
