"""Reading the history or thinking beside the loop, so that no press waits for it."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future
from typing import Any, Generic, TypeVar

T = TypeVar("T")

# Starts a query. The daemon's runs it on the disk's thread.
Meanwhile = Callable[[Callable[[], Any]], Future[Any]]


class NotReadYet(Exception):
    """The command has changed nothing, and is to be given again once this query is done."""

    def __init__(self, reading: Future[Any]) -> None:
        self.reading = reading


class UnderWay(Generic[T]):
    """Commands whose work has been started beside the loop."""

    def __init__(self) -> None:
        self._started: dict[Hashable, Future[T]] = {}

    def result(self, command: Hashable, work: Callable[[], T], meanwhile: Meanwhile) -> T:
        """Gives what the work does. Until it is done this raises NotReadYet, and the command comes again."""
        if command not in self._started:
            self._started[command] = meanwhile(work)
        if not self._started[command].done():
            raise NotReadYet(self._started[command])
        return self._started.pop(command).result()


def at_once(query: Callable[[], Any]) -> Future[Any]:
    """For a table with no loop, where nobody else is waiting."""
    done: Future[Any] = Future()
    try:
        done.set_result(query())
    except Exception as error:
        done.set_exception(error)
    return done
