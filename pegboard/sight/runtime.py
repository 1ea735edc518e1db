"""Running a trained network on one core, in little memory."""

from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

WEIGHTS = Path(__file__).parent / "weights"
Numbers = NDArray[np.float32]


class Network:
    def __init__(self, file: Path) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        # These would keep memory for every shape of picture that was ever read.
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False
        self._session = onnxruntime.InferenceSession(file, options, providers=["CPUExecutionProvider"])

    def __call__(self, pixels: NDArray[np.uint8]) -> Numbers:
        return np.asarray(self._session.run(None, {"pixels": pixels})[0])
