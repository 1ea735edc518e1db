"""Bodies are taken in before the token is checked, so what they may cost is bounded."""

import os
import re
import socket
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from pegboard.web.intake import ALL_TOGETHER, ALWAYS_KEPT, LARGEST_KEPT, BodyInMemory
from tests.rig import Sim


def taken_in(size):
    body = BodyInMemory()
    for start in range(0, size, 8192):
        body.append(b"x" * min(8192, size - start))
    assert len(body) == size
    return body


def kept(body):
    return len(body.getfile().read())


def test_a_body_is_kept_whole_or_else_only_its_start():
    sizes = [1, LARGEST_KEPT, LARGEST_KEPT + 1, 3 * LARGEST_KEPT]
    assert [kept(taken_in(size)) for size in sizes] == [1, LARGEST_KEPT, ALWAYS_KEPT, ALWAYS_KEPT]


def test_large_bodies_share_their_room_and_a_command_needs_none_of_it():
    held = [taken_in(LARGEST_KEPT) for _ in range(ALL_TOGETHER // LARGEST_KEPT)]
    assert (kept(taken_in(100_000)), kept(taken_in(1000))) == (ALWAYS_KEPT, 1000)
    held[0].close()  # it has been answered
    assert kept(taken_in(LARGEST_KEPT)) == LARGEST_KEPT
    held[0] = taken_in(LARGEST_KEPT)
    del held[1]  # its sender has gone
    assert kept(taken_in(LARGEST_KEPT)) == LARGEST_KEPT


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_unfinished_uploads_open_no_file_and_hold_little_memory(tmp_path):
    (spool := tmp_path / "spool").mkdir()
    with Sim(tmp_path / "state", env=os.environ | {"TMPDIR": str(spool)}) as sim, ExitStack() as uploads:
        process = Path(f"/proc/{sim.process.pid}")

        def peak_kib():
            assert sim.request("/api/command", "peg red 1")[0] == 200
            return int(re.search(r"VmHWM:\s+(\d+)", (process / "status").read_text())[1])

        before = peak_kib()
        for _ in range(20):
            upload = uploads.enter_context(socket.create_connection(("127.0.0.1", sim.port)))
            upload.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 8192)  # so that what is sent has arrived
            upload.sendall(b"POST /api/photo HTTP/1.1\r\nContent-Length: 2000000\r\n\r\n" + bytes(1_900_000))
        assert peak_kib() - before < 2 * ALL_TOGETHER / 1024
        assert [file for file in (process / "fd").iterdir() if str(spool) in os.path.realpath(file)] == []
