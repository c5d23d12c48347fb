"""Lays a follow-up photo's points over those before surgery, so that only what surgery did remains.

The eyes fix position, roll and size. Growth, a turned head and an open mouth are each taken out as far as several
parts of the face agree on them, since a change in one part alone may be the surgeon's.
"""

import numpy as np

from cheilo.anatomy.cleft import OUTWARD, SIDES
from cheilo.anatomy.frame import origin_and_step
from cheilo.anatomy.names import BASE, EYES, split_name
from cheilo.arrays import Floats, Mask
from cheilo.outcome.cases import MOVING, Cases, Faces, as_table, from_table, middle, mirrored, span, take

_NOSE = ("al", "sbal", "sn", "nostril_medial", "nostril_top", "nostril_lateral")
# In mouth widths. The lower lip is marked no better than this, so less is no change of expression.
_STILL = 0.03
_FEWEST_CALM = 5
# Surgery moves the alae up or down by no more than this share of their distance from the eyes.
_NOSE_LEEWAY = 0.06
# The mouth widens up to this many times as fast as the face lengthens.
_MOUTH_GROWTH = 3.0


def align(cases: Cases, after: Faces) -> tuple[Faces, Floats]:
    """The follow-up points, given in their own pixels, in the lip frame; and how much further the jaw is open."""
    after = mirrored(after, cases.flipped)
    eyes_before, eyes_after = span(cases.face, "en"), span(after, "en")
    close_up = np.isnan(eyes_before + eyes_after)
    origin, step = origin_and_step({name: after[name] for name in BASE})

    # Both photos are brought level, with y = 0 where nothing grows: at the eyes or, in a close-up, at the alae.
    with np.errstate(invalid="ignore"):
        level = np.where(close_up, 1, eyes_before / np.abs(eyes_before))
        step = np.where(close_up, step, eyes_after / np.abs(eyes_before))
    anchor = np.where(close_up, 1j * middle(cases.face, "al").imag, middle(cases.face, "en"))
    origin = np.where(close_up, origin + 1j * step * ((middle(after, "al") - origin) / step).imag, middle(after, "en"))
    old = {name: (cases.face[name] - anchor) / level for name in BASE}
    new = {name: (points - origin) / step for name, points in after.items()}

    new = _without_growth(old, _without_turn(old, new, close_up), close_up)
    new, opened = _without_opening(old, new)
    return {name: points * level + anchor for name, points in new.items()}, opened


def _agreed(first: Floats, second: Floats) -> Floats:
    """The smaller of two changes in one direction; none, if they disagree."""
    return np.clip(first, np.minimum(second, 0), np.maximum(second, 0))


def _ratio(new: Floats, old: Floats) -> Floats:
    return np.clip(new / np.maximum(old, 0.05), 0.5, 2)


def _without_turn(old: Faces, new: Faces, close_up: Mask) -> Faces:
    sideways = _agreed((middle(new, "ch") - middle(old, "ch")).real, (new["sti"] - old["sti"]).real)
    shear = np.where(close_up, 0, sideways / np.maximum(middle(new, "ch").imag, 0.3))
    return {name: points - shear * points.imag for name, points in new.items()}


def _lengthening(old: Faces, new: Faces, close_up: Mask) -> Floats:
    """By what share the face has grown longer, as the alae, the mouth corners and the lower lip tell it."""
    alae, corners = ([middle(face, stem).imag for face in (new, old)] for stem in ("al", "ch"))
    lip = [face["sti"].imag for face in (new, old)]
    # Where enough pairs have the jaw as it was, they show how far this clinic's surgery moves the other witnesses.
    calm = ~close_up & (np.abs((lip[0] - corners[0]) - (lip[1] - corners[1])) < 2 * _STILL)
    if calm.sum() >= max(_FEWEST_CALM, 0.4 * (~close_up).sum()):
        for levels in (alae, corners):
            levels[1] = levels[1] + ~close_up * np.median((levels[0] / _ratio(*lip) - levels[1])[calm])
    # Alae that tilt this far apart are mismarked, and no witness.
    nose = np.where(np.abs((span(new, "al") - span(old, "al")).imag) > 0.25, _ratio(*lip), _ratio(*alae))
    nose = np.where(close_up, 1, nose)
    # Surgery leaves the lower lip alone, so it is the best witness while the jaw has stayed as it was.
    still = (np.median([nose, _ratio(*corners), _ratio(*lip)], axis=0) + _ratio(*lip)) / 2
    still = np.where(close_up, still, np.clip(still, nose - _NOSE_LEEWAY, nose + _NOSE_LEEWAY))
    # An opening jaw takes the corners up to 0.6 of the way with it, which only bounds where shut lips would meet.
    shut = [corner - 1.5 * (level - corner) for corner, level in zip(corners, lip, strict=True)]
    opened = np.median([nose, _ratio(*corners), _ratio(*shut)], axis=0)
    jaw_moved = np.clip(np.abs((lip[0] - corners[0]) - (lip[1] - corners[1])) / _STILL - 1, 0, 1)
    return np.asarray(still + jaw_moved * (opened - still) - 1)


