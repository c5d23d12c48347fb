"""Refuses landmarks that cannot be a face, and says which ones and why."""

import itertools
import math

import numpy as np

from cheilo.anatomy.cleft import SIDES, Extent
from cheilo.anatomy.frame import mouth_width
from cheilo.anatomy.landmarks import Landmarks
from cheilo.anatomy.names import EYES, cleft_names, point_title, required_names, sutured_pairs
from cheilo.arrays import Floats
from cheilo.errors import CheiloError
from cheilo.text import tr

# In mouth widths. Nearer points are one point clicked twice.
_COINCIDENT = 0.002
# In mouth widths. Across a narrow cleft, marking error alone can reverse a pair by this much.
_ORDER_SLACK = 0.03
# In mouth widths from the columellar base; the eyes of a small-mouthed adult lie at about 2.
_FARTHEST = 4.0


def check_landmarks(landmarks: Landmarks, size: tuple[int, int] | None = None) -> None:
    """Raise `CheiloError` unless the set is whole and in anatomical order, and inside a photo of `size` if given."""
    if landmarks.missing:
        raise CheiloError(
            tr(
                "Landmarks are missing for this cleft ({cleft}): {names}.",
                cleft=landmarks.cleft.description,
                names=", ".join(landmarks.missing),
            )
        )
    for side in SIDES:
        stray = [name for name in cleft_names(side) if name in landmarks.points]
        if stray and landmarks.cleft.on(side) is Extent.NONE:
            raise CheiloError(
                tr(
                    "Landmarks {names} mark a cleft on a side that is said to have none ({cleft}).",
                    names=", ".join(stray),
                    cleft=landmarks.cleft.description,
                )
            )
    check_positions(landmarks, size)
    _check_distinct(landmarks)
    _check_order(landmarks)


def check_positions(landmarks: Landmarks, size: tuple[int, int] | None = None) -> None:
    """Raise `CheiloError` unless each point, however few there are, is a finite position in the photo."""
    for name, (x, y) in landmarks.points.items():
        if not (math.isfinite(x) and math.isfinite(y)):
            raise CheiloError(tr("Landmark {name} is not a finite number.", name=_named(name)))
        if size and not (-0.5 <= x <= size[0] and -0.5 <= y <= size[1]):
            raise CheiloError(
                tr(
                    "Landmark {name} at ({x:g}, {y:g}) lies outside the photo, which is {width} × {height} pixels.",
                    name=_named(name),
                    x=x,
                    y=y,
                    width=size[0],
                    height=size[1],
                )
            )


def _named(name: str) -> str:
    return f"{name} ({point_title(name)})"


def _check_distinct(landmarks: Landmarks) -> None:
    points, cleft = landmarks.points, landmarks.cleft
    names = [*required_names(cleft), *(name for name in EYES if name in points)]
    may_touch = {
        frozenset(pair) for side in SIDES if cleft.on(side) is Extent.MICROFORM for pair in sutured_pairs(side)
    }
    width = mouth_width(points)
    for first, second in itertools.combinations(names, 2):
        if math.dist(points[first], points[second]) <= _COINCIDENT * width and {first, second} not in may_touch:
            raise CheiloError(
                tr("Landmarks {first} and {second} coincide.", first=_named(first), second=_named(second))
            )
    for name in names:
        if math.dist(points[name], points["sn"]) > _FARTHEST * width:
            raise CheiloError(
                tr(
                    "Landmark {name} is too far from the columellar base (sn) for a mouth of this width. "
                    "Check those two and the mouth corners.",
                    name=_named(name),
                )
            )


def _check_order(landmarks: Landmarks) -> None:
    points = {name: np.array(point) for name, point in landmarks.points.items()}
    # Swapping sides leaves these axes' lines alone, so they can judge a swap in a photo at any angle.
    nose = sum(points[name] for name in ("al_r", "al_l", "sbal_r", "sbal_l")) / 4
    towards_mouth = (points["ch_r"] + points["ch_l"]) / 2 - nose
    across = (points["ch_l"] - points["ch_r"]) / mouth_width(landmarks.points) ** 2
    if across[0] * towards_mouth[1] < across[1] * towards_mouth[0]:
        across = -across
    down = np.array([-across[1], across[0]])

    right_of = [(f"{stem}_r", f"{stem}_l", 0.0) for stem in ("ch", "al", "sbal", "cphi", "en")]
    above = [("sn", "ls", 0.0), ("ls", "sti", 0.0), ("sn", "sti", 0.0)]
    for side in SIDES:
        above += [(f"en_{side}", f"al_{side}", 0.0), (f"sbal_{side}", f"ch_{side}", 0.0)]
        above += [(f"al_{side}", f"sbal_{side}", _ORDER_SLACK), (f"al_{side}", f"cphi_{side}", 0.0)]
        inner_outer = [("ls", f"cphi_{side}"), ("sn", f"sbal_{side}"), (f"cphi_{side}", f"ch_{side}")]
        if side in landmarks.cleft.open_sides:
            sill, peak, free = sutured_pairs(side)
            inner_outer += [sill, peak, free, ("sn", sill[0]), (sill[1], f"sbal_{side}"), (peak[1], f"ch_{side}")]
            above += [(sill[0], free[0], 0.0), (sill[1], peak[1], 0.0)]
            above += [(peak[0], free[0], _ORDER_SLACK), (peak[1], free[1], _ORDER_SLACK)]
        right_of += [(a, b, _ORDER_SLACK) if side == "l" else (b, a, _ORDER_SLACK) for a, b in inner_outer]

    def reversed_pair(pairs: list[tuple[str, str, float]], axis: Floats) -> dict[str, str] | None:
        for first, second, slack in pairs:
            if first in points and second in points and (points[second] - points[first]) @ axis < -slack:
                return {"first": _named(first), "second": _named(second)}
        return None

    if names := reversed_pair(above, down):
        raise CheiloError(tr("Landmarks {first} and {second} look swapped: the first belongs higher up.", **names))
    if names := reversed_pair(right_of, across):
        raise CheiloError(
            tr(
                "Landmarks {first} and {second} look swapped: the first belongs further to the patient's right, "
                "which is the left of an upright picture.",
                **names,
            )
        )
