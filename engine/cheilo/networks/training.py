"""A BP network's training from start to end: scale, draw the first weights, step, and know when to stop."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from functools import cache
from itertools import islice
from typing import Any

import numpy as np

from cheilo.errors import CheiloError
from cheilo.networks.bp import BPNetwork
from cheilo.networks.conjugate_gradients import conjugate_gradients
from cheilo.networks.examples import Examples, Reals, Tables, check_examples
from cheilo.networks.first_weights import first_weights
from cheilo.networks.layers import Layers, with_bias
from cheilo.networks.objective import Objective
from cheilo.networks.optimisers import adam, gradient_descent, levenberg_marquardt
from cheilo.networks.scaling import Scaling
from cheilo.networks.settings import Ending, History, Progress, Settings
from cheilo.text import tr

# Multiplications in one forward pass, below which BLAS threads wait on each other for longer than they work.
_WORTH_THREADS = 200_000_000
# An error that has grown this many times is not coming back.
_DIVERGED = 1e6


def train(
    examples: Examples,
    settings: Settings,
    validation: Examples | None,
    start: BPNetwork | None,
    progress: Progress | None,
) -> BPNetwork:
    """See `BPNetwork.fit`."""
    rng = np.random.default_rng(settings.seed)
    if start is None:
        tables = check_examples(examples, classes=settings.loss == "softmax")
        network = _blank_network(tables, settings)
    else:
        network, tables = start, _tables_for(start, examples)
    objective = objective_for(network, tables, settings)
    held_out = None if validation is None else objective_for(network, _tables_for(network, validation), settings)
    if start is None:
        weights = first_weights(network.layers, objective.inputs, settings.weights_from_examples, rng)
    else:
        weights = start.weights.astype(objective.inputs.dtype)

    # Overflow shows as an error that is not finite, which `_descend` names.
    with _blas_threads(len(tables.inputs) * len(weights)), np.errstate(all="ignore"):
        weights, history = _descend(objective, held_out, weights, settings, rng, progress)
    return replace(network, weights=weights.astype(np.float64), history=history)


def _tables_for(network: BPNetwork, examples: Examples) -> Tables:
    layers = network.layers
    return check_examples(examples, classes=network.loss == "softmax", inputs=layers.inputs, outputs=layers.outputs)


def _blank_network(tables: Tables, settings: Settings) -> BPNetwork:
    if tables.known is not None and not (seen := tables.known.any(axis=0)).all():
        raise CheiloError(tr("No example gives output {column} of the network.", column=np.argmin(seen) + 1))
    layers = Layers(
        tables.inputs.shape[1],
        tuple(map(int, settings.hidden)),
        settings.activations,
        tables.targets.shape[1],
        settings.shortcut,
    )
    input_scaling = Scaling.of(tables.inputs, settings.input_scaling)
    target_scaling = Scaling.of(
        tables.targets, settings.target_scaling if settings.loss == "squared" else "none", tables.known
    )
    return BPNetwork(layers, settings.loss, np.zeros(layers.size), input_scaling, target_scaling)


def objective_for(network: BPNetwork, tables: Tables, settings: Settings) -> Objective:
    """The cost of `network`'s layers on `tables`, in the network's own scaling."""
    if network.loss != "squared" and not 0 <= tables.targets.min() <= tables.targets.max() <= 1:
        raise ValueError("Cross-entropy needs targets from 0 to 1.")
    if network.loss == "softmax" and not np.allclose(tables.targets.sum(axis=1), 1):
        raise ValueError("Softmax needs class numbers in a flat list, or rows of targets that sum to 1.")
    dtype: type[np.floating] = np.float32 if settings.single_precision else np.float64
    total = tables.weights.sum()
    decay: Reals = np.full(network.layers.size, settings.decay / total, dtype)
    for matrix in network.layers.matrices(decay):
        matrix[-1] = 0
    return Objective(
        network.layers,
        network.loss,
        inputs=with_bias(network.input_scaling.apply(tables.inputs), dtype),
        targets=network.target_scaling.apply(tables.targets).astype(dtype, copy=False),
        shares=(tables.weights / total).astype(dtype)[:, None],
        known=tables.known,
        decay=decay,
        anchor=network.weights.astype(dtype) if settings.anchored else np.zeros_like(decay),
    )


def _steps(
    objective: Objective, weights: Reals, settings: Settings, rng: np.random.Generator
) -> Iterator[tuple[Reals, float]]:
    match settings.optimiser:
        case "conjugate-gradients":
            return conjugate_gradients(objective, weights)
        case "gradient-descent":
            return gradient_descent(objective, weights, settings.learning_rate or 0.1)
        case "levenberg-marquardt":
            return levenberg_marquardt(objective, weights)
        case "adam":
            return adam(objective, weights, settings.learning_rate or 0.01, settings.batch, settings.steps, rng)


def _descend(
    objective: Objective,
    held_out: Objective | None,
    weights: Reals,
    settings: Settings,
    rng: np.random.Generator,
    progress: Progress | None,
) -> tuple[Reals, History]:
    errors: list[float] = []
    checks: list[float] = []
    kept = 0
    ending: Ending
    for step, (moved, error) in enumerate(islice(_steps(objective, weights, settings, rng), settings.steps + 1)):
        errors.append(error)
        if not error < _DIVERGED * (errors[0] + 1):
            raise CheiloError(tr("Training diverged at step {step}. Lower the learning rate.", step=step))
        if held_out:
            checks.append(held_out.run(moved).error)
        if not held_out or checks[step] < checks[kept]:
            kept, weights = step, moved
        if progress:
            progress(step / settings.steps)
        if error <= settings.goal or step - kept >= settings.patience:
            ending = "goal" if error <= settings.goal else "validation"
            break
    else:
        ending = "steps" if len(errors) > settings.steps else "converged"
    return weights, History(tuple(errors), tuple(checks), kept, ending)


@cache
def _thread_pools() -> Any:
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController()


def _blas_threads(multiplications: int) -> AbstractContextManager[object]:
    return _thread_pools().limit(limits=1, user_api="blas") if multiplications < _WORTH_THREADS else nullcontext()
