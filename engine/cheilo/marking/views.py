"""Small square views of a photo, at a cost that does not grow with the photo."""

import math

import cv2
import numpy as np
from numpy.typing import ArrayLike

from cheilo.anatomy.frame import FaceFrame
from cheilo.arrays import Floats, Pixels

# Samples along each side of a view's pixel: enough to average out sensor noise and a halftone screen.
_MOST_SAMPLES = 3


def square(centre: ArrayLike, across: ArrayLike) -> FaceFrame:
    """The frame whose unit square, from -0.5 to 0.5, lies on `centre` with `across` as its top edge."""
    x, y = np.asarray(across, dtype=np.float64)
    return FaceFrame(np.asarray(centre, dtype=np.float64), np.array([[x, y], [-y, x]]))


def view_positions(indices: ArrayLike, size: int) -> Floats:
    """Pixel positions of a view of `size` pixels, in its unit square."""
    return (np.asarray(indices, dtype=np.float64) + 0.5) / size - 0.5


def view(pixels: Pixels, frame: FaceFrame, size: int, border: int = cv2.BORDER_REPLICATE) -> Pixels:
    """The frame's unit square as `size` × `size` pixels."""
    samples = min(math.ceil(frame.scale / size - 1e-6), _MOST_SAMPLES)
    fine = size * samples
    to_photo = np.column_stack([frame.axes.T / fine, frame.to_photo(view_positions([0, 0], fine))])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    sampled = cv2.warpAffine(pixels, to_photo, (fine, fine), flags=flags, borderMode=border)
    return np.asarray(cv2.resize(sampled, (size, size), interpolation=cv2.INTER_AREA), dtype=np.uint8)
