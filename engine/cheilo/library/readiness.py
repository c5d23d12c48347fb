"""What a library has to train on, and which of its pairs look wrong."""

from dataclasses import dataclass

from cheilo.library.cohort import as_visit, training_cohort
from cheilo.library.follow_up import all_cases
from cheilo.library.pairs import Pair, before_photo, landmarks_of, markable, pairs_of
from cheilo.library.progress import Progress, no_progress
from cheilo.library.records import Case, Purpose
from cheilo.library.store import Library
from cheilo.outcome import starter_model
from cheilo.outcome.pairs import prepare
from cheilo.text import tr


@dataclass(frozen=True)
class Readiness:
    """What the library has to train on, and the pairs that are left out, each with its reason."""

    patients: int = 0
    visits: int = 0
    suspects: tuple[tuple[Pair, str], ...] = ()


def readiness(library: Library, progress: Progress = no_progress) -> Readiness:
    """Checks the pairs as training will."""
    visits = training_cohort(library, progress)
    kinds, suspects = prepare(visits, starter_model()) if visits else ([], ())
    found = [
        (pair, suspect.reason)
        for suspect in suspects
        for pair in pairs_of(library.case(suspect.patient))
        if as_visit(pair) == visits[suspect.visit]
    ]
    reason = tr("The repaired side in the follow-up photo is not the cleft side. One photo may be mirrored.")
    found += [(pair, reason) for case in all_cases(library, progress) for pair in _on_the_other_side(case)]
    found.sort(key=lambda each: each[0].patient.hospital_number)
    return Readiness(sum(pairs.patients for pairs in kinds), sum(map(len, kinds)), tuple(found))


def _on_the_other_side(case: Case) -> list[Pair]:
    """These never become pairs, so training alone would drop them without a word."""
    before, visits = before_photo(case), {visit.id: visit for visit in case.visits}
    if before is None or not case.patient.permits(Purpose.TRAIN):
        return []
    expected = landmarks_of(before).cleft.repaired()
    return [
        Pair(case.patient, before, photo, case.months_after(visits[photo.parent]))
        for photo in markable(case)
        if photo.markup.is_confirmed and expected != landmarks_of(photo).cleft == expected.mirrored()
    ]
