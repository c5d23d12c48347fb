"""Carries a repair from the canvas back to the photo, with the detail that the canvas is too coarse to hold."""

from dataclasses import dataclass, field
from typing import TypeVar

import cv2
import numpy as np
from numpy.typing import NDArray

from cheilo.anatomy.canvas import Canvas
from cheilo.arrays import Floats32, Pixels, Positions, as_complex
from cheilo.photo.scaling import shrink
from cheilo.repair.grain import TILE, matching_grain

Value = TypeVar("Value", np.uint8, np.float32)
_NO_DETAIL = 128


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


def shifted(image: NDArray[Value], offset: cv2.typing.MatLike) -> NDArray[Value]:
    """Each pixel taken from `offset` (x, y) away."""
    flags = cv2.INTER_CUBIC | cv2.WARP_RELATIVE_MAP
    return np.asarray(cv2.remap(image, offset, np.empty(0), flags, borderMode=cv2.BORDER_REPLICATE), dtype=image.dtype)


class Backdrop:
    """The photo round the canvas at one size, split into what the canvas `source` shows and the remaining detail."""

    def __init__(
        self,
        photo: Pixels,
        box: tuple[int, int, int, int],
        scale: float,
        canvas: Canvas,
        source: Pixels,
        skin: Positions,
    ) -> None:
        left, top, right, bottom = self._box = box
        width, height = max(round((right - left) * scale), 1), max(round((bottom - top) * scale), 1)
        self._source, self._matrix = source, canvas.to_box(self._box, (width, height))
        self.pixels = photo[top:bottom, left:right]
        if scale < 1:
            self.pixels = np.asarray(cv2.resize(shrink(self.pixels, max(width, height)), (width, height)))
        detail = cv2.addWeighted(self.pixels, 1, self.enlarged(_doubled(source)), -1, _NO_DETAIL)
        self._detail = np.asarray(detail, dtype=np.uint8)
        radius = int(np.clip(5 * abs(canvas.unit) * scale / canvas.resolution, 4, 40))
        grain = matching_grain(self._detail, self.in_pixels(canvas.in_pixels(skin)), radius, (TILE, width))
        self._grain = cv2.convertScaleAbs(grain, beta=_NO_DETAIL)

    def in_pixels(self, canvas_pixels: Positions) -> Positions:
        """Canvas pixel positions on this picture."""
        across, down, origin = as_complex(self._matrix.T)
        return np.asarray(origin + across * canvas_pixels.real + down * canvas_pixels.imag)

    def patch(self, pixels: cv2.typing.MatLike) -> Patch:
        """A picture of this size, with its place in the photo."""
        return Patch(np.asarray(pixels, dtype=np.uint8), self._box)

    def show(self, painting: Painting) -> Patch:
        """The painting at this size. Detail moves with its tissue, and grain stands in where tissue was repainted."""
        offset = cv2.transform(painting.offset, self._matrix[:, :2])
        repainted = cv2.transform(cv2.absdiff(painting.pixels, self._source), np.ones((1, 3))) > 0
        moved = np.abs(offset[..., 0]) + np.abs(offset[..., 1]) > 0.05
        changed = cv2.dilate((repainted | moved).view(np.uint8), np.ones((3, 3), np.uint8))
        picture, doubled = self.pixels.copy(), _doubled(painting.pixels)
        # Band by band, so that a huge close-up needs little more memory than its picture.
        for top in range(0, len(picture), TILE):
            mask = self.enlarged(changed, (0, top, picture.shape[1], min(TILE, len(picture) - top)), cv2.INTER_NEAREST)
            left, skipped, width, height = cv2.boundingRect(mask)
            if not width:
                continue
            part, within = (left, top + skipped, width, height), np.s_[skipped : skipped + height, left : left + width]
            own = self.enlarged(painting.own, part)
            sources = self.enlarged(cv2.add(offset, np.array([left, top + skipped, 0, 0], float)), part)
            detail = cv2.blendLinear(shifted(self._detail, sources), self._grain[within], own, 1 - own)
            drawn = cv2.addWeighted(self.enlarged(doubled, part), 1, detail, 1, -_NO_DETAIL)
            cv2.copyTo(drawn, mask[within], picture[top:][within])
        return self.patch(picture)

    def enlarged(
        self, image: cv2.typing.MatLike, part: tuple[int, int, int, int] | None = None, flags: int = cv2.INTER_LINEAR
    ) -> cv2.typing.MatLike:
        """An image of the canvas at this size, or just the `part` (left, top, width, height) of it."""
        left, top, width, height = part or (0, 0, *self.pixels.shape[1::-1])
        step = len(self._source) / len(image)
        to_canvas = np.array([[step, 0, (step - 1) / 2], [0, step, (step - 1) / 2], [0, 0, 1]])
        matrix = self._matrix @ to_canvas - [[0, 0, left], [0, 0, top]]
        return cv2.warpAffine(image, matrix, (width, height), flags=flags, borderMode=cv2.BORDER_REPLICATE)


def _doubled(pixels: Pixels) -> cv2.typing.MatLike:
    """Enlarging this linearly is as smooth as a cubic enlargement of `pixels`, and twice as quick."""
    return cv2.resize(pixels, None, fx=2, fy=2, interpolation=cv2.INTER_CUBIC)
