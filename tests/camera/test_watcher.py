"""What the watcher makes of cards that are laid, moved, hidden and left lying."""

import numpy as np
import pytest
from PIL import Image

from pegboard.sight.watched import FROM_THE_START
from tests.camera.tokens import BOX, OFF_THE_MAT, Watched, draw, places

HAND = places("7H 8H 8C 9D", "KS")
ANOTHER = places("2C 4C 6C JC", "KS")


@pytest.fixture
def table():
    table = Watched()
    table.lay({})
    return table


def test_a_hand_is_read_once_however_long_it_lies(table):
    hand = table.lay(HAND, seconds=20)
    assert (hand.cards, hand.starter) == (("7H", "8H", "8C", "9D", "KS"), "KS")
    assert not (hand.doubts or hand.tentative)
    assert table.readings == 2


def test_noise_and_a_drifting_exposure_cost_no_reading(table):
    table.lay(HAND)
    dice, levels = np.random.default_rng(0), np.asarray(draw(HAND)).astype(np.float32)
    for gain in (0.97, 0.93, 0.88, 0.85):
        noisy = levels * gain + 6 * dice.standard_normal(levels.shape, np.float32)
        assert table.show(Image.fromarray(noisy.clip(0, 255).astype(np.uint8)), 0.1)
    assert table.readings == 2


def test_cards_that_are_still_sliding_are_not_read(table):
    for shift in range(32, 0, -4):
        assert table.lay(places("7H 8H 8C 9D", "KS", shift), seconds=0.01) is None
    assert table.readings == 1


def test_what_moves_beside_the_mat_holds_nothing_up(table):
    for across in (300, 320, 300):
        table.lay(HAND, seconds=0.01, arm=(across, across + 30))
    assert table.hand


def test_a_picture_that_is_never_still_is_read_all_the_same(table):
    shadows = [draw(HAND, arm=(across, across + 8)) for across in (170, 180)]
    for frame in range(42):
        table.show(shadows[frame % 2], 0.01)
    assert table.hand and table.readings == 3


@pytest.mark.parametrize("cards", ["", "7H", "7H 8H", "7H 8H 8C 9D 2C", "7H? 8H? 8C? 9D", "7H 8H 8C 9D? 2C?"])
def test_too_few_too_many_and_too_doubtful_are_no_hand(table, cards):
    assert table.lay(places(cards, "KS")) is None


@pytest.mark.parametrize("more", ["2C!", "2C?"])
def test_a_hand_beside_what_may_be_another_card_is_tentative(table, more):
    hand = table.lay(places(f"7H 8H 8C 9D {more}", "KS"))
    assert hand.tentative and hand.cards == ("7H", "8H", "8C", "9D", "KS")


def test_a_reading_that_falls_short_is_tried_twice_more(table):
    doubtful = places("7H 8H 8C? 9D", "KS")  # to a glance, it is the same as HAND
    assert table.lay(doubtful, 0.3).doubts
    assert not table.lay(HAND, 5).doubts and table.readings == 3
    table.lay(places("2C 4C 6C? JC", "KS"), 20)
    assert table.readings == 6


def test_a_doubtful_card_comes_with_its_other_reading(table):
    assert table.lay(places("7H 8H 4S? 9D", "KS")).doubts == {"4S": "4C"}


def test_cards_off_the_mat_are_passed_over_even_doubtful_ones(table):
    assert table.lay(HAND | {"2C?": OFF_THE_MAT}).cards == ("7H", "8H", "8C", "9D", "KS")
    assert table.lay(places("5H 6H", "KS") | {"2C": OFF_THE_MAT, "3C": (325, 20)}) is None


def test_with_no_mat_the_whole_picture_counts(table):
    hand = table.lay(places("7H 8H 8C 9D") | {"2C": OFF_THE_MAT}, mat=False)
    assert len(hand.cards) == 5 and hand.starter is None


