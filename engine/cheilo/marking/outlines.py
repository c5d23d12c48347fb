"""Traces the lip's borders and the nostril rims from the photo, starting from the landmarks."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

import cv2
import numpy as np

from cheilo.anatomy.canvas import Canvas, to_log
from cheilo.anatomy.checks import check_landmarks
from cheilo.anatomy.cleft import OUTWARD, SIDES, Cleft, Extent, Side, other_side
from cheilo.anatomy.curves import bowed, evenly
from cheilo.anatomy.landmarks import Landmarks
from cheilo.arrays import Floats, Floats32, Positions, as_point
from cheilo.photo.photo import Photo

NOSTRIL_STEMS = ("nostril_medial", "nostril_top", "nostril_lateral")
_RESOLUTION = 96
# How far to each side of a candidate curve the colours are compared, in mouth widths.
_PROBE = 0.018
_TWIST = 0.02
_MEAN = np.full(3, 1 / 3, np.float32)
_ALONG = np.linspace(0, 1, 25)
# Outlines are rough guides, but no worse than that: they need no visit from the user.
_CONFIDENCE = 0.7

_Evidence = Callable[[Floats32, Floats32, Floats32], Floats32]


@dataclass(frozen=True, eq=False)
class Outlines:
    """Curves in the mouth frame of `Canvas`.

    `border` (vermilion against skin) and `edge` (the free border) run from each mouth corner to the peak and the foot
    of the incision; a sound side's `edge` runs on to the medial incision. `lower_lip` is its upper edge, from right
    to left. `nostril` is the medial end, the top and the lateral end of each rim.
    """

    border: Mapping[Side, Positions]
    edge: Mapping[Side, Positions]
    lower_lip: Positions
    nostril: Mapping[Side, Positions]


def trace_outlines(photo: Photo, landmarks: Landmarks) -> Landmarks:
    """Add the outline points that `landmarks` lacks, as proposals that the user may correct."""
    outlines = find_outlines(photo, landmarks)
    canvas = Canvas.around(landmarks.points, _RESOLUTION)
    traced = {}
    for side in SIDES:
        middle = outlines.border[side][len(_ALONG) // 2]
        traced[f"vermilion_{side}"] = middle
        edge = evenly(outlines.edge[side], 200)
        share = 0.5 if side in landmarks.cleft.open_sides or not landmarks.cleft.open_sides else 0.35
        traced[f"lip_edge_{side}"] = edge[int(share * len(edge))]
        traced |= {f"{stem}_{side}": at for stem, at in zip(NOSTRIL_STEMS, outlines.nostril[side], strict=True)}
    last_pixel = np.subtract(photo.size, 1)
    added = {
        name: as_point(np.clip(canvas.in_photo(at), 0, last_pixel))
        for name, at in traced.items()
        if name not in landmarks.points
    }
    proposed = {**landmarks.proposed, **dict.fromkeys(added, _CONFIDENCE)}
    return replace(landmarks, points={**landmarks.points, **added}, proposed=proposed)


def find_outlines(photo: Photo, landmarks: Landmarks) -> Outlines:
    """The outlines that best fit the photo and pass through any outline points in `landmarks`."""
    check_landmarks(landmarks, photo.size)
    canvas = Canvas.around(landmarks.points, _RESOLUTION)
    tracer = _Tracer(canvas, canvas.blurred(to_log(canvas.cut_from(photo.pixels)), 0.008), landmarks)
    halves = [tracer.lower_lip(side) for side in SIDES]
    borders = {side: tracer.border(side) for side in SIDES}
    return Outlines(
        border=borders,
        edge={side: tracer.edge(side, borders[side]) for side in SIDES},
        lower_lip=np.concatenate([halves[0], halves[1][-2::-1]]),
        nostril={side: tracer.nostril(side) for side in SIDES},
    )


def peak_name(cleft: Cleft, side: Side) -> str:
    """The point at which the vermilion border from one mouth corner ends."""
    return f"noordhoff_{side}" if side in cleft.open_sides else f"cphi_{side}"


def edge_end_name(cleft: Cleft, side: Side) -> str:
    """The point at which the free border from one mouth corner ends."""
    if side in cleft.open_sides:
        return f"free_lateral_{side}"
    return f"free_medial_{other_side(side)}" if cleft.open_sides else "sti"


class _Tracer:
    def __init__(self, canvas: Canvas, colour: Floats32, landmarks: Landmarks) -> None:
        self._canvas, self._colour, self._cleft = canvas, colour, landmarks.cleft
        self._at = canvas.named(landmarks.points)
        self._light = colour @ _MEAN

    def border(self, side: Side) -> Positions:
        start, end = self._at[f"ch_{side}"], self._at[peak_name(self._cleft, side)]
        # The step from skin to vermilion is read at the peak, where the user has marked it.
        near_peak = end + (start - end) * np.linspace(0.03, 0.3, 6)[:, None]
        down = -1j * OUTWARD[side] * (end - start) / abs(end - start) * np.linspace(0.02, 0.05, 4)
        step = np.median(self._at_positions(near_peak + down) - self._at_positions(near_peak - down), axis=(0, 1))
        # Vermilion is redder than skin in any light, so the change of hue counts for more than that of brightness.
        towards_red = np.array([1.0, -1.4, 0.4]) * 1.5 + step / max(float(np.linalg.norm(step)), 0.15)

        def evidence(above: Floats32, on: Floats32, below: Floats32) -> Floats32:
            return np.asarray(np.tanh((below - above) @ towards_red / 0.25), dtype=np.float32)

        return self._best_curve(side, end, -0.03, 0.07, evidence, f"vermilion_{side}")

    def edge(self, side: Side, border: Positions) -> Positions:
        down = -1j * OUTWARD[side] * (border[-1] - border[0]) / abs(border[-1] - border[0])
        vermilion = np.median(
            self._at_positions(border[-10:] + down * np.linspace(0.02, 0.045, 3)[:, None]), axis=(0, 1)
        )

        def evidence(above: Floats32, on: Floats32, below: Floats32) -> Floats32:
            darkening = (above - on) @ _MEAN + 0.5 * np.abs(above - below) @ _MEAN
            # The lower edge of the teeth is the stronger one, but what lies above it is paler and less red than lip.
            tooth = np.maximum((above - vermilion) @ (_MEAN + np.array([-1, 1, 0], np.float32)) - 0.2, 0)
            return np.asarray(np.tanh(darkening / 0.3) - 1.5 * np.tanh(tooth / 0.2), dtype=np.float32)

        end = self._at[edge_end_name(self._cleft, side)]
        return self._best_curve(side, end, 0.0, 0.07, evidence, f"lip_edge_{side}", below=border)

    def lower_lip(self, side: Side) -> Positions:
        def evidence(above: Floats32, on: Floats32, below: Floats32) -> Floats32:
            return np.asarray(np.tanh((below - (above + on) / 2) @ _MEAN / 0.3), dtype=np.float32)

        # A parabola through the corners and sti lies a quarter of sti's height off each half's chord.
        sti = self._at["sti"]
        return self._best_curve(side, sti, 0.25 * sti.imag / abs(sti - self._at[f"ch_{side}"]), 0.04, evidence)

    def nostril(self, side: Side) -> Positions:
        traced = self._open_rim(side) if self._cleft.on(side) is Extent.COMPLETE else self._closed_rim(side)
        return np.array([self._at.get(f"{stem}_{side}", at) for stem, at in zip(NOSTRIL_STEMS, traced, strict=True)])

    def _at_positions(self, positions: Positions) -> Floats32:
        return self._canvas.sample(self._colour, positions)

    def _best_curve(
        self,
        side: Side,
        end: complex,
        usual_sag: float,
        spread: float,
        evidence: _Evidence,
        guide: str | None = None,
        below: Positions | None = None,
    ) -> Positions:
        """Of all gentle arcs and S-curves from the mouth corner to `end`, the one with most evidence along it."""
        start = self._at[f"ch_{side}"]
        down = -1j * OUTWARD[side] * (end - start)
        twist = np.linspace(-3, 3, 13)
        if guide in self._at:
            # For each twist, just one sag passes through the guide.
            place = (self._at[guide] - start) / (end - start)
            along = np.clip(place.real, 0.15, 0.85)
            offset = -OUTWARD[side] * place.imag - _TWIST * twist * np.sin(2 * np.pi * along)
            sag = np.clip((offset / np.sin(np.pi * along) - usual_sag) / spread, -6, 6)
        else:
            sag, twist = (grid.ravel() for grid in np.meshgrid(np.linspace(-3, 3, 25), twist))
        offsets = np.outer(usual_sag + spread * sag, np.sin(np.pi * _ALONG))
        offsets += np.outer(_TWIST * twist, np.sin(2 * np.pi * _ALONG))
        curves: Positions = start + (end - start) * _ALONG + down * offsets
        inner, probe = curves[:, 3:-1], _PROBE * down / abs(down)
        seen = evidence(*(self._at_positions(inner + shift) for shift in (-probe, 0, probe))).mean(axis=1)
        score: Floats = seen - 0.03 * (sag**2 + 0.5 * twist**2)
        if below is not None:
            score -= 4 * _trespass(inner, below, OUTWARD[side])
        return np.asarray(curves[score.argmax()])

    def _open_rim(self, side: Side) -> Positions:
        """The arch over a complete cleft: where the gap gives way to the skin of the nose."""
        medial, lateral = self._at[f"sill_medial_{side}"], self._at[f"sill_lateral_{side}"]
        heights = np.linspace(0.03, 0.22, 20)
        arches = medial + (lateral - medial) * _ALONG - 1j * np.outer(heights, np.sin(np.pi * _ALONG) ** 0.5)
        crown = arches[:, 6:-6]
        above, higher, below = (self._canvas.sample(self._light, crown + rise) for rise in (-0.025j, -0.07j, 0.025j))
        # The rim is the last step out of the dark: a fold inside the nostril has more shadow above it.
        score = np.tanh((above - below) / 0.3) - np.tanh(
            np.maximum(np.maximum(above - higher, higher - above - 0.15), 0) / 0.4
        )
        height = heights[(score.mean(axis=1) - 8 * (heights - 0.1) ** 2).argmax()]
        # The opening often runs on under the ala, past the incision.
        under_ala = lateral - 1j * height * np.linspace(0.4, 0.7, 4)[:, None] + OUTWARD[side] * np.linspace(0, 0.1, 11)
        is_dark = self._canvas.sample(self._light, under_ala).mean(axis=0) < np.median(higher) - 0.45
        reach = min(0.01 * np.cumprod(is_dark).sum(), OUTWARD[side] * (self._at[f"al_{side}"] - lateral).real - 0.07)
        outer = lateral + OUTWARD[side] * max(reach, 0) - 0.6j * height
        return np.array([medial - 0.6j * height, (medial + lateral) / 2 - 1j * height, outer])

    def _closed_rim(self, side: Side) -> Positions:
        """The rim of the dark patch between columella and ala, or its usual place if none shows."""
        sn, base, ala = (self._at[name] for name in ("sn", f"sbal_{side}", f"al_{side}"))
        reach = abs(ala.real - sn.real) + 0.02
        usual = (sn + base) / 2 + 0.1 * (base - sn) - 0.2j * reach
        grid = self._canvas.x + 1j * self._canvas.y[:, None]
        offset = (grid - usual) / reach
        near = np.exp(-(((offset.real / 0.36) ** 2 + (offset.imag / 0.33) ** 2) ** 2) / 2)
        darkness = (np.median(self._light[near > 0.1]) - self._light) * near
        darkest = np.unravel_index(darkness.argmax(), darkness.shape)
        if darkness[darkest] < 0.12:
            rim = bowed(usual - 0.22 * reach * OUTWARD[side], usual + 0.22 * reach * OUTWARD[side], 0, 3)
            return np.asarray(rim - np.array([0, 0.08j, 0]) * reach)
        labels = cv2.connectedComponents((darkness > 0.5 * darkness[darkest]).view(np.uint8))[1]
        patch = grid[labels == labels[darkest]]
        centre = patch.mean()
        half_width = float(np.clip(2 * patch.real.std(), 0.12 * reach, 0.33 * reach))
        slope = float(np.clip(((patch - centre) ** 2).imag.mean() / 2 / max(patch.real.var(), 1e-6), -0.6, 0.6))
        half_height = max(2 * float((patch.imag - slope * patch.real).std()), 0.05 * reach)
        along = OUTWARD[side] * half_width * (1 + 1j * slope)
        return np.array([centre - along, centre - 1j * half_height, centre + along])


def _trespass(curves: Positions, border: Positions, outward: int) -> Floats:
    """How far, on average, each candidate free border runs into the upper half of a thin vermilion."""
    chord = border[-1] - border[0]
    place, limit = (curves - border[0]) / chord, (border - border[0]) / chord
    depth = -outward * (place.imag - np.interp(place.real, limit.real, limit.imag)) * abs(chord)
    return np.asarray(np.maximum(0.04 * np.clip(place.real, 0, 1) - depth, 0).mean(axis=1) / 0.04)
