"""The camera's checks, and the help in aiming it."""

import cmath
import re

import pytest
from PIL import Image

from pegboard.doctor import camera_check, walk
from pegboard.doctor.aiming import aiming_advice
from pegboard.drivers.frames import picture_frame
from pegboard.sight.mat import HEIGHT, MARKS, WIDTH, Mat
from tests.doctor.test_walk import Person
from tests.rig import eventually
from tests.service.scratch import CLONE

TABLE = Image.new("L", (1600, 1200), 120)
WEBCAM = "/dev/v4l/by-id/usb-Webcam-video-index0"


def test_a_ribbon_camera_needs_its_library_a_sensor_and_open_devices(pi, monkeypatch):
    def fault():
        return pi.doctor(camera={"driver": "pi"}).only_fault()

    pi.write("dev/v4l-subdev0", "").chmod(0o660)
    assert "picamera2" in fault() and "setup --camera pi" in fault()
    monkeypatch.setattr(camera_check, "find_spec", bool)
    assert pi.doctor(camera={"driver": "pi"}).status == 0
    pi.write("dev/dma_heap/system", "").chmod(0o600)
    assert "No group may use /dev/dma_heap/system" in fault()
    pi.remove("dev/v4l-subdev0")
    assert "camera_auto_detect=1" in fault()
    config = pi.root / "boot/firmware/config.txt"
    config.write_text(config.read_text() + "camera_auto_detect=1")
    assert "seat both ends" in fault()


def test_a_usb_camera_is_found_or_offered_by_name(pi):
    assert "No USB camera" in pi.doctor(camera={"driver": "usb"}).only_fault()
    pi.write(WEBCAM.lstrip("/"), "").chmod(0o660)
    assert pi.doctor(camera={"driver": "usb"}).status == 0
    assert WEBCAM in pi.doctor(camera={"driver": "usb", "device": "/dev/video9"}).only_fault()


def lying(scale, turn=0, slid=0):
    """The mat, slid this many millimetres from the picture's middle in its own directions."""
    middle = complex(WIDTH, HEIGHT) / 2
    marks = (800 + 600j + cmath.rect(scale, turn) * (complex(*mark) - middle + slid) for mark in MARKS)
    return Mat(tuple((mark.real, mark.imag) for mark in marks))


@pytest.mark.parametrize(
    ("picture", "mat", "words"),
    [
        (Image.new("L", (16, 12), 5), None, "dark"),
        (TABLE, None, "not in view"),
        (TABLE, lying(2.2), "Lower"),
        (TABLE, lying(6), "Raise"),
        (TABLE, lying(5, cmath.pi / 2), "Turn it"),
        (TABLE, Mat(((500, 300), (1100, 300), (1300, 900), (300, 900))), "straight down"),
        (TABLE.crop((0, 0, 640, 480)), lying(2, slid=-240 - 180j), "640 by 480"),
    ],
)
def test_each_bad_aim_has_its_advice(picture, mat, words):
    assert words in aiming_advice(picture, mat)


@pytest.mark.parametrize("turn", [0, cmath.pi])
@pytest.mark.parametrize("slid", [90, -70, 60j, -80j, 80 - 70j])
def test_sliding_the_mat_as_advised_brings_it_into_view_whichever_way_up_the_camera_is(turn, slid):
    ways = {"to the right": 1, "to the left": -1, "towards you": 1j, "away from you": -1j}
    assert aiming_advice(TABLE, lying(4.5, turn, slid))
    for _ in range(2):
        if advice := aiming_advice(TABLE, lying(4.5, turn, slid)):
            centimetres, way = re.search(r"(\d+) cm (.*)\.", advice).groups()
            slid += 10 * int(centimetres) * ways[way]
    assert aiming_advice(TABLE, lying(4.5, turn, slid)) is None


class Webcam:
    picture = TABLE.convert("RGB")

    def frame(self):
        return picture_frame(self.picture)

    def close(self):
        pass


def test_aiming_follows_the_mat_until_the_cards_are_read(pi, monkeypatch):
    def await_words(words):
        eventually(lambda: words in person.read[-1])

    def lay_the_mat():
        await_words("not in view")
        camera.picture = Image.open(CLONE / "pegboard/web/static/scene-hand.jpg").convert("RGB")
        await_words("It is well aimed. 7H 8S 8D 9C KS.")

    person, camera = Person(monkeypatch), Webcam()
    monkeypatch.setattr(walk, "LOOK_SECONDS", 0.01)
    monkeypatch.setattr(walk, "open_camera", lambda settings: camera)
    pi.write(WEBCAM.lstrip("/"), "").chmod(0o660)
    person.habits["Lay the mat"] = lambda: await_words("not in view")
    assert "not aimed" in pi.doctor(aim=True, camera={"driver": "usb"}).only_fault()
    person.habits["Lay the mat"] = lay_the_mat
    assert "camera: It is aimed, and reads the cards." in pi.doctor(
        aim=True, camera={"driver": "usb"}
    ).findings("ok")
