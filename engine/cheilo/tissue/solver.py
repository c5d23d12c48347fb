"""Finds where the masses come to rest, or follows them through time, without ever flipping a triangle."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
from scipy.linalg.lapack import dpbtrf, dpbtrs
from scipy.sparse import coo_array
from scipy.sparse.csgraph import reverse_cuthill_mckee

from cheilo.arrays import Floats, Positions
from cheilo.tissue.bed import Bed
from cheilo.tissue.mesh import signed_areas
from cheilo.tissue.springs import Springs

_MAX_ITERATIONS = 80
# A step goes at most this share of the way to the first flip.
_FLIP_MARGIN = 0.8
# A factorisation is reused while each step is at most this share of the one before.
_GOOD_PROGRESS = 0.4
_UPPER = np.triu_indices(6)


@dataclass(frozen=True, eq=False)
class Settled:
    """The masses' positions, with the factorisation that a nearby solve can start from."""

    positions: Positions
    factor: Floats | None = None


@dataclass(frozen=True, eq=False)
class _Loads:
    """All that acts on single masses: springs to `anchors`, a share of the bed's response, and a steady force."""

    anchors: Positions
    grip: Floats
    bed_share: float
    steady: Positions | float = 0.0


class Tissue:
    """A sheet of `springs` on a `bed`. `grip` is the stiffness with which each mass is pulled to its target.

    Every solve is an implicit one: Newton steps on the total energy, with a banded Cholesky factorisation that is
    reused for as long as it serves.
    """

    def __init__(self, springs: Springs, grip: Floats, bed: Bed | None = None, tolerance: float = 2e-4) -> None:
        self.springs, self.mesh = springs, springs.mesh
        self.grip, self._bed, self._tolerance = grip, bed or Bed(), tolerance
        triangles, count = self.mesh.triangles, len(self.mesh.rest)
        self.masses = self.mesh.gather(np.repeat(self.mesh.areas(self.mesh.rest) / 3, 3))

        links = (triangles.ravel(), np.roll(triangles, 1, axis=1).ravel())
        self._order = reverse_cuthill_mckee(coo_array((np.ones(triangles.size), links), (count, count)).tocsr())
        self._rank = np.argsort(self._order)
        unknowns = (2 * self._rank[triangles][:, :, None] + [0, 1]).reshape(-1, 6)
        rows, columns = unknowns[:, _UPPER[0]], unknowns[:, _UPPER[1]]
        self._band = int(np.abs(rows - columns).max()) + 1
        self._slots = (np.minimum(rows, columns) * self._band + np.abs(rows - columns)).ravel()

    def settle(self, targets: Positions, start: Settled | None = None) -> Settled:
        """The fully relaxed shape. Starting from a nearby one is much quicker."""
        return self._minimise(_Loads(targets, self.grip, self._bed.residual), start or Settled(self.mesh.rest))

    def move(self, targets: Iterable[Positions], seconds: float, density: float = 0.0) -> Iterator[Positions]:
        """From rest, the positions after each backward Euler step of `seconds`, one step for each set of targets."""
        state, rest = Settled(self.mesh.rest), self.mesh.rest
        velocity = response = fading = np.zeros_like(rest)
        lasts, joins = self._bed.fading(seconds)
        inertia = density * self.masses / seconds**2
        grip = self.grip + inertia
        for target in targets:
            coasting = state.positions + velocity * seconds
            anchors = (self.grip * target + inertia * coasting) / np.maximum(grip, 1e-300)
            remembered = lasts * fading - joins * response
            moved = self._minimise(_Loads(anchors, grip, self._bed.residual + joins, remembered), state)
            velocity, state = (moved.positions - state.positions) / seconds, moved
            response = self._bed.elastic(state.positions - rest)[1]
            fading = remembered + joins * response
            yield state.positions

    def _energy(self, positions: Positions, loads: _Loads) -> tuple[float, Positions]:
        energy, gradient = self.springs.energy(positions)
        displacement, miss = positions - self.mesh.rest, positions - loads.anchors
        bed_energy, bed_gradient, _ = self._bed.elastic(displacement)
        energy += float(self.masses @ (loads.bed_share * bed_energy + (displacement.conj() * loads.steady).real))
        energy += float(loads.grip @ (miss.real**2 + miss.imag**2)) / 2
        gradient += self.masses * (loads.bed_share * bed_gradient + loads.steady) + loads.grip * miss
        return energy, gradient

    def _factorise(self, positions: Positions, loads: _Loads) -> Floats:
        entries = self.springs.stiffness_blocks(positions)[:, _UPPER[0], _UPPER[1]]
        size = 2 * len(positions)
        band = np.bincount(self._slots, entries.ravel(), size * self._band).reshape(size, self._band)
        own = loads.grip + self.masses * loads.bed_share * self._bed.elastic(positions - self.mesh.rest)[2]
        # The small additions keep the matrix positive definite for a loose mass and against rounding.
        band[:, 0] = band[:, 0] * (1 + 1e-10) + np.repeat(own[self._order], 2) + 1e-12
        factor: Floats = dpbtrf(band.T, lower=1, overwrite_ab=1)[0]
        return factor

    def _longest_step(self, positions: Positions, step: Positions) -> float:
        """The share of `step` that keeps every triangle's area, a quadratic in that share, positive."""
        sides, change = self.mesh.sides(positions), self.mesh.sides(step)
        constant, square = signed_areas(sides), signed_areas(change)
        linear = signed_areas(sides + change) - constant - square
        discriminant = linear**2 - 4 * square * constant
        soonest = np.where(discriminant >= 0, (np.sqrt(np.abs(discriminant)) - linear) / (2 * constant), 0).max()
        return float(_FLIP_MARGIN / max(soonest, _FLIP_MARGIN))

    def _minimise(self, loads: _Loads, start: Settled) -> Settled:
        positions, factor = start.positions, start.factor
        energy, gradient = self._energy(positions, loads)
        previous = np.inf
        for _ in range(_MAX_ITERATIONS):
            is_fresh = factor is None
            if factor is None:
                factor = self._factorise(positions, loads)
            solution = dpbtrs(factor, -gradient[self._order].view(np.float64), lower=1)[0]
            step = solution.view(np.complex128)[self._rank]
            size, share = float(np.abs(step).max()), self._longest_step(positions, step)
            if size < self._tolerance:
                return Settled(positions + share * step, factor)
            for _ in range(20):
                trial_energy, trial_gradient = self._energy(positions + share * step, loads)
                if trial_energy < energy:
                    positions, energy, gradient = positions + share * step, trial_energy, trial_gradient
                    break
                share /= 2
            else:
                if is_fresh:
                    break
            if share < 1 or size > _GOOD_PROGRESS * previous:
                factor = None
            previous = size
        return Settled(positions, factor)
