"""The SQLite file: opening it whatever state it is in, and writing to it."""

import logging
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from pathlib import Path, PurePath
from typing import TypeVar
from urllib.parse import quote

import msgspec

from pegboard.game.values import Value, replace
from pegboard.journal import followed, formats, phone_token
from pegboard.journal.changes import Changes, write_changes
from pegboard.journal.copying import named_when_whole
from pegboard.journal.faults import Damaged, StorageError, explained
from pegboard.journal.rows import copy_rows
from pegboard.journal.seal import seal
from pegboard.journal.stored import Preferences, Record, decode

log = logging.getLogger(__name__)

T = TypeVar("T")

FILE_NAME = "pegboard.db"
_DAMAGE_REPORT = "damage-found"

_SMALL_CACHE = "PRAGMA cache_size = 32"  # pages; only the newest are read twice, and memory stays flat
_BUSY_MILLISECONDS = 250  # someone else's long write must not hold up the replies
_PATIENT_MILLISECONDS = 5000  # for a result, which cannot be tried again later as a step can
_MOST_PASSED_OVER = 500  # steps in a row that cannot be decoded


def report_damage(directory: Path) -> None:
    """Ask the board, which may be another process, to mend its store at its next commit."""
    with suppress(OSError):
        (directory / _DAMAGE_REPORT).touch()


def take_damage_report(directory: Path) -> bool:
    try:
        os.unlink(f"{directory}/{_DAMAGE_REPORT}")  # noqa: PTH108 (see open_to_read)
    except OSError:
        return False
    return True


def sqlite_uri(path: PurePath) -> str:
    """SQLite allows no host in a URI, so a Windows share goes in the path: file:////nas/games."""
    name = path.as_posix()
    return f"file://{'' if name.startswith('/') else '/'}{quote(os.fsencode(name), safe='/:')}"


def _connect(path: Path, option: str, seconds: float = 5) -> sqlite3.Connection:
    """Connecting reads nothing of the file, so a failure is never damage."""
    try:
        uri = f"{sqlite_uri(path.absolute())}?{option}"
        return sqlite3.connect(uri, timeout=seconds, uri=True, check_same_thread=False)
    except sqlite3.Error as error:
        raise StorageError(f"Cannot use {path}: {error}") from error


def open_to_read(path: Path) -> sqlite3.Connection | None:
    """None if nothing is stored yet. Refuses a newer format without touching it."""
    if not path.exists():
        return None
    wal = f"{path}-wal"  # no Path: Python interns their names, and that table grows with every request
    # With a log, this process may have the file open, and closing it again would drop SQLite's locks.
    if not os.access(wal, os.F_OK):
        with path.open("rb") as file:
            header = file.read(64)
        if header.startswith(b"SQLite format 3\0"):
            _check_format(path, int.from_bytes(header[60:64]))
    try:
        return _connect_to_read(path, "mode=ro")
    except sqlite3.OperationalError:
        if Path(wal).exists() and Path(wal).stat().st_size:
            raise
        # Even a reader makes a file beside the database, unless it is told that nothing will change.
        return _connect_to_read(path, "immutable=1")


def _connect_to_read(path: Path, option: str) -> sqlite3.Connection | None:
    db = _connect(path, option)
    try:
        db.execute(_SMALL_CACHE)
        _check_format(path, formats.version_of(db))
        if db.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]:
            return db
    except BaseException:
        db.close()
        raise
    db.close()
    return None


def _check_format(path: Path, version: int) -> None:
    if version > (newest := len(formats.MIGRATIONS)):
        raise StorageError(
            f"{path} is from a newer Pegboard (format {version}; this one reads {newest}). "
            "Upgrade Pegboard, or choose another --state-dir."
        )


class Bookmark(Value, frozen=True):
    """Where the board left off. The cursor is 0 in a new store."""

    cursor: int = 0
    top: int = 0  # the last step, which may have been undone
    game: int = 0  # the number of the cursor's
    preferences: Preferences = msgspec.field(default_factory=Preferences)


def _read_preferences(db: sqlite3.Connection) -> Preferences:
    for (text,) in db.execute("SELECT CAST(value AS BLOB) FROM settings WHERE name = 'preferences'"):
        with suppress(msgspec.DecodeError, ValueError):
            return decode(text, Preferences)
        log.warning("The stored brightness, volume and names cannot be read, so they start afresh.")
    return Preferences()


