"""What can go wrong with a file of games, and telling damage from the rest."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class StorageError(Exception):
    """The games cannot be read or written. The text says why, for a person."""


class Damaged(StorageError):
    pass


class InUse(StorageError):
    """A board is running on these games."""


def is_damage(error: Exception) -> bool:
    """False for a disk that is only full, read-only or busy."""
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
    return code in _DAMAGE_CODES and not isinstance(error, OSError)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Blames this file for any error of SQLite's or the system's."""
    try:
        yield
    except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
        if is_damage(error):
            raise Damaged(f"{path} is damaged: {error}") from error
        raise StorageError(f"Cannot use {path}: {getattr(error, 'strerror', None) or error}") from error
