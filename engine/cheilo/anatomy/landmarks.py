"""One photo's marking: the cleft, its points, and how far each is trusted."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from cheilo.anatomy.cleft import SIDES, Cleft
from cheilo.anatomy.names import cleft_names, mirrored_name, required_names
from cheilo.arrays import Point, Points
from cheilo.photo.photo import Orientation


@dataclass(frozen=True)
class Landmarks:
    """Points by name, in the photo's pixels. The set may be partial while it is being marked.

    `proposed` holds the points that the product placed and nobody has confirmed, each with a confidence from 0 to 1.
    Every other point is the user's own.
    """

    cleft: Cleft
    points: Points
    proposed: Mapping[str, float] = field(default_factory=dict)
    cleft_confirmed: bool = True
    mm_per_pixel: float | None = None

    @property
    def missing(self) -> tuple[str, ...]:
        """The required points that are still to place, in marking order."""
        return tuple(name for name in required_names(self.cleft) if name not in self.points)

    @property
    def is_confirmed(self) -> bool:
        """Whether the user has confirmed the cleft and every required point."""
        return self.cleft_confirmed and not any(name in self.proposed for name in required_names(self.cleft))

    def placed(self, name: str, point: Point) -> "Landmarks":
        """With one point put there by the user, and so confirmed."""
        proposed = {other: confidence for other, confidence in self.proposed.items() if other != name}
        return replace(self, points={**self.points, name: point}, proposed=proposed)

    def without(self, *names: str) -> "Landmarks":
        """With these points taken away."""
        return replace(
            self,
            points={name: point for name, point in self.points.items() if name not in names},
            proposed={name: confidence for name, confidence in self.proposed.items() if name not in names},
        )

    def with_cleft(self, cleft: Cleft) -> "Landmarks":
        """With the cleft that the user states. A side that is not open loses its cleft points."""
        closed = [name for side in SIDES if side not in cleft.open_sides for name in cleft_names(side)]
        return replace(self.without(*closed), cleft=cleft, cleft_confirmed=True)

    def confirmed(self) -> "Landmarks":
        """With the cleft and every point accepted as they stand."""
        return replace(self, proposed={}, cleft_confirmed=True)

    def reoriented(self, change: Orientation, size: tuple[int, int]) -> "Landmarks":
        """Following a photo of `size` (width, height) through `change`. A flip swaps the sides."""
        renamed = mirrored_name if change.flipped else str
        return replace(
            self,
            cleft=self.cleft.mirrored() if change.flipped else self.cleft,
            points={renamed(name): change.move(point, size) for name, point in self.points.items()},
            proposed={renamed(name): confidence for name, confidence in self.proposed.items()},
        )
