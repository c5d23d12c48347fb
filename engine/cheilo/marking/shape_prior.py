"""The most likely set of landmarks, given what was seen and how noses and lips are shaped.

The prior is one Gaussian for each state of the lip, so the fit is a single linear solve and comes with its own
uncertainty. Positions are complex numbers, which makes turning and scaling one multiplication.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from cheilo.anatomy.cleft import Cleft
from cheilo.anatomy.names import BASE, EYES, cleft_names
from cheilo.arrays import Floats, Positions, as_complex, as_pairs
from cheilo_assets import ROOT

PRIOR_FILE = ROOT / "marking" / "shape_prior.npz"
LIP = BASE + cleft_names("r") + cleft_names("l")
SHAPE = EYES + LIP

# Neighbouring points are misplaced together, which is how one correction mends the points around it.
_SHARED_ERROR = 0.5
_SHARED_WITHIN = 0.15
# In mouth widths: what real faces do that the simulated ones do not, smoothly and point by point.
_UNMODELLED_SMOOTH, _UNMODELLED_OWN = 0.04, 0.025
_POSE_PASSES = 3


@dataclass(frozen=True)
class Sighting:
    """Where one witness puts some points, in pixels, and its standard error for each, in mouth widths."""

    points: Mapping[str, complex]
    errors: Mapping[str, float]

    def doubted(self, factor: float) -> "Sighting":
        """With every error multiplied."""
        return replace(self, errors={name: error * factor for name, error in self.errors.items()})


def prior_key(cleft: Cleft) -> str:
    """The name of a cleft's arrays in the prior's file."""
    return f"{cleft.right}-{cleft.left}"


def similarity(source: Positions, target: Positions) -> tuple[complex, complex]:
    """The `origin` and `unit` that bring `origin + unit * source` closest to `target`."""
    centred = source - source.mean()
    unit = np.vdot(centred, target) / np.vdot(centred, centred)
    return complex(target.mean() - unit * source.mean()), complex(unit)


def typical_positions(names: Iterable[str]) -> Positions:
    """Where these points lie on an average intact face, in mouth widths."""
    return _prior(Cleft())[0][[SHAPE.index(name) for name in names]]


def fit_shape(cleft: Cleft, sightings: Sequence[Sighting]) -> Sighting:
    """Every point of `SHAPE`, from sightings of at least two that lie apart."""
    mean, covariance = _prior(cleft)
    seen = [(witness, name) for witness, each in enumerate(sightings) for name in each.points if name in SHAPE]
    witnesses = np.array([witness for witness, _ in seen])
    index = np.array([SHAPE.index(name) for _, name in seen])
    positions = np.array([sightings[witness].points[name] for witness, name in seen])
    errors = np.array([sightings[witness].errors[name] for witness, name in seen])

    shared = _SHARED_ERROR * _nearness(mean[index], _SHARED_WITHIN) * (witnesses == witnesses[:, None])
    np.fill_diagonal(shared, 1)
    rows = (2 * index[:, None] + (0, 1)).ravel()
    noise = np.kron(shared * errors * errors[:, None], np.eye(2))
    gain = np.linalg.solve(covariance[np.ix_(rows, rows)] + noise, covariance[rows]).T

    origin, unit = similarity(mean[index], positions)
    for _ in range(_POSE_PASSES):
        surprise = as_pairs((positions - origin) / unit - mean[index]).ravel()
        fitted = origin + unit * (mean + as_complex((gain @ surprise).reshape(-1, 2)))
        origin, unit = similarity(mean, fitted)
    variance = np.diag(covariance) - np.einsum("ij,ji->i", gain, covariance[rows])
    spread = np.sqrt(variance.reshape(-1, 2).mean(axis=1).clip(1e-12))
    return Sighting(dict(zip(SHAPE, fitted.tolist(), strict=True)), dict(zip(SHAPE, spread.tolist(), strict=True)))


def _nearness(positions: Positions, within: float) -> Floats:
    return np.exp(-0.5 * np.square(np.abs(positions - positions[:, None]) / within))


@cache
def _prior(cleft: Cleft) -> tuple[Positions, Floats]:
    with np.load(PRIOR_FILE) as arrays:
        mean = as_complex(arrays[f"{prior_key(cleft)}-mean"])
        modes = arrays[f"{prior_key(cleft)}-modes"].astype(np.float64)
    unmodelled = _UNMODELLED_SMOOTH**2 * _nearness(mean, 0.25) + _UNMODELLED_OWN**2 * np.eye(len(mean))
    # Shift, turn and size cost next to nothing.
    pose = as_pairs([mean, 1j * mean, np.ones_like(mean), np.full_like(mean, 1j)]).reshape(4, -1)
    return mean, modes.T @ modes + np.kron(unmodelled, np.eye(2)) + pose.T @ pose
