"""From a photo to its marking: choose the face, read the lip, fit the landmarks."""

import itertools
import math
from dataclasses import replace

import numpy as np

from cheilo.anatomy.checks import check_positions
from cheilo.anatomy.cleft import Cleft
from cheilo.anatomy.frame import mouth_width
from cheilo.anatomy.landmarks import Landmarks
from cheilo.arrays import Points
from cheilo.errors import CheiloError
from cheilo.marking.evidence import gather
from cheilo.marking.face_model import Face, find_faces
from cheilo.marking.marking import Marking, completed
from cheilo.marking.shape_prior import SHAPE
from cheilo.photo.photo import Photo
from cheilo.text import tr

CLOSE_UP_CLICKS = ("al_r", "al_l", "sn", "ch_r", "ch_l")
_FEWEST_CLICKS = 3
_SMALLEST_SPAN_PIXELS = 8
# In mouth widths. Given points further than this from a mesh's own are not on that face.
_SAME_FACE = 0.3


class NoFaceError(CheiloError):
    """The face model found nothing: ask for `CLOSE_UP_CLICKS`."""

    def __init__(self) -> None:
        super().__init__(
            tr(
                "No face was found. For a close-up, place five points first: both alae, "
                "the columellar base and both mouth corners ({names}).",
                names=", ".join(CLOSE_UP_CLICKS),
            )
        )


class SeveralFacesError(CheiloError):
    """The user must choose among `faces`, which run from the picture's left to its right."""

    def __init__(self, faces: tuple[Face, ...]) -> None:
        super().__init__(tr("The photo shows {count} faces. Choose the patient's.", count=len(faces)))
        self.faces = faces


def mark(photo: Photo, given: Landmarks | None = None, face: int | None = None) -> Marking:
    """Propose the cleft, unless `given` confirms one, and every landmark that `given` lacks.

    `face` counts from 0 at the picture's left. Given points choose the face too, and stand in for it in a close-up.
    """
    given = given or Landmarks(Cleft(), {}, cleft_confirmed=False)
    check_positions(given, photo.size)
    evidence = gather(photo, _patient(find_faces(photo), given.points, face), given)
    if not given.cleft_confirmed and given.cleft == Cleft():
        given = replace(given, cleft=evidence.likeliest_cleft(given.points))
    return Marking(completed(given, evidence), evidence)


def _patient(faces: tuple[Face, ...], points: Points, choice: int | None) -> Face | None:
    """The face to mark, or None if the given points must do without."""
    if faces and choice is not None:
        if not 0 <= choice < len(faces):
            raise CheiloError(
                tr("There is no face number {number}: the photo shows {count}.", number=choice + 1, count=len(faces))
            )
        return faces[choice]
    clicks = {name: point for name, point in points.items() if name in SHAPE}
    if faces and clicks:
        nearest = min(faces, key=lambda face: _distance(face, clicks))
        if _distance(nearest, clicks) < _SAME_FACE or not _frame_a_lip(clicks):
            return nearest
    if _frame_a_lip(clicks):
        return None
    if not faces:
        raise NoFaceError
    if len(faces) > 1:
        raise SeveralFacesError(faces)
    return faces[0]


def _distance(face: Face, clicks: Points) -> float:
    # The mesh has no cleft points, but they all lie near its Cupid's bow.
    misses = [math.dist(point, face.points.get(name, face.points["ls"])) for name, point in clicks.items()]
    return float(np.median(misses)) / mouth_width(face.points)


def _frame_a_lip(clicks: Points) -> bool:
    spans = (math.dist(*pair) for pair in itertools.combinations(clicks.values(), 2))
    return len(clicks) >= _FEWEST_CLICKS and max(spans) >= _SMALLEST_SPAN_PIXELS
