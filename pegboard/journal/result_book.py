"""Writing results from other boards. They go straight to the disk, since no step or undo touches them."""

import sqlite3
from collections.abc import Callable, Collection, Hashable
from concurrent.futures import Future
from functools import cached_property, partial

from pegboard.journal import formats, results
from pegboard.journal.database import Database
from pegboard.journal.meanwhile import Meanwhile, NotReadYet


class ResultBook:
    """With no database, it keeps them in memory."""

    def __init__(self, database: Database | None) -> None:
        self._database = database
        self._under_way: dict[Hashable, Future[str]] = {}

    def change(
        self, command: Hashable, work: Callable[[sqlite3.Connection], str], meanwhile: Meanwhile
    ) -> str:
        """Gives what the work says. Until it is done this raises NotReadYet, and the command comes again."""
        if self._database is None:
            return work(self._memory)
        if command not in self._under_way:
            self._under_way[command] = meanwhile(partial(self._database.change, work))
        if not self._under_way[command].done():
            raise NotReadYet(self._under_way[command])
        return self._under_way.pop(command).result()

    def unwritten_games_of(self, name: str) -> set[int]:
        """Those that the history does not have, as there is no disk."""
        return set() if self._database else results.games_of(self._memory, name)

    def follow_rename(self, old: str, new: str, only: Collection[int] | None) -> None:
        """On a disk, the commit does this."""
        if self._database is None:
            results.rename(self._memory, old, new, only)

    @cached_property
    def _memory(self) -> sqlite3.Connection:
        db = sqlite3.connect(":memory:", check_same_thread=False)
        db.executescript(formats.CLUB_TABLES)
        return db
