"""How a BP network is to be built and trained, and the record of how that went."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, get_args

from cheilo.networks.layers import UNITS, Activation
from cheilo.networks.losses import LOSSES, LossName
from cheilo.networks.scaling import ScalingKind

Optimiser = Literal["conjugate-gradients", "gradient-descent", "levenberg-marquardt", "adam"]
Ending = Literal["steps", "goal", "converged", "validation"]

# Told the fraction done. It cancels by raising `cheilo.errors.Cancelled`.
Progress = Callable[[float], object]


@dataclass(frozen=True, kw_only=True)
class Settings:
    """The choices for `BPNetwork.fit`; docs/networks.md explains each."""

    hidden: tuple[int, ...] = (20,)
    activation: Activation | tuple[Activation, ...] = "tanh"
    shortcut: bool = False
    weights_from_examples: bool = False
    loss: LossName = "squared"
    input_scaling: ScalingKind = "columns"
    target_scaling: ScalingKind = "columns"

    optimiser: Optimiser = "conjugate-gradients"
    # As ridge regression's alpha: set against the summed loss, so it matters less as examples grow.
    decay: float = 0.01
    # Decay pulls towards the weights of the network that training starts from, not towards zero.
    anchored: bool = False
    steps: int = 200
    goal: float = 0.0
    patience: int = 10
    learning_rate: float | None = None
    batch: int = 64
    single_precision: bool = False
    seed: int = 0

    def __post_init__(self) -> None:
        sound = {
            "hidden": all(width >= 1 for width in self.hidden),
            "activation": len(self.activations) == len(self.hidden) and set(self.activations) <= set(UNITS),
            "loss": self.loss in LOSSES,
            "optimiser": self.optimiser in get_args(Optimiser),
            "decay": 0 <= self.decay < float("inf"),
            "steps": self.steps >= 1,
            "patience": self.patience >= 1,
            "learning_rate": self.learning_rate is None or self.learning_rate > 0,
            "batch": self.batch >= 1,
        }
        for name, is_sound in sound.items():
            if not is_sound:
                raise ValueError(f"The setting {name} cannot be {getattr(self, name)!r}.")

    @property
    def activations(self) -> tuple[Activation, ...]:
        """The kind of unit in each hidden layer."""
        return (self.activation,) * len(self.hidden) if isinstance(self.activation, str) else tuple(self.activation)


@dataclass(frozen=True)
class History:
    """The error before training and after each step: mean squared error of the scaled targets, or cross-entropy."""

    errors: tuple[float, ...]
    validation_errors: tuple[float, ...]
    # The step whose weights the network has.
    kept: int
    ending: Ending

    @property
    def steps(self) -> int:
        """How many steps were taken."""
        return len(self.errors) - 1
