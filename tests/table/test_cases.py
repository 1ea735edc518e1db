import json
import re
from pathlib import Path

import pytest

from pegboard.journal.journal import Journal
from pegboard.journal.stored import encode_record
from pegboard.language.usage import HAND_WORDS
from pegboard.table.table import Table
from tests.seat import Seat

LINES = Path(__file__).with_name("cases.txt").read_text(encoding="utf-8").splitlines()
CASES = dict(line.split(":", 1) for line in LINES if line and not line.startswith("#"))


@pytest.mark.parametrize("name", CASES)
def test_case(name):
    script, expected = CASES[name].split("=>")
    expected = {"error": None} | json.loads(expected)
    reply = Seat().do(script).as_json()
    assert expected.pop("says", "") in reply["text"]
    found = {"error": reply.get("error"), **reply["state"], **reply["state"]["scores"]}
    assert {key: found[key] for key in expected} == expected


@pytest.mark.parametrize(
    ("script", "scores"),
    [
        ("show J 2 4 K 5", (0, 5)),
        ("peg blue 1; hand red J 5 4 6 3", (9, 1)),
        ("new claims muggins; hand red J 5 4 6 3 claim 6", (6, 3)),
        ("peg red 2; check red 2 4 6 8 K", (4, 0)),
    ],
)
def test_the_line_that_a_reply_advises_adds_what_was_not_proved(script, scores):
    seat = Seat()
    *_, advised = re.findall("'(amend [^']*)'", seat.do(script).text)
    assert not seat.send(advised).error and seat.scores == scores


@pytest.mark.parametrize("word", [*HAND_WORDS, "cards", "hand", "count", "peg", "show", "cut", "play"])
def test_the_example_that_help_gives_works(word):
    seat = Seat("new cards 5" if word == "flush4" else "new")
    assert not seat.send(seat.send(f"help {word}").text.partition("For example: ")[2]).error


def test_awards_name_the_player_points_and_reason():
    assert Seat().do("cut JD").as_json()["awards"] == [{"player": "red", "points": 2, "reason": "heels"}]
    awards = Seat().do("new claims muggins; hand red 7 8 8 9 K claim 8").as_json()["awards"]
    assert [tuple(award.values()) for award in awards] == [("red", 8, "hand"), ("blue", 4, "muggins")]


@pytest.mark.parametrize("line", ["", "  \t", "# only a comment", "\u00a0# caf\udce9"])
def test_blank_lines_and_comments_get_no_reply(line):
    assert Seat().send(line) is None


@pytest.mark.parametrize(
    "line", ["peg red 1\0", "peg \udcff 1", "peg red 1 #" + "é" * 507, "peg red 1\npeg red 1"]
)
def test_lines_that_are_not_one_short_text(line):
    assert Seat().send(line).error == "syntax"


def test_a_line_of_exactly_the_limit():
    assert Seat().send("peg red 1".ljust(1024)).error is None


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("name red Zoe\u0308  d'Été # who", "Zoë d'Été"),
        ('name red "A #1 \\"<b>\\"" # who', 'A #1 "<b>"'),
        ('name red "Ace" Jo', '"Ace" Jo'),
        ("name red", "Red"),
    ],
)
def test_names_stay_as_they_were_written(line, name):
    seat = Seat("name red Earlier")
    seat.send(line)
    assert seat.send("peg red 1").text.startswith(f"{name} pegs 1.")


def test_a_recount_takes_points_off_before_it_adds_any():
    reply = Seat("cut 5; show 2 2 7 9; show 5 T J K").do("starter 2").as_json()
    assert [tuple(award.values()) for award in reply["awards"]] == [
        ("red", -8, "recount"),
        ("blue", 6, "recount"),
    ]


@pytest.mark.parametrize(
    "script",
    [
        "show red 7 8 8 9 K; check red 7 8 8 9 K pegged 12",
        "hand red 7 8 8 9 K; check red 9 8 8 7 K pegged 10",
        "peg red 12; check red 7 8 8 9 2; check red 7 8 8 9 K pegged 12",
    ],
)
def test_a_checked_hand_is_one_hand_in_the_records(script):
    game = Seat(script).journal.current.game
    red, _ = game.tallies(game.open_moves)
    assert (red.hands, red.hand_points) == (1, 12)


def test_a_long_game_keeps_its_steps_small_and_loses_nothing():
    seat, sizes = Seat("cut J; hand blue 7 8 8 9"), []
    for _ in range(150):
        seat.do("peg red 2; peg blue 1; peg red -2; peg blue -1")
        sizes.append(len(encode_record(seat.journal.current)))
    assert max(sizes[100:]) <= max(sizes[:50]) and seat.scores == (2, 12)
    seat.do("amend 8 remove; amend dealer blue")
    game = seat.journal.current.game
    assert seat.scores == (0, 14) and game.tallies(game.open_moves)[1].best == 12
    assert seat.do("misdeal").error == "rule"


def test_reds_throw_is_shown_before_the_board_has_thought_of_its_own():
    seen = []

    def show(now):
        table.tick(now)
        seen.append(table.scene(now).game.deal.dealt.crib)

    table = Table(Journal(), show=show)
    for line in ("new against expert seed 3", "throw 4D 5H"):
        table.handle(line, 0)
    assert seen[0] == ("4D", "5H") and table.scene(0).pacing
