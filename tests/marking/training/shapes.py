"""Random noses and lips for training, spread more widely than patients are.

Positions are complex, in mouth widths, with the mouth corners near -0.5 and 0.5 and y down. Every side has the five
cleft points; on a closed side each sutured pair coincides, but for the parallax of a turned head.
"""

import numpy as np

from cheilo.anatomy.cleft import OUTWARD, SIDES, Cleft, Extent, other_side
from cheilo.anatomy.names import split_name

_KINDS = {
    ("none", "none"): 0.23,
    ("none", "repaired"): 0.05,
    ("repaired", "repaired"): 0.01,
    ("none", "microform"): 0.06,
    ("none", "incomplete"): 0.21,
    ("none", "complete"): 0.24,
    ("complete", "complete"): 0.11,
    ("incomplete", "complete"): 0.045,
    ("incomplete", "incomplete"): 0.035,
    ("microform", "complete"): 0.01,
}
# How hard each extent pulls the nose and philtrum out of shape.
_SEVERITY = {
    "none": (0, 0),
    "repaired": (0, 0.3),
    "microform": (0, 0.25),
    "incomplete": (0, 0.7),
    "complete": (0.35, 1.45),
}
# Between the two peaks. Published: 0.4 ± 0.12 over all unilateral clefts (Yao 2018).
_WIDTH = {"microform": (0.07, 0.17), "incomplete": (0.18, 0.42), "complete": (0.28, 0.62)}
# Towards the camera, from the mouth corners.
_DEPTH = {"en": -0.05, "ch": 0, "prn": 0.6, "al": 0.12, "sbal": 0.17, "vermilion": 0.17, "lip_edge": 0.14}
_DEPTH |= {"lower_edge": 0.14, "noordhoff": 0.22, "free_lateral": 0.2, "sill_lateral": 0.17, "nostril_top": 0.35}


def random_cleft(rng):
    """A state of the lip, with the rarer ones drawn more often than clinics see them."""
    cleft = Cleft(*list(_KINDS)[rng.choice(len(_KINDS), p=list(_KINDS.values()))])
    return cleft.mirrored() if rng.random() < 0.5 else cleft


def random_shape(rng, cleft):
    """Every landmark and the further points that steer the drawing, seen from a random direction."""
    shape = _intact(rng, cleft)
    severity = {side: rng.uniform(*_SEVERITY[cleft.on(side)]) for side in SIDES}
    _deviate(rng, shape, severity)
    if cleft.is_bilateral:
        _isolate_prolabium(rng, shape, min(severity.values()))
    for side in SIDES:
        _split(rng, shape, side, cleft, severity[side])
    _add_lower_lip(rng, shape, cleft)
    yaw, pitch = rng.normal(0, 0.15), rng.normal(-0.03, 0.17)
    return {
        name: complex(at.real * np.cos(yaw), at.imag * np.cos(pitch))
        + _DEPTH.get(split_name(name)[0], 0.28) * complex(np.sin(yaw), np.sin(pitch))
        for name, at in shape.items()
    }


