"""The face as a height field, in mouth widths towards the camera."""

import numpy as np

from cheilo.anatomy.cleft import Extent
from cheilo.anatomy.curves import ramp
from cheilo.anatomy.phantom.complexion import mix
from cheilo.anatomy.phantom.contours import DOWN, Contours, between
from cheilo.anatomy.phantom.easel import Easel, spline
from cheilo.anatomy.phantom.regions import Regions
from cheilo.arrays import Floats32


def sculpt(easel: Easel, contours: Contours, regions: Regions) -> Floats32:
    """The skin and lips, without their fine grain."""
    return (
        _cheeks_and_chin(easel, contours, regions) + _lips(easel, contours, regions) + _nose(easel, contours, regions)
    )


def _cheeks_and_chin(easel: Easel, contours: Contours, regions: Regions) -> Floats32:
    height = 0.75 * easel.blur(easel.pillow(regions.head, 0.5), 0.03) - 0.09 * easel.x**2
    lower_lip = float(contours.lower_lip_bottom[:, 1].max())
    height += 0.1 * easel.blob((0, lower_lip + 0.27), 0.25, 0.14)
    height += 0.11 * easel.blob((0, -0.1), 0.36, 0.3)
    groove = spline((-0.36, lower_lip + 0.1), (0, lower_lip + 0.05), (0.36, lower_lip + 0.1))
    height -= 0.02 * easel.stroke(groove, 0.045, (0, 1, 1, 0))
    for half in contours.halves:
        out, al, corner = half.outward, half.points["al"], half.points["ch"]
        height += 0.16 * easel.blob(out * 0.8 - 0.45 * DOWN, 0.27, 0.33) + 0.06 * easel.blob(
            out * 0.82 + 0.05 * DOWN, 0.2, 0.26
        )
        height -= 0.1 * easel.blob(out * 0.52 - 1.36 * DOWN, 0.26, 0.17)
        fold = spline(al - 0.08 * DOWN, between(al, corner, 0.45) + 0.1 * out, corner + 0.12 * out + 0.1 * DOWN)
        height -= 0.017 * easel.stroke(fold, 0.06, (0.8, 1, 0.6, 0.3, 0))
        height -= 0.022 * easel.blob(corner + 0.005 * out, 0.045, 0.05)
    return height


def _lips(easel: Easel, contours: Contours, regions: Regions) -> Floats32:
    parting = np.maximum(regions.opening, ramp(regions.lip_line, 0.2, 0.8))
    towards_middle = ramp(np.abs(easel.x), 0.64, 0.26)
    pout = easel.stroke(contours.vermilion_border, 0.085, (0, 0.7, 1, 1, 1, 0.7, 0))
    height = 0.042 * np.minimum(easel.blur(pout, 0.04), 1.2)
    height += 0.11 * (easel.pillow(1 - parting, 0.07) - 1) * towards_middle
    height += 0.05 * easel.blur(easel.pillow(regions.lower_red, 0.07), 0.016)
    height += 0.05 * easel.blur(regions.lower_red, 0.06)
    height += 0.034 * easel.blur(easel.pillow(regions.upper_red, 0.055), 0.016)

    ls, sn = contours.points["ls"], contours.points["sn"]
    bilateral = all(half.extent in (Extent.COMPLETE, Extent.INCOMPLETE) for half in contours.halves)
    if not bilateral:
        height -= 0.011 * easel.stroke(np.array([sn, ls]), 0.04, (0, 0.6, 1, 0.8))
        height += 0.018 * easel.blob(ls + 0.085 * DOWN, 0.06, 0.04)
    for half in contours.halves:
        height += 0.014 * easel.blob(contours.points["sti"] + 0.11 * half.outward + 0.1 * DOWN, 0.085, 0.06)
        # The white roll fades where the red climbs a cleft.
        fades = half.extent.is_open
        medial, lateral = (curve - 0.006 * DOWN for curve in half.vermilion_border)
        height += 0.0035 * easel.stroke(medial, 0.012, (1, 0.5, 0, 0) if fades else (1,))
        height += 0.0035 * easel.stroke(lateral, 0.012, (0, 0.3, 1, 0.7, 0) if fades else (1, 0.8, 0))
        if half.extent is Extent.NONE:
            height += 0.009 * easel.stroke(half.column, 0.032, (0.4, 0.9, 1))
        elif half.extent is Extent.REPAIRED:
            height += 0.006 * easel.stroke(half.column, 0.03) - 0.001 * easel.stroke(half.column, 0.007)
        else:
            # The orbicularis bunches up in the lateral element.
            muscle = between(half.points["noordhoff"], half.points["sbal"], 0.4) + 0.07 * half.outward
            height += 0.022 * easel.blob(muscle, 0.08, 0.09)
            for margin, swelling in zip(half.vermilion_border, ((0, 1, 1, 0.3), (0.3, 1, 1, 0)), strict=True):
                height += 0.012 * easel.stroke(margin + 0.015 * DOWN, 0.035, swelling)
            if half.extent is not Extent.COMPLETE:
                height -= 0.014 * easel.stroke(half.column, 0.028) + 0.0012 * easel.stroke(half.column, 0.009)
    return easel.blur(height, 0.003)


def _nose(easel: Easel, contours: Contours, regions: Regions) -> Floats32:
    tip, sn = contours.tip, contours.points["sn"]
    dome = easel.pillow(np.minimum(regions.nose + regions.nostrils, 1), 0.13)
    # The alae stand clear of the cheek at their creases; elsewhere the nose melts into the face.
    lobule = ramp(easel.y, tip[1] - 0.16, tip[1] + 0.12)
    melted = easel.blob(sn + 0.02 * DOWN, 0.2, 0.05)
    height = 0.125 * mix(easel.blur(dome, 0.075), mix(easel.blur(dome, 0.011), easel.blur(dome, 0.025), melted), lobule)
    dorsum = spline(tip - 0.08 * DOWN, (tip[0] * 0.5, tip[1] - 0.35), (0, -1.6))
    height += 0.075 * easel.stroke(dorsum, 0.135, (1, 0.8, 0.7, 0.7, 0.5))
    away = np.hypot((easel.x - float(tip[0])) / 0.205, (easel.y - float(tip[1]) + 0.035) / 0.185)
    ball = np.sqrt(np.maximum(1 - away**2, 0))
    body = 0.14 * mix(easel.blur(ball, 0.07), easel.blur(ball, 0.032), lobule)
    for half in contours.halves:
        own = half.points
        wing = between(own["al"], own["nostril_top"], 0.4) - 0.025 * DOWN
        body += (0.014 if half.extent is Extent.COMPLETE else 0.03) * easel.blob(wing, 0.07, 0.07)
        height += 0.007 * easel.stroke(half.nostril_floor + 0.02 * DOWN, 0.022)
    body += 0.022 * easel.stroke(np.array([tip, sn]), 0.045, (0, 1, 0.5))
    height += body * mix(np.ones_like(lobule), easel.blur(easel.pillow(regions.nose, 0.04), 0.009), lobule)
    return np.asarray(height - 0.04 * easel.blur(regions.nostrils, 0.014), dtype=np.float32)
