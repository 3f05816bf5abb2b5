"""A pinhole camera: from metres in the arena to pixels in the picture."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

WIDTH, HEIGHT = 640, 360
NEAREST = 1.0  # metres; anything nearer is out of the picture

Floats = NDArray[np.float64]
Picture = NDArray[np.uint8]


class Camera:
    def __init__(self, position: Floats, target: Floats, metres_across: float) -> None:
        self.distance = float(np.linalg.norm(target - position))
        self.focal_length = WIDTH * self.distance / metres_across
        x, y, z = (target - position) / self.distance
        level = np.hypot(x, y)
        turn = np.array([[y / level, -x / level, 0], [x * z / level, y * z / level, -level], [x, y, z]])
        lens = np.array([[self.focal_length, 0, WIDTH / 2], [0, self.focal_length, HEIGHT / 2], [0, 0, 1]])
        self._matrix = lens @ turn
        self._position = position

    def project(self, points: ArrayLike) -> tuple[Floats, Floats]:
        """Each point's pixel, and its depth in metres."""
        seen = (np.asarray(points) - self._position) @ self._matrix.T
        depths = seen[..., 2]
        return seen[..., :2] / np.maximum(depths, NEAREST)[..., None], depths

    def homography(self, corner: Floats, across: Floats, down: Floats) -> Floats:
        """Maps a texture that lies at `corner` and whose pixels step by `across` and `down`."""
        return np.asarray(self._matrix @ np.column_stack([across, down, corner - self._position]))
