"""Whatever is typed or pressed, the board refuses cleanly or carries on."""

import os
import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pegboard import count_hand, count_play, parse_cards
from pegboard.board.equipment import Equipment
from pegboard.cards.refusals import BadCards
from pegboard.game.keys import PAD_KEYS as KEYS
from pegboard.game.keys import PEGS
from pegboard.language.lines import LineSplitter
from pegboard.language.usage import USAGE
from pegboard.scene import Result, Scores
from tests.seat import Seat
from tests.table.test_random_games import stray_line

thorough = settings(
    max_examples=20 * int(os.environ.get("SEEDS", 35)), deadline=None, derandomize=True, database=None
)
CARD_WORDS = "5 J 10 11 A 5H JD K♠ t 4 6 7s of hearts five ♥ | ,"
OTHER_WORDS = (
    "red blue green crib claim pegged flush flush5 nobs plain to players heels remove ok cut cards "
    '0 -1 29 ٣ ² " # ( -'
)
word = st.sampled_from([*CARD_WORDS.split(), *OTHER_WORDS.split()]) | st.text(max_size=4)
command = st.builds(
    lambda verb, rest: " ".join([verb, *rest]), st.sampled_from(list(USAGE)), st.lists(word, max_size=9)
)


@thorough
@given(st.text() | st.lists(st.sampled_from(CARD_WORDS.split()), max_size=7).map(" ".join))
def test_the_card_parser(text):
    with suppress(BadCards):
        cards = parse_cards(text)
        assert parse_cards(" ".join(cards)) == cards
        with suppress(BadCards):
            assert 0 <= count_play(cards).total <= 14
        if cards:
            assert 0 <= count_hand(cards[:-1], cards[-1]).total <= 29


@thorough
@given(st.lists(command | st.text(), max_size=4), st.binary(max_size=30))
def test_the_command_parser(lines, noise):
    seat = Seat()
    for line in lines + LineSplitter().feed(noise + b"\n"):
        before = seat.journal.current
        if reply := seat.send(line):
            assert len(reply.as_line().encode().decode().splitlines()) == 1
            assert reply.error in (None, "syntax", "cards", "rule", "game-over")
            assert not reply.error or seat.journal.current == before


OPENINGS = [
    "new",
    "new claims muggins",
    "new players 3 to 61",
    "new cards 5 claims learn",
    "name red WWWWWWWWWWWWWWWWWWWWWWWW; new against expert claims muggins to 31",
    "match 3 players 4 claims tournament to 31",
    "name red WWWWWWWWWWWWWWWWWWWWWWWW; name blue Åsa Ménard-Wiśniewska; name green 山田; new players 3",
    "name red WWWWWWWWWWWWWWWWWWWWWWWW; name blue MMMMMMMMMMMMMMMMMMMMMMMM; match 99 claims muggins to 61",
]


@pytest.mark.parametrize("seed", range(int(os.environ.get("SEEDS", len(OPENINGS)))))
def test_mashing_keys_and_buttons(seed):
    dice = random.Random(seed)
    equipment = Equipment(can_shut_down=True, invitation=lambda token: f"http://127.0.0.1:8121/?t={token}")
    seat = Seat(OPENINGS[seed % len(OPENINGS)], equipment=equipment)
    seat.table.faults |= dict.fromkeys(["keypad", "buttons", "lights", "buzzer"][: seed % 5], "gone")
    keys = [*KEYS, *KEYS, *["ok"] * 7, *["go"] * 3, "menu", "undo", *dice.sample(sorted(PEGS), 4)]
    for _ in range(12):
        for _ in range(dice.randint(5, 150)):
            if dice.random() < 0.03 * (seed % 4):  # someone else at the table has a phone
                seat.send(stray_line(dice))
            before = seat.state
            if seat.send(f"press {dice.choice(keys)}").error:
                assert seat.state | {"asking": None} == before | {"asking": None}
            assert seat.picture.getbbox(), "the screen is blank"
            seat.wait(dice.choice([0, 0.2, 0.2, 1.5, 4]))
        for presses in range(10):
            if isinstance(seat.scene.panel, Scores | Result) or (seat.state["solo"] and presses > 7):
                break
            assert presses < 9, f"BACK does not lead home from {seat.scene.panel}"
            # With nothing to undo BACK is refused, and that message goes by itself.
            seat.wait(10 * bool(seat.send("press back").error))
