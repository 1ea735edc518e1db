"""The order of the choices and the words of every reason, in 1,800 positions, half of them near the end."""

import random
from collections import Counter
from itertools import count, islice

import pytest

from pegboard.cards.card import PACK
from pegboard.scene import Message
from pegboard.strategy import rank_cards, rank_throws
from pegboard.views.canvas import Canvas
from pegboard.views.text_views import draw_message
from tests.strategy.brute_force import turns_with_a_choice
from tests.strategy.fact_check import CardFacts, ThrowFacts
from tests.strategy.positions import in_order_of_the_measure, some_goal

THROWS, CARDS = 500, 400  # of each half


def check(facts, position):
    assert in_order_of_the_measure(facts.ranked, facts.stakes), position
    try:
        facts.check_all()
    except AssertionError as fault:
        fault.add_note(f"{facts.this.reason!r} of {facts.cards(facts.this)} in {position}")
        raise
    return facts.met


def check_they_fit_the_screen(reasons):
    canvas = Canvas([])
    for reason in sorted(reasons, key=len)[-200:]:
        assert len(reason) <= 80
        draw_message(canvas, Message("Throw the 10 and 10.", reason, hint="OK: show me"))
    assert not canvas.clipped


@pytest.mark.parametrize(
    ("near_the_end", "kinds"), [(False, "points level gains"), (True, "wins too_close skunk gaps sure cuts")]
)
def test_every_reason_for_a_throw_is_true(near_the_end, kinds):
    dice, met, reasons = random.Random(near_the_end), Counter(), set()
    for _ in range(THROWS):
        six, dealer, (scores, stakes) = (
            dice.sample(PACK, 6),
            dice.random() < 0.5,
            some_goal(dice, near_the_end),
        )
        ranked = rank_throws(six, dealer, scores, stakes=stakes)
        met += check(ThrowFacts(ranked, scores, stakes, six, dealer), (six, dealer, scores, stakes))
        reasons |= {each.reason for each in ranked}
    assert min(met[kind] for kind in kinds.split()) >= 20, met
    check_they_fit_the_screen(reasons)


@pytest.mark.parametrize(
    ("near_the_end", "kinds"),
    [
        (False, "points level scores replies best_reply trap thirty-one"),
        (True, "wins too_close skunk proved gaps scores replies best_reply trap thirty-one"),
    ],
)
def test_every_reason_for_a_card_is_true(near_the_end, kinds):
    dice, met, reasons = random.Random(near_the_end), Counter(), set()
    turns = (
        each for seed in count(10_000 * near_the_end) for each in turns_with_a_choice(seed, seed % 4 > 0)
    )
    for asked, _, endgame in islice(turns, CARDS):
        scores, stakes = some_goal(dice, near_the_end)
        ranked = rank_cards(*asked, scores, stakes=stakes)
        met += check(CardFacts(ranked, scores, stakes, endgame), (asked, scores, stakes))
        reasons |= {each.reason for each in ranked}
    assert min(met[kind] for kind in kinds.split()) >= 5, met
    check_they_fit_the_screen(reasons)
