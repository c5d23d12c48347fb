"""The improved conjugate-gradient method.

The first direction is the negative gradient, a line search sets each step's length, and later directions are conjugate
(Polak-Ribière, restarted when that would not descend). Two things make it quick:

- With squared error, every trial solves the output layer by least squares, so only the hidden layers are searched.
- The first layer's sums are linear along a direction, so the line search never multiplies by the inputs again.
"""

from collections.abc import Callable, Iterator
from functools import partial
from math import inf, isfinite

import numpy as np

from cheilo.networks.examples import Reals
from cheilo.networks.objective import Objective, Trial

_MOST_TRIALS = 20
# A length this near the line's estimated minimum is not worth another trial.
_NEAR_ENOUGH = 0.2


def conjugate_gradients(objective: Objective, weights: Reals) -> Iterator[tuple[Reals, float]]:
    """The weights and error at the start and after each step, until no direction lowers the cost."""
    layers, solve_output = objective.layers, objective.loss == "squared"
    first_sums = objective.inputs @ layers.matrices(weights)[0]
    here = objective.run(weights, first_sums)
    yield here.weights, here.error
    if solve_output:
        here = objective.run(weights.copy(), first_sums, solve_output=True)
        yield here.weights, here.error
        if not layers.hidden:
            return

    def run_at(direction: Reals, first_change: Reals, length: float) -> Trial:
        moved = here.weights + length * direction
        return objective.run(moved, first_sums + length * first_change, solve_output=solve_output)

    gradient = objective.gradient(here)
    direction, steepest, length = -gradient, True, 0.0
    while (slope := float(gradient @ direction)) < 0 or not steepest:
        found = None
        if slope < 0:
            first_change = objective.inputs @ layers.matrices(direction)[0]
            guess = length or 1 / float(np.linalg.norm(direction))
            found = search_line(partial(run_at, direction, first_change), here.cost, slope, guess)
        if found is None:
            if steepest:
                return
            direction, steepest, length = -gradient, True, 0.0
            continue
        length, here = found
        first_sums += length * first_change
        yield here.weights, here.error

        previous, gradient = gradient, objective.gradient(here)
        carried = max(0.0, float(gradient @ (gradient - previous) / (previous @ previous)))
        direction, steepest = carried * direction - gradient, carried == 0


def search_line(
    run_at: Callable[[float], Trial], cost: float, slope: float, length: float
) -> tuple[float, Trial] | None:
    """A length near the line's minimum, and its trial; None if no length lowers `cost`.

    Each next length is the bottom of the parabola through the start, its `slope` and the last trial.
    """
    best: tuple[float, Trial] | None = None
    for _ in range(_MOST_TRIALS):
        trial = run_at(length)
        if trial.cost < (best[1].cost if best else cost):
            best = length, trial
        elif best:
            break
        bend = trial.cost - cost - slope * length
        bottom = -0.5 * slope * length / bend if bend > 0 else inf
        factor = min(max(bottom, 0.1), 4.0) if isfinite(bend) else 0.1
        if best and abs(factor - 1) < _NEAR_ENOUGH:
            break
        length *= factor
    return best
