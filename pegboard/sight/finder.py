"""The first look at a picture: where might there be an index?"""

import math
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from pegboard.sight.channels import STRIDE, USUAL_HEIGHT, Finds
from pegboard.sight.indices import Pose
from pegboard.sight.runtime import Network, Numbers
from pegboard.sight.sighting import Point

LEAST_SCORE = 0.3
"""What a candidate needs to be worth naming."""


class Candidate(NamedTuple):
    pose: Pose
    score: float
    card_width: float
    card_height: float

    def shifted(self, right: float, down: float) -> "Candidate":
        return self._replace(pose=self.pose._replace(x=self.pose.x + right, y=self.pose.y + down))

    def enlarged(self, times: float) -> "Candidate":
        x, y, angle, height = self.pose
        pose = Pose(x * times, y * times, angle, height * times)
        return Candidate(pose, self.score, self.card_width * times, self.card_height * times)


class Inkling(NamedTuple):
    """A place where there may be an index that is too small to make out."""

    place: Point
    score: float


class Votes:
    """What each square of a picture says of the nearest index."""

    def __init__(self, answers: Numbers, size: tuple[int, int]) -> None:
        self._answers, self._size = answers, size

    def inklings(self, least_score: float) -> list[Inkling]:
        """The middle of each square of the picture that scores so much, the likeliest first."""
        middles, scores, _ = self._likeliest(least_score)
        inside = (middles < self._size).all(axis=1)  # the padding has inklings of its own
        scored = zip(middles[inside].tolist(), scores[inside].tolist(), strict=True)
        return [Inkling((x, y), score) for (x, y), score in scored]

    def candidates(self, least_score: float) -> list[Candidate]:
        """The indices that those squares see, the likeliest first."""
        middles, scores, votes = self._likeliest(least_score)
        centres = middles + votes[:, Finds.OFFSET] * STRIDE
        heights = USUAL_HEIGHT * np.exp(votes[:, Finds.HEIGHT])

        found = []
        unclaimed = np.ones(len(votes), bool)
        for best in range(len(votes)):
            if not unclaimed[best]:
                continue
            # Several squares see the same index, and their mean is better than any one.
            agreeing = unclaimed & (np.hypot(*(centres - centres[best]).T) < 0.3 * heights[best])
            unclaimed &= ~agreeing
            shares = scores[agreeing] ** 2
            shares /= shares.sum()
            x, y = (shares @ centres[agreeing]).tolist()
            vote = shares @ votes[agreeing]
            height = USUAL_HEIGHT * math.exp(vote[Finds.HEIGHT])
            pose = Pose(x, y, math.atan2(vote[Finds.SINE], vote[Finds.COSINE]), height)
            found.append(
                Candidate(pose, float(scores[best]), *(height * np.exp(vote[Finds.CARD_SIZE])).tolist())
            )
        return found

    def _likeliest(self, least_score: float) -> tuple[NDArray[np.float64], Numbers, Numbers]:
        """The middles, scores and answers of the squares that score so much."""
        logits = self._answers[Finds.SCORE]
        rows, columns = np.nonzero(logits > math.log(least_score / (1 - least_score)))
        order = np.argsort(-logits[rows, columns])
        votes = self._answers[:, rows[order], columns[order]].T
        middles = (np.stack([columns, rows], axis=1)[order] + 0.5) * STRIDE
        return middles, 1 / (1 + np.exp(-votes[:, Finds.SCORE])), votes


class IndexFinder:
    def __init__(self, weights: Path) -> None:
        self._network = Network(weights / "finder.onnx")

    def look(self, picture: Image.Image) -> Votes:
        """It finds indices from about 12 to 100 pixels high, and has an inkling of those from 8."""
        padded = picture.crop((0, 0, -(-picture.width // 32) * 32, -(-picture.height // 32) * 32))
        return Votes(self._network(np.asarray(padded)[None])[0], picture.size)

    def find(self, picture: Image.Image, least_score: float) -> list[Candidate]:
        return self.look(picture).candidates(least_score)
