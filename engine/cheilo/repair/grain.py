"""Fresh skin grain with the same look as the patient's, for tissue that was stretched or repainted."""

import cv2
import numpy as np

from cheilo.arrays import Floats32, Positions

_TILE = 256


def matching_grain(detail: Floats32, places: Positions, radius: int) -> Floats32:
    """Noise of the shape of `detail`, with the spectrum of one of its calmer patches round `places` (in pixels).

    This is spot noise (van Wijk 1991): white noise convolved with a windowed sample.
    """
    side = 2 * radius + 1
    height, width = detail.shape[:2]
    centres = zip(np.clip(places.real, 0, width - 1).round(), np.clip(places.imag, 0, height - 1).round(), strict=True)
    patches = [np.asarray(cv2.getRectSubPix(detail, (side, side), centre)) for centre in centres]
    # A busy patch holds a crease or an edge, and the very calmest may be out of focus or burnt out.
    patch = sorted(patches, key=lambda candidate: float(np.abs(candidate).mean()))[len(patches) // 3]
    limit = 2.5 * float(np.abs(patch).mean())
    window = np.outer(*[np.hanning(side + 2)[1:-1] ** 0.5] * 2)[..., None]
    spot = np.clip(patch - patch.mean(axis=(0, 1)), -limit, limit) * window / np.sqrt((window**2).sum())
    white = np.fft.rfft2(np.random.default_rng(0).standard_normal((_TILE, _TILE)))
    tile = np.fft.irfft2(np.fft.rfft2(spot, (_TILE, _TILE), axes=(0, 1)) * white[..., None], axes=(0, 1))
    repeats = (-(-height // _TILE), -(-width // _TILE), 1)
    return np.tile(tile.astype(np.float32), repeats)[:height, :width]
