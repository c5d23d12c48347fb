"""Which side of the lip is cleft, and how far."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from cheilo.text import tr, translatable

# The patient's sides, as landmark names end. "r" is on the picture's left.
Side = Literal["r", "l"]
SIDES: tuple[Side, Side] = ("r", "l")
# Along the face frame's x axis, from the midline towards each side.
OUTWARD: dict[Side, int] = {"r": -1, "l": 1}


def other_side(side: Side) -> Side:
    """The opposite side."""
    return "l" if side == "r" else "r"


class Extent(StrEnum):
    """The state of one side of the lip."""

    NONE = "none"
    MICROFORM = "microform"
    INCOMPLETE = "incomplete"
    COMPLETE = "complete"
    REPAIRED = "repaired"

    @property
    def is_open(self) -> bool:
        """Whether there is a cleft still to repair."""
        return self not in (Extent.NONE, Extent.REPAIRED)

    @property
    def label(self) -> str:
        """The name that users see."""
        return tr(_EXTENT_LABELS[self])


_EXTENT_LABELS = {
    Extent.NONE: translatable("no cleft"),
    Extent.MICROFORM: translatable("microform"),
    Extent.INCOMPLETE: translatable("incomplete"),
    Extent.COMPLETE: translatable("complete"),
    Extent.REPAIRED: translatable("repaired"),
}
_SEVERITY = [Extent.NONE, Extent.REPAIRED, Extent.MICROFORM, Extent.INCOMPLETE, Extent.COMPLETE]


@dataclass(frozen=True)
class Cleft:
    """The patient's right and left sides."""

    right: Extent = Extent.NONE
    left: Extent = Extent.NONE

    def __post_init__(self) -> None:
        # Callers may write the extents as plain strings.
        object.__setattr__(self, "right", Extent(self.right))
        object.__setattr__(self, "left", Extent(self.left))

    def on(self, side: Side) -> Extent:
        """The extent on one side."""
        return self.right if side == "r" else self.left

    @property
    def open_sides(self) -> tuple[Side, ...]:
        """The sides that an operation would close."""
        return tuple(side for side in SIDES if self.on(side).is_open)

    @property
    def is_bilateral(self) -> bool:
        """Whether both sides are still open."""
        return len(self.open_sides) == 2

    @property
    def worse_side(self) -> Side:
        """The cleft side; in a bilateral cleft the more extensive one, and the left if they are alike."""
        return "r" if _SEVERITY.index(self.right) > _SEVERITY.index(self.left) else "l"

    def mirrored(self) -> "Cleft":
        """The cleft as it appears in a flipped photo."""
        return Cleft(self.left, self.right)

    def repaired(self) -> "Cleft":
        """The lip after its open sides were closed."""
        return Cleft(*(Extent.REPAIRED if self.on(side).is_open else self.on(side) for side in SIDES))

    @property
    def description(self) -> str:
        """For example "left complete"."""
        if self.right is self.left is Extent.NONE:
            return Extent.NONE.label
        if self.right is Extent.NONE:
            return tr("left {extent}", extent=self.left.label)
        if self.left is Extent.NONE:
            return tr("right {extent}", extent=self.right.label)
        return tr("right {right}, left {left}", right=self.right.label, left=self.left.label)
