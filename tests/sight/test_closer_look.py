"""Where the closer look goes, and when it stops."""

import math
from dataclasses import replace
from random import Random

from PIL import Image

from pegboard.sight.closer_look import PATIENCE, look_closer
from pegboard.sight.finder import IndexFinder, Inkling
from pegboard.sight.reader import Reader
from pegboard.sight.runtime import WEIGHTS
from tools.drawn.art import held_out_art
from tools.drawn.packs import random_pack
from tools.drawn.scenes import Laid, draw_scene

PACK = replace(
    random_pack(held_out_art(), Random(2), jumbo=False), rank_height=0.08, pip_height=0.06, four_corners=False
)
ONE_CARD = draw_scene([Laid("4H", 400, 300)], size=(800, 600), card_height=180, pack=PACK)
FINDER = IndexFinder(WEIGHTS)
[INDEX, *_] = (each.pose for each in FINDER.find(ONE_CARD, 0.8))
BARE = [(x, y) for x in range(40, 800, 80) for y in (50, 550)]


def found_at_the_index(places, known=(), score=0.05):
    found = look_closer(FINDER, ONE_CARD, 1, [Inkling(place, score) for place in places], known)
    return [each for each in found if math.dist(each.pose[:2], INDEX[:2]) < INDEX.height]


def test_an_index_is_found_once_unless_it_is_known():
    around = [(INDEX.x + right, INDEX.y) for right in (-20, 20, 0)]
    assert len(found_at_the_index(around)) == 1
    assert not found_at_the_index(around, known=[INDEX])


def test_an_index_at_the_edge_of_a_patch_gets_one_of_its_own():
    assert len(found_at_the_index([(INDEX.x + 35, INDEX.y)])) == 1


def test_the_look_ends_once_its_patches_show_nothing_and_only_faint_inklings_are_left():
    assert found_at_the_index([*BARE[: PATIENCE - 1], INDEX[:2]])
    assert not found_at_the_index([*BARE[:PATIENCE], INDEX[:2]])
    assert found_at_the_index([*BARE, INDEX[:2]], score=0.25)


def test_the_padding_gives_no_inkling():
    places = FINDER.look(Image.new("RGB", (100, 70), "tan")).inklings(1e-9)
    assert places and all(x < 100 and y < 70 for (x, y), _ in places)


def test_cards_that_the_first_look_misses_are_found(monkeypatch):
    cards = ["2S", "7H", "8C", "9D", "KS"]
    laid = [Laid(card, 250 + 270 * place, 200 + 200 * place, 50 * place) for place, card in enumerate(cards)]
    picture, read = draw_scene(laid, size=(1600, 1200), card_height=135, pack=PACK), Reader().read
    assert [seen.card for seen in read(picture).cards] == cards
    monkeypatch.setattr("pegboard.sight.reader.look_closer", lambda *_: [])
    assert len(read(picture).cards) < len(cards)
