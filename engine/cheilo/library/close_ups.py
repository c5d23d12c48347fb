"""Another child's photos as a family may see them: nose and lip only, level, and at one scale."""

import math
from dataclasses import dataclass, field

import cv2
import numpy as np

from cheilo.anatomy import FaceFrame, face_frame
from cheilo.anatomy.names import EYES
from cheilo.arrays import Pixels, Points
from cheilo.errors import CheiloError
from cheilo.library.pairs import landmarks_of
from cheilo.library.photos import load_photo
from cheilo.library.records import CasePhoto, Patient, Purpose
from cheilo.library.similar import SimilarCase
from cheilo.library.store import Library
from cheilo.outcome.cases import MOVING
from cheilo.text import tr

# In radii of the nose and lip's landmarks about their centre.
_HALF_WIDTH, _ABOVE, _BELOW = 1.9, 1.5, 1.6
# The share of the way from the alae up to the eyes that a crop may reach.
_HIGHEST = 0.55
_GREY = (128, 128, 128)


@dataclass(frozen=True, eq=False)
class CloseUp:
    """A crop, and the landmarks in its pixels. Those of the eyes lie outside it."""

    pixels: Pixels = field(repr=False)
    points: Points


def _centred(points: Points, unit: float) -> FaceFrame:
    frame = face_frame(points)
    return FaceFrame(np.mean([points[name] for name in MOVING], axis=0), frame.axes * unit / frame.scale)


def _radius(points: Points) -> float:
    return float(np.sqrt(np.var([points[name] for name in MOVING], axis=0).sum()))


def _room_above(frame: FaceFrame, points: Points) -> float:
    """How far up a crop may go and still show no eye."""
    if not all(name in points for name in EYES):
        return _ABOVE
    alae, eyes = (frame.to_face([points[name] for name in names])[:, 1] for names in (("al_r", "al_l"), EYES))
    return min(_ABOVE, -float(alae.mean() + _HIGHEST * (eyes.max() - alae.mean())))


def pair_pictures(library: Library, case: SimilarCase, width: int = 640) -> tuple[CloseUp, CloseUp]:
    """Before and after, flipped if the case asks for it. Refused once consent to show them is gone."""
    if not library.get(Patient, case.pair.patient.id).permits(Purpose.SHOW):
        raise CheiloError(tr("This family has not agreed to their photos being shown."))
    photos = case.pair.before, case.pair.after
    before, after = (landmarks_of(photo).points for photo in photos)
    unit = _radius(after)
    if all(name in points for name in EYES for points in (before, after)):
        # Surgery narrows the nose and lip but leaves the eyes alone, so they give the truer scale.
        unit = _radius(before) * math.dist(*(after[n] for n in EYES)) / math.dist(*(before[n] for n in EYES))
    frames = _centred(before, _radius(before)), _centred(after, unit)
    above = max(0.5, min(_room_above(frames[0], before), _room_above(frames[1], after)))
    first, second = (
        _crop(library, photo, frame.mirrored() if case.mirrored else frame, above, width)
        for photo, frame in zip(photos, frames, strict=True)
    )
    return first, second


def _crop(library: Library, photo: CasePhoto, frame: FaceFrame, above: float, width: int) -> CloseUp:
    step = 2 * _HALF_WIDTH / width
    crop = FaceFrame(frame.to_photo([-_HALF_WIDTH, -above]), frame.axes * step)
    size = width, round((above + _BELOW) / step)
    # Sampled at about the photo's own resolution and then averaged, since sampling sparsely would alias.
    finer = min(math.ceil(crop.scale), 6)
    matrix = np.column_stack([*(crop.axes / finer), crop.to_photo([(1 / finer - 1) / 2] * 2)])
    flags = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
    large = cv2.warpAffine(
        load_photo(library, photo).pixels, matrix, (size[0] * finer, size[1] * finer), flags=flags, borderValue=_GREY
    )
    points = crop.points_to_face(landmarks_of(photo).points)
    return CloseUp(np.asarray(cv2.resize(large, size, interpolation=cv2.INTER_AREA), np.uint8), points)
