"""The screen's lettering: font.txt holds each glyph as rows of dots, and accents are added to them."""

import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from PIL import Image

CAP_HEIGHT = 7
ABOVE = 2  # rows over a capital, for its accent
HEIGHT = ABOVE + CAP_HEIGHT + 1

Dots = frozenset[tuple[int, int]]  # row 0 is the top of a capital

# An accent's dots, from the glyph's middle column and its top row (or, below it, its last).
_ACCENTS = {
    "\u0300": [(-1, -2), (0, -1)],
    "\u0301": [(1, -2), (0, -1)],
    "\u0302": [(-1, -1), (0, -2), (1, -1)],
    "\u0303": [(-1, -1), (0, -2), (1, -1), (2, -2)],
    "\u0304": [(-1, -2), (0, -2), (1, -2)],
    "\u0306": [(-1, -2), (0, -1), (1, -1), (2, -2)],
    "\u0307": [(0, -2)],
    "\u0308": [(-1, -2), (1, -2)],
    "\u030a": [(0, -2), (1, -2), (0, -1), (1, -1)],
    "\u030b": [(-1, -1), (0, -2), (1, -1), (2, -2)],
    "\u030c": [(-1, -2), (0, -1), (1, -2)],
}
_UNDER = {"\u0323": [0], "\u0326": [0], "\u0327": [0, 1], "\u0328": [2]}


@cache
def _glyphs() -> dict[str, list[str]]:
    lines = Path(__file__).with_name("font.txt").read_text(encoding="utf-8").splitlines()
    return {line[0]: line[2:].split() for line in lines} | {" ": [".."], "\u00a0": [".."]}


def _spelt(text: str) -> str:
    """The text in letters that the font has. Other scripts are spelt out in Latin ones."""
    letters = []
    for letter in text:
        base = unicodedata.normalize("NFD", letter)[0]
        if letter in _glyphs() or (base in _glyphs() and base.isalpha()):
            letters.append(letter)
        else:
            from anyascii import anyascii

            letters += [each for each in anyascii(letter) if each in _glyphs()]
    return "".join(letters)


@lru_cache(maxsize=512)
def _glyph(letter: str) -> tuple[int, Dots]:
    base, *marks = list(letter if letter in _glyphs() else unicodedata.normalize("NFD", letter))
    rows = _glyphs()["ı" if base == "i" and marks else base]
    width, middle = len(rows[0]), (len(rows[0]) - 1) // 2
    dots = {(x, y) for y, row in enumerate(rows) for x, dot in enumerate(row) if dot == "#"}
    top = max(0, min((y for _, y in dots), default=0) - 1)  # a small letter has room for a gap
    for mark in marks:
        dots |= {(middle + x, top + y) for x, y in _ACCENTS.get(mark, ())}
        dots |= {(middle + x, CAP_HEIGHT) for x in _UNDER.get(mark, ())}
    return width, frozenset((x, y) for x, y in dots if 0 <= x < width)


@lru_cache(maxsize=512)
def width_of(text: str) -> int:
    return max(0, sum(_glyph(letter)[0] + 1 for letter in _spelt(text)) - 1)


@lru_cache(maxsize=256)
def lettering(text: str, scale: int = 1) -> Image.Image:
    """A mask of the text, whose capitals begin ABOVE rows down."""
    width = max(1, width_of(text))
    pixels = bytearray(width * HEIGHT)
    left = 0
    for letter in _spelt(text):
        advance, dots = _glyph(letter)
        for x, y in dots:
            pixels[(y + ABOVE) * width + left + x] = 255
        left += advance + 1
    mask = Image.frombytes("L", (width, HEIGHT), bytes(pixels))
    return mask.resize((width * scale, HEIGHT * scale), Image.Resampling.NEAREST)
