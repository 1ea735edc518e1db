"""The shipped weights, on scenes drawn from art that training never saw."""

import math
from dataclasses import replace
from random import Random

import pytest
from PIL import Image, ImageDraw, ImageFilter

from pegboard.cards.card import PACK
from pegboard.sight.reader import Reader
from pegboard.sight.runtime import WEIGHTS
from tools.drawn import surfaces
from tools.drawn.art import HELD_OUT_FONTS, held_out_art
from tools.drawn.hands import random_hand
from tools.drawn.packs import random_pack
from tools.drawn.scenes import Laid, draw_scene
from tools.weights.training_art import PIP_FONTS, RANK_FONTS

read = Reader().read
SMALL = {"size": (800, 600), "card_height": 180}
ROW = [Laid(card, 130 + 150 * place, 170) for place, card in enumerate(["7H", "8H", "8C", "9D"])]


def names(sighting):
    return [seen.card for seen in sighting.cards]


def test_the_tests_art_is_not_trainings():
    assert not set(HELD_OUT_FONTS) & {*RANK_FONTS, *PIP_FONTS}


def test_the_weights_fit_in_four_megabytes():
    assert 0 < sum(file.stat().st_size for file in WEIGHTS.iterdir()) <= 4_000_000


def test_photographed_hands_are_read_and_none_is_sure_but_wrong():
    hands = [random_hand(seed, width=900) for seed in range(1000, 1020)]
    sightings = [(hand.cards, read(hand.picture)) for hand in hands]
    right = [(cards, seen) for cards, seen in sightings if sorted(names(seen)) == sorted(cards)]
    assert len(right) >= 19
    assert sum(seen.sure for _, seen in right) == sum(seen.sure for _, seen in sightings) >= 17
    assert [seen.starter for _, seen in right] == [cards[-1] for cards, _ in right]


@pytest.mark.parametrize(
    ("jumbo", "four_colours", "four_corners", "surface"),
    [
        (False, False, False, "wood"),
        (False, True, True, "felt"),
        (True, False, True, "cloth"),
        (True, True, False, "paper"),
    ],
)
def test_every_card_of_a_pack_is_read_at_any_angle(jumbo, four_colours, four_corners, surface):
    rng = Random(surface)
    pack = replace(random_pack(held_out_art(), rng, jumbo, four_colours), four_corners=four_corners)
    shuffled = rng.sample(PACK, len(PACK))
    for start in range(0, len(PACK), 12):
        cards = shuffled[start : start + 12]
        laid = [
            Laid(card, 160 + n % 4 * 320, 160 + n // 4 * 320, rng.uniform(0, 360))
            for n, card in enumerate(cards)
        ]
        assert sorted(names(read(draw_scene(laid, surface, card_height=255, pack=pack)))) == sorted(cards)


@pytest.mark.parametrize("angle", [0, 35, 90, 160, 250])
def test_a_card_is_outlined_where_it_lies(angle):
    pack = random_pack(held_out_art(), Random(angle))
    [seen] = read(draw_scene([Laid("6S", 900, 400, angle)], pack=pack)).cards
    assert (seen.card, seen.sure) == ("6S", True) and seen.runner_up != "6S"
    assert math.dist(seen.centre, (900, 400)) < 10
    assert 0 <= seen.angle < 180 and abs(math.remainder(seen.angle - angle, 180)) < 5
    a, b, c, _ = seen.outline
    assert (math.dist(a, b), math.dist(b, c)) == pytest.approx((280 * pack.width, 280), rel=0.1)
    assert (b[0] - a[0]) * (c[1] - b[1]) > (b[1] - a[1]) * (c[0] - b[0]), "clockwise"


def test_a_card_that_fills_the_picture_is_read():
    pack = random_pack(held_out_art(), Random(1), jumbo=True)
    assert names(read(draw_scene([Laid("QD", 300, 400)], size=(600, 800), card_height=740, pack=pack))) == [
        "QD"
    ]


def test_small_cards_get_a_closer_look_and_tiny_ones_are_never_sure():
    pack = replace(random_pack(held_out_art(), Random(2), jumbo=False), rank_height=0.08, pip_height=0.06)
    cards = [laid.card for laid in ROW]
    laid = [Laid(card, 300 + 400 * place, 200 + 330 * place, 50 * place) for place, card in enumerate(cards)]
    small = read(draw_scene(laid, size=(2000, 1500), card_height=190, pack=pack))
    assert (names(small), small.sure) == (cards, True)
    tiny = read(draw_scene([Laid("4H", 500, 400)], card_height=270, pack=pack).reduce(5))
    assert [(seen.card, seen.sure) for seen in tiny.cards] == [("4H", True)] and not tiny.sure


def test_cards_are_listed_from_left_to_right():
    sighting = read(draw_scene([*reversed(ROW), Laid("KS", 700, 430, 90)], **SMALL))
    assert (names(sighting), sighting.starter, sighting.sure) == (["7H", "8H", "8C", "9D", "KS"], "KS", True)


def test_backs_keypads_and_writing_are_not_cards():
    for seed, surface in enumerate(surfaces.SURFACES):
        rng = Random(seed)
        table = draw_scene([Laid(None, 120, 450, 20), Laid(None, 300, 460, 80)], surface, seed=seed, **SMALL)
        table.paste(surfaces.keypad(held_out_art(), rng), (20, 20))
        table.paste(surfaces.label(held_out_art(), rng), (450, 300))
        assert names(read(table)) == []


@pytest.mark.parametrize("place", [(680, 450), (130, 370), (85, 175)], ids=["apart", "in line", "fanned"])
def test_the_same_card_twice_is_never_sure(place):
    sighting = read(draw_scene([Laid("7H", *place), *ROW], **SMALL))
    assert sorted(names(sighting)) == ["7H", "8C", "8H", "9D"] and not sighting.sure


def test_a_card_whose_ends_disagree_is_never_sure():
    picture, other = (draw_scene([Laid(card, 400, 300)], **SMALL) for card in ("2H", "2D"))
    picture.paste(other.crop((0, 300, 800, 600)), (0, 300))
    assert names(read(picture)) and not read(picture).sure


def test_a_blurred_hand_is_right_or_in_doubt():
    picture = draw_scene(ROW, **SMALL)
    sightings = [read(picture.filter(ImageFilter.GaussianBlur(blur))) for blur in (0, 1, 2, 2.5, 3, 3.5, 4)]
    assert all(names(each) in ([laid.card for laid in ROW], []) for each in sightings if each.sure)
    assert sightings[0].sure and not all(each.sure for each in sightings)


def test_one_corner_is_enough():
    picture = draw_scene(ROW, **SMALL)
    ImageDraw.Draw(picture).rectangle((0, 170, 800, 600), "tan")
    assert names(read(picture)) == [laid.card for laid in ROW]


@pytest.mark.parametrize("size", [(1, 1), (2, 3000), (3000, 2), (33, 31)])
@pytest.mark.parametrize("mode", ["RGB", "L"])
def test_a_blank_picture_of_any_shape_has_no_cards(size, mode):
    sighting = read(Image.new(mode, size, "white"))
    assert (sighting.cards, sighting.starter, sighting.sure) == ((), None, True)
