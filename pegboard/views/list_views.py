"""Drawing lists: a question with its answers, and the menu."""

from collections.abc import Sequence
from typing import NamedTuple

from pegboard.scene import Choices, Menu
from pegboard.views.canvas import DARK, FOOT, HEIGHT, LEFT, LIT, RIGHT, TOP, WIDTH, Canvas
from pegboard.views.typefaces import HEADLINE, LARGE, SMALL, width_of

_SCROLL_BAR = 3
_MENU_HINT_X = 62


class _Column(NamedTuple):
    x: int
    width: int
    keys: int = 0  # the width of its strip of keys
    pitch: int = LARGE.line


def draw_choices(canvas: Canvas, panel: Choices, bottom: int) -> None:
    """The hint has the foot only if the rows leave it free."""
    if panel.side_by_side:
        _all_in_sight(canvas, panel)
        return
    top = _heading(canvas, panel)
    shown = _rows_in_sight(len(panel.rows), panel.cursor, room=(bottom - top) // LARGE.line)
    width = WIDTH if len(shown) == len(panel.rows) else WIDTH - _SCROLL_BAR
    # Rows stand a little apart where that still leaves the foot free.
    pitch = LARGE.line + 1 if top + len(shown) * (LARGE.line + 1) <= FOOT else LARGE.line
    column = _Column(0, width, _key_width(panel.rows), pitch)
    for line, index in enumerate(shown):
        _row(canvas, column, top + line * pitch, panel.rows[index], index == panel.cursor)
    if len(shown) < len(panel.rows):
        start, end = (top + (bottom - top) * row // len(panel.rows) for row in (shown.start, shown.stop))
        canvas.fill(WIDTH - 2, start - 1, 2, max(2, end - start))
    if top + len(shown) * pitch <= FOOT:
        canvas.text(panel.hint, FOOT, SMALL)


def draw_menu(canvas: Canvas, panel: Menu, bottom: int) -> None:
    """The last two items are short, which leaves a corner for the hint."""
    shown = _rows_in_sight(len(panel.rows), panel.cursor, room=(bottom - TOP) // LARGE.line)
    for line, index in enumerate(shown):
        width = _MENU_HINT_X - 4 if index >= len(panel.rows) - 2 else WIDTH
        column = _Column(0, width, _key_width(panel.rows))
        _row(canvas, column, TOP + line * LARGE.line, panel.rows[index], index == panel.cursor)
    if bottom == HEIGHT:
        for row, line_of_hint in enumerate(panel.hint.splitlines()):
            canvas.text(line_of_hint, FOOT - 10 + 10 * row, SMALL, _MENU_HINT_X, align=RIGHT)


def _heading(canvas: Canvas, panel: Choices) -> int:
    """Returns where the rows begin."""
    if len(panel.rows) <= 2 and "\n" not in panel.title:
        canvas.text(panel.title, 5, HEADLINE if width_of(panel.title, HEADLINE) <= WIDTH else LARGE)
        return 27
    return canvas.lines(panel.title.splitlines(), TOP) + 1


def _rows_in_sight(rows: int, cursor: int | None, room: int) -> range:
    """The line after the highlight is kept in sight too."""
    first = max(0, min((cursor or 0) + 2 - room, rows - room))
    return range(first, min(rows, first + room))


def _all_in_sight(canvas: Canvas, panel: Choices) -> None:
    """Keys that answer at one press must not scroll away, so the players share the last line."""
    y, keys = canvas.lines([panel.title], TOP) + 1, _key_width(panel.rows)
    first_to_share = len(panel.rows) - panel.side_by_side
    for index, row in enumerate(panel.rows[:first_to_share]):
        _row(canvas, _Column(0, WIDTH, keys), y, row, index == panel.cursor)
        y += LARGE.line
    x = 0  # J and Q have tails, so this line is a row taller
    for index, row in enumerate(panel.rows[first_to_share:], first_to_share):
        width = keys + width_of(row[1], LARGE) + 4
        _row(canvas, _Column(x, width, keys, LARGE.line + 1), y, row, index == panel.cursor)
        x += width + (1 if panel.side_by_side > 2 else 8)
    if y + LARGE.line <= FOOT:
        canvas.text(panel.hint, FOOT, SMALL)


def _key_width(rows: Sequence[tuple[str, str]]) -> int:
    widest = max(width_of(key, LARGE) for key, _ in rows)
    return widest + 4 if widest else 0


def _row(canvas: Canvas, column: _Column, y: int, row: tuple[str, str], is_lit: bool) -> None:
    """A key is dark on a lit strip, and the highlight draws that strip out under the label."""
    (key, label), (x, width, keys, pitch) = row, column
    if is_lit or keys:
        canvas.fill(x, y - 1, width if is_lit else keys, pitch)
    canvas.text(key, y, LARGE, x, keys, ink=DARK)
    canvas.text(label, y, LARGE, x + keys + 3, width - keys - 3, LEFT, DARK if is_lit else LIT)
