"""Writing a file so that a kill or a power cut leaves all of it, or none."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


def flush(path: Path) -> None:
    """Wait until a file, or the names in a folder, are on the disk."""
    if not path.is_dir():
        with path.open("r+b") as file:  # as text, Windows would cut off a last byte of Ctrl-Z
            os.fsync(file.fileno())
    elif sys.platform != "win32":
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def scratch_beside(path: Path) -> Iterator[Path]:
    """Gives an empty file under a name that was free, and deletes it afterwards."""
    scratch = path.with_name(f"pegboard-{os.urandom(8).hex()}.partial")
    scratch.touch(exist_ok=False)
    try:
        yield scratch
    finally:
        for suffix in ("", "-wal", "-shm"):
            Path(f"{scratch}{suffix}").unlink(missing_ok=True)


def sweep_scratch(directory: Path) -> None:
    """Delete what a kill left behind. Only for whoever has just taken hold of the directory."""
    with suppress(OSError):
        for left in directory.glob(f"pegboard-{'[0-9a-f]' * 16}.partial*"):
            left.unlink()


@contextmanager
def named_when_whole(path: Path) -> Iterator[Path]:
    """Gives a file to write, which takes this name if nothing goes wrong."""
    with scratch_beside(path) as partial:
        yield partial
        flush(partial)
        partial.replace(path)
        flush(path.parent)
