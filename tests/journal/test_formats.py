"""What earlier releases stored opens whole. They wrote the fixtures, which are never made again.

Each .txt holds the lines that were typed, and each .json the history as that release gave it.
format-2-upgraded is format-1-match, played on by the second release. format-2-renamed and
format-2-followed are the third's.
"""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from pegboard.board.export import export
from pegboard.journal import club, formats
from pegboard.journal.database import Database
from pegboard.journal.history import History
from pegboard.journal.journal import Journal
from tests.rig import pegboard
from tests.seat import Seat

FIXTURES = Path(__file__).parent.parent / "fixtures"


def stored(name, folder):
    return Path(shutil.copy(FIXTURES / f"{name}.db", folder / "pegboard.db"))


def version(path):
    with closing(sqlite3.connect(path)) as db:
        return formats.version_of(db)


def everything_in(db):
    return [line for line in db.iterdump() if line.startswith("INSERT")]


def assert_history(folder, expected):
    """But for the old averages, which took in any hand that was typed."""
    history = History(folder)
    for found, wanted in ((history.games(), expected["games"]), (history.players(), expected["players"])):
        wanted = [{key: old[key] for key in old if not re.search("hand|crib", key)} for old in wanted]
        rows = zip(msgspec.to_builtins(found), wanted, strict=True)
        assert [{key: row[key] for key in old} for row, old in rows] == wanted


def test_a_game_stopped_in_mid_deal_with_a_redo_waiting_plays_on_as_it_would_have(tmp_path):
    """The .jsonl holds the first release's own history and replies."""
    stored("format-1-mid-deal", tmp_path)
    before, *steps, after = map(json.loads, (FIXTURES / "format-1-mid-deal.jsonl").read_text().splitlines())
    assert_history(tmp_path, before)
    with closing(Database(tmp_path)) as database:
        seat = Seat(journal=Journal(database))
        for step in steps:
            reply, wanted = seat.send(step["line"]).as_json(), step["reply"]
            reply["state"] = {key: reply["state"][key] for key in wanted["state"]}
            assert {key: reply[key] for key in wanted} == wanted, step["line"]
    assert_history(tmp_path, after)


@pytest.mark.parametrize(
    ("name", "script"),
    [
        ("format-1", "redo; starter 6; show; undo; undo; amend 2 remove" + "; undo" * 14),
        ("format-1-mid-deal", "redo; play 2; show; starter 6; amend 2 remove" + "; undo" * 14),
        ("format-1-mid-deal", "amend dealer red; play 7 8; amend dealer blue; play 9 2; show"),
        ("format-1-mid-deal", "undo; amend 3 points 7; misdeal; amend 3 cards 4 5 6 Q plain"),
    ],
)
def test_an_old_game_is_mended_as_a_new_one_is(name, script, tmp_path):
    stored(name, tmp_path)
    model = Seat()
    for line in (FIXTURES / f"{name}.txt").read_text(encoding="utf-8").splitlines():
        model.send(line)
    with closing(Database(tmp_path)) as database:
        seat = Seat(journal=Journal(database))
        assert seat.journal.preferences == model.journal.preferences and seat.journal.set_aside is None
        for line in script.split("; "):
            assert seat.send(line).as_json() == model.send(line).as_json(), line


@pytest.mark.parametrize(
    ("name", "matches", "live", "doubles"),
    [
        ("format-1-match", [([4], {"Ann": 0, "Bob": 2}), ([5, 6, 7, 8], {"Ann": 1, "Bob": 1})], (1, 1), [2]),
        ("format-2-upgraded", [([4], {"Ann": 0, "Bob": 2}), ([5, 6, 7, 8], {"Ann": 3, "Bob": 1})], None, [2]),
        ("format-2", [([2, 3, 4], {"Ann": 2, "Bob": 0, "Cy": 1})], None, [5]),
        ("format-2-renamed", [([2, 3, 4], {"Ann": 0, "Rob": 2})], (0, 2), []),
    ],
)
def test_a_store_of_any_release_opens_whole(name, matches, live, doubles, tmp_path):
    stored(name, tmp_path)
    history, wanted = History(tmp_path), json.loads((FIXTURES / f"{name}.json").read_text(encoding="utf-8"))
    for game in wanted["games"]:
        game.pop("match", None)
    for _ in ("before the board has run", "after"):
        assert_history(tmp_path, wanted)
        found = club.matches(history.games())
        assert [(match.games, match.points) for match in found] == matches
        assert [match.id for match in found] == [games[0] for games, _ in matches]
        assert [game.id for game in history.games() if game.doubles] == doubles
        for game in history.games():
            assert history.games(game.id + 1, 1) == [game]
            assert Seat(";".join(export(history.steps(game.id))[1:])).state["scores"] == game.scores
        with closing(Database(tmp_path)) as database:
            seat = Seat("undo; redo", Journal(database))
        assert not seat.journal.loss and seat.picture
        assert live == (seat.state["match"] and tuple(seat.state["match"]["points"].values()))


def test_a_match_from_before_the_upgrade_is_played_out_and_credited(tmp_path):
    stored("format-1-match", tmp_path)
    with closing(Database(tmp_path)) as database:
        seat = Seat("credit 7 blue Ann; peg blue 9; peg red 26", Journal(database))
    assert seat.state["match"] == {"to": 3, "points": {"red": 3, "blue": 0}, "winner": "red"}
    match = club.matches(History(tmp_path).games())[-1]
    assert (match.id, match.games, match.winner) == (5, [5, 6, 7, 8], "Ann")


