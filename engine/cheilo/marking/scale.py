"""Millimetres, from a ruler in the photo or a caliper reading."""

import math
from dataclasses import replace

from cheilo.anatomy.frame import mouth_width
from cheilo.anatomy.landmarks import Landmarks
from cheilo.arrays import Point
from cheilo.errors import CheiloError
from cheilo.text import tr

# From a premature newborn to a smiling adult, with room to spare. Centimetres typed for millimetres fall outside.
_MOUTH_MM = (12, 90)
# Nearer than this, half a pixel of clicking error is a tenth of the scale.
_FEWEST_PIXELS = 5


def scaled(landmarks: Landmarks, first: Point, second: Point, millimetres: float) -> Landmarks:
    """With the scale at which two positions, on a ruler or at two landmarks, are `millimetres` apart."""
    pixels = math.dist(first, second)
    if not 0 < millimetres < math.inf:
        raise CheiloError(tr("The distance must be a number of millimetres above zero."))
    if not _FEWEST_PIXELS <= pixels < math.inf:
        raise CheiloError(tr("The two points are too close together to give a scale. Choose two further apart."))
    scale = millimetres / pixels
    if "ch_r" in landmarks.points and "ch_l" in landmarks.points:
        mouth = mouth_width(landmarks.points) * scale
        if not _MOUTH_MM[0] <= mouth <= _MOUTH_MM[1]:
            raise CheiloError(
                tr(
                    "At that scale the mouth would be {width:.1f} mm wide. "
                    "Check the two points, and that the distance is in millimetres.",
                    width=mouth,
                )
            )
    return replace(landmarks, mm_per_pixel=scale)
