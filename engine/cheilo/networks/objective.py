"""What training minimises: the weighted loss of a set of examples, plus weight decay."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from cheilo.arrays import Integers, Mask
from cheilo.networks.examples import Reals
from cheilo.networks.layers import Layers, Signals
from cheilo.networks.losses import LOSSES, LossName


class Trial(NamedTuple):
    """A set of weights, run forward."""

    weights: Reals
    signals: Signals
    sums: Reals
    # Without decay, as `History` reports it.
    error: float
    cost: float


@dataclass(frozen=True, eq=False)
class Objective:
    """The cost of any weights, per unit of example weight, and its derivatives."""

    layers: Layers
    loss: LossName
    # Scaled, and with a column of ones.
    inputs: Reals
    targets: Reals
    # A column with each example's share of the total weight.
    shares: Reals
    known: Mask | None
    # For each weight, how hard it is pulled, and to where.
    decay: Reals
    anchor: Reals

    @cached_property
    def emphasis(self) -> Reals:
        """How much each output of each example counts."""
        return self.shares if self.known is None else self.shares * self.known

    @cached_property
    def _error_per_loss(self) -> float:
        if self.loss == "softmax":
            return 1.0
        outputs = self.layers.outputs if self.known is None else float(self.emphasis.sum())
        return (2.0 if self.loss == "squared" else 1.0) / outputs

    def batch(self, rows: Integers) -> Self:
        """An unbiased estimate of this objective from some of its examples."""
        return replace(
            self,
            inputs=self.inputs[rows],
            targets=self.targets[rows],
            shares=self.shares[rows] * (len(self.inputs) / len(rows)),
            known=None if self.known is None else self.known[rows],
        )

    def run(self, weights: Reals, first_sums: Reals | None = None, *, solve_output: bool = False) -> Trial:
        """Try `weights`. With `solve_output`, first overwrite their output layer with the best one for the rest."""
        matrices = self.layers.matrices(weights)
        signals = self.layers.feed_forward(matrices, self.inputs, first_sums)
        if solve_output:
            self._solve_output(signals.feeds[-1], matrices[-1])
        sums = signals.feeds[-1] @ matrices[-1]
        terms = LOSSES[self.loss].terms(sums, self.targets)
        if self.known is not None:
            terms *= self.known
        loss = float((self.shares[:, 0] @ terms).sum())
        strain = weights - self.anchor
        cost = loss + 0.5 * float(strain @ (self.decay * strain))
        return Trial(weights, signals, sums, loss * self._error_per_loss, cost)

    def gradient(self, trial: Trial) -> Reals:
        """The derivative of the cost by each weight."""
        misses = (LOSSES[self.loss].answer(trial.sums) - self.targets) * self.emphasis
        deltas = self.layers.propagate_back(self.layers.matrices(trial.weights), trial.signals, misses)
        gradient = self.decay * (trial.weights - self.anchor)
        for matrix, feed, delta in zip(self.layers.matrices(gradient), trial.signals.feeds, deltas, strict=True):
            matrix += feed.T @ delta
        return gradient

    @cached_property
    def _output_problems(self) -> list[tuple[Mask | slice, Reals, Reals, Reals]]:
        """Outputs known for the same examples share a system: their columns, row factors, targets and anchors' pull."""
        groups: list[tuple[Mask | slice, Reals]] = [(slice(None), self.shares)]
        if self.known is not None:
            patterns = {column.tobytes(): column[:, None] for column in self.known.T if column.any()}
            groups = [((self.known == rows).all(axis=0), self.shares * rows) for rows in patterns.values()]
        pull = self.layers.matrices(self.decay * self.anchor)[-1]
        return [
            (columns, np.sqrt(shares), self.targets[:, columns] * np.sqrt(shares), pull[:, columns])
            for columns, shares in groups
        ]

    def _solve_output(self, feed: Reals, matrix: Reals) -> None:
        """Squared error is quadratic in the output layer, so least squares finds it outright (variable projection)."""
        decay = self.layers.matrices(self.decay)[-1][:, 0]
        # Keeps the system solvable when there is no decay and two units answer alike.
        floor = 30 * np.finfo(feed.dtype).eps
        for columns, factors, targets, pull in self._output_problems:
            weighted = feed * factors
            products = weighted.T @ weighted
            diagonal = products.reshape(-1)[:: len(products) + 1]
            diagonal += decay + floor * (1 + diagonal)
            matrix[:, columns] = np.linalg.solve(products, weighted.T @ targets + pull)
