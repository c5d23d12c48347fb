"""The curves of a nose and mouth, run through the landmarks in the face frame."""

from dataclasses import dataclass

import numpy as np

from cheilo.anatomy.cleft import OUTWARD, SIDES, Cleft, Extent, Side
from cheilo.anatomy.phantom.easel import spline
from cheilo.arrays import Floats, Points

DOWN: Floats = np.array([0.0, 1.0])
ACROSS: Floats = np.array([1.0, 0.0])


def between(start: Floats, end: Floats, share: float = 0.5) -> Floats:
    """The point `share` of the way from `start` to `end`."""
    return start + (end - start) * share


@dataclass(frozen=True, eq=False)
class Half:
    """One side's curves. Those of the lip run from the midline to the mouth corner.

    `free_border` and `vermilion_border` each have a medial and a lateral piece, which part at a cleft.
    `nostril_rim` runs from the columella over the top to the ala, and `ala` on from there round to the alar crease.
    `column` is the line of the philtral ridge, furrow or scar, from the nose down.
    """

    side: Side
    extent: Extent
    points: dict[str, Floats]
    free_border: tuple[Floats, Floats]
    vermilion_border: tuple[Floats, Floats]
    nostril_rim: Floats
    nostril_floor: Floats
    ala: Floats
    column: Floats

    @property
    def outward(self) -> Floats:
        """One unit away from the midline."""
        return ACROSS * float(OUTWARD[self.side])


@dataclass(frozen=True, eq=False)
class Contours:
    """Both halves, and the curves that cross the midline, from the patient's right to left."""

    points: dict[str, Floats]
    halves: tuple[Half, Half]
    free_border: Floats
    vermilion_border: Floats
    lower_lip_top: Floats
    lower_lip_bottom: Floats
    tip: Floats


def trace_contours(cleft: Cleft, face_points: Points, fullness: float = 1.0) -> Contours:
    """The curves for points in the face frame. `fullness` scales the lower lip, which no landmark fixes."""
    points = {name: np.array(point) for name, point in face_points.items()}
    own = {side: _side_points(points, side, cleft.on(side)) for side in SIDES}
    tubercle = _tubercle(points, own, cleft)
    right, left = (_half(side, cleft.on(side), own[side], tubercle) for side in SIDES)
    free_border = np.vstack([np.vstack(right.free_border)[::-1], *left.free_border])
    vermilion_border = np.vstack([np.vstack(right.vermilion_border)[::-1], *left.vermilion_border])

    sti, corners = points["sti"], (points["ch_r"], points["ch_l"])
    shoulders = [np.array([between(sti, corner)[0], between(sti, corner, 0.22)[1]]) for corner in corners]
    if not cleft.open_sides and sti[1] - tubercle[1] < 0.005:
        shoulders = [own[side]["lip_edge"] - 0.01 * DOWN for side in SIDES]
    # A dropped jaw rounds the lower lip into a bowl.
    bowl = [
        between(near, corner, 0.72) + 0.16 * max(sti[1], 0) * DOWN
        for near, corner in zip(shoulders, corners, strict=True)
    ]
    top = spline(corners[0], bowl[0], shoulders[0], sti, shoulders[1], bowl[1], corners[1])
    lowest = np.array([between(sti, between(*corners))[0], max(sti[1], sti[1] * 0.95) + 0.205 * fullness])
    flanks = [
        [lowest + (corner - lowest) * share for share in ((0.72 + 0.5 * min(max(sti[1], 0), 0.3), 0.64), (0.42, 0.14))]
        for corner in corners
    ]
    bottom = spline(corners[0], *flanks[0], lowest, *flanks[1][::-1], corners[1])

    domes = between(own["r"]["nostril_top"], own["l"]["nostril_top"])
    tip = np.array([between(domes, points["sn"], 0.35)[0], min(domes[1], points["sn"][1] - 0.07) - 0.075])
    return Contours(points, (right, left), free_border, vermilion_border, top, bottom, tip)


def _side_points(points: dict[str, Floats], side: Side, extent: Extent) -> dict[str, Floats]:
    """One side's points by stem, with usual positions for the optional ones that are absent."""
    own = {name.removesuffix(f"_{side}"): point for name, point in points.items()}
    peak = own["noordhoff"] if extent.is_open else own["cphi"]
    foot = own["free_lateral"] if extent.is_open else np.array([peak[0], min(own["sti"][1], peak[1] + 0.15)])
    usual = {
        "nostril_medial": between(own["sn"], own["sbal"], 0.24) - 0.05 * DOWN,
        "nostril_top": between(own["sn"], own["sbal"], 0.52) - 0.11 * DOWN,
        "nostril_lateral": between(own["sn"], own["sbal"], 0.86) - 0.06 * DOWN,
        "vermilion": between(peak, own["ch"]) - 0.008 * DOWN,
        "lip_edge": between(foot, own["ch"]) - 0.006 * DOWN,
    }
    return usual | own


