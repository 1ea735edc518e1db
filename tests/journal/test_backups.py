"""Backups, restores, and what damage costs."""

import os
import shutil
import signal
import sqlite3
import sys
import threading
from contextlib import closing
from itertools import count
from types import SimpleNamespace

import pytest

from pegboard.board.export import export
from pegboard.journal import backups, rows
from pegboard.journal.backups import BackupKeeper, add_backup, back_up, own_backups
from pegboard.journal.database import Database
from pegboard.journal.faults import StorageError
from pegboard.journal.history import History
from pegboard.journal.journal import Journal
from pegboard.journal.restoring import restore
from tests.journal.test_formats import everything_in, stored, version
from tests.rig import Sim, eventually, pegboard
from tests.seat import Seat

WIN = "new to 9; peg blue 2; peg red 9"


def play(folder, script):
    folder.mkdir(exist_ok=True)
    with closing(Database(folder)) as database:
        return Seat(script, Journal(database))


def results(folder):
    return [(game.id, *game.scores.values()) for game in History(folder).games()]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def left_by_a_kill(folder, script, copy):
    """The last steps are only in the log."""
    folder.mkdir(exist_ok=True)
    with closing(Database(folder)) as database:
        Seat(script, Journal(database))
        shutil.copytree(folder, copy)
    assert (copy / "pegboard.db-wal").stat().st_size
    return copy


def test_backup_beside_a_running_board_and_restore_once_it_has_stopped(tmp_path):
    state, file = tmp_path / "state", tmp_path / "my games"
    with Sim(state) as sim:
        for line in f"name red Zoë; {WIN}; new; peg blue 4".split("; "):
            sim.ask(line)
        assert pegboard("backup", file, "--state-dir", state).returncode == 0
        (tmp_path / "download.db").write_bytes(sim.get("/api/backup"))
        sim.ask("peg blue 1")
        refused = pegboard("restore", file, "--state-dir", state)
        assert refused.returncode == 2 and "Another Pegboard" in refused.stderr
        eventually(lambda: own_backups(state), "the board's own backup")
    done = pegboard("restore", file, "--state-dir", state)
    assert done.returncode == 0 and "pegboard-replaced-1.db" in done.stdout
    assert results(state) == [(2, 9, 2), (3, 0, 4)] and "Zoë 0, Blue 0" in play(state, "undo").cues[0].text
    restore(state, state / "pegboard-replaced-1.db")
    assert results(state)[-1] == (3, 0, 5)
    restore(state, tmp_path / "download.db")
    assert results(state)[-1] == (3, 0, 4) and not list(state.glob("*download*"))


def another_programs(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as db:
        db.execute("CREATE TABLE recipes (name)")


def newer(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")


def spoil_last_page(path):
    path.write_bytes(path.read_bytes()[:-4096] + b"\xff" * 4096)


RUINS = {
    "garbage": lambda path: path.write_bytes(b"not a database " * 500),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:5000]),
    "empty": lambda path: path.write_bytes(b""),
    "missing": lambda path: path.unlink(),
    "another program's": another_programs,
}


@pytest.mark.parametrize("spoil", [*RUINS.values(), newer, spoil_last_page])
def test_a_file_that_cannot_be_read_changes_nothing(spoil, tmp_path):
    state = left_by_a_kill(tmp_path / "live", f"{WIN}; new; peg red 1", tmp_path / "state")
    back_up(tmp_path / "live", file := tmp_path / "backup.db")
    spoil(file)
    before = contents(state)
    with pytest.raises(StorageError, match=r"backup\.db"):
        restore(state, file)
    assert contents(state) == before


@pytest.mark.parametrize("name", ["state/pegboard.db", "state/pegboard.db-wal", "nowhere/file", "pipe"])
def test_a_backup_goes_only_to_a_file_of_its_own(name, tmp_path):
    play(tmp_path / "state", WIN)
    os.mkfifo(tmp_path / "pipe")
    before = contents(tmp_path / "state")
    with pytest.raises(StorageError):
        back_up(tmp_path / "state", tmp_path / name)
    assert contents(tmp_path / "state") == before and (tmp_path / "pipe").is_fifo()


def test_going_back_to_the_first_release_after_a_kill(tmp_path):
    (tmp_path / "live").mkdir()
    with closing(sqlite3.connect(stored("format-1", tmp_path / "live"))) as db:
        before = everything_in(db)
    state = left_by_a_kill(tmp_path / "live", "peg red 1; peg red 2", tmp_path / "state")
    restore(state, state / "pegboard-format-1.db")
    with closing(sqlite3.connect(state / "pegboard.db")) as db:
        assert everything_in(db) == before and version(state / "pegboard.db") == 1


