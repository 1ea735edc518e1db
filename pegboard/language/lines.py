"""Turning bytes into lines, however they were saved or sent, in bounded memory."""

import codecs
import io
import json
import re
from collections.abc import Iterator
from typing import BinaryIO, cast

LINE_BYTES = 1024

# Control codes, and what stands for bytes which did not decode. Ctrl-Z, which may end a file, is let by.
NOT_TEXT = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f\x7f-\x9f\ud800-\udfff\ufffd]")


def read_lines(stream: BinaryIO) -> Iterator[str]:
    """The lines of a file, pipe or console. Of an overlong line it keeps just enough to refuse it."""
    buffer = (
        stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(cast(io.RawIOBase, stream))
    )
    text = io.TextIOWrapper(buffer, json.detect_encoding(buffer.peek()), "replace")
    while line := text.readline(LINE_BYTES + 1):
        rest = line
        while len(rest) > LINE_BYTES and not rest.endswith("\n"):
            rest = text.readline(LINE_BYTES + 1)
        yield from line.splitlines() if rest is line else [line]


class LineSplitter:
    """For a serial port, whose bytes come in pieces. Gives each line that is not empty as its end arrives."""

    def __init__(self) -> None:
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self.unfinished = ""

    def feed(self, data: bytes) -> list[str]:
        pieces = re.split("[\r\n]", self.unfinished + self._decoder.decode(data))
        *lines, self.unfinished = (piece[: LINE_BYTES + 1] for piece in pieces)
        return list(filter(None, lines))
