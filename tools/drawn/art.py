"""What packs are printed from, and the art that is kept out of training so that tests can use it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import fontpkg
from PIL import Image, ImageDraw, ImageFont

from pegboard.cards.card import PACK, RANKS, SUITS, Card

Colour = tuple[int, int, int]
Stamps = Mapping[str, Image.Image]
"""A mask for each rank or for each suit, cut close to its ink."""

HELD_OUT_FONTS = ("arimo", "pt-sans-narrow", "pt-serif", "sanchez")


@dataclass(frozen=True)
class Art:
    ranks: Sequence[Stamps]
    pips: Sequence[Stamps]
    courts: Sequence[Mapping[Card, Image.Image]]
    fonts: Sequence[ImageFont.FreeTypeFont]
    """For makers' names, keypads and other writing that is no card."""


def font(family: str, weight: int = 400, size: int = 96) -> ImageFont.FreeTypeFont:
    path = fontpkg.path(family, weight, nearest=True)
    face = ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
    if "[" in path.name:  # a variable font names its axes there
        axes = face.get_variation_axes()
        face.set_variation_by_axes([weight if a["name"] == b"Weight" else a["default"] or 0 for a in axes])
    return face


def trimmed(mask: Image.Image) -> Image.Image:
    return mask.crop(mask.getbbox())


def stamp(text: str, face: ImageFont.FreeTypeFont, thicken: int = 0) -> Image.Image:
    size = round(face.size)
    mask = Image.new("L", (size * (len(text) + 1), size * 2))
    ImageDraw.Draw(mask).text((size // 3, size // 4), text, 255, face, stroke_width=thicken)
    return trimmed(mask)


def ranks_in(face: ImageFont.FreeTypeFont, thicken: int = 0) -> dict[str, Image.Image]:
    return {rank: stamp(Card(rank).face, face, thicken) for rank in RANKS}


def pips_in(face: ImageFont.FreeTypeFont) -> Stamps:
    return {suit: stamp(sign, face) for suit, sign in zip(SUITS, "♣♦♥♠", strict=True)}


@cache
def held_out_art() -> Art:
    fonts = [font(family, weight) for family in HELD_OUT_FONTS for weight in (400, 700)]
    pips = pips_in(font("arimo", size=160))
    courts = {card: _plain_court(card, pips[card.suit]) for card in PACK if card.rank > 10}
    return Art([ranks_in(face, thicken=1) for face in fonts], [pips], [courts], fonts)


def _plain_court(card: Card, pip: Image.Image) -> Image.Image:
    """A crowned figure, the same either way up."""
    red, blue, gold, black = "#c22", "#248", "#eb3", "#222"
    robe, sash, ink = (red, blue, red) if card.suit in "DH" else (blue, red, black)
    half = Image.new("RGB", (200, 160), "white")
    pen = ImageDraw.Draw(half)
    pen.polygon([(8, 160), (28, 116), (110, 94), (182, 116), (196, 160)], robe, black, 2)
    pen.polygon([(66, 106), (90, 99), (140, 160), (108, 160)], gold, black, 2)
    pen.polygon([(150, 106), (130, 99), (112, 126), (126, 143)], sash, black, 2)
    pen.rounded_rectangle((78, 34, 142, 84 if card[0] == "J" else 104), 14, gold, black, 2)
    pen.ellipse((88, 34, 132, 98), "#fed", black, 2)
    for x in (100, 120):
        pen.ellipse((x - 3, 58, x + 3, 63), black)
    pen.arc((100, 70, 120, 84), 20, 160, red, 2)
    peaks = [(74 + 12 * step, 26 if step % 2 else 8) for step in range(7)]
    hat = [(68, 18), (152, 18)] if card[0] == "J" else peaks
    pen.polygon([*hat, (138, 44), (82, 44)], sash if card[0] == "J" else gold, black, 2)
    half.paste(ink, (10, 12), pip.resize((44, 52)))
    whole = Image.new("RGB", (200, 320))
    whole.paste(half)
    whole.paste(half.rotate(180), (0, 160))
    return whole
