"""Reading the history or thinking beside the loop, so that no press waits for it."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

# Starts a query. The daemon's runs it on the disk's thread.
Meanwhile = Callable[[Callable[[], Any]], Future[Any]]


class NotReadYet(Exception):
    """The command has changed nothing, and is to be given again once this query is done."""

    def __init__(self, reading: Future[Any]) -> None:
        self.reading = reading


def at_once(query: Callable[[], Any]) -> Future[Any]:
    """For a table with no loop, where nobody else is waiting."""
    done: Future[Any] = Future()
    try:
        done.set_result(query())
    except Exception as error:
        done.set_exception(error)
    return done
