"""Writing results from other boards. They go straight to the disk, since no step or undo touches them."""

import sqlite3
from collections.abc import Callable, Collection, Hashable
from functools import cached_property, partial

from pegboard.journal import formats, results
from pegboard.journal.database import Database
from pegboard.journal.meanwhile import Meanwhile, UnderWay


class ResultBook:
    """With no database, it keeps them in memory."""

    def __init__(self, database: Database | None) -> None:
        self._database = database
        self._under_way: UnderWay[str] = UnderWay()

    def change(
        self, command: Hashable, work: Callable[[sqlite3.Connection], str], meanwhile: Meanwhile
    ) -> str:
        """Gives what the work says. Until it is done this raises NotReadYet, and the command comes again."""
        if self._database is None:
            return work(self._memory)
        return self._under_way.result(command, partial(self._database.change, work), meanwhile)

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
