"""What searches read in place of the records: a summary of each patient, and the shapes that may be shown."""

import math
import unicodedata

import msgspec
import numpy as np

from cheilo.anatomy import SIDES, Cleft, Extent, Landmarks, face_frame
from cheilo.anatomy.names import BASE, EYES, cleft_names
from cheilo.arrays import Floats32
from cheilo.library.database import Connection
from cheilo.library.pairs import before_photo, landmarks_of, markable, pairs_of
from cheilo.library.records import Case, Purpose

BEFORE_NAMES = (*BASE, *cleft_names("l"), *cleft_names("r"))


class ShownAfter(msgspec.Struct, array_like=True):
    """One follow-up photo of a row of `shown_results`."""

    photo: str
    months: float | None
    shape: bytes


def folded(text: str) -> str:
    """Text as it is compared: without case, accents or the width of its characters."""
    if text.isascii():
        return text.lower()
    return "".join(
        letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter)
    ).lower()


def cleft_type(cleft: Cleft | None) -> str:
    """ "left", "right", "bilateral", or "" if unknown."""
    sides = tuple(side for side in SIDES if cleft and cleft.on(side) is not Extent.NONE)
    return {("l",): "left", ("r",): "right", ("r", "l"): "bilateral"}.get(sides, "")


def shape_of(landmarks: Landmarks, names: tuple[str, ...], mirrored: bool) -> Floats32:
    """Positions (len(names), 2) in the face frame; NaN where a point is absent."""
    # Without the eyes, so that a close-up compares with a full face.
    points = {name: point for name, point in landmarks.points.items() if name not in EYES}
    frame = face_frame(points)
    named = (frame.mirrored() if mirrored else frame).points_to_face(points)
    return np.array([named.get(name, (np.nan, np.nan)) for name in names], dtype="<f4")


def is_mirrored(landmarks: Landmarks) -> bool:
    """Whether a case's shapes are stored flipped, which puts the worse side on the left."""
    points = landmarks.points
    if landmarks.cleft.is_bilateral and "noordhoff_r" in points:
        right, left = (math.dist(points[f"cphi_{side}"], points[f"noordhoff_{side}"]) for side in SIDES)
        return right > left
    return landmarks.cleft.worse_side == "r"


def extents_of(cleft: Cleft, mirrored: bool) -> str:
    """The right and the left side's extent, as `shown_clefts` has them."""
    cleft = cleft.mirrored() if mirrored else cleft
    return f"{cleft.right} {cleft.left}"


def refresh(db: Connection, case: Case) -> bool:
    """Derive one patient's rows again. Returns whether what may be shown has changed."""
    shown = "SELECT * FROM shown_clefts NATURAL JOIN shown_results WHERE patient = ?", (case.patient.id,)
    old = db.execute(*shown).fetchall()
    _derive(db, case)
    return bool(old != db.execute(*shown).fetchall())


def _derive(db: Connection, case: Case) -> None:
    patient = case.patient
    db.execute("DELETE FROM summaries WHERE patient = ?", (patient.id,))
    db.execute("DELETE FROM shown_clefts WHERE patient = ?", (patient.id,))
    if patient.deleted:
        return
    pairs, frontal, before = pairs_of(case), markable(case), before_photo(case)
    unconfirmed = [photo for photo in frontal if not photo.markup.is_confirmed]
    cover = before or next(iter((*frontal, *case.photos)), None)
    db.execute(
        "INSERT INTO summaries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            patient.id,
            folded(patient.hospital_number),
            # Without spaces, since 张 三 and 张三 are one name.
            "\n".join(
                "".join(folded(text).split()) for text in (patient.hospital_number, patient.name, patient.surgeon)
            ),
            cleft_type(patient.cleft or (landmarks_of(before).cleft if before else None)),
            patient.procedure or patient.planned_procedure,
            patient.surgeon,
            *(patient.consent(purpose).value for purpose in Purpose),
            len(case.photos),
            len(unconfirmed),
            sum(not photo.markup.tried for photo in unconfirmed),
            len(pairs),
            cover.id if cover else None,
        ),
    )
    if before and pairs and patient.permits(Purpose.SHOW):
        mirrored = is_mirrored(landmarks_of(before))
        afters = [
            ShownAfter(pair.after.id, pair.months, shape_of(landmarks_of(pair.after), BASE, mirrored).tobytes())
            for pair in pairs
        ]
        extents = extents_of(landmarks_of(before).cleft, mirrored)
        shape = shape_of(landmarks_of(before), BEFORE_NAMES, mirrored).tobytes()
        db.execute("INSERT INTO shown_clefts VALUES (?, ?, ?, ?)", (patient.id, patient.procedure, extents, shape))
        db.execute("INSERT INTO shown_results VALUES (?, ?)", (patient.id, msgspec.msgpack.encode(afters)))
