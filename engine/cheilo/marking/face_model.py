"""Finds faces with Google's BlazeFace and FaceMesh. The mesh draws an intact lip, even over a cleft.

Both networks see every view and its mirror image, so a flipped photo gives the flipped result.
"""

import threading
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from cheilo.anatomy.cleft import SIDES
from cheilo.anatomy.frame import FaceFrame
from cheilo.anatomy.names import BASE, EYES, mirrored_name
from cheilo.arrays import Floats, Pixels, Points, as_point
from cheilo.files import read_file
from cheilo.marking.views import square, view, view_positions
from cheilo.photo.photo import Photo
from cheilo_assets import ROOT

_DETECTOR, _DETECTOR_SIZE = "face_detection_short_range.tflite", 128
_MESH, _MESH_SIZE = "face_landmark.tflite", 192
_MESH_MARGIN = 1.5

_PAIRED_VERTICES = {
    "en": (133, 362),
    "ex": (33, 263),
    "cheek": (234, 454),
    "al": (129, 358),
    "sbal": (98, 327),
    "cphi": (37, 267),
    "ch": (61, 291),
    "vermilion": (40, 270),
    "lip_edge": (80, 310),
    "under_peak": (82, 312),
    "lower_edge": (88, 318),
}
_VERTICES = {"prn": 4, "sn": 2, "ls": 0, "stomion": 13, "sti": 14, "li": 17, "forehead": 10, "chin": 152} | {
    f"{stem}_{side}": vertex
    for stem, pair in _PAIRED_VERTICES.items()
    for side, vertex in zip(SIDES, pair, strict=True)
}
_NAMES = list(_VERTICES)
_MIRRORED = [_NAMES.index(mirrored_name(name)) for name in _NAMES]

_NOMINATED = 0.3
_MOST_NOMINEES = 8
# Either network alone sees faces in a close-up of nose and lip, so the detector's score and the mesh's logit add up.
_PRESENCE_WEIGHT = 0.01
_CONFIRMED = 0.78
# The mesh's logit on a whole face, and the least on one that is cropped to the eyes and chin.
_WHOLE, _CROPPED = 17, 3
# An eye, even a shut one, is this much darker somewhere than the skin around it.
_EYE_CONTRAST = 0.7
# A face this much narrower than the largest is a bystander.
_BYSTANDER = 0.4
_SMALL = 0.45

# An OpenCV network holds its input, so two threads may not share one.
_network_lock = threading.Lock()


