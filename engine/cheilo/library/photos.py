"""Adding photos to a record, reading them back, and refiling them."""

import datetime
from dataclasses import dataclass, field, replace

import cv2
import numpy as np

from cheilo.anatomy import Landmarks
from cheilo.anatomy.checks import check_landmarks, check_positions
from cheilo.arrays import Pixels
from cheilo.errors import CheiloError
from cheilo.library.keys import new_key, seal
from cheilo.library.records import CasePhoto, Markup, Patient, Stage, View, Visit, new_id
from cheilo.library.store import Library
from cheilo.library.vault import original_name, write_durably
from cheilo.photo import Photo, date_taken, decode_photo, shrink
from cheilo.text import tr

THUMBNAIL_SIDE = 192


@dataclass(frozen=True)
class Original:
    """A file that has been shown to be a photo, with what the library notes about it."""

    content: bytes = field(repr=False)
    name: str
    sha256: str
    synthetic: bool
    taken: datetime.date | None
    thumbnail: bytes = field(repr=False)


class DuplicatePhoto(CheiloError):
    """The same file is in the library already."""


def read_original(content: bytes, name: str) -> Original:
    """Decode a file in full, which refuses damaged files and simulations. Needs no library, so it runs in parallel."""
    photo = decode_photo(content, name)
    thumbnail = cv2.imencode(".jpg", shrink(photo.pixels, THUMBNAIL_SIDE)[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 80])[1]
    readable_name = name.encode(errors="replace").decode()
    return Original(
        content, readable_name, photo.sha256, photo.synthetic, date_taken(content, name), thumbnail.tobytes()
    )


def photo_with_content(library: Library, sha256: str) -> CasePhoto | None:
    """The library's copy of a file, even one in the bin."""
    return next(iter(library.select(CasePhoto, "sha256 = ?", sha256)), None)


def refuse_mixing(library: Library, original: Original) -> None:
    """Raise unless the photo is a phantom for a demo library, or a real one for a real library."""
    if original.synthetic and not library.is_demo:
        raise CheiloError(tr("{name} is a synthetic picture, and is never mixed with real cases.", name=original.name))
    if library.is_demo and not original.synthetic:
        raise CheiloError(tr("The demo library takes no real photos. Create a library of your own for them."))


def visit_for(
    library: Library, patient: Patient, stage: Stage, date: datetime.date | None = None, months: float | None = None
) -> Visit:
    """The patient's visit at that time, which is added if there is none."""
    with library.writing():
        for visit in library.select(Visit, "parent = ?", patient.id):
            if not visit.deleted and (visit.stage, visit.date, visit.months) == (stage, date, months):
                return visit
        return library.add(Visit(parent=patient.id, stage=stage, date=date, months=months))


def add_photo(library: Library, visit: Visit, original: Original, view: View = View.FRONTAL) -> CasePhoto:
    """Keep a file, byte for byte, under a visit."""
    refuse_mixing(library, original)
    with library.writing() as db:
        if held := photo_with_content(library, original.sha256):
            holder = library.get(Patient, library.patient_id_of(held))
            raise DuplicatePhoto(
                tr(
                    "{name} is already in the record of {patient}, or in the bin.",
                    name=original.name,
                    patient=holder.title,
                )
            )
        photo_id, key = new_id(), new_key()
        # The file first: one that no record refers to is harmless, and unreadable since its key was never saved.
        write_durably(library.folder / original_name(photo_id), seal(key, original.content))
        photo = library.add(
            CasePhoto(
                id=photo_id,
                parent=visit.id,
                sha256=original.sha256,
                byte_count=len(original.content),
                file_name=original.name,
                view=view,
            )
        )
        db.execute("INSERT INTO originals VALUES (?, ?, ?)", (photo.id, key, original.thumbnail))
    return photo


def load_photo(library: Library, photo: CasePhoto) -> Photo:
    """The photo, turned as its landmarks expect."""
    return decode_photo(library.original(photo), photo.file_name).reoriented(photo.markup.orientation)


def thumbnail(library: Library, photo_id: str) -> Pixels:
    """A small picture, turned as the photo is."""
    with library.reading():
        photo = library.get(CasePhoto, photo_id)
        ((content,),) = library.rows("SELECT thumbnail FROM originals WHERE photo = ?", photo_id)
    pixels = np.asarray(cv2.imdecode(np.frombuffer(content, np.uint8), cv2.IMREAD_COLOR_RGB), np.uint8)
    return Photo(pixels, photo.sha256).reoriented(photo.markup.orientation).pixels


def save_landmarks(library: Library, record: CasePhoto, photo: Photo, landmarks: Landmarks | None) -> CasePhoto:
    """Keep the marking, whole or partial, of `photo` as it is now turned. A confirmed cleft fills in the patient's."""
    if photo.sha256 != record.sha256:
        raise CheiloError(tr("These landmarks belong to another photo."))
    if landmarks:
        check_positions(landmarks, photo.size)
        try:
            check_landmarks(landmarks)
        except CheiloError:
            # Work in progress is kept, but points that make no lip are never shown or trained on.
            landmarks = replace(landmarks, cleft_confirmed=landmarks.cleft_confirmed and bool(landmarks.missing))
    with library.writing():
        old = library.get(CasePhoto, record.id).markup
        record = library.update(record, markup=Markup(photo.orientation, landmarks, tried=True))
        patient = library.get(Patient, library.patient_id_of(record))
        # A cleft that came from this photo's earlier marking follows its correction.
        follows = patient.cleft is None or (old.is_confirmed and old.landmarks and old.landmarks.cleft == patient.cleft)
        if follows and landmarks and landmarks.is_confirmed and landmarks.cleft.open_sides:
            library.update(patient, cleft=landmarks.cleft)
    return record


def refile(library: Library, photo: CasePhoto, visit: Visit) -> CasePhoto:
    """Put a photo, with its landmarks and predictions, under another visit. A visit that this empties goes."""
    with library.writing():
        old = library.get(Visit, library.get(CasePhoto, photo.id).parent)
        photo = library.update(photo, parent=visit.id)
        if not library.select(CasePhoto, "parent = ?", old.id):
            library.update(old, deleted=True)
    return photo


def move_photo(library: Library, photo: CasePhoto, patient: Patient, stage: Stage) -> CasePhoto:
    """Refile a photo under another patient or stage. It keeps its date."""
    with library.writing():
        old = library.get(Visit, library.get(CasePhoto, photo.id).parent)
        return refile(
            library, photo, visit_for(library, patient, stage, old.date, old.months if stage is old.stage else None)
        )
