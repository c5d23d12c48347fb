"""Making pictures smaller for display."""

import cv2
import numpy as np

from cheilo.arrays import Pixels


def shrink(pixels: Pixels, max_side: int) -> Pixels:
    """`pixels` with its longer side at most `max_side`; never enlarged."""
    height, width = pixels.shape[:2]
    scale = max_side / max(width, height)
    if scale >= 1:
        return pixels
    # Averaging whole blocks is several times faster than averaging by a fraction, so most of the way is done so.
    block = min(int(0.5 / scale), width, height)
    if block > 1:
        pixels = np.asarray(cv2.resize(pixels, None, fx=1 / block, fy=1 / block, interpolation=cv2.INTER_AREA))
    size = max(1, round(width * scale)), max(1, round(height * scale))
    return np.asarray(cv2.resize(pixels, size, interpolation=cv2.INTER_AREA))
