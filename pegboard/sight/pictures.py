"""From a file's bytes to an upright picture of a size that suits the reader. It needs only Pillow."""

import io
import struct
import warnings

from PIL import ExifTags, Image, UnidentifiedImageError

MOST_BYTES = 40_000_000
MOST_PIXELS = 65_000_000
MOST_PIXELS_HELD_WHOLE = 26_000_000
"""A camera's JPEG is shrunk as it is decoded. Any other picture must first fit in memory at its full size."""
MOST_PIXELS_ON_A_SIDE = 32_000
LONGEST_SIDE = 2048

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
_TOO_MANY_PIXELS = f"The picture is larger than the limit of {MOST_PIXELS // 10**6} megapixels."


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
        raise BadPicture(_TOO_MANY_PIXELS) from error
    except (OSError, SyntaxError, ValueError, struct.error) as error:
        # Pillow cannot identify a picture that ends within its header, either.
        if isinstance(error, UnidentifiedImageError) and not data.startswith((b"\xff\xd8\xff", b"\x89PNG")):
            raise BadPicture("The file is not a JPEG, PNG or WebP picture.") from error
        raise BadPicture("The picture is cut short or damaged.") from error


def _check_size(picture: Image.Image) -> None:
    pixels = picture.width * picture.height
    if pixels > MOST_PIXELS:
        raise BadPicture(_TOO_MANY_PIXELS)
    if max(picture.size) > MOST_PIXELS_ON_A_SIDE:
        raise BadPicture(
            f"The picture is longer than the limit of {MOST_PIXELS_ON_A_SIDE:,} pixels on a side."
        )
    held_whole = picture.format in ("PNG", "WEBP") or picture.info.get("progressive")
    if held_whole and pixels > MOST_PIXELS_HELD_WHOLE:
        limit = f"{MOST_PIXELS_HELD_WHOLE // 10**6} megapixels for a PNG, WebP or progressive JPEG"
        raise BadPicture(f"The picture is larger than the limit of {limit}.")


def _decoded(picture: Image.Image) -> Image.Image:
    turn = _TURNS.get(picture.getexif().get(ExifTags.Base.Orientation, 1))
    if max(picture.size) > LONGEST_SIDE:
        # A JPEG shrinks by halves and never below what is asked, so ask for half of what is wanted.
        shrink = 2 * max(picture.size) / (LONGEST_SIDE + 1)
        picture.draft("RGB", (max(1, int(picture.width / shrink)), max(1, int(picture.height / shrink))))
    if picture.mode in ("1", "P"):  # these cannot be shrunk smoothly
        picture = picture.convert("RGB")
    if picture.mode == "I;16":  # converting would clip sixteen bits, not scale them
        picture = picture.point(lambda value: value / 256).convert("L")
    picture = picture.reduce(-(-max(picture.size) // LONGEST_SIDE)).convert("RGB")
    return picture if turn is None else picture.transpose(turn)
