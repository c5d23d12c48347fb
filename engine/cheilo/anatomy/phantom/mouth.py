"""What shows through the lips and the cleft: gum, premaxilla, teeth, tongue and darkness."""

from dataclasses import dataclass

import numpy as np

from cheilo.anatomy.cleft import Extent
from cheilo.anatomy.phantom.canvas import Canvas, ramp, spline
from cheilo.anatomy.phantom.complexion import Complexion, linear, mix
from cheilo.anatomy.phantom.contours import ACROSS, DOWN, Contours, between
from cheilo.anatomy.phantom.light import gloss, illuminate
from cheilo.anatomy.phantom.regions import Regions
from cheilo.arrays import Floats, Floats32

_THROAT = linear((40, 13, 14))
_ENAMEL = linear((240, 230, 214))


@dataclass(frozen=True, eq=False)
class Mouth:
    """The lit inside (3, rows, columns), and the covers of its soft tissue and teeth."""

    colour: Floats32
    mucosa: Floats32
    teeth: Floats32


def _rounded(canvas: Canvas, centre: Floats, width: float, height: float, squareness: float = 0.75) -> Floats32:
    turn = np.linspace(0, 2 * np.pi, 64)
    circle = np.column_stack([np.cos(turn), np.sin(turn)])
    return canvas.fill(centre + np.sign(circle) * np.abs(circle) ** squareness * (width, height))


def draw_mouth(
    canvas: Canvas,
    contours: Contours,
    regions: Regions,
    complexion: Complexion,
    lamp: Floats,
    rng: np.random.Generator,
    *,
    gum: bool,
    teeth: bool,
    premaxilla: float,
) -> Mouth:
    """`premaxilla`, from 0 to 1, is how far the bone behind the medial lip element juts forward."""
    ls, sn, sti = (contours.points[name] for name in ("ls", "sn", "sti"))
    middle = np.array([ls[0], max(ls[1] + 0.11, sn[1] + 0.27) + 0.05 * premaxilla])
    arch = spline(
        (-0.5, middle[1] + 0.12), (-0.28, middle[1] + 0.02), middle, (0.28, middle[1] + 0.02), (0.5, middle[1] + 0.12)
    )
    ridge = canvas.fill(arch, [(0.5, sn[1] - 0.3), (-0.5, sn[1] - 0.3)])
    forward = canvas.blank()
    for half in contours.halves:
        if half.extent is Extent.COMPLETE:
            own, out = half.points, half.outward
            inner = between(own["cphi"], own["noordhoff"], 0.4 + 0.14 * premaxilla)
            outer = between(own["cphi"], own["noordhoff"], 0.76)
            medial = spline(
                own["sill_medial"] - 0.25 * DOWN,
                own["sill_medial"] + 0.035 * out,
                inner,
                (inner[0] - 0.035 * out[0], middle[1] - 0.015),
                middle + 0.01 * DOWN,
            )
            lateral = spline(
                own["free_lateral"] + 0.12 * out + 0.04 * DOWN,
                outer + 0.06 * DOWN + 0.02 * out,
                outer,
                own["sill_lateral"] - 0.02 * out,
                own["sill_lateral"] - 0.25 * DOWN,
            )
            ridge *= 1 - canvas.fill(medial, [(middle[0], 0.5), (lateral[0, 0], 0.5)], lateral)
            forward += canvas.blob(between(inner, middle), 0.13, 0.16)
    ridge = ridge * gum

    crowns, crown_height = canvas.blank(), canvas.blank()
    if teeth:
        for place, width in ((-0.2, 0.045), (-0.068, 0.062), (0.068, 0.062), (0.2, 0.045)):
            root = np.array([middle[0] + place, np.interp(middle[0] + place, *arch.T)])
            if not gum or (ridge * canvas.blob(root - 0.05 * DOWN, 0.02, 0.01)).max() > 0.9:
                crown = _rounded(canvas, root + DOWN * rng.normal(0.018, 0.005), width, 0.062, 0.62)
                crowns = np.maximum(crowns, crown)
                crown_height += canvas.pillow(crown, 0.03)

    tongue = _rounded(
        canvas,
        sti + 0.08 * DOWN + ACROSS * rng.normal(0, 0.015),
        0.36,
        0.08 + np.clip(0.45 * (sti[1] - middle[1]), 0.035, 0.16),
        1.0,
    )
    height = np.maximum(0.09 * canvas.pillow(ridge, 0.06), 0.08 * canvas.pillow(tongue, 0.08))
    height = canvas.blur(mix(height, 0.06 + 0.03 * crown_height, crowns), 0.004) + 0.0009 * canvas.noise(
        rng, 0.035, 0.04
    )
    mucosa = np.maximum(ridge, tongue)
    # Light falls off with depth, and the lips shade what lies just behind them.
    nearness = np.maximum(ridge * (0.4 + (0.2 + 0.4 * premaxilla) * np.minimum(forward, 1)), 0.3 * tongue)
    nearness = canvas.blur(np.maximum(nearness * ramp(height, -0.01, 0.07), 0.8 * crowns), 0.004)
    nearness *= ramp(canvas.y, sn[1] - 0.1, sn[1] + 0.16) * ramp(np.abs(canvas.x), 0.6, 0.1)
    nearness *= 0.12 + 0.88 * ramp(canvas.blur(regions.opening, 0.025), 0.15, 0.95)
    colour = mix(complexion.mucosa, _ENAMEL, crowns) * illuminate(canvas, height, lamp)
    colour = _THROAT + (colour + gloss(canvas, height, lamp, mucosa + crowns)) * nearness
    visible = ramp(nearness, 0.03, 0.07)
    return Mouth(colour, mucosa * (1 - crowns) * visible, crowns * visible)
