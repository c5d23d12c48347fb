"""The points that follow from the predicted ones: the sutured pairs, the outlines, and any others."""

import numpy as np

from cheilo.anatomy.cleft import OUTWARD, SIDES, Side, other_side
from cheilo.anatomy.names import sutured_pairs
from cheilo.anatomy.procedures import BUILT_IN
from cheilo.anatomy.published import published
from cheilo.arrays import Floats, Positions
from cheilo.outcome.cases import Cases, Faces
from cheilo.outcome.rule import displaced, free_border, lower_lip, mouth_opening, total_gap, vermilion_height

# The width of a typical complete cleft, to which the published figures apply in full.
_COMPLETE_WIDTH = 0.45


def seam(cases: Cases, moved: Faces, notch: Floats | float = 0.0) -> Faces:
    """Where each open side's three pairs are sutured. `notch` lifts the free border there."""
    face = cases.face
    sutured: Faces = {}
    for side in cases.open_sides:
        columella, base, peak = moved["sn"], moved[f"sbal_{side}"], moved[f"cphi_{side}"]
        # The nostril floor keeps the tissue outside the incisions.
        inner = np.abs(face[f"sill_medial_{side}"] - face["sn"]) + 0.02
        outer = np.abs(face[f"sill_lateral_{side}"] - face[f"sbal_{side}"]) + 0.02
        share = np.clip(inner / (inner + outer), 0.28, 0.5)
        # A philtrum that is cut from the prolabium is little wider at its top than between its peaks.
        cut = (np.abs(peak - moved["ls"]) + 0.02) / np.abs(base - columella)
        sill = columella + np.where(cases.bilateral, np.minimum(share, cut), share) * (base - columella)
        free = peak.real + 1j * _free_level(cases, peak, notch)
        for pair, point in zip(sutured_pairs(side), (sill, peak, free), strict=True):
            sutured |= dict.fromkeys(pair, point)
    return sutured


def _free_level(cases: Cases, peak: Positions, notch: Floats | float = 0.0) -> Floats:
    height = vermilion_height(cases)
    level = np.clip(free_border(cases, peak.real), peak.imag + 0.75 * height, peak.imag + 1.7 * height)
    return np.minimum(np.maximum(level - notch, peak.imag + 0.5 * height), lower_lip(cases.face, peak.real))


def outlines(cases: Cases, moved: Faces) -> Faces:
    """The nostril rims and the lip's borders; NaN for the points that were not marked."""
    points: Faces = {}
    for side in SIDES:
        points |= _nostril(cases, moved, side) | _borders(cases, moved, side)
    return points


def _rim(face: Faces, name: str, side: Side) -> tuple[Floats, Floats]:
    """A rim point as a share of the way from columella to alar base, and a height above that line."""
    floor = face[f"sbal_{side}"] - face["sn"]
    relative = (face[f"{name}_{side}"] - face["sn"]) / floor
    return relative.real, -OUTWARD[side] * relative.imag * np.abs(floor)


def _nostril(cases: Cases, moved: Faces, side: Side) -> Faces:
    face, sound, floor = cases.face, other_side(side), moved[f"sbal_{side}"] - moved["sn"]
    points = {}
    for name in ("nostril_medial", "nostril_top", "nostril_lateral"):
        along, height = _rim(face, name, side)
        if side in cases.open_sides:
            ratio = 1 + (_nostril_height_ratio(cases) - 1) * _severity(cases, side)
            other_along, other_height = _rim(face, name, sound)
            if name == "nostril_medial":
                # The columella is as wide on both sides, however wide the nostril.
                other_along = other_along * np.abs((moved[f"sbal_{sound}"] - moved["sn"]) / floor)
            share = np.where(np.isnan(other_along), 0, np.sqrt(displaced(cases)))
            if sound in cases.open_sides:
                # Two cleft nostrils are made alike, and more like the less cleft one.
                share *= (cases.gap(side) + 0.01) / (total_gap(cases) + 0.02)
                other_height = other_height * _rounding(cases, sound)
            wanted_along, wanted_height = (
                along + share * np.nan_to_num(other_along - along),
                height * _rounding(cases, side),
            )
            wanted_height = wanted_height + share * np.nan_to_num(other_height - wanted_height)
            along, height = wanted_along, wanted_height * (ratio if name == "nostril_top" else np.sqrt(ratio))
        points[f"{name}_{side}"] = moved["sn"] + floor * (along - 1j * OUTWARD[side] * height / np.abs(floor))
    return points


def _severity(cases: Cases, side: Side) -> Floats:
    return np.minimum(cases.gap(side) / _COMPLETE_WIDTH, 1)


def _rounding(cases: Cases, side: Side) -> Floats:
    """A flattened rim grows this much higher as its base narrows."""
    return 1 + 0.3 * _severity(cases, side)


def _nostril_height_ratio(cases: Cases) -> Floats:
    ratios = np.empty(len(cases))
    for place in np.unique(cases.procedure):
        rows = cases.procedure == place
        ratios[rows] = published().nostril_height(BUILT_IN[place]).over(cases.months[rows])
    return ratios


def _carried(point: Positions, chord: tuple[Positions, Positions], to: tuple[Positions, Positions]) -> Positions:
    """A point beside a chord, as far along the new chord and as far from it."""
    old, new = chord[1] - chord[0], to[1] - to[0]
    relative = (point - chord[0]) / old
    return np.asarray(to[0] + new * (relative.real + 1j * relative.imag * np.minimum(np.abs(old / new), 1)))


def _borders(cases: Cases, moved: Faces, side: Side) -> Faces:
    face, is_open = cases.face, side in cases.open_sides
    old_corner, corner, peak = face[f"ch_{side}"], moved[f"ch_{side}"], moved[f"cphi_{side}"]
    old_peak = face[f"noordhoff_{side}" if is_open else f"cphi_{side}"]
    old_free = face[f"free_lateral_{side}"] if is_open else old_peak + 1j * vermilion_height(cases)
    border = _carried(face[f"vermilion_{side}"], (old_corner, old_peak), (corner, peak))
    free = peak.real + 1j * _free_level(cases, peak)
    edge = _carried(face[f"lip_edge_{side}"], (old_corner, old_free), (corner, free))
    lip = lower_lip(face, edge.real)
    shut = np.maximum(1 - mouth_opening(cases) / 0.15, 0)
    edge = edge.real + 1j * np.minimum(edge.imag + shut * (lip - edge.imag), lip)
    border = border.real + 1j * np.minimum(border.imag, lower_lip(face, border.real) - 0.015)
    return {f"vermilion_{side}": border, f"lip_edge_{side}": edge}


def neighbour_weights(points: Positions, neighbours: Positions) -> Floats:
    """(points, neighbours): how much each point follows each neighbour. Far from all of them it follows none."""
    nearness = 1 / (np.abs(points[:, None] - neighbours) ** 4 + 1e-12)
    return np.asarray(nearness / (nearness.sum(axis=1, keepdims=True) + 0.3**-4))
