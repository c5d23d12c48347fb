"""The scar: its lines, and its look from the first week to maturity."""

from dataclasses import dataclass

import numpy as np

from cheilo.anatomy.canvas import Canvas
from cheilo.anatomy.cleft import Side
from cheilo.anatomy.curves import distances_along, evenly, ramp
from cheilo.anatomy.procedures import Procedure
from cheilo.arrays import Floats32, Positions
from cheilo.repair.incisions import branch_cuts, placed, skin_line
from cheilo.repair.lip import Lip
from cheilo.repair.shading import tinted

# Redness fades at 7 months on average and is often still faint at 12 (Bond 2008, arm wounds).
_REDNESS_MONTHS = 5.5
_STITCH_MONTHS = 0.6
# In mouth widths. The width, the colours and the grades are assumptions; no values are published.
_WIDTH = 0.007
_STITCH_SPACING = 0.04
_DARK_SKIN = 4.85
_STRENGTH = {"better": 0.6, "typical": 1.0, "weaker": 1.7}
# What more blood does to log colour: it takes most from green.
_BLOOD = np.array([-0.07, -0.27, -0.21], np.float32)


@dataclass(frozen=True, eq=False)
class ScarLines:
    """`skin` and `vermilion` are the seams; `branches` are further cuts that close where they were made."""

    skin: list[Positions]
    vermilion: list[Positions]
    branches: list[Positions]


def scar_lines(procedure: Procedure, sides: tuple[Side, ...], lip: Lip) -> ScarLines:
    """Where the procedure leaves scars on this lip."""
    at, lines = lip.at, ScarLines([], [], [])
    for side in sides:
        peak, sill, foot = (at[f"{stem}_{side}"] for stem in ("cphi", "sill_medial", "free_medial"))
        lines.skin.append(skin_line(procedure.skin.scar, peak, sill, at["sn"], side))
        if procedure.tubercle == "medial":
            lines.vermilion.append(placed(procedure.vermilion.scar, peak, foot, side))
        lines.branches.extend(branch_cuts(procedure, at, side))
    if procedure.tubercle == "lateral":
        lines.vermilion.append(np.array([at["ls"], np.interp(at["ls"].real, lip.edge.real, lip.edge)]))
    return lines


def scar_shading(
    canvas: Canvas,
    lines: ScarLines,
    middle: float,
    skin: Floats32,
    months: float,
    grade: str,
    softness: float,
    grain: float,
) -> Floats32:
    """What to add to the log colour. The tint comes from `skin`, so a grey photo gets a grey scar."""
    strength, fresh = _STRENGTH[grade], float(np.exp(-months / _REDNESS_MONTHS / _STRENGTH[grade] ** 0.7))
    width = _WIDTH * strength**0.8
    line = np.maximum(canvas.stroked(lines.skin), 0.35 * canvas.stroked(lines.vermilion + lines.branches))
    # A blurred photo spreads the same scar wider, and a little fainter.
    blur = float(np.hypot(width, softness))
    core = canvas.blurred(line, blur) * np.float32(1.9 * np.sqrt(width * blur) * canvas.resolution)
    flush = canvas.blurred(line, 0.028) * np.float32(0.05 * canvas.resolution)
    # No scar is even along its length.
    core *= (1 + 0.2 * np.sin(canvas.y * 97) + 0.15 * np.cos(canvas.y * 41)).astype(np.float32)[:, None]

    colourful = float(ramp(float(np.ptp(skin)), 0.03, 0.2))
    blood = _BLOOD.mean() + colourful * (_BLOOD - _BLOOD.mean())
    # A mature scar has little pigment in pale skin, and tends to have more than its surroundings in dark skin.
    hue = skin - skin.mean()
    # A typical result keeps a scar, so the grain of a rough photo must not hide it.
    contrast = 1 + min(grain / 0.025, 1.0)
    mature = 0.046 * contrast - 0.08 * hue if skin.mean() > _DARK_SKIN else -0.085 * contrast + 0.08 * hue
    shading = tinted(core, (fresh * blood + (1 - fresh) * mature) * strength**0.5)
    shading += tinted(flush, (0.05 + 0.28 * fresh) * strength * blood)

    # Lit from above and outside, a ridge has a bright and a dark flank.
    outward = np.tanh((canvas.x - middle) / 0.03)
    relief = -(np.gradient(core, axis=1) * outward + 0.7 * np.gradient(core, axis=0)) * blur * canvas.resolution
    light = -0.075 * strength * relief
    if months < 3 * _STITCH_MONTHS:
        marks = canvas.blurred(canvas.stroked(_stitches(lines.skin)), max(softness, 0.003))
        light -= 0.3 * float(np.exp(-((months / _STITCH_MONTHS) ** 2))) * marks
    return shading + tinted(light, np.ones(3, np.float32))


def _stitches(seams: list[Positions]) -> list[Positions]:
    stitches = []
    for seam in seams:
        path = evenly(seam, 2 * max(int(distances_along(seam)[-1] / _STITCH_SPACING), 2) + 1)
        across = 1j * (path[2::2] - path[:-2:2])
        stitches += list(path[1::2, None] + (across / np.abs(across))[:, None] * np.array([-0.013, 0.013]))
    return stitches
