"""Teaching the finder where the indices are."""

import itertools
import math
from collections.abc import Iterator, Sequence
from random import Random

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from pegboard.sight.channels import STRIDE, USUAL_HEIGHT, Finds
from tools.weights.lessons import SIDE, Lesson
from tools.weights.networks import Finder, teach

BATCH = 4
SQUARES = SIDE // STRIDE
IGNORED = -1
_DOWN, _ACROSS = np.mgrid[:SQUARES, :SQUARES] + 0.5


def teach_finder(finder: Finder, lessons: Sequence[Lesson], steps: int, rate: float, rng: Random) -> None:
    examples = _examples(lessons, rng)

    def next_losses() -> dict[str, Tensor]:
        pixels, wanted = (
            torch.from_numpy(np.stack(part)) for part in zip(*itertools.islice(examples, BATCH), strict=True)
        )
        return _losses(finder(pixels), wanted)

    teach(finder, steps, rate, next_losses)


def _examples(
    lessons: Sequence[Lesson], rng: Random
) -> Iterator[tuple[NDArray[np.uint8], NDArray[np.float32]]]:
    """Every lesson, and then every lesson again a quarter turn further round."""
    for turns in itertools.count():
        for lesson in rng.sample(lessons, len(lessons)):
            yield np.asarray(lesson.picture().rotate(-90 * turns)), _wanted(lesson, turns)


def _wanted(lesson: Lesson, turns: int) -> NDArray[np.float32]:
    """The right answers. Squares at an index's centre score 1, and those around it may say what they like."""
    wanted = np.zeros((Finds.COUNT, SQUARES, SQUARES), np.float32)
    nearest = np.full((SQUARES, SQUARES), np.inf)
    for truth in lesson.truths:
        if truth.hidden:
            continue
        x, y, angle, height = truth.pose
        for _ in range(turns):
            x, y, angle = SIDE - y, x, angle + math.pi / 2
        right, down = x / STRIDE - _ACROSS, y / STRIDE - _DOWN
        distance, reach = np.hypot(right, down), max(0.8, 0.2 * height / STRIDE)
        wanted[Finds.SCORE][(distance < reach * 1.7) & (wanted[Finds.SCORE] == 0)] = IGNORED
        if truth.legible:
            own = (distance < reach) & (distance < nearest)
            nearest[own] = distance[own]
            sizes = np.log(
                [height / USUAL_HEIGHT, math.hypot(*truth.across) / height, truth.card_height / height]
            )
            wanted[:, own] = np.array([1, 0, 0, math.sin(angle), math.cos(angle), *sizes])[:, None]
            wanted[Finds.OFFSET, own] = right[own], down[own]
    return wanted


def _losses(answers: Tensor, wanted: Tensor) -> dict[str, Tensor]:
    score, truth = answers[:, Finds.SCORE], wanted[:, Finds.SCORE]
    centres = truth == 1
    surprise = functional.binary_cross_entropy_with_logits(score, centres.float(), reduction="none")
    # Nearly every square is plainly empty, so squares count by how wrong they are.
    weight = (score.sigmoid() - centres.float()).abs() * (truth != IGNORED) * (1 + centres)
    # Each index counts the same, however many squares it covers.
    share = (-2 * wanted[:, Finds.HEIGHT].clamp(min=0.13) + 0.26).exp()
    errors = (answers - wanted).abs().permute(0, 2, 3, 1)[centres] * share[centres][:, None]
    count = 20 * BATCH
    return {
        "score": (surprise * weight * share).sum() / count,
        "place": errors[:, Finds.OFFSET].sum() / count * 0.5,
        "angle": errors[:, [Finds.SINE, Finds.COSINE]].sum() / count * 1.5,
        "height": errors[:, Finds.HEIGHT].sum() / count * 2,
        "card": errors[:, Finds.CARD_SIZE].sum() / count,
    }
