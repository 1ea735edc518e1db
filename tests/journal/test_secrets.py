"""No backup holds the phones' token, and none shows cards that can still be played against."""

import sqlite3
from contextlib import closing

import pytest

from pegboard.board.equipment import Equipment
from pegboard.board.live_board import Board
from pegboard.journal.backups import add_backup, back_up, own_backups
from pegboard.journal.database import Database
from pegboard.journal.history import History
from pegboard.journal.journal import Journal
from pegboard.journal.restoring import restore
from pegboard.settings.sections import Settings, WebSettings
from pegboard.web.address import Address
from pegboard.web.routes import make_app
from tests.journal.test_backups import WIN, contents, play
from tests.journal.test_formats import stored
from tests.rig import running

OLD_TOKEN = "an-earlier-token"


def token_at_start(folder, renew=False):
    with closing(Database(folder)) as database:
        board = Board(Journal(database), Settings(), Equipment(invitation=lambda token: token))
        if renew:
            board.renew_token()
        board.journal.commit()
    return board.journal.preferences.token


def store_with_a_token(folder, token=OLD_TOKEN):
    """As the earlier releases kept it."""
    folder.mkdir(exist_ok=True)
    with closing(sqlite3.connect(stored("format-2", folder))) as db, db:
        db.execute("UPDATE settings SET value = json_set(value, '$.token', ?)", (token,))
    return folder / "pegboard.db"


@pytest.mark.parametrize("how", ["restore", "fall back"])
def test_a_revoked_token_stays_revoked(how, tmp_path):
    play(tmp_path, WIN)
    revoked = token_at_start(tmp_path)
    add_backup(tmp_path)
    current = token_at_start(tmp_path, renew=True)
    if how == "restore":
        restore(tmp_path, *own_backups(tmp_path))
    else:
        (tmp_path / "pegboard.db").write_text("ruined")
    assert token_at_start(tmp_path) == current != revoked
    holding = {name for name, data in contents(tmp_path).items() if current.encode() in data}
    assert holding == {"token"} and not (tmp_path / "token").stat().st_mode & 0o077
    assert not any(revoked.encode() in data for data in contents(tmp_path).values())


def test_an_upgrade_keeps_the_token_and_leaves_it_in_no_copy(tmp_path):
    store_with_a_token(tmp_path)
    back_up(tmp_path, tmp_path / "before.db")
    assert token_at_start(tmp_path) == token_at_start(tmp_path) == OLD_TOKEN
    back_up(tmp_path, tmp_path / "after.db")
    for copy in ("before.db", "after.db", "pegboard-format-2.db"):
        assert OLD_TOKEN.encode() not in (tmp_path / copy).read_bytes()


def test_a_backup_of_an_earlier_release_brings_no_token(tmp_path):
    old_backup = store_with_a_token(tmp_path / "old", "a-revoked-token-")
    store_with_a_token(tmp_path / "state")
    (tmp_path / "new").mkdir()
    for folder in ("state", "new"):
        restore(tmp_path / folder, old_backup)
    assert token_at_start(tmp_path / "state") == OLD_TOKEN
    assert token_at_start(tmp_path / "new") not in ("", "a-revoked-token-")


def test_a_spoilt_token_lets_nobody_in(tmp_path):
    (tmp_path / "token").write_bytes(b"\0" * 16)
    assert token_at_start(tmp_path) == (tmp_path / "token").read_text() != "\0" * 16


@pytest.mark.parametrize(
    ("before", "way_back"),
    [
        ("new against easy; new against nobody", "undo"),
        ("new against easy; undo", "redo"),
        ("new against easy seed 3 to 1; throw 4 5; play K; play 8; play Q; play J", "undo"),
    ],
)
def test_no_step_returns_to_cards_that_a_backup_has_shown(before, way_back, tmp_path):
    with closing(Database(tmp_path)) as database, running(journal=Journal(database)) as daemon:
        client = make_app(daemon, Address(WebSettings()), History(tmp_path), simulated=True).test_client()
        for line in before.split("; "):
            daemon.ask(line)
        with client.get("/api/backup") as response:
            assert response.status_code == 200
        assert "backup has shown" in daemon.ask(way_back).text
    assert play(tmp_path, "state").send(way_back).error == "rule"
    assert play(tmp_path, "new against easy seed 3 to 121 dealer red; throw 4 5; undo; redo").state["solo"]
