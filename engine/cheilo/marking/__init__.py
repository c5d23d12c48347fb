"""Photo in, proposed landmarks out."""

from cheilo.marking.face_model import Face, find_faces
from cheilo.marking.marking import DOUBTFUL, Marking, doubtful_names
from cheilo.marking.proposal import CLOSE_UP_CLICKS, NoFaceError, SeveralFacesError, mark
from cheilo.marking.scale import scaled

__all__ = [
    "CLOSE_UP_CLICKS",
    "DOUBTFUL",
    "Face",
    "Marking",
    "NoFaceError",
    "SeveralFacesError",
    "doubtful_names",
    "find_faces",
    "mark",
    "scaled",
]
