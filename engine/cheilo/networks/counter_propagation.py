"""Counter-propagation networks (Hecht-Nielsen 1987): look-up tables that place their own entries."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, Self

import numpy as np
from numpy.typing import ArrayLike

from cheilo.arrays import Floats, Integers
from cheilo.networks.class_competition import class_axes, compete_for_classes
from cheilo.networks.competition import compete, learn_outstars, nearest_units, revive
from cheilo.networks.examples import Examples, Reals, Tables, as_table, check_examples
from cheilo.networks.scaling import Scaling, ScalingKind
from cheilo.networks.settings import Progress
from cheilo.networks.storage import Arrays, Description, Stored, describe, require, scaling_arrays

Winners = Literal[1, 2]


def _complete_tables(examples: Examples, classes: bool = False) -> Tables:
    tables = check_examples(examples, classes=classes)
    if tables.known is not None:
        raise ValueError("Counter-propagation needs every target of every example.")
    return tables


@dataclass(frozen=True, eq=False)
class CounterPropagation:
    """Competitive units that each stand for a group of inputs, and answer with that group's typical target."""

    scaling: Scaling = field(repr=False)
    # (units, inputs), scaled.
    prototypes: Floats = field(repr=False)
    # (units, outputs), in the targets' units. For classes, each class's share of the unit's examples.
    outstars: Floats = field(repr=False)
    # The weight of the examples that each unit won; never zero.
    support: Floats
    # For classes: (inputs, inputs), applied after the scaling.
    axes: Floats | None = field(default=None, repr=False)

    @classmethod
    def fit(
        cls,
        examples: Examples,
        units: int = 10,
        *,
        classes: bool = False,
        steps: int = 2_000,
        scaling: ScalingKind = "columns",
        seed: int = 0,
        progress: Progress | None = None,
    ) -> Self:
        """Show `steps` examples to at most `units` competing units, then teach the outstars.

        With `classes`, the targets are class numbers, and the units are placed to part the classes.
        There are fewer units only if there are fewer distinct inputs.
        """
        tables = _complete_tables(examples, classes)
        input_scaling = Scaling.of(tables.inputs, scaling)
        points, axes, rng = input_scaling.apply(tables.inputs), None, np.random.default_rng(seed)
        if classes:
            axes = class_axes(points, tables.targets)
            points = points @ axes
            prototypes = compete_for_classes(points, tables.targets, tables.weights, units, steps, rng, progress)
        else:
            prototypes = compete(points, tables.weights, units, steps, rng, progress)
        prototypes, winners = revive(prototypes, points)
        outstars, support = learn_outstars(winners, len(prototypes), tables.targets, tables.weights)
        return cls(input_scaling, prototypes, outstars, support, axes)

    def _points(self, inputs: ArrayLike) -> Reals:
        scaled = self.scaling.apply(as_table(inputs, self.prototypes.shape[1]))
        return scaled if self.axes is None else scaled @ self.axes

    @property
    def patterns(self) -> Floats:
        """(units, inputs): the input that each unit stands for, in the inputs' units."""
        return self.scaling.undo(self.prototypes if self.axes is None else self.prototypes @ np.linalg.pinv(self.axes))

    def groups(self, inputs: ArrayLike) -> Integers:
        """The unit that wins each example."""
        return nearest_units(self.prototypes, self._points(inputs))[:, 0]

    def predict(self, inputs: ArrayLike, winners: Winners = 1) -> Floats:
        """(examples, outputs): the winner's outstar or, with two `winners`, a blend of theirs.

        The runner-up's share is how far the input lies along the line from the winner to it: at most a half.
        """
        if winners not in (1, 2):
            raise ValueError("There are one or two winners.")
        if winners == 1 or len(self.prototypes) == 1:
            return self.outstars[self.groups(inputs)]
        points = self._points(inputs)
        first, second = nearest_units(self.prototypes, points, 2).T
        start = self.prototypes.take(first, axis=0)
        line = self.prototypes.take(second, axis=0) - start
        along, length = np.einsum("ij,ij->i", points - start, line), np.einsum("ij,ij->i", line, line)
        share = np.divide(along, length, out=np.full_like(along, 0.5), where=length > 0).clip(0, 0.5)[:, None]
        return np.asarray((1 - share) * self.outstars.take(first, axis=0) + share * self.outstars.take(second, axis=0))

    def predict_classes(self, inputs: ArrayLike) -> Integers:
        """The commonest class among the examples of each input's winner."""
        return np.asarray(self.outstars.argmax(axis=1)[self.groups(inputs)])

    def to_arrays(self) -> tuple[Description, Arrays]:
        """A JSON-ready description and named arrays, which hold the whole network."""
        (units, inputs), outputs = self.prototypes.shape, self.outstars.shape[1]
        arrays = {"prototypes": self.prototypes, "outstars": self.outstars, "support": self.support}
        if self.axes is not None:
            arrays["axes"] = self.axes
        description = describe(
            "counter-propagation", units=units, inputs=inputs, outputs=outputs, classes=self.axes is not None
        )
        return description, arrays | scaling_arrays("input", self.scaling)

    @classmethod
    def from_arrays(cls, description: Mapping[str, Any], arrays: Mapping[str, Any]) -> Self:
        """The network that `to_arrays` gave, or a `CheiloError` that names what is wrong."""
        stored = Stored("counter-propagation", description, arrays)
        units, inputs = stored.count("units"), stored.count("inputs")
        return cls(
            stored.scaling("input", inputs),
            stored.array("prototypes", units, inputs),
            stored.array("outstars", units, stored.count("outputs")),
            stored.positive("support", units),
            stored.array("axes", inputs, inputs) if stored.choice("classes", [False, True]) else None,
        )


