"""Where a card lies, worked out from those of its corners that show."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from pegboard.sight.namer import CornerReading

# Clockwise from the top left, as halves of the card's width and height from its centre.
PLACES = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])


def is_turned(reading: CornerReading, first: CornerReading) -> bool:
    """Whether this index is at the other end of the card from the first."""
    return math.cos(reading.pose.angle - first.pose.angle) < 0


def place_of(reading: CornerReading, first: CornerReading) -> int:
    """Which of `PLACES` this index would have, on the card that has the first one at its top."""
    return 2 * is_turned(reading, first) + reading.on_right


def outline_of(readings: Sequence[CornerReading]) -> NDArray[np.float64]:
    """The four corners. Those that are hidden come from the parallelogram that fits the rest best."""
    corners, misfit = _fit(readings)
    if misfit < 0.08 * readings[0].found.card_height:
        return corners
    # The namer sometimes mistakes which side of its card an index is on.
    fits = [(corners, misfit * 0.7)]
    for odd in readings:
        fits.append(
            _fit([replace(each, on_right=not each.on_right) if each is odd else each for each in readings])
        )
    return min(fits, key=lambda fit: fit[1])[0]


def _fit(readings: Sequence[CornerReading]) -> tuple[NDArray[np.float64], float]:
    """The corners, and by how many pixels the readings disagree with them."""
    # The unknowns are the centre, half the top edge and half the side, each as x and y.
    equations: list[tuple[list[float], float]] = []

    def hold(parts: Sequence[float], angle: float, length: float, weight: float) -> None:
        """Say that this sum of the unknowns reaches so far in this direction."""
        x, y = weight * math.cos(angle), weight * math.sin(angle)
        equations.append(([part * axis for part in parts for axis in (x, y)], length * weight))

    for reading in readings:
        across, down = PLACES[place_of(reading, readings[0])].tolist()
        hold((1, across, down), 0, reading.corner[0], 1)
        hold((1, across, down), math.pi / 2, reading.corner[1], 1)
        edges = [
            ((0, -down, 0), reading.slope, reading.found.card_width),
            ((0, 0, -down), reading.pose.angle + math.pi / 2, reading.found.card_height),
        ]
        for parts, angle, length in edges:  # an edge's direction is plainer to see than its length
            hold(parts, angle, length / 2, 0.1)
            hold(parts, angle + math.pi / 2, 0, 0.4)
    rows, values = (np.array(part) for part in zip(*equations, strict=True))
    unknowns = np.linalg.lstsq(rows, values, rcond=None)[0]
    centre, *halves = unknowns.reshape(3, 2)
    corners = centre + PLACES @ halves
    for reading in readings:
        corners[place_of(reading, readings[0])] = reading.corner
    return np.asarray(corners), float(np.linalg.norm(rows @ unknowns - values))
