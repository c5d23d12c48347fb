"""The three measures of error, each paired with the output units that make its derivative `answers - targets`."""

from collections.abc import Callable
from typing import Literal, NamedTuple

import numpy as np

from cheilo.networks.examples import Reals
from cheilo.networks.layers import sigmoid

LossName = Literal["squared", "binary", "softmax"]


class Loss(NamedTuple):
    # The network's answers, from the output layer's sums.
    answer: Callable[[Reals], Reals]
    # From sums and targets, the loss of each output of each example.
    terms: Callable[[Reals, Reals], Reals]
    # From the answers, row `k` of a square root of each example's second derivative by its sums.
    curvature_root: Callable[[Reals, int], Reals]


def _log_softmax(sums: Reals) -> Reals:
    lowered: Reals = sums - sums.max(axis=1, keepdims=True)
    lowered -= np.log(np.exp(lowered).sum(axis=1, keepdims=True))
    return lowered


def _only(answers: Reals, output: int) -> Reals:
    selector = np.zeros_like(answers)
    selector[:, output] = 1
    return selector


LOSSES: dict[LossName, Loss] = {
    "squared": Loss(lambda sums: sums, lambda sums, targets: 0.5 * np.square(sums - targets), _only),
    "binary": Loss(
        sigmoid,
        lambda sums, targets: np.logaddexp(0, sums) - sums * targets,
        lambda answers, output: _only(answers, output) * np.sqrt(answers * (1 - answers)),
    ),
    "softmax": Loss(
        lambda sums: np.exp(_log_softmax(sums)),
        lambda sums, targets: -targets * _log_softmax(sums),
        lambda answers, output: (_only(answers, output) - answers) * np.sqrt(answers[:, [output]]),
    ),
}
