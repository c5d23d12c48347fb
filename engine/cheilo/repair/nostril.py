"""Gives the nostril over a complete cleft an inside: from the other nostril if that is whole, or else painted."""

import cv2
import numpy as np

from cheilo.anatomy.canvas import Canvas
from cheilo.anatomy.cleft import OUTWARD, Side, other_side
from cheilo.arrays import Floats32, Positions, as_pairs
from cheilo.repair.lip import Lip
from cheilo.repair.shading import bell, in_colour, magnitude, mixed, ramp, spread, tinted


def rebuild_nostril(
    canvas: Canvas, colour: Floats32, own: Floats32, lip: Lip, side: Side, has_donor: bool, softness: float
) -> None:
    """Repaint one nostril of `colour` in place, and take what was repainted from `own`."""
    rim, sill = lip.nostril[side], lip.at[f"sill_medial_{side}"]
    core = np.append(rim, [sill - 0.01j, (sill + lip.at[f"sbal_{side}"]) / 2 - 0.01j])
    low, high = complex(core.real.min(), core.imag.min()), complex(core.real.max(), core.imag.max())
    part, window = canvas.window(low - 0.17 - 0.17j, high + 0.17 + 0.17j)
    hull = part.filled(core[cv2.convexHull(as_pairs(core).astype(np.float32), returnPoints=False).ravel()])
    distance = np.asarray(cv2.distanceTransform((hull < 0.5).view(np.uint8), cv2.DIST_L2, 5) / part.resolution)
    grid = part.x + 1j * part.y[:, None]
    # The new nostril stays on its own side of the columella.
    beside = ramp(OUTWARD[side] * (part.x - lip.at["sn"].real), -0.03, 0.03).astype(np.float32)
    around = ramp(distance, 0.02, 0.06) * ramp(distance, 0.16, 0.1)
    if has_donor:
        donor = canvas.sample(colour, _across(lip, side, grid))
        difference = colour[window] - donor
        alike = (
            around / (1 + (magnitude(difference - spread(difference, around, 0.1 * part.resolution)) / 0.1) ** 2) ** 2
        )
        inside = donor + spread(difference, alike, 0.04 * part.resolution)
        share = ramp(distance, 0.11, 0.03) * beside
    else:
        inside = _painted(part, colour[window], around, grid, rim, sill, softness)
        share = ramp(distance, 0.075, 0.015) * beside
    colour[window] = mixed(colour[window], inside, share)
    own[window] *= 1 - share


def _across(lip: Lip, side: Side, grid: Positions) -> Positions:
    """The places on the other side of the nose that answer to `grid`, so that its rim lands on this side's."""

    def anchors(of: Side) -> Positions:
        return np.append(lip.nostril[of], [lip.at["sn"], lip.at[f"sbal_{of}"], lip.at[f"al_{of}"]])

    here, there = anchors(side), anchors(other_side(side))
    offsets = here - here.mean()
    # A mirror image, changed by a ridge fit: the anchors lie nearly on one line, and alone would fix no height.
    unexplained = there - there.mean() + offsets.conj()
    basis = as_pairs(offsets)
    across, down = np.linalg.solve(basis.T @ basis + 0.004 * np.eye(2), basis.T @ unexplained)
    grid = grid - here.mean()
    return np.asarray(there.mean() - grid.conj() + across * grid.real + down * grid.imag)


def _painted(
    part: Canvas, colour: Floats32, around: Floats32, grid: Positions, rim: Positions, sill: complex, softness: float
) -> Floats32:
    """Skin carried in from all round, with a soft oval shadow that is deepest under the rim."""
    light = colour.mean(axis=2)
    lit = around * ramp(light - np.quantile(light, 0.7, weights=around, method="inverted_cdf"), -0.6, -0.05)
    skin = spread(colour, lit, 0.035 * part.resolution)
    along = (rim[2] - rim[0]) / 2
    along *= np.sign(along.real) * np.clip(abs(along), 0.055, 0.1) / abs(along)
    height = float(np.clip(0.42 * (sill - rim[1]).imag, 0.022, 0.045))
    centre = (rim[0] + rim[2]).real / 2 + 1j * (rim[1].imag + height)
    place = (grid - centre) / along
    across, down = place.real, place.imag * abs(along) / height
    # The rim is a sharp edge, while the floor slopes away gently.
    radius = np.hypot(across, np.where(down > 0, 0.85, 1) * (down - 0.3 * across**2))
    blur = 0.25 + softness / height + 0.35 * ramp(down, -0.5, 0.8)
    hole = ramp((radius - 0.9) / blur, 1, -1) * (1 - 0.3 * ramp(down, -0.4, 1))
    overhang = bell(across, 1.7) * bell(down + 0.2, 2.0)
    typical = skin.mean(axis=(0, 1))
    # Light that comes back out of a nostril has passed through skin twice, so it has more of the skin's own colour.
    depth = -0.85 + 0.9 * (typical - typical.mean())
    return skin + tinted(hole + 0.22 * overhang, depth) + in_colour(np.zeros_like(light))
