"""For the audit: which operated patients have the follow-up photos that the clinic wants."""

import datetime
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cheilo.library.journal import clinic
from cheilo.library.patients import search
from cheilo.library.progress import Progress, counted, no_progress
from cheilo.library.records import DAYS_PER_MONTH, Case, Patient, Stage, months_between
from cheilo.library.store import Library

# A photo counts for a wanted time from this share of it, and is overdue this long after it.
_EARLIEST, _GRACE_MONTHS = 0.75, 1.0
# With no follow-up at all this long after the last wanted time, a patient counts as lost.
_LOST_AFTER_MONTHS = 12.0


@dataclass(frozen=True)
class FollowUp:
    """One operated patient. `overdue_since` is the day that a missing photo was due; never set for one who is lost."""

    patient: Patient
    visits: int
    last_months: float | None
    overdue_since: datetime.date | None
    lost: bool


def cases_of(library: Library, patient_ids: Sequence[str], progress: Progress = no_progress) -> Iterator[Case]:
    """One case after another, without holding up other threads, who may erase some meanwhile."""
    for patient_id in counted(patient_ids, progress):
        with library.reading():
            case = library.case(patient_id) if library.find(Patient, patient_id) else None
        if case:
            yield case


def all_cases(library: Library, progress: Progress = no_progress) -> Iterator[Case]:
    """Every case that is not in the bin, by hospital number."""
    return cases_of(library, search(library), progress)


def follow_ups(
    library: Library, today: datetime.date | None = None, progress: Progress = no_progress
) -> list[FollowUp]:
    """The state of everyone who has had their operation."""
    today, wanted = today or datetime.date.today(), sorted(clinic(library).follow_up_months)
    found = (_follow_up(case, wanted, today) for case in all_cases(library, progress))
    return [follow_up for follow_up in found if follow_up]


def _follow_up(case: Case, wanted: list[float], today: datetime.date) -> FollowUp | None:
    patient = case.patient
    times = [case.months_after(visit) for visit in case.visits if visit.stage is Stage.POST and case.photos_of(visit)]
    elapsed = months_between(patient.surgery_date, today)
    if not times and (elapsed < 0 if elapsed is not None else not patient.procedure):
        return None
    last = max((months for months in times if months is not None), default=None)
    # A photo of unknown date may be the one that is wanted.
    missed = [
        months
        for months in wanted
        if elapsed is not None
        and elapsed > months + _GRACE_MONTHS
        and None not in times
        and (last or 0) < _EARLIEST * months
    ]
    never_came = bool(missed) and missed == wanted and (elapsed or 0) > wanted[-1] + _LOST_AFTER_MONTHS
    lost = patient.lost_to_follow_up or never_came
    due = None
    if missed and patient.surgery_date and not lost:
        due = patient.surgery_date + datetime.timedelta(round(missed[0] * DAYS_PER_MONTH))
    return FollowUp(patient, len(times), last, due, lost)
