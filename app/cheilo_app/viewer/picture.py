"""A picture ready for the screen, at any zoom in a few milliseconds whatever the size of the photo."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, Protocol

import cv2
import numpy as np

from cheilo.anatomy.names import BASE, EYES
from cheilo.arrays import Floats, Pixels, Points

# Left, top, right and bottom edge, where the top left pixel spans 0 to 1.
Box = tuple[float, float, float, float]

_SMALLEST_LEVEL = 200


class Patch(Protocol):
    """Pixels, at any resolution, that replace a box of the photo."""

    @property
    def pixels(self) -> Pixels: ...
    @property
    def box(self) -> tuple[int, int, int, int]: ...


@dataclass(frozen=True, eq=False)
class Layer:
    """The pixels of a box, at full size and at each half of that."""

    levels: tuple[Pixels, ...]
    box: Box

    @staticmethod
    def of(pixels: Pixels, box: Box) -> "Layer":
        """Slow for a large photo: call it in the worker."""
        levels: list[Any] = [np.ascontiguousarray(pixels)]
        while min(levels[-1].shape[:2]) > 1 and max(levels[-1].shape[:2]) > 2 * _SMALLEST_LEVEL:
            height, width = levels[-1].shape[:2]
            # At an exact half, linear interpolation is the mean of four pixels; area is far slower at an odd size.
            levels.append(cv2.resize(levels[-1], (width // 2, height // 2), interpolation=cv2.INTER_LINEAR))
        return Layer(tuple(levels), box)

    def draw(self, target: Pixels, to_target: Floats) -> None:
        """Paint into `target`, through the 3 × 3 matrix from the photo's positions to the target's."""
        left, top, right, bottom = self.box
        wanted_width = (right - left) * math.hypot(*to_target[:2, 0])
        level = next((level for level in reversed(self.levels) if level.shape[1] >= wanted_width), self.levels[0])
        step_x, step_y = (right - left) / level.shape[1], (bottom - top) / level.shape[0]
        to_photo = np.array([[step_x, 0, left + (step_x - 1) / 2], [0, step_y, top + (step_y - 1) / 2], [0, 0, 1]])
        matrix = (to_target @ to_photo)[:2]
        cv2.warpAffine(level, matrix, target.shape[1::-1], target, cv2.INTER_LINEAR, cv2.BORDER_TRANSPARENT)


@dataclass(frozen=True, eq=False)
class Picture:
    """A photo with patches over it. `points` align it with other pictures; `note` is shown on it."""

    layers: tuple[Layer, ...] = field(repr=False)
    title: str = ""
    points: Points = field(default_factory=dict)
    simulated: bool = False
    note: str = ""

    @staticmethod
    def of(
        pixels: Pixels, title: str = "", points: Points | None = None, simulated: bool = False, note: str = ""
    ) -> "Picture":
        """Slow for a large photo: call it in the worker."""
        return Picture(
            (Layer.of(pixels, (0, 0, pixels.shape[1], pixels.shape[0])),), title, points or {}, simulated, note
        )

    def with_patch(self, patch: Patch, **changes: Any) -> "Picture":
        """With a patch on top. The photo's pixels are shared, not copied."""
        return replace(self, layers=(*self.layers, Layer.of(patch.pixels, patch.box)), **changes)

    @property
    def box(self) -> Box:
        """The whole picture."""
        return self.layers[0].box

    @property
    def lip_box(self) -> Box:
        """The nose and lips alone."""
        return self._around(BASE, 0.25)

    @property
    def face_box(self) -> Box:
        """Every point, with enough of the face around them to judge a result."""
        return self._around(self.points, 0.42)

    @property
    def points_box(self) -> Box:
        """Every point, as close as marking needs."""
        return self._around(self.points, 0.2)

    def _around(self, names: Iterable[str], margin: float) -> Box:
        if not all(name in self.points for name in BASE):
            return self.box
        points = np.array([self.points[name] for name in names])
        low, high = points.min(axis=0), points.max(axis=0)
        room = margin * max(high - low)
        (left, top), (right, bottom) = np.maximum(low - room, 0), np.minimum(high + room, self.box[2:])
        return left, top, right, bottom

    def render(self, size: tuple[int, int], to_target: Floats, background: tuple[int, int, int]) -> Pixels:
        """The picture in a target of `size` (width, height)."""
        target = np.empty((size[1], size[0], 3), np.uint8)
        target[:] = np.tile(np.array(background, np.uint8), (size[0], 1))
        for layer in self.layers:
            layer.draw(target, to_target)
        return target


def alignment(picture: Picture, reference: Picture) -> Floats:
    """The shift, turn and scale that lay `picture` over `reference`, as a 3 × 3 matrix.

    By the inner eye corners, which surgery leaves alone; in a close-up by the other points; with none, by size.
    """
    if picture.layers[0] is reference.layers[0]:
        return np.eye(3)
    shared = picture.points.keys() & reference.points.keys()
    names = EYES if shared.issuperset(EYES) else [name for name in BASE if name in shared]
    source, target = (np.array([complex(*each.points[name]) for name in names]) for each in (picture, reference))
    if len(set(source)) < 2 or len(set(target)) < 2:
        source, target = (np.array([0, 1j * each.box[3]]) + each.box[2] / 2 for each in (picture, reference))
    centred = source - source.mean()
    turn = np.vdot(centred, target) / np.vdot(centred, centred)
    shift = target.mean() - turn * source.mean()
    return np.array([[turn.real, -turn.imag, shift.real], [turn.imag, turn.real, shift.imag], [0, 0, 1]])