def killed_at(call, work, but_for=()):
    """Run work in a child that is killed at its nth call that touches a file. False if it got to its end."""
    if child := os.fork():
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert status in (0, -signal.SIGKILL)
        return status != 0
    calls = count()
    touching = (
        "open",
        "fsync",
        "replace",
        "rename",
        "unlink",
        "sendfile",
        "chown",
        "connect",
        "write",
        "close",
    )

    touching = set(touching) - set(but_for)

    def watch(frame, event, function):
        if event == "c_return" and function.__name__ in touching and next(calls) == call:
            os.kill(os.getpid(), signal.SIGKILL)

    try:
        sys.setprofile(watch)
        work()
        os._exit(0)
    finally:
        os._exit(1)


@pytest.mark.parametrize("act", ["backup", "restore", "fall back", "mend"])
def test_a_kill_at_any_moment_leaves_the_old_file_or_the_new(act, tmp_path, monkeypatch):
    monkeypatch.setattr(rows, "_ROWS_A_FLUSH", 4)  # so that some kills land amid the copy
    play(tmp_path / "live", WIN)
    add_backup(tmp_path / "live")
    start = left_by_a_kill(tmp_path / "live", f"{WIN}; new; peg red 1", tmp_path / "start")
    backed_up, latest, found = ((2, 9, 2),), ((2, 9, 2), (3, 9, 2), (4, 1, 0)), set()
    if act == "fall back":
        RUINS["garbage"](start / "pegboard.db")
        (start / "pegboard.db-wal").write_text("garbage")
    if act == "mend":
        with closing(sqlite3.connect(start / "pegboard.db")) as db:
            db.execute("DROP TABLE results")
    state = tmp_path / "state"
    work = {
        "backup": lambda: add_backup(state),
        "restore": lambda: restore(state, own_backups(state)[0]),
        "fall back": lambda: Journal(Database(state)),
        "mend": lambda: Journal(Database(state)),
    }[act]
    for call in count():
        shutil.rmtree(state, ignore_errors=True)
        shutil.copytree(start, state)
        was_killed = killed_at(
            call, work, ("open", "connect", "close") if act in ("fall back", "mend") else ()
        )
        journal = Journal(Database(state))
        assert act in ("fall back", "mend") or not journal.loss
        if act == "backup":
            assert tuple(results(state)) == latest
            restore(state, own_backups(state)[-1])
        found.add(tuple(results(state)))
        if act == "restore" and tuple(results(state)) == backed_up:
            restore(state, state / "pegboard-replaced-1.db")
            assert tuple(results(state)) == latest
        if not was_killed:
            break
    assert not list(state.glob("*.partial*"))
    assert call > 8 and found == {"fall back": {backed_up}, "mend": {latest}}.get(act, {backed_up, latest})


@pytest.fixture
def board(tmp_path):
    """A seat whose backups are made as in the daemon. `win` waits for them."""
    with closing(Database(tmp_path)) as database:

        def spawn(name, work):
            (thread := threading.Thread(target=work, daemon=True)).start()
            return thread

        faults = {}
        keeper = BackupKeeper(tmp_path, spawn, faults.__setitem__)
        database.after_writing = keeper.after_writing
        seat = Seat(journal=Journal(database))

        def win(games=1):
            for _ in range(games):
                seat.do("new to 9; peg red 9")
                keeper.close()
            return [int(path.stem.split("-")[-1]) for path in own_backups(tmp_path)]

        yield SimpleNamespace(seat=seat, win=win, faults=faults, keeper=keeper)


def test_a_backup_follows_the_first_game_and_every_tenth_and_three_are_kept(board):
    assert board.win(0) == [] and board.win() == [1]
    board.seat.do("undo; peg red 9; undo; redo; omit 2")
    assert board.win(9) == [1] and board.win() == [1, 2] and board.win(20) == [2, 3, 4]


def test_play_is_saved_while_a_backup_is_stuck_and_the_backup_is_of_one_moment(board, tmp_path, monkeypatch):
    stuck, free, flush = threading.Event(), threading.Event(), rows.flush
    monkeypatch.setattr(rows, "_ROWS_A_FLUSH", 2)
    monkeypatch.setattr(rows, "flush", lambda path: (stuck.set(), free.wait(), flush(path)))
    board.seat.do(WIN)
    stuck.wait()
    board.seat.do(f"{WIN}; new; peg red 1")
    assert board.seat.journal.saved and len(results(tmp_path)) == 3
    free.set()
    board.keeper.close()
    (tmp_path / "other").mkdir()
    restore(tmp_path / "other", *own_backups(tmp_path))
    assert results(tmp_path / "other") == [(2, 9, 2)]


