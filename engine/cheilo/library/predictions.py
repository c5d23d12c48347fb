"""Every prediction that was shown, frozen, so that it can later be held against the real result."""

import datetime
import hashlib

import msgspec

from cheilo.errors import CheiloError
from cheilo.library.records import CasePhoto, FrozenPrediction, now
from cheilo.library.store import Library
from cheilo.outcome import Prediction
from cheilo.photo import Photo, decode_photo
from cheilo.text import tr


def freeze(
    library: Library, record: CasePhoto, photo: Photo, prediction: Prediction, shown: datetime.datetime | None = None
) -> FrozenPrediction:
    """Keep a prediction from `photo`, as it is now turned. Showing the same one again adds nothing."""
    if photo.sha256 != record.sha256:
        raise CheiloError(tr("These landmarks belong to another photo."))
    content = prediction.to_builtins()
    digest = hashlib.sha256(msgspec.json.encode([record.id, photo.orientation, content], order="sorted")).hexdigest()
    frozen = FrozenPrediction(
        id=digest[:32],
        parent=record.id,
        shown=shown or now(),
        procedure=prediction.procedure.id,
        months=prediction.months,
        model_name=prediction.model.name,
        model_version=prediction.model.version,
        orientation=photo.orientation,
        content=content,
    )
    with library.writing():
        return library.find(FrozenPrediction, frozen.id) or library.add(frozen)


def frozen_predictions(library: Library, patient_id: str) -> list[FrozenPrediction]:
    """Those from the patient's photos that are not in the bin, newest first."""
    with library.reading():
        photos = library.case(patient_id).photos
        found = [
            each for photo in photos for each in library.select(FrozenPrediction, "parent = ? ORDER BY rowid", photo.id)
        ]
    return sorted(found, key=lambda frozen: frozen.shown)[::-1]


def thaw(library: Library, frozen: FrozenPrediction) -> tuple[Photo, Prediction]:
    """The prediction, and its photo turned as it was then."""
    record = library.get(CasePhoto, frozen.parent)
    photo = decode_photo(library.original(record), record.file_name).reoriented(frozen.orientation)
    return photo, Prediction.from_builtins(frozen.content)
