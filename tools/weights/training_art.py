"""The art that training draws its packs from. None of it is in `held_out_art`."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from PIL import Image, ImageEnhance

from pegboard.cards.card import PACK, RANKS, Card
from tools.drawn.art import Art, font, pips_in, ranks_in
from tools.drawn.surfaces import any_colour, scribble
from tools.weights.pips import random_pips
from tools.weights.strokes import penned_ranks

RANK_FONTS = """
    abril-fatface alfa-slab-one antic-slab anton archivo-narrow arvo barlow-condensed bebas-neue bitter
    bodoni-moda crimson-text dm-serif-text domine dosis eb-garamond fjalla-one frank-ruhl-libre ibm-plex-serif
    jost libre-baskerville libre-franklin literata lora oswald overpass poppins rajdhani roboto-slab
    saira-condensed slabo-27px source-serif-4 spectral teko varela-round yanone-kaffeesatz zilla-slab
""".split()  # noqa: SIM905
PIP_FONTS = ["fira-code", "overpass", "source-code-pro"]
COURTS = [card for card in PACK if card.rank > 10]


def training_art(court_pictures: Sequence[Image.Image], rng: Random) -> Art:
    fonts = [font(family, weight) for family in RANK_FONTS for weight in (400, 550, 700)]
    ranks = [ranks_in(face, thicken) for face in fonts for thicken in (0, 1, 2)]
    penned = [penned_ranks(rng) for _ in range(250)]
    # Many packs keep a font's figures but for the ten, which has to be narrow.
    ranks += [rng.choice(ranks) | {"T": rng.choice(penned)["T"]} for _ in range(100)]
    ranks = [{rank: stamps[rank] for rank in RANKS} for stamps in ranks + penned]
    pips = [pips_in(font(family, size=160)) for family in PIP_FONTS] * 20
    pips += [random_pips(rng) for _ in range(400)]
    courts = [_reprinted(court_pictures, rng) for _ in range(30)]
    courts += [{card: _modern_court(rng) for card in COURTS} for _ in range(12)]
    return Art(ranks, pips, courts, fonts)


def with_long_ticks(art: Art, rng: Random) -> Art:
    return replace(art, ranks=[*art.ranks, *(penned_ranks(rng, long_ticks=True) for _ in range(400))])


def _reprinted(pictures: Sequence[Image.Image], rng: Random) -> dict[Card, Image.Image]:
    """Shuffled, so that a picture never tells the rank, and in another maker's colours."""
    courts = {}
    for card, picture in zip(COURTS, rng.sample(pictures, len(COURTS)), strict=True):
        if rng.random() < 0.5:
            picture = picture.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        red, green, blue = picture.split()
        if rng.random() < 0.5:  # black lines for the blue ones
            blue = green
        picture = Image.merge("RGB", rng.choice([(red, green, blue)] * 4 + [(green, red, blue)]))
        courts[card] = ImageEnhance.Color(picture).enhance(rng.uniform(0.5, 1.1))
    return courts


def _modern_court(rng: Random) -> Image.Image:
    colours = [(255, 255, 255), (20, 20, 30), (200, 30, 35), (235, 190, 40), any_colour(rng), any_colour(rng)]
    return scribble((160, 256), colours, rng)
