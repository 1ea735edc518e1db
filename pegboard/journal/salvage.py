"""Making a sound store out of whatever can be read of another. Every backup and restore is made this way."""

import shutil
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from pegboard.journal import formats
from pegboard.journal.copying import scratch_beside
from pegboard.journal.database import open_to_read
from pegboard.journal.faults import Damaged, StorageError, explained
from pegboard.journal.gaps import fill_gaps
from pegboard.journal.rows import copy_rows, writing

_PAGE_BYTES = 4096
_PAGE_COUNT = slice(28, 32)  # in SQLite's header. With 0 there, it goes by the file's size


def salvage(source: Path, copy: Path, backups: Sequence[Path] = ()) -> str | None:
    """Copies to an empty file. Gives None for a sound source, and for a damaged one says what is lost.

    What is missing is looked for in the backups, in turn. Raises Damaged if no game can be read.
    """
    with _opened(source, copy) as (db, was_whole):
        hurt = copy_rows(db, source, copy)
    if was_whole and not hurt:
        return None
    with writing(copy) as db:
        if not db.execute("SELECT 1 FROM steps UNION ALL SELECT 1 FROM results LIMIT 1").fetchone():
            raise Damaged(f"{source} is damaged, or is no store of Pegboard's: no game can be read in it")
        return fill_gaps(db, hurt, backups)


@contextmanager
def _opened(source: Path, beside: Path) -> Iterator[tuple[sqlite3.Connection, bool]]:
    """A connection, and whether it is to the file itself. If not, it is to a copy that was patched up."""
    db = None
    with suppress(Damaged), explained(source):
        if not source.exists() or (db := open_to_read(source)) is None:
            raise StorageError(f"There are no stored games in {source}.")
        if source.stat().st_size % db.execute("PRAGMA page_size").fetchone()[0]:
            db.close()  # SQLite would make up the rest of the last page with zeros
            db = None
    if db:
        with closing(db):
            yield db, True
    else:
        with scratch_beside(beside) as scratch, closing(_patched_up(source, scratch)) as db:
            yield db, False


def _patched_up(source: Path, scratch: Path) -> sqlite3.Connection:
    """Opens a copy of the whole pages of a file that was cut short, or whose first page is spoilt."""
    for suffix in ("-wal", ""):
        if Path(f"{source}{suffix}").exists():
            shutil.copyfile(f"{source}{suffix}", f"{scratch}{suffix}")
    with scratch.open("r+b") as file:
        file.truncate(scratch.stat().st_size // _PAGE_BYTES * _PAGE_BYTES)
        own_page = file.read(_PAGE_BYTES)
    with suppress(Damaged), explained(source):
        if db := _with_first_page(scratch, own_page):
            return db
    # The first page says where each table begins, which is the same in every store.
    with closing(sqlite3.connect(":memory:")) as model:
        formats.migrate(model)
        usual_page = model.serialize()[:_PAGE_BYTES]
    with explained(source):
        if db := _with_first_page(scratch, usual_page):
            return db
    raise Damaged(f"{source} is damaged: no game can be read in it")


def _with_first_page(scratch: Path, page: bytes) -> sqlite3.Connection | None:
    with scratch.open("r+b") as file:
        file.write(page[: _PAGE_COUNT.start] + bytes(4) + page[_PAGE_COUNT.stop :])
    return open_to_read(scratch)
