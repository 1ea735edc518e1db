"""Games to fill a store with."""

import random
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from pegboard.cards.card import PACK
from pegboard.journal.database import Database
from pegboard.journal.journal import Journal
from pegboard.table.table import Table

PLAYED = 250


def deal(dice: random.Random) -> Iterator[str]:
    """The play pegged by hand and the three hands counted, as most tables do it."""
    cards = dice.sample(PACK, 13)
    yield f"cut {cards[12]}"
    yield f"peg red {dice.randint(1, 6)}"
    yield f"peg blue {dice.randint(1, 6)}"
    for first in (0, 4, 8):
        yield "show " + " ".join(cards[first : first + 4])


def fill(directory: Path, games: int, names: int = 0) -> None:
    """Some games are played, and their rows are then repeated. The results are shared among the names."""
    dice = random.Random(1)
    directory.mkdir()
    with closing(Database(directory)) as database:
        journal = Journal(database)
        table = Table(journal)
        for game in range(PLAYED):
            if game:
                table.handle("new", 0)
            while not journal.current.game.winner:
                for line in deal(dice):
                    table.handle(line, 0)
        journal.commit()
    with closing(sqlite3.connect(database.path)) as db, db:
        (steps,) = db.execute("SELECT position FROM cursor").fetchone()
        for copy in range(1, games // PLAYED):
            _repeat(db, copy * steps, copy * PLAYED, steps)
        if names:  # each meets many others, and never themselves
            seat = "(game + lane * (1 + game / ?1 % (?1 - 1))) % ?1"
            db.execute(f"UPDATE results SET name = 'Player ' || ({seat})", (names,))


def _repeat(db: sqlite3.Connection, steps_later: int, games_later: int, steps: int) -> None:
    db.execute(
        """INSERT INTO steps
           SELECT position + ?1, game + ?2, json_set(record, '$.game.number', game + ?2), format
           FROM steps WHERE position <= ?3""",
        (steps_later, games_later, steps),
    )
    db.execute("UPDATE cursor SET position = ?", (steps_later + steps,))
    for table in ("results", "games"):
        rows = db.execute(f"SELECT * FROM {table} WHERE game <= ?", (PLAYED,)).fetchall()
        marks = ", ".join("?" * len(rows[0]))
        db.executemany(
            f"INSERT INTO {table} VALUES ({marks})", [(n + games_later, *rest) for n, *rest in rows]
        )
