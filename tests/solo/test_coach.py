"""Advice for real cards, and practice. Neither touches the game."""

import random
import subprocess
import sys
from collections import Counter

from pegboard import count_hand, parse_cards, rank_discards
from pegboard.board.equipment import Equipment
from pegboard.coach import practice
from pegboard.journal.stored import Practice
from pegboard.strategy import rank_throws
from tests.referee import hand_points
from tests.seat import Seat


def test_six_ranks_and_ok_show_the_best_throws_for_either_crib():
    seat = Seat("peg red 4")
    record = seat.journal.current
    seat.press("5 5 7 8 J K")
    for own_crib, title in ((True, "Your crib"), (False, "Their crib")):
        seat.press("ok")
        panel, best = seat.scene.panel, rank_discards(parse_cards("5578JK"), own_crib)[0]
        assert seat.reads(title) and sorted(panel.cards[place] for place in panel.marked) == sorted(
            best.throw
        )
    seat.press("ok")
    assert seat.journal.current == record and seat.reads("RED +4")


def test_in_a_near_tie_the_reason_is_that_of_the_throw_named():
    ranked = rank_throws(parse_cards("5 5 7 8 J K"), dealer=False)
    assert [each.throw for each in ranked] == [e.throw for e in rank_discards(parse_cards("5578JK"), False)]
    assert ranked[0].worth - ranked[1].worth < 0.01
    assert (
        "throw 8 K. About as good as 7 and 8: their crib +3.8, hand -3.3, play -0.4."
        in Seat().do("advise 5 5 7 8 J K").text
    )


def test_what_a_throw_cost():
    seat = Seat("show 2 7 9 K 4; show 4 5 5 6")
    record, ranked = seat.journal.current, rank_discards(parse_cards("2 7 9 K 5 5"), dealer=False)
    cost = ranked[0].worth - next(each.worth for each in ranked if each.throw == ("5", "5"))
    assert f"5 5 to their crib cost {cost:.1f}" in seat.press("5 5 go 3 blue+1").text and cost > 5
    assert "to your crib was the best" in seat.do("threw red K Q").text
    assert seat.do("threw red 5 5 5").error == seat.do("threw blue 4H 4H").error == "cards"
    assert Seat().do("threw red 5 5").error == "rule" and seat.journal.current == record


def test_practice_keeps_a_streak_and_shows_what_was_missed():
    seat = Seat("peg red 4", equipment=Equipment(dice=random.Random(1)))
    record = seat.journal.current
    seat.press("menu 5 4")
    for streak in (1, 2, 3):
        panel = seat.scene.panel
        total = hand_points(panel.cards, panel.starter, False)
        seat.press(" ".join(["red+1"] * total or ["go"]) + " menu")
        assert seat.reads(f"Right! Streak {streak}")
        seat.press("menu")
    *held, starter = Seat(journal=seat.journal).do("practice").practice.cards
    assert (*held, starter) == (*seat.scene.panel.cards, seat.scene.panel.starter), "the same hand waits"
    total = hand_points(held, starter, False)
    seat.press(" ".join(["red+1"] * (total - 2) or ["go"]) + " menu")
    assert seat.reads("Missed this") and len(seat.scene.panel.marked) >= 2
    seat.press("undo")
    assert seat.do("practice 4").error == "rule"
    assert seat.do("practice").as_json()["practice"] | {"cards": 0} == {"cards": 0, "streak": 0, "best": 3}
    assert seat.journal.current == record


def test_the_kinds_that_are_missed_come_back_more_often():
    def flushes(start):
        dice = random.Random(2)
        hands = (practice.with_new_hand(start, dice).cards for _ in range(40))
        return Counter(bool(count_hand(hand[:4], hand[4]).flush) for hand in hands)[True]

    missed, _ = practice.answered(Practice(tuple(parse_cards("2H 4H 8H QH KS"))), 0)
    assert missed.misses == {"flush": 2} and flushes(missed) > 10 > 2 * flushes(Practice())
    for _ in range(2):
        missed, _ = practice.answered(Practice(tuple(parse_cards("2H 4H 8H QH KS")), misses=missed.misses), 4)
    assert missed.misses == {}


def test_a_plain_game_never_loads_strategy():
    program = """import sys, pegboard.cli, pegboard.launch, pegboard.web.routes
from tests.seat import Seat
assert Seat("show 7 8 8 9 K; press menu; press 5").picture
assert "pegboard.strategy" not in sys.modules"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_a_throw_that_is_level_with_the_best_is_called_as_good():
    assert "2 Q is as good" in Seat().do("advise 5 Q 4 10 2 6").text
    seat = Seat()
    seat.press("5 Q 4 T 2 6 ok")
    assert seat.reads("2 Q is as good")
