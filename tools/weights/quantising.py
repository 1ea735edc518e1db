"""Turning the trained namer's sums into whole numbers, which makes it nearly twice as fast.

The finder stays as it was trained. In whole numbers it gains less, and fewer photos are sure.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import onnx
from numpy.typing import NDArray
from onnxruntime.quantization import CalibrationDataReader, QuantType, quantize_static

from pegboard.sight.indices import upright_crop
from tools.weights.lessons import Lesson

Inputs = dict[str, NDArray[np.uint8]]


class Samples(CalibrationDataReader):
    """The lessons' legible indices, from which each layer's range is measured."""

    def __init__(self, lessons: Sequence[Lesson]) -> None:
        self._inputs: Iterator[Inputs] = (
            {"pixels": np.asarray(upright_crop(lesson.picture(), truth.pose))[None]}
            for lesson in lessons
            for truth in lesson.truths
            if truth.legible
        )

    def get_next(self) -> Inputs | None:
        return next(self._inputs, None)


def quantise_namer(trained: Path, file: Path, lessons: Sequence[Lesson]) -> None:
    layers = [node for node in onnx.load(trained).graph.node if node.op_type in ("Conv", "Relu")]
    quantize_static(
        trained,
        file,
        Samples(lessons),
        # The first convolution is faster as it is, and the last Relu belongs to the dense layers.
        nodes_to_quantize=[node.name for node in layers[2:-1]],
        activation_type=QuantType.QUInt8,
        per_channel=True,
        reduce_range=True,  # weights of seven bits, since sums of eight overflow on many x86 processors
    )
