"""A clinic's results in numbers. Severity drives both the choice of procedure and the result, so nothing is ranked."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from cheilo.anatomy.cleft import Extent
from cheilo.anatomy.measures import KEYS, SEVERE_WIDTH, measure_label
from cheilo.anatomy.procedures import BUILT_IN, find_procedure
from cheilo.anatomy.published import Figure, published
from cheilo.outcome.cases import MOVING, Cases, Faces
from cheilo.outcome.cohort import Visit
from cheilo.outcome.comparison import compare
from cheilo.outcome.model_file import starter_model
from cheilo.outcome.pairs import Suspect, prepare
from cheilo.outcome.prediction import Prediction
from cheilo.outcome.ranges import distances
from cheilo.text import tr, translatable

Grouping = Literal["procedure", "severity", "surgeon", "time"]

_SEVERITIES = (
    translatable("Microform"),
    translatable("Incomplete"),
    translatable("Complete"),
    translatable("Complete, wide"),
)
# Each period lasts up to so many months after surgery.
_PERIODS = (
    (1.5, translatable("Up to 6 weeks")),
    (6, translatable("6 weeks to 6 months")),
    (18, translatable("6 to 18 months")),
    (48, translatable("18 months to 4 years")),
    (np.inf, translatable("Over 4 years")),
)


@dataclass(frozen=True)
class Record:
    """One visit's measures before surgery, as they turned out (on today's face), and as predicted."""

    visit: Visit
    surgeon: str
    before: dict[str, float]
    real: dict[str, float]
    predicted: dict[str, float]
    # The mean distance of the predicted points from the real ones, in mouth widths.
    error: float
    # Whether the prediction is one that was shown before surgery, and not the starter model's, made now.
    is_frozen: bool

    def group(self, by: Grouping) -> tuple[int, str]:
        """Its group's place in a fixed order, which is no ranking, and that group's label."""
        if by == "procedure":
            return BUILT_IN.index(self.visit.procedure), tr(find_procedure(self.visit.procedure).name)
        if by == "surgeon":
            return (0, self.surgeon) if self.surgeon else (1, tr("Not recorded"))
        if by == "time":
            place = next(place for place, (end, _) in enumerate(_PERIODS) if self.visit.months <= end)
            return place, tr(_PERIODS[place][1])
        cleft = self.visit.cleft
        place = (Extent.MICROFORM, Extent.INCOMPLETE, Extent.COMPLETE).index(cleft.on(cleft.worse_side))
        place += place == 2 and self.before["cleft_width_ratio"] > SEVERE_WIDTH
        return place, tr(_SEVERITIES[place])


@dataclass(frozen=True)
class Group:
    """One measure in one group, with one value a patient: the mean of their visits there."""

    label: str
    values: tuple[float, ...]
    mean: float
    # None for a single patient.
    sd: float | None
    # How wide these patients' clefts were, on average: the case mix, to show beside any difference.
    cleft_width: float

    @property
    def patients(self) -> int:
        """How many."""
        return len(self.values)


@dataclass(frozen=True)
class Audit:
    """The visits' records, in the cohort's order, and the visits that look mismarked or mirrored.

    A suspect that is merely far from the others keeps its record, or the audit would hide the worst results.
    """

    records: tuple[Record, ...]
    suspects: tuple[Suspect, ...]

    def of_kind(self, bilateral: bool) -> list[Record]:
        """A ratio compares cleft with sound in one kind and left with right in the other, so they are never mixed."""
        return [record for record in self.records if record.visit.cleft.is_bilateral == bilateral]

    def groups(self, key: str, by: Grouping, bilateral: bool = False) -> list[Group]:
        """A measure's real values after surgery, by group."""
        members: dict[tuple[int, str], dict[str, list[Record]]] = defaultdict(lambda: defaultdict(list))
        for record in self.of_kind(bilateral):
            members[record.group(by)][record.visit.patient].append(record)
        groups = []
        for (_, label), patients in sorted(members.items()):
            values = np.array([np.mean([record.real[key] for record in own]) for own in patients.values()])
            width = float(np.mean([own[0].before["cleft_width_ratio"] for own in patients.values()]))
            sd = float(values.std(ddof=1)) if len(values) > 1 else None
            groups.append(Group(label, tuple(values.tolist()), float(values.mean()), sd, width))
        return groups

    def table(self) -> tuple[list[str], list[list[str | float | None]]]:
        """A header, and one row a visit."""
        header = [tr("Patient"), tr("Procedure"), tr("Surgeon"), tr("Cleft"), tr("Severity")]
        header += [tr("Age at surgery (months)"), tr("Months since surgery"), tr("Prediction")]
        header.append(tr("Mean error (% of mouth width)"))
        for label in map(measure_label, KEYS):
            header += [tr("{measure}, before", measure=label), tr("{measure}, after", measure=label)]
            header.append(tr("{measure}, predicted", measure=label))
        rows = []
        for record in self.records:
            visit = record.visit
            row: list[str | float | None] = [visit.patient, record.group("procedure")[1], record.surgeon]
            row += [visit.cleft.description, record.group("severity")[1], visit.age_months, visit.months]
            row.append(tr("Shown before surgery") if record.is_frozen else tr("Starter model (simulated data)"))
            row.append(round(100 * record.error, 2))
            stages = (record.before, record.real, record.predicted)
            rows.append(row + [round(stage[key], 3) if key in stage else None for key in KEYS for stage in stages])
        return header, rows


def audit(
    visits: Sequence[Visit], surgeons: Mapping[str, str] | None = None, frozen: Mapping[int, Prediction] | None = None
) -> Audit:
    """The records of a cohort. `surgeons` is by patient, and `frozen` by a visit's place in `visits`.

    A visit with no frozen prediction is compared with the starter model's, since a clinic's own has seen the result.
    """
    kinds, suspects = prepare(visits, starter_model(), keep_far=True) if visits else ([], ())
    records = {}
    for pairs in kinds:
        points = starter_model().part(pairs.bilateral).predict(pairs.cases)
        errors = distances(points, pairs.real).mean(axis=1).tolist()
        stages = [_by_visit(pairs.cases, after) for after in (None, pairs.real, points)]
        for place, error, before, real, predicted in zip(pairs.visit.tolist(), errors, *stages, strict=True):
            visit, shown = visits[place], (frozen or {}).get(place)
            if shown:
                error = compare(shown, visit.after).error
                predicted = {key: each.predicted for key, each in shown.measures.items()}
            surgeon = (surgeons or {}).get(visit.patient, "")
            records[place] = Record(visit, surgeon, before, real, predicted, error, shown is not None)
    return Audit(tuple(records[place] for place in sorted(records)), suspects)


def _by_visit(cases: Cases, after: Faces | None) -> list[dict[str, float]]:
    values = cases.measures(after and {name: after[name] for name in MOVING})
    return [dict(zip(values, row, strict=True)) for row in np.column_stack(list(values.values())).tolist()]


def result_keys(bilateral: bool) -> tuple[str, ...]:
    """The measures worth plotting after surgery."""
    return tuple(starter_model().part(bilateral).ranges.margin)


def published_results(key: str) -> list[Figure]:
    """The published figures for a measure after surgery. All are of unilateral clefts."""
    return [figure for figure in published().figures if figure.measure == key and figure.months is not None]
