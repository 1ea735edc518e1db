"""What is known is used, and what is not is asked: each question, with what `asking` says of it."""

import pytest

from pegboard.hand_entry.known import what_is_known
from tests.seat import Seat, shows_scores

MUGGINS = "new claims muggins"
PLAY = "peg red 2; peg blue 1"
TWO_HANDS = "cut K; show 7 8 8 9; show 2 2 4 6"
COLOURS = {"J": "red", "Q": "blue"}
YES_NO = {"J": True, "ok": False}


@pytest.mark.parametrize(
    ("script", "keys", "about", "answers"),
    [
        (PLAY, "7 8 8 9 K ok", "owner", COLOURS),
        ("peg red 1", "7 8 8 9 K ok", "owner", COLOURS),
        (PLAY, "7 8 8 9 K blue+1 2 2 4 6 ok", "owner", COLOURS),  # blue's may have been the dealer's hand
        (PLAY, "4 go", "dealer", COLOURS),
        ("dealer unknown", "menu 2 3 A J 4 go", "dealer", COLOURS),  # a misdeal does not settle it
        ("new", "7 8 8 9 blue+1", "starter", {}),
        ("show 7 8 8 9 K; peg red 2", "2 2 4 6 red+1", "starter", {"J": "K", "ok": None}),
        ("show 7 8 8 9 K; peg red 2", "2 2 4 6 red+1 ok", "starter", {}),
        ("cut K; peg red 20", "2 2 4 6 red+1", "starter", {"J": "K", "ok": None}),
        (PLAY, "2 4 6 8 K go 4 blue+1", "crib", {"A": False, "2": True}),
        (
            "new cards 5; show 7 8 9 K; show 2 2 4; peg red 4",
            "5 5 T Q red+1",
            "crib",
            {"A": False, "2": True},
        ),
        ("new", "J 5 4 6 3 ok", "nobs", YES_NO),
        ("new", "2 4 6 8 J ok", "heels", YES_NO),
        ("new", "2 4 6 8 J blue+1", "heels", YES_NO),
        (PLAY, "2 4 6 8 J blue+1 ok", "dealer", COLOURS),
        ("show J 2 4 6 8 nobs", "J 3 7 9 red+1 J", "new_deal", YES_NO),
        ("show 7 8 8 9 K", "2 2 4 6 Q ok", "new_deal", {"2": True, "ok": False}),
        ("show 7 8 8 9 K", "2 2 4 6 Q ok ok", "starter", {"A": "Q", "3": "K"}),
        ("show 5 5 5 2 K", "5 5 7 9 red+1", "new_deal", YES_NO),
        ("show 7 8 8 9 K", "7 8 8 9 blue+1", "crib", YES_NO),
        ("show 7 8 8 9 K", "7 8 8 9 ok", "owner", COLOURS),
        ("show crib 7 8 8 9 K", "7 8 8 9 K red+1", "new_deal", YES_NO),
        (MUGGINS, "2 4 6 8 K ok", "claim", {}),
        (MUGGINS, "2 4 6 8 K ok 4 ok", "flush", {"J": 4, "Q": 5, "ok": 0}),
        (
            f"{MUGGINS}; {TWO_HANDS.replace('9;', '9 claim 12;')}",
            "2 4 6 8 ok 5 ok",
            "flush",
            {"J": 5, "ok": 0},
        ),
        (MUGGINS, "7 8 8 2 K ok A 2 ok", "cards", {"ok": True, "back": False}),
        ("cut K; play A A 4 3 5 2 6 3", "K 5 6 4 blue+1", "play", YES_NO),
        ("peg blue 2; peg blue 10", "7 8 8 9 K go 2", "pegged", {"ok": 10}),
        ("peg blue 2; show 7 8 8 9 K", "7 8 8 9 go 2", "pegged", {"ok": 12}),
        (f"{TWO_HANDS}; peg red 4", "menu 2 2", "new_deal", {"A": True, "2": False}),
        (f"{TWO_HANDS}; peg red 4", "menu 2 3", "moves_in_deal", {"A": 0, "2": 1, "3": 2, "4": 3}),
        (f"new cards 5; {PLAY}", "7 8 9 K red+1 2 2 4 blue+1", "first_dealer", COLOURS),
    ],
)
def test_what_is_asked(script, keys, about, answers):
    seat = Seat(script)
    reply = seat.press(keys).as_json()
    asking = reply["state"]["asking"]
    assert (reply["ok"], asking["about"], asking["answers"]) == (True, about, answers)
    assert seat.picture and seat.state["asking"] == seat.do("state").as_json()["state"]["asking"] == asking


