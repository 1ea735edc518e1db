"""What the expert makes of the opponent's hidden cards."""

import random

import msgspec
import numpy as np
import pytest
from pytest import approx

from pegboard import choose_discard, count_hand
from pegboard.cards.card import PACK, RANKS
from pegboard.strategy.arguments import DEALER, PONE, Needs
from pegboard.strategy.hidden_cards.at_the_table import FAR_OFF
from pegboard.strategy.hidden_cards.following import follow
from pegboard.strategy.hidden_cards.lookups import CARDS_OF, COPIES, PAIRS_OF, SURE_SHOW
from pegboard.strategy.hidden_cards.opponents import CASUAL, CLUB, KINDS, SHARES, STRONG, moves_made
from pegboard.strategy.hidden_cards.plays import Plays, after, before_the_lead, turned
from pegboard.strategy.hidden_cards.reading import read
from pegboard.strategy.holdings import HOLDINGS, JACK, rank_of
from pegboard.strategy.play_seen import read_position
from tests.strategy.positions import EVERY_HAND, ask, turns_of_deal


def reading_of(asked, needs=FAR_OFF, finest=EVERY_HAND):
    position = read_position(*asked)
    return read(position, follow(position, Needs(*needs)), finest)


def chance_of_holding(rank, asked, needs=FAR_OFF):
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
    monkeypatch.setattr("pegboard.strategy.hidden_cards.reading.SHARES", np.eye(len(KINDS))[STRONG])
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
    reading = read(msgspec.structs.replace(position, seat=1 - seat), followed, EVERY_HAND)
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
    few = reading_of(ask("3 7 9 K"), (6, 6), finest=1 / 500)
    assert len(few.weights) <= 500 < np.count_nonzero(whole.weights) / 5
    assert few.weights @ COPIES[few.hands.kept] == approx(whole.weights @ COPIES[whole.hands.kept], abs=0.03)


def test_what_players_keep_is_expected():
    asked = ask("A 2 3 4", "", "6", "7 8")
    assert chance_of_holding("5", asked) > chance_of_holding("K", asked) + 0.04


def test_a_fifteen_that_was_not_taken_tells_of_their_cards():
    assert chance_of_holding("5", ask("2 3 4", "T 9")) < chance_of_holding("5", ask("2 3 4", "9 T")) / 3


def test_so_does_a_later_card():
    assert chance_of_holding("7", ask("K J", "A 3 4 T")) < chance_of_holding("7", ask("K J", "A 3 9 T")) / 3


def kinds_of_player(asked):
    reading = reading_of(asked)
    return np.bincount(reading.kinds, reading.weights, len(KINDS))


def test_before_any_card_each_kind_of_player_has_its_share():
    assert kinds_of_player(ask("3 7 9 K")) == approx(SHARES)


@pytest.mark.parametrize(("level", "kind"), [("club", CLUB), ("easy", CASUAL)])
def test_their_cards_tell_what_kind_of_player_they_are(level, kind):
    last_turns = [turns_of_deal(seed, level)[-1][1] for seed in range(40)]
    found = np.mean([kinds_of_player(asked) for asked in last_turns], axis=0)
    assert found[kind] > SHARES[kind] + 0.05 and found[STRONG] < SHARES[STRONG]


def casual_cards(play):
    """Each hand of four ranks, and the rank that a casual player lays from it."""
    hands = reading_of(ask("3 7 9 K")).hands
    hands = hands.only(PAIRS_OF[hands.held] == 0)
    first = np.zeros_like(hands.held)
    return CARDS_OF[hands.held], moves_made(Plays(*np.array(play)[:, None]), first, hands, first + CASUAL)


def test_a_casual_player_is_expected_to_take_points_and_otherwise_to_lay_any_card():
    start, five = before_the_lead(0, *FAR_OFF), RANKS.index("5")
    hands, leads = casual_cards(start)
    assert (hands == leads[:, None]).mean(axis=0) == approx([1 / 4] * 4, abs=0.06)
    hands, replies = casual_cards(turned(after(start, RANKS.index("T"))))
    assert set(replies[(hands == five).any(axis=1)]) == {five, RANKS.index("T")}
