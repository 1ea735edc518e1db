"""How a key looks in print, on either keypad."""

from hardware.sheets import BLACK, INKS, Sheets
from pegboard.game.keys import COLOUR_KEYS, label_of

KEY_COLOURS: dict[str, str] = {key: colour for colour, key in COLOUR_KEYS.items()}
SECOND_MEANINGS = {"A": "digit 1", "T": "digit 0", "ok": "yes", "go": "more / no", **KEY_COLOURS}
KEY_INKS = {key: INKS[colour] for key, colour in KEY_COLOURS.items()}


def draw_key(sheets: Sheets, key: str, x: float, y: float, width: float, height: float) -> None:
    colour, plus, points = key.partition("+")  # a peg button, such as red+5
    ink = INKS[colour] if plus else KEY_INKS.get(key, BLACK)
    face = plus + points or label_of(key)
    is_rank = len(key) == 1
    sheets.pen(ink, width=0.6 if key in KEY_INKS else 0.3)
    sheets.set_fill_color(255 if is_rank else 225)
    sheets.rect(x - width / 2, y - height / 2, width, height, style="DF")

    side = min(width, height)
    size = side * (1.6 if is_rank else 1.25 if len(face) == 2 else 0.8)
    second = colour if plus else SECOND_MEANINGS.get(key)
    sheets.label(x, y - side * 0.12 if second else y, face, size, ink, bold=True)
    if second:
        sheets.label(x, y + side * 0.31, second, side * 0.55, ink)
