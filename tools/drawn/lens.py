"""What lamps and cameras do to a scene: tilt, shade, glare, blur and grain."""

import math
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray

from tools.drawn.surfaces import Size, noise
from tools.drawn.tabletop import Matrix, placing

Pixels = NDArray[np.uint8]


def tilted_view(size: Size, rng: Random, squash: float) -> Matrix:
    """From the table to the picture, for a camera whose tilt shortens things to `squash` of their length."""
    nearness = math.sqrt(1 - squash**2) * rng.uniform(0, 0.7) / max(size)
    tilt = np.array([[1, 0, 0], [0, squash, 0], [0, nearness, 1]])
    x, y, angle = size[0] / 2, size[1] / 2, rng.uniform(0, 360)
    return np.asarray(placing(x, y, angle) @ tilt @ placing(0, 0, -angle) @ placing(-x, -y, 0))


def glare(pixels: Pixels, rng: Random) -> NDArray[np.bool_]:
    """Add a lamp's reflection, and return where it has burnt everything out."""
    height, width = pixels.shape[:2]

    def bump(length: int) -> NDArray[np.float32]:
        steps = np.arange(length, dtype=np.float32) - rng.uniform(0, length)
        return np.asarray(np.exp(-np.minimum((steps / (length * rng.uniform(0.05, 0.4))) ** 2, 20)))

    shine = np.minimum(bump(height)[:, None] * bump(width) * rng.uniform(0.3, 1.2), 1)
    pixels[:] = cv2.blendLinear(pixels, np.full_like(pixels, 255), 1 - shine, shine)
    return np.asarray(shine > 0.85)


def photographed(pixels: Pixels, rng: Random, most_blur: float) -> Pixels:
    """As a camera would give it, under uneven light of some colour, and blurred by up to so many pixels."""
    size = pixels.shape[1], pixels.shape[0]
    light = 1 + noise(size, max(size) / rng.uniform(1, 3), rng) * rng.uniform(0, 0.3)
    if rng.random() < 0.3:
        shadow = (noise(size, max(size) / 2, rng) * rng.uniform(3, 30)).clip(0, 1)
        light *= 1 - shadow * rng.uniform(0.2, 0.6)
    exposure = rng.choice((rng.uniform(0.22, 0.7), rng.uniform(0.6, 1), rng.uniform(0.8, 1.25)))
    warmth, green = rng.gauss(0.03, 0.11), rng.gauss(0, 0.03)
    lamp = [light * (exposure * gain) for gain in (1 + warmth, 1 + green, 1 - warmth * 1.4)]
    seen = _blurred(pixels, rng, most_blur) * cv2.merge(lamp)
    if rng.random() < 0.2:  # a camera without an infrared filter gives pale colours, and some give none
        paleness = min(1, rng.uniform(0.1, 1.15))
        seen = seen * (1 - paleness) + cv2.merge([cv2.cvtColor(seen, cv2.COLOR_RGB2GRAY) * paleness] * 3)
    if rng.random() < 0.3:  # phones sharpen
        seen = seen + (seen - cv2.GaussianBlur(seen, (0, 0), rng.uniform(0.8, 2))) * rng.uniform(0.3, 1.2)
    grain = noise(size, rng.uniform(1, 2), rng) * (rng.random() ** 2 * (4 + 12 * exposure))
    haze = rng.random() ** 3 * 60 * exposure
    seen = seen * (1 - haze / 255) + cv2.merge([grain + haze] * 3)
    curve = ((np.arange(256) / 255) ** rng.uniform(0.75, 1.35) * 255).astype(np.uint8)
    return np.asarray(cv2.LUT(seen.clip(0, 255).astype(np.uint8), curve), np.uint8)


def _blurred(pixels: Pixels, rng: Random, most: float) -> Pixels:
    amount = most * rng.random() ** 2
    if rng.random() < 0.75:
        return np.asarray(cv2.GaussianBlur(pixels, (0, 0), amount + 0.2), np.uint8)
    streak, angle = np.zeros((11, 11), np.float32), rng.uniform(0, math.pi)
    for along in np.linspace(-1, 1, 21) * min(amount * 2.2, 5):
        streak[round(5 + along * math.sin(angle)), round(5 + along * math.cos(angle))] += 1 / 21
    return np.asarray(cv2.filter2D(pixels, -1, streak), np.uint8)
