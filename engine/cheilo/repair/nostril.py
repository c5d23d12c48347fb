"""The cleft side's nostril. Over a complete cleft it needs an inside: the other nostril's, or else a painted one."""

import cv2
import numpy as np

from cheilo.anatomy.canvas import Canvas
from cheilo.anatomy.cleft import OUTWARD, Side, other_side
from cheilo.anatomy.curves import ramp
from cheilo.arrays import Floats32, Positions, as_complex, as_pairs
from cheilo.repair.lip import Lip
from cheilo.repair.shading import bell, magnitude, mixed, soft_blur, spread, tinted


def rebuild_nostril(
    canvas: Canvas,
    colour: Floats32,
    own: Floats32,
    grain: Floats32,
    lip: Lip,
    side: Side,
    has_donor: bool,
    softness: float,
) -> None:
    """Repaint one nostril of `colour` in place, and take what was repainted from `own`."""
    rim, sill = lip.nostril[side], lip.at[f"sill_medial_{side}"]
    core = np.append(rim, [sill - 0.01j, (sill + lip.at[f"sbal_{side}"]) / 2 - 0.01j])
    if not has_donor:
        # Between two complete clefts the columella lay in their shadow.
        core = np.append(core, lip.at["sn"] - 0.02j)
    low, high = complex(core.real.min(), core.imag.min()), complex(core.real.max(), core.imag.max())
    part, window = canvas.window(low - 0.17 - 0.17j, high + 0.17 + 0.17j)
    hull = part.filled(as_complex(cv2.convexHull(as_pairs(core).astype(np.float32)).reshape(-1, 2)))
    distance = np.asarray(cv2.distanceTransform((hull < 0.5).view(np.uint8), cv2.DIST_L2, 5) / part.resolution)
    grid = part.x + 1j * part.y[:, None]
    # The new nostril stays on its own side of the columella.
    outward = (OUTWARD[side] * (part.x - lip.at["sn"].real)).astype(np.float32)
    around = ramp(distance, 0.02, 0.06) * ramp(distance, 0.16, 0.1)
    if has_donor:
        donor = canvas.sample(colour, _across(lip, side, grid))
        difference = colour[window] - donor
        alike = (
            around / (1 + (magnitude(difference - spread(difference, around, 0.1 * part.resolution)) / 0.1) ** 2) ** 2
        )
        inside = donor + spread(difference, alike, 0.04 * part.resolution)
        share = ramp(distance, 0.11, 0.03) * ramp(outward, -0.03, 0.03)
    else:
        inside = _painted(part, colour[window], around, grid, lip, side, softness) + grain[window]
        # What is left of the cleft's darkness goes too, short of the crease round the ala.
        leftover = ramp((inside - colour[window]).mean(axis=2), 0.03, 0.2) * ramp(distance, 0.12, 0.07)
        leftover *= ramp(OUTWARD[side] * (part.x - lip.at[f"sbal_{side}"].real), 0.04, -0.01).astype(np.float32)
        leftover = np.minimum(1.5 * soft_blur(leftover, 0.012 * part.resolution), 1)
        share = np.maximum(ramp(distance, 0.06, 0.005), leftover) * ramp(outward, -0.035, 0.01)
    colour[window] = mixed(colour[window], inside, share)
    own[window] *= 1 - share


def level_floor(canvas: Canvas, colour: Floats32, lip: Lip, side: Side) -> None:
    """Smooth, in place, the step that closing a wedge leaves in a nostril's floor."""
    centre = lip.at[f"sill_medial_{side}"] - 0.025j
    part, window = canvas.window(centre - 0.1 - 0.1j, centre + 0.1 + 0.1j)
    share = np.outer(bell(part.y - centre.imag, 0.045), bell(part.x - centre.real, 0.03))
    colour[window] = mixed(
        colour[window], soft_blur(colour[window], 0.02 * part.resolution, 0.004 * part.resolution), share
    )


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
    part: Canvas, colour: Floats32, around: Floats32, grid: Positions, lip: Lip, side: Side, softness: float
) -> Floats32:
    """Skin carried in from all round, with a soft oval shadow that is deepest under the rim."""
    rim, sill, sn = lip.nostril[side], lip.at[f"sill_medial_{side}"], lip.at["sn"]
    light = colour.mean(axis=2)
    lit = around * ramp(light - np.quantile(light, 0.7, weights=around, method="inverted_cdf"), -0.8, -0.1)
    skin = spread(colour, lit, 0.035 * part.resolution)
    along = (rim[2] - rim[0]) / 2
    along = complex(along.real, 0.5 * along.imag)
    along = np.clip(abs(along), 0.07, 0.115) * np.exp(1j * np.angle(along * OUTWARD[side]))
    height = float(np.clip(0.42 * (sill - rim[1]).imag, 0.024, 0.045))
    centre = (rim[0] + rim[2]).real / 2 + 1j * (rim[1].imag + 1.15 * height)
    centre += OUTWARD[side] * max(abs(along) + 0.045 - OUTWARD[side] * (centre - sn).real, 0)
    place = (grid - centre) / along
    across, down = place.real, place.imag * abs(along) / height
    # The rim is a sharp edge, while the floor slopes away gently.
    radius = np.hypot(across, np.where(down > 0, 0.85, 1) * (down - 0.35 * across**2))
    blur = 0.25 + softness / height + 0.35 * ramp(down, -0.5, 0.8)
    hole = ramp((radius - 0.9) / blur, 1, -1) * (1 - 0.3 * ramp(down, -0.4, 1))
    overhang = bell(across, 2.0) * bell(down, 2.0)
    # The underside of the nose is in shade, and ends in a crease round the columella's foot.
    from_foot = grid - sn
    crease = bell(from_foot.imag + 0.005 + 5 * from_foot.real**2, 0.016 + softness) * bell(from_foot.real, 0.09)
    underside = bell(grid.imag - (centre.imag + sill.imag) / 2, 0.06)
    underside -= 1.1 * bell(from_foot.real, 0.04) * bell(from_foot.imag + 0.06, 0.05)
    typical = skin.mean(axis=(0, 1))
    # Light that comes back out of a nostril has passed through skin twice, so it has more of the skin's own colour.
    darkest = float(np.clip(np.quantile(light, 0.02) - typical.mean(), -1.5, -0.85))
    depth = darkest + 1.0 * (typical - typical.mean())
    return skin + tinted(hole + 0.1 * overhang + 0.13 * underside + 0.12 * crease, depth)
