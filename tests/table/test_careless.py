"""People who mix ways of scoring, tap twice and do not read."""

from tests.seat import Seat, shows_scores


def test_a_check_offers_the_last_move():
    seat = Seat("peg blue 4; peg red 1; peg blue 10; peg blue 2")
    seat.press("7 8 8 9 K go 2")
    assert seat.state["asking"] == {"about": "pegged", "answers": {"ok": 2}, "player": "blue"}
    seat.press("J")
    assert seat.state["asking"] == {"about": "pegged", "answers": {"ok": 1}, "player": "red"}


def test_a_key_that_is_not_offered_is_heard_to_do_nothing():
    seat = Seat("peg red 4; press back")
    screen = seat.scene.panel
    seat.press("red+2")
    assert (seat.scene.panel, seat.scores, seat.cues[-1].tune) == (screen, (4, 0), "refused")


def test_steady_presses_of_ok_reach_the_rematch():
    seat = Seat("new to 5; press red+5")
    for _ in range(5):
        seat.wait(0.6)
        seat.send("press ok")
    assert seat.scores == (0, 0)


def test_the_hand_that_wins_is_shown_and_then_the_result():
    seat = Seat("new to 9")
    seat.press("7 8 8 9 K blue+1")
    assert seat.scene.panel.total == 12 and seat.reads("BLUE wins!")
    seat.wait(5)
    assert shows_scores(seat.picture, {"red": 0, "blue": 9})


def test_cards_are_called_a_hand_or_a_crib_only_where_the_board_was_told():
    assert Seat("hand red 7 8 8 9 K").reads("RED's cards")
    assert Seat("hand red 7 8 8 9 K crib").reads("RED's crib")
    assert Seat("show 7 8 8 9 K").reads("BLUE's hand")
    assert Seat("new cards 5; hand red 7 8 9 K").reads("RED's hand")


def test_a_hand_is_known_by_its_ranks_and_a_mend_gives_its_new_worth():
    seat = Seat("press J; press 5; press 4; press 6; press 3; press blue+1; press ok")
    seat.wait(13)
    assert seat.reads("BLUE +1: cards make 9")
    seat.press("menu 2")
    assert seat.reads("BLUE +9: J 5 4 6")


def test_a_restart_before_the_first_card_keeps_refereeing():
    seat = Seat()
    seat.press("4 go ok J")
    assert Seat(journal=seat.journal).press("7 8").game.scores["red"] == 2


def test_a_peg_from_habit_is_told_that_the_board_is_pegging():
    seat = Seat()
    assert seat.press("4 go ok J 7 8 red+2").error == "rule"
    assert seat.reads("The board is pegging") and seat.scores == (2, 0)


def test_a_learner_claims_with_the_cards_in_view_and_sees_what_was_missed():
    seat = Seat("new claims learn")
    seat.press("2 4 9 9 K blue+1 2")
    assert (seat.scene.panel.cards, seat.scene.panel.total) == (("2", "4", "9", "9"), 2)
    seat.press("back 4")
    assert "Most likely missed: the fifteen (2 4 9)" in seat.press("ok").text
    assert seat.reads("Missed this 15") and seat.scene.panel.marked == (0, 1, 2) and seat.scores == (0, 6)
