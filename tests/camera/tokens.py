"""Plain tokens for cards on the real printed mat, and a quick stand-in reader of them.

Places are in the mat's millimetres. A token is read by a coloured square at its centre.
"""

import numpy as np
from PIL import Image, ImageDraw

from pegboard.cards.card import PACK, Card
from pegboard.drivers.frames import picture_frame
from pegboard.sight.sighting import SeenCard, Sighting
from pegboard.sight.watcher import Watcher
from tools.printed_mat import with_mat

SCALE, CORNER, SIZE = 1.5, (90, 80), (640, 480)
IN_A_ROW = [(55, 105), (85, 105), (115, 105), (145, 105), (70, 160), (120, 160), (170, 160), (170, 50)]
BOX, OFF_THE_MAT = (230, 105), (325, 105)
SURE, DOUBTFUL, SMUDGE = 0, 8, 16  # the square's green


def pixels(x, y):
    return CORNER[0] + SCALE * x, CORNER[1] + SCALE * y


def places(cards, starter=None, shift=0):
    """A hand in a row, and the starter in its box. With ? a card is doubtful, and with ! a smudge."""
    row = {name: (x + shift, y) for name, (x, y) in zip(cards.split(), IN_A_ROW, strict=False)}
    return row | ({starter: BOX} if starter else {})


def draw(cards, mat=True, arm=None):
    """`arm` reaches in from the picture's top, between those two distances across the mat."""
    picture = Image.new("RGB", SIZE, (110, 80, 50))
    picture = with_mat(picture, SCALE, CORNER) if mat else picture
    pen = ImageDraw.Draw(picture)
    for x, y in cards.values():
        pen.rectangle([pixels(x - 31, y - 44), pixels(x + 31, y + 44)], "white", "grey")
    for name, (x, y) in cards.items():
        number = PACK.index(name[:2])
        for bit in range(6):
            if number >> bit & 1:
                pen.rectangle([pixels(x - 12, y - 42 + 6 * bit), pixels(x + 12, y - 37 + 6 * bit)], "black")
        green = {"": SURE, "?": DOUBTFUL, "!": SMUDGE}[name[2:]]
        pen.rectangle([pixels(x - 3, y - 3), pixels(x + 3, y + 3)], (255, green, number))
    if arm:
        pen.rectangle([(pixels(arm[0], 0)[0], 0), pixels(arm[1], 180)], (190, 140, 120))
    return picture


def runner_up(card):
    """The same rank, in the next suit."""
    return Card(card[0] + "DHSC"["CDHS".index(card[1])])


def read(picture):
    colours = np.asarray(picture)
    rows, columns = np.nonzero((colours[..., 0] == 255) & (colours[..., 1] <= SMUDGE))
    greens, numbers = colours[rows, columns, 1], colours[rows, columns, 2]
    cards = []
    for number in set(numbers[greens != SMUDGE].tolist()):
        x, y = float(columns[numbers == number].mean()), float(rows[numbers == number].mean())
        wide, tall = 31 * SCALE, 44 * SCALE
        outline = (x - wide, y - tall), (x + wide, y - tall), (x + wide, y + tall), (x - wide, y + tall)
        sure = bool(greens[numbers == number][0] == SURE)
        cards.append(SeenCard(PACK[number], (x, y), 0, outline, 0.99, sure, runner_up(PACK[number])))
    return Sighting(tuple(sorted(cards, key=lambda seen: seen.centre)), None, not greens.any())


class Watched:
    """A watcher with a clock of its own, which gives it each frame when it asks."""

    def __init__(self, read=read):
        self.readings, self.now, self.hand, self.hands = 0, 0.0, None, []

        def counting(picture):
            self.readings += 1
            return read(picture)

        self.watcher = Watcher(counting)

    def show(self, picture, seconds=0.5):
        frame, until = picture_frame(picture), self.now + seconds
        while self.now < until:
            self.hand = self.watcher.look(frame, self.now)
            self.hands.append(self.hand)
            self.now += self.watcher.pause
        return self.hand

    def lay(self, cards, seconds=0.5, **how):
        return self.show(draw(cards, **how), seconds)
