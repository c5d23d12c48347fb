"""Where training starts."""

import numpy as np

from cheilo.networks.examples import Reals
from cheilo.networks.layers import UNITS, Layers

_GAUGING_EXAMPLES = 100


def first_weights(layers: Layers, inputs: Reals, from_examples: bool, rng: np.random.Generator) -> Reals:
    """Random hidden layers for these biased `inputs`, and an output layer of zeros, which meets a constant target."""
    weights = np.zeros(layers.size, inputs.dtype)
    matrices = layers.matrices(weights)
    for depth, activation in enumerate(layers.activations):
        matrix, gain = matrices[depth], UNITS[activation].gain
        if depth == 0 and from_examples:
            matrix[:] = gain * _between_examples(inputs, matrix.shape[1], rng)
        else:
            matrix[:] = rng.uniform(-1, 1, matrix.shape) * (gain * np.sqrt(3 / len(matrix)))
    # No example can correct the weights of a constant input, so another value there must change nothing.
    matrices[0][np.einsum("ij,ij->j", inputs, inputs) < 1e-18 * len(inputs)] = 0
    return weights


def _between_examples(inputs: Reals, units: int, rng: np.random.Generator) -> Reals:
    """Point each unit from one example to another, with sums of unit spread.

    Among many correlated inputs, a random direction mostly measures noise; these lie where the examples differ.
    """
    starts, ends = rng.integers(len(inputs), size=(2, units))
    matrix: Reals = (inputs[ends] - inputs[starts]).T
    sums = inputs[rng.integers(len(inputs), size=_GAUGING_EXAMPLES)] @ matrix
    spread = sums.std(axis=0)
    spread[spread < 1e-6] = 1
    matrix /= spread
    matrix[-1] = rng.uniform(-1, 1, units) - sums.mean(axis=0) / spread
    return matrix
