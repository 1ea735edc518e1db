"""How the expert reads an opponent who plays for the win, and what it then advises."""

import random
from collections import Counter

import msgspec
import numpy as np
import pytest
from pytest import approx

from pegboard import choose_discard, count_hand, parse_cards
from pegboard.cards.card import PACK, RANKS, Card
from pegboard.strategy import rank_cards, rank_throws
from pegboard.strategy.arguments import DEALER, PONE, Needs
from pegboard.strategy.endgame import at_the_table
from pegboard.strategy.endgame.following import follow
from pegboard.strategy.endgame.lookups import COPIES, SURE_SHOW
from pegboard.strategy.endgame.reading import read, thinned
from pegboard.strategy.goal import Race
from pegboard.strategy.holdings import HOLDINGS, JACK, rank_of
from pegboard.strategy.play_seen import read_position
from tests.strategy.positions import ask, turns_of_deal


def reading_of(asked, needs):
    position = read_position(*asked)
    return read(position, follow(position, Needs(*needs)))


def chance_of_holding(rank, asked, needs):
    reading = reading_of(asked, needs)
    return reading.weights @ (COPIES[reading.hands.held, RANKS.index(rank)] > 0)


def gains_from_suits(asked):
    """The chance of each number of points, among their hands with no second jack."""
    reading = reading_of(asked, (9, 9))
    gains = reading.hands.show - SURE_SHOW[reading.hands.kept, rank_of(asked.starter)]
    weights = reading.weights * (COPIES[reading.hands.kept, JACK] < 2)
    return np.bincount(gains, weights, 7) / weights.sum()


def test_they_never_hold_a_card_that_is_seen_or_that_fitted_at_their_go():
    assert chance_of_holding("5", ask("5 5 5 A", thrown="5 9"), (9, 9)) == 0
    after_a_go = ask("2 9", "T 8 7 go")
    assert [rank for rank in RANKS if chance_of_holding(rank, after_a_go, (9, 9))] == [*"789TJQK"]


def test_one_who_passed_up_the_game_is_not_feared_for_that_card():
    spurned, not_offered = (chance_of_holding("4", ask("6 9 K", f"{lead} A"), (9, 2)) for lead in "43")
    assert spurned < not_offered / 3


def test_a_dealer_who_must_peg_out_is_expected_to_have_kept_low_cards():
    must_peg, needs_a_hand = (chance_of_holding("A", ask("3 7 9 K"), needs) for needs in ((3, 3), (24, 14)))
    assert must_peg > needs_a_hand + 0.05


@pytest.mark.parametrize(("seat", "needs"), [(DEALER, (3, 4)), (PONE, (9, 5))])
def test_the_hands_that_are_expected_are_those_that_the_expert_keeps(monkeypatch, seat, needs):
    monkeypatch.setattr("pegboard.strategy.endgame.reading.CLUB_PLAYERS", 0)
    asked = ask("3C 7D 9H KD", "", "8S", "QC QD")
    position, dice, deals = read_position(*asked), random.Random(1), 1000
    unseen, scores = [card for card in PACK if card not in position.seen], [121 - need for need in needs]
    kept, thrown, shows = np.zeros(13), np.zeros(13), 0
    for _ in range(deals):
        six = dice.sample(unseen, 6)
        throw = choose_discard(six, seat == DEALER, scores)
        for card in six:
            (thrown if card in throw else kept)[rank_of(card)] += 1 / deals
        shows += count_hand([card for card in six if card not in throw], asked.starter).total / deals
    followed = follow(position, Needs(*needs[::-1]))
    reading = read(msgspec.structs.replace(position, seat=1 - seat), followed)
    assert reading.weights @ COPIES[reading.hands.kept] == approx(kept, abs=0.08)
    assert reading.throws @ [[each.count(rank) for rank in range(13)] for each in HOLDINGS[2]] == approx(
        thrown, abs=0.08
    )
    assert reading.weights @ reading.hands.show == approx(shows, abs=0.6)


def test_each_card_of_one_suit_makes_their_flush_four_times_as_likely():
    def odds(played):
        flush = gains_from_suits(ask("KD QS", played, "8S", "KC QC"))[4:].sum()
        return flush / (1 - flush)

    assert odds("2H TD 4C 9S 6H") == 0 < odds("2 TD 4 9S 6") == approx(odds("2H TD 4 9S 6"))
    assert 4 <= odds("2H TD 4H 9S 6") / odds("2H TD 4 9S 6") < 4.3
    assert 4 <= odds("2H TD 4H 9S 6H") / odds("2H TD 4H 9S 6") < 5.1


