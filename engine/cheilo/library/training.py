"""Training in a library, and the rules for which of its models it uses (see docs/training.md)."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

import msgspec

from cheilo.errors import CheiloError
from cheilo.library.backup import outside
from cheilo.library.cohort import own_ids, training_cohort
from cheilo.library.models import (
    ModelVersion,
    add_model,
    default_model,
    load_model_version,
    model_patients,
    model_versions,
    set_default_model,
)
from cheilo.library.progress import Progress, no_progress
from cheilo.library.store import Library
from cheilo.outcome import Model, load_model, save_model
from cheilo.outcome.cohort import Visit, read_cohorts
from cheilo.outcome.evaluation import evaluate
from cheilo.outcome.pairs import Suspect
from cheilo.outcome.report import Report
from cheilo.outcome.training import Progress as Step
from cheilo.outcome.training import train
from cheilo.text import tr, translatable

FORMAT = 1
_MOST = 0.9
_HEADINGS = {
    "better": translatable("Model {number} predicted better than the one before it"),
    "not better": translatable("Model {number} was not clearly better, so it is not used"),
    "imported": translatable("Model {number} was imported"),
}
_REVISIONS = {
    "none": translatable("Too few records say whether a second operation was needed, so no chance of one is shown."),
    "base rate": translatable(
        "It cannot tell who will need a second operation, so results show only how often past patients did."
    ),
    "classifier": translatable(
        "Its estimate of who will need a second operation beat the plain rate, and is shown with each result."
    ),
}


class Evidence(msgspec.Struct, frozen=True):
    """What is stored beside a model: numbers, so that it reads in any language, and no patient."""

    verdict: Literal["better", "not better", "imported"]
    report: Report | None = None
    errors: tuple[float, ...] = ()
    revision: Literal["none", "base rate", "classifier"] = "none"
    # Digests of the ids in cohort files, so that the next training knows whom this model has seen.
    pooled: frozenset[str] = frozenset()
    format: int = FORMAT

    def heading(self, number: int) -> str:
        """What became of the model with this number."""
        if self.verdict == "better" and self.report and "current" not in self.report.scores:
            return tr("Model {number} predicted better than the starter model", number=number)
        return tr(_HEADINGS[self.verdict], number=number)

    @property
    def findings(self) -> list[str]:
        """The main points, as sentences."""
        findings = self.report.findings if self.report else [tr("This library had no pairs to test it on.")]
        if self.verdict == "imported" and self.report:
            findings.append(tr("These figures flatter the model if it was trained on any of these patients."))
        return [*findings, tr(_REVISIONS[self.revision])]


@dataclass(frozen=True, eq=False)
class Candidate:
    """A model that is not yet in the library, with the library's patients behind it."""

    model: Model
    evidence: Evidence
    patients: frozenset[str] = frozenset()
    file_suspects: tuple[Suspect, ...] = ()


def evidence_of(version: ModelVersion) -> Evidence:
    """A model that came without evidence that this release can read counts as imported."""
    is_known = version.report.get("format") == FORMAT
    return msgspec.convert(version.report, Evidence) if is_known else Evidence("imported")


def _digest(patient: str) -> str:
    return hashlib.sha256(patient.encode()).hexdigest()[:10]


def _from_other_centres(library: Library, files: Sequence[Path]) -> list[Visit]:
    # The library's own export may be in the pool. Its children must not count twice, nor return after withdrawing.
    own = own_ids(library)
    return [visit for visit in read_cohorts(files) if visit.patient not in own]


def _seen_by(current: ModelVersion, library: Library, others: Sequence[Visit]) -> set[str]:
    """The patients for whom training may put a like of the current model in its place."""
    pooled = evidence_of(current).pooled
    again = {visit.patient for visit in others if _digest(visit.patient) in pooled}
    # Without its cohort files a pooled model's like would be far weaker than it is, and too easily beaten.
    return model_patients(library, current.number) | again if len(again) >= _MOST * len(pooled) else set()


