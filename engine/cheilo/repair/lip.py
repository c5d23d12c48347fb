"""The shape of the repaired lip: smooth borders through the predicted points, in the mouth frame."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from cheilo.anatomy.canvas import Canvas
from cheilo.anatomy.cleft import OUTWARD, SIDES, Cleft, Side
from cheilo.anatomy.curves import bowed, height_at, ramp, sag_through
from cheilo.anatomy.names import OUTLINE, required_names
from cheilo.arrays import Floats, Floats32, Positions
from cheilo.errors import CheiloError
from cheilo.marking.outlines import NOSTRIL_STEMS, Outlines
from cheilo.repair.shading import bell
from cheilo.text import tr

# The sag of a lateral vermilion border, in chord lengths: from fairly full to slightly hollow.
_SAG_RANGE = (-0.1, 0.035)
_USUAL_SAG = -0.04
_TUBERCLE = 0.01
# In mouth widths: this much of a gap under the scar is a notch in the vermilion, and any more is an open mouth.
_DEEPEST_NOTCH = 0.03
_CLOSEST = 0.01
_SAMPLES = 129


@dataclass(frozen=True, eq=False)
class Lip:
    """`border` (vermilion against skin), `edge` (the free border) and `lower_lip` run from corner to corner."""

    at: Mapping[str, complex]
    border: Positions
    edge: Positions
    lower_lip: Positions
    nostril: Mapping[Side, Positions]

    @property
    def nose_base(self) -> Positions:
        """The line along which the lip's skin ends at the nose."""
        return np.array([self.at["sbal_r"], self.at["sn"], self.at["sbal_l"]])

    def between_corners(self, x: Floats, zero_at: float, one_at: float) -> Floats32:
        """From 0 to 1, by the distance in from the nearer mouth corner."""
        inward = np.minimum(x - self.edge[0].real, self.edge[-1].real - x)
        return ramp(inward, zero_at, one_at).astype(np.float32)


def between(curve: Positions, start: complex, end: complex) -> Positions:
    """The stretch of a lip's curve from one of its points to another."""
    x = np.linspace(start.real, end.real, 33)
    stretch: Positions = x + 1j * height_at(curve, x)
    return stretch + np.linspace(start - stretch[0], end - stretch[-1], len(x))


def repaired_lip(
    cleft: Cleft, before: Mapping[str, complex], after: Mapping[str, complex], outlines: Outlines, notched: bool
) -> Lip:
    """The lip through the points `after`. If `notched`, a short vermilion shows as a notch under the scar."""
    right, left = (_lateral_border(after, side, cleft.is_bilateral) for side in SIDES)
    border = np.concatenate([right, _bow(after)[1:-1], left[::-1]])
    lower_lip = outlines.lower_lip + corner_shift(outlines.lower_lip, after)
    feet = np.array([after[f"free_lateral_{side}"] for side in cleft.open_sides])
    edge = _free_border(border, lower_lip, feet, after["ls"].real, notched)
    nostril = {side: _nostril(before, after, outlines, side) for side in SIDES}
    return Lip(after, border, edge, lower_lip, nostril)


def check_possible(canvas: Canvas, cleft: Cleft, at: Mapping[str, complex]) -> None:
    """Raise `CheiloError` if dragging has left points that no lip could pass through."""
    along = np.diff([at[name].real for name in ("ch_r", "cphi_r", "ls", "cphi_l", "ch_l")])
    stems = ("sill_medial", "cphi", "free_medial")
    down = np.diff([[at[f"{stem}_{side}"].imag for stem in stems] for side in cleft.open_sides])
    moving = np.array([at[name] for name in required_names(cleft) + OUTLINE if name in at])
    is_near = (
        np.abs(moving.real).max() < canvas.x[-1] and canvas.y[0] < moving.imag.min() <= moving.imag.max() < canvas.y[-1]
    )
    if not is_near or min(along.min(), down.min()) < _CLOSEST:
        raise CheiloError(tr("A point has been moved where no lip could follow. Move it back, or reset the result."))


def corner_shift(positions: Positions, after: Mapping[str, complex]) -> Positions:
    """How the lower face follows the mouth corners: fully at each corner, and not at all a little way off."""
    shift = np.zeros_like(positions)
    for side in SIDES:
        corner = OUTWARD[side] / 2
        shift += (after[f"ch_{side}"] - corner) * ramp(np.abs(positions - corner), 0.22, 0)
    return shift


