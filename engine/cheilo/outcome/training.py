"""Trains a clinic's model, and says by cross-validation how good it is."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

import numpy as np
from threadpoolctl import threadpool_limits

from cheilo.anatomy.procedures import BUILT_IN
from cheilo.arrays import Mask
from cheilo.errors import CheiloError
from cheilo.outcome import features
from cheilo.outcome.baselines import BASELINES, cross_validated
from cheilo.outcome.cases import Faces, as_table, from_table, take
from cheilo.outcome.cohort import Visit
from cheilo.outcome.learning import OnStep, fit_correction, with_outlines
from cheilo.outcome.model import FEWEST_PATIENTS, Model, Part, corrected
from cheilo.outcome.model_file import MAX_NAME_LENGTH, starter_model, versioned
from cheilo.outcome.pairs import Pairs, Suspect, folds, prepare
from cheilo.outcome.ranges import calibrate, inside
from cheilo.outcome.report import Report, make_report
from cheilo.outcome.revision_learning import RevisionScore, fit_revision
from cheilo.outcome.scores import beats, patient_errors
from cheilo.outcome.starter import Familiar
from cheilo.text import tr

# Fewer patients cannot outline which anatomies a clinic sees.
_PATIENTS_FOR_FAMILIAR = 100


@dataclass(frozen=True)
class Progress:
    """Where training stands. `errors` is the fit in hand: its error after each step so far, in mouth widths."""

    fraction: float
    stage: str
    errors: tuple[float, ...] = ()


@dataclass(frozen=True, eq=False)
class Training:
    """A new model, and how it did on patients that it had not seen. Make it the default only if it `beats_current`."""

    model: Model
    report: Report
    beats_current: bool
    revision: RevisionScore | None

    @property
    def findings(self) -> list[str]:
        """The main points, as sentences."""
        findings = self.report.findings
        if self.beats_current:
            findings.append(tr("On held-out patients it beats the current model."))
        else:
            findings.append(tr("On held-out patients it does not clearly beat the current model."))
        if self.model.revision and self.model.revision.classifier:
            findings.append(tr("Its estimate of a second operation beats the base rate, and will be shown."))
        elif self.model.revision:
            findings.append(tr("No estimate of a second operation beats the base rate, so the base rate is shown."))
        return findings


def train(
    visits: Sequence[Visit],
    *,
    name: str = "clinic",
    current: Model | None = None,
    seen_by_current: Collection[str] = (),
    simulated: bool = False,
    progress: Callable[[Progress], object] | None = None,
) -> Training:
    """Train on a cohort. The same visits give the same model.

    `current` is the model to beat, by default the starter. `seen_by_current` names the patients that it was trained
    on: they would flatter it, so for them it is retrained without them, like the new one. The model is labelled
    as `simulated` if asked, or if any patient's id says so.
    """
    tell = progress or (lambda _: None)
    tell(Progress(0.0, tr("Aligning the visits")))
    starter = starter_model()
    # Matrices this small are slower on several threads.
    with threadpool_limits(1):
        kinds, suspects = prepare(visits, starter) if visits else ([], ())
        _check_enough(kinds, suspects)
        steps = _Steps(tell, sum((len(folds(pairs)) + 1) * len(pairs) for pairs in kinds if _is_enough(pairs)))
        parts = {False: starter.unilateral, True: starter.bilateral}
        predicted: dict[str, list[Faces]] = {method: [] for method in ("model", "current", "starter", *BASELINES)}
        held = []
        for pairs in kinds:
            part = parts[pairs.bilateral]
            predicted["starter"].append(corrected(pairs.cases, pairs.start, None))
            parts[pairs.bilateral], points, within = _train_part(pairs, part, steps)
            predicted["model"].append(points)
            held.append(within)
            seen = np.isin([visits[place].patient for place in pairs.visit], list(seen_by_current))
            predicted["current"].append(_as_if_unseen(pairs, (current or starter).part(pairs.bilateral), seen, steps))
            for method, baseline in BASELINES.items():
                steps.tell(tr("Scoring simpler methods"))
                predicted[method].append(cross_validated(pairs, baseline))
        steps.tell(tr("Estimating revisions"))
        revision, revision_score = fit_revision([visits[place] for pairs in kinds for place in pairs.visit])

    new, old = (patient_errors(kinds, predicted[method]) for method in ("model", "current"))
    beats_current = beats(new, old, standard_errors=1.0)
    if current is None or current.is_starter:
        del predicted["current"]
    simulated = simulated or any(visit.is_simulated for visit in visits)
    name = name[:MAX_NAME_LENGTH].encode(errors="replace").decode()
    model = versioned(Model(name, "", parts[False], parts[True], revision, simulated))
    tell(Progress(1.0, tr("Done"), steps.errors))
    return Training(model, make_report(kinds, predicted, held, suspects, simulated), beats_current, revision_score)


class _Steps:
    """Adds the fits' progress up into the whole training's. A fit takes time in proportion to its visits."""

    def __init__(self, tell: Callable[[Progress], object], total: int) -> None:
        self._tell, self._total, self._done = tell, total, 0.0
        self.errors: tuple[float, ...] = ()

    def tell(self, stage: str) -> None:
        self._tell(Progress(0.05 + 0.9 * self._done / self._total, stage, self.errors))

    def fit(self, stage: str, visits: int) -> OnStep:
        began = self._done

        def on_step(share: float, errors: tuple[float, ...]) -> None:
            self._done, self.errors = began + share * visits, errors
            self.tell(stage)

        return on_step


def _is_enough(pairs: Pairs) -> bool:
    return pairs.patients >= FEWEST_PATIENTS


def _check_enough(kinds: list[Pairs], suspects: tuple[Suspect, ...]) -> None:
    if any(map(_is_enough, kinds)):
        return
    counts = {pairs.bilateral: pairs.patients for pairs in kinds}
    sentences = [
        tr(
            "The cohort is too small: training needs at least {fewest} patients with one kind of cleft, and it has "
            "{unilateral} unilateral and {bilateral} bilateral that can be used.",
            fewest=FEWEST_PATIENTS,
            unilateral=counts.get(False, 0),
            bilateral=counts.get(True, 0),
        )
    ]
    raise CheiloError("\n".join(sentences + [suspect.description for suspect in suspects[:FEWEST_PATIENTS]]))


def _train_part(pairs: Pairs, starter: Part, steps: _Steps) -> tuple[Part, Faces, Mask]:
    """The model for one kind of cleft, its held-out predictions, and which of those were within range."""
    start = corrected(pairs.cases, pairs.start, None)
    if not _is_enough(pairs):
        return starter, start, inside(starter.ranges, pairs.cases, start, pairs.real)
    table = as_table(start)
    rounds = folds(pairs)
    for number, held_out in enumerate(rounds, start=1):
        stage = tr("Cross-validating: round {number} of {count}", number=number, count=len(rounds))
        fitted, unseen = fit_correction(pairs[~held_out], steps.fit(stage, len(pairs))), pairs[held_out]
        table[held_out] = as_table(corrected(unseen.cases, unseen.start, fitted))
    points = from_table(table)

    correction = with_outlines(pairs, fit_correction(pairs, steps.fit(tr("Training on all patients"), len(pairs))))
    if not beats(patient_errors([pairs], [points]), patient_errors([pairs], [start]), standard_errors=0.5):
        correction, points = correction.of_outlines_only(), start

    # The ranges are checked as the model is: on patients that did not set them.
    within = np.empty((len(pairs), len(points)), dtype=bool)
    for held_out in rounds:
        others, unseen = pairs[~held_out], pairs[held_out]
        ranges = calibrate(others.cases, take(points, ~held_out), others.real, others.weights, starter.ranges)
        within[held_out] = inside(ranges, unseen.cases, take(points, held_out), unseen.real)
    ranges = calibrate(pairs.cases, points, pairs.real, pairs.weights, starter.ranges)

    familiar = None
    if pairs.patients >= _PATIENTS_FOR_FAMILIAR:
        familiar = Familiar.around(np.vstack([features.anatomy(view.cases) for view in pairs.views()]), 0.025, 0.99)
    first_visits = np.unique(pairs.patient, return_index=True)[1]
    patients = Counter(BUILT_IN[place] for place in np.sort(pairs.cases.procedure[first_visits]))
    return Part(starter.starter, ranges, correction, familiar, dict(patients)), points, within


def _as_if_unseen(pairs: Pairs, current: Part, seen: Mask, steps: _Steps) -> Faces:
    """The current model's predictions; for patients that it knows, those of its like trained on the others."""
    table = as_table(current.predict(pairs.cases))
    if current.has_learned:
        for held_out in folds(pairs):
            if (asked := seen & held_out).any():
                steps.tell(tr("Scoring the current model"))
                known, unseen = pairs[seen & ~held_out], pairs[asked]
                fitted = fit_correction(known) if len(known) else None
                table[asked] = as_table(corrected(unseen.cases, unseen.start, fitted))
    return from_table(table)
