"""Soft brushes on a grid in the face frame. Every position and length is in mouth widths."""

import math
from typing import Any

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from cheilo.anatomy.curves import distances_along, evenly
from cheilo.arrays import Floats, Floats32, as_complex, as_pairs

# Values on the grid. They are single precision, which NumPy's annotations lose in arithmetic.
Field = NDArray[np.floating[Any]]

_SUPERSAMPLING = 4
_SPLINE_STEPS = np.linspace(0, 1, 12, endpoint=False)[:, None, None]


def spline(*knots: ArrayLike) -> Floats:
    """A smooth curve through the knots, whose tangents shorten beside a short span so that it never loops."""
    points = np.array(knots, dtype=np.float64)
    spans = np.diff(points, axis=0)
    lengths = np.maximum(np.hypot(*spans.T), 1e-9)[:, None]
    directions = spans / lengths
    inner = (directions[:-1] * lengths[1:] + directions[1:] * lengths[:-1]) / (lengths[:-1] + lengths[1:])
    tangents = np.vstack([directions[:1], inner, directions[-1:]])
    t = _SPLINE_STEPS
    bends = lengths * t * (1 - t) * ((1 - t) * tangents[:-1] - t * tangents[1:])
    curve = points[:-1] + spans * t * t * (3 - 2 * t) + bends
    return np.vstack([curve.transpose(1, 0, 2).reshape(-1, 2), points[-1:]])


def resized(field: Field, shape: tuple[int, ...], interpolation: int) -> Floats32:
    """The field with `shape` rows and columns."""
    return np.asarray(cv2.resize(field, (shape[1], shape[0]), interpolation=interpolation), dtype=np.float32)


def blurred(field: Field, sigma: float) -> Floats32:
    """A Gaussian blur in pixels. A wide one is done on a smaller copy, so that all cost about the same."""
    if sigma < 4:
        return np.asarray(cv2.GaussianBlur(field, (0, 0), sigma), dtype=np.float32)
    smaller = blurred(np.asarray(cv2.pyrDown(field), dtype=np.float32), math.sqrt(sigma**2 - 2) / 2)
    return np.asarray(cv2.pyrUp(smaller)[: field.shape[0], : field.shape[1]], dtype=np.float32)


class Easel:
    """The rectangle from `low` to `high`, with `density` cells to a mouth width. `x` is a row and `y` a column."""

    def __init__(self, low: Floats, high: Floats, density: float) -> None:
        self.low, self.density = low, float(density)
        columns, rows = np.ceil((high - low) * density).astype(int) + 1
        self.shape = (int(rows), int(columns))
        self.x: Floats32 = (low[0] + np.arange(columns) / density).astype(np.float32)[None, :]
        self.y: Floats32 = (low[1] + np.arange(rows) / density).astype(np.float32)[:, None]

    def blank(self) -> Floats32:
        """Zero everywhere."""
        return np.zeros(self.shape, np.float32)

    def blur(self, field: Field, sigma: float) -> Floats32:
        """A Gaussian blur."""
        return blurred(field, float(sigma) * self.density)

    def fill(self, *curves: ArrayLike) -> Floats32:
        """How much of each cell lies inside the outline that the curves make, end to end."""
        cells = (np.vstack([np.asarray(curve) for curve in curves]) - self.low) * self.density
        field, window, corner = self._window(cells, 2)
        if window.size:
            fine = np.zeros(np.multiply(window.shape, _SUPERSAMPLING), np.uint8)
            outline = np.rint((cells - corner + 0.5) * _SUPERSAMPLING - 0.5).astype(np.int32)
            cv2.fillPoly(fine, [outline], 255)
            window[:] = cv2.resize(fine, window.shape[::-1], interpolation=cv2.INTER_AREA) / np.float32(255)
        return field

    def stroke(self, curve: Floats, sigma: float, strengths: ArrayLike = (1.0,)) -> Floats32:
        """An airbrushed line, whose peak follows `strengths` from one end to the other."""
        cells = (curve - self.low) * self.density
        length = distances_along(as_complex(cells))[-1]
        along = np.linspace(0, 1, int(length * 2) + 2)
        dabs = as_pairs(evenly(as_complex(cells), len(along)))
        peaks = np.asarray(strengths, dtype=np.float64)
        width = max(float(sigma) * self.density, 0.6)
        ink = np.interp(along, np.linspace(0, 1, len(peaks)), peaks) * length / len(along)
        field, window, corner = self._window(cells, 4 * width + 2)
        if window.size:
            whole, part = np.divmod(dabs - corner, 1)
            inside = ((whole >= 0) & (whole < np.array(window.shape[::-1]) - 1)).all(axis=1)
            for step in np.ndindex(2, 2):
                column, row = (whole[inside] + step).astype(int).T
                np.add.at(window, (row, column), (ink * np.abs(1 - part - step).prod(axis=1))[inside])
            window[:] = blurred(window, width) * (math.sqrt(2 * math.pi) * float(sigma) * self.density)
        return field

    def blob(self, centre: ArrayLike, width: float, height: float) -> Floats32:
        """A Gaussian spot that peaks at 1."""
        x, y = map(float, np.asarray(centre))
        # The cap keeps the tails clear of denormal numbers, which are very slow.
        across = np.exp(-0.5 * np.minimum(((self.x - x) / float(width)) ** 2, 30))
        down = np.exp(-0.5 * np.minimum(((self.y - y) / float(height)) ** 2, 30))
        return np.asarray(across * down, dtype=np.float32)

    def pillow(self, cover: Floats32, reach: float) -> Floats32:
        """The region blown up like a cushion: round at its edge, and level at 1 well beyond `reach` from it."""
        field = self.blank()
        left, top, width, height = cv2.boundingRect((cover > 0).astype(np.uint8))
        if width:
            window = np.s_[max(top - 8, 0) : top + height + 8, max(left - 8, 0) : left + width + 8]
            field[window] = np.sqrt(np.maximum(_membrane(cover[window], float(reach) * self.density), 0))
        return field

    def noise(self, rng: np.random.Generator, width: float, height: float) -> Floats32:
        """Smooth noise of about unit spread, with features of this size."""
        shape = (np.divide(self.shape, np.maximum(np.multiply((height, width), self.density), 1)) + 2).astype(int)
        return resized(rng.standard_normal(tuple(shape), dtype=np.float32), self.shape, cv2.INTER_CUBIC)

    def _window(self, cells: Floats, margin: float) -> tuple[Floats32, Floats32, Floats]:
        field = self.blank()
        corner = np.clip(np.floor(cells.min(axis=0) - margin), 0, self.shape[::-1])
        (left, top), (right, bottom) = corner.astype(int), np.maximum(cells.max(axis=0) + margin + 1, 0).astype(int)
        return field, field[top:bottom, left:right], corner


def _membrane(cover: Floats32, reach: float) -> Floats32:
    """Relaxes `u - reach² ∇²u = 1` with `u = 0` outside the cover, from coarse cells to fine."""
    if reach > 2 and min(cover.shape) > 8:
        coarse = resized(cover, tuple((side + 1) // 2 for side in cover.shape), cv2.INTER_AREA)
        lift = resized(_membrane(coarse, reach / 2), cover.shape, cv2.INTER_LINEAR)
    else:
        lift = np.zeros_like(cover)
    pressure = 1 / (4 * reach**2)
    held = cover**3 / np.float32(1 + pressure)
    for _ in range(6 if cover.size > 40_000 else 24):
        lift = (np.asarray(cv2.GaussianBlur(lift, (3, 3), 0), dtype=np.float32) + pressure) * held
    return lift
