"""Learns the chance of a second operation, and checks it against the base rate on held-out patients."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from cheilo.arrays import Floats
from cheilo.networks import BPNetwork, Examples, Settings
from cheilo.networks.scaling import Scaling
from cheilo.outcome.cases import Cases
from cheilo.outcome.cohort import Visit
from cheilo.outcome.model import FEWEST_PATIENTS
from cheilo.outcome.revision import RevisionModel, revision_inputs
from cheilo.outcome.scores import beats

_FOLDS = 5
# A spread that scales any input to nothing.
_IGNORED = 1e9
_FEWEST_OF_EACH = 2 * FEWEST_PATIENTS
_SETTINGS = Settings(hidden=(4,), shortcut=True, loss="binary", input_scaling="none", decay=8.0, steps=25)


@dataclass(frozen=True)
class RevisionScore:
    """Brier scores on held-out patients: the mean squared error of the probability, so lower is better."""

    classifier: float
    base_rate: float


def fit_revision(visits: Sequence[Visit]) -> tuple[RevisionModel | None, RevisionScore | None]:
    """None if revisions are recorded for under five patients; no score if too few were, or were not, revised."""
    recorded = sorted((visit for visit in visits if visit.revised is not None), key=lambda visit: bool(visit.revised))
    # Any visit that records a revision stands for its patient.
    by_patient = {visit.patient: visit for visit in recorded}
    patients = [by_patient[patient] for patient in sorted(by_patient)]
    if len(patients) < FEWEST_PATIENTS:
        return None, None
    revised = np.array([visit.revised for visit in patients], dtype=np.float64)
    base_rate = round(float(revised.mean()), 3)
    if min(revised.sum(), (1 - revised).sum()) < _FEWEST_OF_EACH:
        return RevisionModel(base_rate, len(patients), None), None

    inputs = revision_inputs(Cases.of(patients))
    # Dealt out in turn, so that every fold has its share of the revised.
    order = np.lexsort((np.random.default_rng(0).random(len(revised)), revised))
    fold = np.argsort(order) % _FOLDS
    errors = np.empty((2, len(revised)))
    for held_out in (fold == each for each in range(_FOLDS)):
        guesses = _fit(inputs[~held_out], revised[~held_out]).predict(inputs[held_out])[:, 0]
        errors[0, held_out] = (guesses - revised[held_out]) ** 2
        errors[1, held_out] = (revised[~held_out].mean() - revised[held_out]) ** 2
    classifier = _fit(inputs, revised) if beats(errors[0], errors[1], standard_errors=1.65) else None
    return RevisionModel(base_rate, len(patients), classifier), RevisionScore(*errors.mean(axis=1).tolist())


def _fit(inputs: Floats, revised: Floats) -> BPNetwork:
    """A network that ignores every input which fewer than five patients speak for."""
    used = (inputs != np.median(inputs, axis=0)).sum(axis=0) >= FEWEST_PATIENTS
    network = BPNetwork.fit(Examples((inputs - inputs.mean(axis=0)) * used, revised), _SETTINGS)
    return replace(network, input_scaling=Scaling(inputs.mean(axis=0) * used, np.where(used, 1.0, _IGNORED)))
