"""The virtual springs, which tie each mass to its bed and carry the viscoelasticity."""

from dataclasses import dataclass

import numpy as np

from cheilo.arrays import Floats, Positions
from cheilo.tissue.springs import fung


@dataclass(frozen=True)
class Bed:
    """Quasi-linear viscoelastic springs (Fung): an exponential elastic response, relaxed by `relaxation`.

    `stiffness` is per unit area, and a displacement of `depth` is a strain of 1. `residual` and `relaxation_time`
    (seconds) are mouse skin's (Wang 2015, PLoS One 10:e0120897); no figure for an infant's lip is published.
    """

    stiffness: float = 12.0
    depth: float = 0.5
    exponent: float = 1.0
    residual: float = 0.47
    relaxation_time: float = 0.26

    def relaxation(self, seconds: float) -> float:
        """The reduced relaxation function: the share of the force left this long after a sudden stretch."""
        return self.residual + (1 - self.residual) * float(np.exp(-seconds / self.relaxation_time))

    def elastic(self, displacement: Positions) -> tuple[Floats, Positions, Floats]:
        """Energy, its gradient and the greatest stiffness of the instant response, per unit area."""
        distance = np.abs(displacement)
        energy, force, stiffness = fung(distance / self.depth, self.exponent)
        gradient = displacement * (self.stiffness * self.depth * force / np.maximum(distance, 1e-300))
        return self.stiffness * self.depth**2 * energy, gradient, self.stiffness * stiffness

    def fading(self, seconds: float) -> tuple[float, float]:
        """Over one time step: the share of the fading force that lasts, and the share of new force that joins it.

        Exact if the elastic response changes steadily during the step.
        """
        steps = seconds / self.relaxation_time
        return float(np.exp(-steps)), (1 - self.residual) * float(-np.expm1(-steps)) / steps
