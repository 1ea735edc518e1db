"""Pulled plugs, failing disks and damaged files."""

import io
import os
import random
import re
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path

import pytest
from PIL import Image

from pegboard.board.export import export
from pegboard.journal import database as storage
from pegboard.journal.database import Database
from pegboard.journal.history import History
from pegboard.journal.journal import Journal
from pegboard.settings.sections import TimingSettings
from tests.rig import Sim, eventually, pegboard, quick_settings, running
from tests.seat import Seat, reads

QUICK = "[timings]\nretry_seconds = 0.05\n"
# Steps that move two pegs at once, and steps that only move the cursor.
MOVES = "new claims muggins; hand red 7 8 8 9 K claim 8; play 7 5 6 4; undo; redo; cut J; undo; peg red 2"


def screen(sim):
    return Image.open(io.BytesIO(sim.get("/api/screen.png")))


@pytest.mark.parametrize("batch", range(int(os.environ.get("SEEDS", 2))))
def test_kills_lose_no_acknowledged_step_and_leave_no_half_step(batch, tmp_path):
    """In batches of 15. The stored game must be the one after some line at or past the last reply."""
    dice, state = random.Random(batch), tmp_path / "state"
    lines = list(islice(cycle(MOVES.split("; ")), 900))
    cut_short = 0
    for _ in range(15):
        with Sim(state) as sim:
            model = Seat()
            model.journal.push(Journal(Database(state)).current)
            sim.process.stdin.write("\n".join(lines).encode() + b"\n")
            sim.process.stdin.flush()
            replies = [sim.reply() for _ in range(dice.randint(0, 30))]
            time.sleep(dice.uniform(0, 0.02))
            sim.process.kill()
            replies += sim.process.stdout.read().decode().split("\n")[:-1]
        cut_short += len(replies) < len(lines)
        assert replies == [model.send(line).as_line() for line in lines[: len(replies)]]
        acknowledged = model.journal.current
        model.send(lines[len(replies) % len(lines)])
        stored = Journal(Database(state))
        assert stored.current in (acknowledged, model.journal.current) and not stored.set_aside
        game = stored.current.game
        listed = [past.scores for past in History(state).games(limit=1) if past.id == game.number]
        assert listed == ([game.scores] if any(game.points) else [])
    assert cut_short >= 13
    with closing(sqlite3.connect(state / "pegboard.db")) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_a_restart_resumes_with_undo_redo_and_preferences(tmp_path):
    with Sim(tmp_path / "state") as sim:
        for line in (
            "name red Zoë",
            "brightness 5",
            "peg red 4",
            "press blue+5",
            "press blue+2",
            "cut J",
            "undo",
        ):
            sim.ask(line)
        before = sim.state
    with Sim(tmp_path / "state") as sim:
        assert sim.state == before and sim.get("/api/lights")["red"][3] == [255, 0, 0]
        assert sim.ask("redo") == "ok Redid Zoë +2 heels. Zoë 6, Blue 7."
        sim.ask("undo")
        assert sim.ask("undo") == "ok Undid BLUE +7. Zoë 4, Blue 0."


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process's files")
def test_a_full_disk(tmp_path):
    import resource

    with Sim(tmp_path / "state", settings=QUICK, stderr=None) as sim:
        sim.ask("peg red 1")
        sim.ask("peg red 2")
        limits = resource.prlimit(sim.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(sim.process.pid, resource.RLIMIT_FSIZE, (0, limits[1]))
        for line in ("undo", "peg blue 5", "peg red 99", "peg red 99", "new", "peg blue 8"):
            reply = sim.ask(line)
            assert reply.startswith("ok") and "not saved" in reply
        assert sim.state["saved"] is False and reads(screen(sim), "NOT SAVED")
        resource.prlimit(sim.process.pid, resource.RLIMIT_FSIZE, limits)
        eventually(lambda: not reads(screen(sim), "NOT SAVED"), "the board to retry by itself")
    games = [game.scores for game in History(tmp_path / "state").games()]
    assert games == [{"red": 121, "blue": 5}, {"red": 0, "blue": 8}]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process's files")
def test_stopping_with_unsaved_steps_says_so_and_exits_2(tmp_path):
    import resource

    with Sim(tmp_path / "state", stderr=subprocess.PIPE) as sim:
        sim.ask("peg red 1")
        resource.prlimit(sim.process.pid, resource.RLIMIT_FSIZE, (0, 0))
        sim.ask("peg blue 5")
        sim.process.terminate()
        said = sim.process.stderr.read().decode()
        assert sim.process.wait() == 2 and "could not be saved" in said and "Red 1, Blue 5" in said


def test_a_disk_that_is_read_only_from_the_start(tmp_path, monkeypatch):
    with closing(Database(tmp_path)) as database:
        Seat("peg red 4; peg red 5", Journal(database))
    connect = sqlite3.connect

    def read_only(path, **options):
        """Permissions do not bind root, so this asks SQLite for what it does on such a disk."""
        return connect(str(path).replace("mode=rwc", "mode=ro"), **options)

    monkeypatch.setattr(storage.sqlite3, "connect", read_only)
    with closing(Database(tmp_path)) as database, running(journal=Journal(database)) as daemon:
        assert daemon.ask("undo").game.scores == {"red": 4, "blue": 0}
        assert not daemon.ask("peg blue 2").saved
        daemon.catch_up()
        assert reads(daemon.screen.picture, "NOT SAVED")
        monkeypatch.undo()
        eventually(lambda: daemon.journal.saved)
        assert Journal(Database(tmp_path)).current.game.scores == {"red": 4, "blue": 2}


DAMAGE = {
    "garbage": lambda path: path.write_bytes(b"not a database " * 500),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:5000]),
    "zeroed pages": lambda path: path.write_bytes(path.read_bytes()[:4096].ljust(path.stat().st_size, b"\0")),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_database_is_kept_and_the_board_says_so(damage, tmp_path):
    state = tmp_path / "state"
    state.mkdir()
    (state / "pegboard-damaged-1.db").write_text("an earlier one")
    with closing(Database(state)) as database:
        Seat("peg red 4", Journal(database))
    DAMAGE[damage](state / "pegboard.db")
    damaged = (state / "pegboard.db").read_bytes()
    assert pegboard("export", "--state-dir", state).returncode == 2
    with Sim(state) as sim:
        assert reads(screen(sim), "pegboard-damaged-2.db") and "damaged" in sim.log
        assert sim.ask("peg blue 1") == "ok Blue pegs 1. Red 0, Blue 1."
    assert (state / "pegboard-damaged-2.db").read_bytes() == damaged
    assert (state / "pegboard-damaged-1.db").read_text() == "an earlier one"