def _evidence(model: Model, evidence: Evidence) -> Evidence:
    report = evidence.report and replace(evidence.report, suspects=())
    revision = "none" if model.revision is None else "classifier" if model.revision.classifier else "base rate"
    return msgspec.structs.replace(evidence, report=report, revision=revision)


def train_candidate(
    library: Library,
    files: Sequence[Path] = (),
    progress: Progress = no_progress,
    on_step: Callable[[Step], object] | None = None,
    name: str | None = None,
) -> Candidate:
    """Train on the library's consented pairs, pooled with any cohort files."""
    own, others = training_cohort(library, progress), _from_other_centres(library, files)
    # A model that learnt from a withdrawn patient has to go, so it is not the one to beat.
    current = next((each for each in model_versions(library) if each.is_default and not each.withdrawn), None)
    errors: tuple[float, ...] = ()

    def tell(step: Step) -> None:
        nonlocal errors
        errors = step.errors
        progress(step.fraction)
        if on_step:
            on_step(step)

    training = train(
        [*own, *others],
        name=name or (tr("demo") if library.is_demo else tr("pooled") if others else tr("clinic")),
        current=default_model(library) if current else None,
        seen_by_current=_seen_by(current, library, others) if current else (),
        progress=tell,
        simulated=library.is_demo,
    )
    _refuse_simulated(library, training.model)
    left_out = {suspect.visit for suspect in training.report.suspects}
    evidence = Evidence(
        "better" if training.beats_current else "not better",
        training.report,
        tuple(round(error, 6) for error in errors),
        pooled=frozenset(_digest(visit.patient) for visit in others),
    )
    return Candidate(
        training.model,
        _evidence(training.model, evidence),
        frozenset(visit.patient for place, visit in enumerate(own) if place not in left_out),
        tuple(suspect for suspect in training.report.suspects if suspect.visit >= len(own)),
    )


def import_candidate(library: Library, path: Path, progress: Progress = no_progress) -> Candidate:
    """Another centre's model, scored on this library's pairs if there are any."""
    model = load_model(path)
    _refuse_simulated(library, model)
    visits = training_cohort(library, progress)
    return Candidate(model, _evidence(model, Evidence("imported", evaluate(visits, model).report if visits else None)))


def _refuse_simulated(library: Library, model: Model) -> None:
    if model.is_simulated and not library.is_demo:
        raise CheiloError(tr("This rests on simulated patients, so only the demo library takes it."))


def keep(library: Library, candidate: Candidate) -> tuple[int, bool]:
    """Store a model, and use it only if it did better. Returns its number, and False if the library had it."""
    verdict = candidate.evidence.verdict
    with library.writing():
        versions = model_versions(library)
        if verdict == "not better" and any(each.is_default and each.withdrawn for each in versions):
            set_default_model(library, None)
        for version in versions:
            is_same = version.version == candidate.model.version
            if is_same and verdict == "better" and can_be_used(version):
                set_default_model(library, version.number)
                return version.number, False
            if is_same and verdict != "better" and (verdict == "imported" or not version.withdrawn):
                return version.number, False
        report = msgspec.to_builtins(candidate.evidence)
        added = add_model(library, candidate.model, candidate.patients, make_default=verdict == "better", report=report)
        return added.number, True


def repeat_notice(number: int) -> str:
    """What to say when `keep` found nothing new."""
    return tr("This is the same as model {number}, so nothing was added.", number=number)


def can_be_used(version: ModelVersion) -> bool:
    """Whether the clinic may choose it: never one that lost its test, nor one that knows a withdrawn patient."""
    return not version.withdrawn and evidence_of(version).verdict != "not better"


def export_model(library: Library, number: int, path: Path) -> None:
    """Write a model file."""
    if any(each.number == number and each.withdrawn for each in model_versions(library)):
        raise CheiloError(tr("This model learnt from patients who have since withdrawn, so it stays here."))
    save_model(outside(library, path), load_model_version(library, number))
    library.log(translatable("Model exported"), detail=[str(number)])
