"""Reads the clinic's results from its library, and writes them as a table. Runs in the worker."""

import math
from dataclasses import dataclass, field
from pathlib import Path

from cheilo.library import (
    FollowUp,
    FrozenPrediction,
    Library,
    Patient,
    all_cases,
    follow_ups,
    frozen_predictions,
    pairs_of,
    write_table,
)
from cheilo.library.backup import outside
from cheilo.library.cohort import as_visit
from cheilo.outcome import Prediction
from cheilo.outcome.audit import Audit, audit
from cheilo.outcome.cohort import Visit
from cheilo.text import tr, translatable
from cheilo_app.jobs import Job

# A prediction for one time is held against a follow-up at half to twice that time.
TIME_LEEWAY = math.log(2)


@dataclass(frozen=True)
class Results:
    """Every confirmed pair, whatever the consent: a clinic may always check its own care."""

    audit: Audit = field(default_factory=lambda: Audit((), ()))
    patients: dict[str, Patient] = field(default_factory=dict)
    follow_ups: tuple[FollowUp, ...] = ()


def came_before_surgery(frozen: FrozenPrediction, patient: Patient) -> bool:
    """One that was made later may come from a model, or a hand, that knew the result."""
    return patient.surgery_date is not None and frozen.shown.date() <= patient.surgery_date


def time_gap(months: float, other: float) -> float:
    """How far apart two times since surgery are. A month matters more early than late."""
    return abs(math.log1p(months) - math.log1p(other))


def _forecast(shown: list[Prediction], visit: Visit) -> Prediction | None:
    """The model's own typical result for the operation that was done; of equals, the first in `shown`."""
    fitting = [
        each
        for each in shown
        if (each.procedure.family, each.cleft, each.grade) == (visit.procedure, visit.cleft, "typical")
        and not each.adjusted
        and time_gap(each.months, visit.months) <= TIME_LEEWAY
    ]
    return min(fitting, key=lambda each: time_gap(each.months, visit.months), default=None)


def read_results(library: Library, job: Job) -> Results:
    """The audit of the whole library."""
    visits: list[Visit] = []
    patients, frozen = {}, {}
    for case in all_cases(library, job):
        patient, own = case.patient, [visit for visit in map(as_visit, pairs_of(case)) if visit]
        patients[patient.id] = patient
        shown = [
            Prediction.from_builtins(each.content)
            for each in (frozen_predictions(library, patient.id) if own else ())
            if came_before_surgery(each, patient)
        ]
        for visit in own:
            if forecast := _forecast(shown, visit):
                frozen[len(visits)] = forecast
            visits.append(visit)
    surgeons = {patient.id: patient.surgeon for patient in patients.values()}
    return Results(audit(visits, surgeons, frozen), patients, tuple(follow_ups(library, progress=job)))


def follow_up_state(each: FollowUp) -> str:
    """In a word or two."""
    return tr("Lost to follow-up") if each.lost else tr("Overdue") if each.overdue_since else tr("Nothing due")


def export_results(path: Path, library: Library, job: Job) -> int:
    """Write one row a visit, under the hospital number. Returns how many."""
    results = read_results(library, job)
    header, rows = results.audit.table()
    for cells in rows:
        cells[0] = results.patients[str(cells[0])].hospital_number or cells[0]
    return _write(path, library, header, [list(cells) for cells in rows])


def export_follow_ups(path: Path, library: Library, job: Job) -> int:
    """Write one row for each operated patient, with names, so that families can be called. Returns how many."""
    header = [tr("Hospital number"), tr("Name"), tr("Date of surgery"), tr("Follow-up visits")]
    header += [tr("Last photo (months)"), tr("State"), tr("Due since")]
    rows: list[list[object]] = [
        [
            *(each.patient.hospital_number, each.patient.name, each.patient.surgery_date, each.visits),
            *(each.last_months and round(each.last_months, 1), follow_up_state(each), each.overdue_since),
        ]
        for each in follow_ups(library, progress=job)
    ]
    return _write(path, library, header, rows)


def _write(path: Path, library: Library, header: list[str], rows: list[list[object]]) -> int:
    if library.is_demo:
        header, rows = [tr("Data"), *header], [[tr("Simulated"), *cells] for cells in rows]
    write_table(outside(library, path), header, rows)
    library.log(translatable("Audit exported"))
    return len(rows)
