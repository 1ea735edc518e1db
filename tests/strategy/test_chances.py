import random
from itertools import pairwise, product
from statistics import fmean

import pytest
from pytest import approx

from pegboard import chances
from pegboard.cards.card import PACK
from pegboard.strategy import rank_throws


def test_a_new_game_is_as_players_know_it():
    start = chances(0, 0)
    assert 0.55 < start.win < 0.57
    assert 0.11 < start.skunk + start.skunked < 0.14
    assert start.skunk > start.skunked


def test_pone_counts_first_but_the_dealer_always_pegs():
    assert chances(115, 115).win < 0.4
    assert chances(120, 118).win > 0.8
    assert chances(120, 60).win == approx(1)


@pytest.mark.parametrize(
    ("dealer", "pone", "played", "within"), [(119, 120, 0.626, 0.02), (118, 114, 0.791, 0.04)]
)
def test_near_the_end_the_chances_are_those_of_play_for_the_win(dealer, pone, played, within):
    """As found in 4,000 games between experts. Play for points gives 0.57 and 0.70."""
    assert chances(dealer, pone).win == approx(played, abs=within)


@pytest.mark.parametrize(("dealer", "pone"), [(119, 119), (118, 117), (120, 119)])
def test_over_all_hands_the_best_throw_has_the_chance_that_was_forecast(dealer, pone):
    """A throw's is a few points higher, as the opponent may be a club player."""
    dice, forecast = random.Random(1), chances(dealer, pone).win
    for is_dealer, scores, chance in (
        (True, (dealer, pone), forecast),
        (False, (pone, dealer), 1 - forecast),
    ):
        best = [rank_throws(dice.sample(PACK, 6), is_dealer, scores)[0].chance for _ in range(200)]
        assert fmean(best) == approx(chance + 0.03, abs=0.04)


def test_a_point_never_does_harm():
    wins = [[chances(dealer, pone).win for pone in range(121)] for dealer in range(121)]
    assert all(more <= less for line in wins for less, more in pairwise(line))
    assert all(more >= less for line in zip(*wins, strict=True) for less, more in pairwise(line))


@pytest.mark.parametrize("target", [31, 61, 121, 181, 500, 10**6])
def test_a_skunk_is_a_kind_of_win(target):
    for dealer, pone in product(range(0, target, target // 15), repeat=2):
        found = chances(dealer, pone, target)
        assert 0 <= found.skunk <= found.win <= 1
        assert 0 <= found.skunked <= 1 - found.win


def test_the_skunk_line_is_30_from_the_target():
    assert chances(120, 91).skunk == 0 < chances(120, 90).skunk
    assert chances(91, 120).skunked == 0 < chances(90, 120).skunked


def test_only_the_distance_to_the_target_matters():
    assert chances(10, 25, target=61) == chances(70, 85) == chances(949, 964, target=1000)


def test_a_race_too_long_for_the_table_carries_on_from_it():
    for lead in (0, 10, 30):
        assert chances(lead, 0, target=191).win == approx(chances(lead, 0, target=190).win, abs=0.02)
    assert (
        chances(30, 0, target=190).win
        > chances(30, 0, target=1000).win
        > chances(0, 0, target=1000).win
        > 0.5
    )


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ((121, 0), "already won"),
        ((0, 61, 61), "already won"),
        ((-1, 0), "whole number"),
        ((0, 2.5), "whole number"),
        (("3", 0), "whole number"),
        ((0, 0, 0), "target"),
    ],
)
def test_bad_scores_are_explained(arguments, complaint):
    with pytest.raises(ValueError, match=complaint):
        chances(*arguments)
