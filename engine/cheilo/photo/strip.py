"""The strip that labels a simulation in its pixels, and how the reader knows it again."""

import re
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw

from cheilo.arrays import Pixels
from cheilo.photo.fonts import Font, font
from cheilo.text import tr

# The ground and the dashed lower edge identify pictures that users have saved: they never change.
GROUND = (30, 41, 56)
AMBER = (250, 190, 70)
_DASHES = 61  # Odd, so that a mirror image has the same edge.
_EDGE_PER_WIDTH = 1 / 120

WHITE = (240, 243, 247)
_SMALLEST_TEXT = 12
# A Latin word with its spaces, or one Chinese character; either keeps the punctuation that follows it.
_WORD = re.compile(r"(?:[^\s\u2e80-\uffff]+|\S)[，。、；：！？）]*\s*")

Colour = tuple[int, int, int]


def labelled(pixels: Pixels, lines: Sequence[str]) -> Pixels:
    """`pixels`, unchanged, above a strip that says "simulation" and then `lines`, wrapped to fit."""
    width = pixels.shape[1]
    heading = tr("SIMULATION, not a photo")
    if not heading.isascii():
        heading += "  SIMULATION"  # The picture may travel to someone who reads another language.
    size = text_size(pixels)
    words = text_band(width, size, [(heading, 1.25, AMBER), *((line, 1.0, WHITE) for line in lines)])
    dashes = np.where((np.arange(width) * _DASHES // width % 2 == 0)[:, None], AMBER, GROUND).astype(np.uint8)
    edge = np.broadcast_to(dashes, (max(3, round(width * _EDGE_PER_WIDTH)), width, 3))
    return np.concatenate([pixels, words, edge])


def text_size(pixels: Pixels) -> int:
    """A letter height that is legible when the whole picture is fitted to a screen."""
    height, width = pixels.shape[:2]
    return max(_SMALLEST_TEXT, round(min(max(width, height) / 56, width / 32)))


def text_band(width: int, size: int, paragraphs: Sequence[tuple[str, float, Colour]]) -> Pixels:
    """A dark band with these paragraphs, each given as its text, its size relative to `size` and its colour."""
    margin = min(round(0.7 * size), width // 8)
    rows = []
    top = round(0.5 * size)
    for text, scale, colour in paragraphs:
        face = font(round(size * scale))
        for row in _wrapped(text, face, width - 2 * margin):
            rows.append((top, row, face, colour))
            top += round(1.4 * size * scale)
    band = Image.new("RGB", (width, top + round(0.4 * size)), GROUND)
    draw = ImageDraw.Draw(band)
    for top, row, face, colour in rows:
        draw.text((margin, top), row, fill=colour, font=face)
    return np.asarray(band)


def _wrapped(text: str, face: Font, width: int) -> list[str]:
    rows = [""]
    for word in _WORD.findall(" ".join(text.split())):
        for piece in [word] if face.getlength(word.rstrip()) <= width else word:
            if rows[-1] and face.getlength((rows[-1] + piece).rstrip()) > width:
                rows.append("")
            rows[-1] += piece
    return rows


def has_strip(pixels: Pixels) -> bool:
    """Whether any edge is the strip's, even after a messenger has scaled, recompressed and stripped the picture."""
    return any(_ends_in_strip(np.rot90(pixels, turns)) for turns in range(4))


def _ends_in_strip(pixels: Pixels) -> bool:
    height, width = pixels.shape[:2]
    edge = width * _EDGE_PER_WIDTH
    if width < 2 * _DASHES or height < 4 * edge:
        return False
    centres = ((np.arange(_DASHES) + 0.5) * width / _DASHES).astype(np.intp)
    row = pixels[height - 1 - int(0.4 * edge), centres].astype(np.float64)
    dashes, gaps = row[::2], row[1::2]
    # Compression smears colour but keeps brightness, so each dash is judged by brightness and only their mean by hue.
    brightness = np.array([0.299, 0.587, 0.114])
    return bool(
        np.abs((dashes - AMBER) @ brightness).max() < 60
        and np.abs((gaps - GROUND) @ brightness).max() < 60
        and np.abs(row.mean(axis=0) - np.mean([AMBER, GROUND], axis=0)).max() < 30
        and dashes[:, 0].mean() - dashes[:, 2].mean() > 25
        # A ruler laid along the edge has no dark band above it.
        and np.abs(np.median(pixels[height - 1 - round(3 * edge), centres], axis=0) @ brightness) < 110
    )
