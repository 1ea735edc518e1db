"""The work of the camera's thread, and the one card reader that it shares with the page's photos.

Nothing here loads Pillow, NumPy or the reader until there is a picture to read.
"""

import io
import os
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING

from msgspec import Struct

from pegboard.cards.refusals import AgainstRules
from pegboard.daemon.outputs import Work
from pegboard.daemon.stage import Stage
from pegboard.drivers.interfaces import Camera
from pegboard.sight.installed import HOW_TO_GET_IT, reader_is_installed
from pegboard.sight.sighting import Sighting
from pegboard.sight.watched import Frame, LyingHand, Read

if TYPE_CHECKING:
    from PIL.Image import Image

    from pegboard.sight.mat import Mat
    from pegboard.sight.watcher import Watcher

VIEW_PIXELS = 800
VIEW_SECONDS = 1.0  # how long a page waits for a live view


def load_reader() -> Read:
    if not reader_is_installed():
        raise AgainstRules(HOW_TO_GET_IT)
    from pegboard.sight.reader import Reader

    return Reader().read


def _give_way_to_presses() -> None:
    if sys.platform == "linux":  # elsewhere this would slow the whole process, and not one thread
        os.nice(5)


class LiveView(Struct, frozen=True):
    """A frame, and what was last found in one. Places are in pixels of `size`."""

    jpeg: bytes
    size: tuple[int, int]
    mat: "Mat | None"
    sighting: Sighting


class Lookout:
    def __init__(
        self, stage: Stage, see: Callable[[LyingHand | None], None], load: Callable[[], Read]
    ) -> None:
        self._stage, self._see, self._load = stage, see, load
        # Pictures are decoded and read on one thread, since each thread keeps the memory that it has freed.
        self._reading = ThreadPoolExecutor(1, "reader", initializer=_give_way_to_presses)
        self._read: Read | None = None
        self._watcher: Watcher | None = None  # it outlasts a fault, so cards left lying stay known
        self._hand: LyingHand | None = None
        self._viewed = threading.Condition()
        self._viewers = 0
        self._view: LiveView | None = None

    def load(self) -> Read:
        """The reader itself. Raises a Refusal that says how to install it, if it is missing."""
        self._read = self._read or self._reading.submit(self._load).result()
        return self._read

    def read_photo(self, photo: "Image") -> "tuple[Mat | None, Sighting]":
        """A photo's mat and cards. It is decoded in its turn, so that many at once take little memory."""
        from pegboard.sight.mat_reading import read_photo

        return self._reading.submit(read_photo, self.load(), photo).result()

    def watch(self, camera: Camera) -> Work:
        from pegboard.sight.watcher import Watcher

        watcher = self._watcher = self._watcher or Watcher(self.load())
        try:
            while not self._stage.closed:
                began, frame = time.monotonic(), camera.frame()
                self._tell(self._reading.submit(watcher.look, frame, time.monotonic()).result())
                yield None
                if frame and self._viewers:
                    self._reading.submit(self._show, frame, watcher).result()
                self._stage.pause(began + watcher.pause - time.monotonic())
        except Exception as error:
            self._tell(None)
            yield str(error) or type(error).__name__  # at once, since a stuck camera may be slow to close
            raise

    def live_view(self) -> LiveView | None:
        """The camera's next frame, or None if none comes. It is kept only while a page waits for it."""
        with self._viewed:
            self._viewers += 1
            self._viewed.wait_for(lambda: self._view, VIEW_SECONDS)
            self._viewers -= 1
            view, self._view = self._view, self._view if self._viewers else None
            return view

    def _tell(self, hand: LyingHand | None) -> None:
        if hand != self._hand:
            self._hand = hand
            self._see(hand)

    def _show(self, frame: Frame, watcher: "Watcher") -> None:
        picture, jpeg = frame.picture(), io.BytesIO()
        picture.reduce(max(1, round(picture.width / VIEW_PIXELS))).save(jpeg, "JPEG", quality=80)
        with self._viewed:
            if self._viewers:
                self._view = LiveView(jpeg.getvalue(), picture.size, watcher.mat, watcher.sighting)
                self._viewed.notify_all()
