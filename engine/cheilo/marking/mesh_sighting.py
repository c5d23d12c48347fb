"""What the face mesh says about the landmarks, and how far to believe it on each kind of lip."""

import json
from functools import cache

import numpy as np

from cheilo.anatomy.cleft import OUTWARD, Cleft, Extent
from cheilo.anatomy.frame import face_frame
from cheilo.anatomy.names import split_name
from cheilo.marking.face_model import Face
from cheilo.marking.shape_prior import Sighting
from cheilo_assets import ROOT

OFFSETS_FILE = ROOT / "marking" / "mesh_offsets.json"

# Standard errors in mouth widths, on an intact lip and beside a complete cleft, which the mesh draws over.
_ERRORS = {
    "en": (0.01, 0.01),
    "al": (0.018, 0.05),
    "sbal": (0.02, 0.09),
    "sn": (0.018, 0.08),
    "ls": (0.02, 0.2),
    "cphi": (0.022, 0.2),
    "ch": (0.022, 0.045),
    "sti": (0.02, 0.06),
}
_DISTORTION = {Extent.NONE: 0, Extent.REPAIRED: 0.1, Extent.MICROFORM: 0.2, Extent.INCOMPLETE: 0.6, Extent.COMPLETE: 1}


def mesh_points(face: Face) -> dict[str, complex]:
    """The eye corners and base points. The mesh's vertices are near the surgeon's landmarks, not on them."""
    frame, points = face_frame(face.landmarks), {}
    for name, point in face.landmarks.items():
        stem, side = split_name(name)
        outward, down = _offsets()[stem]
        points[name] = complex(*frame.to_photo(np.add(frame.to_face(point), (outward * OUTWARD[side or "l"], down))))
    return points


def mesh_sighting(points: dict[str, complex], cleft: Cleft) -> Sighting:
    """`mesh_points` with their errors on this lip."""
    distortion = _DISTORTION[cleft.on(cleft.worse_side)]
    errors = {name: _ERRORS[split_name(name)[0]] for name in points}
    return Sighting(points, {name: least + (most - least) * distortion for name, (least, most) in errors.items()})


@cache
def _offsets() -> dict[str, tuple[float, float]]:
    return dict(json.loads(OFFSETS_FILE.read_bytes()))
