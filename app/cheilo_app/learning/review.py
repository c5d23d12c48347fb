"""One patient's predictions, and one of them held against a follow-up photo. Runs in the worker."""

from dataclasses import dataclass

from cheilo.anatomy.procedures import find_procedure
from cheilo.library import (
    FrozenPrediction,
    Library,
    Pair,
    Patient,
    frozen_predictions,
    landmarks_of,
    load_photo,
    pairs_of,
    thaw,
)
from cheilo.library.cohort import as_visit
from cheilo.library.pairs import what_pairs_need
from cheilo.outcome import Prediction
from cheilo.outcome.comparison import Comparison, compare
from cheilo.repair import Flap
from cheilo.simulation import simulate, time_since_surgery
from cheilo.text import tr
from cheilo_app.jobs import Job
from cheilo_app.learning.results import TIME_LEEWAY, came_before_surgery, time_gap
from cheilo_app.learning.widgets import follow_up_name
from cheilo_app.result.follow_up import as_follow_up
from cheilo_app.viewer.picture import Picture

BEFORE, PREDICTED, REAL = "before", "predicted", "real"


@dataclass(frozen=True)
class History:
    """What there is to compare, or else the `lack`. The prediction None is the starter model's, made now."""

    patient: Patient
    pairs: list[tuple[Pair, str]]
    predictions: list[tuple[FrozenPrediction | None, str]]
    lack: str


@dataclass(frozen=True, eq=False)
class Review:
    """The pictures and distances of one comparison, and any reasons why it is not a fair test."""

    pictures: dict[str, Picture]
    comparison: Comparison
    cautions: list[str]


def _name(frozen: FrozenPrediction, prediction: Prediction) -> str:
    parts = [f"{frozen.shown:%Y-%m-%d}", tr(prediction.procedure.name), time_since_surgery(prediction.months)]
    parts += {"better": [tr("better result")], "weaker": [tr("weaker result")]}.get(prediction.grade, [])
    return ", ".join(parts + [tr("adjusted")] * prediction.adjusted)


def read_history(patient_id: str, library: Library, _job: Job) -> History:
    """The last follow-up comes first, and the prediction that is the fairest test against it."""
    case = library.case(patient_id)
    patient, pairs = case.patient, pairs_of(case)[::-1]
    shown = [(each, Prediction.from_builtins(each.content)) for each in frozen_predictions(library, patient_id)]
    months = next((pair.months for pair in pairs if pair.months is not None), 12.0)
    shown.sort(key=lambda each: (len(_cautions(each[0], each[1], patient, months)), time_gap(each[1].months, months)))
    predictions: list[tuple[FrozenPrediction | None, str]] = [(each[0], _name(*each)) for each in shown]
    if any(map(as_visit, pairs)):
        predictions.append((None, tr("Starter model, made now")))
    named = [(pair, follow_up_name(pair)) for pair in pairs]
    lack = what_pairs_need(case) or tr("No prediction was kept, and the recorded procedure does not suit this cleft.")
    return History(patient, named, predictions, "" if named and predictions else lack)


def _cautions(
    frozen: FrozenPrediction | None, prediction: Prediction, patient: Patient, months: float | None
) -> list[str]:
    cautions = []
    if frozen is None:
        cautions.append(tr("This prediction was made just now, and was never shown to the family."))
    elif not came_before_surgery(frozen, patient):
        cautions.append(tr("This prediction is not known to date from before the surgery, so it is no fair test."))
    if patient.procedure not in ("", prediction.procedure.id):
        cautions.append(tr("It is for another procedure than the one performed."))
    if months is not None and time_gap(prediction.months, months) > TIME_LEEWAY:
        cautions.append(tr("It is for another time since surgery than the follow-up photo."))
    if prediction.adjusted:
        cautions.append(tr("Adjusted by the clinician."))
    if prediction.grade != "typical":
        cautions.append(tr("It shows one end of the range, not the typical result."))
    return cautions


def review(frozen: FrozenPrediction | None, pair: Pair, library: Library, job: Job) -> Review:
    """The picture is drawn again from the frozen points, which no later model changes."""
    if frozen:
        photo, prediction = thaw(library, frozen)
        repair = Flap(photo, prediction.before, prediction.procedure).close(prediction)
    else:
        photo, procedure = load_photo(library, pair.before), find_procedure(pair.patient.procedure)
        visit = as_visit(pair)
        months, age = (visit.months, visit.age_months) if visit else (12.0, None)
        repair = simulate(photo, landmarks_of(pair.before), procedure, months=months, age_months=age).repair
        prediction = repair.prediction
    job()
    real = landmarks_of(pair.after).points
    before = Picture.of(photo.pixels, tr("Before surgery"), prediction.before.points)
    title = tr("Simulation for {time}", time=time_since_surgery(prediction.months))
    after = Picture.of(load_photo(library, pair.after).pixels, points=real)
    # The first is the one that the others are laid over: in a close-up, a repaired lip fits a repaired lip best.
    pictures = {
        PREDICTED: before.with_patch(repair.draw(), title=title, points=prediction.points, simulated=True),
        REAL: as_follow_up(after, pair.months, library.is_demo),
        BEFORE: before,
    }
    comparison, cautions = compare(prediction, real), _cautions(frozen, prediction, pair.patient, pair.months)
    return Review(pictures, comparison, cautions + ([comparison.suspect.reason] if comparison.suspect else []))