@dataclass(frozen=True, eq=False)
class Face:
    """Mesh `points` in photo pixels, the `frame` whose unit square holds them, and `turn` and `nod` in degrees."""

    points: Points
    frame: FaceFrame
    turn: float
    nod: float
    presence: float

    @property
    def box(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom in the photo."""
        positions = np.array(list(self.points.values()))
        return (*as_point(positions.min(axis=0)), *as_point(positions.max(axis=0)))

    @property
    def landmarks(self) -> Points:
        """The eye corners and base points, as the mesh alone places them."""
        return {name: self.points[name] for name in EYES + BASE}


def find_faces(photo: Photo) -> tuple[Face, ...]:
    """The faces of a photo at any angle, from the picture's left to its right."""
    width, height = photo.size
    centre, longest = np.array([width - 1, height - 1]) / 2, max(width, height)
    # The detector knows faces that fill from a sixth to most of its view, hence the wider and the closer looks.
    whole = [square(centre, (zoom * longest, 0)) for zoom in (1, 1.9)]
    shifts = [np.multiply((x, y), photo.size) / 4 for x in (-1, 0, 1) for y in (-1, 0, 1)]
    closer = [square(centre + shift, (0.5 * longest, 0)) for shift in shifts]
    faces: list[Face] = []

    def look(frames: list[FaceFrame], turns: tuple[int, ...]) -> float:
        nominees = [nominee for frame in frames for nominee in _detect(photo.pixels, frame, turns)]
        faces.extend(_confirmed(photo.pixels, nominees, faces))
        return max((face.frame.scale for face in faces), default=0.0)

    largest = look(whole, (0, 1, 2, 3))
    # A small face may be a parent's, with a smaller one beside it.
    if largest < _SMALL * longest:
        largest = look(closer, (0,)) or look(closer, (1, 3)) or look(closer[4:5], (2,))
    return tuple(sorted((face for face in faces if face.frame.scale > _BYSTANDER * largest), key=lambda f: f.box))


def face_near(photo: Photo, frame: FaceFrame) -> Face | None:
    """The face that roughly fills `frame`, if there is one."""
    face = _settled(photo.pixels, _fit_mesh(photo.pixels, frame).frame)
    return face if face.presence > _CROPPED else None


def shows_eyes(photo: Photo, face: Face) -> bool:
    """Whether the mesh's eyes are real. On a close-up it draws them on the cheeks or beyond the photo's edge."""
    for side in SIDES:
        inner, outer = np.array(face.points[f"en_{side}"]), np.array(face.points[f"ex_{side}"])
        if not ((inner >= 0) & (inner < photo.size)).all():
            return False
        grey = view(photo.pixels, square((inner + outer) / 2, outer - inner), 16).mean(axis=2)
        if face.presence < _WHOLE and grey.min() > _EYE_CONTRAST * np.median(grey):
            return False
    return True


def _fit_mesh(pixels: Pixels, frame: FaceFrame) -> Face:
    """The mesh of the face that roughly fills `frame`."""
    picture = view(pixels, frame, _MESH_SIZE) / np.float32(255)
    (straight, presence), (flipped, flipped_presence) = (
        _run(_MESH, side, ("conv2d_21", "conv2d_31")) for side in (picture, picture[:, ::-1])
    )
    vertices = list(_VERTICES.values())
    straight, flipped = (mesh.reshape(-1, 3)[vertices] / _MESH_SIZE - 0.5 for mesh in (straight, flipped))
    mesh = (straight + flipped[_MIRRORED] * (-1, 1, 1)) / 2
    points = dict(zip(_NAMES, frame.to_photo(mesh[:, :2]), strict=True))
    cheeks = mesh[_NAMES.index("cheek_l")] - mesh[_NAMES.index("cheek_r")]
    profile = mesh[_NAMES.index("chin")] - mesh[_NAMES.index("forehead")]
    across = points["ex_l"] - points["ex_r"]
    level = square((0, 0), across / np.hypot(*across))
    outline = level.to_face([points[name] for name in ("cheek_r", "cheek_l", "forehead", "chin")])
    low, high = outline.min(axis=0), outline.max(axis=0)
    return Face(
        points={name: as_point(point) for name, point in points.items()},
        frame=square(level.to_photo((low + high) / 2), level.axes[0] * _MESH_MARGIN * (high - low).max()),
        turn=_out_of_plane(cheeks),
        nod=_out_of_plane(profile),
        presence=(presence.item() + flipped_presence.item()) / 2,
    )


def _out_of_plane(line: Floats) -> float:
    return float(np.degrees(np.arctan2(abs(line[2]), np.hypot(*line[:2]))))


def _detect(pixels: Pixels, frame: FaceFrame, turns: tuple[int, ...]) -> list[tuple[float, FaceFrame]]:
    """Each anchor that may hold a face: its score, and the frame to give the mesh."""
    picture = view(pixels, frame, _DETECTOR_SIZE, cv2.BORDER_CONSTANT) / np.float32(127.5) - 1
    nominees = []
    for turn in turns:
        turned = _turned(frame, turn)
        upright = np.rot90(picture, turn)
        both = [(upright, turned), (upright[:, ::-1], turned.mirrored())]
        # A mirror swaps the two sideways turns, so one look at each keeps the set symmetric.
        for seen, seen_in in [both[turn // 2]] if turn % 2 else both:
            boxes, logits = _run(_DETECTOR, seen, ("regressors", "classificators"))
            scores = 1 / (1 + np.exp(-logits.ravel().clip(-30, 30)))
            for anchor in np.flatnonzero(scores > _NOMINATED):
                centre, size, right_eye, left_eye = boxes.reshape(-1, 8, 2)[anchor, :4] / _DETECTOR_SIZE
                across = (left_eye - right_eye) @ seen_in.axes * (-1 if seen_in.is_mirrored else 1)
                across *= _MESH_MARGIN * size.max() * frame.scale / np.hypot(*across)
                nominees.append((float(scores[anchor]), square(seen_in.to_photo(centre + _anchors()[anchor]), across)))
    return nominees


def _confirmed(pixels: Pixels, nominees: list[tuple[float, FaceFrame]], known: list[Face]) -> list[Face]:
    """The nominees on which the mesh settles, each new face once."""
    groups: list[list[tuple[float, FaceFrame]]] = []
    for score, frame in sorted(nominees, key=lambda nominee: -nominee[0]):
        for group in groups:
            leader = group[0][1]
            if _overlap(leader, frame) and leader.axes[0] @ frame.axes[0] > 0.7 * leader.scale * frame.scale:
                group.append((score, frame))
                break
        else:
            groups.append([(score, frame)])
    faces: list[Face] = []
    for group in sorted(groups, key=lambda group: -sum(score**4 for score, _ in group))[:_MOST_NOMINEES]:
        weights = [score**4 for score, _ in group]
        centre, across = np.average([(frame.origin, frame.axes[0]) for _, frame in group], axis=0, weights=weights)
        frame = square(centre, across)
        if any(_overlap(face.frame, frame) for face in known + faces):
            continue
        face = _settled(pixels, frame)
        if group[0][0] + _PRESENCE_WEIGHT * face.presence < _CONFIRMED:
            continue
        if face.presence < _WHOLE:
            # Both networks half accept a face that lies on its side.
            turned = [_settled(pixels, _turned(frame, turn)) for turn in (1, 2, 3)]
            face = max([face, *(each for each in turned if each.presence > _WHOLE)], key=lambda each: each.presence)
        if not any(_overlap(other.frame, face.frame) for other in known + faces):
            faces.append(face)
    return faces


def _settled(pixels: Pixels, frame: FaceFrame) -> Face:
    return _fit_mesh(pixels, _fit_mesh(pixels, frame).frame)


def _turned(frame: FaceFrame, turns: int) -> FaceFrame:
    return square(frame.origin, frame.axes[turns % 2] * (-1) ** (turns // 2))


def _overlap(first: FaceFrame, second: FaceFrame) -> bool:
    return bool(np.hypot(*(first.origin - second.origin)) < 0.3 * max(first.scale, second.scale))


@cache
def _anchors() -> Floats:
    """The detector's anchor centres: two a cell on a 16 × 16 grid, then six a cell on 8 × 8."""
    grids = [view_positions(np.indices((n, n)).T.reshape(-1, 2), n).repeat(each, 0) for n, each in ((16, 2), (8, 6))]
    return np.concatenate(grids)


def _run(model: str, picture: np.ndarray, outputs: tuple[str, ...]) -> list[Floats]:
    with _network_lock:
        network = _network(model)
        network.setInput(np.ascontiguousarray(picture.transpose(2, 0, 1)[None], dtype=np.float32))
        return [np.array(output, dtype=np.float64) for output in network.forward(outputs)]


@cache
def _network(model: str) -> cv2.dnn.Net:
    # From bytes, because OpenCV cannot open some non-ASCII paths.
    return cv2.dnn.readNetFromTFLite(np.frombuffer(read_file(ROOT / "face" / model, limit_mb=10), np.uint8))