class Database:
    def __init__(self, directory: Path, today: Callable[[], str | None] = lambda: None) -> None:
        self.path, self._today = directory / FILE_NAME, today
        self._writer: sqlite3.Connection | None = None
        self._opened: list[int | None] = []  # the files that the writer has open
        self._checkpoint_due = False
        self._token: str | None = None  # as its file has it
        self.after_writing: Callable[[Changes], None] = lambda changes: None

    def read_start(self) -> Bookmark:
        with self._reading() as db:
            bookmark = self._read_bookmark(db) if db else Bookmark()
            self._token = phone_token.read_token(self.path.parent)
        if self._token is None:  # a store of an earlier format holds it itself
            return bookmark
        return replace(bookmark, preferences=replace(bookmark.preferences, token=self._token))

    def _read_bookmark(self, db: sqlite3.Connection) -> Bookmark:
        (top,) = db.execute("SELECT coalesce(max(position), 0) FROM steps").fetchone()
        cursor = db.execute("SELECT position FROM cursor WHERE typeof(position) = 'integer'").fetchone()
        if cursor is None:
            raise Damaged(f"{self.path} is damaged: it has no cursor")
        # A game's result can outlast its steps.
        (game,) = db.execute(
            """SELECT max(coalesce((SELECT max(game) FROM results), 0), coalesce(
                (SELECT game FROM steps WHERE position <= ? ORDER BY position DESC LIMIT 1), 0))""",
            cursor,
        ).fetchone()
        if not isinstance(game, int) or (cursor[0] and not game):
            raise Damaged(f"{self.path} is damaged: it has no steps")
        return Bookmark(cursor[0], max(top, cursor[0]), game, _read_preferences(db))

    def has_newest_format(self) -> bool:
        with self._reading() as db:
            return db is not None and formats.version_of(db) == len(formats.MIGRATIONS)

    def nearest_step(self, position: int, way: int) -> tuple[int, Record] | None:
        """The step here, or else the nearest that can be decoded: further on with 1, or back with -1."""
        low, high = sorted((position, position + way * _MOST_PASSED_OVER))
        clause = f"WHERE position BETWEEN ? AND ? ORDER BY position {'ASC' if way > 0 else 'DESC'}"
        with self._reading() as db:
            return next(formats.read_steps(db, clause, low, high), None) if db else None

    def write(self, changes: Changes) -> None:
        """All or nothing. It may run on another thread than the reads, which have their own connections."""
        with explained(self.path):
            try:
                if self._writer and self._files() != self._opened:
                    self._put_back(self._writer)
                if (token := changes.preferences.token) not in ("", self._token):
                    phone_token.write_token(self.path.parent, token)
                    self._token = token
                if changes.games:
                    with self._open_to_write() as db:
                        write_changes(db, changes, self._today())
                    ended = len(changes.games) > 1 or any(
                        g.winner or g.untouched for g in changes.games.values()
                    )
                    self._checkpoint_due |= ended
            except sqlite3.Error as error:
                if getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_READONLY:
                    self.close()  # a connection that was opened read-only stays so
                raise
            if self._writer and self._checkpoint_due:
                self._empty_log(self._writer)
        self.after_writing(changes)

    def change(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """One more transaction, on the thread that commits. Another process may be writing too."""
        with explained(self.path):
            db = self._open_to_write()
            db.execute(f"PRAGMA busy_timeout = {_PATIENT_MILLISECONDS}")
            try:
                with db:
                    db.execute("BEGIN IMMEDIATE")
                    return work(db)
            finally:
                db.execute(f"PRAGMA busy_timeout = {_BUSY_MILLISECONDS}")
                self._checkpoint_due = True

    def _empty_log(self, writer: sqlite3.Connection) -> None:
        """One bad bit in the log silently loses all that follows it, so no old game stays there."""
        writer.execute("PRAGMA busy_timeout = 0")  # a backup reads for long, so try again at the next commit
        try:
            busy, *_ = writer.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        finally:
            writer.execute(f"PRAGMA busy_timeout = {_BUSY_MILLISECONDS}")
        self._checkpoint_due = bool(busy)

    def close(self) -> None:
        if self._writer:
            self._writer.close()
            self._writer = None

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection | None]:
        with explained(self.path):
            db = open_to_read(self.path)
            with closing(db) if db else nullcontext():
                yield db

    def _files(self) -> list[int | None]:
        parts = (Path(f"{self.path}{suffix}") for suffix in ("", "-wal"))
        return [part.stat().st_ino if part.exists() else None for part in parts]

    def _put_back(self, writer: sqlite3.Connection) -> None:
        """A file that is deleted while it is open can still be read, so nothing of it need be lost."""
        if self._files()[0] not in (None, self._opened[0]):
            raise StorageError(f"{self.path} was replaced while the board ran. Restart the board")
        log.warning("%s was deleted, so it is written again.", self.path)
        rescued = self.path.with_name("pegboard-rescued.db")
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._copy(writer, rescued)
        self._token = None  # its file may have gone too
        self.close()
        for suffix in ("-wal", "-shm"):
            Path(f"{self.path}{suffix}").unlink(missing_ok=True)
        rescued.replace(self.path)
        self._open_to_write()

    def _copy(self, writer: sqlite3.Connection, path: Path) -> None:
        with named_when_whole(path) as partial:
            if copy_rows(writer, self.path, partial):
                report_damage(path.parent)
            seal(partial)

    def _open_to_write(self) -> sqlite3.Connection:
        if self._writer is None:
            db = _connect(self.path, "mode=rwc", _BUSY_MILLISECONDS / 1000)
            try:
                db.execute("PRAGMA journal_mode = WAL")
                db.execute("PRAGMA synchronous = FULL")
                db.execute(_SMALL_CACHE)
                version = formats.version_of(db)
                if 0 < version < len(formats.MIGRATIONS):  # first a copy that its own release can still open
                    self._copy(db, self.path.with_name(f"pegboard-format-{version}.db"))
                if version < len(formats.MIGRATIONS):
                    formats.migrate(db)
                followed.catch_up(db)
            except BaseException:
                db.close()
                raise
            self._writer, self._opened = db, self._files()
        return self._writer
