"""The bin, and erasing for good."""

import hashlib
from collections.abc import Iterator
from contextlib import suppress

from cheilo.library.index import folded
from cheilo.library.patients import survivor
from cheilo.library.records import PARENTS, CasePhoto, Filed, Patient, Record, Visit
from cheilo.library.store import Library, R
from cheilo.library.vault import original_name
from cheilo.text import translatable

_ERASED = {
    "patients": translatable("Patient erased"),
    "visits": translatable("Visit erased"),
    "photos": translatable("Photo erased"),
    "predictions": translatable("Prediction erased"),
}


def delete(library: Library, record: R) -> R:
    """Put a patient, visit or photo in the bin. It is then neither listed, shown nor trained on."""
    return library.update(record, deleted=True)


def undelete(library: Library, record: R) -> R:
    """Take a record out of the bin, and with it the visit and patient that it belongs to."""
    with library.writing():
        if isinstance(record, Filed):
            undelete(library, library.get(PARENTS[type(record)], record.parent))
        return library.update(record, deleted=False)


def binned(library: Library) -> list[Record]:
    """What is in the bin."""
    conditions: dict[type[Record], str] = {
        Patient: "merged_into IS NULL",
        Visit: "id IN (SELECT parent FROM photos)",
        CasePhoto: "TRUE",
    }
    return [
        record for kind, also in conditions.items() for record in library.select(kind, f"data ->> 'deleted' AND {also}")
    ]


def number_mark(hospital_number: str) -> str:
    """What is kept of an erased patient's number: enough for an import to leave them out."""
    return hashlib.sha256(f"number {folded(hospital_number.strip())}".encode()).hexdigest()


def with_descendants(library: Library, record: Record) -> Iterator[Record]:
    """A record and all that is filed under it or was merged into it, parents first."""
    yield record
    below = [
        child
        for kind in PARENTS
        if PARENTS[kind] is type(record)
        for child in library.select(kind, "parent = ?", record.id)
    ]
    if isinstance(record, Patient):
        below += library.select(Patient, "merged_into = ?", record.id)
    for child in below:
        yield from with_descendants(library, child)


def erase(library: Library, record: Record) -> None:
    """Destroy a patient, visit or photo with all under it. No undo, merge, restore or import brings it back."""
    with library.writing():
        doomed = destroy(library, library.get(type(record), record.id))
        library.mark_erased([item.id for item in doomed] + [i.sha256 for i in doomed if isinstance(i, CasePhoto)])
    remove_files(library, doomed)


def destroy(library: Library, record: Record) -> list[Record]:
    """Drop a record and all under it from the database. Pass the result to `remove_files` once it is committed.

    Only patients are marked as erased: when a merge brings the erasure, the other library may have found a photo
    misfiled and moved it first, and that photo must be able to come back.
    """
    if isinstance(record, Patient):
        record = survivor(library, record)
    doomed = list(with_descendants(library, record))
    with library.writing() as db:
        library.log(_ERASED[record.table], library.patient_id_of(record))
        for item in reversed(doomed):
            library.remove(item)
            db.execute("DELETE FROM conflicts WHERE record = ?", (item.id,))
            if isinstance(item, Patient):
                library.mark_erased([item.id, number_mark(item.hospital_number)])
    return doomed


def remove_files(library: Library, records: list[Record]) -> None:
    """Free the space of erased photos. A file that stays is unreadable without its key, and `sweep` finds it."""
    for record in records:
        if isinstance(record, CasePhoto):
            with suppress(OSError):
                (library.folder / original_name(record.id)).unlink()
