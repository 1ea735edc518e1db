"""The records that a club wants."""

import csv
import io
import json
import sqlite3
import subprocess
from contextlib import closing

import pytest

from pegboard.board.equipment import Equipment
from pegboard.journal import club, report, standings
from pegboard.journal.database import Database
from pegboard.journal.history import History
from pegboard.journal.journal import Journal
from pegboard.journal.spreadsheet import as_csv
from pegboard.settings.file import load_settings
from tests.rig import PEGBOARD, pegboard
from tests.seat import Seat


@pytest.fixture
def evening(tmp_path):
    """An undated game, then a match of two games and one more game on the 2nd, and an unfinished one."""
    today, history = [None], History(tmp_path)
    with closing(Database(tmp_path, lambda: today[0])) as database:
        seat = Seat(
            journal=Journal(database),
            equipment=Equipment(players=history.players, games=history.games, every_game=history.every_game),
        )
        seat.do('new to 61 red "Ann" blue "Bo"; peg blue 50; peg red 61')
        today[0] = "2027-03-02"
        seat.do("name red Ann; match 5 points club; peg blue 20; peg red 61")
        seat.do('new red "bo"; peg red 59; peg blue 61')
        seat.do('new red "Cy" blue "Bo"; peg red 60; peg blue 61')
        today[0] = "2027-03-03"
        seat.do("match 0; new; peg red 4")
        seat.history, seat.folder = history, tmp_path
        yield seat


def test_dates_matches_and_head_to_head(evening):
    games = evening.history.games()
    assert [game.date for game in games] == [None, *["2027-03-02"] * 3, "2027-03-03"]
    assert club.matches(games) == [club.PastMatch(3, 5, [3, 4], "2027-03-02", {"Bo": 0, "Ann": 5}, "Ann", 2)]
    assert club.head_to_head(games) == [
        club.Rivalry("Ann", "Bo", 3, 3, 0, 1, 0, 54),
        club.Rivalry("Bo", "Cy", 1, 1, 0, 0, 0, 1),
    ]


def test_the_days_card_ranks_by_game_points_then_wins_then_spread(evening):
    def card(*options):
        lines = json.loads(pegboard("history", "--json", "--state-dir", evening.folder, *options).stdout)
        return [(line["name"], line["game_points"], line["wins"], line["spread"]) for line in lines]

    assert card("--card") == [("Ann", 5, 2, 43), ("Bo", 2, 1, -42), ("Cy", 0, 0, -1)]
    assert card("--day", "2027-03-02", "--points", "usual")[:2] == [("Ann", 3, 2, 43), ("Bo", 1, 1, -42)]
    assert card("--day", "2027-03-03") == []
    evening.do("omit 5; credit 3 blue Di")
    assert card("--card")[1:] == [("Bo", 0, 0, -2), ("Di", 0, 0, -41)]


@pytest.mark.parametrize(
    ("option", "line"),
    [
        ("--matches", "Ann 5, Bo 0: Ann won; match to 5, 2 games"),
        ("--head-to-head", "Ann 3, Bo 0"),
        ("--card", "+43"),
    ],
)
def test_the_views_as_text(evening, option, line):
    assert line in pegboard("history", option, "--state-dir", evening.folder).stdout


def test_a_finished_game_is_credited_or_left_out_afterwards(evening):
    def wins():
        return {player.name: player.wins for player in evening.history.players() if player.wins}

    assert wins() == {"Ann": 3, "Bo": 1}
    evening.do("credit 2 red Mary Lou; credit 3 red bo; omit 4")
    assert wins() == {"Mary Lou": 1, "Bo": 2} and evening.history.games()[1].names == {
        "red": "Bo",
        "blue": "Ann",
    }
    evening.do("include 4; new; peg blue 61; credit 7 blue Di; undo; redo")
    assert wins() == {"Mary Lou": 1, "Bo": 2, "Ann": 1, "Di": 1} and "Di 0" in evening.do("new").text
    assert [evening.send(line).error for line in ("omit 99", "omit 1", "credit 2 green Al")] == ["rule"] * 3


def test_the_records_from_the_keys_and_the_buttons(evening):
    evening.press("menu 5 5 2")
    assert evening.reads("Bo 1", "Cy 0")
    evening.press("back 3")
    assert evening.reads("2027-03-02", "1 Ann", "Points 5, Wins 2", "Spread +43")
    evening.press("back 4")
    assert evening.reads("Ann 5, Bo 0: Ann", "Match to 5")
    evening.press("back red+1 menu menu red+2 menu")
    assert evening.history.games()[3].left_out
    evening.press("menu 5 5 5 2 A A")
    assert evening.history.games()[2].names["red"] == "Cy"


