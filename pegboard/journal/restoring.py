"""Putting another file in the store's place: when asked, or when the store is damaged."""

import os
import shutil
import sqlite3
import sys
from collections.abc import Sequence
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from pegboard.journal import phone_token
from pegboard.journal.copying import flush, named_when_whole
from pegboard.journal.database import FILE_NAME, Database
from pegboard.journal.faults import Damaged, StorageError, explained
from pegboard.journal.gaps import NOTHING_LOST
from pegboard.journal.salvage import salvage
from pegboard.journal.seal import has_broken_seal

MENDED = "pegboard-mended.db"  # a sound copy of a damaged store, about to take its place
_LOGS = ("-wal", "-shm", "-journal")  # SQLite would apply one of these to whatever file has the store's name
_CHANGED = "It has changed since it was made, so check the names and scores."


def restore(directory: Path, file: Path, may_be_damaged: bool = False) -> tuple[Path | None, str | None]:
    """Gives where the replaced store is kept, and what damage to the file has cost.

    A kill at any moment leaves the old store or the new one.
    """
    store = directory / FILE_NAME
    with explained(store), named_when_whole(store) as partial:
        loss = salvage(file, partial)
        with explained(file):
            if has_broken_seal(file):
                loss = _CHANGED if loss in (None, NOTHING_LOST) else f"{loss} {_CHANGED}"
        if loss and not may_be_damaged:
            raise Damaged(
                f"{file} is damaged or cut short, so nothing was changed. "
                f"Add --salvage to restore what can be read of it. {loss}"
            )
        _keep_token(directory)
        kept = _keep_copy(store) if store.exists() else None
        for left in (directory / MENDED, *(Path(f"{store}{suffix}") for suffix in _LOGS)):
            left.unlink(missing_ok=True)
        flush(directory)
        _give_to_owner(partial)
    return kept, loss


def _keep_token(directory: Path) -> None:
    """A store of an earlier format holds the token itself."""
    if phone_token.read_token(directory) is None:
        with suppress(StorageError):
            if token := Database(directory).read_start().preferences.token:
                phone_token.write_token(directory, token)
                _give_to_owner(directory / phone_token.FILE_NAME)


def _give_to_owner(path: Path) -> None:
    """A restore may be run with sudo, but its files are for the service to write."""
    if sys.platform != "win32" and os.geteuid() == 0:
        os.chown(path, path.parent.stat().st_uid, path.parent.stat().st_gid)


def _keep_copy(store: Path) -> Path:
    """Byte for byte, since it may be damaged. The store is then made whole without its log."""
    kept = _free_name(store, "replaced")
    for suffix in ("-wal", ""):
        if Path(f"{store}{suffix}").exists():
            with named_when_whole(Path(f"{kept}{suffix}")) as partial:
                shutil.copyfile(f"{store}{suffix}", partial)
    with suppress(Damaged), explained(store), closing(sqlite3.connect(store)) as db:
        busy, *_ = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        if busy:
            raise StorageError(f"Another program is using {store}. Close it, and try again.")
    return kept


def make_mended(directory: Path, source: Path, backups: Sequence[Path]) -> str | None:
    """Salvages the store or a backup, ready for `swap_in_mended`. Gives what is lost, if it was damaged."""
    with explained(directory), named_when_whole(directory / MENDED) as partial:
        loss = salvage(source, partial, backups)
        if not loss and source.name != FILE_NAME and has_broken_seal(source):
            raise Damaged(f"{source} is damaged: it has changed since it was made")
    return loss


def swap_in_mended(directory: Path) -> Path | None:
    """Renames the store with its log, and gives its new name. The mended copy, if any, takes its place.

    After a kill in the midst of this, it can be done again.
    """
    store = directory / FILE_NAME
    kept = _free_name(store, "damaged")
    with explained(store):
        parts = [suffix for suffix in ("", *_LOGS) if Path(f"{store}{suffix}").exists()]
        for suffix in reversed(parts):
            Path(f"{store}{suffix}").rename(f"{kept}{suffix}")
        if (directory / MENDED).exists():
            (directory / MENDED).rename(store)
        flush(directory)
    return kept if "" in parts else None


def _free_name(store: Path, why: str) -> Path:
    names = (store.with_name(f"pegboard-{why}-{number}.db") for number in count(1))
    return next(name for name in names if not any(store.parent.glob(f"{name.name}*")))
