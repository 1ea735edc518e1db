"""A starter that is typed by itself: what is asked on the way, and what it leaves."""

import pytest

from tests.seat import Seat

PLAY = "peg red 2; peg blue 1"
REFEREED = "cut K; play A A 4 3 5 2 6 3"  # red pegs 8, and blue 9


@pytest.mark.parametrize(
    ("script", "keys", "asked", "dealer", "scores"),
    [
        ("new", "J ok", [], "red", (2, 0)),
        (PLAY, "4 ok", [], "red", (2, 1)),
        (PLAY, "J ok Q", ["dealer"], "blue", (2, 3)),
        (PLAY, "J ok J J", ["dealer", "heels"], "red", (2, 1)),
        (PLAY, "J go J", ["dealer"], "red", (4, 1)),  # only the last move can be a refereed deal's heels
        ("peg red 2", "J go J", ["heels"], "red", (2, 0)),
        ("peg red 2", "J go ok Q", ["heels", "dealer"], "blue", (2, 2)),
        ("peg red 4; peg blue 1", "J ok J J", ["dealer", "heels"], "red", (4, 1)),  # heels, and 2 at once
        ("dealer unknown", "J ok Q", ["dealer"], "blue", (0, 2)),
        # The same starter again
        ("cut J", "J ok", [], "red", (2, 0)),
        ("cut 4; peg red 2", "4 ok", [], "red", (2, 0)),
        ("cut 4; peg red 2", "4 go A", ["new_deal"], "red", (2, 0)),
        ("cut J; peg blue 1", "J ok A", ["new_deal"], "red", (2, 1)),
        (REFEREED, "K ok A", ["new_deal"], "red", (8, 9)),
        # Another starter
        ("cut 4", "J ok A ok", ["new_deal", "heels"], "red", (2, 0)),
        ("cut 4", "J ok A J", ["new_deal", "heels"], "red", (0, 0)),
        (f"cut 4; {PLAY}", "J ok A Q ok", ["new_deal", "dealer", "heels"], "blue", (2, 3)),
        (f"{REFEREED}; peg blue 1", "J ok A ok", ["new_deal", "heels"], "red", (10, 10)),
        (REFEREED, "J go 2", ["new_deal"], "blue", (8, 11)),
        ("show 7 8 8 9 K", "4 go 2 J", ["new_deal", "dealer"], "red", (0, 12)),
        ("hand blue 7 8 8 9 K", "J ok 2 J", ["new_deal", "dealer"], "red", (2, 12)),
        ("show 7 8 8 9 K; peg red 2", "J ok J J", ["new_deal", "heels"], "red", (2, 12)),
    ],
)
def test_a_typed_starter(script, keys, asked, dealer, scores):
    seat, questions = Seat(script), []
    for key in keys.split():
        seat.wait(1)
        assert not seat.press(key).error
        questions += [seat.state["asking"]["about"]] if seat.state["asking"] else []
    assert (questions, seat.state["dealer"], seat.scores) == (asked, dealer, scores)
    assert seat.state["starter"] == keys[0]


@pytest.mark.parametrize(("keys", "deal"), [("J go J", 1), ("4 go J", 2)], ids=["heels", "a whole deal"])
def test_refereeing_after_one_peg_begins_a_deal_unless_that_was_heels(keys, deal):
    seat = Seat("peg red 2")
    seat.press(keys)
    assert seat.journal.current.game.deal.number == deal
