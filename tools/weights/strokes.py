"""Ranks drawn with a round pen. Card makers use such narrow, squarish figures, which few fonts have."""

import math
from random import Random

from PIL import Image, ImageDraw

from tools.drawn.art import trimmed

Stroke = list[tuple[float, float]]
"""Points in a square from 0 to 1, right and down."""


def penned_ranks(rng: Random, long_ticks: bool = False) -> dict[str, Image.Image]:
    """A tick is the serif at the end of a flat stroke. A long one makes a flat-topped 3 look like a 5."""
    squareness, bowl, waist = rng.uniform(0.5, 1), rng.uniform(0.17, 0.3), rng.uniform(0.42, 0.5)
    serif, loop = rng.choice((0, 0.16, 0.2, 0.25)), rng.uniform(0.34, 0.45)

    def arc(top: float, bottom: float, start: float, end: float, inset: float = 0) -> Stroke:
        """Part of an oval as wide as the figure, with angles in degrees clockwise from the right."""
        angles = [math.radians(start + (end - start) * step / 32) for step in range(33)]

        def bent(part: float) -> float:
            return math.copysign(abs(part) ** squareness, part)

        middle, reach = (top + bottom) / 2, (bottom - top) / 2
        return [(0.5 + (0.5 - inset) * bent(math.cos(a)), middle + reach * bent(math.sin(a))) for a in angles]

    def feet(*places: tuple[float, float]) -> list[Stroke]:
        return [[(x - serif, y), (x + serif, y)] for x, y in places]

    tick = rng.uniform(0.13, 0.28) if long_ticks else serif * rng.choice((0, 0.7))
    oval = [*arc(0, 2 * bowl, 180, 360), *arc(1 - 2 * bowl, 1, 0, 180), (0, bowl)]
    hook: Stroke = (
        arc(0, 2 * bowl, 180, rng.uniform(280, 345))
        if rng.random() < 0.7
        else [(0, 0.5), (0.2, 0.2), (0.7, 0)]
    )
    six: list[Stroke] = [[(0, (1 + loop) / 2), *hook], arc(loop, 1, 0, 360)]
    flat_three: list[Stroke] = [[(0.05, tick), (0.05, 0), (0.95, 0), (0.4, loop), *arc(loop, 1, 270, 520)]]
    round_three = [arc(0, waist, 195, 450, 0.05), arc(waist, 1, 270, 525)]
    bar, stem = rng.uniform(0.64, 0.76), rng.uniform(0.7, 0.8)
    tails: list[Stroke] = [[(0.5, 0.72), (1.12, 1.06)], [(0.5, 1), (0.7, 1.13), (1.05, 1.13)]]
    tails.append([(-0.1, 0.7), (0.35, 0.68), (0.8, 0.98), (1.15, 1)])
    flag: Stroke = [(-0.7, 0.13)] if rng.random() < 0.25 else []
    one: Stroke = [*flag, (-0.45, 0), (-0.45, 1)]
    spine = [(0, 1)] if rng.random() < 0.5 else [(0.2, 0.7), (0.02, 0.85), (0, 1)]
    figures: dict[str, list[Stroke]] = {
        "A": [[(0, 1), (0.5, 0), (1, 1)], [(0.17, bar), (0.83, bar)], *feet((0, 1), (1, 1))],
        "2": [[*arc(0, 2 * bowl, 175, 385), *spine, (1, 1), (1, 1 - tick)]],
        "3": flat_three if long_ticks else rng.choice((flat_three, round_three)),
        "4": [[(stem, 1), (stem, 0), (0, bar), (1.05, bar)], *feet((stem, 1))],
        "5": [[(0.92, 0), (0.1, 0), *arc(loop - 0.03, 1, 205, 520)]],
        "6": six,
        "7": [[(0, tick), (0, 0), (1, 0), (rng.uniform(0.5, 0.66), 0.5), (rng.uniform(0.25, 0.42), 1)]],
        "8": [arc(0, waist, 0, 360, rng.uniform(0, 0.08)), arc(waist, 1, 0, 360)],
        "9": [[(1 - x, 1 - y) for x, y in stroke] for stroke in six],
        "T": [one, [(x * 0.85, y) for x, y in oval]],
        "J": [
            [(1, 0), *arc(1 - 2 * bowl, 1, 0, 180), (0, rng.uniform(0.62, 0.8))],
            [(1 - serif * 1.5, 0), (1 + serif, 0)],
        ],
        "Q": [oval, rng.choice(tails)],
        "K": [
            [(0, 0), (0, 1)],
            [(0.92, 0), (0, 0.62)],
            [(0.34, 0.42), (1, 1)],
            *feet((0, 0), (0, 1), (0.92, 0), (1, 1)),
        ],
    }
    pen_width = rng.randint(7, 19)
    return {rank: _inked(strokes, pen_width) for rank, strokes in figures.items()}


def _inked(strokes: list[Stroke], width: int) -> Image.Image:
    mask = Image.new("L", (170, 150))
    pen = ImageDraw.Draw(mask)
    for stroke in strokes:
        points = [(60 + x * 54, 20 + y * 90) for x, y in stroke]
        pen.line(points, 255, width)
        for point in points:
            pen.circle(point, (width - 1) / 2, 255)
    return trimmed(mask)
