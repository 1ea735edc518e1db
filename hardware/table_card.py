"""Draws the table card: all that a guest needs. Each picture is the box's screen after its keys."""

from typing import NamedTuple

from PIL import Image

from hardware.sheets import BLACK, GREY, INKS, MARGIN, Sheets, sheet_command
from pegboard.game.keys import label_of
from pegboard.scene import Scene
from pegboard.views.screen import draw_screen
from tools.scenes import scene_after

COLUMN, GUTTER = 82, 6.5
FIRST_ROW, ROW = 25, 89
STEP = 23.5
PICTURE = 38  # wide, and half as high
WORDS = COLUMN - PICTURE - 2
KEY = 5.2
FOOTER = (
    "Peg his heels and the play by button. A hand of nothing need not be typed. "
    "To have the screen show whose crib it is, press MENU twice at each new deal."
)


class CardStep(NamedTuple):
    words: str
    keys: str  # by the names that `press` knows them by


class CardTask(NamedTuple):
    heading: str
    before: str  # how the game stands, as a script for tools/scenes.py
    steps: tuple[CardStep, ...]
    footnote: str

    def scene_after(self, steps: int) -> Scene:
        keys = " ".join(step.keys for step in self.steps[:steps])
        return scene_after(f"no lights; {self.before}; keys {keys}")


TASKS = (
    CardTask(
        "Peg",
        "state",
        (
            CardStep("Press your own buttons. They add up.", "red+5 red+2 red+1"),
            CardStep("Or type the number, with A for 1.", "A 2"),
            CardStep("Then press any button of yours.", "blue+1"),
        ),
        "With only a keypad, say whose with GO, then J for red or Q for blue. A third player is K.",
    ),
    CardTask(
        "Count a hand, or the crib",
        "peg blue 2",
        (
            CardStep("Type its four ranks, and then the starter, every time.", "J 5 4 6 3"),
            CardStep("Press any button of its owner's. It is pegged.", "blue+1"),
            CardStep("Is the jack of the starter's suit? Then press OK. If not, play on.", "ok"),
        ),
        "The crib goes in likewise, with the dealer's button. After 45 idle seconds, start again.",
    ),
    CardTask(
        "Count a flush",
        "peg blue 2",
        (
            CardStep("The keys cannot see suits. Count the hand as usual.", "2 4 8 9 K blue+1"),
            CardStep("While it is on the screen, press GO.", "go"),
            CardStep("Press 4, or 5 if the starter is of that suit too.", "4"),
        ),
        "A crib's flush needs all five. In a flush of five, a jack gets its nobs by itself.",
    ),
    CardTask(
        "Mend what you just did",
        "peg blue 2",
        (
            CardStep("A wrong rank, or the wrong player's button?", "7 8 8 9 4 red+1"),
            CardStep("BACK takes the hand back. BACK again erases a rank.", "back"),
            CardStep("Put it right, and press its owner's button.", "blue+1"),
        ),
        "UNDO clears any typed ranks. If there are none, it takes back the last thing that was pegged.",
    ),
    CardTask(
        "Mend an older slip",
        "peg blue 4; peg red 2; peg blue 3; peg red 5",
        (
            CardStep("In the menu, pick Fix a mistake.", "menu 2"),
            CardStep("The latest move is first. Press the key beside the wrong one.", "3"),
            CardStep("Press the key beside its cure.", "2"),
        ),
        "It lists the last nine moves, and mends ranks, nobs or a flush too. With no MENU key, use GO.",
    ),
    CardTask(
        "Check a count",
        "state",
        (
            CardStep("Blue counts aloud, and pegs 10. Is that right?", "blue+5 blue+5"),
            CardStep("Type the ranks and the starter, then GO and 2.", "7 8 8 9 4 go 2"),
            CardStep("It asks what was pegged. OK says yes, and the peg is put right.", "ok"),
        ),
        "To count a hand and peg nothing, type it and press OK.",
    ),
)


def draw(paper: str) -> Sheets:
    card = Sheets(paper)
    card.set_auto_page_break(False)
    card.c_margin = 0
    card.add_page()
    card.label(MARGIN, MARGIN + 4, "Pegboard", size=20, bold=True, align=0)
    rule = "Type it, then press whose it is. OK is yes, GO is more or no, and BACK is one step back."
    card.label(MARGIN + 40, MARGIN + 4.8, rule, size=13, align=0)
    for number, task in enumerate(TASKS):
        row, column = divmod(number, 3)
        _task(card, task, MARGIN + column * (COLUMN + GUTTER), FIRST_ROW + row * ROW)
    _paragraph(card, FOOTER, MARGIN, FIRST_ROW + 2 * ROW - 6.3, 3 * COLUMN + 2 * GUTTER, size=10)
    return card


def _task(card: Sheets, task: CardTask, x: float, y: float) -> None:
    card.label(x, y - 0.5, task.heading, size=14, bold=True, align=0)
    card.pen(BLACK, width=0.4)
    card.line(x, y + 3, x + COLUMN, y + 3)
    for number, step in enumerate(task.steps):
        top = y + 5 + number * STEP
        _keys(card, step.keys.split(), x, _paragraph(card, step.words, x, top, WORDS, size=10) + 1)
        _screen(card, task.scene_after(number + 1), x + COLUMN - PICTURE, top)
    _paragraph(card, task.footnote, x, y + 3.5 + len(task.steps) * STEP, COLUMN, size=9, italic=True)


def _paragraph(
    card: Sheets, words: str, x: float, y: float, width: float, size: float, italic: bool = False
) -> float:
    """Returns where it ends."""
    card.set_font("Helvetica", "I" if italic else "", size)
    card.set_text_color(*BLACK)
    card.set_xy(x, y)
    card.multi_cell(width, size * 0.4, words, align="L")
    return card.get_y()


def _keys(card: Sheets, keys: list[str], x: float, y: float) -> None:
    for key in keys:
        colour, plus, points = key.partition("+")
        face = plus + points or label_of(key)
        width = KEY if len(face) <= 2 else 2 * KEY
        ink = INKS[colour] if plus else BLACK
        card.pen(ink if plus else GREY, width=0.3)
        card.rect(x, y, width, KEY, round_corners=True, corner_radius=2.5 if plus else 0.8)
        card.label(x + width / 2, y + KEY / 2, face, 8 if len(face) > 1 else 10, ink, bold=True)
        x += width + 0.7


def _screen(card: Sheets, scene: Scene, x: float, y: float) -> None:
    picture = draw_screen(scene).picture
    card.set_fill_color(0)
    card.rect(x, y, PICTURE, PICTURE / 2 + 1, style="F")
    # Enlarged first, since a reader of PDF would blur so few pixels.
    sharp = picture.resize((picture.width * 6, picture.height * 6), Image.Resampling.NEAREST)
    card.image(sharp.convert("L"), x + 1, y + 1, PICTURE - 2)


main = sheet_command(draw, "the table card")

if __name__ == "__main__":
    main()
