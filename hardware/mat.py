"""Draws the mat on which a hand is laid for the camera."""

from hardware.sheets import BLACK, Colour, Sheets, sheet_command
from pegboard.sight import mat

WHITE: Colour = (255, 255, 255)
BAIZE: Colour = (120, 168, 136)  # white cards stand out from it, in a colour print or a grey one
EDGE = 8  # printers leave a border


def draw(paper: str) -> Sheets:
    sheets = Sheets(paper)
    sheets.add_page()
    sheets.set_fill_color(*BAIZE)
    sheets.rect(EDGE, EDGE, mat.WIDTH - 2 * EDGE, mat.HEIGHT - 2 * EDGE, "F", True, corner_radius=6)
    for (x, y), kind in zip(mat.MARKS, mat.MARK_KINDS, strict=True):
        dot, hole = kind
        for sevenths, colour in ((9.5, WHITE), (7, BLACK), (hole, WHITE), (dot, BLACK)):
            sheets.set_fill_color(*colour)
            sheets.circle(x, y, sevenths * mat.MARK_RADIUS / 7, "F")
    left, top, right, bottom = mat.STARTER_BOX
    sheets.pen(WHITE, 1.2)
    sheets.rect(left, top, right - left, bottom - top, "D", True, corner_radius=5)
    # No word has a capital or a figure, which the reader might take for the corner of a card.
    middle = (top + bottom) / 2
    sheets.label((left + right) / 2, middle, "starter", size=26, colour=WHITE, bold=True)
    sheets.label((EDGE + left) / 2, middle - 6, "lay a hand here", size=26, colour=WHITE, bold=True)
    sheets.label((EDGE + left) / 2, middle + 6, "then press whose it is", size=18, colour=WHITE)
    advice = "let a corner of each card show, and keep the play off the mat"
    sheets.label(mat.WIDTH / 2, mat.HEIGHT - EDGE - 7, advice, size=13, colour=WHITE)
    return sheets


main = sheet_command(draw, "the camera's mat")

if __name__ == "__main__":
    main()
