import io
import struct
import zlib
from random import Random

import pytest
from PIL import ExifTags, Image, ImageOps

from pegboard.sight.pictures import LONGEST_SIDE, MOST_BYTES, BadPicture, open_picture

RED, BLUE = (200, 30, 30), (30, 30, 200)


def saved(picture, kind="JPEG", **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def marked(size=(120, 80)):
    """Blue, with a red top left quarter."""
    picture = Image.new("RGB", size, BLUE)
    picture.paste(RED, (0, 0, size[0] // 2, size[1] // 2))
    return picture


def red_quarters(picture):
    return [
        red > blue for red, _, blue in map(picture.resize((2, 2)).getpixel, [(0, 0), (1, 0), (0, 1), (1, 1)])
    ]


def claiming(kind, width, height, **options):
    """A small file whose header says that it is this large."""
    data = bytearray(saved(marked(), kind, **options))
    if kind == "PNG":
        data[16:24] = struct.pack(">II", width, height)
        data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    else:
        frame = data.index(b"\xff\xc2" if options else b"\xff\xc0")
        data[frame + 5 : frame + 9] = struct.pack(">HH", height, width)
    return bytes(data)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_exif_turns_are_obeyed(kind, orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    data = saved(marked().convert("RGBA" if kind == "PNG" else "RGB"), kind, exif=exif)
    picture, wanted = open_picture(data), ImageOps.exif_transpose(Image.open(io.BytesIO(data)))
    assert picture.size == ((80, 120) if orientation > 4 else (120, 80))
    assert red_quarters(picture) == red_quarters(wanted.convert("RGB"))


@pytest.mark.parametrize(
    ("kind", "mode"), [("JPEG", "CMYK"), ("JPEG", "L"), ("PNG", "P"), ("PNG", "RGBA"), ("PNG", "LA")]
)
def test_every_kind_of_colour_becomes_rgb(kind, mode):
    original = marked().convert(mode)
    picture = open_picture(saved(original, kind))
    assert picture.mode == "RGB"
    assert picture.getpixel((9, 9)) == pytest.approx(original.convert("RGB").getpixel((9, 9)), abs=4)


def test_sixteen_bits_are_scaled():
    assert open_picture(saved(Image.new("I;16", (8, 8), 100 * 256), "PNG")).getpixel((0, 0)) == (100,) * 3


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
@pytest.mark.parametrize("size", [(2601, 100), (100, 9000), (30_000, 2)])
def test_a_large_picture_is_shrunk(kind, size):
    picture = open_picture(saved(marked(size), kind))
    assert LONGEST_SIDE / 2 <= max(picture.size) <= LONGEST_SIDE
    assert min(picture.size) == 1 or red_quarters(picture) == [True, False, False, False]


def test_a_small_picture_is_left_as_it_is():
    assert open_picture(saved(marked((2600, 100)))).size == (2600, 100)


def test_a_photo_of_50_megapixels_opens():
    assert open_picture(saved(Image.new("L", (8160, 6144)))).size == (2040, 1536)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"7H 8H 8C 9D KS", "not a JPEG, PNG or WebP"),
        (b"%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 9 9\n", "not a JPEG, PNG or WebP"),
        (claiming("JPEG", 9000, 8000), "65 megapixels"),
        (claiming("JPEG", 12_000, 9000), "65 megapixels"),
        (claiming("PNG", 60_000, 60_000), "65 megapixels"),
        (claiming("PNG", 6000, 5000), "26 megapixels for a PNG"),
        (claiming("JPEG", 6000, 5000, progressive=True), "26 megapixels .* progressive JPEG"),
        (saved(Image.new("L", (3100, 3000)), "WEBP", method=0), "9 megapixels for a WebP"),
        (claiming("PNG", 1, 20_000_000), "pixels on a side"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(data, cause, recwarn):
    with pytest.raises(BadPicture, match=cause):
        open_picture(data)
    assert not recwarn


def test_too_many_bytes_are_refused():
    with pytest.raises(BadPicture, match="40 MB"):
        open_picture(saved(marked()).ljust(MOST_BYTES + 1))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_picture_that_is_cut_short_is_refused(kind):
    data = saved(Image.effect_noise((64, 64), 50), kind)
    for length in (20, 30, 100, len(data) // 2, len(data) - 50):
        with pytest.raises(BadPicture, match="cut short"):
            open_picture(data[:length])


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_damaged_file_opens_or_is_refused(kind):
    exif, rng, refused = Image.Exif(), Random(1), 0
    exif.update({ExifTags.Base.Orientation: 6, ExifTags.Base.Make: "A maker", ExifTags.Base.XResolution: 72})
    sound = saved(marked((32, 24)), kind, exif=exif)
    for _ in range(500):
        data = bytearray(sound)
        for _ in range(2):
            data[rng.randrange(min(len(data), 250))] = rng.choice((0, 1, 2, 5, 7, 12, 128, 255))
        try:
            assert open_picture(bytes(data)).mode == "RGB"
        except BadPicture:
            refused += 1
    assert 0 < refused < 500
