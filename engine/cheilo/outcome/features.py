"""The numbers that the networks read. The cases are all unilateral or all bilateral, unless said otherwise."""

import numpy as np

from cheilo.anatomy.cleft import SIDES, Extent
from cheilo.anatomy.names import BASE, cleft_names
from cheilo.arrays import Floats
from cheilo.outcome.cases import Cases, as_table, middle, span
from cheilo.outcome.rule import displaced, mouth_opening, planned_philtrum, total_gap, vermilion_height

_TIME_KNOTS = np.log1p([0.25, 1, 3, 9, 24, 60])
_RATIOS = ("philtral_height_ratio", "lateral_height_ratio", "lip_length_ratio", "nostril_width_ratio")


def shape_names(bilateral: bool) -> tuple[str, ...]:
    """The points whose coordinates are the anatomy. The frame fixes one mouth corner, given the other."""
    return (*(name for name in BASE if name != "ch_r"), *cleft_names("l"), *(cleft_names("r") if bilateral else ()))


def anatomy(cases: Cases) -> Floats:
    """The required points' coordinates."""
    return as_table(cases.face, shape_names(bool(cases.bilateral[0])))


def eyes(cases: Cases) -> Floats:
    """What the eyes say about the head's turn and tilt, and whether they are seen."""
    centre, across = middle(cases.face, "en"), span(cases.face, "en")
    offsets = np.column_stack([centre.real, np.angle(across), centre.imag + 1.4, np.abs(across) - 0.8])
    return np.column_stack([np.clip(np.nan_to_num(offsets), -0.3, 0.3), ~np.isnan(centre)])


def time(cases: Cases) -> Floats:
    """The time since surgery, shared between the two nearest knots."""
    return np.column_stack([np.interp(np.log1p(cases.months), _TIME_KNOTS, knot) for knot in np.eye(len(_TIME_KNOTS))])


def log_age(cases: Cases) -> Floats:
    """About 0 at the usual age for surgery; NaN if unknown."""
    return np.asarray(np.log((np.minimum(cases.age_months, 240) + 1) / 6))


def extents(cases: Cases) -> Floats:
    """Each side's extent."""
    told_apart = (Extent.MICROFORM, Extent.COMPLETE, Extent.REPAIRED)
    return np.column_stack([cases.has_extent(side, extent) for side in SIDES for extent in told_apart]).astype(float)


def severity(cases: Cases) -> Floats:
    """The measures that track a cleft's severity."""
    measures = cases.measures()
    ratios = [np.log(np.clip(measures[key], 0.2, 5)) for key in _RATIOS]
    return np.column_stack([*(cases.gap(side) for side in cases.open_sides), *ratios, measures["alar_asymmetry"]])


def starter_context(cases: Cases) -> Floats:
    """All that the starter network reads besides the anatomy."""
    age = log_age(cases)
    derived = [np.minimum(total_gap(cases), 1.2), displaced(cases), np.minimum(mouth_opening(cases), 0.6)]
    plan = [vermilion_height(cases), np.nan_to_num(planned_philtrum(cases)), np.nan_to_num(age), ~np.isnan(age)]
    # A wide cleft relapses further, so time matters in proportion to the width.
    relapse = time(cases) * np.minimum(cases.gap("l"), 0.7)[:, None]
    return np.column_stack([eyes(cases), time(cases), relapse, extents(cases), *derived, *plan])


def cleft_vectors(cases: Cases) -> Floats:
    """A few numbers that describe each cleft, of either kind, whichever way its photo is flipped.

    Each is in units of its usual spread between patients, so the distance between two rows says how unlike they are.
    """
    face = cases.face

    def worse_then_better(lengths: list[Floats]) -> list[Floats]:
        left_is_worse = ~cases.bilateral | (cases.gap("l") >= cases.gap("r"))
        return [np.where(left_is_worse, *lengths[::-1]), np.where(left_is_worse, *lengths)]

    peaks = [np.where(cases.bilateral, face["noordhoff_r"], face["cphi_r"]), face["noordhoff_l"]]
    columns = []
    for stem, usual, spread in (("cphi", 0.0, 0.08), ("sbal", 0.27, 0.1), ("ch", 0.38, 0.15)):
        lengths = [np.abs(face[f"{stem}_{side}"] - peak) for side, peak in zip(SIDES, peaks, strict=True)]
        columns += [(length - usual) / spread for length in worse_then_better(lengths)]
    for stem, usual, spread in (("sbal", 0.35, 0.08), ("cphi", 0.26, 0.1)):
        lengths = [np.abs(face[f"{stem}_{side}"] - face["sn"]) for side in SIDES]
        columns += [(length - usual) / spread for length in worse_then_better(lengths)]
    return np.clip(np.column_stack(columns), -12, 12)
