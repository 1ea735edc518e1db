"""The camera's cards at the keys: what takes the screen, what a press then does, and what is asked."""

from random import Random

import pytest

from pegboard.board.equipment import Equipment
from pegboard.cards.card import PACK
from pegboard.cards.hand import count_cards
from pegboard.sight.watched import FROM_THE_START, LyingHand
from tests.seat import Seat
from tools.lying import lying

TWELVE = "7H 8S 8D 9C | KS"
FLUSH_AND_NOBS = "4H 5H 6H JH | TH"


class AtTheMat(Seat):
    laid = 0

    def lay(self, cards, again=False, tentative=False):
        """`again` is for cards that the watcher knows to have lain there all along."""
        self.laid += not again
        return self.table.see(cards and lying(cards, self.laid, tentative), self.now).cue

    def press(self, keys):
        self.wait(1)
        return super().press(keys)

    @property
    def seen(self):
        return (seen := self.state["seen"]) and " ".join(seen["cards"])

    @property
    def asked(self):
        return (asking := self.state["asking"]) and asking["about"]


@pytest.fixture
def table():
    return AtTheMat()


def test_a_hand_takes_the_screen_and_one_press_pegs_it_with_its_flush_and_nobs(table):
    assert table.lay(FLUSH_AND_NOBS).tune == "tick"
    assert table.seen == "4H 5H 6H JH TH" and table.reads("Whose cards?", "♥")
    assert table.scores == (0, 0) and table.send("state").as_json()["state"]["seen"]
    table.press("blue+5")
    assert (table.scores, table.seen, table.asked) == ((0, 15), None, None)


@pytest.mark.parametrize("keys", ["red+1", "back", "undo", "8 blue+1", "7 8 8 9 K red+1", "ok"])
def test_cards_that_were_answered_never_take_a_later_peg(table, keys):
    table.lay(TWELVE)
    table.press(keys)
    red, blue = table.scores
    for seconds in (0, 5, 60):
        table.wait(seconds)
        table.lay(None, again=True)
        table.lay(TWELVE, again=True)
        assert table.seen is None
    table.press("blue+2")
    assert table.scores == (red, blue + 2)
    table.wait(4)
    table.lay(TWELVE)
    assert table.seen


def test_cards_that_are_taken_away_leave_the_screen_and_come_back_if_only_hidden(table):
    table.lay(TWELVE)
    table.lay(None, again=True)
    assert table.seen is None
    table.lay(TWELVE, again=True)
    assert table.seen


def test_a_rank_begins_typing_afresh(table):
    table.lay(FLUSH_AND_NOBS)
    table.press("7 8 8 9 K red+1")
    assert table.scores == (12, 0)


@pytest.mark.parametrize(("before", "after"), [("4", "red+1"), ("menu", "back"), ("back", "go")])
def test_cards_wait_for_typing_a_list_or_a_question(before, after):
    table = AtTheMat("peg red 2")
    table.press(before)
    assert table.lay(TWELVE) is None and table.seen is None
    assert table.press(after).seen


def test_cards_never_break_into_a_move_of_several_presses(table):
    table.press("red+5")
    table.lay(TWELVE)
    table.press("red+2")
    assert (table.scores, table.seen) == ((7, 0), None)
    table.wait(3)
    assert table.seen


def test_a_hand_that_is_typed_or_sent_is_not_offered_as_well(table):
    table.press("7 8")
    table.lay(TWELVE)
    table.press("8 9 K red+1")
    assert table.seen is None
    table.lay(FLUSH_AND_NOBS)
    table.do("peg red 1")
    assert table.seen
    table.do("hand blue 4 5 6 J T flush5")
    assert (table.scores, table.seen) == ((13, 15), None)


def test_a_typed_hand_keeps_its_count_though_the_camera_read_it_otherwise(table):
    table.press("J 5")
    table.lay("JH 5C 4D 9S | 3H")
    table.press("4 6 3 red+1 ok")
    table.wait(20)
    assert (table.scores, table.seen) == ((9, 0), None)


