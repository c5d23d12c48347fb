"""The colours of skin and lip, in linear light, and where they vary over a face."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from cheilo.anatomy.cleft import Extent
from cheilo.anatomy.curves import ramp
from cheilo.anatomy.phantom.contours import DOWN, Contours
from cheilo.anatomy.phantom.easel import Easel, Field
from cheilo.anatomy.phantom.regions import Regions
from cheilo.arrays import Floats32

GAMMA = 2.2
_SKINS = [(240, 203, 186), (226, 180, 156), (198, 146, 115), (150, 100, 72), (92, 60, 47)]
_VERMILIONS = [(222, 146, 140), (207, 131, 121), (182, 112, 99), (140, 85, 73), (92, 56, 52)]
# How strongly blood absorbs red, green and blue.
_BLOOD = np.array([0.12, 1.0, 0.85], np.float32)


def linear(colour: ArrayLike) -> Floats32:
    """8-bit colour as light, with the colour channel first so that it multiplies a field."""
    return np.asarray((np.asarray(colour) / 255) ** GAMMA, dtype=np.float32).reshape(3, 1, 1)


def mix(under: Field, over: Field, cover: Field) -> Floats32:
    """`over` painted on `under`."""
    return np.asarray(under + (over - under) * cover, dtype=np.float32)


@dataclass(frozen=True, eq=False)
class Complexion:
    """Colours as `linear` gives them."""

    skin: Floats32
    vermilion: Floats32
    mucosa: Floats32

    @classmethod
    def of_tone(cls, tone: float) -> "Complexion":
        """From 0, the palest skin, to 1, the darkest."""
        skin, vermilion = (
            linear([np.interp(tone, np.linspace(0, 1, len(scale)), channel) for channel in np.transpose(scale)])
            for scale in (_SKINS, _VERMILIONS)
        )
        return cls(skin, vermilion, linear(np.array([216, 122, 120]) * (1 - 0.2 * tone)))


def paint(
    easel: Easel, contours: Contours, regions: Regions, complexion: Complexion, scar: float, rng: np.random.Generator
) -> tuple[Floats32, Floats32]:
    """The unlit colour (3, rows, columns), and how wet each cell is."""
    flush = 0.022 * easel.noise(rng, 0.09, 0.09) + 0.017 * easel.noise(rng, 0.022, 0.022)
    flush += 0.11 * easel.blob(contours.tip + 0.07 * DOWN, 0.25, 0.11) + 0.06 * easel.blob((0, 0.5), 0.2, 0.14)
    flush += 0.2 * easel.blur(regions.opening + regions.nostrils, 0.035)
    pallor = 0.025 * easel.noise(rng, 0.2, 0.2) * 0.4 + 0.035 * easel.stroke(
        contours.vermilion_border - 0.014 * DOWN, 0.009, (0, 1, 1, 1, 0)
    )
    for half in contours.halves:
        flush += 0.16 * easel.blob(half.outward * 0.85 - 0.38 * DOWN, 0.27, 0.3)
        flush += 0.07 * easel.stroke(half.ala, 0.03, (1, 1, 1, 0))
        if half.extent is Extent.REPAIRED:
            line = easel.stroke(half.column, 0.008 + 0.004 * scar) * (1 + 0.2 * easel.noise(rng, 0.02, 0.02))
            flush += 0.3 * scar * line + 0.12 * scar * easel.stroke(half.column, 0.03)
            pallor += 0.13 * (1 - scar) * line
        elif half.extent in (Extent.MICROFORM, Extent.INCOMPLETE):
            flush += 0.1 * easel.stroke(half.column, 0.02)
    skin = complexion.skin * (1 + pallor) * (1 - _BLOOD[:, None, None] * flush)

    red = easel.blur(regions.upper_red + regions.opening + regions.lower_red, 0.005)
    red = mix(red, easel.blur(red, 0.016), ramp(easel.y - np.float32(contours.points["sti"][1]), 0, 0.1))
    red *= 1 - 0.6 * ramp(np.abs(easel.x), 0.33, 0.53)
    wet = ramp(easel.blur(np.maximum(regions.opening, regions.lip_line), 0.024), 0.05, 0.5)
    lower = easel.blur(regions.lower_red, 0.02)
    blush = np.minimum(0.6 * wet + 0.15 * lower, 1) * ramp(np.abs(easel.x), 0.5, 0.25)
    lip = (
        mix(complexion.vermilion, complexion.mucosa, blush)
        * (0.9 + 0.13 * lower + 0.16 * wet)
        * (1 - _BLOOD[:, None, None] * (0.7 * flush + 0.04 * easel.noise(rng, 0.04, 0.05)))
    )
    return mix(skin, lip, red), red * (0.4 + np.maximum(0.9 * wet, 0.6 * lower))