def test_mended_points_leave_an_old_claim_as_it_was(tmp_path):
    stored("format-1-match", tmp_path)
    game = History(tmp_path).steps(3)[-1].game
    assert (game.scores["red"], game.tallies(game.open_moves)[0].missed) == (8, 10)


def test_an_impossible_deal_that_was_stored_is_mended(tmp_path):
    stored("format-2", tmp_path)
    assert "only the scores" in export(History(tmp_path).steps())[0]
    with closing(Database(tmp_path)) as database:
        seat = Seat("amend 1 cards 7S 8S 9D KC claim 5; show AS 2C 3C KD", Journal(database))
    assert seat.journal.current.game.deal.number == 2


def test_a_deal_that_was_stored_only_in_part_is_not_half_mended(tmp_path):
    stored("format-1", tmp_path)
    with closing(Database(tmp_path)) as database:
        seat = Seat(journal=Journal(database))
        assert [seat.send(line).error for line in ("amend dealer red", "misdeal")] == ["rule", "rule"]


def test_history_and_export_read_format_1_without_changing_it(tmp_path):
    path = stored("format-1", tmp_path)
    games = json.loads(pegboard("history", "--json", "--state-dir", tmp_path).stdout)
    assert [(game["id"], *game["scores"].values(), game["winner"]) for game in games] == [
        (2, 121, 12, "red"),
        (3, 0, 61, 40, "blue"),
        (4, 26, 14, None),
    ]
    players = [(player.name, player.wins, player.best) for player in History(tmp_path).players()]
    assert players == [("Blue", 1, 12), ("Zoë", 1, 29), ("Green", 0, None)]
    exported = pegboard("export", "--state-dir", tmp_path).stdout.splitlines()
    assert "play K Q 9" in exported and Seat(";".join(exported[1:])).scores == (26, 14)
    assert path.read_bytes() == (FIXTURES / "format-1.db").read_bytes()


def test_an_upgrade_keeps_a_copy_first(tmp_path):
    path = stored("format-1", tmp_path)
    with closing(sqlite3.connect(path)) as db:
        before = everything_in(db)
    with closing(Database(tmp_path)) as database:
        Seat("peg red 1", Journal(database))
    with closing(sqlite3.connect(tmp_path / "pegboard-format-1.db")) as copy:
        assert (everything_in(copy), formats.version_of(copy)) == (before, 1)
    assert version(path) == len(formats.MIGRATIONS)


def test_a_later_format_needs_only_its_script(tmp_path, monkeypatch):
    path = stored("format-1", tmp_path)
    monkeypatch.setattr(formats, "MIGRATIONS", [*formats.MIGRATIONS, "ALTER TABLE results ADD COLUMN extra;"])
    with closing(Database(tmp_path)) as database:
        seat = Seat("peg red 1", Journal(database))
    assert seat.journal.saved and not seat.journal.set_aside and version(path) == len(formats.MIGRATIONS)
    assert History(tmp_path).games()[-1].scores == {"red": 27, "blue": 14}


def test_an_upgrade_that_cannot_keep_its_copy_changes_nothing(tmp_path):
    path = stored("format-1", tmp_path)
    (tmp_path / "pegboard-format-1.db").mkdir()
    with closing(Database(tmp_path)) as database:
        seat = Seat("peg red 1", Journal(database))
        assert (seat.journal.saved, seat.journal.set_aside, version(path)) == (False, None, 1)
        (tmp_path / "pegboard-format-1.db").rmdir()
        assert seat.do("undo").game.scores["red"] == 26 and seat.journal.saved


@pytest.mark.parametrize(
    ("name", "good", "bad"),
    [
        ("format-1-mid-deal", '"4","5","6","K","5"', '"5","5","5","5","5"'),
        ("format-1-mid-deal", '"4","5","6","K","5"', '"4","5"'),
        ("format-1-mid-deal", '"claims":"muggins"', '"claims":"muggins","players":3'),
        (None, '"7","8","8","9","K"', '"8","8","8","8","8"'),
        (None, '["lay","4",{}]', '["lay","K"],["lay","K"],["lay","Q"],["lay","Q"]'),
        (None, '"points":[', '"points":[1,'),
        (None, '["peg","red"', '["peg","green"'),
    ],
)
def test_a_step_that_cannot_be_scored_costs_no_more_than_its_game(name, good, bad, tmp_path):
    if name:
        stored(name, tmp_path)
    else:
        with closing(Database(tmp_path)) as database:
            Seat("peg red 1; hand red 7 8 8 9 K; play 4", Journal(database))
    with closing(sqlite3.connect(tmp_path / "pegboard.db")) as db, db:
        spoil = "UPDATE steps SET record = replace(record, ?1, ?2) WHERE instr(record, ?1)"
        assert db.execute(spoil, (good, bad)).rowcount
    games = History(tmp_path).games()
    with closing(Database(tmp_path)) as database:
        seat = Seat("peg blue 1", Journal(database))
    assert "could not be read" in seat.journal.loss and seat.journal.saved and seat.picture
    assert not seat.journal.set_aside and History(tmp_path).games()[: len(games) - 1] == games[:-1]


@pytest.mark.parametrize("command", [["sim", "--no-browser", "--port", 0], ["history"], ["export"]])
def test_a_newer_database_is_refused_untouched(command, tmp_path):
    with closing(sqlite3.connect(stored("format-1", tmp_path))) as db:
        db.execute(f"PRAGMA user_version = {len(formats.MIGRATIONS) + 1}")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    done = pegboard(*command, "--state-dir", tmp_path)
    assert done.returncode == 2 and "newer" in done.stderr
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
