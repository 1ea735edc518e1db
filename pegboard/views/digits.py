"""The big digits, drawn as strokes so that they can be as wide as the room allows."""

from functools import lru_cache

from PIL import Image, ImageDraw

HEIGHT = 25

# Each stroke is a path of points on a grid 8 wide and 16 high.
_STROKES = {
    "0": "2,0 6,0 8,2 8,14 6,16 2,16 0,14 0,2 2,0",
    "1": "0,3 8,0 8,16",
    "2": "0,3 0,2 2,0 6,0 8,2 8,6 0,13 0,16 8,16",
    "3": "0,2 2,0 6,0 8,2 8,6 6,8 3,8 6,8 8,10 8,14 6,16 2,16 0,14",
    "4": "8,12 0,12 0,10 5,0 7,0 7,16",
    "5": "8,0 0,0 0,7 6,7 8,9 8,14 6,16 2,16 0,14",
    "6": "7,0 3,0 0,3 0,14 2,16 6,16 8,14 8,9 6,7 0,7",
    "7": "0,0 8,0 8,2 3,13 3,16",
    "8": "2,8 0,6 0,2 2,0 6,0 8,2 8,6 6,8 2,8 0,10 0,14 2,16 6,16 8,14 8,10 6,8",
    "9": "1,16 5,16 8,13 8,2 6,0 2,0 0,2 0,7 2,9 8,9",
}
_GAP = 2


@lru_cache(maxsize=32)
def _digit(digit: str, width: int) -> Image.Image:
    brush = 4 if width > 14 else 3
    width = brush + 3 if digit == "1" else width
    mask = Image.new("L", (width, HEIGHT))
    draw = ImageDraw.Draw(mask)
    grid = [point.split(",") for point in _STROKES[digit].split()]
    path = [(round(int(x) * (width - brush) / 8), round(int(y) * (HEIGHT - brush) / 16)) for x, y in grid]
    for dx in range(brush):
        for dy in range(brush):
            if brush < 4 or not (dx in (0, 3) and dy in (0, 3)):  # a round brush
                draw.line([(x + dx, y + dy) for x, y in path], fill=255)
    return mask


def big_number(number: str, digit_width: int) -> Image.Image:
    digits = [_digit(digit, digit_width) for digit in number]
    mask = Image.new("L", (sum(digit.width + _GAP for digit in digits) - _GAP, HEIGHT))
    left = 0
    for digit in digits:
        mask.paste(digit, (left, 0))
        left += digit.width + _GAP
    return mask
