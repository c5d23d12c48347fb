"""Soft studio light on a height field."""

import cv2
import numpy as np

from cheilo.anatomy.phantom.easel import Easel, Field
from cheilo.arrays import Floats, Floats32


def _facing(easel: Easel, height: Floats32, direction: Floats) -> Floats32:
    """The cosine between the surface's normal and `direction`."""
    slope_x = np.asarray(cv2.Sobel(height, -1, 1, 0, scale=easel.density / 8), dtype=np.float32)
    slope_y = np.asarray(cv2.Sobel(height, -1, 0, 1, scale=easel.density / 8), dtype=np.float32)
    x, y, z = map(float, direction / np.linalg.norm(direction))
    return np.asarray((z - x * slope_x - y * slope_y) / np.sqrt(1 + slope_x**2 + slope_y**2), dtype=np.float32)


def illuminate(easel: Easel, height: Floats32, lamp: Floats) -> Floats32:
    """The light (3, rows, columns) that leaves the surface; about 1 where it is open and faces the camera."""
    hollow = easel.blank()
    for reach, weight in ((0.015, 0.5), (0.045, 0.7), (0.13, 0.8)):
        hollow += np.maximum(easel.blur(height, reach) - height, 0) * (weight / reach)
    sky = 1 / (1 + 1.1 * hollow)

    blocked = easel.blank()
    for distance in (0.03, 0.07, 0.13):
        x, y = -lamp[:2] / np.hypot(*lamp[:2]) * distance * easel.density
        shift = np.array([[1, 0, round(x)], [0, 1, round(y)]], dtype=np.float64)
        nearer = cv2.warpAffine(height, shift, easel.shape[::-1], None, cv2.INTER_NEAREST, cv2.BORDER_REPLICATE)
        blocked += np.clip((nearer - height) / distance - 0.55, 0, 1)
    key = np.maximum(_facing(easel, height, lamp) * 0.9 + 0.1, 0) / (1 + 0.45 * easel.blur(blocked, 0.022))
    fill = _facing(easel, height, lamp * (-1.0, -0.5, 1.0)) * 0.6 + 0.4
    light = np.asarray((0.81 * key + 0.29 * fill) * sky + 0.01, dtype=np.float32)

    # Red travels furthest under the skin and survives most bounces, so shade turns warm and its edges glow.
    near, far = easel.blur(light, 0.006), easel.blur(light, 0.024)
    red, green = 0.3 * light + 0.35 * (near + far), 0.5 * light + 0.35 * near + 0.15 * far
    blue = 0.55 * light + 0.35 * near + 0.1 * far
    return np.stack([red * (1.27 - 0.27 * red), green * (0.9 + 0.1 * green), blue * (0.86 + 0.14 * blue)])


def gloss(easel: Easel, height: Floats32, lamp: Floats, wetness: Floats32, oil: Field | float = 0.0) -> Floats32:
    """The lamp's reflection: a broad sheen, stronger where skin is oily, and tight highlights where it is wet."""
    off_mirror = np.minimum(1 - _facing(easel, height, lamp * (0.4, 0.33, 1.0)), 0.25)
    sheen = 0.015 * np.exp(-16 * off_mirror) + oil * np.exp(-55 * off_mirror)
    return np.asarray(sheen + 0.17 * wetness * np.exp(-75 * off_mirror), dtype=np.float32)
