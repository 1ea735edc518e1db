"""Laying cards and other things on a surface, as a camera sees them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from pegboard.cards.card import Card
from tools.drawn.packs import Pack, draw_back, draw_face

Matrix = NDArray[np.float64]


@dataclass(frozen=True)
class Laid:
    """A card, with its centre in pixels and its angle in degrees clockwise. With no name it is face down."""

    card: str | None
    x: float
    y: float
    angle: float = 0


@dataclass(frozen=True)
class PrintedIndex:
    """One corner's rank and pip: the truth that training aims at."""

    card: Card
    layer: int
    centre: Matrix
    up: Matrix
    """From the foot of the pip to the top of the rank."""
    corner: Matrix
    """The nearest corner of the card."""
    across: Matrix
    """The card's width, from left to right."""
    card_height: float
    on_right: bool
    rank_points: Matrix
    pip_points: Matrix


def placing(x: float, y: float, angle: float, scale: float = 1) -> Matrix:
    cos, sin = scale * math.cos(math.radians(angle)), scale * math.sin(math.radians(angle))
    return np.array([[cos, -sin, x], [sin, cos, y], [0, 0, 1]])


def moved(matrix: Matrix, points: Sequence[Sequence[float]]) -> Matrix:
    ends = np.asarray(points) @ matrix[:, :2].T + matrix[:, 2]
    return np.asarray(ends[:, :2] / ends[:, 2:])


class Tabletop:
    """A picture that things are laid on. It remembers which of them is uppermost at each pixel."""

    def __init__(self, surface: Image.Image, rng: Random, view: Matrix | None = None) -> None:
        self.pixels = np.array(surface.convert("RGB"))
        self.indices: list[PrintedIndex] = []
        self._uppermost = np.zeros(self.pixels.shape[:2], np.uint8)
        self._layers = 0
        self._rng = rng
        self._view = np.eye(3) if view is None else view
        self._shadow = rng.uniform(0.1, 0.6)

    def lay_card(self, laid: Laid, pack: Pack, height: float) -> None:
        # Drawn larger than it is seen, so that thin strokes keep their place.
        drawn = round(max(height * 1.25, min(height * 2, 240)))
        card = Card(laid.card) if laid.card else None
        sheet = draw_face(pack, card, drawn, self._rng) if card else draw_back(pack, drawn, self._rng)
        place = placing(laid.x, laid.y, laid.angle, height)
        if self.lay(sheet, place, rounding=0.04) and card:
            for turn in (0, 180):
                for on_right in (False, True)[: 1 + pack.four_corners]:
                    self._note_index(card, pack, self._view @ place @ placing(0, 0, turn), on_right)

    def lay(self, sheet: Image.Image, place: Matrix, rounding: float = 0) -> bool:
        """Lay a flat thing, taken to be 1 high and centred on nought. Says whether any of it is in view."""
        width, height = sheet.size
        onto = self._view @ place @ placing(-width / height / 2, -0.5, 0, 1 / height)
        corners = [(0, 0), (width, 0), (width, height), (0, height)]
        ends = moved(onto, corners)
        left, top = np.maximum(ends.min(0) - 6, 0).astype(int)
        right, bottom = np.minimum(ends.max(0) + 6, self.pixels.shape[1::-1]).astype(int)
        beyond_the_horizon = (np.asarray(corners) @ onto[2, :2] + onto[2, 2]).min() < 0.25
        if right <= left or bottom <= top or beyond_the_horizon:
            return False
        shape = Image.new("L", sheet.size)
        ImageDraw.Draw(shape).rounded_rectangle((0, 0, width - 1, height - 1), rounding * height, 255)
        # OpenCV counts from the middle of a pixel, and everything else here from its corner.
        onto = placing(-left - 0.5, -top - 0.5, 0) @ onto @ placing(0.5, 0.5, 0)
        size = int(right - left), int(bottom - top)
        smooth = cv2.GaussianBlur(
            np.asarray(sheet), (3, 3), 0.45 * height / max(np.ptp(ends, axis=0).max(), 1)
        )
        ink = cv2.warpPerspective(smooth, onto, size, borderMode=cv2.BORDER_REPLICATE)
        cover = cv2.warpPerspective(np.asarray(shape), onto, size).astype(np.float32) / 255
        under = self.pixels[top:bottom, left:right]
        lit = (1 - cover) * (1 - self._shadow * cv2.blur(cover, (4, 4)))
        gain = cover * self._rng.uniform(0.93, 1)
        dark = cv2.blendLinear(under, np.zeros_like(under), lit, 1 - lit)
        under[:] = cv2.add(dark, cv2.blendLinear(ink, np.zeros_like(ink), gain, 1 - gain))
        self._layers += 1
        self._uppermost[top:bottom, left:right][cover > 0.5] = self._layers
        return True

    def hide(self, where: NDArray[np.bool_]) -> None:
        self._uppermost[where] = 0

    def share_in_view(self, points: Matrix, layer: int) -> float:
        height, width = self.pixels.shape[:2]
        inside = [(int(y), int(x)) for x, y in points.tolist() if 0 <= x < width and 0 <= y < height]
        return sum(int(self._uppermost[pixel]) == layer for pixel in inside) / len(points)

    def _note_index(self, card: Card, pack: Pack, onto: Matrix, on_right: bool) -> None:
        side = 1 if on_right else -1
        x, top = side * (pack.width / 2 - pack.index_x), pack.index_top - 0.5
        foot = top + pack.index_height

        def grid(y: float, width: float, height: float) -> Matrix:
            steps = (0.1, 0.37, 0.63, 0.9)
            return moved(onto, [(x + (a - 0.5) * width, y + b * height) for a in steps for b in steps])

        half = pack.width / 2
        head, toe, corner, left, right, below = moved(
            onto, [(x, top), (x, foot), (side * half, -0.5), (-half, -0.5), (half, -0.5), (side * half, 0.5)]
        )
        index = PrintedIndex(
            card=card,
            layer=self._layers,
            centre=(head + toe) / 2,
            up=head - toe,
            corner=corner,
            across=right - left,
            card_height=math.dist(corner, below),
            on_right=on_right,
            rank_points=grid(top, pack.rank_width, pack.rank_height),
            pip_points=grid(foot - pack.pip_height, pack.pip_width, pack.pip_height),
        )
        self.indices.append(index)
