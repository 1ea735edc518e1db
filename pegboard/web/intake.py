"""Receiving the bodies of requests, in bounded memory and never in a file.

Waitress takes in a whole body before any route sees it or its token is checked, and would spool a large one
to a temporary file. A photo must not be stored, and on a Pi such files may fill the memory.
"""

import io
from typing import ClassVar
from weakref import WeakSet

from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser

ALWAYS_KEPT = 16 * 2**10
LARGEST_KEPT = 2 * 2**20  # room for a photo as the page sends it
ALL_TOGETHER = 8 * 2**20


class BodyInMemory:
    """Stands in for waitress's buffer. A body that does not fit is counted, and only its start is kept.

    Its route then reads fewer bytes than were sent, and can tell the sender why it is refused.
    """

    _large: ClassVar["WeakSet[BodyInMemory]"] = WeakSet()

    def __init__(self) -> None:
        self._file = io.BytesIO()
        self._kept = self._sent = 0

    def __len__(self) -> int:
        return self._sent

    def append(self, data: bytes) -> None:
        is_whole = self._kept == self._sent
        self._sent += len(data)
        if not is_whole:
            return
        self._kept += self._file.write(data)
        if self._kept > ALWAYS_KEPT:
            self._large.add(self)
            if self._kept > LARGEST_KEPT or sum(body._kept for body in self._large) > ALL_TOGETHER:
                self._kept = self._file.truncate(ALWAYS_KEPT)

    def getfile(self) -> io.BytesIO:
        self._file.seek(0)
        return self._file

    def close(self) -> None:
        self._file.close()
        self._kept = 0


class InMemoryParser(HTTPRequestParser):
    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        if self.body_rcv is not None:
            self.body_rcv.buf = BodyInMemory()  # type: ignore[assignment]


class InMemoryChannel(HTTPChannel):
    parser_class = InMemoryParser