def _tubercle(points: dict[str, Floats], own: dict[Side, dict[str, Floats]], cleft: Cleft) -> Floats:
    """The free border below the low point of the bow."""
    ls, sti = points["ls"], points["sti"]
    if cleft.is_bilateral:
        return between(own["r"]["free_medial"], own["l"]["free_medial"]) + 0.025 * DOWN
    if cleft.open_sides:
        side = own[cleft.open_sides[0]]
        across_red = side["free_medial"] - side["cphi"]
        return np.minimum(ls + across_red * (0.6, 1.0) + 0.012 * DOWN, (np.inf, sti[1]))
    thickness = np.mean([own[side]["lip_edge"][1] - own[side]["vermilion"][1] for side in SIDES])
    level = ls[1] + max(1.35 * thickness, 0.06)
    parted = np.mean([between(sti, own[side]["ch"], 0.35)[1] - own[side]["lip_edge"][1] for side in SIDES]) > 0.025
    return np.array([ls[0], level if parted and level < sti[1] - 0.03 else sti[1]])


def _half(side: Side, extent: Extent, own: dict[str, Floats], tubercle: Floats) -> Half:
    outward = ACROSS * OUTWARD[side]
    sn, sbal, al, cphi = own["sn"], own["sbal"], own["al"], own["cphi"]
    medial, top, lateral = own["nostril_medial"], own["nostril_top"], own["nostril_lateral"]
    floor_level = between(sn, sbal)[1] - 0.004
    inner_foot = np.array([medial[0] + 0.022 * outward[0], max(between(medial, sn, 0.7)[1], medial[1] + 0.012)])
    outer_foot = np.array([lateral[0] - 0.04 * outward[0], max(between(lateral, sbal, 0.6)[1], lateral[1] + 0.012)])
    shoulders = [top + (end - top) * (0.64, 0.33) for end in (medial, lateral)]
    rim = spline(inner_foot, medial, shoulders[0], top, shoulders[1], lateral, outer_foot)
    sill = np.array([top[0], max(floor_level, top[1] + 0.03)])
    floor = spline(outer_foot, sill, inner_foot)
    crease = [al - 0.03 * outward - 0.085 * DOWN, al - 0.115 * outward - 0.165 * DOWN]
    ala = spline(outer_foot, sbal, sbal + (al - sbal) * (0.72, 0.36), al, *crease)

    if extent.is_open:
        free, red, column = _cleft_margins(extent, own, tubercle, outward)
    else:
        edge = own["lip_edge"]
        beside = np.array([cphi[0], between(tubercle, edge, 0.45)[1] - 0.012])
        whole = spline(tubercle - outward * 0.1 - 0.01 * DOWN, tubercle, beside, edge, own["ch"])[12:]
        free = (whole[:13], whole[12:])
        red = (
            _bow(own["ls"], cphi),
            spline(cphi, between(cphi, own["vermilion"], 0.3) - 0.012 * DOWN, own["vermilion"], own["ch"]),
        )
        root = between(sn, sbal, 0.24) + 0.005 * DOWN
        column = spline(root, between(root, cphi) - 0.006 * outward, cphi)
    return Half(side, extent, own, free, red, rim, floor, ala, column)


def _bow(ls: Floats, peak: Floats) -> Floats:
    return spline(ls, ls + (peak - ls) * (0.3, 0.2), ls + (peak - ls) * (0.7, 0.8), peak)


def _cleft_margins(
    extent: Extent, own: dict[str, Floats], tubercle: Floats, outward: Floats
) -> tuple[tuple[Floats, Floats], tuple[Floats, Floats], Floats]:
    """The free and vermilion borders of both lip elements. The red tapers away between the two incisions."""
    sills = own["sill_medial"], own["sill_lateral"]
    peaks = own["cphi"], own["noordhoff"]
    feet = own["free_medial"], own["free_lateral"]
    sill, peak, foot = between(*sills), between(*peaks), between(*feet)
    gap = abs(peaks[1][0] - peaks[0][0])
    free: list[list[Floats]] = []
    red: list[list[Floats]] = []
    for index, inward in enumerate((outward, -outward)):
        if extent is Extent.COMPLETE:
            top = sills[index] + inward * min(0.03, 0.22 * abs(sills[1][0] - sills[0][0]))
            plump = min(0.1 if index else 0.085, 0.3 * gap)
            swell = between(peaks[index], top, 0.05 if index else 0.2) + inward * plump
            waist = between(peaks[index], top, 0.58) + inward * 0.62 * plump
            end = own["nostril_lateral" if index else "nostril_medial"]
            inside = np.array([between(top, end, 0.6)[0], min(end[1], top[1] - 0.02) - 0.01])
            free.append([swell, waist, top, inside])
            red.append([between(peaks[index], top, 0.45) + inward * 0.26 * plump, top - 0.008 * inward])
        elif extent is Extent.INCOMPLETE:
            apex = between(sill, peak, 0.42)
            notch = between(apex, peak, 0.3)
            swell = between(notch, feet[index], 0.6) + inward * 0.16 * gap
            free.append([swell, notch])
            red.append([between(peaks[index], apex) + inward * 0.07 * gap + 0.006 * DOWN, apex])
        else:
            free.append([between(feet[index], foot, 0.6) - 0.012 * DOWN, foot - 0.035 * DOWN])
            red.append([between(peaks[index], peak, 0.6) - 0.01 * DOWN, peak - 0.03 * DOWN])
    corner = own["ch"]
    approach = tubercle - (feet[0] - tubercle) * (1.0, 0.0)
    return (
        (spline(approach, tubercle, feet[0], *free[0])[12:], spline(*free[1][::-1], feet[1], own["lip_edge"], corner)),
        (spline(own["ls"], peaks[0], *red[0]), spline(*red[1][::-1], peaks[1], own["vermilion"], corner)),
        spline(sill - 0.03 * DOWN, between(sill, peak, 0.42), free[0][-1]),
    )
