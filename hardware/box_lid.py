"""Draws the template for the button box's lid, which can stay on as its face."""

from hardware import dimensions as mm
from hardware.case.shapes import Point
from hardware.sheets import BLACK, GREY, INKS, Sheets, sheet_command
from pegboard.game.keys import PEG_BUTTONS

CORNER = (55, 55)  # of the lid, on the sheet
WIDTH, DEPTH = mm.LID
COLUMNS = {"red": mm.LID_PEG_INSET, "blue": WIDTH - mm.LID_PEG_INSET}  # in the order of their scores
LABEL_OFFSET = 15  # clear of a button's rim


def buttons() -> dict[str, Point]:
    """The middle of each, by the name that `press` knows it by."""
    rows = [DEPTH / 2 + step * mm.BUTTON_PITCH for step in (-1, 0, 1)]
    places: dict[str, Point] = {
        f"{colour}+{points}": (x, y)
        for colour, x in COLUMNS.items()
        for points, y in zip(PEG_BUTTONS, rows, strict=True)
    }
    left = (WIDTH - mm.LID_MIDDLE_BUTTONS) / 2
    return places | {"undo": (left, rows[-1]), "menu": (WIDTH - left, rows[-1])}


def labels() -> list[tuple[str, Point, str]]:
    """Each word, its middle, and its player's colour if it has one."""
    found = [(colour.upper(), (float(x), 11.0), colour) for colour, x in COLUMNS.items()]
    for name, (x, y) in buttons().items():
        colour, plus, points = name.partition("+")
        if plus:
            found.append((plus + points, (x + (LABEL_OFFSET if x < WIDTH / 2 else -LABEL_OFFSET), y), colour))
        else:
            found.append((name.upper(), (x, y + LABEL_OFFSET), ""))
    return found


def draw(paper: str) -> Sheets:
    sheets = Sheets(paper)
    sheets.start_sheet(
        "Pegboard button box: the lid, seen from above",
        f"Cut out the {WIDTH} × {DEPTH} mm outline, and tape it to the lid's middle. "
        f"Prick through each cross, and make a {mm.BUTTON_HOLE} mm hole there.",
        "It stays on as the box's face, with RED and BLUE at the back.",
    )
    sheets.pen(GREY)
    sheets.rect(*CORNER, WIDTH, DEPTH)
    sheets.pen()
    for place in buttons().values():
        sheets.circle(*_on_sheet(place), mm.BUTTON_HOLE / 2)
        sheets.cross(*_on_sheet(place), arm=4)
    for words, place, colour in labels():
        sheets.label(*_on_sheet(place), words, size=16, colour=INKS.get(colour, BLACK), bold=True)
    _screen(sheets)
    return sheets


def _screen(sheets: Sheets) -> None:
    """Modules have their pins at one edge or another, so that hole is the maker's to mark."""
    (x, y), (width, depth) = _on_sheet(mm.LID_SCREEN), mm.SCREEN_MODULE
    sheets.pen(GREY, dash=1.5)
    sheets.rect(x - width / 2, y - depth / 2, width, depth)
    advice = (
        "Hold the screen here, glass up,",
        "with its pins at the back or the left.",
        "Mark their middle, and make a hole there too.",
    )
    for line, words in enumerate(advice, start=-1):
        sheets.label(x, y + 4.5 * line, words, size=9, colour=GREY)


def _on_sheet(place: Point) -> Point:
    return CORNER[0] + place[0], CORNER[1] + place[1]


main = sheet_command(draw, "the template for the button box's lid")

if __name__ == "__main__":
    main()
