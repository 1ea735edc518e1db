"""What is said to be saved is on the disk."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from pegboard.journal import database as storage
from pegboard.journal.changes import Note
from pegboard.journal.database import Database
from pegboard.journal.faults import StorageError
from pegboard.journal.history import History
from pegboard.journal.journal import Journal
from pegboard.table.table import Table
from tests.seat import Seat


def scores(folder):
    return [tuple(game.scores.values()) for game in History(folder).games()]


def test_every_commit_waits_for_the_disk(tmp_path, monkeypatch):
    connections, connect = [], sqlite3.connect
    monkeypatch.setattr(
        storage.sqlite3, "connect", lambda *a, **k: connections.append(connect(*a, **k)) or connections[-1]
    )
    with closing(Database(tmp_path)) as database:
        Seat("peg red 1", Journal(database))
        (writer,) = connections
        assert writer.execute("PRAGMA synchronous").fetchone() == (2,), "FULL"


@pytest.mark.parametrize("ending", ["peg red 9", "peg red 8; new", "peg red 9; new; name red Ann"])
def test_a_game_that_has_ended_does_not_depend_on_the_log(ending, tmp_path):
    live, copy = tmp_path / "live", tmp_path / "copy"
    live.mkdir()
    with closing(Database(live)) as database:
        Seat(f"new to 9; peg blue 2; {ending}", Journal(database))
        shutil.copytree(live, copy, ignore=shutil.ignore_patterns("*-shm"))
    log = bytearray((copy / "pegboard.db-wal").read_bytes())
    if log:
        log[len(log) * 3 // 4] ^= 1
    (copy / "pegboard.db-wal").write_bytes(log)
    assert scores(copy) == [(int(ending[8]), 2)]


@pytest.mark.parametrize("deleted", ["pegboard.db", "pegboard.db-wal", "pegboard.db*", ""])
@pytest.mark.parametrize("line", ["state", "peg red 1"])
def test_a_deleted_file_is_written_again_whole(deleted, line, tmp_path):
    folder = tmp_path / "state"
    folder.mkdir()
    with closing(Database(folder)) as database:
        seat = Seat("new to 9; peg red 9; new; peg blue 3", Journal(database))
        for path in folder.glob(deleted) if deleted else shutil.rmtree(folder) or []:
            path.unlink()
        seat.do(line)
        assert seat.state["saved"] and scores(folder) == [(9, 0), seat.scores]
        seat.do("peg blue 1")
    assert Journal(Database(folder)).current == seat.journal.current


def test_a_file_that_was_put_in_its_place_is_left_alone(tmp_path):
    with closing(Database(tmp_path)) as database:
        seat = Seat("peg red 1", Journal(database))
        (tmp_path / "backup").write_text("somebody's backup")
        (tmp_path / "backup").replace(database.path)
        seat.do("peg red 1")
        assert not seat.state["saved"]
    assert database.path.read_text() == "somebody's backup"


@pytest.mark.parametrize("fails", [False, True])
def test_what_changes_during_a_commit_goes_into_the_next(fails, tmp_path):
    with closing(Database(tmp_path)) as database:
        journal = Journal(database)
        table = Table(journal)
        for during in ("undo; undo; peg blue 5", "undo; redo; new; peg red 7"):
            for line in ("peg red 1", "peg red 2", "new"):
                table.handle(line, 0)
            changes = journal.begin_commit()
            for line in during.split("; "):
                assert not table.handle(line, 0).reply.error
            journal.end_commit(changes, StorageError("full") if fails else journal.write(changes))
        journal.commit()
    assert scores(tmp_path) == [(4, 5), (7, 0)] and Journal(Database(tmp_path)).current == journal.current
    assert len(History(tmp_path).steps(1)) == 5


def test_a_note_outlives_a_commit_that_fails(tmp_path):
    with closing(Database(tmp_path)) as database:
        journal = Seat("new to 9; peg red 9; new", Journal(database)).journal
        journal.note(Note(2, left_out=True))
        journal.end_commit(journal.begin_commit(), StorageError("full"))
        journal.commit()
    assert History(tmp_path).games()[0].left_out
