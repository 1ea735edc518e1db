"""The four suits' shapes, a little different each time."""

from random import Random

import numpy as np
from PIL import Image, ImageDraw

from tools.drawn.art import Stamps, trimmed

Outline = list[tuple[float, float]]
"""A shape's right half, with x from 0 at its middle to 1, and y from 0 at its top to 1."""
WIDTH, HEIGHT = 96, 104


def _curve(*controls: tuple[float, float]) -> Outline:
    t = np.linspace(0, 1, 14)[:, None]
    a, b, c, d = np.array(controls)
    return [
        (x, y) for x, y in (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d
    ]


def _mirrored(*halves: Outline) -> Image.Image:
    mask = Image.new("L", (WIDTH + 16, HEIGHT + 16))
    for half in halves:
        for side in (-1, 1):
            ImageDraw.Draw(mask).polygon(
                [(8 + (1 + side * x) * WIDTH / 2, 8 + y * HEIGHT) for x, y in half], 255
            )
    return trimmed(mask)


def _heart(rng: Random) -> Outline:
    cleft, shoulder = rng.uniform(0.13, 0.3), rng.uniform(0.22, 0.36)
    lobe = _curve((0, cleft), (rng.uniform(0.1, 0.3), -0.08), (1, -0.06), (1, shoulder))
    flank = (rng.uniform(0.15, 0.5), rng.uniform(0.66, 0.82))
    return lobe + _curve((1, shoulder), (1, shoulder + rng.uniform(0.15, 0.27)), flank, (0, 1))


def _stem(rng: Random) -> Outline:
    neck, foot = rng.uniform(0.03, 0.11), rng.uniform(0.18, 0.52)
    return [
        (0, 0.5),
        *_curve((neck, 0.5), (neck, 0.8), (rng.uniform(neck, foot * 0.7), 0.95), (foot, 1)),
        (0, 1),
    ]


def _leaf(x: float, y: float, radius: float) -> Outline:
    angles = np.linspace(0, 2 * np.pi, 32)
    return list(zip(x + 2 * radius * np.cos(angles), y + radius * np.sin(angles), strict=True))


def random_pips(rng: Random) -> Stamps:
    stem, body, radius = _stem(rng), rng.uniform(0.76, 0.9), rng.uniform(0.2, 0.255)
    low, hollow = rng.uniform(0.54, 0.63), rng.uniform(-0.015, 0.1)
    leaves = _leaf(0, radius, radius), _leaf(1 - 2 * radius, low, radius)
    joint = [(0, radius), (rng.uniform(0.08, 0.25), low - 0.15), (0.6, low), (0, low + 0.05)]
    edge = _curve((0, 0), (0.33 - hollow, 0.17 + hollow / 2), (0.67 - hollow, 0.33 + hollow / 2), (1, 0.5))
    return {
        "C": _mirrored(*leaves, joint, stem),
        "D": _mirrored(edge + [(x, 1 - y) for x, y in reversed(edge)]),
        "H": _mirrored(_heart(rng)),
        "S": _mirrored([(x, (1 - y) * body) for x, y in _heart(rng)], stem),
    }
