"""Tables of examples, checked once on the way in."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cheilo.arrays import Mask
from cheilo.errors import CheiloError
from cheilo.text import tr

# Single or double precision: every step keeps the one it is given.
Reals = NDArray[np.floating[Any]]

# Sums of squares of such values still fit single precision.
LARGEST_VALUE = 1e15
MOST_CLASSES = 10_000


@dataclass(frozen=True, eq=False)
class Examples:
    """What a network learns from, or is checked against.

    `inputs` is (examples, inputs). `targets` is (examples, outputs), or a class number from 0 for each example.
    An example of weight 2 counts as two. `known` has the shape of `targets`; where it is false, the target is
    ignored and may be NaN.
    """

    inputs: ArrayLike
    targets: ArrayLike
    weights: ArrayLike | None = None
    known: ArrayLike | None = None


@dataclass(frozen=True, eq=False)
class Tables:
    """Checked examples: finite, two-dimensional, of positive weight, and with zero for each unknown target."""

    inputs: Reals
    targets: Reals
    weights: Reals
    known: Mask | None


def as_table(values: ArrayLike, columns: int | None = None) -> Reals:
    """`values` as finite numbers, an example a row. A flat list is one column or, if more are expected, one row."""
    table = np.asarray(values)
    if table.dtype != np.float32:
        table = table.astype(np.float64, copy=False)
    if table.ndim == 1:
        table = table[:, None] if columns in (None, 1) else table[None]
    if table.ndim != 2 or table.shape[1] == 0 or columns not in (None, table.shape[1]):
        raise ValueError(f"Expected a table of shape (examples, {columns or 'columns'}), not {np.shape(values)}.")
    if not -LARGEST_VALUE < table.min(initial=0) <= table.max(initial=0) < LARGEST_VALUE:
        row, column = np.argwhere(~(np.abs(table) < LARGEST_VALUE))[0]
        raise CheiloError(
            tr(
                "Row {row}, column {column} holds {value}, which the network cannot compute with.",
                row=row + 1,
                column=column + 1,
                value=table[row, column],
            )
        )
    return table


def one_hot(classes: ArrayLike, count: int | None = None) -> Reals:
    """A row for each class number, with 1 in that class's column."""
    numbers = as_table(classes, 1)[:, 0]
    limit = count or MOST_CLASSES
    if ((numbers < 0) | (numbers >= limit) | (numbers % 1 != 0)).any():
        raise ValueError(f"Classes are whole numbers from 0 to {limit - 1}.")
    return np.asarray(numbers[:, None] == np.arange(count or int(numbers.max(initial=0)) + 1), dtype=np.float64)


def check_examples(
    examples: Examples, *, classes: bool = False, inputs: int | None = None, outputs: int | None = None
) -> Tables:
    """Check `examples`, and their numbers of `inputs` and `outputs` if given. `classes` allows class numbers."""
    table = as_table(examples.inputs, inputs)
    given, known = np.asarray(examples.targets), None
    if examples.known is not None:
        known = np.asarray(examples.known, dtype=np.bool_)
        if classes or known.shape != given.shape:
            raise ValueError("`known` needs the shape of `targets`. Leave out examples of unknown class.")
        given = np.where(known, given, 0)
    targets = one_hot(given, outputs) if classes and given.ndim == 1 else as_table(given, outputs)
    weights = np.ones(len(table)) if examples.weights is None else as_table(examples.weights, 1)[:, 0]
    if not len(table) == len(targets) == len(weights):
        raise ValueError(
            f"There are {len(table)} rows of inputs, {len(targets)} of targets and {len(weights)} weights."
        )
    if (weights < 0).any():
        raise ValueError("An example's weight cannot be negative.")
    known = None if known is None or known.all() else known.reshape(targets.shape)
    used = (weights > 0) if known is None else (weights > 0) & known.any(axis=1)
    if not used.any():
        raise CheiloError(tr("There are no examples to learn from."))
    if used.all():
        return Tables(table, targets, weights, known)
    return Tables(table[used], targets[used], weights[used], None if known is None else known[used])
