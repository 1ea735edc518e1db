"""Each thing that the keys and buttons do, on its own."""

import pytest

from pegboard.board.equipment import Equipment
from pegboard.settings.sections import MatchSettings, Settings
from tests.seat import Seat, shows_scores

NEARLY = "peg blue 95; peg red 99; peg red 16"


def test_presses_merge_until_three_seconds_pass():
    seat = Seat()
    for key in ("red+5", "red+5", "red+2"):
        seat.press(key)
        seat.wait(2.9)
    assert seat.reads("RED +12") and seat.state["back_pegs"]["red"] == 0
    seat.wait(0.2)
    seat.press("red+1")
    assert seat.state["back_pegs"]["red"] == 12


@pytest.mark.parametrize(
    ("between", "back_peg"),
    [("press blue+1", 5), ("cut 4", 5), ("press ok", 5), ("state", 0), ("nonsense", 0), ("help", 0)],
)
def test_only_something_entered_closes_a_move(between, back_peg):
    seat = Seat("press red+5")
    seat.send(between)
    seat.press("red+2")
    assert (seat.scores[0], seat.state["back_pegs"]["red"]) == (7, back_peg)


def test_undo_takes_a_press_while_the_move_is_open_and_then_the_whole_move():
    seat = Seat("peg red 3")
    seat.press("red+5 red+5 red+2 undo")
    assert seat.scores == (13, 0)
    seat.wait(4)
    seat.press("undo")
    assert seat.scores == (3, 0) and seat.reads("Undid RED +10")


def test_presses_that_run_on_past_the_win():
    seat = Seat(NEARLY)
    seat.press("red+5 red+2 red+1")
    assert seat.send("press blue+1").error == "game-over"
    assert seat.scores == (121, 95) and seat.reads("RED wins!")
    assert seat.cues[-1].tune == "win" and seat.scene.won_at == 0
    seat.wait(5)
    seat.press("2 2 9 K 8 go 2")
    assert seat.reads("RED pegged 8?")
    seat.press("ok")
    assert seat.scores == (117, 95)


@pytest.mark.parametrize("keys", ["ok ok", "menu menu"])
def test_a_rematch_is_two_presses(keys):
    seat = Seat(f"{NEARLY}; peg red 9")
    seat.wait(3)
    seat.press(keys)
    assert (seat.scores, seat.state["dealer"]) == ((0, 0), "blue")


def test_no_fanfare_is_replayed():
    seat = Seat(f"{NEARLY}; peg red 9; undo; redo; new; undo")
    assert [cue.tune for cue in seat.cues].count("win") == 1
    assert seat.state["winner"] == "red" and seat.scene.won_at is None
    assert Seat(journal=seat.journal).scene.won_at is None


def test_the_claim_comes_before_the_nobs_question_and_the_count():
    seat = Seat("new claims tournament")
    reply = seat.press("J 5 4 6 3 blue+1")
    assert seat.reads("BLUE claims") and "9" not in reply.text
    assert seat.press("2 7 ok").error == "rule" and seat.reads("No hand can hold 27")
    seat.press("back back 9 ok")
    assert seat.reads("Nobs?")


@pytest.mark.parametrize(
    ("keys", "lack"),
    [
        ("5 5 5 5 5", "That makes 5 cards"),
        ("2 3 4 5 6 7 8", "Six is the most"),
        ("2 3 4 5 6 7 red+1", "one too many"),
        ("2 3 4 ok", "2 ranks are missing"),
        ("2 3 4 5 red+1", "The starter is missing"),
    ],
)
def test_a_refused_key_keeps_the_ranks_in_view_and_says_what_is_wrong(keys, lack):
    seat = Seat()
    assert seat.press(keys).error == "cards" and seat.reads(lack)
    assert seat.scene.panel.cards[:3] == tuple(keys.split()[:3]) and seat.scores == (0, 0)
    seat.press("back")
    assert not seat.reads(lack)


def test_each_press_of_a_move_and_of_a_hand_is_awarded_once():
    seat = Seat()
    replies = [seat.press(keys) for keys in ("red+5", "red+2", "J 5 4 6 3 blue+1", "ok")]
    awards = [(award.player, award.points) for reply in replies for award in reply.awards]
    assert awards == [("red", 5), ("red", 2), ("blue", 8), ("blue", 1)]


def test_a_count_can_be_stepped_through_and_repeated_after_a_restart():
    seat = Seat()
    seat.press("J 5 4 6 3 blue+1 ok")
    assert seat.reads("15s 4, run 4, nobs 1")
    steps = [(seat.press(keys) and seat.scene.panel) for keys in ("menu 5 2", "ok", "go", "ok")]
    assert [(set(step.marked), step.total) for step in steps] == [
        ({0, 1}, 2),
        ({1, 2, 3}, 4),
        ({1, 2, 3, 4}, 8),
        ({0}, 9),
    ]
    seat = Seat(journal=seat.journal)
    seat.press("menu 5 2")
    assert seat.reads("Fifteen 2") and seat.cues[-1].words.endswith("one for his nob is nine.")


def test_refereeing_goes_on_after_a_restart():
    seat = Seat()
    seat.press("4 go ok J 7")
    seat = Seat(journal=seat.journal)
    seat.press("8")
    assert seat.scores == (2, 0)


