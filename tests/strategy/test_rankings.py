import random

import pytest
from pytest import approx

from pegboard import chances, choose_card, choose_discard, parse_cards, rank_discards
from pegboard.cards.card import PACK
from pegboard.strategy import rank_cards, rank_throws
from tests.strategy.positions import ask, in_order_of_the_measure, turns_of_deal, without_suits

GOALS = [
    *((scores, None) for scores in (None, (0, 0), (85, 80), (108, 104), (119, 117))),
    *((scores, (1, 2, 3)) for scores in ((20, 60), (84, 110), (114, 55))),
    ((10, 60), (3, 1, 0)),  # the settings allow a skunk to pay less
]


def check_advice(ranked, scores, stakes):
    assert in_order_of_the_measure(ranked, stakes)
    for each in ranked:
        assert each.chance is None if scores is None else 0 <= each.chance <= 1
        assert each.match_points is None if stakes is None else -3 <= each.match_points <= 3
        assert (each.reason[0].isupper() and each.reason.endswith(".")) and len(each.reason) <= 80


@pytest.mark.parametrize(("scores", "stakes"), GOALS)
def test_the_first_throw_is_the_experts(scores, stakes):
    for seed in range(12):
        dealt, dealer = random.Random(seed).sample(PACK, 6), seed % 2 == 0
        ranked = rank_throws(dealt, dealer, scores, stakes=stakes)
        assert ranked[0].throw == choose_discard(dealt, dealer, scores, stakes=stakes)
        assert {(each.throw, each.worth) for each in ranked} == {
            (each.throw, each.worth) for each in rank_discards(dealt, dealer)
        }
        check_advice(ranked, scores, stakes)


@pytest.mark.parametrize("ranks", ["2 3 5 6 7 7", "5 5 7 8 J K", "2 2 3 3 J K"])
def test_the_quick_search_finds_a_best_throw_that_looks_poor_at_first(ranks):
    assert choose_discard(parse_cards(ranks), False) == rank_discards(parse_cards(ranks), False)[0].throw


@pytest.mark.parametrize(("scores", "stakes"), GOALS)
def test_the_first_card_is_the_experts(scores, stakes):
    for seed in range(4 if stakes else 12):
        for _, suited in turns_of_deal(seed):
            asked = suited if seed % 2 else without_suits(suited)
            ranked = rank_cards(*asked, scores, stakes=stakes)
            assert (ranked[0].card if ranked else None) == choose_card(*asked, scores, stakes=stakes)
            check_advice(ranked, scores, stakes)


def test_far_from_the_end_a_point_lost_costs_about_what_the_forecast_says():
    best, *_, worst = rank_throws(parse_cards("A 3 6 9 J K"), True, (20, 20))
    behind = round(best.worth - worst.worth)
    forecast = chances(20, 20).win - chances(20 - behind, 20).win
    assert behind > 1 and best.chance - worst.chance == approx(forecast, rel=0.25)


def test_every_card_that_fits_is_ranked():
    assert sorted(each.card for each in rank_cards(*ask("2H 2S 9C", "T 8 7"))) == ["2H", "2S"]


def test_a_cards_worth_is_the_lead_to_the_end_of_the_play():
    # They have no card left. Either order takes last card, but the 6 first makes fifteen and a run.
    ranked = rank_cards(*ask("6 K", "T J 9 go 2 4 5", starter="7"))
    assert [(each.card, each.worth) for each in ranked] == [("6", approx(6)), ("K", approx(1))]


@pytest.mark.parametrize(
    ("position", "scores", "card", "reason"),
    [
        (("5 9 9 K", "T"), None, "5", "Makes fifteen for 2. Beats the K by 1.3 points on average."),
        (("5 9 9 K", "T"), None, "K", "Misses fifteen for 2. Trails the 5 by 1.3 points on average."),
        (("5 9 9 K", "T"), (119, 119), "5", "Makes fifteen for 2, and that is game."),
        (
            ("6 9 K", "4 5"),
            None,
            "6",
            "Makes fifteen and a run of 3 for 5. Beats the 9 by 4.2 points on average.",
        ),
        (
            ("4 8 T K",),
            None,
            "4",
            "Beats the K by 0.6 points on average. Leaves them 3 scoring cards instead of 6.",
        ),
        (
            ("4 4 9 K",),
            None,
            "4",
            "If they score 2 with a four, you score 6. Beats the 9 by 1.7 points on average.",
        ),
        (("2 9 K", "T 8 7"), None, "2", "You have no other choice."),
    ],
)
def test_a_card_has_its_reason(position, scores, card, reason):
    assert {each.card: each.reason for each in rank_cards(*ask(*position), scores)}[card] == reason


def test_no_answer_is_promised_to_a_card_that_wins_for_them():
    reasons = [each.reason for each in rank_cards(*ask("4 4 9 K"), (116, 119))]
    assert reasons[0].endswith("Leaves them 2 winning cards instead of 6.") and "you score" not in str(
        reasons
    )


@pytest.mark.parametrize(
    ("text", "dealer", "scores", "place", "reason"),
    [
        ("4 5 5 6 9 K", False, None, 0, "Beats 4 and 9 by 7.4 points: 6.8 more in the hand, and 0.7 less"),
        ("4 5 5 6 9 K", False, None, 14, "Trails 9 and K by 17.6"),
        ("2 5 6 7 9 J", True, None, 0, "3.2 more in your crib, but 2.4 less in the hand."),
        ("5 5 7 8 8 9", False, (111, 112), 0, "Keeps a sure 12, and you need 10."),
        ("5 5 7 8 8 9", False, (111, 112), 14, "Only 2 is sure, and you need 10."),
        ("3 4 9 A J 10", False, (113, 117), 0, "of the time; A and 4 wins"),
        ("A 3 6 J Q K", True, (118, 117), 14, "less in the play."),
    ],
)
def test_a_throw_has_its_reason(text, dealer, scores, place, reason):
    assert reason in rank_throws(parse_cards(text), dealer, scores)[place].reason


def test_the_chance_at_the_first_card_allows_for_what_their_lead_shows_of_their_hand():
    def chance_after(lead):
        hand, played, (starter,), thrown = map(parse_cards, ("A 5 J K", lead, "7", "7 9"))
        return rank_cards(hand, played, starter, thrown, (84, 73))[0].chance

    assert chance_after("8") < chance_after("Q") - 0.06  # an 8 is kept with cards that a 7 cut suits
