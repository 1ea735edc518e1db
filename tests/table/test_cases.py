import json
from pathlib import Path

import pytest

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
