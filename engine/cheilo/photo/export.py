"""Pictures out. Files are written from pixels alone, so nothing that the camera recorded can leave with them."""

import io
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, PngImagePlugin

from cheilo.arrays import Pixels
from cheilo.errors import CheiloError
from cheilo.files import PathLike, write_file
from cheilo.photo import origin
from cheilo.photo.photo import Photo
from cheilo.photo.scaling import shrink
from cheilo.photo.strip import GROUND, WHITE, labelled, text_band, text_size
from cheilo.text import tr

_PICTURE_FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG"}
_ANIMATION_FORMATS = {".gif": "GIF", ".webp": "WEBP", ".png": "PNG"}
_PNG_HEADER_BYTES = 33  # The signature and the IHDR chunk.
_JPEG_QUALITY = 95
_FRAME_MS, _PAUSE_MS = 70, 1400


def write_simulation(path: PathLike, pixels: Pixels, lines: Sequence[str]) -> None:
    """Save `pixels` with the strip added below and marked as simulated, as PNG or JPEG by the suffix."""
    kind = picture_format(path)
    write_file(path, *_encode(labelled(pixels, lines), kind, origin.SIMULATION, " ".join(lines)))


def write_photo(path: PathLike, photo: Photo) -> None:
    """Save a photo that is no simulation, as PNG or JPEG by the suffix."""
    write_file(path, encode_photo(photo, picture_format(path)))


def encode_photo(photo: Photo, kind: str = "PNG") -> bytes:
    """A "PNG" or "JPEG" file of the photo. A phantom is marked, so that it is still `synthetic` when it is read."""
    return b"".join(_encode(photo.pixels, kind, origin.PHANTOM if photo.synthetic else None, ""))


def picture_format(path: PathLike) -> str:
    """The format that the suffix of `path` asks for. Call it before slow work to refuse a wrong name early."""
    return _format_by_suffix(path, _PICTURE_FORMATS)


def side_by_side(pictures: Sequence[Pixels], captions: Sequence[str], max_side: int = 2400) -> Pixels:
    """The pictures in a row, each under its caption and at most `max_side`. Save it with `write_simulation`."""
    scale = min(1.0, max_side / max(max(picture.shape[:2]) for picture in pictures))
    pictures = [shrink(picture, max(1, round(scale * max(picture.shape[:2])))) for picture in pictures]
    size = max(text_size(picture) for picture in pictures)
    bands = [
        text_band(picture.shape[1], size, [(caption, 1.5, WHITE)])
        for picture, caption in zip(pictures, captions, strict=True)
    ]
    top, gap = max(map(len, bands)), size // 2
    width = sum(picture.shape[1] + gap for picture in pictures) - gap
    sheet = Image.new("RGB", (width, top + max(map(len, pictures))), GROUND)
    left = 0
    for picture, band in zip(pictures, bands, strict=True):
        sheet.paste(Image.fromarray(band), (left, 0))
        sheet.paste(Image.fromarray(picture), (left, top))
        left += picture.shape[1] + gap
    return np.array(sheet)


def write_animation(path: PathLike, frames: Sequence[Pixels], lines: Sequence[str]) -> None:
    """Save frames of one size as a looping GIF, WebP or PNG, each labelled, with a pause on the first and the last."""
    kind = _format_by_suffix(path, _ANIMATION_FORMATS)
    strip = labelled(frames[0], lines)[len(frames[0]) :]
    images = [Image.fromarray(np.concatenate([frame, strip])) for frame in frames]
    durations = [_FRAME_MS] * len(images)
    durations[0] = durations[-1] = _PAUSE_MS
    xmp = origin.xmp(origin.SIMULATION, " ".join(lines))
    options: dict[str, object]
    if kind == "GIF":
        images = _on_one_palette(images)
        options = {"comment": origin.comment(origin.SIMULATION)}
    elif kind == "WEBP":
        options = {"xmp": xmp, "quality": 90, "method": 2}
    else:
        options = {"pnginfo": _png_notes(origin.SIMULATION, xmp), "compress_level": 2}
    content = io.BytesIO()
    images[0].save(content, kind, save_all=True, append_images=images[1:], duration=durations, loop=0, **options)
    write_file(path, content.getvalue())


def _on_one_palette(images: Sequence[Image.Image]) -> list[Image.Image]:
    """A palette for each frame, or dithering, would make the skin that does not move flicker."""
    sample = np.concatenate([np.asarray(image)[::2, ::2] for image in (images[0], images[-1])])
    palette = Image.fromarray(sample).quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2000)
    return [image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images]


def _format_by_suffix(path: PathLike, formats: dict[str, str]) -> str:
    path = Path(path)
    if path.suffix.lower() not in formats:
        raise CheiloError(
            tr(
                "Cannot save {name}: the name must end in one of {suffixes}.",
                name=path.name,
                suffixes=", ".join(formats),
            )
        )
    return formats[path.suffix.lower()]


def _encode(pixels: Pixels, kind: str, made_as: str | None, description: str) -> list[bytes | memoryview]:
    """A file in pieces: joining those of a large picture would hold the interpreter, and so the window."""
    if kind == "PNG":
        return _png(pixels, _png_notes(made_as, origin.xmp(made_as, description)) if made_as else None)
    notes = {"xmp": origin.xmp(made_as, description), "comment": origin.comment(made_as)} if made_as else {}
    content = io.BytesIO()
    # Full colour resolution keeps the vermilion border sharp.
    Image.fromarray(pixels).save(content, "JPEG", quality=_JPEG_QUALITY, subsampling="4:4:4", **notes)
    return [content.getvalue()]


def _png_notes(made_as: str, xmp: bytes) -> PngImagePlugin.PngInfo:
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Comment", origin.comment(made_as))
    notes.add_itxt("XML:com.adobe.xmp", xmp)
    return notes


def _png(pixels: Pixels, notes: PngImagePlugin.PngInfo | None) -> list[bytes | memoryview]:
    """OpenCV's encoder is twice as fast as Pillow's fastest setting; the notes go in after its header."""
    encoded = cv2.imencode(".png", cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR))[1].data
    chunks = io.BytesIO()
    PngImagePlugin.putchunk(chunks, b"sRGB", b"\0")
    for name, chunk, _ in notes.chunks if notes else ():
        PngImagePlugin.putchunk(chunks, name, chunk)
    return [encoded[:_PNG_HEADER_BYTES], chunks.getvalue(), encoded[_PNG_HEADER_BYTES:]]
