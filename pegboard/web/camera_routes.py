"""The routes for pictures: a photo to read, a webcam's frames, and the live view. None is kept."""

import base64
from collections.abc import Iterator
from contextlib import contextmanager

from flask import request
from msgspec.structs import asdict
from PIL import Image

from pegboard.cards.refusals import AgainstRules, BadSyntax
from pegboard.daemon.loop import Daemon
from pegboard.drivers.frames import jpeg_frame, open_jpeg
from pegboard.sight.mat import Mat
from pegboard.sight.sighting import Sighting
from pegboard.web.camera_schema import (
    CameraChoices,
    CameraView,
    CardsInView,
    FrameTaken,
    OutlinedCard,
)
from pegboard.web.intake import LARGEST_KEPT
from pegboard.web.shaped_app import ShapedApp

LONGEST_SIDE = 2000  # the page shrinks each picture before it sends it


def add_camera(app: ShapedApp, daemon: Daemon, simulated: bool) -> None:
    lookout = daemon.lookout

    @app.get("/api/camera")
    def camera() -> CameraChoices:
        lookout.load()
        return CameraChoices(daemon.has_camera, simulated and not daemon.has_camera)

    @app.get("/api/camera/view")
    def view() -> CameraView:
        live = lookout.live_view()
        if live is None:
            raise AgainstRules("No picture is coming from the camera.")
        picture = f"data:image/jpeg;base64,{base64.b64encode(live.jpeg).decode()}"
        return CameraView(picture=picture, **asdict(_in_view(live.size, live.mat, live.sighting)))

    @app.post("/api/camera/frame")
    def frame() -> FrameTaken:
        lookout.load()
        if daemon.has_camera:
            raise AgainstRules("This board has a camera of its own.")
        with _sent_jpeg() as jpeg:
            sent = jpeg_frame(jpeg)
        if not daemon.page_camera().send(request.args.get("page", "a page"), sent):
            raise AgainstRules("Another page is the board's camera. Stop that one first.")
        return FrameTaken()

    @app.post("/api/photo")
    def photo() -> CardsInView:
        lookout.load()
        with _sent_jpeg() as jpeg:
            picture = open_jpeg(jpeg)
            mat, sighting = lookout.read_photo(picture)
        return _in_view(picture.size, mat, sighting)


@contextmanager
def _sent_jpeg() -> Iterator[bytes]:
    """The request's body. If it proves spoilt as it is decoded, the request is refused."""
    sent = request.content_length or 0
    if sent > LARGEST_KEPT:
        raise BadSyntax(f"That picture is over {LARGEST_KEPT // 2**20} MiB. Send a smaller one.")
    jpeg = request.stream.read(sent)
    if len(jpeg) < sent:
        raise AgainstRules("The board is busy with other pictures. Try again.")
    try:
        if max(open_jpeg(jpeg).size) > LONGEST_SIDE:
            raise Image.DecompressionBombError
        yield jpeg
    except Image.DecompressionBombError as error:
        raise BadSyntax(f"That picture is over {LONGEST_SIDE:,} pixels long. Send a smaller one.") from error
    except OSError as error:
        raise BadSyntax("That is no JPEG picture, or it is cut short.") from error


def _in_view(size: tuple[int, int], mat: Mat | None, sighting: Sighting) -> CardsInView:
    cards = sorted(sighting.cards, key=lambda seen: seen.card == sighting.starter)
    return CardsInView(
        size=size,
        cards=[OutlinedCard(seen.card, seen.outline, seen.sure, seen.runner_up) for seen in cards],
        starter=sighting.starter,
        sure=sighting.sure,
        mat=mat.outline() if mat else None,
        starter_box=mat.starter_box() if mat else None,
    )
