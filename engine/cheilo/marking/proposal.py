"""From a photo to its marking: choose the face, read the lip, fit the landmarks."""

import math
from dataclasses import replace

import numpy as np

from cheilo.anatomy.checks import check_positions
from cheilo.anatomy.cleft import Cleft
from cheilo.anatomy.frame import mouth_width
from cheilo.anatomy.landmarks import Landmarks
from cheilo.arrays import Points, Positions, as_complex
from cheilo.errors import CheiloError
from cheilo.marking.close_up import find_lip
from cheilo.marking.evidence import Evidence, clicked, gather
from cheilo.marking.face_model import Face, face_near, find_faces
from cheilo.marking.lip_network import lip_frame
from cheilo.marking.marking import Marking, completed
from cheilo.marking.shape_prior import SHAPE, fit_shape, similarity, typical_positions
from cheilo.marking.views import square
from cheilo.photo.photo import Photo
from cheilo.text import tr

CLOSE_UP_CLICKS = ("al_r", "al_l", "sn", "ch_r", "ch_l")
_SMALLEST_SPAN_PIXELS = 8
# In mouth widths.
_SMALLEST_SPAN = 0.6
_SAME_FACE = 0.15
_FACE_IN_LIP_VIEWS = 2.8
# Of the span of the points. Points nearly in line fit either way round.
_SWAPPED = 0.08


class NoFaceError(CheiloError):
    """Neither a face nor a clear close-up was found: ask for `CLOSE_UP_CLICKS`."""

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
    clicks = {name: point for name, point in given.points.items() if name in SHAPE}
    if face is None and _frame_a_lip(clicks):
        _refuse_swapped_sides(clicks)
        evidence = _gather_at(photo, clicks, given)
    elif faces := find_faces(photo):
        evidence = gather(photo, _choose(faces, clicks, face), given, clicks)
    elif ends := find_lip(photo):
        evidence = _gather_at(photo, ends, given)
    else:
        raise NoFaceError
    return Marking(completed(replace(given, cleft=evidence.cleft_for(given)), evidence), evidence)


def _choose(faces: tuple[Face, ...], clicks: Points, choice: int | None) -> Face:
    if choice is not None:
        if not 0 <= choice < len(faces):
            raise CheiloError(
                tr("There is no face number {number}: the photo shows {count}.", number=choice + 1, count=len(faces))
            )
        return faces[choice]
    if clicks:
        return min(faces, key=lambda face: _distance(face, clicks))
    if len(faces) > 1:
        raise SeveralFacesError(faces)
    return faces[0]


def _gather_at(photo: Photo, points: Points, given: Landmarks) -> Evidence:
    """Look at the lip that `points` lie on, and at its face unless the mesh has only invented one."""
    lip = lip_frame(fit_shape(Cleft(), [clicked(points)]).points)
    face = face_near(photo, square(lip.to_photo((0, -0.3)), lip.axes[0] * _FACE_IN_LIP_VIEWS))
    return gather(photo, face if face and _distance(face, points) < _SAME_FACE else None, given, points)


def _distance(face: Face, clicks: Points) -> float:
    # The mesh has no cleft points, but they all lie near its Cupid's bow.
    misses = [math.dist(point, face.points.get(name, face.points["ls"])) for name, point in clicks.items()]
    return min(misses) / mouth_width(face.points)


def _frame_a_lip(clicks: Points) -> bool:
    """Whether the points are far enough apart, on a face and in the photo, to give the lip's size and tilt."""
    if not clicks:
        return False
    in_photo, on_face = as_complex(list(clicks.values())), typical_positions(clicks)
    return _span(in_photo) >= _SMALLEST_SPAN_PIXELS and _span(on_face) >= _SMALLEST_SPAN


def _span(positions: Positions) -> float:
    return float(np.abs(positions - positions[:, None]).max())


def _refuse_swapped_sides(clicks: Points) -> None:
    """Taking the picture's right for the patient's is an easy slip, and would have the lip read upside down."""
    in_photo, on_face = as_complex(list(clicks.values())), typical_positions(clicks)

    def misfit(template: Positions) -> float:
        origin, unit = similarity(template, in_photo)
        return float(np.abs(origin + unit * template - in_photo).mean())

    if misfit(on_face) > _SWAPPED * _span(in_photo) + 2 * misfit(on_face.conj()):
        raise CheiloError(
            tr("The points look swapped: the patient's right is the left of an upright picture. Place them again.")
        )