def test_damage_found_in_mid_game_keeps_the_game(tmp_path):
    with closing(Database(tmp_path)) as database:
        seat = Seat("peg red 40; peg blue 7", Journal(database))
        with closing(sqlite3.connect(database.path)) as db:
            db.execute("DROP TABLE results")
        seat.do("peg blue 2; peg red 1")
        assert seat.journal.set_aside.exists() and seat.journal.saved
    assert Journal(Database(tmp_path)).current.game.scores == {"red": 41, "blue": 9}
    assert Seat(";".join(export(History(tmp_path).steps())[1:])).scores == (41, 9)


def test_a_second_daemon_on_the_same_directory_exits_2(tmp_path):
    with Sim(tmp_path / "state") as sim:
        done = pegboard("sim", "--no-browser", "--port", 0, "--state-dir", tmp_path / "state")
        assert (done.returncode, done.stdout) == (2, "") and "Another Pegboard" in done.stderr
        assert sim.ask("peg red 1").startswith("ok")


def test_a_jump_of_the_wall_clock_changes_nothing(tmp_path, monkeypatch):
    settings = quick_settings(timings=TimingSettings(merge_seconds=600))
    with closing(Database(tmp_path)) as database, running(None, settings, Journal(database)) as daemon:
        for seconds in (0, 4e9, 1e9):  # a Pi wakes in 1970, and is put right later
            monkeypatch.setattr(time, "time", lambda now=seconds: now)
            monkeypatch.setattr(time, "time_ns", lambda now=seconds: int(now * 1e9))
            assert daemon.ask("press red+5").game.back_pegs == (0, 0)
        daemon.catch_up()
        assert reads(daemon.screen.picture, "RED +15") and daemon.stage.scene.rest == "awake"


def test_only_the_calendar_reads_the_wall_clock():
    sources = Path(storage.__file__).parents[1].rglob("*.py")
    wall_clock = re.compile(r"time\.time\b|import time\w|\.(now|utcnow|today)\(|CURRENT_TIME")
    assert [path.name for path in sources if wall_clock.search(path.read_text(encoding="utf-8"))] == [
        "calendar.py"
    ]


def test_reading_the_history_does_not_let_another_program_take_the_log_away(tmp_path):
    with Sim(tmp_path / "state") as sim:
        sim.ask("peg red 1")
        sim.get("/api/history")
        with closing(sqlite3.connect(tmp_path / "state" / "pegboard.db")) as other_program:
            other_program.execute("SELECT * FROM cursor").fetchall()
        sim.ask("peg red 2")
    assert Journal(Database(tmp_path / "state")).current.game.scores["red"] == 3
