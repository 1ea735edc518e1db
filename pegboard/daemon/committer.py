"""Committing on a thread of its own, so that no press waits for the disk, though every reply does."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from pegboard.journal.changes import Changes
from pegboard.journal.faults import StorageError
from pegboard.journal.journal import Journal


class Committer:
    """One commit is under way at a time. What changes meanwhile goes into the next."""

    def __init__(self, journal: Journal, wake: Callable[[], None]) -> None:
        self._journal, self._wake = journal, wake
        self._thread = ThreadPoolExecutor(1, "disk")
        self._writing: tuple[Changes, Future[StorageError | None]] | None = None
        self._began = 0.0
        self.last_query: Future[Any] | None = None
        self._in_this: list[Callable[[], None]] = []
        self._in_next: list[Callable[[], None]] = []

    @property
    def busy(self) -> bool:
        return self._writing is not None

    def busy_for(self, now: float) -> float:
        return now - self._began if self.busy else 0

    def after_commit(self, then: Callable[[], None]) -> None:
        """Have the loop call this once all that has changed so far is written, or has failed to be."""
        self._in_next.append(then)

    def meanwhile(self, query: Callable[[], Any]) -> Future[Any]:
        """Run a query between commits, and then wake the loop. The next reply waits for it."""
        reading = self.last_query = self._thread.submit(query)
        reading.add_done_callback(lambda _: self._wake())
        return reading

    def turn(self, now: float) -> None:
        """The loop calls this whenever it is woken."""
        if self._writing and self._writing[1].done():
            self._end()
        if self._in_next and not self._writing:
            self._in_this, self._in_next = self._in_next, []
            changes, self._began = self._journal.begin_commit(), now
            self._writing = changes, self._thread.submit(self._journal.write, changes)
            self._writing[1].add_done_callback(lambda _: self._wake())

    def finish(self) -> None:
        self._end()
        self._journal.commit()
        for then in self._in_next:
            then()
        self._thread.shutdown()

    def _end(self) -> None:
        if self._writing:
            (changes, written), self._writing = self._writing, None
            if not self._journal.end_commit(changes, written.result()):
                self._in_this, self._in_next = [], self._in_this + self._in_next
            for then in self._in_this:
                then()
