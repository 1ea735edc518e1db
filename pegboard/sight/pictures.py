"""From a file's bytes to an upright picture of a size that suits the reader. It needs only Pillow."""

import io
import math
import struct
import warnings

from PIL import ExifTags, Image, UnidentifiedImageError

MOST_BYTES = 40_000_000
MOST_MEGAPIXELS = {"JPEG": 65, "progressive JPEG": 26, "PNG": 26, "WebP": 9}
"""A camera's JPEG is shrunk as it is decoded. The others are held whole, a WebP several times over."""
MOST_PIXELS_ON_A_SIDE = 32_000
LONGEST_SIDE = 2600

# Pillow's exif_transpose also rewrites the EXIF, which fails where any other tag is broken.
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


class BadPicture(Exception):
    """Its text is a sentence for the user that gives the cause."""


def open_picture(data: bytes) -> Image.Image:
    """In RGB, turned as its EXIF says, and no longer than `LONGEST_SIDE`. Raises `BadPicture`."""
    if not data:
        raise BadPicture("The file is empty.")
    if len(data) > MOST_BYTES:
        raise BadPicture(f"The file is larger than the limit of {MOST_BYTES // 10**6} MB.")
    try:
        # Pillow warns of sizes that are refused here anyway, and of broken EXIF, which it passes over.
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(io.BytesIO(data), formats=("JPEG", "PNG", "WEBP"))
            _check_size(picture)
            return _decoded(picture)
    except Image.DecompressionBombError as error:
        limit = max(MOST_MEGAPIXELS.values())
        raise BadPicture(f"The picture is larger than the limit of {limit} megapixels.") from error
    except (OSError, SyntaxError, ValueError, struct.error) as error:
        # Pillow cannot identify a picture that ends within its header, either.
        if isinstance(error, UnidentifiedImageError) and not data.startswith((b"\xff\xd8\xff", b"\x89PNG")):
            raise BadPicture("The file is not a JPEG, PNG or WebP picture.") from error
        raise BadPicture("The picture is cut short or damaged.") from error


def _check_size(picture: Image.Image) -> None:
    jpeg = "progressive JPEG" if picture.info.get("progressive") else "JPEG"
    kind = {"PNG": "PNG", "WEBP": "WebP"}.get(picture.format or "", jpeg)
    if picture.width * picture.height > (limit := MOST_MEGAPIXELS[kind]) * 10**6:
        raise BadPicture(f"The picture is larger than the limit of {limit} megapixels for a {kind}.")
    if max(picture.size) > MOST_PIXELS_ON_A_SIDE:
        raise BadPicture(
            f"The picture is longer than the limit of {MOST_PIXELS_ON_A_SIDE:,} pixels on a side."
        )


def _decoded(picture: Image.Image) -> Image.Image:
    turn = _TURNS.get(picture.getexif().get(ExifTags.Base.Orientation, 1))
    halving = next((times for times in (1, 2, 4) if max(picture.size) <= times * LONGEST_SIDE), 8)
    picture.draft("RGB", (max(1, picture.width // halving), max(1, picture.height // halving)))
    small = _shrunk(picture, math.ceil(max(picture.size) / LONGEST_SIDE))
    picture.close()
    return small if turn is None else small.transpose(turn)


def _shrunk(picture: Image.Image, times: int) -> Image.Image:
    """In RGB. It goes a band at a time, since converting the whole would take as much memory again."""
    small = Image.new("RGB", (math.ceil(picture.width / times), math.ceil(picture.height / times)))
    rows = 64 * times
    for top in range(0, picture.height, rows):
        band = picture.crop((0, top, picture.width, min(top + rows, picture.height)))
        if band.mode == "I;16":  # converting would clip sixteen bits, not scale them
            band = band.point(lambda value: value / 256)
        small.paste(band.convert("RGB").reduce(times), (0, top // times))
    return small
