"""A phone's HEIC photo as a Pillow image."""

import io
import struct
from typing import BinaryIO, cast

import pi_heif
from PIL import Image

# An interrupted copy can end in zeros. Coded HEVC has no such run, and padded EXIF has a shorter one.
_ZEROS = bytes(65536)


def open_heic(stream: BinaryIO) -> Image.Image:
    """The primary picture. Raises `EOFError` if the file is cut short, because libheif would pad the lost tiles."""
    length = stream.seek(0, io.SEEK_END)
    end = 0
    while end + 16 <= length:
        stream.seek(end)
        size, box, long_size = struct.unpack(">I4sQ", stream.read(16))
        end += max(8, {0: length - end, 1: long_size}.get(size, size))
        if box == b"mdat":
            stream.seek(max(0, min(end, length) - len(_ZEROS)))
            if end > length or stream.read(len(_ZEROS)) == _ZEROS:
                raise EOFError
    stream.seek(0)
    return cast(Image.Image, pi_heif.HeifImageFile(stream))
