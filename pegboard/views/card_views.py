"""Drawing a row of cards, with a title over them and one thing to read under them."""

from pegboard.cards.card import Card
from pegboard.scene import Cards
from pegboard.views.canvas import DARK, FOOT, LIT, TOP, WIDTH, Canvas
from pegboard.views.text_views import draw_refusal
from pegboard.views.typefaces import HEADLINE, LARGE, SMALL

_CARD_WIDTH, _CARD_HEIGHT = 17, 23
_PITCH = _CARD_WIDTH + 1
_STARTER_GAP = 4
_TOTAL_ROOM = 33
_CARDS_Y = 16
_SUIT_SIGNS = dict(zip("CDHS", "♣♦♥♠", strict=True))


def draw_cards(canvas: Canvas, panel: Cards) -> None:
    canvas.text(panel.title, TOP)
    _row(canvas, panel)
    if panel.total is not None:
        canvas.figures(str(panel.total), _CARDS_Y, WIDTH - _TOTAL_ROOM, _TOTAL_ROOM)
    if panel.refusal:
        draw_refusal(canvas, panel.refusal)
        return
    if len(panel.lines) > 1:
        canvas.lines(panel.lines, 40)
        return
    if panel.lines:
        canvas.text(panel.lines[0], 43)
        if not panel.hint and canvas.fits(panel.detail, SMALL):
            canvas.text(panel.detail, FOOT, SMALL)
    else:
        detail = canvas.wrapped(panel.detail, SMALL, 2)
        for row, line in enumerate(detail):
            canvas.text(line, (44 if len(detail) == 1 else 40) + 8 * row, SMALL)
    canvas.text(panel.hint, FOOT, SMALL)


def _row(canvas: Canvas, panel: Cards) -> None:
    cards: list[Card | None] = [*panel.cards, *[None] * (panel.slots - len(panel.cards))]
    lefts = [place * _PITCH for place in range(len(cards))]
    if panel.starter or panel.slots:
        lefts.append(len(cards) * _PITCH + _STARTER_GAP)
        cards.append(panel.starter)
    room = WIDTH if panel.total is None else WIDTH - _TOTAL_ROOM
    margin = (room - max(lefts, default=0) - _CARD_WIDTH) // 2
    for place, (card, left) in enumerate(zip(cards, lefts, strict=True)):
        x = margin + left
        if card:
            _card(canvas, card, x, is_lit=place in panel.marked)
        else:
            canvas.fill(x + 2, _CARDS_Y + _CARD_HEIGHT - 1, _CARD_WIDTH - 4, 1)
        if place == panel.cursor:
            canvas.fill(x, _CARDS_Y + _CARD_HEIGHT, _CARD_WIDTH, 3)


def _card(canvas: Canvas, card: Card, x: int, is_lit: bool) -> None:
    paper, ink = (LIT, DARK) if is_lit else (DARK, LIT)
    box = (x, _CARDS_Y, x + _CARD_WIDTH - 1, _CARDS_Y + _CARD_HEIGHT - 1)
    canvas.draw.rectangle(box, fill=paper, outline=LIT)
    canvas.draw.point([(corner_x, corner_y) for corner_x in box[::2] for corner_y in box[1::2]], fill=DARK)
    if card.suit:
        canvas.text(card.face, _CARDS_Y + 2, LARGE, x, _CARD_WIDTH, ink=ink)
        canvas.text(_SUIT_SIGNS[card.suit], _CARDS_Y + 14, SMALL, x, _CARD_WIDTH, ink=ink)
    elif card.rank == 10:  # the one rank that is too wide for a headline
        canvas.text(card.face, _CARDS_Y + 6, LARGE, x, _CARD_WIDTH, ink=ink)
    else:
        canvas.text(card.face, _CARDS_Y + 4, HEADLINE, x, _CARD_WIDTH, ink=ink)