def test_what_may_be_the_play_takes_no_peg_but_ok_brings_it_up(table):
    table.do("peg red 1")
    table.lay(TWELVE, tentative=True)
    assert table.seen is None and table.reads("OK: the cards on the mat")
    table.press("blue+2")
    table.wait(3)
    table.press("ok red+1")
    assert table.scores == (13, 2)


def test_so_does_it_cards_that_lapsed_or_were_undone_but_not_those_dismissed(table):
    table.lay("2C 4C 9C QC | 6D")
    table.wait(60)
    assert table.seen is None
    table.press("ok red+1 ok")
    assert table.scores == (4, 0)
    table.press("undo ok red+1 go")
    assert table.scores == (8, 0)
    table.lay(TWELVE)
    table.press("back ok")
    assert table.seen is None


@pytest.mark.parametrize(
    ("key", "number"), [("red+1", FROM_THE_START), ("back", FROM_THE_START), ("red+1", 1)]
)
def test_cards_that_lay_there_through_a_restart_take_no_peg(table, key, number):
    table.table.see(lying(TWELVE, FROM_THE_START), 0)
    table.do("peg blue 1")
    table.press(key)
    restarted = AtTheMat(journal=table.journal)
    restarted.table.see(lying(TWELVE, number), 0)  # a webcam's first cards are number 1
    restarted.press("blue+2")
    assert restarted.scores == (0 if key == "back" else 12, 3)


def test_ok_does_not_bring_up_cards_that_are_counted(table):
    table.lay(TWELVE)
    table.press("red+1 ok ok")
    assert table.seen is None and not table.reads("OK: the cards on the mat")


def test_the_referee_asks_which_card_was_cut_though_this_hand_does_not_care(table):
    table.press("5 go ok red+1 A 2 A 3 6 6 5 4")
    table.lay("AH AS 6C 5S 5D")
    table.press("blue+1")
    assert table.state["asking"] == {"about": "starter", "answers": {"ok": "5S", "go": "5D"}}


def test_the_wrong_button_is_mended_by_back(table):
    table.lay(FLUSH_AND_NOBS)
    table.press("red+1 back blue+1")
    assert table.scores == (0, 15)


@pytest.mark.parametrize(
    ("keys", "points"), [("ok red+1", 4), ("go red+1", 0), ("red+1 ok", 4), ("red+1 go", 0), ("red+1", None)]
)
def test_one_key_settles_a_doubtful_card_before_the_button_or_after(table, keys, points):
    table.lay("2H 4H 8H/8D QH | KS")
    assert table.scene.panel.marked == (2,) and table.reads("GO: No, 8 of diamonds")
    table.press(keys)
    if table.asked == "crib":
        table.press("go")
    assert table.asked == "cards" if points is None else table.scene.verdict.count.total == points


def test_each_doubt_is_asked_about_though_both_readings_score_alike(table):
    table.lay("7H/7C 8S 8D/8C 9C | KS")
    table.press("red+1 ok")
    assert (table.scores, table.asked) == ((0, 0), "cards")
    table.press("go")
    assert table.scores == (12, 0) and "8C" in table.scene.verdict.count.cards


def test_a_doubtful_card_with_no_other_reading_is_asked_about_and_typed(table):
    table.lay("7H 8S 8D/8S 9C | KS")
    table.press("red+1 go")
    assert (table.scores, table.seen, table.asked) == ((0, 0), None, None)


def test_the_starter_and_the_crib_are_asked_only_if_they_matter_and_the_points_are_right():
    dice, asked = Random(1), []
    for _ in range(300):
        pack = [card for card in PACK if card.suit in "HS" or card.rank in (5, 11)]
        cards, crib, table = dice.sample(pack, 5), dice.random() < 0.5, AtTheMat()
        table.table.see(LyingHand(1, tuple(sorted(cards))), 0)
        table.press("red+1")
        totals = {count_cards([*(c for c in cards if c != starter), starter]).total for starter in cards}
        assert (table.asked == "starter") == (len(totals) > 1)
        while table.asked == "starter":
            asked.append(tuple(answers := table.state["asking"]["answers"]))
            table.press(next(key for key, says in answers.items() if cards[-1].startswith(says)))
        assert (table.asked == "crib") == (count_cards(cards).flush == 4)
        if table.asked:
            table.press("ok" if crib else "go")
        assert table.scores == (count_cards(cards, crib).total, 0)
    assert ("ok", "go") in asked


