"""Carries a repair from the canvas back to the photo, with the detail that the canvas is too coarse to hold."""

from dataclasses import dataclass, field

import cv2
import numpy as np

from cheilo.anatomy.canvas import Canvas
from cheilo.arrays import Floats32, Pixels, Positions, as_complex
from cheilo.repair.grain import matching_grain


@dataclass(frozen=True, eq=False)
class Patch:
    """A picture of the part of the photo within `box` (left, top, right, bottom), perhaps at a smaller size."""

    pixels: Pixels = field(repr=False)
    box: tuple[int, int, int, int]


@dataclass(frozen=True, eq=False)
class Painting:
    """A canvas picture. `offset` leads from each pixel to its source, and `own` is how much of that source is left."""

    pixels: Pixels
    offset: Floats32
    own: Floats32


def shifted(image: cv2.typing.MatLike, offset: cv2.typing.MatLike) -> cv2.typing.MatLike:
    """Each pixel taken from `offset` (x, y) away."""
    flags = cv2.INTER_CUBIC | cv2.WARP_RELATIVE_MAP
    return cv2.remap(image, offset, None, flags, borderMode=cv2.BORDER_REPLICATE)  # type: ignore[call-overload,no-any-return]


class Backdrop:
    """The photo round the canvas at one size, split into what the canvas `source` shows and the remaining detail.

    Wherever a painting equals `source`, the two add up to the photo again, exactly.
    """

    def __init__(self, photo: Pixels, canvas: Canvas, source: Pixels, skin: Positions, max_side: int | None) -> None:
        left, top, right, bottom = self._box = canvas.box((photo.shape[1], photo.shape[0]))
        scale = min(1.0, (max_side or np.inf) / max(right - left, bottom - top))
        self._size = (max(round((right - left) * scale), 1), max(round((bottom - top) * scale), 1))
        self._matrix = canvas.to_box(self._box, self._size)
        self.pixels = np.asarray(cv2.resize(photo[top:bottom, left:right], self._size, interpolation=cv2.INTER_AREA))
        self._detail = cv2.subtract(self.pixels, self.enlarged(source, cv2.INTER_CUBIC), dtype=cv2.CV_16S)
        zoom = abs(canvas.unit) * scale / canvas.resolution
        radius = int(np.clip(5 * zoom, 4, 40))
        self._grain = matching_grain(self._detail.astype(np.float32), self.in_pixels(canvas.in_pixels(skin)), radius)

    def in_pixels(self, canvas_pixels: Positions) -> Positions:
        """Canvas pixel positions on this picture."""
        across, down, origin = as_complex(self._matrix.T)
        return np.asarray(origin + across * canvas_pixels.real + down * canvas_pixels.imag)

    def patch(self, pixels: cv2.typing.MatLike) -> Patch:
        """A picture of this size, with its place in the photo."""
        return Patch(np.asarray(pixels, dtype=np.uint8), self._box)

    def show(self, painting: Painting) -> Patch:
        """The painting at this size. Detail moves with its tissue, and grain stands in where tissue was repainted."""
        offset = self.enlarged(cv2.transform(painting.offset, self._matrix[:, :2]), cv2.INTER_LINEAR)
        own = self.enlarged(painting.own, cv2.INTER_LINEAR)
        moved = np.asarray(shifted(self._detail, offset), dtype=np.float32)
        detail = cv2.blendLinear(moved, self._grain, own, 1 - own)
        return self.patch(cv2.add(self.enlarged(painting.pixels, cv2.INTER_CUBIC), detail, dtype=cv2.CV_8U))

    def enlarged(self, image: cv2.typing.MatLike, flags: int) -> cv2.typing.MatLike:
        """A canvas image at this size."""
        return cv2.warpAffine(image, self._matrix, self._size, flags=flags, borderMode=cv2.BORDER_REPLICATE)
