"""Puts a phantom together: contours, relief, colour and light, then into the photo's pixels."""

import math
from dataclasses import dataclass
from enum import IntEnum

import cv2
import numpy as np

from cheilo.anatomy.curves import ramp
from cheilo.anatomy.frame import FaceFrame, face_frame
from cheilo.anatomy.landmarks import Landmarks
from cheilo.anatomy.phantom.complexion import GAMMA, Complexion, linear, mix, paint
from cheilo.anatomy.phantom.contours import DOWN, Contours, trace_contours
from cheilo.anatomy.phantom.easel import Easel, blurred
from cheilo.anatomy.phantom.light import gloss, illuminate
from cheilo.anatomy.phantom.look import Look
from cheilo.anatomy.phantom.mouth import Mouth, draw_mouth
from cheilo.anatomy.phantom.regions import Regions, find_regions
from cheilo.anatomy.phantom.relief import sculpt
from cheilo.arrays import Floats32, Pixels

_BACKDROP = linear((176, 192, 200))
# Shade in flesh is warm: it takes less of the red.
_SHADE = np.array([0.88, 1.1, 1.15], np.float32).reshape(3, 1, 1)
# The head's corners in the face frame, with room for its shadow.
_HEAD = np.array([(-1.8, -3.8), (1.8, 1.6)])
_MOST_CELLS = 760**2


class Tissue(IntEnum):
    """What a pixel shows. `SHADOW` is the dark of the mouth, the cleft or a nostril."""

    BACKGROUND = 0
    SKIN = 1
    VERMILION = 2
    MUCOSA = 3
    TEETH = 4
    SHADOW = 5


@dataclass(frozen=True, eq=False)
class Rendering:
    """A face on its easel. `colour` is linear light, (3, rows, columns)."""

    frame: FaceFrame
    size: tuple[int, int]
    easel: Easel
    contours: Contours
    regions: Regions
    mouth: Mouth
    colour: Floats32

    def in_photo(self, field: Floats32) -> Floats32:
        """A field of the easel, in the photo's pixels."""
        cells_per_pixel = self.easel.density / self.frame.scale
        if cells_per_pixel > 1.2:
            field = blurred(field, 0.4 * cells_per_pixel)
        to_photo = np.column_stack([self.frame.axes.T / self.easel.density, self.frame.to_photo(self.easel.low)])
        return np.asarray(
            cv2.warpAffine(field, to_photo, self.size, None, cv2.INTER_CUBIC, cv2.BORDER_REPLICATE), np.float32
        )

    def pixels(self) -> Pixels:
        """The picture."""
        encoded = np.clip(self.colour, 1e-4, 1) ** (1 / GAMMA) * 255 + 0.5
        return np.dstack([np.clip(self.in_photo(channel), 0, 255).astype(np.uint8) for channel in encoded])

    def tissue(self) -> Pixels:
        """Each pixel's `Tissue`, (height, width)."""
        regions = self.regions
        layers = (
            (Tissue.SKIN, regions.head + regions.neck),
            (Tissue.VERMILION, regions.upper_red + regions.lower_red),
            (Tissue.SHADOW, regions.opening + regions.nostrils),
            (Tissue.MUCOSA, regions.opening * self.mouth.mucosa),
            (Tissue.TEETH, regions.opening * self.mouth.teeth),
        )
        labels = np.full(self.size[::-1], Tissue.BACKGROUND, np.uint8)
        for label, cover in layers:
            labels[self.in_photo(cover) > 0.5] = label
        return labels


