"""Phantoms: a shaded nose and mouth made from landmarks alone, for trying Cheilo without a patient's photo."""

import hashlib

import numpy as np
from PIL import Image, ImageDraw

from cheilo.anatomy.checks import check_landmarks
from cheilo.anatomy.cleft import Cleft, Extent
from cheilo.anatomy.frame import face_frame
from cheilo.anatomy.landmarks import Landmarks
from cheilo.anatomy.names import EYES
from cheilo.anatomy.phantom.complexion import Complexion
from cheilo.anatomy.phantom.look import Look
from cheilo.anatomy.phantom.render import Rendering, Tissue, render
from cheilo.anatomy.simulated import simulated_face
from cheilo.arrays import Pixels, as_point
from cheilo.errors import CheiloError
from cheilo.photo.fonts import font
from cheilo.photo.photo import Photo
from cheilo.text import tr

__all__ = ["Look", "Tissue", "close_up", "draw_phantom", "phantom", "phantom_tissue"]

_SMALLEST, _LARGEST = 64, 8000
_USUAL_LOOK = Look()
_USUAL_CLEFT = Cleft(left=Extent.COMPLETE)
# In mouth widths: what a close-up shows above the nose's base and below the top of the lower lip.
_ABOVE, _BELOW = 0.58, 0.82


def phantom(
    cleft: Cleft = _USUAL_CLEFT,
    tone: float = 0.3,
    seed: int = 0,
    size: int = 900,
    *,
    opening: float = 0.0,
    age_months: float = 4.0,
    look: Look = _USUAL_LOOK,
) -> tuple[Photo, Landmarks]:
    """A square close-up of a random face with this cleft, and its landmarks. `opening` is in mouth widths."""
    face = simulated_face(np.random.default_rng(seed), cleft, age_months=age_months, opening=opening, turn=0.0)
    landmarks = close_up(face, size)
    return draw_phantom(landmarks, size, tone, seed, look), landmarks


def close_up(landmarks: Landmarks, size: int) -> Landmarks:
    """The same face upright and filling a square picture from below the eyes, which a phantom lacks, to the chin."""
    points = face_frame(landmarks.points).points_to_face(landmarks.points)
    top, bottom = points["sn"][1] - _ABOVE, points["sti"][1] + _BELOW
    corner = np.array([(top - bottom) / 2, top])
    placed = {name: as_point((point - corner) * size / (bottom - top)) for name, point in points.items()}
    return Landmarks(landmarks.cleft, placed).without(*EYES)


def draw_phantom(
    landmarks: Landmarks, size: int | tuple[int, int], tone: float = 0.3, seed: int = 0, look: Look = _USUAL_LOOK
) -> Photo:
    """The face with these landmarks, in a square or a (width, height) picture. `tone` runs from 0, palest, to 1."""
    pixels = _captioned(_rendered(landmarks, size, tone, seed, look).pixels())
    return Photo(pixels, hashlib.sha256(pixels.data).hexdigest(), synthetic=True)


def phantom_tissue(
    landmarks: Landmarks, size: int | tuple[int, int], seed: int = 0, look: Look = _USUAL_LOOK
) -> Pixels:
    """The `Tissue` at each pixel (height, width) of the phantom drawn with the same arguments, in any tone."""
    return _rendered(landmarks, size, 0.0, seed, look).tissue()


def _rendered(landmarks: Landmarks, size: int | tuple[int, int], tone: float, seed: int, look: Look) -> Rendering:
    size = (size, size) if isinstance(size, int) else size
    if not _SMALLEST <= min(size) <= max(size) <= _LARGEST:
        raise CheiloError(
            tr("Each side of a phantom must be {least} to {most} pixels long.", least=_SMALLEST, most=_LARGEST)
        )
    if not 0 <= tone <= 1:
        raise CheiloError(tr("The skin tone must lie between 0 (palest) and 1 (darkest)."))
    check_landmarks(landmarks, size)
    return render(landmarks, size, Complexion.of_tone(tone), look, seed)


def _captioned(pixels: Pixels) -> Pixels:
    """With a small label in the bottom left corner."""
    picture = Image.fromarray(pixels)
    pen = ImageDraw.Draw(picture, "RGBA")
    letters = max(min(picture.size) // 48, 8)
    words, face, start = tr("Synthetic, not a patient"), font(letters), (letters, picture.height - 2 * letters)
    box = np.add(pen.textbbox(start, words, face), np.array([-1, -0.7, 1, 0.7]) * letters / 2)
    pen.rounded_rectangle(box.tolist(), letters // 3, (28, 40, 48, 190))
    pen.text(start, words, "white", face)
    return np.array(picture)
