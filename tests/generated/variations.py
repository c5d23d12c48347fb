"""Seeded ways in which clinic photos differ: light, skin tone, roll, framing, focus, noise, compression and colour.

Each takes `(photo, landmarks, rng)` and returns the changed photo with its landmarks.
"""

from dataclasses import replace

import cv2
import numpy as np

from cheilo.anatomy.frame import face_frame, mouth_width
from cheilo.anatomy.names import EYES
from cheilo.anatomy.phantom.complexion import GAMMA, Complexion
from cheilo.arrays import as_point
from tests.generated.opener import generated_photo


def _developed(levels):
    return generated_photo(np.clip(np.rint(levels), 0, 255).astype(np.uint8))


def _carried(photo, landmarks, matrix, size):
    pixels = cv2.warpAffine(photo.pixels, matrix, size, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
    points = {name: as_point(matrix @ (*point, 1)) for name, point in landmarks.points.items()}
    hidden = [name for name in EYES if name in points and not 0 <= points[name][1] < size[1]]
    return generated_photo(pixels), replace(landmarks, points=points).without(*(EYES if hidden else ()))


def light(photo, landmarks, rng):
    """Another exposure and white balance, and a lamp to one side."""
    across = (np.arange(photo.size[0]) - landmarks.points["sn"][0]) / mouth_width(landmarks.points)
    gain = rng.uniform(0.7, 1.12) * (1 + rng.uniform(-0.25, 0.25) * np.tanh(across))[:, None]
    return _developed(photo.pixels * gain * (1 + rng.uniform(-0.08, 0.08) * np.array([1, 0, -1]))), landmarks


def tone(photo, landmarks, rng):
    """The whole photo tinted so that the cheeks have another skin tone."""
    cheeks = face_frame(landmarks.points).to_photo([(-0.6, -0.35), (0.6, -0.35)])
    skin = np.mean([cv2.getRectSubPix(photo.pixels, (5, 5), as_point(cheek)) for cheek in cheeks], axis=(0, 1, 2))
    wanted = 255 * Complexion.of_tone(rng.random()).skin.ravel() ** (1 / GAMMA)
    return _developed(photo.pixels * np.minimum(wanted / (skin + 1), 1.4)), landmarks


def roll(photo, landmarks, rng):
    """The head tilted by up to 20 degrees."""
    return _carried(
        photo, landmarks, cv2.getRotationMatrix2D(landmarks.points["sn"], rng.uniform(-20, 20), 1), photo.size
    )


def close_up(photo, landmarks, rng):
    """Only the nose and mouth, without the eyes."""
    width = mouth_width(landmarks.points)
    shown = np.array(list(landmarks.without(*EYES).points.values()))
    low = np.maximum(shown.min(axis=0) - width * rng.uniform(0.2, 0.35, 2), 0).astype(int)
    high = np.minimum(shown.max(axis=0) + width * rng.uniform(0.25, 0.45, 2), photo.size).astype(int)
    return _carried(photo, landmarks.without(*EYES), np.column_stack([np.eye(2), -low]), (high - low).tolist())


def blur(photo, landmarks, rng):
    """Soft focus, by up to 2% of mouth width."""
    sigma = rng.uniform(0.005, 0.02) * mouth_width(landmarks.points)
    return generated_photo(cv2.GaussianBlur(photo.pixels, (0, 0), sigma)), landmarks


def noise(photo, landmarks, rng):
    """A small sensor in poor light."""
    return _developed(photo.pixels + rng.normal(0, rng.uniform(2, 8), photo.pixels.shape)), landmarks


def grey(photo, landmarks, rng):
    """A monochrome scan of some contrast."""
    levels = 255 * (cv2.cvtColor(photo.pixels, cv2.COLOR_RGB2GRAY) / 255) ** rng.uniform(0.8, 1.25)
    return _developed(np.dstack([levels] * 3)), landmarks


def jpeg(photo, landmarks, rng):
    """Sent through a messaging app."""
    _, content = cv2.imencode(".jpg", photo.pixels[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(35, 85))])
    return generated_photo(cv2.imdecode(content, cv2.IMREAD_COLOR_RGB)), landmarks


# In the order in which they happen to a photo, each with its chance in `varied`.
VARIATIONS = {tone: 0.3, light: 0.7, roll: 0.5, close_up: 0.2, blur: 0.3, noise: 0.4, grey: 0.15, jpeg: 0.5}


def varied(photo, landmarks, seed, without=()):
    """A seeded mix of the variations, leaving out those in `without`."""
    rng = np.random.default_rng(seed)
    for variation, chance in VARIATIONS.items():
        if rng.random() < chance and variation not in without:
            photo, landmarks = variation(photo, landmarks, rng)
    return photo, landmarks
