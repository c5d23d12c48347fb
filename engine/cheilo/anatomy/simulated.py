"""Random simulated faces, as the landmarks of a photo. None of them is a patient."""

import cmath
import math
from dataclasses import dataclass

import numpy as np

from cheilo.anatomy.checks import check_landmarks
from cheilo.anatomy.cleft import Cleft, Extent
from cheilo.anatomy.landmarks import Landmarks
from cheilo.anatomy.names import split_name
from cheilo.anatomy.simulated_shapes import Person, Shape, shape_of
from cheilo.errors import CheiloError

# In mouth widths, in front of the inner eye corners. The lips curve back from the midline instead.
_DEPTHS = {"en": 0.0, "al": 0.2, "sbal": 0.16, "sn": 0.3, "sill_medial": 0.27, "sill_lateral": 0.18}
_DEPTHS |= {"nostril_medial": 0.33, "nostril_top": 0.33, "nostril_lateral": 0.23}


@dataclass(frozen=True)
class View:
    """How one photo shows a face. Angles are in degrees; `opening` is the jaw's drop in mouth widths."""

    opening: float = 0.0
    yaw: float = 0.0
    pitch: float = 0.0
    roll: float = 0.0
    mouth_pixels: float = 300.0
    mouth_centre: complex = 450 + 600j


def random_view(rng: np.random.Generator, size: int = 900, opening: float | None = None, turn: float = 1.0) -> View:
    """A clinic's frontal photo, `size` pixels square: a third have the mouth open. `turn` scales every angle."""
    yaw, pitch, roll = np.clip(rng.standard_normal(3), -2.5, 2.5) * turn * (4.5, 6.0, 3.0)
    random_opening = rng.uniform(0.05, 0.5) if rng.random() < 1 / 3 else 0.0
    return View(
        opening=random_opening if opening is None else opening,
        yaw=float(yaw),
        pitch=float(pitch),
        roll=float(roll),
        mouth_pixels=size * rng.uniform(0.28, 0.32),
        mouth_centre=size * complex(rng.uniform(0.48, 0.52), rng.uniform(0.67, 0.69)),
    )


def random_age(rng: np.random.Generator) -> float:
    """An age at surgery in months: mostly infants, and some children and adults, as missions see them."""
    if rng.random() < 0.75:
        return float(np.clip(rng.lognormal(math.log(4.5), 0.45), 1, 18))
    return math.exp(rng.uniform(math.log(12), math.log(600)))


def random_cleft(rng: np.random.Generator, bilateral: bool | None = None) -> Cleft:
    """An open cleft, with the types about as common as in a clinic."""
    extents = (Extent.MICROFORM, Extent.INCOMPLETE, Extent.COMPLETE)
    first, second = (extents[index] for index in np.searchsorted((0.04, 0.34), rng.random(2)))
    if bilateral is None:
        bilateral = rng.random() < 0.2
    cleft = Cleft((first if rng.random() < 0.5 else second) if bilateral else Extent.NONE, first)
    return cleft.mirrored() if rng.random() < 1 / 3 else cleft


def photographed(shape: Shape, view: View) -> Shape:
    """Where a shape's points fall in the photo, in pixels."""
    yaw, pitch = math.radians(view.yaw), math.radians(view.pitch)
    step = cmath.rect(view.mouth_pixels, math.radians(view.roll))
    seen = {}
    for name, point in shape.items():
        x, y = point.real, point.imag
        depth = _DEPTHS.get(split_name(name)[0])
        if depth is None:
            towards_corner = min(1.0, (2 * x) ** 2)
            depth = 0.32 - 0.22 * towards_corner
            # The jaw takes the corners part of the way with it, and the upper lip lifts a little.
            y += view.opening * (1.0 if name == "sti" else 0.42 * towards_corner - 0.06)
        seen[name] = view.mouth_centre + step * complex(
            x * math.cos(yaw) + (depth - 0.1) * math.sin(yaw), y * math.cos(pitch) + (depth - 0.1) * math.sin(pitch)
        )
    return seen


def marked(rng: np.random.Generator, seen: Shape, error_pixels: float) -> dict[str, tuple[float, float]]:
    """The points as someone marks them, each coordinate off by a normal error."""
    errors = (error_pixels * rng.standard_normal((len(seen), 2))).tolist()
    return {
        name: (point.real + dx, point.imag + dy) for (name, point), (dx, dy) in zip(seen.items(), errors, strict=True)
    }


def simulated_face(
    rng: np.random.Generator,
    cleft: Cleft | None = None,
    *,
    size: int = 900,
    age_months: float | None = None,
    opening: float | None = None,
    turn: float = 1.0,
    marking_error: float = 0.0,
) -> Landmarks:
    """A random face, eyes and outline points included, that fits a photo `size` pixels square.

    Whatever is None is drawn at random. Any cleft will do, also none or a repaired one. `opening` is in mouth widths
    (0 is shut, 0.5 a cry); `turn` scales the head's yaw, pitch and roll (0 is dead ahead). `marking_error` is each
    coordinate's standard deviation in mouth widths; without it the face passes `check_landmarks`.
    """
    cleft = cleft or random_cleft(rng)
    age_months = random_age(rng) if age_months is None else age_months
    while True:
        view = random_view(rng, size, opening, turn)
        seen = photographed(shape_of(Person(cleft, int(rng.integers(2**62))), age_months), view)
        try:
            check_landmarks(Landmarks(cleft, marked(rng, seen, 0.0)))
        except CheiloError:
            # Rare draws combine into no face, such as a peak beyond the mouth corner.
            continue
        return Landmarks(cleft, marked(rng, seen, marking_error * view.mouth_pixels))
