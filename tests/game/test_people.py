"""A game keeps its players, and match points belong to people."""

from contextlib import closing

import pytest

from pegboard.journal.database import Database
from pegboard.journal.history import History
from pegboard.journal.journal import Journal
from pegboard.settings.sections import NameSettings, Settings
from tests.seat import Seat

SEATED = "name red Fay; name blue Wes; match 5 to 9"
FAY_WINS = f"{SEATED}; peg red 9"


def history_after(script, folder):
    with closing(Database(folder)) as database:
        Seat(script, Journal(database))
    return History(folder)


def names(seat):
    game = seat.journal.current.game
    return tuple(map(game.names.said, game.colours))


@pytest.mark.parametrize(
    "then",
    [
        "name red Gus",
        "name red Gus; match 0",
        "name red Gus; undo; redo",
        "name red Gus; undo; peg red 9",
        "name red Wes; new; undo; undo; redo",
        "new; name red Gus; undo; match 0",
        "name red Gus; check red 7 8 8 9 K",
    ],
)
def test_a_finished_game_stays_with_its_players(then, tmp_path):
    (game,) = history_after(f"{FAY_WINS}; {then}", tmp_path).games()
    assert (game.names, game.winner) == ({"red": "Fay", "blue": "Wes"}, "red")


@pytest.mark.parametrize("then", ["undo", "undo; redo", "undo; name blue Al; name blue Wes; redo"])
def test_a_rename_in_mid_game_is_outside_undo(then, tmp_path):
    history = history_after(f"{SEATED}; peg red 1; peg red 2; name red Gus; {then}", tmp_path)
    assert history.games()[0].names == {"red": "Gus", "blue": "Wes"}


@pytest.mark.parametrize(
    ("script", "seated", "points", "dealer"),
    [
        (f"{FAY_WINS}; name red wes; new", ("Wes", "Fay"), (0, 1), "red"),
        (f"{FAY_WINS}; new; name blue FAY", ("Wes", "Fay"), (0, 1), "blue"),
        (f"{FAY_WINS}; name red Gus; new", ("Gus", "Wes"), (0, 0), "blue"),
        (f"{FAY_WINS}; name red Gus; new; peg red 9; name blue Fay; new", ("Gus", "Fay"), (1, 1), "blue"),
        (f"{FAY_WINS}; new; peg red 1; name red Cy", ("Cy", "Wes"), (0, 0), "blue"),
        (f'{FAY_WINS}; new; peg red 1; rename "Fay" "Faye"', ("Faye", "Wes"), (1, 0), "blue"),
        (f'{FAY_WINS}; rename "fay" "Faye"; new', ("Faye", "Wes"), (1, 0), "blue"),
        ("match 5 to 9; peg red 9; seat red Ann; new", ("Ann", "Blue"), (0, 0), "blue"),
        ('match 5 to 9; peg red 9; new red "Ann"', ("Ann", "Blue"), (0, 0), "blue"),
        ('match 5 to 9; peg red 9; new red "Ann"; undo; new', ("Red", "Blue"), (1, 0), "blue"),
        ('match 5 to 9; peg red 9; new red "Ann"; undo; redo', ("Ann", "Blue"), (0, 0), "blue"),
        ("match 5 to 9; peg red 9; new; peg red 1; name red Ann", ("Ann", "Blue"), (1, 0), "blue"),
        (f"{FAY_WINS}; new; peg red 1; peg red 1; name red Wes; undo", ("Wes", "Fay"), (0, 1), "blue"),
        ("match 5 to 9; peg red 9; name red Ann; new", ("Ann", "Blue"), (1, 0), "blue"),
        ("name blue Wes; match 5 to 9; peg red 9; name red Wes; new", ("Wes", "Blue"), (0, 1), "red"),
        (f'{FAY_WINS}; new red "Gus" blue "Fay"', ("Gus", "Fay"), (0, 1), "red"),  # the loser has left
        (f'{FAY_WINS}; rename "Wes" "Wess"; new red "Wess" blue "Fay"', ("Wess", "Fay"), (0, 1), "red"),
        (f'name green Faye; {FAY_WINS}; rename "Fay" "Faye"; new', ("Faye", "Wes"), (1, 0), "blue"),
        (f'name green Faye; {FAY_WINS}; rename "Faye" "Fay"; new', ("Fay", "Wes"), (1, 0), "blue"),
        ("match 5; name red Blue", ("Blue", "Red"), (0, 0), "red"),
        ("match 5; name red Blue; name red", ("Red", "Blue"), (0, 0), "red"),
        ("match 5; name red,Mary Lou", ("Mary Lou", "Blue"), (0, 0), "red"),
    ],
)
def test_who_sits_where_with_which_points(script, seated, points, dealer):
    seat = Seat(script)
    assert (names(seat), tuple(seat.state["match"]["points"].values())) == (seated, points)
    assert seat.state["dealer"] == dealer


def test_one_person_has_one_record_however_their_name_is_typed(tmp_path):
    history = history_after(f"{FAY_WINS}; name blue Al; name red wes; new; peg red 9", tmp_path)
    assert [(each.name, each.games, each.wins) for each in history.players() if each.games == 2] == [
        ("Wes", 2, 1)
    ]


def test_the_settings_name_the_first_game_and_seat_nobody_twice():
    assert names(Seat(settings=Settings(names=NameSettings("Ann", "ann")))) == ("Ann", "Blue")
    seat = Seat("name blue Al; name red Bo", settings=Settings(names=NameSettings("Ann", "Bo")))
    assert names(seat) == ("Bo", "Al")
    seat.do("name red")
    assert names(seat) == ("Ann", "Al")


def test_a_seat_that_was_not_named_at_the_table_follows_the_settings():
    seat = Seat("name red Al", settings=Settings(names=NameSettings("Ann", "Bo")))
    assert names(Seat("new", seat.journal, Settings(names=NameSettings("Ann", "Cy")))) == ("Al", "Cy")
