"""A pack's design, chosen at random, and its cards as they are printed. Lengths are in card heights."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFont

from pegboard.cards.card import Card
from tools.drawn.art import Art, Colour, Stamps, stamp

# Where the pips of the upper half go: -1 to 1 across, and from 1 at the top row to 0 in the middle.
_CORNERS = [(-1, 1.0), (1, 1.0)]
_TWICE = {2: [(0, 1.0)], 3: [(0, 1.0)], 8: [*_CORNERS, (0, 0.5)], 9: [*_CORNERS, (-1, 0.33), (1, 0.33)]}
_TWICE |= dict.fromkeys((4, 5, 6, 7), _CORNERS) | {10: [*_TWICE[9], (0, 0.67)]}
_SIDES = [(-1, 0.0), (1, 0.0)]
_ONCE = {3: [(0, 0.0)], 5: [(0, 0.0)], 6: _SIDES, 7: [*_SIDES, (0, 0.5)], 8: _SIDES, 9: [(0, 0.0)]}


@dataclass(frozen=True)
class Pack:
    ranks: Stamps
    pips: Stamps
    courts: Mapping[Card, Image.Image]
    maker: ImageFont.FreeTypeFont
    paper: Colour
    inks: Mapping[str, Colour]
    back: Colour
    width: float
    four_corners: bool
    rank_width: float
    ten_width: float
    rank_height: float
    pip_width: float
    pip_height: float
    gap: float
    """Between the rank and the small pip under it."""
    pip_shift: float
    """How far the small pip is from being centred under the rank."""
    index_x: float
    """From the card's side to the middle of the index."""
    index_top: float
    big_pip: float
    big_pip_column: float
    big_pip_row: float
    frame: tuple[float, float]
    """How far a court picture is from the card's side and top."""
    panel: Colour | None
    """A framed ground behind the big pips, as jumbo packs have."""

    @property
    def index_height(self) -> float:
        return self.rank_height + self.gap + self.pip_height


def random_pack(art: Art, rng: Random, jumbo: bool | None = None, four_colours: bool | None = None) -> Pack:
    between = rng.uniform
    jumbo = rng.random() < 0.2 if jumbo is None else jumbo
    four_colours = rng.random() < 0.12 if four_colours is None else four_colours
    width = between(0.62, 0.73)
    rank_height = between(0.135, 0.21) if jumbo else between(0.06, 0.135)
    rank_width = rank_height * between(0.48, 0.8 if rank_height > 0.1 else 0.95)
    pip_height = rank_height * between(0.55, 0.85 if rank_height > 0.1 else 1.1)
    index_x = rank_width * 0.55 + between(0.012, 0.045)
    index_edge = index_x + rank_width / 2
    big_pip = between(0.09, 0.13) if jumbo else between(0.13, 0.21)
    column = max(width / 2 - index_edge - big_pip * 0.43 - between(-0.012, 0.04), big_pip * 0.55)
    white = rng.randint(232, 255)
    return Pack(
        ranks=rng.choice(art.ranks),
        pips=rng.choice(art.pips),
        courts=rng.choice(art.courts),
        maker=rng.choice(art.fonts),
        paper=(white, white - rng.randint(0, 8), white - rng.choice((0, 0, 5, 12, 30))),
        inks=_inks(rng, four_colours),
        back=rng.choice(((170, 25, 35), (25, 50, 140), (20, 90, 60), (35, 35, 40))),
        width=width,
        four_corners=rng.random() < 0.4,
        rank_width=rank_width,
        ten_width=min(rank_width * between(1.05, 1.55), 2 * index_x - 0.015),
        rank_height=rank_height,
        pip_width=min(pip_height * between(0.7, 1.02), 2 * index_x - 0.02),
        pip_height=pip_height,
        gap=rank_height * between(0.05, 0.3),
        pip_shift=rank_width * rng.gauss(0, 0.05),
        index_x=index_x,
        index_top=between(0.025, 0.065),
        big_pip=big_pip,
        big_pip_column=column,
        big_pip_row=between(0.18, 0.27) if jumbo else between(0.27, 0.36),
        frame=(index_edge + between(0.003, 0.025), between(0.06, 0.2 if jumbo else 0.12)),
        panel=rng.choice(((250, 240, 190), (245, 245, 245), None)) if jumbo or rng.random() < 0.06 else None,
    )


def _inks(rng: Random, four_colours: bool) -> dict[str, Colour]:
    grey = rng.randint(5, 50)
    black = (grey, grey, grey + rng.randint(0, 14))
    red = (rng.randint(160, 245), rng.randint(10, 55), rng.randint(15, 60))
    if not four_colours:
        return {"C": black, "D": red, "H": red, "S": black}
    green = (rng.randint(0, 50), rng.randint(95, 160), rng.randint(30, 80))
    blue = (rng.randint(10, 40), rng.randint(50, 120), rng.randint(150, 225))
    orange = (rng.randint(225, 245), rng.randint(110, 160), 20)
    clubs, diamonds = rng.choice(((green, blue), (green, blue), (green, orange), (blue, orange)))
    return {"C": clubs, "D": diamonds, "H": red, "S": black}


