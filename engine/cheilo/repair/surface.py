"""Makes the sutured lip one surface: even skin, even vermilion, one border, and the ridges of a philtrum.

Near the cleft the photo has shadows, mucosa and highlights that leave with the cleft. So a clean lip is estimated from
the patient's trustworthy tissue, and the photo's departures from it are let through more and more away from the seam.
"""

import cv2
import numpy as np

from cheilo.anatomy.canvas import Canvas
from cheilo.anatomy.cleft import OUTWARD, SIDES, Side
from cheilo.anatomy.curves import height_at, ramp
from cheilo.arrays import Floats, Floats32
from cheilo.repair.lip import Lip
from cheilo.repair.shading import bell, in_colour, magnitude, mixed, soft_blur, spread, tinted

_STRIP_COLUMNS = 96
_WHITE_ROLL = 0.035
_TUBERCLE = 0.05
_RIDGE = 0.04
_DIMPLE = 0.05


class Surface:
    """The lip's lines as depths: at each pixel of `canvas`, how far below the line it is."""

    def __init__(self, canvas: Canvas, lip: Lip, softness: float) -> None:
        self._canvas, self._lip, self._softness = canvas, lip, softness
        self._y = canvas.y.astype(np.float32)[:, None]
        self._base, self._border, self._edge = (
            height_at(line, canvas.x) for line in (lip.nose_base, lip.border, lip.edge)
        )
        self._base = np.minimum(self._base, self._border - 0.04)
        self.below_base, self.below_border, self.below_edge = (
            self._y - line.astype(np.float32) for line in (self._base, self._border, self._edge)
        )
        # Across a steep border, a step down is more than a step over it.
        steepness = np.hypot(1, np.gradient(self._border, canvas.x)).astype(np.float32)
        self.redness = ramp(self.below_border / steepness / (0.009 + 2.3 * softness), -1, 1)
        self._depth = self._between(self._border, self._edge)
        self.inner_rim = ramp(self._depth, 0.4, 0.65) * lip.between_corners(canvas.x, 0.04, 0.16)

    def clean(self, colour: Floats32, trust: Floats32, mouth: Floats32) -> tuple[Floats32, Floats32, Floats32]:
        """The lip as its trusted parts suggest, and the typical colours of its skin and its vermilion."""
        skin_rows = np.interp(np.linspace(0, 1, 14), [0, 0.15, 0.7, 1], [0.2, 1, 1, 0.05])
        red_rows = np.interp(np.linspace(0, 1, 10), [0, 0.3, 0.75, 1], [0.03, 1, 1, 0.2])
        skin, typical = self._evened(colour, trust, self._base, self._border - 0.015, skin_rows, 0.05)
        thickness = self._edge - self._border
        red_trust = trust * ramp(thickness / thickness.max(), 0.15, 0.6).astype(np.float32)
        vermilion, red = self._evened(colour, red_trust, self._border, self._edge, red_rows, 0.11)
        # The thin, shaded ends of a cleft lip are duller than its middle will be. The lower lip shows by how much.
        lower = np.median(self._lower_lip(mouth)[:, len(thickness) // 3 : -len(thickness) // 3 : 4], axis=(0, 1))
        is_lip = ramp(float(lower.mean() - red.mean()), -0.5, -0.2)
        doubt = float(ramp(float(np.mean(trust[(self.redness > 0.5) & (self.below_edge < 0)])), 0.8, 0.3))
        # An upper lip faces away from the light, so it is darker than the lower one and a little deeper in hue.
        full = lower - 0.16 + 0.1 * (typical - typical.mean()) + 0.09 * (lower - lower.mean())
        share = float(is_lip) * (0.3 + 0.5 * doubt)
        middle = bell(self._canvas.x.astype(np.float32) - self._lip.at["ls"].real, 0.36)
        vermilion = mixed(
            vermilion, tinted(np.ones_like(self._depth), full), share * middle * ramp(self._depth, 1.1, 0.6)
        )
        return mixed(skin, vermilion, self.redness), typical, red + share * (full - red)

    def creases(self, mouth: Floats32) -> Floats32:
        """The lower lip's fine upright creases and glints, laid on the upper vermilion."""
        strip = self._lower_lip(mouth)
        detail = strip - soft_blur(strip, 0.015 * self._canvas.resolution, 0)
        limit = 2 * float(np.median(np.abs(detail[::2, ::4]))) + 1e-4
        return self._bent((limit * np.tanh(detail[::-1, ::-1] / limit)).astype(np.float32), self._depth)

    def _lower_lip(self, mouth: Floats32) -> Floats32:
        """A straightened band of the lower lip."""
        x = self._canvas.x
        depths = np.linspace(0.035, 0.11, round(0.1 * self._canvas.resolution))[:, None]
        return self._canvas.sample(mouth, x + 1j * (height_at(self._lip.lower_lip, x) + depths))

    def _bent(self, strip: Floats32, depth: Floats32) -> Floats32:
        """A straight strip laid along the lip, its top row at `depth` 0 and its last at 1."""
        columns = np.tile(np.linspace(0, strip.shape[1] - 1, depth.shape[1], dtype=np.float32), (len(depth), 1))
        bent = cv2.remap(strip, columns, depth * (len(strip) - 1), cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)
        return np.asarray(bent, dtype=np.float32)

    def _between(self, top: Floats, bottom: Floats) -> Floats32:
        depth = (self._y - top.astype(np.float32)) / np.maximum(bottom - top, 1e-3).astype(np.float32)
        return np.clip(depth, 0, 1)

    def relief(self, sides: tuple[Side, ...]) -> Floats32:
        """The light on a white roll, on the philtral ridges, and in the dimple between them."""
        at, x = self._lip.at, self._canvas.x.astype(np.float32)
        rise = np.clip(self.below_border / (self.below_border - self.below_base), 0, 1)
        on_skin = (1 - self.redness) * ramp(rise, 1.0, 0.7)
        half_width = (at["cphi_l"].real - at["cphi_r"].real) / 2
        middle = at["ls"].real + (at["sn"].real - at["ls"].real) * rise
        light = -_DIMPLE * bell(x - middle, 0.55 * half_width) * bell(rise - 0.4, 0.36)
        for side in SIDES:
            foot, top = at[f"cphi_{side}"].real, at["sn"].real + 0.6 * OUTWARD[side] * half_width
            # A repair rebuilds only part of a ridge.
            light += _RIDGE * (0.7 if side in sides else 1) * bell(x - (foot + (top - foot) * rise), 0.03)
        roll = _WHITE_ROLL * bell(self.below_border + 0.018, 0.012 + self._softness)
        tubercle = _TUBERCLE * bell(x - at["ls"].real, 0.075) * bell(self._depth - 0.5, 0.35)
        return np.asarray(light * on_skin + roll + tubercle, dtype=np.float32)

    def _evened(
        self, colour: Floats32, trust: Floats32, top: Floats, bottom: Floats, rows: Floats, reach: float
    ) -> tuple[Floats32, Floats32]:
        """The band between two lines, straightened, smoothed along the lip without its outliers, and bent back."""
        canvas, count = self._canvas, len(rows)
        x = np.linspace(canvas.x[0], canvas.x[-1], _STRIP_COLUMNS)
        upper, lower = np.interp(x, canvas.x, top), np.interp(x, canvas.x, bottom)
        places = x + 1j * (upper + (lower - upper) * np.linspace(0, 1, count)[:, None])
        strip = canvas.sample(colour, places)
        weight = (canvas.sample(trust, places) * rows[:, None] + 1e-4).astype(np.float32)
        central = weight * (np.abs(x) < 0.42)
        typical = np.quantile(strip.reshape(-1, 3), 0.5, axis=0, weights=central.ravel(), method="inverted_cdf")
        across = reach / (x[1] - x[0])
        even = np.broadcast_to(typical, strip.shape)
        for tolerance, width in ((0.3, 2.5 * across), (0.22, across)):
            likely = weight / (1 + (magnitude(strip - even) / tolerance) ** 2) ** 2
            even = spread(strip, likely, width, 1.0)

        return self._bent(np.asarray(cv2.GaussianBlur(even, (3, 3), 0)), self._between(top, bottom)), typical


def level(
    canvas: Canvas,
    colour: Floats32,
    clean: Floats32,
    broad: Floats32,
    fine: Floats32,
    allowed: Floats32,
    tissue: Floats32,
    grain_size: float,
) -> Floats32:
    """`clean`, plus the shares `broad` and `fine` of the departures of `colour` from it, limited to about `allowed`."""
    departure = colour - clean
    width = 0.012 * canvas.resolution
    usual = tissue / (1 + (magnitude(departure) / (2 * allowed)) ** 2)
    low = soft_blur(departure * in_colour(usual), width) / in_colour(soft_blur(usual, width) + np.float32(1e-4))

    def limited(part: Floats32, limit: Floats32, share: Floats32) -> Floats32:
        return part * in_colour(share / np.sqrt(1 + (magnitude(part) / limit) ** 2))

    return clean + limited(low, allowed, broad) + limited(departure - low, 0.5 * allowed + 2 * grain_size, fine)
