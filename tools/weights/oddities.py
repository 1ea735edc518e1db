"""What the second round adds: unusual packs, and whole cards that could be taken for one large index."""

import math
from dataclasses import replace
from random import Random

from PIL import Image, ImageDraw

from pegboard.sight.indices import Pose
from tools.drawn.art import trimmed
from tools.drawn.packs import Pack


def unusual(pack: Pack, rng: Random) -> Pack:
    """With another shape of club, and perhaps with pips that are larger than the ranks."""
    pack = replace(pack, pips={**pack.pips, "C": _spindly_club(rng)})
    if rng.random() < 0.5:
        return pack
    height = min(pack.rank_height * rng.uniform(1, 1.6), 0.2)
    width = height * rng.uniform(0.7, 0.95)
    index_x = max(pack.index_x, width / 2 + rng.uniform(0.01, 0.03))
    return replace(pack, pip_height=height, pip_width=width, index_x=index_x)


def _spindly_club(rng: Random) -> Image.Image:
    """Three leaves that stand apart, each on a stalk."""
    mask = Image.new("L", (120, 120))
    pen = ImageDraw.Draw(mask)
    radius, low, foot = rng.uniform(17, 24), rng.uniform(58, 72), rng.uniform(6, 22)
    for leaf in ((60, 10 + radius), (10 + radius, low), (110 - radius, low)):
        pen.circle(leaf, radius, 255)
        pen.line([leaf, (60, low - 4)], 255, rng.randint(6, 14))
    pen.polygon([(58, low - 8), (62, low - 8), (64, 95), (60 + foot, 112), (60 - foot, 112), (56, 95)], 255)
    return trimmed(mask)


def oversized(index: Pose, card_height: float, on_right: bool, rng: Random) -> Pose:
    """A place on the same card that is far too large for an index, and takes in some of the big pips."""
    whole = index._replace(height=card_height)
    x, y = whole.point(rng.uniform(-0.05, 0.3) * (-1 if on_right else 1), rng.uniform(0, 0.35))
    angle = index.angle + rng.choice((0, 0, math.pi, rng.uniform(0, math.tau))) + rng.gauss(0, 0.25)
    return Pose(x, y, angle, card_height * rng.uniform(0.35, 0.9))
