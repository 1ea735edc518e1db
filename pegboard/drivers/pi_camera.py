"""A Raspberry Pi camera on its ribbon, through Picamera2."""

from typing import Any

import libcamera
from picamera2 import Picamera2
from PIL import Image

from pegboard.drivers.interfaces import CAMERA_PIXELS, CAMERA_STUCK_SECONDS, DeviceError
from pegboard.sight.watched import Frame

GLANCE_SIZE = (320, 240)  # the Pi's image processor makes this small copy, at no cost to its cores
FRAMES_A_SECOND = 15
CHECK_THE_RIBBON = "Switch off, and check both ends of its ribbon."


class PiCamera:
    def __init__(self) -> None:
        self._camera = Picamera2(_free_camera())
        self._request: Any = None
        try:
            self._start()
        except BaseException:
            self._camera.close()
            raise

    def _start(self) -> None:
        camera = self._camera
        controls = {"FrameRate": FRAMES_A_SECOND}
        if "AfMode" in camera.camera_controls:  # only some lenses can focus
            controls["AfMode"] = libcamera.controls.AfModeEnum.Continuous
        configuration = camera.create_still_configuration(
            main={"size": CAMERA_PIXELS, "format": "BGR888"},  # libcamera's name for red, green, blue
            lores={"size": GLANCE_SIZE, "format": "YUV420", "preserve_ar": True},
            buffer_count=3,
            queue=False,  # so that each frame is taken after it is asked for
            controls=controls,
        )
        camera.configure(configuration)
        camera.start()

    def frame(self) -> Frame:
        self._release()
        try:
            self._request = request = self._camera.capture_request(wait=CAMERA_STUCK_SECONDS)
        except TimeoutError as error:
            raise DeviceError(f"It has stopped sending pictures. {CHECK_THE_RIBBON}") from error
        width, height = GLANCE_SIZE
        grey = request.make_array("lores")[:height, :width]  # the rows below hold the colours
        return Frame(Image.fromarray(grey), lambda: request.make_image("main"))

    def check(self) -> None:
        """Each frame is the check."""

    def close(self) -> None:
        self._release()
        self._camera.cancel_all_and_flush()  # closing would otherwise wait behind a capture that timed out
        self._camera.close()

    def _release(self) -> None:
        request, self._request = self._request, None
        if request:
            request.release()


def _free_camera() -> int:
    """Picamera2's number for the first camera on a ribbon.

    Picamera2 leaks a pipe each time that it fails to open one, and the board tries again for ever.
    So all that can be found wrong beforehand is found here.
    """
    for number, about in enumerate(Picamera2.global_camera_info()):
        if "/usb" not in about["Id"]:
            camera = libcamera.CameraManager.singleton().cameras[about["Num"]]
            try:
                camera.acquire()
            except RuntimeError as error:
                raise DeviceError("Another program is using it. Stop that one.") from error
            camera.release()
            return number
    raise DeviceError(
        f'None is on the Pi\'s connector. {CHECK_THE_RIBBON} For USB, set camera.driver to "usb".'
    )
