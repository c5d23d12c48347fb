"""Gradient descent, Levenberg-Marquardt and Adam. Each yields weights and error, at the start and after each step."""

from collections.abc import Iterator
from math import cos, pi, sqrt

import numpy as np

from cheilo.networks.examples import Reals
from cheilo.networks.losses import LOSSES
from cheilo.networks.objective import Objective, Trial

# The curvature is a square matrix of this side: 128 MB.
MOST_MARQUARDT_WEIGHTS = 4_000
_JACOBIAN_ROWS = 1_024


def gradient_descent(objective: Objective, weights: Reals, rate: float) -> Iterator[tuple[Reals, float]]:
    """Plain back-propagation: a fixed multiple of the whole gradient each step."""
    here = objective.run(weights)
    while True:
        yield here.weights, here.error
        here = objective.run(here.weights - rate * objective.gradient(here))


def levenberg_marquardt(objective: Objective, weights: Reals) -> Iterator[tuple[Reals, float]]:
    """Gauss-Newton steps, damped as much as it takes for the cost to fall. For small networks."""
    if len(weights) > MOST_MARQUARDT_WEIGHTS:
        raise ValueError(f"Levenberg-Marquardt takes at most {MOST_MARQUARDT_WEIGHTS} weights, not {len(weights)}.")
    here, damping = objective.run(weights), 0.1
    while True:
        yield here.weights, here.error
        gradient, curvature = objective.gradient(here), gauss_newton_curvature(objective, here)
        diagonal = curvature.diagonal().copy()
        while damping < 1e10:
            np.fill_diagonal(curvature, diagonal + damping)
            trial = objective.run(here.weights - np.linalg.solve(curvature, gradient).astype(weights.dtype))
            if trial.cost < here.cost:
                break
            damping *= 4
        else:
            return
        here, damping = trial, max(damping / 4, 1e-10)


def gauss_newton_curvature(objective: Objective, trial: Trial) -> Reals:
    """The cost's second derivatives, were the output sums linear in the weights."""
    layers, loss = objective.layers, LOSSES[objective.loss]
    matrices, answers = layers.matrices(trial.weights), loss.answer(trial.sums)
    curvature = np.diag(objective.decay.astype(np.float64))
    for output in range(layers.outputs):
        root = loss.curvature_root(answers, output) * np.sqrt(objective.emphasis)
        deltas = layers.propagate_back(matrices, trial.signals, root)
        for first in range(0, len(answers), _JACOBIAN_ROWS):
            rows = slice(first, first + _JACOBIAN_ROWS)
            by_layer = [f[rows, :, None] * d[rows, None, :] for f, d in zip(trial.signals.feeds, deltas, strict=True)]
            jacobian = np.hstack([block.reshape(len(block), -1) for block in by_layer])
            curvature += jacobian.T @ jacobian
    return curvature


def adam(
    objective: Objective, weights: Reals, rate: float, batch: int, passes: int, rng: np.random.Generator
) -> Iterator[tuple[Reals, float]]:
    """Mini-batch Adam (Kingma and Ba 2015). A step is a pass over the examples, and its error the batches' mean.

    The rate falls to zero along half a cosine, so the last pass settles instead of jittering.
    """
    yield weights, objective.run(weights).error
    weights, mean, square = weights.copy(), np.zeros_like(weights), np.zeros_like(weights)
    batches, updates = -(-len(objective.inputs) // batch), 0
    for _ in range(passes):
        error = 0.0
        for rows in np.array_split(rng.permutation(len(objective.inputs)), batches):
            part = objective.batch(rows)
            trial = part.run(weights)
            gradient = part.gradient(trial)
            error += trial.error / batches
            settling = 0.5 + 0.5 * cos(pi * updates / (passes * batches))
            updates += 1
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient * gradient - square)
            unbiasing = sqrt(1 - 0.999**updates) / (1 - 0.9**updates)
            weights -= rate * settling * unbiasing * mean / (np.sqrt(square) + 1e-8)
        yield weights.copy(), error
