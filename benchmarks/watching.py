"""What the camera costs: from still cards to the screen, idling, memory, and presses. Linux only."""

import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from benchmarks import latency
from benchmarks.cameras import GrainyCamera, film
from benchmarks.figures import Figure
from benchmarks.processes import IDLE_SECONDS, UNIT, WATCHED, Watched
from benchmarks.timed_board import timed_board, wait_for

HANDS = 100
PHOTOS = 50

# `pegboard sim --camera FILE`, where the file names the scene that a grainy camera is to show.
WITH_GRAIN = """
from benchmarks.cameras import GrainyCamera
from pegboard.drivers import file_camera, usb_camera  # for the memory that OpenCV takes
file_camera.FileCamera = lambda file: GrainyCamera(file.parent, file.read_text)
"""


def _show(scene: str, folder: Path) -> None:
    (folder / "next").write_text(scene)
    (folder / "next").replace(folder / "scene")


def _to_the_screen(board: Watched, folder: Path) -> Figure:
    """The cards come all at once to a mat that is at rest, when the camera is glanced at least often."""
    dice, seconds = random.Random(1), []
    for scene in islice(cycle(("hand", "flush", "four")), HANDS + 1):
        time.sleep(dice.uniform(0.3, 0.6))
        frames, began = board.frames, time.perf_counter()
        _show(scene, folder)
        wait_for(lambda: board.frames > frames, f"the scene {scene!r} to reach the screen")  # noqa: B023
        seconds.append(time.perf_counter() - began)
        if b'"seen":null' in board.request("/api/state"):
            raise RuntimeError(f"The scene {scene!r} was not offered.")
    del seconds[0]  # it may have waited for the reader to load
    found = f"median {statistics.median(seconds):.2f} s, worst {max(seconds):.2f}"
    return Figure("from still cards to the screen", found, "at most 0.5 s", max(seconds) <= 0.5)


def _idle(board: Watched) -> Figure:
    time.sleep(5)
    before = board.cpu_seconds()
    time.sleep(IDLE_SECONDS)
    share = 100 * (board.cpu_seconds() - before) / IDLE_SECONDS
    return Figure("an unchanging mat, with a page open", f"{share:.1f} % of a core", "under 3 %", share < 3)


def _memory(board: Watched, folder: Path, pid: int) -> Figure:
    for scene in islice(cycle(("six", "hand")), PHOTOS):
        _show(scene, folder)
        board.request("/api/camera/view")
        if b'"cards":[{' not in board.request("/api/photo", (folder / "hand-0").read_bytes()):
            raise RuntimeError("The photo was not read.")
    peak = int(re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1024
    found = f"peak {peak:.0f} MiB, and {board.mebibytes():.0f} at the end"
    return Figure("memory with the reader, photos and a live view", found, "under 200 MiB", peak < 200)


def _presses(folder: Path) -> Figure:
    """The mat changes as often as it can be read. It never holds a hand, which would take the presses."""
    camera = GrainyCamera(folder, lambda: ("six", "bare")[int(time.monotonic() / 0.4) % 2])
    with timed_board(2, camera) as board:
        wait_for(board.daemon.lookout.live_view, "the camera")
        delays = latency.time_pegs(board, latency.PRESSES)
    return latency.figure("a button to the lights' write, while the camera reads", delays)


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        film(folder)
        _show("bare", folder)
        (folder / "quiet.toml").write_text("[voice]\nenabled = false\n")
        as_on_a_board = dict(re.findall(r"^Environment=(\w+)=(.*)", UNIT.read_text(), re.MULTILINE))
        script, environment = WITH_GRAIN + WATCHED, os.environ | as_on_a_board | {"NOTE_SCREEN": "1"}
        command = [sys.executable, "-c", script, "sim", "--no-browser", "--port", "0", "--state-dir", name]
        command += ["--config", str(folder / "quiet.toml"), "--camera", str(folder / "scene")]
        with subprocess.Popen(command, stdin=-1, stdout=-1, stderr=-1, env=environment) as process:
            try:
                board = Watched(process)
                wait_for(lambda: b'"picture"' in board.request("/api/camera/view"), "the camera")
                yield _to_the_screen(board, folder)
                yield _memory(board, folder, process.pid)
                yield _idle(board)
            finally:
                process.kill()
        yield _presses(folder)
