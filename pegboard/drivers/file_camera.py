"""The simulated camera, which shows a picture file and follows it as it changes."""

import time
from pathlib import Path

from pegboard.drivers.frames import picture_frame
from pegboard.drivers.interfaces import DeviceError
from pegboard.drivers.simulated import Simulated
from pegboard.sight.pictures import MOST_BYTES, BadPicture, open_picture
from pegboard.sight.watched import Frame

WRITING_SECONDS = 1.0  # a file may be missing or cut short for this long, while it is being replaced


class FileCamera(Simulated):
    def __init__(self, path: Path) -> None:
        self._path = path
        self._shown: tuple[object, Frame] | None = None  # with the file's stamp
        self._read_at = 0.0

    def frame(self) -> Frame:
        try:
            self._shown = self._follow()
            self._read_at = time.monotonic()
        except (OSError, BadPicture) as error:
            if self._shown is None or time.monotonic() > self._read_at + WRITING_SECONDS:
                cause = f"{error.strerror}." if isinstance(error, OSError) else error
                raise DeviceError(f"{self._path}: {cause}") from error
        return self._shown[1]

    def _follow(self) -> tuple[object, Frame]:
        about = self._path.stat()
        stamp = about.st_ino, about.st_size, about.st_mtime_ns, about.st_ctime_ns
        if self._shown and self._shown[0] == stamp:
            return self._shown
        with self._path.open("rb") as file:
            return stamp, picture_frame(open_picture(file.read(MOST_BYTES + 1)))
