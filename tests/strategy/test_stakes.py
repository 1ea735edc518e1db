"""Playing for match points."""

import random

import numpy as np
import pytest
from pytest import approx

from pegboard import choose_card, choose_discard, parse_cards
from pegboard.cards.card import PACK
from pegboard.strategy import rank_cards, rank_throws
from pegboard.strategy.goal import read_goal
from pegboard.strategy.hidden_cards.search import Endings
from pegboard.strategy.hidden_cards.show import Show
from pegboard.strategy.play_seen import read_position
from tests.strategy.positions import ask, turns_of_deal

USUAL = (1, 2, 3)


@pytest.mark.parametrize(("score", "line", "lost"), [(82, "skunk", 1), (52, "double skunk", 2)])
def test_pone_keeps_a_sure_hand_that_saves_the_skunk(score, line, lost):
    six, scores = parse_cards("5 5 6 6 10 K"), (score, 112)
    assert choose_discard(six, False) != ("6", "6")
    assert choose_discard(six, False, scores, stakes=USUAL) == ("6", "6")
    best = rank_throws(six, False, scores, stakes=USUAL)[0]
    assert best.reason.startswith(f"Keeps a sure 10, and 9 saves the {line}.")
    assert best.match_points == approx(-lost, abs=0.02)


def test_a_double_skunk_that_costs_no_more_is_not_feared():
    best = rank_throws(parse_cards("5 5 6 6 10 K"), False, (52, 112), stakes=(2, 3, 3))[0]
    assert best.throw != ("6", "6") and "ouble" not in best.reason


@pytest.mark.parametrize(("theirs", "won"), [(91, 1), (90, 2), (61, 2), (60, 3)])
def test_going_out_is_worth_the_stake_of_the_result(theirs, won):
    best = rank_cards(*ask("5 9 9 K", "T"), (119, theirs), stakes=USUAL)[0]
    assert (best.card, best.chance, best.match_points) == ("5", 1, won)


@pytest.mark.parametrize(("mine", "lost"), [(89, 1), (88, 2), (59, 2), (58, 3)])
def test_points_pegged_before_they_go_out_count_towards_the_line(mine, lost):
    # They have laid their four cards, and their hand is counted first. The 2 scores 31.
    asked = ask("2", "5 A 5 3 5 9 A", "K", "8 7")
    assert rank_cards(*asked, (mine, 115), stakes=USUAL)[0].match_points == approx(-lost, abs=0.01)


@pytest.mark.parametrize(
    ("scores", "prize", "chance"), [((89, 119), "escape skunk", 1), ((119, 89), "skunk them", 0)]
)
def test_a_skunk_line_reached_in_the_play_was_reached_before_the_game_ended(scores, prize, chance):
    goal = read_goal(scores, 121, USUAL)
    [race] = [each for each in goal.races if each.prize == prize]
    two_each = Endings(*np.array([[0], [1], [goal.needs.mine - 2], [goal.needs.theirs - 2], [0]]))
    show = Show(read_position(*ask("A 2 3 4")), goal.needs, their_throws=np.ones(91) / 91)
    assert show.chances(race, two_each) == chance


def test_with_no_stakes_the_skunk_decides_a_game_that_is_all_but_lost():
    best, *others = rank_throws(parse_cards("5 5 6 6 10 K"), False, (82, 112))
    assert best.throw == ("6", "6") and best.match_points is None
    assert best.reason.startswith("Keeps a sure 10, and 9 saves the skunk. Skunk risk")
    assert max(each.chance for each in others) < 0.005


def test_with_no_stakes_no_real_hope_is_given_up_for_the_skunk():
    for seed in range(20):
        ranked = rank_throws(random.Random(seed).sample(PACK, 6), seed % 2, (86, 96 + seed))
        assert ranked[0].chance > max(each.chance for each in ranked) - 0.005


def test_the_expert_declines_a_pair_when_three_of_a_kind_would_save_the_skunk():
    asked = ask("4 8 9 T", "4", starter="7")
    assert choose_card(*asked) == "4"
    assert choose_card(*asked, (112, 88), stakes=USUAL) != "4"


def test_level_stakes_are_play_for_the_win():
    for seed in range(6):
        six, scores = random.Random(seed).sample(PACK, 6), (84 + 5 * seed, 110)
        for plain, staked in zip(
            *(rank_throws(six, True, scores, stakes=s) for s in (None, (2, 2, 2))), strict=True
        ):
            assert staked.throw == plain.throw and staked.match_points == approx(4 * plain.chance - 2)
        for _, asked in turns_of_deal(seed):
            assert choose_card(*asked, scores, stakes=(2, 2, 2)) == choose_card(*asked, scores)


@pytest.mark.parametrize(
    "stakes", [(1, 2), 3, "123", (1, 2, -3), (1, 2, None), (1, 2, float("nan")), (1, 2, 10**400)]
)
def test_bad_stakes_are_explained(stakes):
    with pytest.raises(ValueError, match="stake"):
        choose_discard(PACK[:6], True, (0, 0), stakes=stakes)
    with pytest.raises(ValueError, match="stake"):
        rank_cards(*ask("A 2 3 4"), stakes=stakes)
