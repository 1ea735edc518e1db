"""Teaching the namer to read an index, to centre it, and to refuse the finder's false alarms."""

import itertools
import math
from collections.abc import Iterator, Sequence
from random import Random

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from pegboard.sight.channels import NO_INDEX, UPRIGHT, UPSIDE_DOWN, Reads
from pegboard.sight.finder import IndexFinder
from pegboard.sight.indices import Pose, upright_crop
from tools.weights.lessons import SIDE, Lesson, Truth
from tools.weights.networks import Namer, teach
from tools.weights.oddities import oversized

BATCH = 64
Example = tuple[NDArray[np.uint8], NDArray[np.float32]]


def false_alarms(finder: IndexFinder, lesson: Lesson) -> list[Pose]:
    """Where the finder sees an index that is not there, close to or from further off."""
    picture = lesson.picture()
    found = finder.find(picture, least_score=0.12)
    found += [each.enlarged(3) for each in finder.find(picture.reduce(3), least_score=0.12)]
    return [each.pose for each in found if _is_clear(each.pose, lesson)]


def oversized_places(lesson: Lesson, rng: Random) -> list[Pose]:
    shown = [truth for truth in lesson.truths if truth.legible]
    chosen = rng.sample(shown, min(2, len(shown)))
    return [oversized(truth.pose, truth.card_height, truth.on_right, rng) for truth in chosen]


def teach_namer(
    namer: Namer,
    lessons: Sequence[Lesson],
    alarms: Sequence[list[Pose]],
    steps: int,
    rate: float,
    rng: Random,
) -> None:
    examples = _shuffled(_examples(lessons, alarms, rng), rng)

    def next_losses() -> dict[str, Tensor]:
        pixels, wanted = (
            torch.from_numpy(np.stack(part)) for part in zip(*itertools.islice(examples, BATCH), strict=True)
        )
        return _losses(namer(pixels), wanted)

    teach(namer, steps, rate, next_losses)


def _is_clear(pose: Pose, lesson: Lesson) -> bool:
    """Whether no index lies here, either way up, at about this size and angle."""
    return not any(
        math.hypot(*truth.pose.offset(pose[:2])) < 0.42
        and abs(math.remainder(truth.pose.angle - pose.angle, math.pi)) < 0.85
        and abs(math.log(truth.pose.height / pose.height)) < 0.55
        for truth in lesson.truths
        if not truth.hidden
    )


def _shuffled(examples: Iterator[Example], rng: Random) -> Iterator[Example]:
    pool = list(itertools.islice(examples, 8000))
    for example in examples:
        place = rng.randrange(len(pool))
        yield pool[place]
        pool[place] = example


def _examples(lessons: Sequence[Lesson], alarms: Sequence[list[Pose]], rng: Random) -> Iterator[Example]:
    while True:
        for number in rng.sample(range(len(lessons)), len(lessons)):
            lesson = lessons[number]
            picture = lesson.picture()
            for pose, wanted in _crops(lesson, alarms[number], rng):
                yield np.asarray(upright_crop(picture, pose)), wanted


def _crops(lesson: Lesson, alarms: list[Pose], rng: Random) -> Iterator[tuple[Pose, NDArray[np.float32]]]:
    legible = [truth for truth in lesson.truths if truth.legible]
    for truth in legible:
        pose = _jolted(truth.pose, rng, rng.choice((0.35, 0.35, 1)))
        if rng.random() < 0.07:
            yield pose.adjusted(0, 0, math.pi, 0), _only_kind(UPSIDE_DOWN)
        else:
            yield pose, _wanted(truth, pose)
    wrong = [_jolted(pose, rng, 0.5) for pose in rng.sample(alarms, min(4, len(alarms)))]
    if rng.random() < 0.6:
        x, y = rng.uniform(0, SIDE), rng.uniform(0, SIDE)
        wrong.append(Pose(x, y, rng.uniform(0, math.tau), 8 * 12 ** rng.random()))
    if legible:  # askew beside an index, where its rank may stand over some other pip
        shift = rng.gauss(0, 0.4), rng.gauss(0, 0.4)
        wrong.append(rng.choice(legible).pose.adjusted(*shift, rng.uniform(0, math.tau), rng.gauss(0, 0.4)))
    yield from ((pose, _only_kind(NO_INDEX)) for pose in wrong if _is_clear(pose, lesson))


def _jolted(pose: Pose, rng: Random, strength: float) -> Pose:
    return pose.adjusted(*(rng.gauss(0, spread * strength) for spread in (0.09, 0.09, 0.24, 0.15)))


def _only_kind(kind: int) -> NDArray[np.float32]:
    wanted = np.zeros(Reads.COUNT, np.float32)
    wanted[Reads.KIND][kind] = 1
    return wanted


def _wanted(truth: Truth, pose: Pose) -> NDArray[np.float32]:
    wanted, true = _only_kind(UPRIGHT), truth.pose
    wanted[Reads.RANK][truth.rank] = wanted[Reads.SUIT][truth.suit] = 1
    wanted[Reads.ON_RIGHT] = truth.on_right
    wanted[Reads.ADJUSTMENT] = (
        *pose.offset(true[:2]),
        true.angle - pose.angle,
        math.log(true.height / pose.height),
    )
    wanted[Reads.CORNER] = pose.offset(tuple(truth.corner))
    wanted[Reads.SLANT] = math.remainder(math.atan2(truth.across[1], truth.across[0]) - pose.angle, math.tau)
    return wanted


def _losses(answers: Tensor, wanted: Tensor) -> dict[str, Tensor]:
    kind = functional.cross_entropy(answers[:, Reads.KIND], wanted[:, Reads.KIND])
    upright = wanted[:, Reads.KIND][:, UPRIGHT] == 1
    answers, wanted = answers[upright], wanted[upright]
    errors = (answers - wanted).abs().mean(0)
    return {
        "kind": kind,
        "rank": functional.cross_entropy(answers[:, Reads.RANK], wanted[:, Reads.RANK]),
        "suit": functional.cross_entropy(answers[:, Reads.SUIT], wanted[:, Reads.SUIT]),
        "side": functional.binary_cross_entropy_with_logits(
            answers[:, Reads.ON_RIGHT], wanted[:, Reads.ON_RIGHT]
        )
        * 0.3,
        "adjustment": errors[Reads.ADJUSTMENT].sum() * 1.5,
        "corner": (errors[Reads.CORNER].sum() + errors[Reads.SLANT]) * 0.5,
    }
