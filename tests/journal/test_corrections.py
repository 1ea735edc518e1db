"""Credits, leave-outs, new spellings and marks, case by case. test_sums.py mixes them."""

import csv
import io
from contextlib import closing

import pytest

from pegboard.board.equipment import Equipment
from pegboard.journal import club, standings
from pegboard.journal.database import Database
from pegboard.journal.faults import StorageError
from pegboard.journal.history import History
from pegboard.journal.journal import Journal
from pegboard.journal.report import report
from pegboard.journal.spreadsheet import as_csv
from pegboard.settings.sections import NameSettings, Settings
from tests.seat import Seat

ANN_WINS_THREE = 'match 3 to 9 red "Ann" blue "Bob"; peg red 9; new; peg red 9; new; peg red 9'
ANN_WINS = 'new to 9 red "Ann" blue "Bob"; peg red 9'


@pytest.fixture
def seat(tmp_path):
    history = History(tmp_path)
    with closing(Database(tmp_path, lambda: "2027-03-02")) as database:
        seat = Seat(
            journal=Journal(database), equipment=Equipment(games=history.games, every_game=history.every_game)
        )
        seat.history = history
        yield seat


@pytest.mark.parametrize(
    ("then", "points", "winner", "live"),
    [
        ("state", {"Ann": 3, "Bob": 0}, "Ann", (3, 0, "red")),
        ("credit 4 red Cy", {"Cy": 1, "Bob": 0, "Ann": 2}, None, (1, 0, None)),
        ("credit 2 red Cy", {"Cy": 1, "Bob": 0, "Ann": 2}, None, (2, 0, None)),
        ("omit 3", {"Ann": 2, "Bob": 0}, None, (2, 0, None)),
        ("omit 4; new", {"Ann": 2, "Bob": 0}, None, (2, 0, None)),
        ("omit 4; new; include 4; peg blue 9", {"Ann": 3, "Bob": 1}, "Ann", (3, 1, "red")),
        ('omit 4; new red "Cy"; include 4; peg red 9', {"Ann": 3, "Bob": 0, "Cy": 1}, "Ann", (1, 0, None)),
        ('rename "ann" "Anne"', {"Anne": 3, "Bob": 0}, "Anne", (3, 0, "red")),
    ],
)
def test_a_match_is_its_games_as_credited(seat, then, points, winner, live):
    assert not seat.do(f"{ANN_WINS_THREE}; {then}").error
    (match,) = club.matches(seat.history.games())
    assert (match.points, match.winner) == (points, winner)
    assert (*seat.state["match"]["points"].values(), seat.state["match"]["winner"]) == live
    if winner:
        assert seat.do("new").game.match is None


@pytest.mark.parametrize("back", ["undo", "check red 2 4 6 8 K plain"])
def test_a_credit_and_a_leave_out_go_with_their_win(seat, back):
    assert "Ann 0, Bob 0" in seat.do(f"{ANN_WINS}; credit 2 red Cy; omit 2; {back}").text
    seat.do("peg red 9")
    (game,) = seat.history.games()
    assert (game.names["red"], game.left_out) == ("Ann", False) and "Ann 0" in seat.do("new").text


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("credit 2 red", "syntax"),
        ('credit 2 red ""', "syntax"),
        ('rename "Ann" ""', "syntax"),
        ('rename "Ann"', "syntax"),
        ("rename Ann Anne", "syntax"),
        ('rename "Ann" "bob"', "rule"),
        ('rename "Ann" "Di"', "rule"),
        ('rename "Cy" "Di"', "rule"),
        ('rename "Ann" "Blue"', "rule"),
        ('rename "Nobody" "Al"', "rule"),
    ],
)
def test_a_correction_that_makes_no_sense_changes_nothing(seat, line, error):
    seat.do(f'{ANN_WINS}; credit 2 blue Di; new red "Ann" blue "Bob"; peg red 9; new red "Cy" blue "Di"')
    before = seat.history.games(), seat.journal.current, seat.journal.preferences
    assert seat.do(line).error == error
    assert (seat.history.games(), seat.journal.current, seat.journal.preferences) == before


def test_two_spellings_become_one_person_and_a_name_in_the_settings_follows(seat, tmp_path):
    seat = Seat(journal=seat.journal, settings=Settings(names=NameSettings("Jon #1", "Bob")))
    seat.do('new to 9 red "John"; peg red 9; name red; new; peg red 9; rename "Jon #1" "John" # a comment')
    assert [(each.name, each.wins) for each in History(tmp_path).players()] == [("John", 2), ("Bob", 0)]
    assert "John 0" in seat.do("new").text


@pytest.mark.parametrize(("before", "after"), [("new", "undo"), ("new; undo", "redo; peg red 1")])
def test_no_undo_or_redo_brings_an_old_spelling_back(seat, before, after):
    seat.do(f'{ANN_WINS}; {before}; rename "Ann" "Anne"; {after}')
    assert {game.names["red"] for game in seat.history.games()} == {"Anne"}


def test_corrections_hold_while_the_disk_is_failing(seat, monkeypatch):
    seat.do(f"{ANN_WINS}; new; peg red 9; new; peg red 9")
    with monkeypatch.context() as failing:
        failing.setattr(seat.journal, "write", lambda changes: StorageError("full"))
        seat.do('match 3; peg red 9; new; rename "Ann" "Anne"; credit 2 blue Cy; credit 5 red Bob')
        assert seat.state["match"]["points"] == {"red": 0, "blue": 1}
    seat.do("state")
    names = [tuple(game.names.values()) for game in seat.history.games()]
    assert names == [("Anne", "Cy"), ("Anne", "Bob"), ("Anne", "Bob"), ("Bob", "Anne")]


def test_a_restart_seats_nobody_else(seat, tmp_path):
    seat.do("name red Ann; peg red 2; seat red Cy; undo")
    assert "Ann 2" in Seat(journal=Journal(Database(tmp_path))).table.handle("redo", 0).reply.text


@pytest.mark.parametrize(
    ("script", "marked"),
    [
        ("throw 4 5; play K", False),
        ("throw 4 5; undo; redo; play K", False),
        ("throw 4 5; undo; throw 4 5; play K", False),
        ("throw 4 5; undo; throw 4 8; play K; undo; play K", True),
        ("throw 4 5; play K; undo; play 8", True),
        ("throw 4 5; play K; play 8; play Q; play J; show; show; undo; undo; show", False),
        ("throw 4 5; play K; play 8; play Q; play J; show; show; show; throw 0; undo; undo; show", True),
    ],
)
def test_a_choice_taken_back_against_the_board_is_marked(seat, script, marked):
    for line in f"new against easy seed 3 start red 1; {script}".split("; "):
        seat.do(f"throw {' '.join(seat.state['solo']['hand'][:2])}" if line == "throw 0" else line)
    while not seat.history.games():
        view = seat.state["solo"]
        seat.do("show" if view["waiting"] == "show" else f"play {view['hand'][0]}")
    games = seat.history.games()
    (row,) = csv.DictReader(io.StringIO(as_csv(games).decode()))
    assert (games[0].took_back, bool(row["took_back"]), "taken back" in report(games, [])[0]) == (marked,) * 3


def test_the_screen_gives_a_days_points_as_the_page_does(seat):
    seat.do(ANN_WINS)
    assert standings.last_card(seat.history.games()).lines[0].game_points == 2
    seat.wait(10)
    seat.press("menu 5 5 3")
    assert seat.reads("Ann", "Points 2")
