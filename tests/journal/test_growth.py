"""No query holds up a press, and no step or mend goes through every game."""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from benchmarks.records import REPLAYS
from pegboard.board.equipment import Equipment
from pegboard.journal.database import Database
from pegboard.journal.history import History
from pegboard.journal.journal import Journal
from pegboard.table.table import Table
from tests.rig import PATIENCE, eventually, running
from tests.seat import Seat

KEYS_TO = {
    "these players": "menu 5 5 A",
    "head to head": "menu 5 5 2",
    "names": "menu 5 A A",
}


def open_screen(daemon, name):
    for key in KEYS_TO[name].split():
        daemon.tell(f"press {key}")


def on_screen(daemon):
    return daemon.stage.scene.panel.read_out()


@pytest.fixture
def slow_board(tmp_path, monkeypatch):
    """A daemon whose queries of the history wait until they are let go."""
    with closing(Database(tmp_path)) as database:
        Seat(
            'new to 9 red "Ann" blue "Bo"; peg red 9; new; peg red 9; new red "Cy"; peg red 1',
            Journal(database),
        )
        journal, history, read = Journal(database), History(tmp_path), History._read
        asked, let_go = threading.Event(), threading.Event()
        monkeypatch.setattr(
            History, "_read", lambda *given: (asked.set(), let_go.wait(PATIENCE), read(*given))[2]
        )
        with running(
            journal=journal,
            equipment=Equipment(players=history.players, games=history.games, every_game=history.every_game),
        ) as daemon:
            yield daemon, asked, let_go
            let_go.set()


@pytest.mark.parametrize(
    ("screen", "shown"),
    [("these players", "Won: 0 of 0"), ("names", "Ann"), ("head to head", "not finished")],
)
def test_a_screen_of_records_waits_by_itself(slow_board, screen, shown):
    daemon, _, let_go = slow_board
    open_screen(daemon, screen)
    eventually(lambda: "Looking it up" in on_screen(daemon))
    daemon.tell("press back")
    eventually(lambda: "Looking it up" not in on_screen(daemon))
    daemon.tell("press ok")
    eventually(lambda: "Looking it up" in on_screen(daemon))
    let_go.set()
    eventually(lambda: shown in on_screen(daemon))


def test_a_peg_moves_while_a_rename_is_looked_up(slow_board):
    daemon, asked, let_go = slow_board
    with ThreadPoolExecutor(1) as phone:
        renaming = phone.submit(daemon.ask, 'rename "Ann" "Anne"')
        asked.wait(PATIENCE)
        daemon.tell("press blue+5")
        eventually(lambda: daemon.stage.scene.game.scores["blue"] == 5)
        assert not renaming.done()
        let_go.set()
        assert renaming.result().text == "Ann is now Anne, in 2 games."


@pytest.mark.parametrize("name", REPLAYS)
def test_the_last_games_of_a_replay_take_no_more_calls_than_early_ones(name):
    table, lines, calls = Table(Journal()), list(REPLAYS[name](300)), []

    def count(*_):
        calls[-1] += 1

    for place, line in enumerate(lines):
        calls.append(0)
        is_measured = 20 <= place < 44 or place >= len(lines) - 24
        sys.setprofile(count if is_measured else None)
        reply = table.handle(line, 0).reply
        sys.setprofile(None)
        assert not reply.error, line
    assert sum(calls[-24:]) < 1.2 * sum(calls[20:44])
