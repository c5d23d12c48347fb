"""The competitive phase when the targets are classes: units belong where classes meet, not where examples crowd."""

# Evaluating the annotations would load numpy.random, which predicting does not need.
from __future__ import annotations

import numpy as np

from cheilo.arrays import Floats
from cheilo.networks.competition import compete, lessons, pull, remoteness
from cheilo.networks.examples import Reals
from cheilo.networks.settings import Progress

# Added to each variance within the classes, as a share of their mean, so that a flat direction is not magnified.
_SHRINKAGE = 0.01
# How far apart two classes count while the units are shared out, in spreads of one class.
_CLASS_DISTANCE = 5.0
_SHARING_STEPS = 0.15
# How fast an example's say fades with its distance from the border.
_SHARPNESS = 4.0
# As if each unit had already won this many examples before each move.
_INERTIA = 2.0


def class_axes(points: Reals, classes: Reals) -> Floats:
    """The matrix under which a class is round, so that what varies inside one, such as shading, counts for little."""
    means = (classes.T @ points) / np.maximum(classes.sum(axis=0), 1)[:, None]
    within = points - classes @ means
    variances, axes = np.linalg.eigh(within.T @ within / len(points))
    floor = _SHRINKAGE * variances.mean() + 1e-6 * means.var(axis=0).mean() or 1.0
    return np.asarray(axes / np.sqrt(variances.clip(0) + floor), dtype=np.float64)


def compete_for_classes(
    points: Reals,
    classes: Reals,
    weights: Reals,
    units: int,
    steps: int,
    rng: np.random.Generator,
    progress: Progress | None,
) -> Floats:
    """Prototypes that part the one-hot `classes`, after `steps` examples.

    The first examples share the units out: they compete for points and classes together. Each later one draws in the
    winner of its own class and pushes back the winner of the others (generalised learning vector quantisation).
    """
    sharing = int(np.ceil(_SHARING_STEPS * steps))
    pairs = compete(np.hstack([points, _CLASS_DISTANCE * classes]), weights, units, sharing, rng, None)
    prototypes, class_of_unit = pairs[:, : points.shape[1]].copy(), pairs[:, points.shape[1] :].argmax(axis=1)
    for done, rows in lessons(weights, steps - sharing, rng, progress):
        shown, is_own = points[rows], classes[rows][:, class_of_unit] > 0.5
        gaps = remoteness(prototypes, shown) + np.einsum("ij,ij->i", shown, shown)[:, None]
        sides = np.where([is_own, ~is_own], gaps.clip(1e-12), 1e30)
        winners, (own, other) = sides.argmin(axis=2), sides.min(axis=2)
        wrongness = own / (own + other)
        say = (1 - np.tanh(_SHARPNESS * (2 * wrongness - 1)) ** 2) * (1 - done) * is_own.any(axis=1)
        signed = np.concatenate([say * (1 - wrongness), -say * wrongness])
        pull(prototypes, np.full(len(prototypes), _INERTIA), winners.ravel(), np.vstack([shown, shown]), signed)
    return prototypes
