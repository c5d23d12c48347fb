"""Lays a follow-up photo's points over those before surgery, so that only what surgery did remains.

The eyes fix position, roll and size. Growth, a turned head and an open mouth are each taken out only as far as the
parts of the face agree on them, since a change in one part alone may be the surgeon's.
"""

import numpy as np

from cheilo.anatomy.cleft import OUTWARD, SIDES
from cheilo.anatomy.frame import origin_and_step
from cheilo.anatomy.names import BASE, split_name
from cheilo.arrays import Floats, Mask
from cheilo.outcome.cases import Cases, Faces, middle, mirrored, span

_NOSE = ("al", "sbal", "sn", "nostril_medial", "nostril_top", "nostril_lateral")
# In mouth widths. The lower lip is marked no better than this, so less is no change of expression.
_STILL = 0.03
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


def _without_growth(old: Faces, new: Faces, close_up: Mask) -> Faces:
    # An opening jaw takes the corners up to half way with it, so where the shut lips would meet is known only to lie
    # between the corners and the lower lip's reflection in them.
    corners = [middle(face, "ch").imag for face in (new, old)]
    reflected = [2 * middle(face, "ch").imag - face["sti"].imag for face in (new, old)]
    least, most = np.sort([_ratio(*corners), _ratio(*reflected)], axis=0) - 1
    nose = np.where(close_up, 0, _ratio(middle(new, "al").imag, middle(old, "al").imag) - 1)
    mouth = np.clip(nose, least, most)
    longer = np.where(close_up, mouth, _agreed(nose, mouth))

    mouth_wider, nose_wider = (_ratio(span(new, stem).real, span(old, stem).real) - 1 for stem in ("ch", "al"))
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


def is_reflected(faces: Faces) -> Mask:
    """Whether the points named for the patient's left lie on the right, as in a flipped photo."""
    across = span(faces, "ch") + span(faces, "al") + span(faces, "sbal")
    return np.asarray(((middle(faces, "ch") - middle(faces, "al")) * across.conj()).imag < 0)
