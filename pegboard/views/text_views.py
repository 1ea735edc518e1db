"""Drawing a message, a number or a name that is being entered, and a code for phones."""

from PIL import Image

from pegboard.scene import Invitation, Message, Number, Spelling, gist_first
from pegboard.views.canvas import DARK, FOOT, HEIGHT, LEFT, TOP, WIDTH, Canvas
from pegboard.views.typefaces import LARGE, SMALL, Typeface, width_of

_MODULE = 2  # pixels to a side of a code's smallest square. Phones cannot be relied on to read fewer.
_TWO_LINES = 200  # pixels of text that wrap into two lines, wherever the spaces fall
_CODE_WIDTH = HEIGHT + 4
_ADVICE_Y = 16  # under a purpose of one line


def draw_message(canvas: Canvas, panel: Message) -> None:
    room = (FOOT if panel.hint else HEIGHT + 1) - TOP
    detail = canvas.wrapped(panel.detail, SMALL, 4)
    room -= len(detail) * SMALL.line
    lines = canvas.wrapped(panel.text, LARGE, room // LARGE.line)
    spare = room - len(lines) * LARGE.line
    gap = min(spare, 3) if detail else 0
    canvas.lines(detail, canvas.lines(lines, TOP + (spare - gap) // 2) + gap, SMALL)
    canvas.text(panel.hint, FOOT, SMALL)


def draw_number(canvas: Canvas, panel: Number) -> None:
    canvas.text(panel.title, TOP)
    if panel.digits:
        canvas.figures(panel.digits, 17, 0, WIDTH)
    else:
        canvas.fill(52, 37, 24, 2)
    if panel.refusal:
        draw_refusal(canvas, panel.refusal)
    else:
        canvas.text(panel.prompt, 43)
        canvas.text(panel.hint, FOOT, SMALL)


def draw_refusal(canvas: Canvas, text: str) -> None:
    """Under what was typed, which stays in view. The gist is large, on two lines if need be."""
    said = gist_first(text)
    gist = said.text.removesuffix(".")
    if canvas.fits(gist, LARGE):
        canvas.text(gist, 43)
        canvas.text(said.detail if canvas.fits(said.detail, SMALL) else "", FOOT, SMALL)
    elif width_of(gist, LARGE) <= _TWO_LINES:
        canvas.lines(canvas.wrapped(gist, LARGE, 2), 40)
    else:
        canvas.lines(canvas.wrapped(gist, SMALL, 3), 40, SMALL)


def draw_spelling(canvas: Canvas, panel: Spelling) -> None:
    """The end of the name, with the letter that can still change on a lit square."""
    kept, square = panel.kept, 14
    while width_of(kept, LARGE) > WIDTH - square - 2:
        kept = kept[1:]
    x = (WIDTH - width_of(kept, LARGE) - square) // 2
    canvas.text(kept, TOP, x=x, align=LEFT)
    x += width_of(kept, LARGE) + 1
    canvas.fill(x, 0, square, LARGE.height + 1)  # a row more, or a g would read as a q
    canvas.text(panel.letter, TOP, x=x, room=square, ink=DARK)
    canvas.lines(panel.lines, 18)
    canvas.text(panel.hint, FOOT, SMALL)


def draw_invitation(canvas: Canvas, panel: Invitation) -> None:
    import segno

    rows = segno.make_qr(panel.code, error="l").matrix
    scale = (HEIGHT - 4) // len(rows)
    if scale < _MODULE and panel.written_out:
        _write_out(canvas, panel)
        return
    dots = bytes(255 if is_dark else 0 for row in rows for is_dark in row)
    side = len(rows) * scale
    code = Image.frombytes("L", (len(rows), len(rows)), dots).resize((side, side), Image.Resampling.NEAREST)
    canvas.fill(0, 0, _CODE_WIDTH, HEIGHT)
    canvas.stamp(code, (_CODE_WIDTH - side) // 2, (HEIGHT - side) // 2, ink=DARK)
    for row, line in enumerate(panel.purpose.splitlines()):
        canvas.text(line, TOP + row * LARGE.line, x=_CODE_WIDTH + 1)
    for text, top in ((panel.advice, _ADVICE_Y), (panel.hint, FOOT - SMALL.line)):
        for row, line in enumerate(text.splitlines()):
            canvas.text(line, top + row * SMALL.line, SMALL, _CODE_WIDTH + 1)


def _write_out(canvas: Canvas, panel: Invitation) -> None:
    """Every character matters in a password, so a long one is set small rather than cut short."""
    face = LARGE if len(_broken(panel.written_out, LARGE)) <= 4 else SMALL
    if canvas.lines(_broken(panel.written_out, face), TOP - 1 if face == SMALL else TOP, face) <= FOOT:
        canvas.text(panel.hint.replace("\n", "   "), FOOT, SMALL)


def _broken(texts: tuple[str, ...], face: Typeface) -> list[str]:
    lines = []
    for text in texts:
        lines.append("")
        for letter in text:
            if width_of(lines[-1] + letter, face) > WIDTH:
                lines.append("")
            lines[-1] += letter
    return lines