@pytest.mark.parametrize(
    "keys",
    [
        "go 3 2 3 3 3 4 3 9 2 6 2 A ok",
        "menu red+1 red+1 menu "  # New game
        "red+1 menu red+1 red+1 menu "  # to 61
        "red+1 red+1 menu red+1 red+1 menu "  # muggins
        "red+1 red+1 red+1 menu red+2 menu red+5 menu red+1 menu "  # red cuts a six, and blue a two
        "red+5 menu red+1 menu "  # a match to 3
        "menu menu",  # Start, and yes
    ],
    ids=["keypad", "buttons"],
)
def test_a_new_game_with_every_option(keys):
    seat = Seat("peg red 4")
    seat.press(keys)
    state = seat.state
    assert (seat.scores, state["target"], state["claims"], state["dealer"]) == ((0, 0), 61, "muggins", "blue")
    assert state["match"]["to"] == 3


def test_leaving_a_game_takes_a_confirmation():
    seat = Seat("peg red 4")
    seat.press("menu 3 ok")
    assert seat.reads("Leave this game?")
    seat.press("A J red+1 go")
    assert seat.scores == (4, 0) and seat.reads("New game")
    seat.press("ok ok")
    assert seat.scores == (0, 0)


def test_a_tied_cut_is_cut_again():
    seat = Seat()
    seat.press("menu 3 4 3 9 9")
    assert seat.reads("A tie! RED cuts")


def test_a_forgotten_menu_closes_and_so_does_a_question():
    seat = Seat("press menu")
    seat.wait(100)
    seat.press("red+1 back")
    seat.wait(100)
    assert seat.scores == (1, 0) and shows_scores(seat.picture, seat.state["scores"])


def test_a_move_from_elsewhere_closes_the_question_that_it_outdates():
    seat = Seat("peg red 4; press back; peg blue 2")
    seat.press("ok")
    assert seat.scores == (4, 2)


def test_typed_cards_outlive_a_peg_and_a_count_from_elsewhere():
    seat = Seat()
    seat.press("7 8 8")
    seat.do("peg red 2; count 2 2 4 6 K")
    seat.press("9 4 blue+1")
    assert seat.scores == (2, 12)


def test_brightness_and_volume_are_outside_undo():
    seat = Seat("peg red 4")
    seat.wait(1)
    before = max(seat.lights["red"])
    seat.press("menu 5 7 5 undo menu 5 8 red+2 red+2 red+2 menu undo")
    assert max(seat.lights["red"]) > before and seat.cues[-1].volume == 0
    seat.do("undo")
    assert (seat.scene.brightness, seat.journal.preferences.volume, seat.scores) == (5, 0, (0, 0))


def test_it_dims_then_sleeps_and_the_waking_press_counts():
    seat = Seat("peg red 4")
    seat.wait(599)
    bright = max(seat.lights["red"])
    seat.send("state")
    seat.wait(2)
    assert (0, 0, 0) < max(seat.lights["red"]) < bright
    assert seat.table.deadline(seat.now) == 1800
    seat.wait(1200)
    assert seat.picture.getbbox() is None and not any(map(any, seat.lights["red"]))
    assert seat.table.deadline(seat.now) is None
    seat.press("red+2")
    assert seat.scores == (6, 0) and seat.reads("RED +2")


def test_two_lanes_cannot_seat_three():
    seat = Seat(equipment=Equipment(lanes=2))
    for reply in (seat.do("new players 3"), seat.do("match 3 players 3"), seat.press("menu 3 5 2")):
        assert reply.error == "rule" and "two lanes" in reply.text
    assert not seat.do("new players 4").error


def test_match_points_are_settings():
    seat = Seat("match 9; peg red 99; peg red 22", settings=Settings(match=MatchSettings(2, 3, 4)))
    assert seat.state["match"]["points"] == {"red": 4, "blue": 0}


@pytest.mark.parametrize(
    ("script", "marker"),
    [
        ("new", "red"),
        ("peg red 3", None),
        ("hand red 7 8 8 9 K", None),
        ("peg red 3; press menu; press ok", "blue"),
        ("peg red 3; deal; peg red 40; hand red 7 8 8 9 K", "blue"),
        ("peg red 12; peg blue 9; dealer red", "red"),
        ("peg red 12; cut 4", "red"),
        ("deal; dealer unknown", None),
        ("deal; " + "peg red 1; " * 70 + "state", "blue"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_the_crib_marker_shows_until_the_first_peg_and_again_once_it_is_passed(script, marker):
    seat = Seat(script)
    seat.press("ok ok ok")
    seat.wait(60)
    assert seat.scene.game.crib_marker == marker and seat.reads("crib") == bool(marker)


def test_the_referee_says_what_comes_next():
    seat = Seat()
    for keys, prompt in [
        ("4 go ok J K Q 9", "RED to play, or GO"),
        ("go", "RED said go"),
        ("go A 2 A 3 2", "OK: BLUE's hand"),
        ("ok", "OK: RED's hand"),
        ("ok", "Type RED's crib"),
        ("7 7 8 8", "OK: RED's crib"),
    ]:
        seat.press(keys)
        assert seat.reads(prompt), keys
