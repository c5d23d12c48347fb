"""Photographs a painted face: a new framing, light, colour and sharpness each time that it is used."""

import cv2
import numpy as np

from cheilo.anatomy.names import mirrored_name
from cheilo.arrays import as_complex, as_pairs
from cheilo.marking.lip_network import SIZE, lip_features, lip_frame
from cheilo.marking.shape_prior import LIP
from cheilo.marking.views import square, view

_MIRRORED = [LIP.index(mirrored_name(name)) for name in LIP]
_GREY = np.array([0.3, 0.59, 0.11])


def photograph(rng, pixels, points):
    """A view of `pixels` as the network would get it, and the `points` of `LIP` in that view's unit square."""
    u = rng.uniform
    ideal = lip_frame(dict(zip(LIP, points, strict=True)))
    across = as_complex(ideal.axes[0])
    centre = as_complex(ideal.origin) + across * complex(*rng.normal(0, 0.035, 2))
    across = across * np.exp(complex(rng.normal(0, 0.08), rng.normal(0, 0.08)))
    frame = square(as_pairs(centre), as_pairs(across))
    picture, places = view(pixels, frame, SIZE), frame.to_face(as_pairs(points))
    if rng.random() < 0.15:
        picture = _cropped(rng, picture, places)
    picture = cv2.transform(picture.astype(np.float32), _colour_change(rng) / 255)
    light = cv2.resize(rng.standard_normal((rng.integers(2, 8),) * 2, np.float32), (SIZE, SIZE), interpolation=2)
    picture *= np.exp(light * u(0, 0.2))[..., None]
    if rng.random() < 0.5:
        picture += u(0, 1.6) * (picture - cv2.GaussianBlur(picture, (0, 0), u(0.8, 3.5)))
    if rng.random() < 0.5:
        picture = cv2.GaussianBlur(picture, (0, 0), u(0.4, 1.25))
    contrast, level = np.exp(rng.normal(0.05, 0.3)), picture.mean()
    picture = (picture - level) * contrast + np.clip(level * np.exp(rng.normal(0, 0.25)), 0.12, 0.85)
    grain = rng.standard_normal((rng.choice([24, 40, SIZE]),) * 2, np.float32)
    picture += (cv2.resize(grain, (SIZE, SIZE)) * (0.05 * u(0, 1) ** 2 * level))[..., None]
    tone_curve = 255 * np.linspace(0, 1, 256) ** np.exp(rng.normal(0, 0.25))
    return cv2.LUT(cv2.convertScaleAbs(picture.clip(0, 1), alpha=255), tone_curve.astype(np.uint8)), places


def example(rng, pixels, points, extents):
    """The network's input and both targets, mirrored half the time."""
    picture, places = photograph(rng, pixels, points)
    if rng.random() < 0.5:
        picture, places, extents = picture[:, ::-1].copy(), places[_MIRRORED] * (-1, 1), extents[::-1]
    return lip_features(picture), places.astype(np.float32), np.array(extents)


def _colour_change(rng):
    if rng.random() < 0.3:
        # Films and scans weigh red very differently, from pale lips to black ones.
        return np.tile(rng.dirichlet([1.5, 2.5, 1]), (3, 1))
    saturation = rng.uniform(0.35, 1.4)
    mix = saturation * np.eye(3) + (1 - saturation) * _GREY + rng.normal(0, 0.035, (3, 3))
    return mix * np.exp(rng.normal(0, 0.08, (3, 1)))


def _cropped(rng, picture, places):
    """A close-up ends just outside the landmarks, and its view repeats the last pixels."""
    low = ((places.min(axis=0) + 0.5 - rng.uniform(0.02, 0.25, 2)) * SIZE).clip(0).astype(int)
    high = ((places.max(axis=0) + 0.5 + rng.uniform(0.03, 0.25, 2)) * SIZE).clip(0, SIZE).astype(int)
    kept = picture[low[1] : high[1], low[0] : high[0]]
    return cv2.copyMakeBorder(kept, low[1], SIZE - high[1], low[0], SIZE - high[0], cv2.BORDER_REPLICATE)