def _press(sheet: Image.Image, mask: Image.Image, ink: Colour, at: tuple[float, ...]) -> None:
    """Print a mask, given its centre, width and height."""
    x, y, width, height = (length * sheet.height for length in at)
    size = max(round(width), 1), max(round(height), 1)
    corner = round(x - size[0] / 2), round(y - size[1] / 2)
    sheet.paste(ink, corner, mask.resize(size, Image.Resampling.BILINEAR))


def draw_face(pack: Pack, card: Card, height: int, rng: Random) -> Image.Image:
    sheet = Image.new("RGB", (round(pack.width * height), height), pack.paper)
    ink, pip = pack.inks[card.suit], pack.pips[card.suit]
    left, top = round(pack.frame[0] * height), round(pack.frame[1] * height)
    frame = (left, top, sheet.width - left, height - top)
    if card.rank > 10:
        picture = pack.courts[card].resize((frame[2] - left, frame[3] - top), Image.Resampling.BILINEAR)
        sheet.paste(ImageChops.multiply(picture, sheet.crop(frame)), frame)
    elif pack.panel:
        sheet.paste(pack.panel, frame)
    if pack.panel or (card.rank > 10 and rng.random() < 0.8):
        ImageDraw.Draw(sheet).rectangle(frame, None, rng.choice((ink, (40, 50, 120))), 1 + height // 350)

    def press_big_pips(places: list[tuple[int, float]]) -> None:
        for across, up in places:
            x, y = pack.width / 2 + across * pack.big_pip_column, 0.5 - up * pack.big_pip_row
            _press(sheet, pip, ink, (x, y, pack.big_pip * 0.86, pack.big_pip))

    for _ in range(2):
        press_big_pips(_TWICE.get(card.rank, []))
        _press_indices(sheet, pack, card)
        sheet = sheet.transpose(Image.Transpose.ROTATE_180)
    press_big_pips(_ONCE.get(card.rank, []))
    if card.rank == 1:
        _press_ace(sheet, pack, card, rng)
    return sheet


def _press_indices(sheet: Image.Image, pack: Pack, card: Card) -> None:
    ink = pack.inks[card.suit]
    width = (
        pack.ten_width
        if card.rank == 10
        else pack.rank_width * {"J": 0.85, "Q": 1.1, "A": 1.1}.get(card[0], 1)
    )
    rank_y = pack.index_top + pack.rank_height / 2
    pip_y = pack.index_top + pack.index_height - pack.pip_height / 2
    for x in (pack.index_x, pack.width - pack.index_x)[: 1 + pack.four_corners]:
        _press(sheet, pack.ranks[card[0]], ink, (x, rank_y, width, pack.rank_height))
        _press(sheet, pack.pips[card.suit], ink, (x + pack.pip_shift, pip_y, pack.pip_width, pack.pip_height))


def _press_ace(sheet: Image.Image, pack: Pack, card: Card, rng: Random) -> None:
    """One pip, which may be large and ornate, over the maker's name."""
    ink, pip = pack.inks[card.suit], pack.pips[card.suit]
    ornate = rng.random() < (0.8 if card.suit == "S" else 0.15)
    size = rng.uniform(0.25, 0.42) if ornate else pack.big_pip
    for shrink, colour in ((1, ink), (0.8, pack.paper), (0.7, ink), (0.3, pack.paper))[: 4 if ornate else 1]:
        _press(sheet, pip, colour, (pack.width / 2, 0.48, size * shrink * 0.86, size * shrink))
    if ornate:
        for y in (0.74, 0.82):
            name = "".join(rng.choices("ABCDEJKLNOQRSTY 0189", k=8)) + "."
            _press(sheet, stamp(name, pack.maker), ink, (pack.width / 2, y, 0.3, rng.uniform(0.02, 0.06)))


def draw_joker(pack: Pack, height: int, rng: Random) -> Image.Image:
    sheet = Image.new("RGB", (round(pack.width * height), height), pack.paper)
    ink, size = pack.inks[rng.choice("HS")], rng.uniform(0.05, 0.09)
    for row, letter in enumerate("JOKER"):
        y = pack.index_top + size * (0.5 + row * 1.2)
        _press(sheet, stamp(letter, pack.maker), ink, (pack.index_x, y, size * 0.8, size))
    sheet = ImageChops.darker(sheet, sheet.transpose(Image.Transpose.ROTATE_180))
    figure = rng.choice(list(pack.courts.values())).resize((height // 3, height // 2))
    sheet.paste(figure, ((sheet.width - figure.width) // 2, height // 4))
    return sheet


def draw_back(pack: Pack, height: int, rng: Random) -> Image.Image:
    sheet = Image.new("RGB", (round(pack.width * height), height), pack.paper)
    border, step = round(height * rng.uniform(0.02, 0.06)), max(4, round(height * rng.uniform(0.03, 0.12)))
    inside = Image.new("RGB", (sheet.width - 2 * border, height - 2 * border), pack.back)
    motif = rng.choice([*pack.pips.values(), pack.ranks["8"], pack.ranks["Q"]]).resize((step, step))
    for row, y in enumerate(range(0, inside.height, step)):
        for x in range(-(row % 2) * step // 2, inside.width, step):
            inside.paste(pack.paper, (x, y), motif)
    sheet.paste(inside, (border, border))
    return sheet
