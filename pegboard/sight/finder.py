"""The first look at a picture: where might there be an index?"""

import math
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from pegboard.sight.channels import STRIDE, USUAL_HEIGHT, Finds
from pegboard.sight.indices import Pose
from pegboard.sight.runtime import Network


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


class IndexFinder:
    def __init__(self, weights: Path) -> None:
        self._network = Network(weights / "finder.onnx")

    def find(self, picture: Image.Image, least_score: float) -> list[Candidate]:
        """The likeliest first. It finds indices from about 12 to 100 pixels high."""
        padded = picture.crop((0, 0, -(-picture.width // 32) * 32, -(-picture.height // 32) * 32))
        answers = self._network(np.asarray(padded)[None])[0]
        rows, columns = np.nonzero(answers[Finds.SCORE] > math.log(least_score / (1 - least_score)))
        votes = answers[:, rows, columns].T
        scores = 1 / (1 + np.exp(-votes[:, Finds.SCORE]))
        centres = (np.stack([columns, rows], axis=1) + 0.5 + votes[:, Finds.OFFSET]) * STRIDE
        heights = USUAL_HEIGHT * np.exp(votes[:, Finds.HEIGHT])

        found = []
        unclaimed = np.ones(len(votes), bool)
        for best in np.argsort(-scores):
            if not unclaimed[best]:
                continue
            # Several squares see the same index, and their mean is better than any one.
            agreeing = unclaimed & (np.hypot(*(centres - centres[best]).T) < 0.3 * heights[best])
            unclaimed &= ~agreeing
            weights = scores[agreeing] ** 2
            x, y = np.average(centres[agreeing], axis=0, weights=weights).tolist()
            vote = np.average(votes[agreeing], axis=0, weights=weights)
            height = USUAL_HEIGHT * math.exp(vote[Finds.HEIGHT])
            pose = Pose(x, y, math.atan2(vote[Finds.SINE], vote[Finds.COSINE]), height)
            found.append(
                Candidate(pose, float(scores[best]), *(height * np.exp(vote[Finds.CARD_SIZE])).tolist())
            )
        return found