@pytest.mark.parametrize(
    ("script", "keys", "scores"),
    [
        # What is known is not asked
        (f"cut K; {PLAY}", "7 8 8 9 blue+1", (2, 13)),
        ("peg red 1", "7 8 8 9 K blue+1 2 2 4 6 ok 3 3 7 9 ok", (7, 12)),
        (PLAY, "7 8 8 9 K blue+1 2 2 4 6 red+1 3 3 7 9 ok", (8, 13)),
        # Checks
        ("peg blue 2; peg blue 10", "7 8 8 9 K go 2 ok", (0, 14)),
        (f"{MUGGINS}; peg blue 2; peg blue 10", "7 8 8 9 K go 2 ok", (2, 12)),
        (f"{MUGGINS}; peg blue 2", "2 2 4 6 K go 2 J go ok", (0, 4)),
        ("peg blue 2; show 7 8 8 9 K", "7 8 8 9 go 2 ok", (0, 14)),
        (f"{TWO_HANDS}; show 5 5 7 9; peg blue 1", "5 5 7 9 go 2 J 6 ok", (8, 13)),
        ("show 7 8 8 9 K; peg red 7", "4 A 8 7 6 go 2 ok 2 4 5 9 blue+1", (7, 21)),
        # Repeats
        ("show 7 8 8 9 K", "7 8 8 9 blue+1 ok", (0, 12)),
        ("show 7 8 8 9 K", "7 8 8 9 ok Q ok", (0, 12)),
        ("show 7 8 9 9 K", "7 8 9 9 ok J", (10, 10)),
        ("show J 2 4 6 8 nobs", "J 3 7 9 red+1 J J", (6, 1)),
        # The owner's button
        ("new", "7 8 8 9 K blue+1 blue+1", (0, 12)),
        ("new", "J 5 4 6 3 blue+1 blue+1 blue+2 J", (0, 9)),
        (MUGGINS, "7 8 8 9 K blue+1 blue+1 A 2 ok", (0, 12)),
        ("new", "2 4 6 8 J blue+1 ok", (2, 0)),
        # Five cards
        ("new cards 5", "7 8 9 K red+1 2 2 4 blue+1", (8, 2)),
        (f"new cards 5; {PLAY}", "7 8 9 K red+1 2 2 4 blue+1 Q", (10, 3)),
        (f"new cards 5; {PLAY}", "7 8 9 K red+1 2 2 4 blue+1 J", (7, 6)),
        ("new cards 5; show 7 8 9 K; show 2 2 4; peg red 4", "5 5 T Q red+1 A", (16, 8)),
        ("new cards 5", "9 8 6 7 go 6", (0, 3)),
        # A hand of nothing was left out
        ("show 7 8 8 9 K", "2 4 6 8 go 4 ok go go ok 5", (0, 12)),
        ("new cards 5; show 7 8 9 K", "5 2 3 K ok go go ok 5", (10, 8)),
        # Mends that span a deal leave a finished one alone
        (f"{TWO_HANDS}; peg red 4", "menu 2 2 A", (6, 12)),
        (f"{TWO_HANDS}; peg red 4; peg blue 2", "menu 2 3 2 J", (6, 12)),
        ("peg red 99; peg blue 9; peg red 22", "menu 3 2 A", (121, 0)),
        ("peg red 99; peg blue 9; peg red 22", "menu 3 3 3", (22, 108)),
    ],
)
def test_what_is_scored(script, keys, scores):
    seat = Seat(script)
    seat.wait(5)
    assert not seat.press(keys).error
    assert (seat.scores, seat.state["asking"]) == (scores, None)


def test_a_second_press_of_the_owners_button_pegs_once_the_tap_is_over():
    seat = Seat()
    seat.press("7 8 8 9 K blue+1")
    seat.wait(0.5)
    assert seat.press("blue+1").game.scores["blue"] == 13


def test_a_clash_in_the_same_deal_pegs_nothing_and_says_why():
    seat = Seat("show J 2 4 6 8 nobs")
    reply = seat.press("J 3 7 9 red+1 J ok")
    assert reply.error == "cards" and "nobs" in reply.text and seat.scores == (0, 1)


def test_a_checked_crib_is_a_crib():
    seat = Seat(f"{TWO_HANDS}; peg red 6")
    assert seat.press("5 5 7 9 go 2 ok").verdict.crib


def test_undoing_a_misdeal_goes_on_refereeing():
    seat = Seat()
    seat.press("4 go menu 2 3 J")
    seat.wait(2)
    seat.press("undo 7 8")
    assert seat.scores == (2, 0)


