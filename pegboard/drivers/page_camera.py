"""A page as the board's camera: it sends the frames of its webcam, or of a drawn scene."""

import threading
import time

from pegboard.drivers.simulated import Simulated
from pegboard.sight.watched import Frame

SILENT_SECONDS = 2.5  # a page that sends nothing for this long has gone; a hidden tab sends once a second
OFF_SECONDS = 0.5  # after that each wait is short, so that the board stops promptly


class PageCamera(Simulated):
    """Any thread may send frames. One page at a time is heard, since two pictures in turn are never still."""

    def __init__(self) -> None:
        self._arrived = threading.Condition()
        self._frame: Frame | None = None
        self._sender, self._heard_at = "", 0.0
        self._is_new = True

    def send(self, sender: str, frame: Frame) -> bool:
        """False if another page is the camera."""
        with self._arrived:
            now = time.monotonic()
            if self._sender not in ("", sender) and now < self._heard_at + SILENT_SECONDS:
                return False
            self._frame, self._sender, self._heard_at = frame, sender, now
            self._arrived.notify()
            return True

    def frame(self) -> Frame | None:
        with self._arrived:
            if self._is_new:  # it begins switched off, so the first cards that it shows are newly laid
                self._is_new = False
                return None
            patience = self._heard_at + SILENT_SECONDS - time.monotonic()
            self._arrived.wait_for(lambda: self._frame, max(patience, OFF_SECONDS))
            frame, self._frame = self._frame, None
            return frame
