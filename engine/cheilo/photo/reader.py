"""The one photo reader: any clinical format, told by its content, to upright sRGB."""

import hashlib
import io
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path
from typing import BinaryIO

import numpy as np
import simplejpeg
from PIL import ExifTags, Image, JpegImagePlugin

from cheilo.arrays import Pixels
from cheilo.errors import CheiloError
from cheilo.files import PathLike, read_file
from cheilo.photo import origin
from cheilo.photo.colour import to_srgb
from cheilo.photo.limits import MAX_FILE_MB, check_size
from cheilo.photo.photo import Orientation, Photo
from cheilo.photo.scaling import shrink
from cheilo.photo.strip import has_strip
from cheilo.text import tr

# For file dialogs only: the reader itself never looks at a suffix.
SUFFIXES = (
    ".jpg",
    ".jpeg",
    ".jfif",
    ".mpo",
    ".png",
    ".tif",
    ".tiff",
    ".bmp",
    ".webp",
    ".heic",
    ".heif",
    ".hif",
    ".dcm",
)

_HEADER_BYTES = 132
_SIGNATURES = (
    # DICOM comes first because its preamble may hold a TIFF header.
    ("DICOM", 128, (b"DICM",)),
    ("JPEG", 0, (b"\xff\xd8\xff",)),
    ("PNG", 0, (b"\x89PNG",)),
    ("TIFF", 0, (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")),
    ("BMP", 0, (b"BM",)),
    ("WEBP", 8, (b"WEBP",)),
    ("HEIF", 4, (b"ftyphei", b"ftyphev", b"ftypmif1", b"ftypmsf1")),
)
_EXIF_ORIENTATIONS = {
    2: Orientation(True, 0),
    3: Orientation(False, 2),
    4: Orientation(True, 2),
    5: Orientation(True, 3),
    6: Orientation(False, 1),
    7: Orientation(True, 1),
    8: Orientation(False, 3),
}

# Pillow's own limit warns from 89 megapixels; `check_size` takes its place.
Image.MAX_IMAGE_PIXELS = None


def read_photo(path: PathLike) -> Photo:
    """The photo in a file. Raises `CheiloError` if it is no photo, damaged, too large or a simulation."""
    path = Path(path)
    with suppress(OSError):  # `read_file` reports these.
        if path.stat().st_size > 50_000_000:
            # A refusal should not wait for the whole file to come off a slow disk.
            with path.open("rb") as stream, _opened(stream, path.name):
                pass
    return decode_photo(read_file(path, MAX_FILE_MB), path.name)


def decode_photo(content: bytes, name: str) -> Photo:
    """As `read_photo`, from a file's bytes. `name` is for messages."""
    with _opened(io.BytesIO(content), name) as image:
        pixels = _upright_srgb(image, content)
        made_as = origin.recorded_in(image)
    if made_as == origin.SIMULATION or has_strip(pixels):
        raise CheiloError(
            tr("{name} is a simulation made by Cheilo, not a patient's photo. Open the original photo.", name=name)
        )
    return Photo(pixels, hashlib.sha256(content).hexdigest(), synthetic=made_as == origin.PHANTOM)


def decode_thumbnail(content: bytes, name: str, max_side: int = 256) -> Pixels:
    """Upright sRGB pixels of at most `max_side`, for display only. A JPEG is decoded at reduced size."""
    with _opened(io.BytesIO(content), name) as image:
        return shrink(_upright_srgb(image, content, max_side), max_side)


def date_taken(content: bytes, name: str) -> date | None:
    """The day that the camera recorded, if it did. Decodes no pixels."""
    with _opened(io.BytesIO(content), name) as image:
        # The base class's method, because a PNG's own would decode the picture to look behind it.
        camera = Image.Image.getexif(image).get_ifd(ExifTags.IFD.Exif)
        recorded = str(image.info.get("date_taken") or camera.get(ExifTags.Base.DateTimeOriginal))
    try:
        return date.fromisoformat(recorded[:10].replace(":", "-"))
    except ValueError:
        return None


def photo_format(header: bytes) -> str | None:
    """The format of a file that starts with these bytes (132 are enough), or None if it is no photo."""
    return next((name for name, offset, starts in _SIGNATURES if header.startswith(starts, offset)), None)


@contextmanager
def _opened(stream: BinaryIO, name: str) -> Iterator[Image.Image]:
    """The image with only its header read. Whatever a decoder raises, here or in the body, becomes a message."""
    header = stream.read(_HEADER_BYTES)
    stream.seek(0)
    if not header:
        raise CheiloError(tr("{name} is empty, so it is not a photo.", name=name))
    kind = photo_format(header)
    if kind is None:
        raise CheiloError(
            tr("{name} is not a photo that Cheilo reads: JPEG, PNG, TIFF, BMP, WebP, HEIC or DICOM.", name=name)
        )
    try:
        image = _open(stream, kind, name)
        check_size(*image.size, name)
        if kind == "TIFF" and _is_camera_raw(image, header):
            raise CheiloError(tr("{name} is a camera's raw file. Export it as JPEG or TIFF first.", name=name))
        yield image
    except CheiloError:
        raise
    except MemoryError as error:
        raise CheiloError(tr("There is not enough memory to open {name}.", name=name)) from error
    except Exception as error:  # The decoders raise a dozen unrelated types on a broken file.
        raise CheiloError(
            tr("{name} is damaged or truncated, so it cannot be read as a photo. Copy it again.", name=name)
        ) from error


def _open(stream: BinaryIO, kind: str, name: str) -> Image.Image:
    if kind == "DICOM":
        from cheilo.photo.dicom_reader import DicomImage

        return DicomImage(stream, name)
    if kind == "HEIF":
        from cheilo.photo.heic_reader import open_heic

        return open_heic(stream)
    return Image.open(stream, formats=[kind])


def _is_camera_raw(image: Image.Image, header: bytes) -> bool:
    """NEF, DNG, ARW and CR2 files are TIFFs whose first picture is only a preview."""
    tags = image.getexif()
    is_preview = tags.get(ExifTags.Base.NewSubfileType, 0) & 1 and ExifTags.Base.SubIFDs in tags
    return bool(is_preview) or header[8:11] == b"CR\x02"


def _upright_srgb(image: Image.Image, content: bytes, max_side: int | None = None) -> Pixels:
    decoded = _decode_jpeg(image, content, max_side) if isinstance(image, JpegImagePlugin.JpegImageFile) else None
    if decoded is None:
        image.load()  # Also turns a TIFF or HEIC upright and clears its orientation.
    turn = _EXIF_ORIENTATIONS.get(image.getexif().get(ExifTags.Base.Orientation, 1), Orientation())
    return turn.applied_to(to_srgb(image, decoded))


def _decode_jpeg(image: Image.Image, content: bytes, max_side: int | None) -> Pixels | None:
    """An RGB JPEG's pixels, or None to leave the decoding to Pillow.

    Unlike Pillow, libjpeg-turbo's strict mode notices a file that is cut short but still ends in the closing marker.
    """
    side = "min_width" if image.width > image.height else "min_height"
    least = {side: max_side} if max_side and max(image.size) > max_side else {}
    try:
        pixels = simplejpeg.decode_jpeg(content, strict=True, **least)
    except ValueError as error:
        if any(fault in str(error).lower() for fault in ("premature end", "instead of rst", "bad huffman code")):
            raise
        return None  # Some cameras write harmless stray bytes, or a rare subsampling.
    return np.asarray(pixels) if image.mode == "RGB" else None
