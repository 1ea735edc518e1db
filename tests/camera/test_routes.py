"""Photos, a page's frames and the live view, over HTTP with the real reader."""

import base64
import io
import sys

import pytest
from PIL import Image

from pegboard.web.intake import LARGEST_KEPT
from tests.rig import PEGBOARD, Sim, eventually
from tools.mat_scenes import at, fanned, on_the_mat
from tools.page_types import STATIC

HAND = (STATIC / "scene-hand.jpg").read_bytes()
WITHOUT_READER = "import sys; sys.modules['onnxruntime'] = None; from pegboard.cli import main; main()"


def jpeg(picture):
    picture.save(file := io.BytesIO(), "JPEG", quality=85)
    return file.getvalue()


def names(view):
    return [seen["card"] for seen in view["cards"]]


@pytest.fixture(scope="module")
def sim(tmp_path_factory):
    with Sim(tmp_path_factory.mktemp("routes") / "state") as sim:
        yield sim


def test_a_photo_gives_the_cards_on_the_mat_with_the_starter_last(sim):
    upside_down = on_the_mat([*fanned("2C 5D 9H QS", "3S"), at("AD", 312, 200)]).rotate(180)
    status, photo = sim.request("/api/photo", jpeg(upside_down))
    assert (status, photo["starter"], photo["size"]) == (200, "3S", [1280, 960])
    assert names(photo) == ["QS", "9H", "5D", "2C", "3S"]


@pytest.mark.parametrize("route", ["/api/photo", "/api/camera/frame"])
def test_a_bad_picture_is_refused_with_its_cause(sim, route):
    causes = {
        b"": "no JPEG",
        b"peg red 5": "no JPEG",
        HAND[:20_000]: "cut short",
        jpeg(Image.new("L", (2001, 8))): "over 2,000 pixels",
        HAND + bytes(LARGEST_KEPT): "over 2 MiB",
    }
    for body, cause in causes.items():
        status, reply = sim.request(route, body)
        assert status == 422 and cause in reply["text"]


def test_a_page_is_the_camera_until_it_stops_sending(sim):
    def seen():
        assert sim.request("/api/camera/frame?page=one", HAND)[0] == 200
        return sim.state["seen"]

    assert eventually(seen) == {"cards": ["7H", "8S", "8D", "9C", "KS"]}
    assert "Another page" in sim.request("/api/camera/frame?page=other", HAND)[1]["text"]
    eventually(lambda: sim.state["seen"] is None)
    assert sim.log == ""


def test_the_live_view_needs_the_token_and_leaves_no_picture_behind(tmp_path):
    phones = '[web]\nphones = true\nhost = "127.0.0.1"\n'
    with Sim(tmp_path / "state", "--camera", STATIC / "scene-hand.jpg", settings=phones) as sim:
        token = sim.url.partition("?")[2]
        for route, body in (("camera/view", None), ("camera/frame", HAND), ("photo", HAND)):
            assert sim.request(f"/api/{route}", body)[0] == 403
        eventually(lambda: sim.request(f"/api/state?{token}")[1]["seen"])
        view = eventually(lambda: (reply := sim.request(f"/api/camera/view?{token}"))[0] == 200 and reply[1])
        assert Image.open(io.BytesIO(base64.b64decode(view["picture"].partition(",")[2]))).size == (640, 480)
        assert names(view) == ["7H", "8S", "8D", "9C", "KS"] and view["mat"]
        assert "of its own" in sim.request(f"/api/camera/frame?{token}", HAND)[1]["text"]
        assert sim.request(f"/api/photo?{token}", HAND)[0] == 200
    assert not any(b"JFIF" in file.read_bytes() for file in tmp_path.rglob("*") if file.is_file())


def test_without_the_reader_the_board_plays_and_says_how_to_get_it(tmp_path):
    command = [sys.executable, "-c", WITHOUT_READER]
    with Sim(tmp_path / "state", "--camera", STATIC / "scene-hand.jpg", command=command) as sim:
        for route, body in (("camera", None), ("camera/frame", HAND), ("photo", HAND)):
            assert "pip install '.[sight]'" in sim.request(f"/api/{route}", body)[1]["text"]
        eventually(lambda: "No camera: The card reader is not installed" in sim.log)
        assert sim.ask("press red+2").startswith("ok Red pegs 2.")


def test_a_board_without_a_camera_loads_neither_numpy_nor_the_reader(tmp_path):
    command = [PEGBOARD[0], "-X", "importtime", *PEGBOARD[1:]]
    with Sim(tmp_path / "state", command=command) as sim:
        assert sim.request("/api/command", "hand red 7 8 8 9 K")[0] == 200
        imported = {line.rpartition("|")[2].strip() for line in sim.log.splitlines()}
    assert "pegboard.web.camera_routes" in imported
    assert not {"numpy", "onnxruntime", "cv2", "pegboard.sight.reader"} & imported
