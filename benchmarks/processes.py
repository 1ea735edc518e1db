"""Start-up, idling, memory and history, each in a daemon of its own. Linux only: it reads /proc."""

import http.client
import json
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import cycle
from pathlib import Path
from urllib.parse import urlsplit

from benchmarks import stores
from benchmarks.figures import Figure
from pegboard.journal.backups import own_backups

STARTS = 21
IDLE_SECONDS = 60
BACKUP_SECONDS = 600
STORED_GAMES = 10_000
PLAYED_GAMES = 1000
UNIT = Path(__file__).parents[1] / "systemd" / "pegboard.service"

BASELINE = "import gpiozero, luma.oled.device, serial, sqlite3"
# The command itself, with each frame that reaches an output noted on standard error.
WATCHED = """
import os
from pegboard.cli import main
from pegboard.drivers import simulated

def noting(show):
    return lambda device, *frame: (os.write(2, b"frame\\n"), show(device, *frame))

simulated.SimulatedTrack.show = noting(simulated.SimulatedTrack.show)
if os.environ.get("NOTE_SCREEN"):
    simulated.SimulatedScreen.show = noting(simulated.SimulatedScreen.show)
main()
"""


@contextmanager
def _daemon(state: Path, **environment: str) -> Iterator["subprocess.Popen[bytes]"]:
    config = state.with_suffix(".toml")
    config.write_text("[voice]\nenabled = false\n")
    command = [sys.executable, "-c", WATCHED, "sim", "--no-browser", "--port", "0"]
    command += ["--state-dir", str(state), "--config", str(config)]
    with subprocess.Popen(command, stdin=-1, stdout=-1, stderr=-1, env=os.environ | environment) as process:
        try:
            yield process
        finally:
            process.kill()


def _seconds_to_light(state: Path) -> float:
    began = time.perf_counter()
    with _daemon(state) as process:
        assert process.stderr and process.stderr.readline() == b"frame\n"
        return time.perf_counter() - began


def _seconds_to_run(*arguments: str) -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began


def _start_up(empty: Path, full: Path) -> Iterator[Figure]:
    rounds = [
        (_seconds_to_run("-c", BASELINE), *map(_seconds_to_light, (empty, full))) for _ in range(STARTS)
    ]
    baseline, new, old = (statistics.median(times) * 1000 for times in zip(*rounds, strict=True))
    found = f"{new / baseline:.2f} times ({new:.0f} ms against {baseline:.0f} ms)"
    yield Figure(
        "start to the first lit frame, beside the imports", found, "at most 2 times", new <= 2 * baseline
    )
    found = f"{old / new:.2f} times ({old:.0f} ms)"
    yield Figure("the same with 10,000 stored games", found, "at most 1.2 times", old <= 1.2 * new)


class Watched:
    """A running daemon with one page open on it."""

    def __init__(self, process: "subprocess.Popen[bytes]") -> None:
        assert process.stdout and process.stderr
        self._process, self.frames = process, 0
        self._port = urlsplit(process.stdout.readline().decode()).port
        self._connection = http.client.HTTPConnection("127.0.0.1", self._port)
        for reader in (self._count_frames, self._follow):
            threading.Thread(target=reader, daemon=True).start()

    def _count_frames(self) -> None:
        with suppress(ValueError):
            for _ in self._process.stderr or ():
                self.frames += 1

    def _follow(self) -> None:
        page = http.client.HTTPConnection("127.0.0.1", self._port)
        page.request("GET", "/api/events")
        events = page.getresponse()
        with suppress(http.client.HTTPException, OSError):
            while events.read1():
                pass

    def request(self, path: str, body: str | bytes | None = None) -> bytes:
        self._connection.request("GET" if body is None else "POST", path, body)
        return self._connection.getresponse().read()

    def cpu_seconds(self) -> float:
        threads = Path(f"/proc/{self._process.pid}/task").glob("*/schedstat")
        return sum(int(path.read_text().split()[0]) for path in threads) / 1e9

    def mebibytes(self) -> float:
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(re.findall(r"VmRSS:\s+(\d+)", status)[0]) / 1024