def _lateral_border(after: Mapping[str, complex], side: Side, is_rebuilt: bool) -> Positions:
    corner, peak = after[f"ch_{side}"], after[f"cphi_{side}"]
    sag = _USUAL_SAG
    if guide := after.get(f"vermilion_{side}"):
        sag = float(np.clip(-OUTWARD[side] * sag_through(corner, peak, guide), *_SAG_RANGE))
    if is_rebuilt:
        # Two lateral lips that hung beside clefts say little about their joined shape, and straight ones draw a tent.
        sag = min(sag, _USUAL_SAG)
    border = bowed(corner, peak, -OUTWARD[side] * sag, 65)
    # Levelling off before the peak rounds it; a straight run up to it would draw a triangle.
    along = np.linspace(0, 1, len(border))
    climb = (peak - border[-2]).imag * (len(border) - 1)
    return np.asarray(border + 0.7j * climb * (1 - along) * along**7)


def _bow(after: Mapping[str, complex]) -> Positions:
    """Two S-curves, level at the peaks and at the low point, so that the bow is rounded and not a V."""
    along = np.linspace(0, 1, 17)
    eased = 0.2 * along + 0.8 * ramp(along, 0, 1)
    right, left = (after[f"cphi_{side}"] - after["ls"] for side in SIDES)
    halves = [after["ls"] + half.real * along + 1j * half.imag * eased for half in (right, left)]
    return np.concatenate([halves[0][:0:-1], halves[1]])


def _free_border(border: Positions, lower_lip: Positions, feet: Positions, middle: float, notched: bool) -> Positions:
    """On the lower lip if the mouth is closed, and an arch under the vermilion border if it is open."""
    x = np.linspace(border[0].real, border[-1].real, _SAMPLES)
    fullness = np.clip(1 - np.linspace(-1, 1, _SAMPLES) ** 2, 0, 1)
    top, floor = height_at(border, x), _smoothed(height_at(lower_lip, x), 8)
    fullness_at_feet = np.maximum(np.interp(feet.real, x, fullness), 0.2)

    def through_feet(heights: Floats, taper: float) -> Floats:
        """`heights`, eased onto `feet`."""
        misses = (feet.imag + notches - np.interp(feet.real, x, heights)) / fullness_at_feet**taper
        return heights + _smoothed(np.interp(x, feet.real, misses), 4) * fullness**taper

    gaps = np.interp(feet.real, x, floor) - feet.imag
    notches = np.clip(gaps, 0, _DEEPEST_NOTCH) * notched
    tubercle = _TUBERCLE * bell(x - middle, 0.08)
    closed = through_feet(floor + 0.3 * tubercle, 2.5)
    opened = through_feet(_smoothed(top, 11) + tubercle, 0.9)
    heights = closed + (opened - closed) * ramp(np.mean(gaps - notches), 0.02, 0.12)
    beyond = x - np.clip(x, feet.real.min(), feet.real.max())
    heights -= np.interp(x, feet.real, notches) * bell(beyond, 0.05)
    least = 0.4 * float(np.min(feet.imag - height_at(border, feet.real)))
    return np.asarray(x + 1j * np.maximum(heights, top + max(least, 0.01) * fullness))


def _smoothed(values: Floats, deviation: int) -> Floats:
    """Gaussian smoothing that leaves both ends where they are."""
    kernel = np.exp(-((np.arange(-3 * deviation, 3 * deviation + 1) / deviation) ** 2) / 2)
    padded = np.pad(values, 3 * deviation, "reflect", reflect_type="odd")
    return np.convolve(padded, kernel / kernel.sum(), "valid")


def _nostril(before: Mapping[str, complex], after: Mapping[str, complex], outlines: Outlines, side: Side) -> Positions:
    """The predicted rim; where there is no prediction, the traced rim goes along with the columella and the ala."""
    medial, lateral = (after[name] - before[name] for name in ("sn", f"sbal_{side}"))
    carried = outlines.nostril[side] + medial + (lateral - medial) * np.array([0.25, 0.5, 0.8])
    return np.array([after.get(f"{stem}_{side}", at) for stem, at in zip(NOSTRIL_STEMS, carried, strict=True)])
