"""The close look at each index that was found: which card does it name, if any?"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from PIL import Image

from pegboard.cards.card import PACK, Card
from pegboard.sight.channels import NO_INDEX, UPRIGHT, UPSIDE_DOWN, Reads
from pegboard.sight.finder import Candidate
from pegboard.sight.indices import Pose, upright_crop
from pegboard.sight.runtime import Network, Numbers
from pegboard.sight.sighting import Point

AT_ONCE = 16
MOST_LOOKS = 4


@dataclass(frozen=True)
class CornerReading:
    """What one index says of its card."""

    pose: Pose
    presence: float
    """The chance that this is an index at all."""
    chances: Numbers
    """If it is, the chance of each card in `PACK`."""
    on_right: bool
    corner: Point
    """The card's nearest corner."""
    slope: float
    """The direction of the card's top edge, in radians."""
    found: Candidate

    @property
    def card(self) -> Card:
        return PACK[int(self.chances.argmax())]

    @property
    def confidence(self) -> float:
        return self.presence * float(self.chances.max())


class IndexNamer:
    def __init__(self, weights: Path) -> None:
        self._network = Network(weights / "namer.onnx")

    def read(self, picture: Image.Image, candidates: Sequence[Candidate]) -> list[CornerReading]:
        """Each look centres the next. Unless the first is certain, a reading is the mean of the last two."""
        looks: list[list[CornerReading]] = [[] for _ in candidates]
        poses = {number: candidate.pose for number, candidate in enumerate(candidates)}
        for _ in range(MOST_LOOKS):
            looked_at, poses = poses, {}
            answers = self._answers(picture, list(looked_at.values()))
            for (number, pose), answer in zip(looked_at.items(), answers, strict=True):
                kinds = answer[Reads.KIND]
                if kinds[UPSIDE_DOWN] > max(kinds[UPRIGHT], 0.1):
                    poses[number] = pose.adjusted(0, 0, math.pi, 0)
                    continue
                reading = _reading(candidates[number], pose, answer)
                looks[number].append(reading)
                if kinds[NO_INDEX] < 0.98 and not _settled(looks[number]):
                    poses[number] = reading.pose
        return [_mean(each[-2:]) for each in looks if each]

    def _answers(self, picture: Image.Image, poses: list[Pose]) -> list[Numbers]:
        """One for each pose, with the logits of kind, rank and suit turned into chances."""
        crops = np.array([np.asarray(upright_crop(picture, pose)) for pose in poses])
        batches = (crops[start : start + AT_ONCE] for start in range(0, len(crops), AT_ONCE))
        return [answer for batch in batches for answer in _with_chances(self._network(batch))]


def _settled(looks: list[CornerReading]) -> bool:
    if len(looks) == 1:
        return looks[0].confidence > 0.995
    before, last = looks[-2:]
    return before.card == last.card and abs(before.confidence - last.confidence) < 0.05


def _with_chances(answers: Numbers) -> Numbers:
    for part in (Reads.KIND, Reads.RANK, Reads.SUIT):
        odds = np.exp(answers[:, part] - answers[:, part].max(axis=1, keepdims=True))
        answers[:, part] = odds / odds.sum(axis=1, keepdims=True)
    return answers


def _both(one: float, other: float) -> float:
    """Two opinions of one chance, joined by multiplying their odds."""
    return one * other / (one * other + (1 - one) * (1 - other) + 1e-9)


def _reading(found: Candidate, pose: Pose, answer: Numbers) -> CornerReading:
    return CornerReading(
        pose=pose.adjusted(*answer[Reads.ADJUSTMENT].tolist()),
        presence=_both(float(answer[Reads.KIND][UPRIGHT]), found.score),
        chances=np.outer(answer[Reads.RANK], answer[Reads.SUIT]).ravel(),
        on_right=bool(answer[Reads.ON_RIGHT] > 0),
        corner=pose.point(*answer[Reads.CORNER].tolist()),
        slope=pose.angle + float(answer[Reads.SLANT]),
        found=found,
    )


def _mean(looks: list[CornerReading]) -> CornerReading:
    first, last = looks[0], looks[-1]
    return replace(
        last, presence=(first.presence + last.presence) / 2, chances=(first.chances + last.chances) / 2
    )