def _intact(rng, cleft):
    u = rng.uniform
    # A smile or a cry widens the mouth, so all else shrinks beside it.
    size = u(0.8, 1.14)
    adult = rng.random() < (0.12 if cleft.open_sides else 0.35)
    opening = rng.choice([0, u(0, 0.16), u(0.15, 0.6)], p=[0.42, 0.42, 0.16])
    free = -opening * u(0.2, 0.6) - u(-0.03, 0.1) - (u(0, 0.1) if cleft.open_sides else 0)
    height, nose = size * u(0.32, 0.52), size * (u(0.33, 0.42) if adult else u(0.4, 0.51))
    sn, ls = free - height, free - height * u(0.13 if adult else 0.26, 0.45)
    rise, inset, bow = size * u(0.08, 0.19), size * u(0.07, 0.16), size * u(0.085, 0.15 - 0.03 * bool(cleft.open_sides))
    base, peak = sn + rng.normal(-0.015, 0.022), ls - u(0, 0.03)
    eye, eye_rise = nose * u(0.78, 1.12), size * u(0.55, 0.85)
    shape = {"sn": 1j * sn, "ls": 1j * ls, "stomion": 1j * free, "prn": 1j * (sn - size * u(0.2, 0.32))}
    for side in SIDES:
        for stem, x, y in (
            ("en", eye, sn - rise - eye_rise),
            ("al", nose, sn - rise),
            ("sbal", nose - inset, base),
            ("cphi", bow, peak),
            ("under_peak", bow, free - 0.005),
            ("ch", 0.5, 0),
        ):
            shape[f"{stem}_{side}"] = complex(OUTWARD[side] * x, y) + complex(*rng.normal(0, 0.008, 2))
    shape["sti"] = 1j * (free + opening)
    return shape


def _deviate(rng, shape, severity):
    """The columella, philtrum and sound ala go towards the sound side; the cleft ala spreads and drops."""
    u = rng.uniform
    pull = severity["r"] - severity["l"]
    # Published: the columellar base lies 4.6 mm, or about 0.14 mouth widths, off the midline (Tse 2020).
    nose = pull * u(0.04, 0.2) + rng.normal(0, 0.01)
    lip = nose + pull * u(0, 0.11) + rng.normal(0, 0.008)
    lip = np.clip(lip, -0.33, 0.33)
    shape["sn"] += nose
    shape["prn"] += nose * u(0, 0.8)
    for name in ("ls", "stomion", "cphi_r", "cphi_l", "under_peak_r", "under_peak_l"):
        shape[name] += lip
    for side in SIDES:
        spread = severity[side] * complex(OUTWARD[side] * u(-0.02, 0.08), u(-0.02, 0.07))
        dragged = OUTWARD[side] * max(OUTWARD[side] * nose, 0) * u(0.2, 0.7)
        shape[f"sbal_{side}"] += spread + dragged
        shape[f"al_{side}"] += spread * u(0.5, 1.1) + dragged + 1j * severity[side] * u(0, 0.04)
        shape[f"ch_{side}"] += 1j * severity[side] * rng.normal(-0.01, 0.025)


def _isolate_prolabium(rng, shape, severity):
    u = rng.uniform
    height = (shape["ls"] - shape["sn"]).imag * (1 - min(severity, 1) * u(0, 0.45))
    shape["ls"] = complex(shape["ls"].real + rng.normal(0, 0.025), shape["sn"].imag + max(height, 0.13))
    # With hardly a columella, the tip sits on the prolabium.
    shape["prn"] += 1j * min(severity, 1) * u(0, 0.1)
    bow, red = u(0.06, 0.11), u(0.03, 0.11 - 0.04 * min(severity, 1))
    shape["stomion"] = shape["ls"] + 1j * red
    for side in SIDES:
        shape[f"cphi_{side}"] = shape["ls"] + complex(OUTWARD[side] * bow, -u(0.005, 0.035))
        shape[f"under_peak_{side}"] = shape[f"cphi_{side}"] + complex(OUTWARD[side] * u(0, 0.025), red)