def _idle(state: Path) -> Figure:
    with _daemon(state, NOTE_SCREEN="1") as process:
        board = Watched(process)
        board.request("/api/command", "press red+5")
        time.sleep(5)
        cpu, frames = board.cpu_seconds(), board.frames
        time.sleep(IDLE_SECONDS)
        share, frames = 100 * (board.cpu_seconds() - cpu) / IDLE_SECONDS, board.frames - frames
    found = f"{frames} frames, {share:.2f} % of a core"
    return Figure("idle, with a page open", found, "no frames, at most 0.5 %", not frames and share <= 0.5)


def _memory(state: Path) -> Figure:
    dice, sizes = random.Random(2), []
    as_on_a_board = dict(re.findall(r"^Environment=(\w+)=(.*)", UNIT.read_text(), re.MULTILINE))
    with _daemon(state, **as_on_a_board) as process:
        board = Watched(process)
        for game in range(1, PLAYED_GAMES + 1):
            while not json.loads(board.request("/api/state"))["winner"]:
                for line in stores.deal(dice):
                    board.request("/api/command", line)
            for path in ("/api/screen.png", "/api/lights", "/api/history", "/api/players"):
                board.request(path)
            board.request("/api/command", "new")
            if game % (PLAYED_GAMES // 4) == 0:
                sizes.append(board.mebibytes())
    found = ", ".join(f"{size:.1f}" for size in sizes) + " MiB after 250, 500, 750 and 1,000 games"
    flat = sizes[-1] - sizes[1] < 1
    return Figure("memory, with a page open", found, "at most 60 MiB, and flat", max(sizes) <= 60 and flat)


def _during_a_backup(full: Path) -> Figure:
    """A reply waits for its commit, which shares the disk with the backup. The lights wait for neither."""

    def reply_ms() -> float:
        time.sleep(0.03)
        began = time.perf_counter()
        board.request("/api/command", next(lines))
        return (time.perf_counter() - began) * 1000

    lines = cycle(["peg red 1", "undo"])
    with _daemon(full) as process:
        board = Watched(process)
        board.request("/api/command", "new to 9")
        quiet = [reply_ms() for _ in range(100)]
        began, during = time.perf_counter(), list[float]()
        for line in ("peg red 9", "new"):
            board.request("/api/command", line)
        while not own_backups(full) and time.perf_counter() < began + BACKUP_SECONDS:
            during.append(reply_ms())
        seconds = time.perf_counter() - began
    found = f"median {statistics.median(during):.1f} ms, worst {max(during):.0f}, for {seconds:.1f} s"
    found += f"; with none, {statistics.median(quiet):.1f} and {max(quiet):.0f}"
    return Figure(
        "a reply during a backup of 10,000 games", found, "a backup is made", bool(own_backups(full))
    )


def _with_10_000_games(full: Path) -> Iterator[Figure]:
    def milliseconds(path: str, body: str | None = None) -> float:
        began = time.perf_counter()
        board.request(path, body)
        return (time.perf_counter() - began) * 1000

    with _daemon(full) as process:
        board = Watched(process)
        board.request("/api/state")
        paths = {
            "a page of games": "/api/history",
            "the players": "/api/players",
            "one game": "/api/history/5000",
            "the club's records": "/api/club",
            "CSV": "/api/history.csv",
        }
        times = [
            f"{name} {statistics.median(milliseconds(path) for _ in range(9)):.0f} ms"
            for name, path in paths.items()
        ]
        yield Figure("history on the page, with 10,000 games", ", ".join(times))
        yield Figure("refusing a 10 MB body", f"{milliseconds('/api/command', 'x' * 10**7):.0f} ms")
    seconds = _seconds_to_run("-m", "pegboard", "history", "--state-dir", str(full))
    size = (full / "pegboard.db").stat().st_size / STORED_GAMES / 1000
    yield Figure("`pegboard history`, with 10,000 games", f"{seconds * 1000:.0f} ms")
    yield Figure("disk for one game", f"{size:.0f} kB", "at most 100 kB", size <= 100)


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        stores.fill(folder / "full", STORED_GAMES)
        yield from _start_up(folder / "empty", folder / "full")
        yield from _with_10_000_games(folder / "full")
        yield _during_a_backup(folder / "full")
        yield _idle(folder / "idle")
        yield _memory(folder / "memory")
