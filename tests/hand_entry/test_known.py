"""What the board knows of the open deal, after each kind of entry."""

import pytest

from pegboard.hand_entry.known import what_is_known
from pegboard.hand_entry.laid_hands import laid_hands_to_count
from tests.seat import Seat

PLAY = "peg red 2; peg blue 1"
REFEREED = "cut K; play A A 4 3 5 2 6 3"  # blue laid A 4 5 6, and red A 3 2 3
DOUBLES = "new players 4; cut K; play A A A A 2 2 2 2 3 3 3 3; go; go; go; go"
A_LONG_DEAL = "; ".join(["peg red 1; peg blue 1"] * 33)


def known_after(script):
    return what_is_known(Seat(script).journal.current.game)


@pytest.mark.parametrize(
    ("script", "starter"),
    [
        ("new", None),
        ("cut K; peg red 10; peg blue 5", "K"),
        ("cut K; peg red 10; peg blue 6", None),
        ("new cards 5; cut K; peg red 9", None),
        ("show 7 8 8 9 K", "K"),
        ("show 7 8 8 9 K; peg red 1", None),
        ("show 7 8 8 9 K; peg blue -1", "K"),
        ("peg blue 12; check blue 7 8 8 9 K", "K"),
    ],
)
def test_the_starter(script, starter):
    assert known_after(script).starter == starter


@pytest.mark.parametrize(
    ("script", "dealer", "next_hand"),
    [
        ("new", "red", ("blue", False)),
        ("peg red 1", "red", None),
        (PLAY, None, None),
        (f"{PLAY}; amend dealer blue", "blue", None),
        ("dealer unknown", None, None),
        ("show 7 8 8 9 K", "red", ("red", False)),
        ("show 7 8 8 9 K; show 2 2 4 6", "red", ("red", True)),
        ("show 7 8 8 9 K; show 2 2 4 6; show 5 5 7 9", "blue", ("red", False)),
        ("show 7 8 8 9 K; amend 1 to red", None, None),
        (f"{PLAY}; show blue 7 8 8 9 K", None, None),
        (f"{PLAY}; show blue 7 8 8 9 K; show red 2 2 4 6", "red", ("red", True)),
        (f"new players 3; {PLAY}; show blue 7 8 8 9 K; show green 2 2 4 6", None, None),
        ("peg blue 12; peg red 6; check blue 7 8 8 9 K pegged 12", None, None),
        ("cut K; play A A; peg red 2; peg blue 1; play 4", "red", ("blue", False)),
        (f"{REFEREED}; peg blue 1; peg red 1; show red A 3 2 3", "red", ("red", True)),
        ("show 7 8 8 9 K; dealer blue", "blue", ("red", False)),
        (A_LONG_DEAL, None, None),
    ],
)
def test_the_dealer_and_the_next_hand(script, dealer, next_hand):
    known = known_after(script)
    assert (known.dealer, known.next_hand) == (dealer, next_hand)


@pytest.mark.parametrize(
    ("script", "is_known"),
    [
        ("new", True),
        ("peg red 2", True),
        ("cut K; peg red 2; show 7 8 8 9", True),
        ("cut K; play A A; peg red 2; play 4", True),
        ("cut K; peg red 1; peg blue 12; check blue 7 8 8 9", True),
        (PLAY, False),
        ("peg red 2; cut K", False),
        ("peg red 2; amend dealer blue", False),
        ("cut K; play A A; peg red 2", False),
        ("show 7 8 8 9 K; peg red 2", False),
        ("dealer unknown; show blue 7 8 8 9 K; dealer blue", False),
    ],
)
def test_where_the_deal_began(script, is_known):
    assert known_after(script).start_is_known is is_known


@pytest.mark.parametrize(
    ("script", "seats"),
    [
        (REFEREED, [0, 1]),
        (REFEREED.removeprefix("cut K; "), []),
        (f"{REFEREED}; peg blue 9", [1]),
        (f"{REFEREED}; peg blue 9; check blue A 4 5 6", [1]),
        (f"{REFEREED}; peg red 99; peg red 22", []),
        (f"{DOUBLES}; play 4 4 4 4; peg blue 9", [0, 1, 2, 3]),
    ],
)
def test_the_hands_that_can_be_counted_as_they_were_laid(script, seats):
    assert [turn.seat for turn in laid_hands_to_count(Seat(script).journal.current.game)] == seats
