"""Which part of a picture is in view. Canvases that share a camera zoom and pan together."""

import numpy as np
from PySide6.QtCore import QObject, Signal

from cheilo.arrays import Floats, Point
from cheilo_app.viewer.picture import Box

_CLOSEST_PIXELS = 16
_FARTHEST = 1.5


class Camera(QObject):
    """A region, in the pixels of the reference picture, that each canvas fits into itself."""

    moved = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._centre = np.zeros(2)
        self._span = np.ones(2)
        self._whole: Box = (0, 0, 1, 1)

    def frame(self, region: Box, whole: Box) -> None:
        """Look at `region` of a picture, and from now on stay within reach of `whole`."""
        corners = np.reshape(region, (2, 2))
        self._whole, self._span = whole, np.maximum(corners[1] - corners[0], 1.0)
        self._look_at(corners.mean(axis=0) - 0.5)

    def zoom(self, factor: float, about: Point | None = None) -> None:
        """Magnify, keeping the position `about` where it is on screen."""
        farthest = _FARTHEST * max(self._whole[2:])
        factor = max(min(factor, self._span.max() / _CLOSEST_PIXELS), self._span.max() / farthest)
        fixed = self._centre if about is None else np.array(about)
        self._span = self._span / factor
        self._look_at(fixed + (self._centre - fixed) / factor)

    def pan(self, shift: Floats) -> None:
        """Move the view by `shift` pixels of the picture."""
        self._look_at(self._centre + shift)

    def matrix(self, width: float, height: float) -> Floats:
        """From the picture's positions to those of a canvas of this size, as a 3 × 3 matrix."""
        scale = min(max(width, 1) / self._span[0], max(height, 1) / self._span[1])
        x, y = np.array([width, height]) / 2 - scale * self._centre
        return np.array([[scale, 0, x], [0, scale, y], [0, 0, 1]])

    def _look_at(self, centre: Floats) -> None:
        self._centre = np.clip(centre, np.subtract(self._whole[:2], 0.5), self._whole[2:])
        self.moved.emit()
