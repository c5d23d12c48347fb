"""The photo's own grain and sharpness, which repainted tissue has to match."""

from functools import cache

import cv2
import numpy as np

from cheilo.arrays import Floats32, Mask, Positions

TILE = 256


def matching_grain(detail: cv2.typing.MatLike, places: Positions, radius: int, shape: tuple[int, int]) -> Floats32:
    """Noise with the spectrum of one of the calmer patches of `detail` round `places` (in pixels).

    This is spot noise (van Wijk 1991): white noise convolved with a windowed sample.
    """
    side = 2 * radius + 1
    height, width = detail.shape[:2]
    centres = zip(np.clip(places.real, 0, width - 1).round(), np.clip(places.imag, 0, height - 1).round(), strict=True)
    patches = [np.asarray(cv2.getRectSubPix(detail, (side, side), centre), dtype=np.float32) for centre in centres]
    patches = [patch - patch.mean(axis=(0, 1)) for patch in patches]
    # A busy patch holds a crease or an edge, and the very calmest may be out of focus or burnt out.
    patch = sorted(patches, key=lambda candidate: float(np.abs(candidate).mean()))[len(patches) // 3]
    limit = 2.5 * float(np.abs(patch).mean())
    window = np.outer(*[np.hanning(side + 2)[1:-1] ** 0.5] * 2)[..., None]
    spot = np.clip(patch, -limit, limit) * window / np.sqrt((window**2).sum())
    planes = np.zeros((3, TILE, TILE), np.float32)
    planes[:, :side, :side] = spot.transpose(2, 0, 1)
    spectra = (cv2.mulSpectrums(_white_spectrum(), cv2.dft(plane, nonzeroRows=side), 0) for plane in planes)
    tile = cv2.merge([cv2.idft(spectrum, flags=cv2.DFT_SCALE) for spectrum in spectra])
    return np.asarray(
        cv2.repeat(tile, -(-shape[0] // TILE), -(-shape[1] // TILE))[: shape[0], : shape[1]], dtype=np.float32
    )


def edge_blur(light: Floats32, usable: Mask) -> float:
    """How blurred the strongest `usable` edges are, as a Gaussian's deviation in pixels.

    The sharper an edge, the more of its steepness it loses to a known further blur.
    """
    fine, coarse = 1.0, 3.0
    steepness = []
    for deviation in (fine, coarse):
        smooth = cv2.GaussianBlur(light, (0, 0), deviation)
        steepness.append(np.hypot(*np.gradient(smooth))[usable])
    strongest = steepness[1] >= np.quantile(steepness[1], 0.9)
    ratio = (np.quantile(steepness[0][strongest], 0.9) / max(np.quantile(steepness[1][strongest], 0.9), 1e-6)) ** 2
    return float(np.sqrt(max(coarse**2 - ratio * fine**2, 0) / max(ratio - 1, 0.1)))


@cache
def _white_spectrum() -> cv2.typing.MatLike:
    return cv2.dft(np.random.default_rng(0).standard_normal((TILE, TILE), np.float32))
