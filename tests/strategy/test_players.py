import random
from statistics import fmean

import pytest
from pytest import approx

from pegboard import choose_card, choose_discard, parse_cards, rank_discards
from pegboard.cards.card import PACK
from pegboard.strategy import LEVELS
from tests.strategy.positions import ask, ranks_alone, turns_of_deal, without_suits
from tools.selfplay import BoardPlayer, PlayedDeal, play_game


class Checked(BoardPlayer):
    """Checks each choice, and that it depends on nothing but the arguments, in whatever order."""

    choices = 0

    def throw(self, cards, dealer, scores):
        thrown = super().throw(cards, dealer, scores)
        assert len(set(thrown)) == 2 and set(thrown) < set(cards)
        assert super().throw(cards[::-1], dealer, scores) == thrown
        return thrown

    def card(self, seen, scores):
        card = super().card(seen, scores)
        assert super().card(seen._replace(hand=seen.hand[::-1], thrown=seen.thrown[::-1]), scores) == card
        self.choices += 1
        return card


@pytest.mark.parametrize("level", LEVELS)
def test_every_choice_in_seeded_games_is_legal_and_repeatable(level):
    player = Checked(level)
    for seed in range(6):
        game = play_game((player, BoardPlayer(LEVELS[seed % 3])), seed)  # which refuses an illegal card or go
        assert max(game.scores) >= 121
    assert player.choices > 200


def test_the_referee_of_those_games_refuses_a_false_go():
    class Mute(BoardPlayer):
        def card(self, *seen):
            return None

    with pytest.raises(ValueError, match="not a legal choice"):
        play_game((Mute("easy"), BoardPlayer("easy")), 0)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("scores", "target"), [((0, 0), 121), ((55, 58), 61), ((0, 0), 1), ((3, 970), 999)])
def test_ranks_alone_and_any_target_will_do(level, scores, target):
    for seed in range(4):
        dealt = ranks_alone(random.Random(seed).sample(PACK, 6))
        assert set(choose_discard(dealt, seed % 2 == 0, scores, level, target)) <= set(dealt)
        for _, suited in turns_of_deal(seed):
            asked = without_suits(suited)
            card = choose_card(*asked, scores, level, target)
            assert card in asked.hand if choose_card(*suited) else card is None


def test_only_the_distance_to_the_target_matters():
    for _, asked in turns_of_deal(3):
        assert choose_card(*asked, (57, 59), target=61) == choose_card(*asked, (117, 119))


@pytest.mark.parametrize(
    ("level", "weaker", "least", "deals"), [("expert", "club", 0.25, 80), ("club", "easy", 0.7, 400)]
)
def test_each_level_outscores_the_one_below(level, weaker, least, deals):
    players = BoardPlayer(level), BoardPlayer(weaker)
    leads = [
        sum(
            points if who == 0 else -points
            for who, _, points in PlayedDeal(players, dealer, None).awards(random.Random(seed))
        )
        for seed in range(deals)
        for dealer in (0, 1)
    ]
    assert fmean(leads) > least


def test_far_from_the_end_the_expert_throws_for_worth():
    for seed in range(100):
        dealt, dealer = random.Random(seed).sample(PACK, 6), seed % 2 == 0
        ranked, thrown = rank_discards(dealt, dealer), choose_discard(dealt, dealer, (10, 20))
        assert next(each.worth for each in ranked if each.throw == thrown) == approx(ranked[0].worth, abs=0.1)


def throw(text, dealer, scores, level="expert"):
    return "".join(choose_discard(parse_cards(text), dealer, scores, level))


def test_pone_gives_the_crib_anything_when_her_hand_will_go_out_first():
    assert throw("4 5 6 7 8 K", False, (0, 0)) == "8K"
    assert throw("4 5 6 7 8 K", False, (114, 112)) == "78"


def test_a_dealer_who_must_peg_out_keeps_cards_that_peg():
    assert throw("A 3 6 J Q K", True, (118, 117)) != throw("A 3 6 J Q K", True, (0, 0))
    assert set(throw("A 3 6 J Q K", True, (118, 117))) <= set("JQK")


def test_the_expert_refuses_a_pair_when_three_of_a_kind_would_lose_the_game():
    asked = ask("4 8 9 T", "4", starter="7")
    assert choose_card(*asked, (0, 0)) == "4"
    assert choose_card(*asked, (113, 112)) != "4"


def test_a_beginner_takes_a_plain_run_and_misses_a_jumbled_one():
    assert choose_card(*ask("A 9 K", "7 8"), level="easy") == "9"
    assert choose_card(*ask("A 8 K", "7 9"), level="easy") != "8"
    assert choose_card(*ask("A 8 K", "7 9"), level="club") == "8"


def test_a_beginner_forgets_whose_crib_it_is():
    dealt = "2 3 6 9 J Q"
    assert throw(dealt, True, (0, 0), "easy") == throw(dealt, False, (0, 0), "easy")
    assert any(
        choose_discard(cards, True, level="club") != choose_discard(cards, False, level="club")
        for cards in (random.Random(seed).sample(PACK, 6) for seed in range(10))
    )


def test_there_is_no_card_when_none_fits_or_none_is_left():
    assert choose_card(*ask("9 8 7", "T J K")) is None
    assert choose_card(*ask("", "A A 2 2 3 3 4")) is None


@pytest.mark.parametrize(
    ("position", "complaint"),
    [
        (("A 2 3",), "has 4 of four cards left, not 3"),
        (("A 2 3 4", "5 6"), "has 3 of four cards left, not 4"),
        (("",), "hand is empty"),
        (("AH 2 3 4", "AH"), "AH is there twice"),
        (("Q Q Q 4",), "5 cards of rank Q"),
        (("A 2 3 4", "", "K", "5"), "A throw is two cards, not 1"),
        (("A 2 3", "5 go"), "go at 5"),
        (("A 2", "T T T 5"), "5 on 30 passes 31"),
        (("A 9 9", "T T 5 go go"), "held A said go at 25"),
        (("9 9", "T T 5 go go 2"), "held 2 said go at 25"),
        (("", "A A 2 2 3 3 4 4 5"), "over after eight"),
    ],
)
def test_an_impossible_play_is_explained(position, complaint):
    with pytest.raises(ValueError, match=complaint):
        choose_card(*ask(*position))


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"level": "master"}, "no level 'master'"),
        ({"scores": (121, 0)}, "already won"),
        ({"scores": (1, 2, 3)}, "two scores"),
        ({"scores": 7}, "two scores"),
        ({"scores": (0, -1)}, "whole number"),
    ],
)
def test_bad_options_are_explained(options, complaint):
    with pytest.raises(ValueError, match=complaint):
        choose_discard(PACK[:6], dealer=True, **options)
    with pytest.raises(ValueError, match=complaint):
        choose_card(*ask("A 2 3 4"), **options)
