"""A USB camera on Linux, through OpenCV."""

import os
from contextlib import suppress
from pathlib import Path

import cv2
from PIL import Image

from pegboard.drivers.frames import jpeg_frame, picture_frame
from pegboard.drivers.interfaces import CAMERA_PIXELS, CAMERA_STUCK_SECONDS, DeviceError
from pegboard.settings.sections import CameraSettings
from pegboard.sight.watched import Frame

BY_ID = Path("/dev/v4l/by-id")  # a Pi's own codecs are /dev/videoN too, but only USB cameras are named here
MJPEG = int.from_bytes(b"MJPG", "little")
SPOILT_FRAMES = 5  # a busy bus spoils one now and then


class UsbCamera:
    def __init__(self, settings: CameraSettings) -> None:
        device = _find(settings)
        os.environ.setdefault("OPENCV_VIDEOIO_V4L_SELECT_TIMEOUT", str(CAMERA_STUCK_SECONDS))
        cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)  # it would log every retry
        self._capture = capture = cv2.VideoCapture(str(device), cv2.CAP_V4L2)
        if not capture.isOpened():
            raise DeviceError(f"{device} gives no pictures. Another program may be using it.")
        capture.set(cv2.CAP_PROP_FOURCC, MJPEG)
        capture.set(cv2.CAP_PROP_FRAME_WIDTH, CAMERA_PIXELS[0])  # the camera picks its nearest size
        capture.set(cv2.CAP_PROP_FRAME_HEIGHT, CAMERA_PIXELS[1])
        capture.set(cv2.CAP_PROP_BUFFERSIZE, 1)
        sends_jpeg = capture.get(cv2.CAP_PROP_FOURCC) == MJPEG
        self._gives_jpeg = sends_jpeg and capture.set(cv2.CAP_PROP_CONVERT_RGB, 0)

    def frame(self) -> Frame:
        for _ in range(SPOILT_FRAMES):
            # The one buffer was filled just after the last frame, so the first grab is stale.
            if not (self._capture.grab() and self._capture.grab()):
                break
            found, data = self._capture.retrieve()
            if found and not self._gives_jpeg:
                return picture_frame(Image.frombytes("RGB", data.shape[1::-1], data.data, "raw", "BGR"))
            if found:
                with suppress(OSError):
                    return jpeg_frame(data.tobytes())
        raise DeviceError("It has stopped sending pictures. Unplug it, and plug it in again.")

    def check(self) -> None:
        """Each frame is the check."""

    def close(self) -> None:
        self._capture.release()


def _find(settings: CameraSettings) -> Path:
    if settings.device == "auto":
        device = min(BY_ID.glob("*-video-index0"), default=None)
        if device is None:
            raise DeviceError("No USB camera is plugged in.")
    elif not (device := Path(settings.device)).exists():
        raise DeviceError(f"{device} is not there. Plug the camera in, or change camera.device.")
    if not os.access(device, os.R_OK | os.W_OK):
        raise DeviceError(f"This user may not open {device}. Join the group video.")
    return device
