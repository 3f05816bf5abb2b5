"""Running a small network."""

from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray


def run_network(path: Path, *inputs: NDArray[np.generic]) -> NDArray[np.float32]:
    """On one example."""
    session = _session(path)
    feed = {
        wanted.name: given.astype(np.float32)[None] for wanted, given in zip(session.get_inputs(), inputs, strict=True)
    }
    output: NDArray[np.float32] = session.run(None, feed)[0][0]
    return output


@cache
def _session(path: Path) -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # its callers already keep every core busy
    options.log_severity_level = 4
    return onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])
