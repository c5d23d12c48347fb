"""What shows through the lips and the cleft: gum, premaxilla, teeth, tongue and darkness."""

from dataclasses import dataclass

import numpy as np

from cheilo.anatomy.cleft import Extent
from cheilo.anatomy.curves import ramp
from cheilo.anatomy.phantom.complexion import Complexion, linear, mix
from cheilo.anatomy.phantom.contours import DOWN, Contours, Half, between
from cheilo.anatomy.phantom.easel import Easel, spline
from cheilo.anatomy.phantom.light import gloss, illuminate
from cheilo.anatomy.phantom.look import Look
from cheilo.anatomy.phantom.regions import Regions
from cheilo.arrays import Floats, Floats32

_THROAT = linear((34, 14, 12))
_ENAMEL = linear((238, 224, 204))
_BOUNCE = np.array([0.2, -0.22, -0.38], np.float32).reshape(3, 1, 1)
_PALE_GUM = np.array([0.1, 0.4, 0.35], np.float32).reshape(3, 1, 1)


@dataclass(frozen=True, eq=False)
class Mouth:
    """The lit inside (3, rows, columns), and the covers of its soft tissue and teeth."""

    colour: Floats32
    mucosa: Floats32
    teeth: Floats32


def _rounded(
    easel: Easel, centre: Floats, width: float, height: float, roundness: float, taper: float = 0.0
) -> Floats32:
    turn = np.linspace(0, 2 * np.pi, 64)
    x, y = (np.sign(wave) * np.abs(wave) ** roundness for wave in (np.cos(turn), np.sin(turn)))
    return easel.fill(centre + np.column_stack([width * x * (1 + taper * np.minimum(y, 0) * 2), height * y]))


def draw_mouth(
    easel: Easel,
    contours: Contours,
    regions: Regions,
    complexion: Complexion,
    look: Look,
    lamp: Floats,
    rng: np.random.Generator,
) -> Mouth:
    """Paint the inside from back to front. Each part is dimmer the deeper it lies."""
    ls, sn, sti = (contours.points[name] for name in ("ls", "sn", "sti"))
    crest = np.array([between(ls, sn, 0.5)[0], max(ls[1] + 0.075, sn[1] + 0.26) + 0.03 * look.premaxilla])
    arch = spline(
        (-0.55, crest[1] + 0.2), (-0.36, crest[1] + 0.07), crest, (0.36, crest[1] + 0.07), (0.55, crest[1] + 0.2)
    )
    ridge = easel.fill(arch, [(0.55, sn[1] - 0.3), (-0.55, sn[1] - 0.3)])
    palate = 0.08 * easel.blur(ridge, 0.12) + 0.008
    forward = easel.blank()
    for half in contours.halves:
        if half.extent is Extent.COMPLETE:
            ridge *= 1 - _alveolar_cleft(easel, half, crest, look.premaxilla)
            palate = palate * (1 - easel.blur(_alveolar_cleft(easel, half, crest, 1.0), 0.03)) + _nasal_walls(
                easel, half
            )
            forward += easel.blob(half.points["free_medial"] + 0.06 * half.outward, 0.13, 0.16)
    ridge = ramp(easel.blur(ridge, 0.032), 0.38, 0.62) * look.gum
    crowns, crown_height = (
        _incisors(easel, arch, crest, ridge if look.gum else None, rng) if look.teeth else (easel.blank(),) * 2
    )

    rise = float(np.clip(0.5 * (sti[1] - crest[1]), 0.05, 0.26))
    tongue = _rounded(easel, sti + np.array([rng.normal(0, 0.015), 0.04]), 0.39, 0.04 + rise, 0.9)
    tongue_height = easel.pillow(tongue, 0.1) * (1 - 0.1 * easel.blob(sti - rise * DOWN, 0.035, rise))
    gum_height = easel.pillow(ridge, 0.06)
    height = easel.blur(
        mix(0.075 * easel.blur(mix(tongue_height, gum_height, ridge), 0.01), 0.055 + 0.015 * crown_height, crowns),
        0.004,
    )
    height += 0.001 * easel.noise(rng, 0.05, 0.07) + 0.00025 * easel.noise(rng, 0.012, 0.012)

    nearness = palate + 0.52 * tongue_height**2 * ramp(easel.y, sti[1] - 1.7 * rise, sti[1])
    gum_nearness = (0.5 + (0.18 + 0.45 * look.premaxilla) * np.minimum(forward, 1)) * (0.3 + 0.7 * gum_height**2)
    nearness = easel.blur(mix(mix(nearness, gum_nearness, ridge), 0.55 + 0.25 * crown_height, crowns), 0.004)
    nearness *= ramp(easel.y, sn[1] - 0.12, sn[1] + 0.2) * ramp(np.abs(easel.x), 0.62, 0.1)
    # The lips shade what lies just behind them, and most of all what lies below them.
    overhang = np.roll(easel.blur(regions.opening, 0.028), round(0.012 * easel.density), axis=0)
    nearness *= 0.25 + 0.75 * ramp(overhang, 0.1, 1.0)
    colour = mix(complexion.mucosa * (1 + _PALE_GUM * gum_height**4), _ENAMEL, crowns) * illuminate(easel, height, lamp)
    colour += gloss(easel, height, lamp, 1.5 * gum_height**4 + 0.6 * tongue_height**4 * (1 - ridge) + crowns)
    # Deep light has bounced off mucosa, and is redder for it.
    colour = _THROAT + colour * nearness * (1 + _BOUNCE * (1 - nearness) ** 2)
    visible = ramp(nearness, 0.04, 0.08)
    return Mouth(colour, (1 - crowns) * visible, crowns * visible)