def test_a_number_and_a_button_pegs_the_button_and_offers_the_number():
    seat = Seat("peg red 3")
    assert seat.press("8 red+1").as_json()["state"]["asking"]["answers"] == {"ok": 8} and seat.scores == (
        4,
        0,
    )
    seat.wait(6)
    seat.press("ok")
    assert (seat.scores, seat.state["back_pegs"]["red"]) == ((11, 0), 3)
    assert seat.do("undo").game.scores["red"] == 3


@pytest.mark.parametrize(
    ("keys", "number"), [("A 2", 12), ("T", 10), ("2 T", 20), ("2 9", 29), ("3 T", None), ("K", None)]
)
def test_which_ranks_spell_a_number(keys, number):
    asking = Seat().press(f"{keys} blue+2").asking
    assert (asking and asking.answers["ok"]) == number


@pytest.mark.parametrize(
    ("keys", "pause", "red"),
    [("8 red+1", 4, 1), ("8 red+1", 40, 1), ("8", 16, 0), ("2 3 4 5", 16, 0), ("2 3 4 5 J ok", 95, 0)],
)
def test_ranks_that_were_left_alone_never_join_the_next_hand(keys, pause, red):
    seat = Seat()
    seat.press(keys)
    seat.wait(pause)
    seat.press("7 8 8 9 K blue+1")
    assert seat.scores == (red, 12)


def test_dropped_ranks_are_named():
    seat = Seat()
    seat.press("7 8")
    seat.wait(16)
    assert seat.reads("7 8 dropped")
    seat.wait(5)
    assert shows_scores(seat.picture, seat.state["scores"])


def test_undo_in_the_menu_only_leaves_it():
    seat = Seat("peg red 4")
    seat.press("menu 3")
    for _ in range(6):
        seat.wait(0.6)
        seat.press("undo")
    assert seat.scores == (4, 0)


@pytest.mark.parametrize(("answer", "blue"), [("J", 24), ("ok", 12)], ids=["another", "the same"])
def test_a_check_of_like_cards_with_nothing_pegged_asks_which_hand_it_is(answer, blue):
    seat = Seat("show blue 7 8 8 9 K; deal; peg red 1")
    seat.press("7 8 8 9 K go 2 Q go ok")
    assert seat.reads("Same hand again?", "Another hand", "Check it again")
    seat.press(answer)
    assert seat.scores == (1, blue) and not seat.state["asking"]


def test_a_five_card_crib_that_ends_in_the_starters_rank_is_not_taken_for_the_hand_that_was_laid():
    seat = Seat("new cards 5; cut 6; play 5 K Q 3; go; go")
    seat.press("7 5 Q 6 blue+1 4 8 A 6 red+1")
    assert seat.state["asking"]["about"] == "crib"
    seat.press("2")
    assert seat.scores == (3 + 6, 8)


def test_a_five_card_hand_with_suits_can_be_mended_into_the_crib():
    seat = Seat("new cards 5; cut 6; show blue 7 5 Q; show red 4H 8D AC 6H")
    assert not seat.press("go go ok 5").error
    assert seat.scores == (6, 8)


def test_a_starter_of_the_same_rank_after_pegs_does_not_take_the_old_ones_suit():
    seat = Seat("show blue 3D 7D AS 7S AC; peg red 8; peg blue 2")
    seat.press("4 7 4 7 A red+1")
    assert what_is_known(seat.journal.current.game).starter == "A"


def test_a_five_card_crib_after_two_hands_of_nothing_is_not_taken_for_a_new_deals_hand():
    seat = Seat("new cards 5; cut 9; play K T A A; go; go")
    before = seat.scores
    seat.press("7 6 8 8 ok")
    assert seat.state["asking"]["about"] == "crib"
    seat.press("2")
    assert seat.scores == (before[0] + 16, before[1])


def test_a_go_and_a_card_after_the_play_do_not_lead_the_next_ok_to_the_menu():
    seat = Seat("cut 5; play A A 5 6 2 7 8 A")
    seat.press("go 7 ok")
    assert seat.state["asking"]["about"] == "new_deal"
    seat.press("undo undo ok")
    assert seat.reads("BLUE's hand")


def test_a_like_starter_that_came_with_a_check_does_not_make_the_next_hand_clash():
    seat = Seat("peg red 1; show blue J 2 4 8 Q nobs; peg red 1")
    seat.press("2 4 6 8 Q go 2 go ok")
    assert not seat.press("J 3 7 9 Q blue+1 J").error
    assert (seat.scores, seat.state["asking"]) == ((2, 2), None)