@pytest.mark.parametrize("claims", ["learn", "tournament", "muggins"])
def test_with_claims_nothing_hints_at_the_count_before_the_claim(claims):
    table = AtTheMat(f"new claims {claims}")
    table.lay("2C 4C 9C JC 6D")
    assert table.scene.panel.total is None
    table.press("red+1")
    assert table.asked == "claim" and table.scene.panel.total is None
    table.press("8 ok 6 go")
    assert table.scores == (8, 0)


def test_a_peg_is_checked_from_seen_cards(table):
    table.do("peg blue 10")
    table.lay(FLUSH_AND_NOBS)
    table.press("go 2 ok")
    assert table.scores == (0, 15)


def test_four_cards_are_a_hand_only_in_five_card_cribbage(table):
    table.do("peg red 1")
    table.lay("2H 4H 8H | KS")
    assert table.seen is None and table.reads("Only four cards are seen")
    table = AtTheMat("new cards 5 dealer red")
    table.lay("2H 4H 8H | KS")
    table.press("blue+1")
    table.lay("2C 4C 8C QC | KS")
    table.press("red+1")
    assert (table.scores, table.asked) == ((0, 6), None)


def test_the_referee_takes_no_cards_in_the_play_and_knows_the_crib_at_the_show(table):
    table.press("K go ok red+1 A 2 A 3")
    table.lay("AH 2C AS 3C | KS")
    assert table.seen is None
    table.press("6 6 5 4")
    assert table.seen is None
    table.press("ok ok")
    before = table.scores
    table.lay("2D 4D 8D KS QD")
    assert table.reads("RED's crib?")
    table.press("red+1")
    assert (table.scores, table.asked) == (before, None) and table.scene.verdict.crib


@pytest.mark.parametrize(
    ("crib", "keys"),
    [
        ("JS 4D 8C KS KD/2D", "go red+1"),
        ("JS 4D 8C KS KD/2D", "red+1 go"),
        ("JS 4D 8C KD 2D/KS", "go red+1 go"),
        ("JS 4D 8C KD 2D/KS", "red+1 go go"),
    ],
)
def test_a_card_that_is_mended_to_or_from_the_cuts_rank_leaves_the_true_starter(table, crib, keys):
    table.press("K go ok red+1 A 2 A 3 6 6 5 4 ok ok")
    table.lay(crib)
    table.press(keys)
    assert table.scene.verdict.crib and table.scene.verdict.count.cards[-1] == "KS"


@pytest.mark.parametrize("script", ["new against easy", "new to 5; peg red 5"])
def test_a_game_against_the_board_or_a_result_keeps_the_screen(script):
    table = AtTheMat(script)
    table.lay(TWELVE)
    assert table.seen is None
    table.do("new against nobody")
    assert table.seen is None


def test_buttons_alone_or_a_keypad_alone_can_answer_everything():
    table = AtTheMat(equipment=Equipment(has_keypad=False))
    table.lay("6D 2C 4C 9C QC")
    table.press("blue+1 menu blue+1 menu")
    assert table.scores == (0, 8)
    table = AtTheMat(equipment=Equipment(has_buttons=False))
    table.lay("6D 2C 4C 9C QC")
    table.press("go Q 6 go")
    assert table.scores == (0, 8)


def test_new_cards_wake_the_screen(table):
    table.wait(3600)
    table.lay(TWELVE)
    assert table.scene.rest == "awake"


def test_after_a_restart_a_hand_with_the_ranks_of_a_typed_one_is_offered():
    table = AtTheMat(journal=Seat("hand red 7 8 8 9 K").journal)
    table.lay(TWELVE)
    assert table.seen == "7H 8S 8D 9C KS"
