"""A photo as the rest of the engine sees it: upright sRGB pixels and where they came from."""

from dataclasses import dataclass, field, replace

import cv2
import numpy as np

from cheilo.arrays import Pixels, Point

_ROTATIONS = {1: cv2.ROTATE_90_CLOCKWISE, 2: cv2.ROTATE_180, 3: cv2.ROTATE_90_COUNTERCLOCKWISE}


@dataclass(frozen=True)
class Orientation:
    """What the user did to the upright photo: a left-right flip first, then clockwise quarter turns."""

    flipped: bool = False
    quarter_turns: int = 0

    def then(self, change: "Orientation") -> "Orientation":
        """This orientation followed by `change`."""
        turns = -self.quarter_turns if change.flipped else self.quarter_turns
        return Orientation(self.flipped != change.flipped, (turns + change.quarter_turns) % 4)

    def inverse(self) -> "Orientation":
        """The change that undoes this one."""
        return self if self.flipped else Orientation(False, -self.quarter_turns % 4)

    def move(self, point: Point, size: tuple[int, int]) -> Point:
        """Where `point` of a photo of `size` (width, height) lands."""
        (x, y), (width, height) = point, size
        if self.flipped:
            x = width - 1 - x
        for _ in range(self.quarter_turns % 4):
            x, y, width, height = height - 1 - y, x, height, width
        return x, y

    def applied_to(self, pixels: Pixels) -> Pixels:
        """`pixels` flipped and turned."""
        if self.flipped:
            pixels = np.asarray(cv2.flip(pixels, 1))
        turns = self.quarter_turns % 4
        return np.asarray(cv2.rotate(pixels, _ROTATIONS[turns])) if turns else pixels


FLIP = Orientation(flipped=True)
TURN_CLOCKWISE = Orientation(quarter_turns=1)
TURN_ANTICLOCKWISE = Orientation(quarter_turns=3)


@dataclass(frozen=True, eq=False)
class Photo:
    """`pixels` has shape (height, width, 3). `sha256` is the hash of the source file's bytes."""

    pixels: Pixels = field(repr=False)
    sha256: str
    orientation: Orientation = field(default_factory=Orientation)
    synthetic: bool = False

    @property
    def size(self) -> tuple[int, int]:
        """Width and height."""
        return self.pixels.shape[1], self.pixels.shape[0]

    def reoriented(self, change: Orientation) -> "Photo":
        """The photo flipped or turned, as for a scan or a mirrored selfie."""
        return replace(self, pixels=change.applied_to(self.pixels), orientation=self.orientation.then(change))
