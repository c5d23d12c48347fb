"""Small pictures and files for the photo tests."""

import io

import numpy as np
from PIL import Image


def gradient(width=96, height=64):
    """Smooth, so that lossy formats keep it, and different under every flip and turn."""
    y, x = np.mgrid[0 : 1 : height * 1j, 0 : 1 : width * 1j]
    return np.dstack([60 + 180 * x, 40 + 170 * y, 200 - 90 * x - 60 * y]).astype(np.uint8)


def saved(image, kind, **options):
    content = io.BytesIO()
    (Image.fromarray(image) if isinstance(image, np.ndarray) else image).save(content, kind, **options)
    return content.getvalue()


def difference(first, second):
    assert first.shape == second.shape
    return np.abs(first.astype(int) - second)