def _split(rng, shape, side, cleft, severity):
    u, out, extent = rng.uniform, OUTWARD[side], cleft.on(side)
    at = {stem: shape[f"{stem}_{side}"] for stem in ("cphi", "under_peak", "sbal", "ch")}
    sn, level = shape["sn"], shape[f"cphi_{other_side(side)}"].imag
    if extent.is_open:
        if not cleft.is_bilateral:
            lift, red = u(0.015, 0.05) + min(severity, 0.8) * u(0, 0.07), (at["under_peak"] - at["cphi"]).imag
            lift = min(lift, 0.4 * (at["cphi"] - sn).imag)
            shape["ls"] -= 0.3j * lift
            at["cphi"] -= complex(out * lift * u(0, 0.3), lift)
            at["under_peak"] = at["cphi"] + complex(out * u(0, 0.05), red * u(0.45, 1.0))
            shape["stomion"] = shape["ls"] + complex(out * u(0, 0.03), red * u(0.7, 1.0))
        reach = out * at["cphi"].real + u(*_WIDTH[extent]) * (0.62 if cleft.is_bilateral else 1)
        if extent is not Extent.MICROFORM:
            reach = min(max(reach, u(0.14, 0.3) if extent is Extent.COMPLETE else u(0.12, 0.22)), u(0.31, 0.43))
        drop = severity * u(0, 0.14 if cleft.is_bilateral else 0.05) + rng.normal(0, 0.025)
        peak = complex(out * reach, np.clip(level + drop, at["sbal"].imag + 0.13, at["ch"].imag - 0.1))
        slant = u(0.0, 0.035) if extent is Extent.MICROFORM else u(0.02, 0.1)
        free = peak + complex(-out * min(slant, 0.3 * abs(peak - at["cphi"])), u(0.07, 0.17))
        floor = abs((at["sbal"] - sn).real)
        inner, outer = (u(0.3, 0.42), u(0.3, 0.42)) if extent is Extent.MICROFORM else (u(0.12, 0.36), u(0.14, 0.36))
        sill_medial = sn + complex(out * floor * inner, u(-0.01, 0.035))
        sill_lateral = at["sbal"] + complex(-out * floor * outer, rng.normal(0.003, 0.018))
    else:
        if extent is Extent.REPAIRED:
            at["cphi"] += complex(*rng.normal(0, 0.02, 2)) - 0.015j
            at["under_peak"] -= 1j * u(-0.01, 0.035)
        peak, free = at["cphi"], at["under_peak"]
        sill_medial = sill_lateral = (sn + at["sbal"]) / 2 + 0.005j
    # The free border must not run below the corner it leads to.
    free = complex(free.real, min(free.imag, at["ch"].imag + 0.02))
    halfway = u(0.4, 0.6)
    edge = free + (at["ch"] - free) * halfway - 1j * u(-0.01, 0.02) + 0.25j * min(free.imag + 0.1, 0) * u(0, 1)
    border = peak + (at["ch"] - peak) * halfway + complex(out, -1) * u(0, 0.03)
    border = complex(border.real, min(border.imag, edge.imag - 0.04))
    nostril = (sn + at["sbal"]) / 2 - 1j * u(0.08, 0.15) * (1 - min(severity, 1) * u(0, 0.6))
    points = {"cphi": at["cphi"], "free_medial": at["under_peak"], "noordhoff": peak, "free_lateral": free}
    points |= {"sill_medial": sill_medial, "sill_lateral": sill_lateral, "lip_edge": edge, "vermilion": border}
    shape |= {f"{stem}_{side}": point for stem, point in (points | {"nostril_top": nostril}).items()}


def _add_lower_lip(rng, shape, cleft):
    corners = (shape["ch_r"] + shape["ch_l"]) / 2
    lowest = shape["stomion"].imag
    if cleft.open_sides:
        feet = [shape[f"free_lateral_{side}"].imag for side in SIDES]
        lowest = max(lowest, max(feet) - rng.uniform(0, 0.03), corners.imag - rng.uniform(0, 0.14))
    shape["sti"] = complex(rng.normal(0, 0.012), max(shape["sti"].imag, lowest))
    parted = shape["sti"].imag - shape["stomion"].imag > 0.01
    for side in SIDES:
        edge = shape[f"lip_edge_{side}"]
        on_arc = corners.imag + (shape["sti"] - corners).imag * (1 - (2 * edge.real) ** 2)
        shape[f"lower_edge_{side}"] = complex(edge.real, max(on_arc, edge.imag) if parted else edge.imag)
    shape["li"] = shape["sti"] + 1j * rng.uniform(0.13, 0.27)
