"""A stack of dense layers: the forward pass, and the one back-propagation that every optimiser uses."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Literal, NamedTuple

import numpy as np

from cheilo.networks.examples import Reals

Activation = Literal["tanh", "sigmoid", "relu", "linear"]


def sigmoid(sums: Reals) -> Reals:
    """The logistic function, by way of tanh, which cannot overflow."""
    return np.asarray(0.5 + 0.5 * np.tanh(0.5 * sums))


class Unit(NamedTuple):
    respond: Callable[[Reals], Reals]
    # The derivative, in terms of the response.
    slope: Callable[[Reals], Reals]
    # Spread of the first weights, times the root of the number of inputs.
    gain: float


UNITS: dict[Activation, Unit] = {
    "tanh": Unit(np.tanh, lambda response: 1 - response * response, 1.0),
    "sigmoid": Unit(sigmoid, lambda response: response * (1 - response), 2.0),
    "relu": Unit(lambda sums: np.maximum(sums, 0), lambda response: (response > 0).astype(response.dtype), 1.0),
    "linear": Unit(lambda sums: sums, np.ones_like, 1.0),
}


def with_bias(table: Reals, dtype: type[np.floating] = np.float64) -> Reals:
    """`table` and a column of ones, so that a layer's biases are the last row of its matrix."""
    biased = np.ones((len(table), table.shape[1] + 1), dtype)
    biased[:, :-1] = table
    return biased


class Signals(NamedTuple):
    """What one forward pass leaves for the backward pass."""

    # What each layer is fed, with its column of ones.
    feeds: list[Reals]
    # What each hidden layer answers.
    responses: list[Reals]


@dataclass(frozen=True)
class Layers:
    """A network's shape. Its weights are one flat vector, so that optimisers need not know the shape."""

    inputs: int
    hidden: tuple[int, ...]
    activations: tuple[Activation, ...]
    outputs: int
    # The output layer also sees the inputs, so the hidden units learn only what a linear model cannot.
    shortcut: bool

    @cached_property
    def shapes(self) -> list[tuple[int, int]]:
        """Rows and columns of each layer's matrix."""
        rows = [width + 1 for width in (self.inputs, *self.hidden)]
        if self.shortcut and self.hidden:
            rows[-1] += self.inputs
        return list(zip(rows, (*self.hidden, self.outputs), strict=True))

    @cached_property
    def _ends(self) -> list[int]:
        return list(accumulate(rows * columns for rows, columns in self.shapes))

    @property
    def size(self) -> int:
        """The number of weights, biases included."""
        return self._ends[-1]

    def matrices(self, weights: Reals) -> list[Reals]:
        """Each layer's matrix, as a view of `weights`."""
        return [
            weights[end - rows * columns : end].reshape(rows, columns)
            for (rows, columns), end in zip(self.shapes, self._ends, strict=True)
        ]

    def feed_forward(self, matrices: list[Reals], inputs: Reals, first_sums: Reals | None = None) -> Signals:
        """Run biased `inputs` up to the output layer. `first_sums` is `inputs @ matrices[0]`, if already known."""
        feeds, responses = [inputs], []
        for depth, activation in enumerate(self.activations):
            sums = first_sums if depth == 0 and first_sums is not None else feeds[-1] @ matrices[depth]
            responses.append(UNITS[activation].respond(sums))
            beside = inputs if self.shortcut and depth == len(self.hidden) - 1 else inputs[:, -1:]
            feeds.append(np.concatenate((responses[-1], beside), axis=1))
        return Signals(feeds, responses)

    def propagate_back(self, matrices: list[Reals], signals: Signals, output_deltas: Reals) -> list[Reals]:
        """From a derivative by the output layer's sums, the derivative by every layer's sums, example by example."""
        deltas = [output_deltas]
        for depth in reversed(range(len(self.hidden))):
            delta = deltas[0] @ matrices[depth + 1][: self.hidden[depth]].T
            delta *= UNITS[self.activations[depth]].slope(signals.responses[depth])
            deltas.insert(0, delta)
        return deltas
