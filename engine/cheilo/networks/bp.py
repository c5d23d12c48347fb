"""The back-propagation network, as its users see it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from cheilo.arrays import Floats, Integers
from cheilo.errors import CheiloError
from cheilo.networks.examples import Examples, as_table
from cheilo.networks.layers import UNITS, Layers, with_bias
from cheilo.networks.losses import LOSSES, LossName
from cheilo.networks.scaling import Scaling
from cheilo.networks.settings import History, Progress, Settings
from cheilo.networks.storage import Arrays, Description, Stored, describe, require, scaling_arrays
from cheilo.text import tr


@dataclass(frozen=True, eq=False)
class BPNetwork:
    """Trained dense layers, with the scaling of their inputs and targets."""

    layers: Layers
    loss: LossName
    weights: Floats = field(repr=False)
    input_scaling: Scaling = field(repr=False)
    target_scaling: Scaling = field(repr=False)
    # Not stored.
    history: History | None = field(default=None, repr=False)

    @staticmethod
    def fit(
        examples: Examples,
        settings: Settings | None = None,
        *,
        validation: Examples | None = None,
        start: "BPNetwork | None" = None,
        progress: Progress | None = None,
    ) -> "BPNetwork":
        """Train a network on `examples`.

        With `validation`, training stops once the error there has not fallen for `settings.patience` steps, and the
        best step is kept. The caller makes the split, because only it knows which rows are one patient's.
        With `start`, training goes on from that network, whose layers, loss and scaling overrule `settings`.
        """
        from cheilo.networks.training import train

        return train(examples, settings or Settings(), validation, start, progress)

    def predict(self, inputs: ArrayLike) -> Floats:
        """(examples, outputs) in the targets' units or, under cross-entropy, as probabilities."""
        scaled = self.input_scaling.apply(as_table(inputs, self.layers.inputs))
        matrices = self.layers.matrices(self.weights)
        with np.errstate(all="ignore"):
            sums = self.layers.feed_forward(matrices, with_bias(scaled)).feeds[-1] @ matrices[-1]
            answers = self.target_scaling.undo(LOSSES[self.loss].answer(sums))
        if not np.isfinite(answers).all():
            raise CheiloError(tr("The network's answer is too large to compute. Its weights may be damaged."))
        return answers

    def predict_classes(self, inputs: ArrayLike) -> Integers:
        """The likeliest class of each example. Binary outputs are each 0 or 1: a table, if there are several."""
        answers = self.predict(inputs)
        if self.layers.outputs == 1:
            return (answers[:, 0] > 0.5).astype(np.intp)
        return (answers > 0.5).astype(np.intp) if self.loss == "binary" else answers.argmax(axis=1)

    def to_arrays(self) -> tuple[Description, Arrays]:
        """A JSON-ready description and named arrays, which hold all that `predict` needs."""
        description = describe(
            "bp",
            inputs=self.layers.inputs,
            hidden=list(self.layers.hidden),
            activations=list(self.layers.activations),
            outputs=self.layers.outputs,
            shortcut=bool(self.layers.shortcut),
            loss=self.loss,
        )
        scalings = scaling_arrays("input", self.input_scaling) | scaling_arrays("target", self.target_scaling)
        return description, {"weights": self.weights, **scalings}

    @classmethod
    def from_arrays(cls, description: Mapping[str, Any], arrays: Mapping[str, Any]) -> Self:
        """The network that `to_arrays` gave, or a `CheiloError` that names what is wrong."""
        stored = Stored("bp", description, arrays)
        hidden, activations = stored.per_layer("hidden", int), stored.per_layer("activations", str)
        require(all(width > 0 for width in hidden), "hidden")
        require(len(activations) == len(hidden) and set(activations) <= set(UNITS), "activations")
        shortcut = stored.choice("shortcut", [False, True])
        layers = Layers(stored.count("inputs"), hidden, activations, stored.count("outputs"), shortcut)
        return cls(
            layers,
            stored.choice("loss", list(LOSSES)),
            stored.array("weights", layers.size),
            stored.scaling("input", layers.inputs),
            stored.scaling("target", layers.outputs),
        )