@pytest.mark.parametrize(("starter", "flush"), [("8S", 4), ("8H", 5)])
def test_their_four_of_a_suit_are_a_flush(starter, flush):
    assert gains_from_suits(ask("KD", "2H AD 4H 3S 6H 2S 9H", starter, "KC QC"))[flush] == approx(1)


@pytest.mark.parametrize(
    ("played", "thrown", "nobs"),
    [("JS", "2C 2D", 1), ("J", "JS 2D", 0), ("J", "JH JD", 1 / 2), ("JH", "JC JD", 0)],
)
def test_their_nobs_is_as_likely_as_the_jacks_that_are_seen_allow(played, thrown, nobs):
    gains = gains_from_suits(ask("3C 7D 9H KD", played, "8S", thrown))
    assert gains[1] / gains[:2].sum() == approx(nobs, abs=0.02)


def test_a_few_hands_stand_for_them_all():
    whole = reading_of(ask("3 7 9 K"), (6, 6))
    few = thinned(whole, 1 / 500)
    assert len(few.weights) <= 500 < np.count_nonzero(whole.weights) / 5
    assert few.weights @ COPIES[few.hands.kept] == approx(whole.weights @ COPIES[whole.hands.kept], abs=0.03)


def test_the_book_decides_only_between_cards_that_are_too_close_to_call():
    kept_to, overruled, needs = 0, 0, Needs(6, 7)
    for seed in range(25):
        for _, asked in turns_of_deal(seed)[1:4]:
            if len((position := read_position(*asked)).legal_ranks) > 1:
                chances = at_the_table.CardChances(position, needs)
                searched = dict(
                    zip(position.legal_ranks, chances.in_race(Race("win", needs, 0)), strict=True)
                )
                first = rank_cards(*asked, (115, 114))[0]
                assert searched[rank_of(first.card)] >= max(searched.values()) - at_the_table.CLOSE
                if searched[rank_of(first.card)] < max(searched.values()) - 0.002:
                    assert rank_of(first.card) == chances.books_rank and first.why.margin.is_level
                    kept_to += 1
                overruled += searched[rank_of(first.card)] > searched[chances.books_rank] + at_the_table.CLOSE
    assert kept_to and overruled


def test_pone_at_117_118_leads_a_card_that_is_hard_to_score_from():
    """In playouts the 6 and the queen each won about half as often as the best lead."""
    assert rank_cards(*ask("6 8 4 8", "", "6", "Q K"), (117, 118))[-1].card == "6"
    assert rank_cards(*ask("J Q 2 K", "", "Q", "A 9"), (117, 118))[0].card == "2"


def test_a_card_in_the_crib_hardly_moves_a_leads_chance():
    by_throw = [
        {each.card: each.chance for each in rank_cards(*ask("8 A 3 Q", "", "2", thrown), (117, 118))}
        for thrown in ("9 K", "9 J", "T K")
    ]
    assert all(each == approx(by_throw[0], abs=0.03) for each in by_throw)


def test_a_flush_or_nobs_that_is_needed_counts():
    six = parse_cards("2H 4H 8H QH KS 7C")
    assert set(rank_throws(six, False, (117, 112))[0].throw) == {"KS", "7C"}
    with_nobs, without = (
        rank_cards(*ask(f"2C 4D 8H J{suit}", "", "KS", "6C 7D"), (120, 114))[0].chance for suit in "SH"
    )
    assert with_nobs > without + 0.1


def test_nobs_in_the_crib_counts_for_the_dealer():
    with_nobs, without = (
        rank_cards(*ask("2C 4D 8H QD", "", "KS", f"J{suit} 7D"), (106, 104))[0].chance for suit in "SH"
    )
    assert with_nobs < without - 0.01


def test_cards_without_suits_have_about_the_chances_of_cards_with_them():
    for seed in range(6):
        six = random.Random(seed).sample(PACK, 6)
        if max(Counter(card.suit for card in six).values()) < 4:
            plain, suited = (
                rank_throws(each, seed % 2, (110, 110))[0] for each in ([Card(c[0]) for c in six], six)
            )
            assert plain.chance == approx(suited.chance, abs=0.01)
