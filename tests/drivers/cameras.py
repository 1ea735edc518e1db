"""Models of Picamera2 and of OpenCV's V4L2 capture, with the habits that their sources show."""

import io
from types import SimpleNamespace

import numpy as np


class PiCameraModel:
    """Stands in for the modules picamera2 and libcamera, and for one camera on a ribbon."""

    def __init__(self, picture):
        self.picture, self.sending, self.in_use_elsewhere, self.can_focus = picture, True, False, True
        self.plugged_in = [{"Id": "/base/soc/i2c0mux/i2c@1/imx708@1a", "Num": 0}]
        self.acquired = self.started = False
        self.leaked_pipes = self.held = self.waiting_jobs = 0
        self.configuration = None
        model = self

        class Picamera2:
            global_camera_info = staticmethod(lambda: model.plugged_in)

            def __new__(cls, number=0):
                model.leaked_pipes += 1
                assert "/usb" not in model.plugged_in[number]["Id"]
                model.acquire()
                model.leaked_pipes -= 1
                return model

        manager = SimpleNamespace(singleton=lambda: SimpleNamespace(cameras=[self, self]))
        controls = SimpleNamespace(AfModeEnum=SimpleNamespace(Continuous="continuous"))
        self.modules = {
            "picamera2": SimpleNamespace(Picamera2=Picamera2),
            "libcamera": SimpleNamespace(CameraManager=manager, controls=controls),
        }

    def acquire(self):
        if self.acquired or self.in_use_elsewhere:
            raise RuntimeError("Failed to acquire camera: Device or resource busy")
        self.acquired = True

    def release(self):
        self.acquired = False

    @property
    def camera_controls(self):
        return {"FrameDurationLimits": (), **({"AfMode": ()} if self.can_focus else {})}

    def create_still_configuration(self, main, lores, buffer_count, queue, controls):
        return SimpleNamespace(main=main, lores=lores, buffers=buffer_count, queue=queue, controls=controls)

    def configure(self, configuration):
        if "AfMode" in configuration.controls and not self.can_focus:
            raise RuntimeError("Control AfMode is not advertised by libcamera")
        assert configuration.lores["format"] == "YUV420", "only a Pi 5 has any other small stream"
        self.configuration = configuration

    def start(self):
        self.started = True

    def capture_request(self, wait):
        assert self.started and wait is not True, "it would wait for ever"
        if not self.sending or self.held >= self.configuration.buffers:
            self.waiting_jobs += 1
            raise TimeoutError
        self.held += 1
        return PiRequest(self, self.picture)

    def cancel_all_and_flush(self):
        self.waiting_jobs = 0

    def close(self):
        assert not self.waiting_jobs, "it would wait for ever, behind the capture"
        self.acquired = self.started = False


class PiRequest:
    def __init__(self, model, picture):
        self._model, self._picture = model, picture

    def make_array(self, stream):
        """YUV420: rows padded to 128 bytes, and half as many again for the colours."""
        width, height = getattr(self._model.configuration, stream)["size"]
        array = np.full((height * 3 // 2, -(-width // 128) * 128), 128, np.uint8)
        array[:height, :width] = self._picture.convert("L").resize((width, height))
        return array

    def make_image(self, stream):
        return self._picture.resize(getattr(self._model.configuration, stream)["size"])

    def release(self):
        assert self._picture, "it was released twice"
        self._model.held, self._picture = self._model.held - 1, None


class UsbCameraModel:
    """Stands in for cv2.VideoCapture. Its buffers fill as soon as they are free, and then go stale."""

    def __init__(self, cv2, picture):
        self.cv2, self.picture, self.sending, self.in_use_elsewhere = cv2, picture, True, False
        self.formats, self.spoilt, self.device = ["YUYV", "MJPG"], 0, None

    def __call__(self, device, backend):
        cv2 = self.cv2
        assert backend == cv2.CAP_V4L2
        self.device, self._filled = None if self.in_use_elsewhere else device, []
        self.properties = {cv2.CAP_PROP_BUFFERSIZE: 4, cv2.CAP_PROP_CONVERT_RGB: 1}
        self.properties[cv2.CAP_PROP_FOURCC] = cv2.VideoWriter.fourcc(*"YUYV")
        return self

    def isOpened(self):
        return self.device is not None

    def set(self, name, value):
        if name == self.cv2.CAP_PROP_FOURCC and value.to_bytes(4, "little").decode() not in self.formats:
            return False
        self.properties[name] = value
        return True

    def get(self, name):
        return float(self.properties[name])

    def grab(self):
        self._grabbed = self._filled.pop(0) if self._filled else self.picture
        return self.sending

    def retrieve(self):
        picture = self._grabbed
        self._filled += [self.picture] * (self.properties[self.cv2.CAP_PROP_BUFFERSIZE] - len(self._filled))
        if self.properties[self.cv2.CAP_PROP_CONVERT_RGB]:
            return True, np.ascontiguousarray(np.asarray(picture)[..., ::-1])
        assert self.properties[self.cv2.CAP_PROP_FOURCC] == self.cv2.VideoWriter.fourcc(*"MJPG")
        picture.save(jpeg := io.BytesIO(), "JPEG")
        data, self.spoilt = jpeg.getvalue()[: 700 if self.spoilt else None], max(0, self.spoilt - 1)
        return True, np.frombuffer(data, np.uint8)[None]

    def release(self):
        self.device = None
