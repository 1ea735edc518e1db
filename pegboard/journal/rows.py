"""Copying a store row by row, so that a bad page costs only its own rows and nothing spoilt is copied."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import chain, islice
from pathlib import Path
from typing import Any

from pegboard.game.house import COLOURS
from pegboard.journal import formats
from pegboard.journal.copying import flush
from pegboard.journal.faults import explained, is_damage

Row = tuple[Any, ...]

_ROWS_A_FLUSH = 1000  # a little at a time, so that a commit never waits behind one great flush
_MOST_UNDONE = 300  # steps that are looked for past the cursor, where the end of a table cannot be read
_MOST_STEPS_A_PAGE = 20
_MOST_RESULTS_A_PAGE = 60
_MOST_STEPS = 10**7  # a cursor past this is itself damage

_IS_NAME = "typeof({0}) = 'text' AND NOT instr(CAST({0} AS BLOB), x'00')"
_IS_LANE = f"typeof(game) = 'integer' AND lane BETWEEN 0 AND {len(COLOURS) - 1}"
# What a sound row of each table is like.
_SOUND = {
    "cursor": f"typeof(position) = 'integer' AND position BETWEEN 0 AND {_MOST_STEPS}",
    "settings": "json_valid(value)",
    "steps": "typeof(game) = 'integer' AND json_valid(record)",
    "results": f"{_IS_LANE} AND {_IS_NAME.format('name')} AND typeof(score) = 'integer'",
    "games": f"date ISNULL OR {_IS_NAME.format('date')}",
    "credits": f"{_IS_LANE} AND {_IS_NAME.format('credited')}",
    "elsewhere": f"lane BETWEEN 0 AND 2 AND {_IS_NAME.format('name')} AND score BETWEEN 0 AND 121",
    "deals": "typeof(game) = 'integer' AND dealer IN (0, 1) AND typeof(crib) = 'integer'",
}
# The phones' token is kept out of every copy. Earlier formats held it among the preferences.
_COPIED_AS = {"value": "CASE WHEN json_valid(value) THEN json_remove(value, '$.token') END"}


class RowReader:
    """Reads what it can of a store, as it stands at one moment however much is written meanwhile."""

    def __init__(self, db: sqlite3.Connection, path: Path) -> None:
        self._db, self._path = db, path
        self.hurt: set[str] = set()  # the tables of which something could not be read
        with explained(path):
            db.execute("PRAGMA cell_size_check = ON")
            db.execute("BEGIN")
            self._pages: int = db.execute("PRAGMA page_count").fetchone()[0]
            self.version = max(1, formats.version_of(db))
        self.layout = formats.layout(self.version)
        self.cursor: int | None = next((position for (position,) in self.rows("cursor")), None)
        if self.cursor is None:
            self.hurt.add("cursor")

    def rows(self, table: str, columns: list[str] | None = None) -> Iterator[Row]:
        """The sound rows of a table. The first of the columns is its key."""
        columns = columns or self.layout[table]
        listed = ", ".join(_COPIED_AS.get(column, column) for column in columns)
        query = f"SELECT {_SOUND[table]}, {listed} FROM {table}"
        is_keyed = table not in ("cursor", "settings")
        found = self._in_order(table, query, columns) if is_keyed else self._whole(table, query)
        for is_sound, *row in found:
            if is_sound:
                yield tuple(row)
            else:
                self.hurt.add(table)

    def check(self) -> None:
        """Notes damage that reading does not meet, as in an index, or a page that has lost its rows."""
        is_whole = False
        with self._past_damage("file"):
            is_whole = self._db.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
        for table in () if is_whole else self.layout:
            self.hurt.add("file")
            if list(self._whole(table, f"PRAGMA quick_check({table})")) != [("ok",)]:
                self.hurt.add(table)

    def _whole(self, table: str, query: str, *values: int) -> Iterator[Row]:
        with self._past_damage(table):
            yield from self._db.execute(query, values)

    def _in_order(self, table: str, query: str, columns: list[str]) -> Iterator[Row]:
        """Where a scan meets damage, rows are asked for one by one until a scan works again.

        A row may be given twice.
        """
        if not list(self._whole(table, f"SELECT count(*) FROM ({query} LIMIT 0)")):
            return  # the table is not there
        key, place = columns[0], 0
        last = (self.cursor or self._pages * _MOST_STEPS_A_PAGE) + _MOST_UNDONE
        last = self._pages * _MOST_RESULTS_A_PAGE if table == "elsewhere" else last
        lanes = [f" AND lane = {n}" for n in range(len(COLOURS))] if "lane" in columns else [""]
        while place <= last:
            with self._past_damage(table):
                for row in self._db.execute(f"{query} WHERE {key} >= ? ORDER BY {key}", (place,)):
                    if isinstance(row[1], int) and place < row[1] <= last:
                        place = row[1]
                    yield row
                return
            for lane in lanes:
                yield from self._whole(table, f"{query} WHERE {key} = ?{lane}", place)
            place += 1

    @contextmanager
    def _past_damage(self, table: str) -> Iterator[None]:
        with explained(self._path):
            try:
                yield
            except (sqlite3.Error, UnicodeDecodeError) as error:
                if not is_damage(error):
                    raise
                self.hurt.add(table)


@contextmanager
def writing(copy: Path) -> Iterator[sqlite3.Connection]:
    """A copy keeps no log, since it is of no use until it is whole."""
    with closing(sqlite3.connect(copy)) as db:
        db.execute("PRAGMA journal_mode = OFF")
        db.execute("PRAGMA synchronous = OFF")
        db.execute("PRAGMA cache_size = 32")
        yield db
        db.commit()


def add_rows(db: sqlite3.Connection, table: str, columns: list[str], rows: Iterable[Row]) -> None:
    """A row that is there already stays as it is."""
    marks = ", ".join("?" * len(columns))
    db.executemany(f"INSERT OR IGNORE INTO {table} ({', '.join(columns)}) VALUES ({marks})", rows)


def copy_rows(source: sqlite3.Connection, path: Path, copy: Path) -> set[str]:
    """Makes a store of the same format in an empty file. Gives the parts of the source that are damaged."""
    try:
        reader = RowReader(source, path)
        with writing(copy) as db:
            formats.migrate(db, reader.version)
            db.execute("UPDATE cursor SET position = ?", (reader.cursor or 0,))
            for table, columns in reader.layout.items():
                rows = reader.rows(table) if table != "cursor" else iter(())
                for batch, first in enumerate(rows):
                    if batch:
                        flush(copy)
                    add_rows(db, table, columns, chain([first], islice(rows, _ROWS_A_FLUSH - 1)))
        reader.check()
        return reader.hurt
    finally:
        with suppress(sqlite3.Error):
            source.rollback()
