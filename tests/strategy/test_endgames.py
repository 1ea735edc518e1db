"""What the expert advises when both players play for the win."""

import random
from collections import Counter

from pytest import approx

from pegboard import parse_cards
from pegboard.cards.card import PACK, Card
from pegboard.strategy import rank_cards, rank_throws
from pegboard.strategy.arguments import Needs
from pegboard.strategy.goal import Race
from pegboard.strategy.hidden_cards import at_the_table
from pegboard.strategy.holdings import rank_of
from pegboard.strategy.play_seen import read_position
from tests.strategy.positions import ask, turns_of_deal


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


def test_until_a_player_is_pegging_out_the_book_decides_nothing():
    race, close_calls = Race("win", Needs(20, 24), 0), 0
    for seed in range(10):
        for _, asked in turns_of_deal(seed)[1:4]:
            if len((position := read_position(*asked)).legal_ranks) > 1:
                chances = at_the_table.CardChances(position, race.needs)
                searched = chances.in_race(race)
                assert chances.rated(race) == searched
                books = searched[position.legal_ranks.index(chances.books_rank)]
                close_calls += 0 < max(searched) - books < at_the_table.CLOSE / 2
    assert close_calls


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
