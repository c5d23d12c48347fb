"""Bounds that keep predicted points a lip, however far a face lies from what a model was trained on."""

import numpy as np

from cheilo.anatomy.cleft import OUTWARD, SIDES
from cheilo.arrays import Floats, Positions
from cheilo.outcome.cases import Cases, Faces, middle, span
from cheilo.outcome.rule import free_border, lower_lip, vermilion_height

_BOW = ("cphi_r", "ls", "cphi_l")
# In mouth widths: how far the middle of the bow may lie above its peaks.
_HIGHEST_ARCH = 0.15


def within(points: Positions, centre: Positions, reach: float | Floats) -> Positions:
    """The points, drawn in to at most `reach` from `centre`."""
    return centre + (points - centre) * reach / np.maximum(np.abs(points - centre), reach)


def typical_lip(cases: Cases, points: Faces) -> Faces:
    """Close bounds for the starter model, whose simulated faces are less varied than real ones."""
    points = dict(points)
    centre, across, height = middle(points, "cphi"), span(points, "cphi"), vermilion_height(cases)
    edge = free_border(cases, centre.real)
    centre = centre.real + 1j * np.clip(centre.imag, edge - 1.35 * height, edge - 0.85 * height)
    across = np.clip(across.real, 0.11, 0.34) + 1j * np.clip(across.imag, -0.2 * across.real, 0.1 * across.real)
    dip = points["ls"] - middle(points, "cphi")
    shallowest = np.abs(across.imag) / 2 + 0.02
    points["ls"] = centre + np.clip(dip.real, -0.015, 0.015) + 1j * np.clip(dip.imag, shallowest, shallowest + 0.02)
    for side in SIDES:
        points[f"cphi_{side}"] = centre + OUTWARD[side] * across / 2
        points[f"ch_{side}"] = within(points[f"ch_{side}"], cases.face[f"ch_{side}"], 0.025)
    return points


def possible_lip(cases: Cases, points: Faces) -> Faces:
    """Wide bounds for every prediction: points in anatomical order, and a lip that clears the lower one."""
    points = dict(points)
    for side in SIDES:
        points[f"ch_{side}"] = within(points[f"ch_{side}"], cases.face[f"ch_{side}"], 0.1)
        _keep_outside(points, f"sbal_{side}", "sn", OUTWARD[side], 0.1)
        _keep_outside(points, f"al_{side}", f"sbal_{side}", OUTWARD[side], 0.0)
        _keep_outside(points, f"cphi_{side}", "ls", OUTWARD[side], 0.035)
    # A clinic's bows may be tilted, flat or even arched, and its model must be free to say so.
    points["ls"] = points["ls"].real + 1j * np.maximum(points["ls"].imag, middle(points, "cphi").imag - _HIGHEST_ARCH)

    too_high = np.max([points["sn"].imag + 0.07 - points[name].imag for name in _BOW], axis=0)
    clearance = np.min([lower_lip(cases.face, points[name].real) - 0.035 - points[name].imag for name in _BOW], axis=0)
    for name in _BOW:
        points[name] = points[name] + 1j * np.minimum(np.maximum(too_high, 0), clearance)
    return points


def _keep_outside(points: Faces, outer: str, inner: str, outward: int, distance: float) -> None:
    short = distance - outward * (points[outer] - points[inner]).real
    points[outer] = points[outer] + outward * np.maximum(short, 0)
