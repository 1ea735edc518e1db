"""Making a camera's Frame from a picture, or from a JPEG that is decoded no further than it is looked at."""

import io

from PIL import Image

from pegboard.sight.watched import GLANCE_PIXELS, Frame


def picture_frame(picture: Image.Image) -> Frame:
    return Frame(_glance_at(picture), lambda: picture)


def jpeg_frame(data: bytes) -> Frame:
    """Raises OSError for a JPEG that is spoilt or cut short."""
    small = open_jpeg(data)
    small.draft("L", (GLANCE_PIXELS // 2, GLANCE_PIXELS // 4))
    return Frame(_glance_at(small), lambda: open_jpeg(data).convert("RGB"))


def open_jpeg(data: bytes) -> Image.Image:
    """Reads only its header."""
    return Image.open(io.BytesIO(data), formats=["JPEG"])


def _glance_at(picture: Image.Image) -> Image.Image:
    return picture.reduce(max(1, round(max(picture.size) / GLANCE_PIXELS))).convert("L")
