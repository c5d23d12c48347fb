"""A model: the starter's networks, and whatever a clinic's results have added to them."""

from dataclasses import dataclass, field

from cheilo.arrays import Floats
from cheilo.outcome import features
from cheilo.outcome.cases import MOVING, Cases, Faces
from cheilo.outcome.correction import Correction
from cheilo.outcome.followers import outlines
from cheilo.outcome.limits import possible_lip
from cheilo.outcome.ranges import Ranges
from cheilo.outcome.revision import RevisionModel
from cheilo.outcome.starter import Familiar, Starter
from cheilo.text import tr

STARTER_NAME = "starter"
# Nothing that a model stores stands for fewer patients.
FEWEST_PATIENTS = 5


@dataclass(frozen=True)
class ModelInfo:
    """Which model made a prediction. `cases` counts the clinic's patients who had the chosen procedure."""

    name: str
    version: str
    is_starter: bool
    cases: int = 0
    patients: int = 0
    # False where the clinic's results set the ranges, but did not improve on the starter's positions.
    has_learned: bool = False
    is_simulated: bool = False

    @property
    def statement(self) -> str:
        """What the prediction rests on, for display beside it."""
        if self.is_starter:
            return tr("Starter model: trained on simulated data, not validated on patients.")
        values = {"name": self.name, "version": self.version, "patients": self.patients, "cases": self.cases}
        if self.is_simulated:
            return tr(
                'Model "{name}" ({version}): trained on {patients} simulated patients, {cases} of them with this '
                "procedure; not validated on real ones.",
                **values,
            )
        if not self.has_learned:
            return tr(
                'Model "{name}" ({version}): positions from the starter model, which was trained on simulated data; '
                "ranges from {patients} patients, {cases} of them with this procedure.",
                **values,
            )
        return tr(
            'Clinic model "{name}" ({version}): learned from {patients} patients, {cases} of them with this procedure.',
            **values,
        )


@dataclass(frozen=True, eq=False)
class Part:
    """The half of a model that serves unilateral clefts, or bilateral ones."""

    starter: Starter
    ranges: Ranges
    correction: Correction | None = None
    familiar: Familiar | None = None
    # The clinic's patients by procedure; empty if it had too few of this kind.
    patients: dict[str, int] = field(default_factory=dict)

    @property
    def has_learned(self) -> bool:
        """Whether it puts the moving points elsewhere than the starter does."""
        return self.correction is not None and bool(self.correction.linear.any())

    def predict(self, cases: Cases) -> Faces:
        """The moving points after surgery."""
        return corrected(cases, self.starter.predict(cases), self.correction)

    def outlines(self, cases: Cases, moved: Faces) -> Faces:
        """The outline points that go with the moving ones."""
        followed = outlines(cases, moved)
        if self.correction is None:
            return followed
        change = self.correction.outline_change(cases, self.starter.predict(cases))
        return {name: points + change[name] for name, points in followed.items()}

    def strangeness(self, cases: Cases) -> Floats:
        """Above 1 for an anatomy unlike both the simulated ones and the clinic's."""
        simulated = self.starter.strangeness(cases)
        return simulated.clip(max=self.familiar.strangeness(features.anatomy(cases))) if self.familiar else simulated


def corrected(cases: Cases, start: Faces, correction: Correction | None) -> Faces:
    """The starter's prediction with a clinic's correction, kept to a possible lip."""
    change = correction.change(cases, start) if correction else dict.fromkeys(MOVING, 0)
    return possible_lip(cases, {name: start[name] + change[name] for name in MOVING})


@dataclass(frozen=True, eq=False)
class Model:
    """Predicts every cleft and procedure. `version` is a digest of the content, so equal versions predict alike."""

    name: str
    version: str
    unilateral: Part
    bilateral: Part
    revision: RevisionModel | None = None
    # Whether any of the patients that it learned from, beyond the starter's, were simulated.
    is_simulated: bool = False

    def part(self, bilateral: bool) -> Part:
        """The half for one kind of cleft."""
        return self.bilateral if bilateral else self.unilateral

    @property
    def patients(self) -> int:
        """How many of a clinic's patients it rests on."""
        return sum(self.unilateral.patients.values()) + sum(self.bilateral.patients.values())

    @property
    def is_starter(self) -> bool:
        """Whether it rests on simulated data alone."""
        return not self.patients

    def info(self, bilateral: bool, family: str) -> ModelInfo:
        """What stands behind a prediction for one procedure."""
        part = self.part(bilateral)
        patients = sum(part.patients.values())
        cases = part.patients.get(family, 0)
        is_simulated = self.is_simulated or not patients
        return ModelInfo(self.name, self.version, not patients, cases, patients, part.has_learned, is_simulated)
