"""A backup's checksum, which shows damage that SQLite cannot see, such as one wrong letter in a name.

It is kept in SQLite's own header, so a backup is still an ordinary database. The mark that says it is
there is in the counter of changes, so any program that writes to the file takes the mark away.
"""

import zlib
from pathlib import Path
from typing import BinaryIO

_MARK = b"Pegs"
_CHANGE_COUNTER, _APPLICATION_ID, _COUNTER_COPY = 24, 68, 92  # places in the header, of four bytes each


def seal(path: Path) -> None:
    with path.open("r+b") as file:
        for place in (_CHANGE_COUNTER, _COUNTER_COPY):
            file.seek(place)
            file.write(_MARK)
        checksum = _checksum(file)
        file.seek(_APPLICATION_ID)
        file.write(checksum)


def has_broken_seal(path: Path) -> bool:
    """False for a file that has none, such as a store or a backup of an earlier release."""
    with path.open("rb") as file:
        header = file.read(100)
        mark, copy, checksum = (header[n : n + 4] for n in (_CHANGE_COUNTER, _COUNTER_COPY, _APPLICATION_ID))
        return _MARK in (mark, copy) and checksum != _checksum(file)


def _checksum(file: BinaryIO) -> bytes:
    """Of every byte but its own."""
    file.seek(0)
    checksum = zlib.crc32(file.read(_APPLICATION_ID))
    file.seek(_APPLICATION_ID + 4)
    while some := file.read(65_536):
        checksum = zlib.crc32(some, checksum)
    return checksum.to_bytes(4)
