"""Array types, and the one convention for positions.

A position is `(x, y)` in pixels of the upright photo, y down, with `(0, 0)` the centre of the top left pixel.
Images alone are indexed `[row, column]`.
"""

from collections.abc import Mapping

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Floats32 = NDArray[np.float32]
Integers = NDArray[np.intp]
Mask = NDArray[np.bool_]
Pixels = NDArray[np.uint8]
Positions = NDArray[np.complex128]

Point = tuple[float, float]
Points = Mapping[str, Point]


def as_point(position: Floats) -> Point:
    """A position as plain numbers."""
    return float(position[0]), float(position[1])


def as_complex(positions: ArrayLike) -> Positions:
    """Positions (..., 2) as x + iy, which makes turning and scaling one multiplication."""
    pairs = np.asarray(positions, dtype=np.float64)
    return pairs[..., 0] + 1j * pairs[..., 1]


def as_pairs(positions: ArrayLike) -> Floats:
    """The reverse of `as_complex`."""
    numbers = np.asarray(positions, dtype=np.complex128)
    return np.stack([numbers.real, numbers.imag], axis=-1)
