import sys

import cv2
import pytest
from PIL import Image

from pegboard.drivers import file_camera, page_camera, usb_camera
from pegboard.drivers.frames import picture_frame
from pegboard.drivers.interfaces import DeviceError
from pegboard.drivers.plugged import laptop_devices
from pegboard.drivers.real import real_devices
from pegboard.settings.sections import CameraSettings, Settings
from tests.drivers.cameras import PiCameraModel, UsbCameraModel

RED, BLUE = (Image.new("RGB", (640, 480), colour) for colour in ((200, 0, 0), (0, 0, 200)))


def opened(driver, **more):
    return real_devices(Settings(camera=CameraSettings(driver, **more))).camera()


def shows(frame, expected):
    """Both the glance and the picture, from edge to edge."""
    picture, (darkest, lightest) = frame.picture(), frame.glance.getextrema()
    grey = expected.convert("L").getpixel((0, 0))
    assert (picture.mode, frame.glance.mode) == ("RGB", "L") and 100 <= frame.glance.width <= 320
    colour = picture.getpixel((picture.width - 1, picture.height - 1))
    return (
        colour == pytest.approx(expected.getpixel((0, 0)), abs=3)
        and grey - 3 < darkest <= lightest < grey + 3
    )


@pytest.fixture
def pi(monkeypatch):
    model = PiCameraModel(RED)
    for name, module in model.modules.items():
        monkeypatch.setitem(sys.modules, name, module)
    yield model
    sys.modules.pop("pegboard.drivers.pi_camera", None)


@pytest.fixture
def usb(monkeypatch, tmp_path):
    monkeypatch.setattr(cv2, "VideoCapture", model := UsbCameraModel(cv2, RED))
    monkeypatch.setattr(usb_camera, "BY_ID", tmp_path)
    for node in ("usb-Webcam-video-index1", "usb-Webcam-video-index0"):  # the first gives only metadata
        (tmp_path / node).touch()
    return model


def test_no_camera_is_the_default():
    assert real_devices(Settings()).camera is None and laptop_devices(Settings()).camera is None


@pytest.mark.parametrize("can_focus", [True, False])
def test_a_pi_camera_gives_fresh_frames_and_its_buffers_back(pi, can_focus):
    pi.can_focus = can_focus
    camera = opened("pi")
    for pi.picture in (RED, BLUE) * 3:
        assert shows(camera.frame(), pi.picture)
    assert pi.configuration.controls.get("AfMode") == ("continuous" if can_focus else None)
    assert not pi.configuration.queue
    camera.close()
    assert not (pi.held or pi.acquired)


def test_a_stuck_pi_camera_is_named_and_can_be_closed_and_opened_again(pi):
    camera = opened("pi")
    camera.frame()
    pi.sending = False
    with pytest.raises(DeviceError, match=r"stopped sending.*ribbon"):
        camera.frame()
    camera.close()
    pi.sending = True
    assert shows(opened("pi").frame(), RED)


def test_a_pi_camera_that_is_busy_or_missing_is_named_and_leaks_nothing(pi):
    pi.in_use_elsewhere = True
    with pytest.raises(DeviceError, match="Another program"):
        opened("pi")
    pi.plugged_in = [{"Id": "/base/scb/pcie@7d500000/pci@0,0/usb@0,0-1.2:1.0-046d:0825", "Num": 1}]
    with pytest.raises(DeviceError, match='driver to "usb"'):
        opened("pi")
    assert pi.leaked_pipes == 0


@pytest.mark.parametrize(
    ("driver", "library", "mend"), [("pi", "picamera2", "apt"), ("usb", "cv2", "usb-camera")]
)
def test_a_missing_library_says_what_to_install(monkeypatch, driver, library, mend):
    monkeypatch.setitem(sys.modules, library, None)
    monkeypatch.delitem(sys.modules, f"pegboard.drivers.{driver}_camera", raising=False)
    with pytest.raises(DeviceError, match=mend):
        opened(driver)


@pytest.mark.parametrize("formats", [["YUYV", "MJPG"], ["YUYV"]])
def test_a_usb_camera_gives_fresh_frames_with_or_without_jpeg(usb, formats):
    usb.formats = formats
    camera = opened("usb")
    assert usb.device.endswith("index0")
    for usb.picture in (RED, BLUE) * 2:
        assert shows(camera.frame(), usb.picture)
    assert usb.properties[cv2.CAP_PROP_CONVERT_RGB] == ("MJPG" not in formats)
    camera.close()
    assert not usb.isOpened()


def test_a_spoilt_frame_is_passed_over_but_a_usb_camera_that_stops_is_named(usb):
    camera = opened("usb")
    usb.spoilt = 2
    assert shows(camera.frame(), RED)
    for usb.spoilt, usb.sending in ((99, True), (0, False)):
        with pytest.raises(DeviceError, match="stopped sending"):
            camera.frame()


def test_a_usb_camera_that_is_busy_or_missing_is_named(usb, tmp_path):
    usb.in_use_elsewhere = True
    with pytest.raises(DeviceError, match="Another program"):
        opened("usb")
    (tmp_path / "usb-Webcam-video-index0").unlink()
    with pytest.raises(DeviceError, match="No USB camera is plugged in"):
        opened("usb")
    with pytest.raises(DeviceError, match=r"change camera\.device"):
        opened("usb", device=str(tmp_path / "video9"))


def test_the_real_opencv_refuses_what_is_no_camera_in_silence(tmp_path, capfd):
    (tmp_path / "video9").touch()
    with pytest.raises(DeviceError, match="gives no pictures"):
        opened("usb", device=str(tmp_path / "video9"))
    assert capfd.readouterr().err == ""


def test_the_simulated_camera_follows_its_file_through_being_rewritten(tmp_path, monkeypatch):
    file = tmp_path / "mat.png"
    camera = laptop_devices(Settings(), file).camera()
    with pytest.raises(DeviceError, match=r"mat\.png: No such file"):
        camera.frame()
    RED.save(file)
    assert shows(camera.frame(), RED)
    monkeypatch.setattr(file_camera, "WRITING_SECONDS", 60)
    file.write_bytes(file.read_bytes()[:100])
    assert shows(camera.frame(), RED)
    monkeypatch.setattr(file_camera, "WRITING_SECONDS", -1)
    with pytest.raises(DeviceError, match="cut short"):
        camera.frame()
    BLUE.save(file)
    assert shows(camera.frame(), BLUE)


def test_one_page_at_a_time_is_the_camera_and_each_frame_is_given_once(monkeypatch):
    camera = page_camera.PageCamera()
    assert camera.frame() is None
    assert camera.send("one", picture_frame(RED)) and not camera.send("other", picture_frame(BLUE))
    assert shows(camera.frame(), RED)
    monkeypatch.setattr(page_camera, "SILENT_SECONDS", 0)
    monkeypatch.setattr(page_camera, "OFF_SECONDS", 0)
    assert camera.frame() is None
    assert camera.send("other", picture_frame(BLUE))
