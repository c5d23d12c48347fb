"""Landmarks, the cleft, the face frame, measures, procedures and phantoms."""

from cheilo.anatomy.checks import check_landmarks
from cheilo.anatomy.cleft import SIDES, Cleft, Extent, Side
from cheilo.anatomy.frame import FaceFrame, face_frame, mouth_width
from cheilo.anatomy.landmark_file import read_landmarks, write_landmarks
from cheilo.anatomy.landmarks import Landmarks

__all__ = [
    "SIDES",
    "Cleft",
    "Extent",
    "FaceFrame",
    "Landmarks",
    "Side",
    "check_landmarks",
    "face_frame",
    "mouth_width",
    "read_landmarks",
    "write_landmarks",
]
