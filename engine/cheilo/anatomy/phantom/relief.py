"""The face as a height field, in mouth widths towards the camera."""

import numpy as np

from cheilo.anatomy.cleft import Extent
from cheilo.anatomy.phantom.canvas import Canvas, ramp, spline
from cheilo.anatomy.phantom.complexion import mix
from cheilo.anatomy.phantom.contours import DOWN, Contours, between
from cheilo.anatomy.phantom.regions import Regions
from cheilo.arrays import Floats32


def sculpt(canvas: Canvas, contours: Contours, regions: Regions) -> Floats32:
    """The skin and lips, without their fine grain."""
    return (
        _cheeks_and_chin(canvas, contours, regions)
        + _lips(canvas, contours, regions)
        + _nose(canvas, contours, regions)
    )


def _cheeks_and_chin(canvas: Canvas, contours: Contours, regions: Regions) -> Floats32:
    height = 0.75 * canvas.blur(canvas.pillow(regions.head, 0.5), 0.012) - 0.09 * canvas.x**2
    lower_lip = float(contours.lower_lip_bottom[:, 1].max())
    height += 0.1 * canvas.blob((0, lower_lip + 0.27), 0.25, 0.14)
    height += 0.11 * canvas.blob((0, -0.1), 0.36, 0.3)
    groove = spline((-0.36, lower_lip + 0.1), (0, lower_lip + 0.05), (0.36, lower_lip + 0.1))
    height -= 0.02 * canvas.stroke(groove, 0.045, (0, 1, 1, 0))
    for half in contours.halves:
        out, al, corner = half.outward, half.points["al"], half.points["ch"]
        height += 0.16 * canvas.blob(out * 0.8 - 0.45 * DOWN, 0.27, 0.33) + 0.06 * canvas.blob(
            out * 0.82 + 0.05 * DOWN, 0.2, 0.26
        )
        height -= 0.1 * canvas.blob(out * 0.52 - 1.36 * DOWN, 0.26, 0.17)
        fold = spline(al - 0.08 * DOWN, between(al, corner, 0.45) + 0.1 * out, corner + 0.12 * out + 0.1 * DOWN)
        height -= 0.017 * canvas.stroke(fold, 0.06, (0.8, 1, 0.6, 0.3, 0))
        height -= 0.022 * canvas.blob(corner + 0.005 * out, 0.045, 0.05)
    return height


def _lips(canvas: Canvas, contours: Contours, regions: Regions) -> Floats32:
    parting = np.maximum(regions.opening, ramp(regions.lip_line, 0.2, 0.8))
    towards_middle = ramp(np.abs(canvas.x), 0.62, 0.2)
    pout = canvas.stroke(contours.vermilion_border, 0.085, (0, 0.7, 1, 1, 1, 0.7, 0))
    height = 0.042 * np.minimum(canvas.blur(pout, 0.04), 1.2)
    height += 0.11 * (canvas.pillow(1 - parting, 0.07) - 1) * towards_middle
    height += 0.05 * canvas.blur(canvas.pillow(regions.lower_red, 0.07), 0.016)
    height += 0.05 * canvas.blur(regions.lower_red, 0.06)
    height += 0.024 * canvas.blur(canvas.pillow(regions.upper_red, 0.045), 0.013)

    ls, sn = contours.points["ls"], contours.points["sn"]
    bilateral = all(half.extent in (Extent.COMPLETE, Extent.INCOMPLETE) for half in contours.halves)
    if not bilateral:
        height -= 0.011 * canvas.stroke(np.array([sn, ls]), 0.04, (0, 0.6, 1, 0.8))
        height += 0.018 * canvas.blob(ls + 0.085 * DOWN, 0.06, 0.04)
    for half in contours.halves:
        height += 0.014 * canvas.blob(contours.points["sti"] + 0.11 * half.outward + 0.1 * DOWN, 0.085, 0.06)
        # The white roll fades where the red climbs a cleft.
        fades = half.extent.is_open
        medial, lateral = (curve - 0.006 * DOWN for curve in half.vermilion_border)
        height += 0.003 * canvas.stroke(medial, 0.011, (1, 0.5, 0, 0) if fades else (1,))
        height += 0.003 * canvas.stroke(lateral, 0.011, (0, 0.3, 1, 0.7, 0) if fades else (1, 0.8, 0))
        if half.extent is Extent.NONE:
            height += 0.009 * canvas.stroke(half.column, 0.032, (0.4, 0.9, 1))
        elif half.extent is Extent.REPAIRED:
            height += 0.006 * canvas.stroke(half.column, 0.03) - 0.001 * canvas.stroke(half.column, 0.007)
        else:
            # The orbicularis bunches up in the lateral element.
            muscle = between(half.points["noordhoff"], half.points["sbal"], 0.4) + 0.07 * half.outward
            height += 0.022 * canvas.blob(muscle, 0.08, 0.09)
            if half.extent is not Extent.COMPLETE:
                height -= 0.014 * canvas.stroke(half.column, 0.028) + 0.0012 * canvas.stroke(half.column, 0.009)
    return canvas.blur(height, 0.003)


def _nose(canvas: Canvas, contours: Contours, regions: Regions) -> Floats32:
    tip, sn = contours.tip, contours.points["sn"]
    dome = canvas.pillow(np.minimum(regions.nose + regions.nostrils, 1), 0.13)
    # The alae stand clear of the cheek at their creases; elsewhere the nose melts into the face.
    lobule = ramp(canvas.y, tip[1] - 0.16, tip[1] + 0.12)
    melted = canvas.blob(sn + 0.02 * DOWN, 0.2, 0.05)
    height = 0.125 * mix(
        canvas.blur(dome, 0.075), mix(canvas.blur(dome, 0.011), canvas.blur(dome, 0.025), melted), lobule
    )
    dorsum = spline(tip - 0.08 * DOWN, (tip[0] * 0.5, tip[1] - 0.35), (0, -1.6))
    height += 0.075 * canvas.stroke(dorsum, 0.135, (1, 0.8, 0.7, 0.7, 0.5))
    away = np.hypot((canvas.x - float(tip[0])) / 0.205, (canvas.y - float(tip[1]) + 0.035) / 0.185)
    ball = np.sqrt(np.maximum(1 - away**2, 0))
    body = 0.14 * mix(canvas.blur(ball, 0.07), canvas.blur(ball, 0.032), lobule)
    for half in contours.halves:
        own = half.points
        wing = between(own["al"], own["nostril_top"], 0.4) - 0.025 * DOWN
        body += (0.014 if half.extent is Extent.COMPLETE else 0.03) * canvas.blob(wing, 0.07, 0.07)
        height += 0.007 * canvas.stroke(half.nostril_floor + 0.02 * DOWN, 0.022)
    body += 0.022 * canvas.stroke(np.array([tip, sn]), 0.045, (0, 1, 0.5))
    height += body * mix(np.ones_like(lobule), canvas.blur(canvas.pillow(regions.nose, 0.04), 0.009), lobule)
    return np.asarray(height - 0.04 * canvas.blur(regions.nostrils, 0.014), dtype=np.float32)