def test_two_cards_in_the_box_are_no_starter(table):
    assert table.lay(places("7H 8H 8C", "KS") | {"9D": (BOX[0] - 20, BOX[1])}).starter is None


def test_a_hand_passing_over_never_takes_the_cards_off_the_screen(table):
    hand = table.lay(HAND)
    table.hands.clear()
    for across in range(0, 250, 50):
        table.lay(HAND, 0.01, arm=(across, across + 50))
    table.lay(HAND, 0.6, arm=(40, 100))
    table.lay(HAND)
    assert all(each == hand for each in table.hands)


@pytest.mark.parametrize("arm", [(40, 70), (40, 130), (0, 280)])
def test_cards_that_were_only_hidden_are_the_same_cards(table, arm):
    hand = table.lay(HAND)
    assert table.lay(HAND, 10, arm=arm) != hand
    assert table.lay(HAND) == hand


def test_so_are_cards_in_the_dark_and_cards_that_are_nudged(table):
    hand = table.lay(HAND)
    assert table.show(Image.new("RGB", (640, 480)), 10) is None
    assert table.lay(HAND) == hand
    assert table.lay(places("9D 8H 8C 7H", "KS", shift=9)).number == hand.number


def test_a_doubtful_card_that_is_later_sure_is_no_change(table):
    hand = table.lay(places("7H 8H 4S? 9D", "KS"))
    later = table.lay(places("7H 8H 4C 9D", "KS"))
    assert later.number == hand.number and not later.doubts


def test_other_cards_one_other_card_and_the_same_cards_laid_again_are_all_new(table):
    numbers = [table.lay(cards).number for cards in (HAND, ANOTHER, places("2C 4C 6C JD", "KS"))]
    table.lay({"KS": BOX})
    numbers.append(table.lay(places("2C 4C 6C JD", "KS")).number)
    table.lay({"KS": BOX}, arm=(0, 100))
    numbers.append(table.lay(places("2C 4C 6C JD", "KS", shift=8)).number)
    assert numbers == [1, 2, 3, 4, 5]


def lay_one_by_one(table, cards, seconds, **how):
    for count in range(1, len(cards) + 1):
        table.lay(dict(list(cards.items())[:count]), seconds, **how)
    return table.hand


@pytest.mark.parametrize("mat", [True, False])
def test_cards_that_come_in_turns_may_be_the_play_until_they_are_laid_afresh(table, mat):
    assert lay_one_by_one(table, {"KS": BOX} | HAND, 2, mat=mat).tentative
    assert table.lay(HAND, 2, arm=(0, 160), mat=mat) is None
    assert table.lay(HAND, mat=mat).tentative
    table.lay({"KS": BOX}, mat=mat)
    assert not table.lay(places("9D 8C 8H 7H", "KS", shift=-20), mat=mat).tentative


def test_a_hand_that_is_laid_briskly_card_by_card_is_no_play(table):
    table.lay({"KS": BOX}, 60)
    assert not lay_one_by_one(table, {"KS": BOX} | HAND, 1).tentative


def test_nor_is_one_whose_last_card_was_hidden_for_long(table):
    table.lay(places("7H 8H 8C", "KS"), 10)
    assert not table.lay(HAND).tentative


def test_nor_is_a_hand_whose_cards_are_changed_one_by_one(table):
    for cards in ("7H 8H 8C 9D", "2C 8H 8C 9D", "2C 3C 8C 9D", "2C 3C 4C 9D"):
        assert not table.lay(places(cards, "KS"), 5).tentative


def test_a_hand_that_was_there_before_the_watching_began_says_so():
    table = Watched()
    assert table.lay(HAND).number == FROM_THE_START != table.lay(ANOTHER).number


def test_two_heaps_may_be_the_play(table):
    heaps = {"7H": (0, 0), "8H": (25, 0), "8C": (100, 200), "9D": (125, 200), "KS": (300, 105)}
    assert table.lay(heaps, mat=False).tentative
