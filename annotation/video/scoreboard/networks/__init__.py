"""Three small networks, fitted to drawn scoreboards by `annotation.video.scoreboard.training`."""

from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

FOLDER = Path(__file__).parent


def run(name: str, *inputs: NDArray[np.generic]) -> NDArray[np.float32]:
    """On one example."""
    session = _session(name)
    feed = {
        wanted.name: given.astype(np.float32)[None] for wanted, given in zip(session.get_inputs(), inputs, strict=True)
    }
    output: NDArray[np.float32] = session.run(None, feed)[0][0]
    return output


@cache
def _session(name: str) -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # the scan already keeps every core busy
    options.log_severity_level = 4
    return onnxruntime.InferenceSession(str(FOLDER / f"{name}.onnx"), options, providers=["CPUExecutionProvider"])