def _alveolar_cleft(easel: Easel, half: Half, crest: Floats, premaxilla: float) -> Floats32:
    """The gap between the greater and the lesser segment of the gum."""
    own, out = half.points, half.outward
    inner, outer = (between(own["cphi"], own["noordhoff"], share) for share in (0.4 + 0.12 * premaxilla, 0.68))
    medial = spline(
        own["sill_medial"] - 0.4 * DOWN,
        own["sill_medial"] + 0.035 * out,
        inner,
        (inner[0] - 0.02 * out[0], crest[1] - 0.01),
        crest + 0.03 * DOWN,
    )
    lateral = spline(
        outer + 0.16 * DOWN + 0.1 * out,
        outer + 0.09 * DOWN + 0.01 * out,
        outer,
        own["sill_lateral"] - 0.03 * out,
        own["sill_lateral"] - 0.4 * DOWN,
    )
    return easel.fill(medial, [(crest[0], 0.5), (lateral[0, 0], 0.5)], lateral)


def _nasal_walls(easel: Easel, half: Half) -> Floats32:
    """The dim septum, and the turbinate opposite it, deep in a complete cleft."""
    own = half.points
    top, bottom = between(own["sill_medial"], own["sill_lateral"], 0.2), between(own["cphi"], own["noordhoff"], 0.45)
    septum = easel.stroke(np.array([top - 0.08 * DOWN, bottom + 0.12 * DOWN]), 0.04, (1, 1, 0.3))
    return 0.11 * septum + 0.09 * easel.blob(
        between(own["sill_medial"], own["sill_lateral"], 0.85) + 0.03 * DOWN, 0.035, 0.06
    )


def _incisors(
    easel: Easel, arch: Floats, crest: Floats, ridge: Floats32 | None, rng: np.random.Generator
) -> tuple[Floats32, Floats32]:
    """The cover and relief of the upper teeth that have gum to stand in."""
    crowns, height = easel.blank(), easel.blank()
    for place, width, length in ((0.275, 0.038, 0.046), (0.185, 0.052, 0.054), (0.067, 0.066, 0.066)):
        for x in (crest[0] - place, crest[0] + place):
            root = np.array([x, np.interp(x, *arch.T)])
            if ridge is None or (ridge * easel.blob(root - 0.06 * DOWN, 0.012, 0.012)).max() > 0.9:
                crown = _rounded(easel, root + DOWN * rng.normal(0.012, 0.003), width, length, 0.55, taper=0.14)
                crowns, height = np.maximum(crowns, crown), np.maximum(height, easel.pillow(crown, 0.02))
    return crowns, height