def test_backups_never_fill_the_disk(board, tmp_path, monkeypatch):
    assert board.win(21) == [1, 2, 3]

    def room_for(copies):
        def usage(_):
            return SimpleNamespace(free=backups.SPARE_BYTES + (copies - len(own_backups(tmp_path))) * 10**9)

        monkeypatch.setattr(shutil, "disk_usage", usage)

    room_for(2)
    assert board.win(10) == [3, 4] and board.faults == {"backup": None}
    room_for(1)
    assert board.win(10) == [4] and "too full" in board.faults["backup"]
    room_for(9)
    assert board.win() == [4, 5] and board.faults == {"backup": None}


def test_a_ruined_store_pushes_out_no_sound_backup(tmp_path):
    play(tmp_path, WIN)
    add_backup(tmp_path)
    RUINS["garbage"](tmp_path / "pegboard.db")
    with pytest.raises(StorageError, match="damaged"):
        add_backup(tmp_path)
    assert [path.name for path in tmp_path.glob("*backup*")] == ["pegboard-backup-1.db"]


@pytest.mark.parametrize("ruin", RUINS)
def test_a_ruined_store_falls_back_on_the_newest_sound_backup(ruin, tmp_path):
    for _ in range(3):
        play(tmp_path, WIN)
        add_backup(tmp_path)
    newest = own_backups(tmp_path)[-1]
    newest.write_bytes(newest.read_bytes().replace(b"Red", b"Rex"))
    RUINS[ruin](tmp_path / "pegboard.db")
    seat = play(tmp_path, "new; peg red 1")
    assert results(tmp_path) == [(2, 9, 2), (3, 9, 2), (4, 1, 0)] and seat.journal.saved
    assert "after game 3 is lost" in seat.journal.loss and bool(seat.journal.set_aside) == (ruin != "missing")
    seat.table.controls.announce(seat.journal.loss, 0)
    assert seat.reads("game 3", "damaged-1.db" if seat.journal.set_aside else "gone")


def test_damage_in_mid_game_carries_the_game_on_top_of_the_backup(tmp_path):
    play(tmp_path, 'match 9 to 9 red "Ann"; peg red 9')
    add_backup(tmp_path)
    with closing(Database(tmp_path)) as database:
        seat = Seat(f"{WIN}; new; peg blue 4", Journal(database))
        with closing(sqlite3.connect(database.path)) as db:
            db.executescript("DROP TABLE results; DROP TABLE steps")
        seat.do("peg blue 1")
        assert seat.journal.saved and "after game 2 is lost" in seat.journal.loss
    assert results(tmp_path) == [(2, 9, 0), (4, 0, 5)]
    assert Journal(Database(tmp_path)).current == seat.journal.current


SPOILT = ["'{'", "CAST(x'fffe' AS TEXT)", "7", "json_set(record, '$.game.rules.claims', '')", "'[]'"]


def spoil(folder, record, where):
    with closing(sqlite3.connect(folder / "pegboard.db")) as db, db:
        assert db.execute(f"UPDATE steps SET record = {record} WHERE {where}").rowcount


@pytest.mark.parametrize("record", SPOILT)
def test_a_spoilt_step_costs_that_step(record, tmp_path):
    play(tmp_path, f"{WIN}; new; peg red 1; peg red 2; peg blue 3; peg blue 4")
    spoil(tmp_path, record, "position IN (3, 7, 9)")
    seat = play(tmp_path, "state")
    assert seat.scores == (3, 7) and "last move" in seat.journal.loss and not seat.journal.set_aside
    assert results(tmp_path) == [(2, 9, 2), (3, 3, 7)]
    assert [play(tmp_path, line).scores for line in ("undo", "redo", "peg red 1")] == [(3, 3), (3, 7), (4, 7)]
    exported = export(History(tmp_path).steps(2))
    assert "only the scores" in exported[0] and Seat(";".join(exported[1:])).scores == (9, 2)


@pytest.mark.parametrize("record", SPOILT)
def test_spoilt_steps_cost_neither_a_result_nor_the_scores(record, tmp_path):
    play(tmp_path, f"{WIN}; new; peg red 1")
    spoil(tmp_path, record, "game = 3")
    seat = play(tmp_path, "peg blue 1")
    assert "scores are kept" in seat.journal.loss and results(tmp_path) == [(2, 9, 2), (3, 1, 1)]


def test_spoilt_preferences_cost_no_game(tmp_path):
    play(tmp_path, f"volume 1; {WIN}")
    with closing(sqlite3.connect(tmp_path / "pegboard.db")) as db, db:
        db.execute("UPDATE settings SET value = '{'")
    seat = play(tmp_path, "state")
    assert (seat.scores, seat.journal.preferences.volume, seat.journal.set_aside) == ((9, 2), 3, None)