@dataclass(frozen=True, eq=False)
class BidirectionalCounterPropagation:
    """One set of units that learns a mapping and its inverse, and recalls either side from the other.

    Units compete for whole pairs. So where different inputs lead to one target, the inverse recalls one of them and
    not their mean, which may lead elsewhere.
    """

    # Unit `k` is the same group of pairs in both.
    forward: CounterPropagation
    backward: CounterPropagation

    @classmethod
    def fit(
        cls,
        examples: Examples,
        units: int = 10,
        *,
        steps: int = 2_000,
        scaling: ScalingKind = "columns",
        seed: int = 0,
        progress: Progress | None = None,
    ) -> Self:
        """As `CounterPropagation.fit`. The two sides weigh the same, however many columns each has."""
        tables = _complete_tables(examples)
        sides = tables.inputs, tables.targets
        scalings = [Scaling.of(side, scaling) for side in sides]
        scalings = [Scaling(each.centre, each.spread * np.sqrt(len(each.spread))) for each in scalings]
        pairs = np.hstack([each.apply(side) for each, side in zip(scalings, sides, strict=True)])
        prototypes = compete(pairs, tables.weights, units, steps, np.random.default_rng(seed), progress)
        prototypes, winners = revive(prototypes, pairs)
        outstars, support = learn_outstars(winners, len(prototypes), np.hstack(sides), tables.weights)
        split = tables.inputs.shape[1]
        return cls(
            CounterPropagation(scalings[0], prototypes[:, :split], outstars[:, split:], support),
            CounterPropagation(scalings[1], prototypes[:, split:], outstars[:, :split], support),
        )

    def predict(self, inputs: ArrayLike, winners: Winners = 1) -> Floats:
        """The targets that `inputs` lead to."""
        return self.forward.predict(inputs, winners)

    def invert(self, targets: ArrayLike, winners: Winners = 1) -> Floats:
        """Inputs that lead to `targets`."""
        return self.backward.predict(targets, winners)

    def to_arrays(self) -> tuple[Description, Arrays]:
        """A JSON-ready description and named arrays, which hold the whole network."""
        (forward, there), (backward, back) = self.forward.to_arrays(), self.backward.to_arrays()
        arrays = {f"forward_{name}": there[name] for name in there} | {f"backward_{name}": back[name] for name in back}
        return describe("bidirectional", forward=forward, backward=backward), arrays

    @classmethod
    def from_arrays(cls, description: Mapping[str, Any], arrays: Mapping[str, Any]) -> Self:
        """The network that `to_arrays` gave, or a `CheiloError` that names what is wrong."""
        stored = Stored("bidirectional", description, arrays)
        forward, backward = (CounterPropagation.from_arrays(*stored.part(name)) for name in ("forward", "backward"))
        mirrored = backward.outstars.shape, backward.prototypes.shape
        require((forward.prototypes.shape, forward.outstars.shape) == mirrored, "backward")
        return cls(forward, backward)