def render(landmarks: Landmarks, size: tuple[int, int], complexion: Complexion, look: Look, seed: int) -> Rendering:
    """The face that has these landmarks in a photo of `size` (width, height)."""
    rng = np.random.default_rng(seed)
    frame = face_frame(landmarks.points)
    easel = _easel(frame, size)
    lamp = np.array([rng.uniform(-0.38, -0.2), rng.uniform(-0.6, -0.48), 1.0])
    contours = trace_contours(landmarks.cleft, frame.points_to_face(landmarks.points), rng.uniform(0.9, 1.12))
    regions = find_regions(easel, contours)
    height = sculpt(easel, contours, regions)
    albedo, wetness = paint(easel, contours, regions, complexion, look.scar, rng)

    pores = easel.noise(rng, 0.0055, 0.0055)
    dimples = easel.noise(rng, 0.014, 0.014)
    creases = _creases(easel, rng) * np.minimum(1.6 * wetness, 1)
    light = illuminate(easel, height + 0.0006 * creases + 0.0001 * dimples, lamp)
    grain = 0.00017 * pores + dimples * (0.0001 + 0.0004 * wetness) + 0.0006 * creases
    oil = 0.022 + 0.11 * easel.blur(regions.nose, 0.05) * easel.blob(contours.tip, 0.2, 0.12)
    colour = albedo * light * (1 + 0.016 * pores + 0.035 * creases)
    # The moist margins of a cleft glint along their crests, whichever way the lip as a whole leans.
    crests = 0.045 * easel.blur(easel.pillow(regions.upper_red, 0.05), 0.012)
    margins = wetness * regions.upper_red * ramp(easel.blur(regions.opening, 0.05), 0.04, 0.3)
    colour += 0.5 * margins * gloss(easel, crests + grain, lamp, margins)
    colour += gloss(easel, height + grain, lamp, wetness, oil) * light[1] ** 2
    colour *= np.exp(-_SHADE * _depth(easel, contours, regions))

    mouth = draw_mouth(easel, contours, regions, complexion, look, lamp, rng)
    # A lip curves out of sight, so its edge is soft on the side of the opening.
    colour = mix(colour, mouth.colour, easel.blur(regions.opening, 0.004))
    colour = mix(_neck_and_drape(easel, regions, complexion), colour, easel.blur(regions.head, 0.016))
    return Rendering(frame, size, easel, contours, regions, mouth, colour)


def _neck_and_drape(easel: Easel, regions: Regions, complexion: Complexion) -> Floats32:
    shadow = easel.blur(regions.head, 0.15)
    neck = complexion.skin * np.exp(-_SHADE * (0.45 + 1.7 * shadow + 0.55 * easel.x**2))
    return mix(_BACKDROP * (1 - 1.1 * shadow), neck, easel.blur(regions.neck, 0.03))


def _easel(frame: FaceFrame, size: tuple[int, int]) -> Easel:
    corners = frame.to_face(np.array([(0, 0), (0, 1), (1, 0), (1, 1)]) * size)
    low, high = np.clip([corners.min(axis=0) - 0.1, corners.max(axis=0) + 0.1], *_HEAD)
    return Easel(low, high, min(max(frame.scale, 140), math.sqrt(_MOST_CELLS / np.prod(high - low))))


def _creases(easel: Easel, rng: np.random.Generator) -> Floats32:
    """The lips' fine upright lines, which fan out towards the corners."""
    lines = np.minimum(np.abs(easel.noise(rng, 0.022, 0.13)), 0.7) * 2 - 1
    columns = (easel.x / (1 + 2.2 * np.minimum(np.abs(easel.y), 0.3)) - float(easel.low[0])) * easel.density
    rows = np.broadcast_to(np.arange(easel.shape[0], dtype=np.float32)[:, None], easel.shape)
    return np.asarray(cv2.remap(lines, columns, rows, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT), np.float32)


def _depth(easel: Easel, contours: Contours, regions: Regions) -> Floats32:
    """How much light is lost in the hollows that a height field cannot hold: nostrils, and behind the lips."""
    under_rim = sum(easel.stroke(half.nostril_rim, 0.03, (0.2, 1, 1, 1, 0.3)) for half in contours.halves)
    nostrils = easel.blur(regions.nostrils, 0.016) * (0.15 + 1.25 * under_rim) * (1 - easel.blur(regions.nose, 0.008))
    depth = 1.5 * nostrils * (1 + nostrils) + 0.8 * easel.blur(regions.nostrils, 0.032)
    touching = regions.lip_line * np.sqrt(np.maximum(easel.blur(regions.lower_red, 0.006), 0))
    depth += 1.3 * touching + 1.6 * easel.blur(touching, 0.014)
    depth += 0.9 * easel.blur(regions.opening, 0.014) * (1 + 0.5 * regions.lower_red)
    depth += 0.2 * easel.blob(contours.points["sn"] - 0.015 * DOWN, 0.2, 0.04)
    depth += 0.9 * easel.blur(regions.opening, 0.03) * easel.blur(regions.nose, 0.01)
    for half in contours.halves:
        corner = half.points["ch"]
        depth += 0.55 * easel.blob(corner - 0.02 * half.outward, 0.03, 0.016) + 0.2 * easel.blob(
            corner - 0.05 * half.outward, 0.08, 0.045
        )
    return np.asarray(depth, dtype=np.float32)
