"""Which part of the face each cell of the easel belongs to."""

from dataclasses import dataclass

import numpy as np

from cheilo.anatomy.curves import ramp
from cheilo.anatomy.phantom.contours import DOWN, Contours
from cheilo.anatomy.phantom.easel import Easel, spline
from cheilo.arrays import Floats32


@dataclass(frozen=True, eq=False)
class Regions:
    """Covers from 0 to 1. `opening` is the mouth with the cleft; `nose` leaves the nostrils out."""

    head: Floats32
    neck: Floats32
    nose: Floats32
    nostrils: Floats32
    opening: Floats32
    upper_red: Floats32
    lower_red: Floats32
    lip_line: Floats32


def find_regions(easel: Easel, contours: Contours) -> Regions:
    """Fill the contours."""
    right, left = contours.halves
    sn = contours.points["sn"]
    bridge = [(0.1, -1.0), (0.0, -1.1), (-0.1, -1.0)] * np.array([1, 0.42]) + contours.tip
    columella = spline(right.nostril_rim[0], sn + 0.004 * DOWN, left.nostril_rim[0])
    nose = easel.fill(right.ala[::-1], right.nostril_rim[::-1], columella, left.nostril_rim, left.ala, bridge)
    nostrils = easel.fill(right.nostril_rim, right.nostril_floor) + easel.fill(left.nostril_rim, left.nostril_floor)

    below_upper_lip = easel.fill(contours.free_border, contours.lower_lip_bottom[::-1])
    lower_red = easel.fill(contours.lower_lip_top, contours.lower_lip_bottom[::-1])
    above_lower_lip = easel.fill(contours.lower_lip_top, [(0.6, -1.5), (-0.6, -1.5)])
    opening = below_upper_lip * above_lower_lip * (1 - nose)
    # A cleft that reaches the nostril runs into it without corners.
    near_nose = ramp(easel.y, sn[1] + 0.06, sn[1]) * ramp(easel.blur(nose, 0.03), 0.02, 0.15)
    opening += near_nose * (np.minimum(ramp(easel.blur(opening, 0.024), 0.35, 0.8), opening) - opening)
    lower_red = np.minimum(lower_red, below_upper_lip)
    upper_red = easel.fill(contours.vermilion_border, contours.lower_lip_bottom[::-1]) * (1 - below_upper_lip)
    lip_line = np.minimum(easel.stroke(contours.free_border, 0.004), 1) * (1 - nose) * (1 - near_nose)

    chin = float(contours.lower_lip_bottom[:, 1].max()) + 0.5
    half = np.array(
        [
            (0.36, chin - 0.055),
            (0.68, chin - 0.2),
            (1.06, chin - 0.52),
            (1.36, -0.4),
            (1.42, -1.3),
            (1.35, -2.5),
            (0.8, -3.3),
        ]
    )
    head = easel.fill(spline((0, -3.5), *(half * (-1, 1))[::-1], (0, chin), *half, (0, -3.5)))
    collar = spline((1.2, 0), (1.17, chin - 0.2), (1.3, chin + 0.2), (0.9, chin + 0.55), (0, chin + 0.7))
    neck = easel.fill(collar * (-1, 1), collar[::-1])
    return Regions(head, neck, nose, np.minimum(nostrils, 1), opening, upper_red, lower_red, lip_line)
