"""Checking every stored byte, and sweeping up after interrupted work."""

import shutil
from contextlib import suppress

from cheilo.library.database import Connection, damaged_database, explained
from cheilo.library.keys import Damaged
from cheilo.library.progress import Progress, counted, no_progress
from cheilo.library.records import CasePhoto, Patient
from cheilo.library.store import Library
from cheilo.library.vault import PHOTO_FOLDER, STAGING_PREFIX
from cheilo.text import tr


def database_faults(db: Connection) -> list[str]:
    """What is wrong with the database's pages, structure and references."""
    for test in ("cipher_integrity_check", "quick_check", "foreign_key_check"):
        with explained():
            rows = [row for row in db.execute(f"PRAGMA {test}") if row != ("ok",)]
        if rows:
            return [str(damaged_database(rows[0][0]))]
    return []


def damaged_photo(library: Library, photo: CasePhoto) -> str:
    """A sentence that says which photo cannot be read."""
    patient = library.get(Patient, library.patient_id_of(photo))
    return tr("The photo {name} of {patient} is missing or damaged.", name=photo.file_name, patient=patient.title)


def check(library: Library, progress: Progress = no_progress) -> list[str]:
    """Authenticate the database and every original. Returns the faults."""
    with library.reading() as db:
        faults = database_faults(db)
    if faults:
        return faults
    for photo in counted(library.select(CasePhoto), progress):
        try:
            library.original(photo)
        except Damaged:
            faults.append(damaged_photo(library, photo))
    return faults


def sweep(library: Library) -> None:
    """Free the space that killed jobs left: files whose keys were never saved. No other job may be running."""
    with library.writing():
        kept = {photo_id for (photo_id,) in library.rows("SELECT photo FROM originals")}
        for path in [*library.folder.glob(f"{PHOTO_FOLDER}/??/*"), *library.folder.glob(f"{STAGING_PREFIX}*")]:
            ours = path.name.startswith(STAGING_PREFIX) or (len(path.name) == 32 and path.name[:2] == path.parent.name)
            if ours and path.name not in kept:
                with suppress(OSError):
                    shutil.rmtree(path) if path.is_dir() else path.unlink()
