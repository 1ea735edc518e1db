"""One daemon to a state directory."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pegboard.journal.faults import InUse, StorageError

if sys.platform == "win32":
    import msvcrt

    def _open(directory: Path) -> int:
        return os.open(directory / "lock", os.O_RDWR | os.O_CREAT)

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _open(directory: Path) -> int:
        return os.open(directory, os.O_RDONLY)  # the directory itself, which works on a read-only disk

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


@contextmanager
def holding(directory: Path) -> Iterator[None]:
    """Hold the directory. The system lets go of it when the process dies, so no lock is ever stale."""
    try:
        directory.mkdir(parents=True, exist_ok=True)
        descriptor = _open(directory)
    except OSError as error:
        raise StorageError(
            f"Cannot keep games in {directory}: {error.strerror}. Choose another with --state-dir."
        ) from error
    try:
        try:
            _lock(descriptor)
        except OSError as error:
            raise InUse(
                f"Another Pegboard is already using {directory}. Stop it, or choose another --state-dir."
            ) from error
        yield
    finally:
        os.close(descriptor)
