"""Any clinical photo in, upright sRGB out; labelled pictures and DICOM (`cheilo.photo.dicom`) out."""

from cheilo.photo.export import (
    encode_photo,
    picture_format,
    side_by_side,
    write_animation,
    write_photo,
    write_simulation,
)
from cheilo.photo.photo import FLIP, TURN_ANTICLOCKWISE, TURN_CLOCKWISE, Orientation, Photo
from cheilo.photo.reader import SUFFIXES, date_taken, decode_photo, decode_thumbnail, photo_format, read_photo
from cheilo.photo.scaling import shrink
from cheilo.photo.strip import labelled

__all__ = [
    "FLIP",
    "SUFFIXES",
    "TURN_ANTICLOCKWISE",
    "TURN_CLOCKWISE",
    "Orientation",
    "Photo",
    "date_taken",
    "decode_photo",
    "decode_thumbnail",
    "encode_photo",
    "labelled",
    "photo_format",
    "picture_format",
    "read_photo",
    "shrink",
    "side_by_side",
    "write_animation",
    "write_photo",
    "write_simulation",
]
