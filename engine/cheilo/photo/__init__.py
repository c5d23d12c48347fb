"""Any clinical photo in, upright sRGB out; labelled pictures and DICOM out."""

from cheilo.photo.photo import FLIP, TURN_ANTICLOCKWISE, TURN_CLOCKWISE, Orientation, Photo

__all__ = ["FLIP", "TURN_ANTICLOCKWISE", "TURN_CLOCKWISE", "Orientation", "Photo"]