def test_a_second_nobs_is_asked_about_between_two_checks_of_older_pegs():
    seat = Seat("peg blue 1; peg red 1; peg blue 2")
    seat.press("J 2 4 8 Q go 2 Q A ok J")
    seat.press("2 4 6 8 Q go 2 J go ok")
    seat.press("J 3 7 9 Q go 2 J A ok J")
    assert seat.state["asking"]["about"] == "new_deal"


@pytest.mark.parametrize(("new", "hand"), [("new", "2 4 6 8 K"), ("new cards 5", "6 3 8 K")])
def test_a_check_of_a_counted_hand_of_nothing_is_that_hand_again(new, hand):
    seat = Seat(f"{new}; show {hand}")
    scores = seat.scores
    assert seat.press(f"{hand} go 2 ok").verdict.claim == 0
    assert (seat.scores, seat.state["asking"], len(seat.journal.current.game.moves)) == (scores, None, 1)


def test_a_check_of_a_counted_hand_keeps_its_flush_and_nobs():
    seat = Seat("show J 2 4 8 K flush nobs")
    assert seat.press("J 2 4 8 go 2 ok").verdict.count.total == 6 and seat.scores == (0, 6)


def test_a_check_of_a_new_peg_is_another_hand_whatever_its_cards():
    seat = Seat("show 7 8 9 9 K; peg red 1; peg blue 10")
    seat.press("7 8 9 9 K go 2 ok")
    assert seat.scores == (1, 20)


def test_a_misdeal_of_the_whole_first_deal_leaves_three_for_last_to_follow_the_dealer():
    seat = Seat("new cards 5; show red 9 A 4 Q; dealer unknown")
    assert "Red goes back 2" in seat.press("menu 2 3 2 J").text
    assert (seat.state["dealer"], seat.state["starter"]) == ("red", None)
    seat.press("menu 2 2")
    assert seat.scores == (3, 0)


def test_a_play_whose_hand_was_counted_is_not_doubted_for_a_later_deals_cards():
    seat = Seat("dealer blue; cut J; play J 9 T 2 3 7 K A; peg red 2; check red J 3 K T plain; peg blue 1")
    seat.press("T 3 7 J J red+1")
    assert (seat.state["asking"], seat.journal.current.game.moves[-1].points) == (None, 2)


@pytest.mark.parametrize(
    ("script", "ending", "is_asked"),
    [
        ("cut K", "blue+1", False),
        ("cut K; peg red 1", "blue+1", False),  # the pone has no crib
        ("cut K; peg red 1; show blue 7 8 8 9", "red+1", True),  # the dealer's may have been left out
        (TWO_HANDS, "red+1", False),
        ("cut K; peg red 1; show blue 7 8 8 9; show 2 2 4 6", "ok", False),
        ("cut K; peg red 1; show blue 7 8 8 9; show 2 2 4 6", "red+1", True),
        ("cut K; play 2 A; peg red 1; play 4 A 6 3 8 3; show 2 4 6 8", "red+1", True),
        ("cut K; play A 2; peg red 1; play A 4 3 6 3 8; show A A 3 3", "red+1", False),  # red laid them
        ("cut K; dealer unknown; show blue 7 8 8 9", "red+1", True),
    ],
)
def test_when_a_flush_of_four_asks_hand_or_crib(script, ending, is_asked):
    asking = Seat(script).press(f"2 4 6 8 go 4 {ending}").asking
    assert (asking and asking.about) == ("crib" if is_asked else None)


@pytest.mark.parametrize(
    ("script", "is_asked"),
    [
        ("show 7 8 8 9 K", False),
        (TWO_HANDS, True),  # the crib may have been nothing
        ("cut K; play 7 2 7 4 A 6 3; go; play 8; show", True),  # and red laid nothing
        ("cut K; play 2 7 4 7 6 A; go; play 3 8; show", False),
        (PLAY, False),  # no points hang on it
        (f"cut J; {PLAY}", True),
        (f"new cards 5; {PLAY}", True),
    ],
)
def test_when_a_change_of_dealer_asks_which_deal(script, is_asked):
    asking = Seat(script).press("menu 2 2").asking
    assert (asking and asking.about) == ("new_deal" if is_asked else None)


def test_a_misdeal_names_the_dealer_only_if_the_board_knows_who_it_is():
    known, unknown = Seat("cut J; play K 5 4"), Seat(f"dealer unknown; {PLAY}")
    known.press("menu 2 3 J")
    unknown.press("menu 2 3 3 J")
    assert known.reads("Misdeal: RED deals")
    assert unknown.reads("Misdeal") and not unknown.reads("RED deals")