def _surgical_narrowing(wider: Floats, longer: Floats) -> float:
    """Growth hides a mouth that surgery narrowed. Faces that grew by different amounts show it, at no growth."""
    if len(wider) < 4 * _FEWEST_CALM or longer.std() < 1e-3:
        return 0.0
    (_, at_no_growth), covariance = np.polyfit(longer, wider, 1, cov=True)
    return min(float(at_no_growth + np.sqrt(covariance[1, 1])), 0.0)


def _without_growth(old: Faces, new: Faces, close_up: Mask) -> Faces:
    longer = _lengthening(old, new, close_up)
    mouth_wider, nose_wider = (_ratio(span(new, stem).real, span(old, stem).real) - 1 for stem in ("ch", "al"))
    mouth_wider = mouth_wider - ~close_up * _surgical_narrowing(mouth_wider[~close_up], longer[~close_up])
    together = _agreed(mouth_wider, nose_wider)
    midline, grown = middle(old, "ch").real, {}
    for name, points in new.items():
        expected = _agreed(mouth_wider, longer * (1 if split_name(name)[0] in _NOSE else _MOUTH_GROWTH))
        wider = np.where(np.abs(together) > np.abs(expected), together, expected)
        grown[name] = midline + (points.real - midline) / (1 + wider) + 1j * points.imag / (1 + longer)
    return grown


def _without_opening(old: Faces, new: Faces) -> tuple[Faces, Floats]:
    drop = (new["sti"] - old["sti"]).imag
    opened = np.sign(drop) * np.clip(2 * (np.abs(drop) - _STILL), 0, np.abs(drop))
    lower = _agreed((middle(new, "ch") - middle(old, "ch")).imag, 0.6 * opened)
    wider = np.clip((span(new, "ch") - span(old, "ch")).real, -np.abs(opened), np.abs(opened))
    shut = new | {"sti": old["sti"]}
    for side in SIDES:
        for stem, share in (("ch", 1.0), ("vermilion", 0.4), ("lip_edge", 0.4)):
            shut[f"{stem}_{side}"] = new[f"{stem}_{side}"] - share * (OUTWARD[side] * wider / 2 + 1j * lower)
    return shut, opened


def without_lift(cases: Cases, aligned: Faces, opened: Floats, weights: Floats) -> Faces:
    """Crying also lifts the upper lip. One pair cannot tell that from surgery, but a cohort shows how much."""
    bow = ("cphi_r", "ls", "cphi_l")
    descent = np.mean([(aligned[name] - cases.face[name]).imag for name in bow], axis=0)
    others = [np.ones(len(cases)), cases.widest_gap, cases.face["sti"].imag, cases.face["ls"].imag, cases.bilateral]
    design = np.column_stack([opened, *others])
    weighted = design.T * weights
    lift = np.clip(np.linalg.solve(weighted @ design + 0.003 * np.eye(design.shape[1]), weighted @ descent)[0], -0.4, 0)
    return aligned | {name: aligned[name] - 1j * lift * opened for name in bow}


def without_close_up_bias(cases: Cases, aligned: Faces, after: Faces, weights: Floats) -> Faces:
    """A close-up is aligned on points that surgery moves a little. Pairs with eyes, aligned both ways, show how far."""
    close_up = np.isnan(span(cases.face, "en") + span(aligned, "en"))
    if close_up.all() or not close_up.any():
        return aligned
    full = ~close_up
    hidden = take(after, full) | dict.fromkeys(EYES, np.full(full.sum(), np.nan + 0j))
    bias = as_table(align(cases[full], hidden)[0]) - as_table(aligned)[full]
    design = np.column_stack([np.ones(len(cases)), np.log1p(cases.months) - 2])
    weighted = design[full].T * weights[full]
    expected = from_table(design @ np.linalg.solve(weighted @ design[full] + 4 * np.eye(2), weighted @ bias))
    return aligned | {name: aligned[name] - close_up * expected[name] for name in MOVING}


def is_reflected(faces: Faces) -> Mask:
    """Whether the points named for the patient's left lie on the right, as in a flipped photo."""
    across = span(faces, "ch") + span(faces, "al") + span(faces, "sbal")
    return np.asarray(((middle(faces, "ch") - middle(faces, "al")) * across.conj()).imag < 0)
