"""The starter's network for one kind of cleft, and its knowledge of which anatomies it has seen."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from cheilo.arrays import Floats
from cheilo.networks import BPNetwork
from cheilo.outcome import features
from cheilo.outcome.cases import MOVING, Cases, Faces, as_table, from_table, mirrored
from cheilo.outcome.limits import typical_lip, within
from cheilo.outcome.rule import first_guess

# In mouth widths: the furthest that the network may move a point from the rule's.
_REACH = 0.12


def both_ways(cases: Cases, answer: Callable[[Cases], Faces]) -> Faces:
    """The answer for unilateral cases. A bilateral one has no side to mirror to, so both views are averaged."""
    direct = answer(cases)
    if not cases.bilateral[0]:
        return direct
    return {name: (direct[name] + points) / 2 for name, points in mirrored(answer(cases.mirrored())).items()}


@dataclass(frozen=True, eq=False)
class Familiar:
    """An ellipsoid that holds nearly all the anatomies that were trained on."""

    centre: Floats
    # Takes an anatomy's offset from the centre to a vector whose length is 1 on the ellipsoid.
    whitening: Floats

    @staticmethod
    def around(anatomies: Floats, slack: float, share: float) -> "Familiar":
        """The ellipsoid that holds `share` of them, allowing each coordinate `slack` mouth widths of further spread."""
        centre = anatomies.mean(axis=0)
        variances, axes = np.linalg.eigh(np.cov(anatomies.T) + slack**2 * np.eye(len(centre)))
        whitening = axes / np.sqrt(variances)
        return Familiar(centre, whitening / np.quantile(Familiar(centre, whitening).strangeness(anatomies), share))

    def strangeness(self, anatomies: Floats) -> Floats:
        """Above 1 outside the ellipsoid."""
        return np.asarray(np.linalg.norm((anatomies - self.centre) @ self.whitening, axis=1))

    def nearest(self, anatomies: Floats) -> Floats:
        """Each anatomy, drawn towards the centre until it is inside."""
        return self.centre + (anatomies - self.centre) / np.maximum(self.strangeness(anatomies), 1)[:, None]

    def inputs(self, cases: Cases) -> Floats:
        """What the starter network reads: never an anatomy that it would have to extrapolate to."""
        return np.column_stack([self.nearest(features.anatomy(cases)), features.starter_context(cases)])


@dataclass(frozen=True, eq=False)
class Starter:
    """A BP network, trained on a simulated cohort to correct the anatomical rule."""

    network: BPNetwork
    familiar: Familiar

    def predict(self, cases: Cases) -> Faces:
        """The moving points after surgery."""
        guess = first_guess(cases)
        change = both_ways(cases, lambda view: from_table(self.network.predict(self.familiar.inputs(view))))
        return typical_lip(cases, {name: within(guess[name] + change[name], guess[name], _REACH) for name in MOVING})

    def strangeness(self, cases: Cases) -> Floats:
        """Above 1 for an anatomy unlike those in training."""
        return self.familiar.strangeness(features.anatomy(cases))


def missed_by_rule(cases: Cases, after: Faces) -> Floats:
    """The starter network's targets."""
    return as_table(after) - as_table(first_guess(cases))
