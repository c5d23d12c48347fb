"""What a clinic's results add to the starter model, for one kind of cleft."""

from dataclasses import dataclass, replace

import numpy as np

from cheilo.anatomy.names import OUTLINE
from cheilo.anatomy.procedures import BUILT_IN
from cheilo.arrays import Floats
from cheilo.networks import BPNetwork
from cheilo.outcome import features
from cheilo.outcome.cases import Cases, Faces, as_table, from_table, mirrored
from cheilo.outcome.starter import both_ways

_WIDTH_KNOTS = np.arange(0.05, 0.8, 0.1)


def input_groups(cases: Cases, start: Faces) -> dict[str, Floats]:
    """The correction's inputs, given the starter's prediction, in groups that are trusted together. NaN is unknown."""
    width, severity, age = cases.gap("l")[:, None], features.severity(cases), features.log_age(cases)
    procedure = np.eye(len(BUILT_IN))[cases.procedure]
    eyes = features.eyes(cases)
    return {
        "procedure": procedure,
        "severity": severity,
        "severity_squared": severity**2,
        "width_curve": np.exp(-(((width - _WIDTH_KNOTS) / 0.13) ** 2)),
        "procedure_by_width": procedure * (width - 0.4),
        "extent": features.extents(cases),
        "time": features.time(cases),
        "time_by_width": np.log1p(np.minimum(cases.months, 60)[:, None] / 3) * (width - 0.4),
        "age": np.column_stack([age, np.minimum(age, 1)]),
        "care": cases.care,
        "eyes": np.where(eyes[:, -1:] > 0, eyes[:, :-1], np.nan),
        "anatomy": features.anatomy(cases),
        "starter": as_table(start) - as_table(cases.face),
    }


@dataclass(frozen=True, eq=False)
class Inputs:
    """Centres, bounds and scales the inputs. One that fewer than five patients speak for has a gain of zero."""

    centre: Floats
    reach: Floats
    gain: Floats

    def of(self, cases: Cases, start: Faces) -> Floats:
        """(cases, inputs), with a constant first."""
        offsets = np.nan_to_num(np.hstack(list(input_groups(cases, start).values())) - self.centre)
        return np.column_stack([np.ones(len(cases)), np.clip(offsets, -self.reach, self.reach) * self.gain])


@dataclass(frozen=True, eq=False)
class Correction:
    """A linear layer, and a BP network for what that misses, if it helped on patients that it had not seen."""

    inputs: Inputs
    linear: Floats
    # For the outline points; zero for those that the cohort did not mark.
    outline: Floats
    network: BPNetwork | None
    # Which inputs the network reads, and how far its answer is followed.
    network_reads: Floats
    network_share: float

    def of_outlines_only(self) -> "Correction":
        """The same, but leaving the moving points where the starter puts them."""
        return replace(self, linear=np.zeros_like(self.linear), network=None, network_share=0.0)

    def change(self, cases: Cases, start: Faces) -> Faces:
        """What to add to the starter's moving points."""

        def answer(view: Cases) -> Faces:
            inputs = self._inputs(view, cases, start)
            change = inputs @ self.linear
            if self.network:
                change += self.network_share * self.network.predict(inputs * self.network_reads)
            return from_table(change)

        return both_ways(cases, answer)

    def outline_change(self, cases: Cases, start: Faces) -> Faces:
        """What to add to the outline points that follow from the prediction."""
        return both_ways(cases, lambda view: from_table(self._inputs(view, cases, start) @ self.outline, OUTLINE))

    def _inputs(self, view: Cases, cases: Cases, start: Faces) -> Floats:
        return self.inputs.of(view, start if view is cases else mirrored(start))
