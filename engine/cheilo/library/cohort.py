"""The library's confirmed pairs as cohort visits: landmarks only, and only with the family's consent."""

import hashlib
from contextlib import suppress
from dataclasses import replace

from cheilo.anatomy import Landmarks
from cheilo.anatomy.procedures import check_suits, find_procedure
from cheilo.arrays import Points
from cheilo.errors import CheiloError
from cheilo.files import PathLike, write_file
from cheilo.library.backup import outside
from cheilo.library.follow_up import cases_of
from cheilo.library.pairs import Pair, landmarks_of, pairs_of
from cheilo.library.progress import Progress, no_progress
from cheilo.library.records import Patient, Purpose
from cheilo.library.store import Library
from cheilo.outcome.cases import CARE, KNOWN, MAX_MONTHS
from cheilo.outcome.cohort import Visit, check_visit, encode_cohort
from cheilo.text import translatable


def _confirmed_points(landmarks: Landmarks) -> Points:
    # A name that someone made up in a landmark file could say anything about the child.
    return {name: point for name, point in landmarks.points.items() if name in KNOWN and name not in landmarks.proposed}


def care_of(patient: Patient) -> dict[str, bool]:
    """The other treatments that are recorded, as a model reads them."""
    return {item: getattr(patient, item) for item in CARE if getattr(patient, item) is not None}


def as_visit(pair: Pair) -> Visit | None:
    """None if the pair lacks its follow-up time, or a known procedure that suits its cleft."""
    patient, before = pair.patient, landmarks_of(pair.before)
    if pair.months is None or pair.months > MAX_MONTHS:
        return None
    age = patient.age_months
    with suppress(CheiloError):
        procedure = find_procedure(patient.procedure)
        check_suits(procedure, before.cleft)
        visit = Visit(
            patient=patient.id,
            procedure=procedure.family,
            months=round(pair.months, 1),
            cleft=before.cleft,
            before=_confirmed_points(before),
            after=_confirmed_points(landmarks_of(pair.after)),
            age_months=round(age, 1) if age is not None and 0 <= age <= MAX_MONTHS else None,
            revised=True if patient.revisions else patient.revised,
            care=care_of(patient),
        )
        check_visit(visit)
        return visit
    return None


def _visits(library: Library, purpose: Purpose, progress: Progress) -> list[Visit]:
    query = f"SELECT patient FROM summaries WHERE pairs AND procedure != '' AND {purpose} = 'given' ORDER BY patient"
    pairs = (
        pair
        for case in cases_of(library, [patient_id for (patient_id,) in library.rows(query)], progress)
        if case.patient.procedure and case.patient.permits(purpose)
        for pair in pairs_of(case)
    )
    return [visit for visit in map(as_visit, pairs) if visit]


def training_cohort(library: Library, progress: Progress = no_progress) -> list[Visit]:
    """The visits of families who agreed to training here. `patient` is the library's id, as `add_model` wants it."""
    return _visits(library, Purpose.TRAIN, progress)


def opaque_id(patient_id: str, is_demo: bool = False) -> str:
    """A patient's id in cohort files: the same from the laptop as from the clinic, so that a pool counts them once."""
    # Training takes the prefix to mean that a model must be labelled as simulated.
    return ("simulated-" if is_demo else "") + hashlib.sha256(patient_id.encode()).hexdigest()[:20]


def own_ids(library: Library) -> set[str]:
    """What cohort files call this library's patients, erased ones too, so that none returns through a pool."""
    return {
        opaque_id(each, library.is_demo)
        for (each,) in library.rows("SELECT id FROM patients UNION SELECT mark FROM erasures")
    }


def shared_cohort(library: Library, progress: Progress = no_progress) -> bytes:
    """The cohort file of the families who agreed to sharing. The export is logged for each of them."""
    visits = _visits(library, Purpose.SHARE, progress)
    with library.writing():
        for patient_id in dict.fromkeys(visit.patient for visit in visits):
            library.log(translatable("Landmarks exported for other centres"), patient_id)
    return encode_cohort(replace(visit, patient=opaque_id(visit.patient, library.is_demo)) for visit in visits)


def export_cohort(library: Library, path: PathLike, progress: Progress = no_progress) -> int:
    """Write `shared_cohort`. Returns the number of visits."""
    path, content = outside(library, path), shared_cohort(library, progress)
    write_file(path, content)
    return content.count(b"\n")
