"""How likely a lip is to need a second operation, where a clinic has recorded that."""

from dataclasses import dataclass

import numpy as np

from cheilo.anatomy.procedures import BUILT_IN
from cheilo.arrays import Floats
from cheilo.networks import BPNetwork
from cheilo.outcome import features
from cheilo.outcome.cases import Cases
from cheilo.text import tr


@dataclass(frozen=True)
class RevisionRisk:
    """The chance for one patient; with `is_base_rate`, just the share of all `patients` who were revised."""

    probability: float
    patients: int
    is_base_rate: bool
    is_simulated: bool = False

    @property
    def statement(self) -> str:
        """The figure with its basis, for display."""
        values = {"percent": round(100 * self.probability), "patients": self.patients}
        if self.is_simulated:
            return tr("Chance of a second operation, from {patients} simulated patients: {percent}%.", **values)
        if self.is_base_rate:
            return tr("Of {patients} past patients, {percent}% needed a second operation on the lip.", **values)
        return tr(
            "Estimated chance of a second operation on the lip: {percent}%, from {patients} past patients.", **values
        )


def revision_inputs(cases: Cases) -> Floats:
    """What the classifier reads, for cases of either kind. Mirroring a photo changes none of it."""
    vectors = features.cleft_vectors(cases)
    care = np.nan_to_num(2 * cases.care - 1)
    age = np.nan_to_num(features.log_age(cases))
    return np.column_stack([vectors, cases.bilateral, age, care, np.eye(len(BUILT_IN))[cases.procedure]])


@dataclass(frozen=True, eq=False)
class RevisionModel:
    """The base rate, and a classifier only if it beat that on held-out patients."""

    base_rate: float
    patients: int
    classifier: BPNetwork | None

    def risk(self, case: Cases, is_simulated: bool) -> RevisionRisk:
        """For the first of the cases."""
        if self.classifier is None:
            return RevisionRisk(self.base_rate, self.patients, is_base_rate=True, is_simulated=is_simulated)
        probability = float(np.clip(self.classifier.predict(revision_inputs(case))[0, 0], 0.01, 0.99))
        return RevisionRisk(probability, self.patients, is_base_rate=False, is_simulated=is_simulated)
