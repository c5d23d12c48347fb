"""The measures of a lip, as ratios (see docs/measures.md)."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from cheilo.anatomy.cleft import SIDES, Cleft, Extent, Side, other_side
from cheilo.anatomy.frame import complex_points, origin_and_step
from cheilo.arrays import Points
from cheilo.text import tr, translatable

# Above this cleft width ratio, the Smile Index calls a cleft severe.
SEVERE_WIDTH = 0.5

_LABELS = {
    "philtral_height_ratio": translatable("Philtral height ratio"),
    "lateral_height_ratio": translatable("Lateral lip height ratio"),
    "lip_length_ratio": translatable("Lip length ratio"),
    "nostril_width_ratio": translatable("Nostril width ratio"),
    "cleft_width_ratio": translatable("Cleft width ratio"),
    "cleft_width_ratio_r": translatable("Cleft width ratio, patient's right"),
    "cleft_width_ratio_l": translatable("Cleft width ratio, patient's left"),
    "alar_asymmetry": translatable("Alar asymmetry"),
    "midline_deviation": translatable("Midline deviation"),
    "philtral_width": translatable("Philtral width over mouth width"),
    "philtral_height": translatable("Philtral height over mouth width"),
    "nose_width": translatable("Nose width over mouth width"),
}
KEYS = tuple(_LABELS)


def measure_label(key: str) -> str:
    """The name that users see."""
    return tr(_LABELS[key])


def compared_side(cleft: Cleft) -> Side:
    """The side above the line in each ratio: the cleft side, or the left where the two sides are at one stage."""
    return "l" if has_two_clefts(cleft) else cleft.worse_side


def has_two_clefts(cleft: Cleft) -> bool:
    """Whether both sides are open, or both repaired."""
    return cleft.is_bilateral or cleft.right is cleft.left is Extent.REPAIRED


def measure(cleft: Cleft, points: Points, after: bool = False) -> dict[str, float]:
    """Every measure of one lip. With `after`, the open sides count as closed and only the base points are read."""
    open_sides = () if after else cleft.open_sides
    values = measure_faces(complex_points(points), compared_side(cleft), open_sides, has_two_clefts(cleft))
    return {key: float(value) for key, value in values.items()}


def measure_faces(face: Mapping[str, Any], side: Side, open_sides: tuple[Side, ...], bilateral: bool) -> dict[str, Any]:
    """As `measure`, for complex points or arrays of them, with `side` compared to the other."""
    origin, step = origin_and_step(face)
    mouth, sound = np.abs(step), other_side(side)
    peak = {each: face[f"noordhoff_{each}" if each in open_sides else f"cphi_{each}"] for each in SIDES}

    def ratio(lengths: dict[Side, Any]) -> Any:
        return np.abs(lengths[side]) / np.maximum(np.abs(lengths[sound]), 1e-6 * mouth)

    widths = {each: np.abs(face[f"cphi_{each}"] - peak[each]) / mouth for each in SIDES}
    values = {
        "philtral_height_ratio": ratio({each: face["sn"] - face[f"cphi_{each}"] for each in SIDES}),
        "lateral_height_ratio": ratio({each: face[f"sbal_{each}"] - peak[each] for each in SIDES}),
        "lip_length_ratio": ratio({each: face[f"ch_{each}"] - peak[each] for each in SIDES}),
        "nostril_width_ratio": ratio({each: face["sn"] - face[f"sbal_{each}"] for each in SIDES}),
        "cleft_width_ratio": np.maximum(widths["r"], widths["l"]),
        # Height runs upwards and y downwards, so a drooping ala is negative.
        "alar_asymmetry": ((face[f"sbal_{sound}"] - face[f"sbal_{side}"]) / step).imag,
        "midline_deviation": np.abs(((face["sn"] - origin) / step).real),
    }
    if bilateral:
        values |= {f"cleft_width_ratio_{each}": widths[each] for each in SIDES}
        values["philtral_width"] = np.abs(face["cphi_l"] - face["cphi_r"]) / mouth
        values["philtral_height"] = np.abs(face["ls"] - face["sn"]) / mouth
        values["nose_width"] = np.abs(face["al_l"] - face["al_r"]) / mouth
    return values
