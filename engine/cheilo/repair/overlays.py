"""Explanatory pictures: the incisions on the original, and the strain of the repair."""

import cv2
import numpy as np
from numpy.typing import NDArray

from cheilo.anatomy.canvas import FRACTION_BITS, Canvas, fixed_point
from cheilo.anatomy.curves import ramp
from cheilo.arrays import Floats32, Positions
from cheilo.repair.backdrop import Backdrop, Patch
from cheilo.repair.incisions import Incisions

# Gentian violet, as in a skin marker.
_INK = (88, 36, 150)
_HALO = (255, 255, 255)
# The stretch that takes the brightest colour.
FULL_STRAIN = 1.0


def draw_incisions(backdrop: Backdrop, canvas: Canvas, incisions: Incisions) -> Patch:
    """The cuts as ink lines, with the discarded tissue tinted."""

    def path(line: Positions) -> NDArray[np.int32]:
        return fixed_point(backdrop.in_pixels(canvas.in_pixels(line)))

    tinted = backdrop.pixels.copy()
    for polygon in incisions.discarded:
        cv2.fillPoly(tinted, [path(polygon)], _INK, cv2.LINE_AA, FRACTION_BITS)
    picture = cv2.addWeighted(backdrop.pixels, 0.65, tinted, 0.35, 0)
    lines = [path(line) for line in incisions.cuts + incisions.branches]
    thickness = max(round(min(picture.shape[:2]) / 260), 1)
    if thickness > 1:
        cv2.polylines(picture, lines, False, _HALO, thickness + 2, cv2.LINE_AA, FRACTION_BITS)
    cv2.polylines(picture, lines, False, _INK, thickness, cv2.LINE_AA, FRACTION_BITS)
    return backdrop.patch(picture)


def draw_strain(backdrop: Backdrop, repaired: Patch, strain: Floats32) -> Patch:
    """The picture under viridis: purple for a little stretch, yellow for `FULL_STRAIN` or more."""
    share = np.clip(np.asarray(backdrop.enlarged(strain), dtype=np.float32) / FULL_STRAIN, 0, 1)
    colours = cv2.cvtColor(cv2.applyColorMap((share * 255).astype(np.uint8), cv2.COLORMAP_VIRIDIS), cv2.COLOR_BGR2RGB)
    opacity = 0.7 * ramp(share, 0.02, 0.15)
    return backdrop.patch(cv2.blendLinear(colours, repaired.pixels, opacity, 1 - opacity))
