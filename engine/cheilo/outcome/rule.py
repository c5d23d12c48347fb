"""Where a surgeon's rules of thumb put the landmarks. The networks learn what these rules miss.

Every function takes cases that are all unilateral or all bilateral.
"""

import numpy as np

from cheilo.anatomy.cleft import OUTWARD, SIDES
from cheilo.anatomy.procedures import BUILT_IN
from cheilo.anatomy.published import published
from cheilo.arrays import Floats
from cheilo.outcome.cases import Cases, Faces, middle, span

BOW_DEPTH = 0.028
# A cleft this wide has displaced the whole lip, so the repair places it afresh.
_WIDE = 0.25


def lower_lip(face: Faces, x: Floats) -> Floats:
    """The y of the lower lip's upper edge: half a parabola from its middle to each mouth corner."""
    centre = face["sti"]
    corner = np.where(x < centre.real, face["ch_r"], face["ch_l"])
    along = np.minimum(np.abs(x - centre.real) / np.maximum(np.abs(corner.real - centre.real), 0.1), 1)
    return np.asarray(centre.imag + (corner.imag - centre.imag) * along**2)


def total_gap(cases: Cases) -> Floats:
    """The widths of the open sides, added up."""
    return np.asarray(np.sum([cases.gap(side) for side in cases.open_sides], axis=0))


def displaced(cases: Cases) -> Floats:
    """From 0, for a lip that lies in its place already, to 1."""
    return np.minimum(total_gap(cases) / _WIDE, 1)


def vermilion_height(cases: Cases) -> Floats:
    """The lateral lip's, which the repair carries to the peak."""
    heights = [
        np.abs(cases.face[f"free_lateral_{side}"] - cases.face[f"noordhoff_{side}"]) for side in cases.open_sides
    ]
    return np.asarray(np.clip(np.mean(heights, axis=0), 0.07, 0.24))


def _peak_level(cases: Cases) -> Floats:
    right = cases.face["noordhoff_r" if "r" in cases.open_sides else "cphi_r"]
    return (right + cases.face["noordhoff_l"]).imag / 2


def mouth_opening(cases: Cases) -> Floats:
    """How far apart the lips will be. A cleft lip is drawn up, so a small space under it still is a shut mouth."""
    lip_top = cases.face["sti"].imag
    space = lip_top - _peak_level(cases) - vermilion_height(cases)
    # An open jaw takes the lower lip below the corners; one that arches above them is pressed shut.
    drawn_up = 0.025 + np.minimum(0.22 * total_gap(cases), 0.11) + displaced(cases) * np.clip(-lip_top, 0, 0.08) / 2
    return np.maximum(np.minimum(2 * (space - drawn_up), space - drawn_up / 2), 0)


def free_border(cases: Cases, x: Floats) -> Floats:
    """The y of the repaired lip's lower edge, near the midline."""
    lip, opening = lower_lip(cases.face, x), mouth_opening(cases)
    level = cases.face["sti"].imag - opening
    return np.minimum(lip, lip + (level - lip) * np.minimum(opening / 0.05, 1))


def planned_philtrum(cases: Cases) -> Floats:
    """The width that each case's procedure cuts the philtrum to; NaN where it keeps the patient's own."""
    widths = np.array([published().technique(family).philtral_width for family in BUILT_IN], dtype=np.float64)
    return widths[cases.procedure]


def first_guess(cases: Cases) -> Faces:
    """A nose and a level bow brought to the midline, by as much as the cleft has displaced them."""
    face, share = cases.face, displaced(cases)
    midline = np.clip(face["sti"].real, -0.1, 0.1) / 2

    def centred(x: Floats) -> Floats:
        return x + 0.9 * share * (midline - x)

    sill_gaps = [np.abs(face[f"sill_lateral_{side}"] - face[f"sill_medial_{side}"]) for side in cases.open_sides]
    narrowing = np.minimum(0.4 * np.sum(sill_gaps, axis=0), 0.25 * span(face, "sbal").real)
    nose = centred(middle(face, "sbal").real)
    guess = {"sn": face["sn"] + np.sqrt(share) * 0.9 * (nose - face["sn"].real)}
    for stem, part in (("sbal", 1.0), ("al", 0.85)):
        pair = span(face, stem)
        half = (pair.real - part * narrowing + 0.5j * pair.imag) / 2
        for side in SIDES:
            guess[f"{stem}_{side}"] = middle(face, stem) + nose - middle(face, "sbal").real + OUTWARD[side] * half

    own_width = np.clip(np.abs(face["cphi_l"] - face["ls"]) + np.abs(face["cphi_r"] - face["ls"]), 0.12, 0.34) * 0.96
    width = np.where(cases.bilateral, planned_philtrum(cases), own_width)
    centre, height = centred(face["ls"].real), vermilion_height(cases)
    edge = free_border(cases, centre)
    level = np.clip(_peak_level(cases), edge - (1.3 - 0.1 * share) * height, edge - 0.9 * height)
    guess["ls"] = centre + 1j * (level + BOW_DEPTH)
    for side in SIDES:
        guess[f"cphi_{side}"] = centre + OUTWARD[side] * width / 2 + 1j * level
        guess[f"ch_{side}"] = face[f"ch_{side}"]
    return guess
