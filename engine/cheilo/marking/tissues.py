"""Tells the tissues apart by colour, with a counter-propagation network fitted to the photo in hand.

No colour is fixed beforehand: the landmarks say where each tissue surely is, and the network learns how it looks
there. That holds for any skin tone and light, and in a grey photo lightness alone is left to go by.
"""

from collections.abc import Mapping
from enum import IntEnum

import cv2
import numpy as np

from cheilo.anatomy.canvas import Canvas
from cheilo.anatomy.cleft import SIDES, Cleft, Side
from cheilo.arrays import Floats32, Pixels, Positions
from cheilo.networks import CounterPropagation, Examples

_UNITS = 12
_STEPS = 1200
# Where the units settle is partly luck, so a few networks vote.
_SEEDS = range(4)


class Shown(IntEnum):
    """What a pixel shows."""

    SKIN = 0
    VERMILION = 1
    MUCOSA = 2
    TEETH = 3
    SHADOW = 4


def tissue_shares(canvas: Canvas, picture: Pixels, at: Mapping[str, complex], cleft: Cleft) -> Floats32:
    """Each canvas pixel's share of each of `Shown`. `at` has every point of both sides, in the mouth frame."""
    colours = colour_cone(canvas.blurred(np.divide(picture, 255, dtype=np.float32), 0.008))
    halves = [[canvas.sample(colours, places[None])[0] for places in _sure_places(at, cleft, side)] for side in SIDES]
    # The darker side first, so that a mirrored photo gives the same lesson.
    halves.sort(key=lambda half: half[0][:, 2].mean())
    skin, vermilion, opening = (np.concatenate(pair) for pair in zip(*halves, strict=True))
    saturation, lightness = np.hypot(opening[:, 0], opening[:, 1]), opening[:, 2]
    lip = np.median(vermilion, axis=0)
    is_tooth = (lightness > 1.15 * lip[2]) & (saturation <= 0.6 * np.hypot(lip[0], lip[1]))
    inside = np.select([lightness < 0.65 * lip[2], is_tooth], [Shown.SHADOW, Shown.TEETH], Shown.MUCOSA)
    inputs = np.concatenate([skin, vermilion, opening])
    classes = np.concatenate([np.full(len(skin), Shown.SKIN), np.full(len(vermilion), Shown.VERMILION), inside])
    lesson = Examples(inputs, classes)
    networks = (CounterPropagation.fit(lesson, _UNITS, classes=True, steps=_STEPS, seed=seed) for seed in _SEEDS)
    shares = np.mean([network.predict(colours.reshape(-1, 3), winners=2) for network in networks], 0, np.float32)
    return np.pad(shares, ((0, 0), (0, len(Shown) - shares.shape[1]))).reshape(*canvas.shape, len(Shown))


def colour_cone(picture: Floats32) -> Floats32:
    """Hue and saturation as a point on a disc, since hue is an angle, then lightness."""
    hue, lightness, saturation = cv2.split(cv2.cvtColor(picture, cv2.COLOR_RGB2HLS))
    # Saturation is wild near white; scaled like this it fades there.
    saturation = saturation * np.minimum((1 - lightness) / (lightness + 1e-3), 1)
    return np.dstack([*cv2.polarToCart(saturation, hue, angleInDegrees=True), lightness])


def _sure_places(at: Mapping[str, complex], cleft: Cleft, side: Side) -> tuple[Positions, Positions, Positions]:
    """Places on one side well inside the skin, the vermilion, and the opening of mouth and cleft."""

    def between(first: tuple[complex, complex], second: tuple[complex, complex], start: float, end: float) -> Positions:
        near, far = np.linspace(*first, 10), np.linspace(*second, 10)
        return np.ravel(near + (far - near) * np.arange(start, end + 0.01, 0.05)[:, None])

    stems = ("cphi", "noordhoff", "free_medial", "free_lateral", "sill_medial", "sill_lateral", "sbal", "ch")
    peak, outer_peak, foot, outer_foot, sill, outer_sill, ala, corner = (at[f"{stem}_{side}"] for stem in stems)
    border, edge = (outer_peak, (outer_peak + corner) / 2), (outer_foot, (outer_foot + corner) / 2)
    stomion = at["ls"] + foot - peak
    skin = [between((at["ls"], peak), (at["sn"], sill), 0.25, 0.6), between(border, (ala, ala), 0.3, 0.65)]
    vermilion = [between((at["ls"], peak), (stomion, foot), 0.3, 0.65), between(border, edge, 0.3, 0.65)]
    opening = [between((stomion, outer_foot), (at["sti"], (at["sti"] + corner) / 2), 0.4, 0.6)]
    if side in cleft.open_sides:
        opening.append(between((foot, (peak + sill) / 2), (outer_foot, (outer_peak + outer_sill) / 2), 0.45, 0.55))
    return np.concatenate(skin), np.concatenate(vermilion), np.concatenate(opening)
