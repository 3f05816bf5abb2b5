"""Three small networks, fitted to drawn scoreboards by `annotation.video.scoreboard.training`."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from annotation.video.network import run_network

FOLDER = Path(__file__).parent


def run(name: str, *inputs: NDArray[np.generic]) -> NDArray[np.float32]:
    return run_network(FOLDER / f"{name}.onnx", *inputs)
