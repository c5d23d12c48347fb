"""Which part of a picture is in view. Canvases that share a camera zoom and pan together."""

import numpy as np
from PySide6.QtCore import QObject, Signal

from cheilo.arrays import Floats, Point
from cheilo_app.viewer.picture import Box

Size = tuple[int, int]

_CLOSEST_PIXELS = 16


class Camera(QObject):
    """A region, in the pixels of the reference picture, that each canvas fits into itself.

    No canvas is left with an empty strip on one side while the picture is cut off on the other.
    """

    moved = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.viewport: Size = (1, 1)
        self._centre, self._span, self._whole = np.zeros(2), np.ones(2), np.ones(2)

    def frame(self, region: Box, whole: Box) -> None:
        """Look at `region` of a picture whose box is `whole`."""
        corners = np.reshape(region, (2, 2))
        self._centre, self._span = corners.mean(axis=0) - 0.5, np.maximum(corners[1] - corners[0], 1.0)
        self._whole = np.array(whole[2:], dtype=np.float64)
        self.moved.emit()

    def zoom(self, factor: float, about: Point | None = None) -> None:
        """Magnify, keeping the position `about` where it is in a canvas of the size of `viewport`."""
        scale, centre = self._fit(self.viewport)
        farthest = min(np.divide(self.viewport, self._whole).min(), scale)
        factor = max(min(factor, self._span.max() / _CLOSEST_PIXELS), farthest / scale)
        fixed = centre if about is None else np.array(about)
        self._centre, self._span = fixed + (centre - fixed) / factor, self._span / factor
        self.moved.emit()

    def pan(self, shift: Point) -> None:
        """Move the picture by `shift` on screen."""
        scale, centre = self._fit(self.viewport)
        self._centre = centre - np.divide(shift, scale)
        self.moved.emit()

    def matrix(self, size: Size) -> Floats:
        """From the picture's positions to those of a canvas of this size, as a 3 × 3 matrix."""
        scale, centre = self._fit(size)
        x, y = np.divide(size, 2) - scale * centre
        return np.array([[scale, 0, x], [0, scale, y], [0, 0, 1]])

    def _fit(self, size: Size) -> tuple[float, Floats]:
        scale = float((np.maximum(size, 1) / self._span).min())
        half = np.minimum(np.divide(size, scale), self._whole) / 2
        return scale, np.clip(self._centre, half - 0.5, self._whole - half - 0.5)