def test_players_are_chosen_at_the_board(evening):
    evening.press("menu 3 7 A")
    assert [label for _, label in evening.scene.panel.rows] == ["Cy", "Bo", "Ann", "Guest", "New name"]
    assert evening.press("3 2 A 3 A ok").text.endswith("Ann 0, Cy 0.")


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ('Zoë, "Z"', None),
        ("山田", None),
        ("May", None),
        *[(name, None) for name in ("Marco 2", "Julie2", "🎉 Al", "2Pac")],
        *[(name, "'" + name) for name in ("=1+1", "+A1", "-2", "@x", "007", "True", "May 5", "1e5", "3 pm")],
    ],
)
def test_every_name_is_text_in_a_spreadsheet(evening, name, cell):
    evening.do(f"credit 2 red {json.dumps(name)}")
    rows = list(csv.DictReader(io.StringIO(as_csv(evening.history.games()).decode("utf-8-sig"))))
    assert len(rows) == 5 and rows[0]["red_name"] == rows[0]["winner"] == (cell or name)
    assert [rows[1][key] for key in ("date", "red_score", "blue_skunked", "match")] == [
        "2027-03-02",
        "61",
        "skunk",
        "3",
    ]


def test_csv_from_the_command_line(evening):
    done = subprocess.run([*PEGBOARD, "history", "--csv", "--state-dir", evening.folder], capture_output=True)
    assert done.stdout == as_csv(evening.history.games()) and done.stdout.startswith(b"\xef\xbb\xbfid,date,")


def test_three_for_last_is_no_game_yet(tmp_path):
    with closing(Database(tmp_path)) as database:
        Seat("new cards 5; hand red 7 8 9 K; new", Journal(database))
    assert len(History(tmp_path).games()) == 1


def test_a_match_counts_only_the_games_that_were_finished(evening):
    evening.do("match 3 to 9; peg red 2; new; peg red 9; new; peg blue 9; omit 9")
    assert report.match_lines(club.matches(evening.history.games()))[-1].endswith("match to 3, 1 game")


def test_a_game_keeps_its_date_when_it_is_credited_on_another_day(tmp_path):
    today, history = ["2027-03-02"], History(tmp_path)
    with closing(Database(tmp_path, lambda: today[0])) as database:
        seat = Seat("new to 9; peg red 9", Journal(database), equipment=Equipment(games=history.games))
        today[0] = "2027-03-09"
        seat.do("credit 2 red Di")
    assert (history.games()[0].date, history.games()[0].names["red"]) == ("2027-03-02", "Di")


def test_the_days_card_uses_the_match_points_that_the_board_runs_with(tmp_path):
    (config := tmp_path / "settings.toml").write_text("[match]\nwin = 5\nskunk = 7\ndouble_skunk = 9\n")
    with closing(Database(tmp_path, lambda: "2027-03-02")) as database:
        Seat("new to 9; peg red 9", Journal(database), load_settings(config))
    config.write_text("[match]\nwin = 2\n")
    for options, points in (([], 5), (["--config", config], 2)):
        card = pegboard("history", "--card", "--points", "usual", "--json", "--state-dir", tmp_path, *options)
        assert json.loads(card.stdout)[0]["game_points"] == points


def test_no_name_turns_its_line_about(tmp_path):
    with closing(Database(tmp_path, lambda: "2027-03-02")) as database:
        seat = Seat('match 1 to 9 red "\u202eAnn\u2067" blue "علي"; peg red 9', Journal(database))
    assert seat.journal.current.game.names.red == "Ann"
    with closing(sqlite3.connect(database.path)) as db, db:  # as an earlier release would have stored it
        db.execute("UPDATE results SET name = '\u202eAnn' WHERE lane = 0")
    history = History(tmp_path)
    games = history.games()
    for lines in (
        report.report(games, history.players()),
        report.match_lines(club.matches(games)),
        report.rivalry_lines(club.head_to_head(games)),
        report.card_lines(standings.last_card(games)),
    ):
        text = "".join(lines)
        assert text.count("علي") == text.count("\u2068علي\u2069") > 0 and "\u202e" not in text
