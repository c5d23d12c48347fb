"""Many clefts at once, in the lip frame that the models work in.

The lip frame is the face frame of a close-up, so it follows the mouth and nose whether or not the eyes are seen.
A point is the complex number x + iy, in mouth widths. A single cleft is mirrored to lie on the left.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, Protocol

import numpy as np

from cheilo.anatomy.cleft import SIDES, Cleft, Extent, Side
from cheilo.anatomy.frame import origin_and_step
from cheilo.anatomy.measures import measure_faces
from cheilo.anatomy.names import BASE, EYES, OUTLINE, cleft_names, mirrored_name
from cheilo.anatomy.procedures import BUILT_IN
from cheilo.arrays import Floats, Integers, Mask, Points, Positions, as_complex

# For each name, one point a case; NaN where it is not marked.
Faces = dict[str, Positions]

# The points that a model predicts. The others stand still or follow from these.
MOVING = tuple(name for name in BASE if name != "sti")
KNOWN = (*BASE, *EYES, *cleft_names("r"), *cleft_names("l"), *OUTLINE)
CARE = ("moulding", "lip_adhesion", "primary_rhinoplasty", "cleft_palate")
EXTENTS = tuple(Extent)
# The oldest age, and the longest time since surgery.
MAX_MONTHS = 1200


class Case(Protocol):
    """What is known of a patient before surgery, and the time asked about."""

    @property
    def cleft(self) -> Cleft: ...
    @property
    def before(self) -> Points: ...
    @property
    def procedure(self) -> str: ...
    @property
    def months(self) -> float: ...
    @property
    def age_months(self) -> float | None: ...
    @property
    def care(self) -> Mapping[str, bool]: ...


def stack_points(point_sets: Sequence[Points]) -> Faces:
    """The known points of many photos, in each one's pixels."""
    absent = (np.nan, np.nan)
    table = np.array([[points.get(name, absent) for name in KNOWN] for points in point_sets], dtype=np.float64)
    return dict(zip(KNOWN, as_complex(table).T.copy(), strict=True))


def mirrored(faces: Faces, rows: Mask | bool = True) -> Faces:
    """With these cases flipped about x = 0, and their sides swapped."""
    return {name: np.where(rows, -faces[mirrored_name(name)].conj(), points) for name, points in faces.items()}


def take(faces: Faces, rows: Mask | Integers) -> Faces:
    """Some of the cases."""
    return {name: points[rows] for name, points in faces.items()}


def as_table(faces: Faces, names: Sequence[str] = MOVING) -> Floats:
    """One row a case: x and y of each name in turn."""
    return np.stack([faces[name] for name in names], axis=1).view(np.float64)


def from_table(table: Floats, names: Sequence[str] = MOVING) -> Faces:
    """The inverse of `as_table`."""
    return dict(zip(names, np.ascontiguousarray(table).view(np.complex128).T, strict=True))


def middle(faces: Faces, stem: str) -> Positions:
    """Half way between a pair of points."""
    return (faces[f"{stem}_r"] + faces[f"{stem}_l"]) / 2


def span(faces: Faces, stem: str) -> Positions:
    """From the right one of a pair of points to the left one."""
    return faces[f"{stem}_l"] - faces[f"{stem}_r"]


@dataclass(frozen=True, eq=False)
class Cases:
    """Every array has one row a case. An unknown age or item of care is NaN."""

    face: Faces
    origin: Positions
    step: Positions
    flipped: Mask
    # Right and left, as places in EXTENTS.
    extents: Integers
    bilateral: Mask
    # A place in BUILT_IN.
    procedure: Integers
    months: Floats
    age_months: Floats
    care: Floats

    @staticmethod
    def of(cases: Sequence[Case]) -> "Cases":
        """Each `procedure` is the id of a built-in one that suits the cleft."""
        pixels = stack_points([case.before for case in cases])
        origin, step = origin_and_step({name: pixels[name] for name in BASE})
        flipped = np.array([case.cleft.open_sides == ("r",) for case in cases])
        extents = np.array([[EXTENTS.index(case.cleft.on(side)) for side in SIDES] for case in cases])
        return Cases(
            face=mirrored({name: (points - origin) / step for name, points in pixels.items()}, flipped),
            origin=origin,
            step=step,
            flipped=flipped,
            extents=np.where(flipped[:, None], extents[:, ::-1], extents),
            bilateral=np.array([case.cleft.is_bilateral for case in cases]),
            procedure=np.array([BUILT_IN.index(case.procedure) for case in cases]),
            months=np.array([case.months for case in cases], dtype=np.float64),
            age_months=np.array([case.age_months for case in cases], dtype=np.float64),
            care=np.array([[case.care.get(item) for item in CARE] for case in cases], dtype=np.float64),
        )

    def __len__(self) -> int:
        return len(self.months)

    def __getitem__(self, rows: Mask | Integers) -> "Cases":
        arrays = {field.name: getattr(self, field.name)[rows] for field in fields(self) if field.name != "face"}
        return Cases(face=take(self.face, rows), **arrays)

    @property
    def open_sides(self) -> tuple[Side, ...]:
        """The sides to close, in cases that are all of one kind."""
        return SIDES if self.bilateral[0] else ("l",)

    def kinds(self) -> list[tuple[bool, Mask]]:
        """Whether bilateral, and which rows, for each kind of cleft that is present."""
        return [(kind, self.bilateral == kind) for kind in (False, True) if (self.bilateral == kind).any()]

    def mirrored(self) -> "Cases":
        """Bilateral cases with their sides swapped."""
        return replace(self, face=mirrored(self.face), flipped=~self.flipped, extents=self.extents[:, ::-1])

    def has_extent(self, side: Side, extent: Extent) -> Mask:
        """Which cases have this extent on a side."""
        return np.equal(self.extents[:, SIDES.index(side)], EXTENTS.index(extent))

    def gap(self, side: Side) -> Floats:
        """The cleft's width on an open side."""
        return np.abs(self.face[f"noordhoff_{side}"] - self.face[f"cphi_{side}"])

    @property
    def widest_gap(self) -> Floats:
        """The cleft width ratio."""
        return np.where(self.bilateral, np.fmax(self.gap("r"), self.gap("l")), self.gap("l"))

    def measures(self, after: Faces | None = None) -> dict[str, Any]:
        """The measures before surgery or, given the moved points, after it, of cases that are all of one kind."""
        face, open_sides = (self.face, self.open_sides) if after is None else (self.face | after, ())
        return measure_faces(face, "l", open_sides, bool(self.bilateral[0]))

    def to_photo(self, faces: Faces) -> Faces:
        """Points of the lip frame in each case's photo, under the names that they have there."""
        return {name: points * self.step + self.origin for name, points in mirrored(faces, self.flipped).items()}
