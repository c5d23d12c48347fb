"""Lays the repaired lip over the mouth, with the shadow that it casts."""

import numpy as np

from cheilo.anatomy.canvas import Canvas
from cheilo.anatomy.curves import height_at, ramp
from cheilo.arrays import Floats32
from cheilo.repair.lip import Lip
from cheilo.repair.shading import bell, mixed, spread, tinted


def lay_over_mouth(
    canvas: Canvas,
    flap: Floats32,
    mouth: Floats32,
    vacated: Floats32,
    lip: Lip,
    vermilion: Floats32,
    softness: float,
) -> tuple[Floats32, Floats32]:
    """The picture, and the share of each pixel that the lip's edge has repainted.

    `vacated` is where the lip lay before.
    """
    y = canvas.y.astype(np.float32)[:, None]
    edge, floor = (height_at(line, canvas.x).astype(np.float32) for line in (lip.edge, lip.lower_lip))
    depth, gap = y - edge, np.maximum(floor - edge, 0)
    # The mouth corners keep their own shadows.
    moved = lip.between_corners(canvas.x, -0.01, 0.14)
    soft = 0.004 + 1.3 * softness
    # Light that comes back from between the lips has passed through them, so it is darker and redder.
    depth_of_shadow, everywhere = -0.8 + vermilion - vermilion.mean(), np.ones_like(depth)
    shadow, shade = (tinted(everywhere, vermilion + share * depth_of_shadow) for share in (1, 0.25))

    # Between nearly closed lips nothing is lit. In an open mouth the photo's own inside stays, less any old lip.
    opening = ramp(depth, -soft, soft) * ramp(y - floor, soft, -soft)
    inside = spread(mouth, opening * (1 - vacated), 0.02 * canvas.resolution)
    mouth = mixed(mouth, inside, vacated * opening)
    unlit = opening * np.maximum(ramp(gap, 0.11, 0.04), 0.85 * bell(depth, 0.05)) * moved
    mouth = mixed(mouth, np.minimum(mouth, shade), unlit)
    mouth = mixed(mouth, np.minimum(mouth, shadow), unlit * (0.25 + 0.55 * ramp(gap, 0.01, 0.05)))

    picture = mixed(flap, mouth, ramp(depth, -soft, soft))
    # The line where the lips meet: only as much darker as the photo is not already.
    line = bell(depth - 0.002, 0.006 + 1.2 * softness) * moved
    picture = mixed(picture, np.minimum(picture, shadow), line * min(0.0036 / softness, 0.7))
    turning_in = bell(depth, 0.035) * np.where(depth < 0, np.float32(1), np.float32(0.4)) * moved
    picture = mixed(picture, np.minimum(picture, shade), 0.55 * turning_in)
    return picture, np.maximum(np.maximum(unlit, vacated * opening), bell(depth, 0.02) * moved)
