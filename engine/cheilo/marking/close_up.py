"""Finds the nose and mouth in a close-up, where the face model has no face to go by."""

import math

import numpy as np

from cheilo.anatomy.cleft import Cleft
from cheilo.anatomy.frame import FaceFrame
from cheilo.arrays import Points, as_pairs, as_point
from cheilo.marking.lip_network import lip_frame, read_lip
from cheilo.marking.shape_prior import fit_shape
from cheilo.marking.views import square
from cheilo.photo.photo import Photo

# Each first view's side, and how far above the middle it lies, as shares of the photo's size.
_STARTS = ((0.9, 0.0), (0.6, 0.15), (0.6, -0.15))
_TURNS = (1, -1, 1j, -1j)
_STEPS = 4
_ENDS = ("al_r", "al_l", "ch_r", "ch_l")
# The network's own mean error, in mouth widths. A clear lip gives 0.02 to 0.03, and most other things over 0.045.
_MOST_MISREADING = 0.034
# The same for each ala and mouth corner: up to 0.03 where it shows, and over 0.04 where it is covered.
_MOST_END_ERROR = 0.036
_FEWEST_VIEW_PIXELS = 32


def find_lip(photo: Photo) -> Points | None:
    """The alae and mouth corners of a lip that fills much of the photo, if the lip network is sure of them."""
    width, height = photo.size
    centre, size = complex(width - 1, height - 1) / 2, math.sqrt(width * height)
    for turn in _TURNS:
        for side, lift in _STARTS:
            frame = square(as_pairs(centre - 1j * lift * size * turn), as_pairs(side * size * turn))
            for _ in range(_STEPS):
                # Even from a poor view the network points towards the lip, so each reading aims the next.
                reading = read_lip(photo.pixels, frame, glances=1)
                frame = lip_frame(fit_shape(Cleft(), [reading.sighting]).points)
            if reading.misreading < _MOST_MISREADING and (ends := _confirmed(photo, frame)):
                return ends
    return None


def _confirmed(photo: Photo, frame: FaceFrame) -> Points | None:
    """Several glances must agree, on a lip that is neither covered nor cut by the photo's edge."""
    reading = read_lip(photo.pixels, frame)
    ends = as_pairs([reading.sighting.points[name] for name in _ENDS])
    is_whole = np.all((ends >= 0) & (ends < photo.size))
    is_plain = max(reading.sighting.errors[name] for name in _ENDS) < _MOST_END_ERROR
    if is_whole and is_plain and frame.scale >= _FEWEST_VIEW_PIXELS and reading.misreading < _MOST_MISREADING:
        return dict(zip(_ENDS, map(as_point, ends), strict=True))
    return None
