"""The nose and mouth of a photo, upright and at a standard size."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from cheilo.anatomy.names import EYES
from cheilo.arrays import Floats, Floats32, Pixels, Points, Positions, as_pairs

# Added before taking logarithms, so that the noise in deep shadow is not blown up.
_BLACK_LEVEL = 16.0
_LOG = np.log(np.arange(256, dtype=np.float32) + np.float32(_BLACK_LEVEL))
FRACTION_BITS = 4


def to_log(pixels: Pixels) -> Floats32:
    """Log colour, in which a change of light is an addition."""
    return np.asarray(cv2.LUT(pixels, _LOG), dtype=np.float32)


def from_log(colour: Floats32) -> Pixels:
    """The reverse of `to_log`."""
    return np.asarray(cv2.convertScaleAbs(cv2.exp(np.maximum(colour, _LOG[0])), beta=-_BLACK_LEVEL), dtype=np.uint8)


def fixed_point(pixels: Positions) -> NDArray[np.int32]:
    """Pixel positions as OpenCV draws them, with a shift of `FRACTION_BITS`."""
    return np.asarray(np.round(as_pairs(pixels) * (1 << FRACTION_BITS)), dtype=np.int32)


@dataclass(frozen=True, eq=False)
class Canvas:
    """A grid over the mouth frame, in which the mouth corners are -0.5 (the patient's right) and 0.5, y down.

    `origin` and `unit` place that frame in the photo. `corner` is the top left pixel's position in the frame, and
    `resolution` the pixels to a mouth width.
    """

    origin: complex
    unit: complex
    corner: complex
    resolution: float
    shape: tuple[int, int]

    @classmethod
    def around(cls, points: Points, resolution: float) -> "Canvas":
        """The canvas that holds the cheeks, the lower nose and the mouth, and stays clear of the eyes."""
        right, left = complex(*points["ch_r"]), complex(*points["ch_l"])
        origin, unit = (right + left) / 2, left - right
        at = {name: (complex(*point) - origin) / unit for name, point in points.items()}
        reach = max(0.82, abs(at["al_r"].real) + 0.33, abs(at["al_l"].real) + 0.33)
        alae = min(at["al_r"].imag, at["al_l"].imag)
        top = max([alae - 0.5, *(alae + 0.7 * (at[eye].imag - alae) for eye in EYES if eye in at)])
        top = min(top, alae - 0.2)
        bottom = max(at["sti"].imag, 0) + 0.25
        columns, rows = round(reach * resolution), round((bottom - top) * resolution)
        return cls(origin, unit, complex(-columns / resolution, top), resolution, (rows, 2 * columns + 1))

    def named(self, points: Points) -> dict[str, complex]:
        """Photo points in the mouth frame."""
        return {name: (complex(*point) - self.origin) / self.unit for name, point in points.items()}

    def in_photo(self, positions: ArrayLike) -> Floats:
        """Mouth-frame positions as (x, y) in the photo."""
        return as_pairs(np.asarray(positions) * self.unit + self.origin)

    def in_pixels(self, positions: ArrayLike) -> Positions:
        """Mouth-frame positions as column + i row."""
        return (np.asarray(positions, dtype=np.complex128) - self.corner) * self.resolution

    @cached_property
    def x(self) -> Floats:
        """Each column's place in the mouth frame."""
        return self.corner.real + np.arange(self.shape[1]) / self.resolution

    @cached_property
    def y(self) -> Floats:
        """Each row's place in the mouth frame."""
        return self.corner.imag + np.arange(self.shape[0]) / self.resolution

    def window(self, low: complex, high: complex) -> tuple["Canvas", tuple[slice, slice]]:
        """The part between two corners, and its slices of this canvas."""
        start, end = np.clip(as_pairs(self.in_pixels([low, high])).round().astype(int), 0, self.shape[::-1]).tolist()
        shape = (end[1] - start[1], end[0] - start[0])
        part = Canvas(self.origin, self.unit, self.corner + complex(*start) / self.resolution, self.resolution, shape)
        return part, (slice(start[1], end[1]), slice(start[0], end[0]))

    def box(self, size: tuple[int, int]) -> tuple[int, int, int, int]:
        """The left, top, right and bottom of the canvas, within a photo of `size`."""
        corners = self.in_photo([x + 1j * y for x in self.x[[0, -1]] for y in self.y[[0, -1]]])
        left, top = np.clip(np.floor(corners.min(axis=0)), 0, size).astype(int).tolist()
        right, bottom = np.clip(np.ceil(corners.max(axis=0)) + 1, 0, size).astype(int).tolist()
        return left, top, right, bottom

    def to_box(self, box: tuple[int, int, int, int], size: tuple[int, int]) -> Floats:
        """The affine matrix from canvas pixels to a picture of `box` that is `size` pixels large."""
        step = self.unit / self.resolution
        columns = as_pairs([step, 1j * step, self.corner * self.unit + self.origin - complex(*box[:2]) + 0.5 + 0.5j])
        matrix: Floats = (columns * size / np.subtract(box[2:], box[:2])).T
        matrix[:, 2] -= 0.5
        return matrix

    def cut_from(self, pixels: Pixels) -> Pixels:
        """The photo on this canvas."""
        left, top, right, bottom = box = self.box((pixels.shape[1], pixels.shape[0]))
        crop: cv2.typing.MatLike = pixels[top:bottom, left:right]
        factor = int(abs(self.unit) / self.resolution + 0.4)
        if factor > 1:
            # Averaging whole blocks is the quick way to shrink without aliasing.
            width, height = (right - left) // factor, (bottom - top) // factor
            box = (left, top, left + width * factor, top + height * factor)
            crop = cv2.resize(crop[: height * factor, : width * factor], (width, height), interpolation=cv2.INTER_AREA)
        matrix = self.to_box(box, (crop.shape[1], crop.shape[0]))
        flags = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
        cut = cv2.warpAffine(crop, matrix, self.shape[::-1], flags=flags, borderMode=cv2.BORDER_REPLICATE)
        return np.asarray(cut, dtype=np.uint8)

    def sample(self, image: Floats32, positions: Positions) -> Floats32:
        """The image's values at a two-dimensional array of positions."""
        where = as_pairs(self.in_pixels(positions)).astype(np.float32)
        values = cv2.remap(image, where[..., 0], where[..., 1], cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
        return np.asarray(values, dtype=np.float32)

    def blurred(self, image: Floats32, width: float) -> Floats32:
        """Gaussian blur, with a deviation of `width` mouth widths."""
        return np.asarray(cv2.GaussianBlur(image, (0, 0), max(width * self.resolution, 0.3)), dtype=np.float32)

    def filled(self, polygon: Positions) -> Floats32:
        """1 inside the polygon and 0 outside."""
        mask = np.zeros(self.shape, np.uint8)
        cv2.fillPoly(mask, [self._fixed_point(polygon)], 255, cv2.LINE_AA, FRACTION_BITS)
        return mask * np.float32(1 / 255)

    def stroked(self, lines: list[Positions], thickness: int = 1) -> Floats32:
        """1 on the lines and 0 off them."""
        mask = np.zeros(self.shape, np.uint8)
        cv2.polylines(mask, list(map(self._fixed_point, lines)), False, 255, thickness, cv2.LINE_AA, FRACTION_BITS)
        return mask * np.float32(1 / 255)

    def distance_to(self, lines: list[Positions]) -> Floats32:
        """How far each pixel is from the nearest line, in mouth widths."""
        pixels = cv2.distanceTransform((self.stroked(lines) < 0.4).view(np.uint8), cv2.DIST_L2, 5)
        return np.asarray(pixels / self.resolution, dtype=np.float32)

    def _fixed_point(self, line: Positions) -> NDArray[np.int32]:
        return fixed_point(self.in_pixels(line))
