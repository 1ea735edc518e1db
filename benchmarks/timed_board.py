"""A running board that notes when each frame is written, beside a slow I2C bus and a slow disk."""

import json
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, TypeVar
from unittest.mock import patch

from PIL.Image import Image

from pegboard.daemon.loop import Daemon
from pegboard.drivers.interfaces import Camera, Devices
from pegboard.drivers.oled import OledScreen
from pegboard.drivers.simulated import Simulated
from pegboard.drivers.strip import Strip
from pegboard.drivers.ws2812_frame import encode
from pegboard.journal.database import Database
from pegboard.journal.journal import Journal
from pegboard.launch import SWITCH_SECONDS
from pegboard.settings.sections import ScreenSettings, SecondScreenSettings, Settings
from pegboard.settings.track import Lights

I2C_HERTZ = 100_000  # the Pi's default, and a quarter of what the installer sets
COMMIT_SECONDS = 0.100
SPI_SECONDS = 0.0085
PATIENCE_SECONDS = 10.0
FAINTEST_FRONT_PEG = 60  # a back peg is fainter, and a front peg between two holes brighter

T = TypeVar("T")


def wait_for(found: Callable[[], T | None], what: str) -> T:
    give_up = time.perf_counter() + PATIENCE_SECONDS
    while not (result := found()):
        if time.perf_counter() > give_up:
            raise TimeoutError(f"Waited {PATIENCE_SECONDS:g} s in vain for {what}.")
        time.sleep(0.005)
    return result


def front_peg(lights: Lights, colour: str) -> int:
    """The brightest hole, or 0 before the first point."""
    levels = [max(light) for light in lights[colour]]
    return levels.index(max(levels)) + 1 if max(levels) > FAINTEST_FRONT_PEG else 0


class SlowI2c:
    """Stands in for the kernel's bus, which carries one message at a time."""

    _wires = threading.Lock()

    def __init__(self, number: int) -> None:
        """Every number gives the one bus."""

    def i2c_rdwr(self, message: Any) -> None:
        with self._wires:
            time.sleep((len(message) + 1) * 9 / I2C_HERTZ)

    def close(self) -> None:
        """There is nothing to let go of."""


class SlowDisk(Database):
    def write(self, *arguments: Any, **named: Any) -> Any:
        done_at = time.perf_counter() + COMMIT_SECONDS
        result = super().write(*arguments, **named)
        time.sleep(max(0, done_at - time.perf_counter()))
        return result


class TimedScreen(OledScreen):
    """The real driver, which notes when each picture is handed to it."""

    def __init__(self, settings: ScreenSettings) -> None:
        super().__init__(settings)
        self.writes: list[float] = []
        self.busy_until = 0.0

    def show(self, picture: Image, contrast: int) -> None:
        self.writes.append(time.perf_counter())
        self.busy_until = float("inf")
        super().show(picture, contrast)
        self.busy_until = time.perf_counter()


class TimedTrack(Simulated):
    """Encodes each frame as the SPI driver does, notes when its write would start, and takes as long."""

    def __init__(self, settings: Settings) -> None:
        self._strip = Strip(settings.track, settings.track.colour_order)
        self.frames: list[tuple[float, Lights]] = []
        self.lights: Lights = {}

    def show(self, lights: Lights) -> None:
        encode(self._strip.pixels(lights))
        self.frames.append((time.perf_counter(), lights))
        self.lights = lights
        time.sleep(SPI_SECONDS)


class TimedBoard:
    """Driven only by presses and lines. Every wait has a limit."""

    def __init__(self, screens: int, journal: Journal, camera: Camera | None = None) -> None:
        settings = Settings(second_screen=SecondScreenSettings("ssd1306" if screens == 2 else "none"))
        self.track = TimedTrack(settings)
        self._screens = [TimedScreen(each) for each in settings.screens.values()]
        devices = Devices(
            track=lambda: self.track,
            screen=lambda: self._screens[0],
            second_screen=(lambda: self._screens[1]) if screens == 2 else None,
            camera=(lambda: camera) if camera else None,
        )
        self.daemon = Daemon(settings, journal, devices)

    def press(self, key: str) -> None:
        """As the buttons' callback does."""
        self.daemon.tell(f"press {key}")

    def ask(self, line: str) -> str:
        replies: list[Any] = []
        threading.Thread(target=lambda: replies.append(self.daemon.ask(line)), daemon=True).start()
        (reply,) = wait_for(lambda: replies, f"the reply to {line!r}")
        verdict, _, text = reply.as_line().partition(" ")
        if verdict != "ok":
            raise RuntimeError(f"The board refused {line!r}: {text}")
        return str(text)

    def state(self) -> Any:
        return json.loads(self.ask("state"))

    def await_pegs(self, scores: dict[str, int]) -> None:
        def are_there() -> bool:
            lights = self.track.lights
            return bool(lights) and all(front_peg(lights, colour) == scores[colour] for colour in scores)

        wait_for(are_there, f"the pegs to reach {scores}")

    def await_idle_screens(self) -> None:
        wait_for(lambda: all(time.perf_counter() > each.busy_until + 0.05 for each in self._screens), "rest")

    def milliseconds_to_light(self, key: str, colour: str, hole: int, pause: float) -> float:
        """To the first frame in which that peg has left that hole.

        A walk goes by the clock, so after a stall the first frame may be past the very next hole.
        """

        def left_at() -> float | None:
            return next((at for at, lights in self.track.frames if front_peg(lights, colour) != hole), None)

        self.track.frames.clear()
        pressed_at = time.perf_counter()
        self.press(key)
        time.sleep(pause)  # looking sooner would take turns from the threads that are being timed
        return (wait_for(left_at, f"{colour} to leave hole {hole} after {key}") - pressed_at) * 1000

    def milliseconds_to_screens(self, key: str, pause: float) -> float:
        """To the write of a new picture on the later of the screens."""
        self.await_idle_screens()
        for screen in self._screens:
            screen.writes.clear()
        pressed_at = time.perf_counter()
        self.press(key)
        time.sleep(pause)
        wait_for(lambda: all(screen.writes for screen in self._screens), f"a picture after {key}")
        return (max(screen.writes[0] for screen in self._screens) - pressed_at) * 1000


@contextmanager
def timed_board(screens: int, camera: Camera | None = None) -> Iterator[TimedBoard]:
    usual_interval = sys.getswitchinterval()
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(SlowDisk(Path(folder))) as disk,
        patch("smbus2.SMBus", SlowI2c),
    ):
        board = TimedBoard(screens, Journal(disk), camera)
        board.daemon.start()
        loop = board.daemon.spawn("loop", board.daemon.run)
        try:
            sys.setswitchinterval(SWITCH_SECONDS)
            board.await_pegs(board.state()["scores"])
            board.daemon.catch_up()
            board.await_idle_screens()
            yield board
        finally:
            sys.setswitchinterval(usual_interval)
            board.daemon.stop()
            loop.join(PATIENCE_SECONDS)
