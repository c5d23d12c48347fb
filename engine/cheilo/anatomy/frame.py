"""The face frame: positions with the photo's shift, roll and size taken out."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from cheilo.anatomy.names import EYES, mirrored_name
from cheilo.arrays import Floats, Point, Points, as_point


def mouth_width(points: Points) -> float:
    """The distance between the mouth corners: the unit of every ratio and tolerance."""
    return math.dist(points["ch_r"], points["ch_l"])


@dataclass(frozen=True, eq=False)
class FaceFrame:
    """x runs to the patient's left and y to the chin, in mouth widths, from the midline at the mouth corners' level.

    `axes` has the two unit steps as rows, in pixels. A mirrored frame's x runs to the patient's right, and its
    named points swap sides, so that a right cleft looks like a left one.
    """

    origin: Floats
    axes: Floats

    @property
    def scale(self) -> float:
        """Pixels in one unit."""
        return float(np.hypot(*self.axes[0]))

    @property
    def is_mirrored(self) -> bool:
        """Whether the frame swaps the sides."""
        return bool(self.axes[0, 0] * self.axes[1, 1] < self.axes[0, 1] * self.axes[1, 0])

    def mirrored(self) -> "FaceFrame":
        """The same frame with the sides swapped."""
        return FaceFrame(self.origin, self.axes * [[-1.0], [1.0]])

    def to_face(self, pixels: ArrayLike) -> Floats:
        """Photo positions (..., 2) in this frame."""
        return (np.asarray(pixels, dtype=np.float64) - self.origin) @ self.axes.T / self.scale**2

    def to_photo(self, positions: ArrayLike) -> Floats:
        """Positions (..., 2) of this frame in the photo."""
        return np.asarray(positions, dtype=np.float64) @ self.axes + self.origin

    def points_to_face(self, points: Points) -> dict[str, Point]:
        """Named photo points in this frame."""
        return self._named(points, self.to_face(list(points.values())))

    def points_to_photo(self, points: Points) -> dict[str, Point]:
        """Named points of this frame in the photo."""
        return self._named(points, self.to_photo(list(points.values())))

    def _named(self, points: Points, positions: Floats) -> dict[str, Point]:
        names = map(mirrored_name, points) if self.is_mirrored else points
        return dict(zip(names, map(as_point, positions), strict=True))


def complex_points(points: Points) -> dict[str, complex]:
    """Each point as x + iy, for which turning and scaling are one product."""
    return {name: complex(x, y) for name, (x, y) in points.items()}


def origin_and_step(face: Mapping[str, Any]) -> tuple[Any, Any]:
    """The face frame of complex points, or of arrays of them, in which NaN stands for eyes that are not seen."""
    mouth, mouth_centre = face["ch_l"] - face["ch_r"], (face["ch_l"] + face["ch_r"]) / 2
    right_eye, left_eye = (face.get(name, np.nan) for name in EYES)
    close_up = np.isnan(left_eye - right_eye)
    across = np.where(close_up, mouth + (face["al_l"] - face["al_r"]) / 2, left_eye - right_eye)
    on_midline = np.where(close_up, mouth_centre, (left_eye + right_eye) / 2)
    across = across / np.abs(across)
    return on_midline + 1j * across * ((mouth_centre - on_midline) / across).imag, across * np.abs(mouth)


def face_frame(points: Points) -> FaceFrame:
    """The frame of a face: level with the eyes or, in a close-up, with the alae and mouth corners."""
    origin, step = origin_and_step(complex_points(points))
    return FaceFrame(np.array([origin.real, origin.imag]), np.array([[step.real, step.imag], [-step.imag, step.real]]))
