"""Bad pages, short files and wrong bytes: what can be read is kept, and nothing spoilt passes for sound."""

import os
import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from pegboard.journal import database as storage
from pegboard.journal import rows
from pegboard.journal.backups import add_backup, back_up, own_backups
from pegboard.journal.copying import flush
from pegboard.journal.database import Database, sqlite_uri
from pegboard.journal.faults import Damaged, StorageError
from pegboard.journal.history import History
from pegboard.journal.journal import Journal
from pegboard.journal.restoring import restore
from tests.journal.test_backups import WIN, contents, play, results
from tests.rig import pegboard
from tests.seat import Seat

PAGE = 4096
LONG = "SEEDS" in os.environ
SPOILS = {
    "noise": lambda page: random.Random(1).randbytes(PAGE),
    "zeros": lambda page: bytes(PAGE),
    "no rows": lambda page: page[:3] + bytes(2) + page[5:],
    "half": lambda page: page[: PAGE // 2] + bytes(PAGE // 2),
}


def game(number):
    return f'new to 31 red "Zoë {number}"; hand blue 2 2 4 6 K; peg blue {number}; peg red 20; peg red 11'


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """Nine games with corrections, of which the first four are backed up, and one under way."""
    folder = tmp_path_factory.mktemp("club")
    with closing(Database(folder, lambda: "2027-03-02")) as database:
        seat = Seat("; ".join(map(game, range(1, 5))), Journal(database))
        seat.do('credit 2 blue Di; omit 3; rename "Zoë 3" "Cy"')
        add_backup(folder)
        seat.do("; ".join(map(game, range(5, 10))))
        seat.do("new; peg red 4; peg blue 7; peg blue 1; undo")
    return folder


def spoil(path, page, how="noise"):
    data = bytearray(path.read_bytes())
    data[page * PAGE : (page + 1) * PAGE] = SPOILS[how](data[page * PAGE : (page + 1) * PAGE])
    path.write_bytes(data)


def page_holding(path, text):
    return path.read_bytes().index(text) // PAGE


def is_sound(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def scores_and_winners(games):
    return [(game.id, game.scores, game.winner) for game in games]


@pytest.mark.parametrize("how", SPOILS if LONG else ["noise", "no rows"])
@pytest.mark.parametrize("has_backup", [True, False])
def test_one_bad_page_costs_no_result_in_a_backup_or_in_the_mended_store(club, how, has_backup, tmp_path):
    whole, state, other = History(club).games(), tmp_path / "state", tmp_path / "other"
    pages = (club / "pegboard.db").stat().st_size // PAGE
    assert pages > 12
    other.mkdir()
    for page in range(pages):
        shutil.rmtree(state, ignore_errors=True)
        shutil.copytree(club, state, ignore=None if has_backup else shutil.ignore_patterns("*backup*"))
        spoil(state / "pegboard.db", page, how)
        loss = back_up(state, tmp_path / "copy.db")
        assert restore(other, tmp_path / "copy.db")[1] is None
        seat = play(state, "state")
        assert seat.journal.saved and is_sound(state / "pegboard.db") and seat.scores == (4, 7), page
        assert bool(loss) == bool(seat.journal.set_aside), page
        for folder in (other, state):
            found = History(folder).games()
            assert scores_and_winners(found) == scores_and_winners(whole), page
            assert found == whole or "corrections may be lost" in loss, page
            assert found[:3] == whole[:3] or not has_backup, page
            moves = sum(len(History(folder).steps(each.id)) for each in whole)
            assert moves == 48 or "Some moves" in loss, page
        if loss:
            seat.table.controls.announce(seat.journal.loss, 0)
            assert seat.reads("mended")


def test_backups_go_on_after_a_bad_page_so_a_second_fault_loses_nothing(club, tmp_path):
    state = shutil.copytree(club, tmp_path / "state")
    spoil(state / "pegboard.db", page_holding(state / "pegboard.db", b"peg blue 6"))
    with closing(Database(state)) as database:
        seat = Seat("peg red 1", Journal(database))
        assert not seat.journal.loss
        done = pegboard("backup", tmp_path / "copy.db", "--state-dir", state)
        assert done.returncode == 0 and "Some moves of game" in done.stderr
        add_backup(state)
        seat.do("peg red 1; undo; undo")
        assert "Some moves of game" in seat.journal.loss and seat.journal.saved and seat.scores == (4, 7)
    assert is_sound(state / "pegboard.db") and len(own_backups(state)) == 2
    (state / "pegboard.db").write_text("ruined")
    play(state, "state")
    assert results(state)[:-1] == results(club)[:-1]


def test_damage_that_the_history_meets_is_mended(club, tmp_path):
    state = shutil.copytree(club, tmp_path / "state")
    spoil(state / "pegboard.db", page_holding(state / "pegboard.db", b"peg blue 2"))
    with pytest.raises(Damaged):
        History(state).steps(3)
    assert "Nothing is lost" in play(state, "state").journal.loss and len(History(state).steps(3)) == 5


def test_a_result_that_reads_as_nulls_is_rebuilt_from_its_steps(club, tmp_path):
    state = shutil.copytree(club, tmp_path / "state")
    with closing(sqlite3.connect(state / "pegboard.db")) as db, db:
        db.execute("UPDATE results SET name = NULL, score = NULL WHERE game = 10 AND lane = 0")
    assert "mended" in play(state, "state").journal.loss and History(state).games() == History(club).games()


def test_a_store_that_was_cut_short_says_from_which_game_play_is_lost(club, tmp_path):
    state = shutil.copytree(club, tmp_path / "state")
    with closing(sqlite3.connect(state / "pegboard.db")) as db, db:
        db.executescript("DROP TABLE results; UPDATE steps SET record = '{' WHERE game > 8 OR position = 31")
    seat = play(state, "state")
    assert "results from game 7 on may be lost" in seat.journal.loss
    assert results(state) == [result for result in results(club) if result[0] in (2, 3, 4, 5, 6, 8)]
    seat.table.controls.announce(seat.journal.loss, 0)
    assert seat.reads("mended")


def test_a_backup_of_another_history_fills_no_gap(club, tmp_path):
    play(tmp_path, "; ".join([WIN] * 6))
    shutil.copy(own_backups(club)[0], tmp_path)
    before = History(tmp_path).games()
    with closing(sqlite3.connect(tmp_path / "pegboard.db")) as db:
        db.execute("DROP TABLE credits")
    assert play(tmp_path, "state").journal.set_aside and History(tmp_path).games() == before


def test_a_win_whose_last_step_is_lost_stays_a_win(tmp_path):
    play(tmp_path, f"{WIN}; {WIN}")
    with closing(sqlite3.connect(tmp_path / "pegboard.db")) as db, db:
        db.execute("UPDATE steps SET record = '{' WHERE position > 3")
    assert play(tmp_path, "state").send("undo").error == "rule"
    assert results(tmp_path) == [(2, 9, 2), (3, 9, 2)]


@pytest.mark.parametrize("sealed", [True, False], ids=["of today", "of an earlier release"])
def test_a_backup_that_was_cut_short_is_refused_and_can_be_salvaged(club, sealed, tmp_path):
    state, file = tmp_path / "state", tmp_path / "backup.db"
    play(state, WIN)
    back_up(club, file)
    if not sealed:
        with closing(sqlite3.connect(file)) as db:
            db.execute("VACUUM")
    data, before, whole = file.read_bytes(), contents(state), History(club).games()
    lengths = {*(len(data) - short for short in (1, 2, 10, 100, 999, 1000)), 1, 99, 100, 101}
    lengths |= {*range(0, len(data), PAGE if LONG else 3 * PAGE), *range(7, len(data), 509 if LONG else 9001)}
    for length in sorted(lengths):
        file.write_bytes(data[:length])
        with pytest.raises(StorageError, match=r"backup\.db"):
            restore(state, file)
        assert contents(state) == before
    file.write_bytes(data[:-1])
    assert "--salvage" in pegboard("restore", file, "--state-dir", state).stderr
    assert "What can be read" in pegboard("restore", file, "--salvage", "--state-dir", state).stdout
    assert [game.names for game in History(state).games()] == [game.names for game in whole]


def test_a_backup_with_any_byte_changed_is_refused(club, tmp_path):
    back_up(club, file := tmp_path / "backup.db")
    data, dice = file.read_bytes(), random.Random(1)
    for place in [
        24,
        68,
        92,
        data.index("Zoë 5".encode()),
        *dice.sample(range(len(data)), 400 if LONG else 20),
    ]:
        file.write_bytes(data[:place] + bytes([data[place] ^ 1]) + data[place + 1 :])
        with pytest.raises(StorageError):
            restore(tmp_path, file)
    assert not (tmp_path / "pegboard.db").exists()


def test_a_backup_that_was_copied_into_place_and_played_on_is_sound(club, tmp_path):
    back_up(club, tmp_path / "copy.db")
    (state := tmp_path / "state").mkdir()
    shutil.copy(tmp_path / "copy.db", state / "pegboard.db")
    play(state, "peg red 1")
    assert restore(tmp_path, state / "pegboard.db") == (None, None)


def test_a_backup_leaves_its_neighbours_alone(club, tmp_path):
    (tmp_path / "keep.partial").write_text("someone's")
    back_up(club, tmp_path / "keep.db")
    assert contents(tmp_path).keys() == {"keep.db", "keep.partial"}


def test_a_full_disk_is_blamed_on_the_copy_and_not_on_the_store(club, tmp_path, monkeypatch):
    add_rows = rows.add_rows

    def with_no_room(db, *rest):
        db.execute("PRAGMA max_page_count = 10")
        add_rows(db, *rest)

    monkeypatch.setattr(rows, "add_rows", with_no_room)
    with pytest.raises(StorageError, match=r"Cannot use \S*keep\.db: .*full"):
        back_up(club, tmp_path / "keep.db")
    with pytest.raises(StorageError, match=rf"Cannot use {tmp_path}/pegboard\.db: .*full"):
        restore(tmp_path, own_backups(club)[0])
    assert not contents(tmp_path) and not (club / "damage-found").exists()


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\nas\games\pegboard.db"), "file:////nas/games/pegboard.db"),
        (PureWindowsPath(r"C:\My games\pegboard.db"), "file:///C:/My%20games/pegboard.db"),
        (PurePosixPath("/é?#%/pegboard.db"), "file:///%C3%A9%3F%23%25/pegboard.db"),
    ],
)
def test_a_path_never_becomes_a_host(path, uri):
    assert sqlite_uri(path) == uri


def test_a_failure_to_connect_sets_nothing_aside(tmp_path, monkeypatch):
    play(tmp_path, WIN)
    before = contents(tmp_path)
    monkeypatch.setattr(storage, "sqlite_uri", lambda path: "file://nas/pegboard.db")
    with pytest.raises(StorageError, match=r"Cannot use.*authority"):
        Journal(Database(tmp_path))
    assert contents(tmp_path) == before


def test_a_file_is_flushed_as_bytes(tmp_path, monkeypatch):
    """Windows drops a last Ctrl-Z from a file that os.open opens for writing, unless it is told O_BINARY."""
    (file := tmp_path / "file").write_bytes(b"\x1a")
    flushed = []
    monkeypatch.delattr(os, "open")
    monkeypatch.setattr(os, "fsync", flushed.append)
    flush(file)
    assert flushed and file.read_bytes() == b"\x1a"
