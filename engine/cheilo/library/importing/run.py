"""Carrying out a plan, one saved photo at a time. To resume after any interruption, plan and run again."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from cheilo.errors import Cancelled, CheiloError
from cheilo.files import read_file
from cheilo.library.importing.plan import EMPTY, ImportPlan, Note, PlannedCase, PlannedPhoto
from cheilo.library.photos import DuplicatePhoto, Original, add_photo, read_original, refuse_mixing, visit_for
from cheilo.library.progress import Progress, counted, no_progress
from cheilo.library.records import Consent, Patient
from cheilo.library.store import Library
from cheilo.photo.limits import MAX_FILE_MB
from cheilo.text import tr, translatable

_READERS = min(4, os.cpu_count() or 1)
_PATIENTS_A_TRANSACTION = 200


@dataclass
class ImportReport:
    """What an import saved, and each file that it did not."""

    skipped: list[Note]
    rejected: list[Note]
    patients: int = 0
    updated: int = 0
    photos: int = 0
    cancelled: bool = False

    @property
    def sentence(self) -> str:
        """The counts for users."""
        return tr(
            "New patients: {patients}. Records filled in: {updated}. New photos: {photos}. "
            "Already there: {skipped}. Rejected: {rejected}.",
            patients=self.patients,
            updated=self.updated,
            photos=self.photos,
            skipped=len(self.skipped),
            rejected=len(self.rejected),
        )


def run_import(
    library: Library, plan: ImportPlan, progress: Progress = no_progress, saved: Callable[[Path], None] | None = None
) -> ImportReport:
    """Import a plan. `saved` hears of each file once it is on disk. Cancelling keeps what was saved."""
    report = ImportReport(list(plan.skipped), list(plan.rejected))
    listed = [case for case in plan.cases if case.listed or not case.is_new]
    work = [(case, photo) for case in plan.cases for photo in case.photos]
    try:
        for start in range(0, len(listed), _PATIENTS_A_TRANSACTION):
            progress(0)
            with library.writing():
                for case in listed[start : start + _PATIENTS_A_TRANSACTION]:
                    _save_patient(library, case, report)
        with ThreadPoolExecutor(_READERS) as readers:
            originals = _read_ahead(readers, [photo.path for _, photo in work])
            for (case, photo), reading in zip(counted(work, progress), originals, strict=True):
                if _save_photo(library, case, photo, reading, report, plan.where(photo.path)) and saved:
                    saved(photo.path)
    except Cancelled:
        report.cancelled = True
    if report.patients or report.updated or report.photos:
        library.log(translatable("Folder imported"))
    return report


def _read_ahead(readers: ThreadPoolExecutor, paths: Sequence[Path]) -> Iterator["Future[Original]"]:
    """A few files ahead of the writer, so that memory does not grow with the archive."""
    ahead: deque[Future[Original]] = deque()
    for path in paths:
        ahead.append(readers.submit(_read, path))
        if len(ahead) > _READERS:
            yield ahead.popleft()
    yield from ahead


def _read(path: Path) -> Original:
    return read_original(read_file(path, MAX_FILE_MB), path.name)


def _save_patient(library: Library, case: PlannedCase, report: ImportReport) -> None:
    stored = library.find(Patient, case.patient.id)
    if stored is None and case.is_new:
        library.add(case.patient)
        report.patients += 1
    elif stored:
        # The record may have been edited since the preview.
        changes = {n: v for n, v in case.changes.items() if getattr(stored, n) in EMPTY or v is Consent.WITHDRAWN}
        report.updated += library.update(stored, **changes) != stored


def _save_photo(
    library: Library,
    case: PlannedCase,
    photo: PlannedPhoto,
    reading: "Future[Original]",
    report: ImportReport,
    where: str,
) -> bool:
    try:
        original = reading.result()
        refuse_mixing(library, original)
        if library.is_erased(case.patient.id) or library.is_erased(original.sha256):
            raise CheiloError(tr("This photo was erased from the library, so an import leaves it out."))
    except CheiloError as error:
        report.rejected.append(Note(where, str(error)))
        return False
    # Any other failure is the library's, such as a full disk, and ends the import.
    try:
        with library.writing():
            is_first = library.find(Patient, case.patient.id) is None
            if is_first:
                library.add(case.patient)
            visit = visit_for(library, case.patient, photo.stage, photo.date or original.taken, photo.months)
            add_photo(library, visit, original, photo.view)
    except DuplicatePhoto as error:
        report.skipped.append(Note(where, str(error)))
        return False
    report.patients += is_first
    report.photos += 1
    return True
