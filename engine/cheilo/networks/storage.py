"""Networks as a JSON-ready description and named arrays. What comes back in is trusted in nothing."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from cheilo.arrays import Floats
from cheilo.errors import CheiloError
from cheilo.networks.scaling import Scaling
from cheilo.text import tr

FORMAT = 1
MOST_LAYERS = 100
# Far above any trained value, and low enough that an answer cannot overflow in a layer or two.
_LARGEST_STORED = 1e50

Description = dict[str, Any]
Arrays = dict[str, Floats]


def describe(kind: str, **fields: object) -> Description:
    """The description of a network of this `kind`."""
    return {"format": FORMAT, "kind": kind, **fields}


def scaling_arrays(name: str, scaling: Scaling) -> Arrays:
    """The arrays that `Stored.scaling` reads back."""
    return {f"{name}_centre": scaling.centre, f"{name}_spread": scaling.spread}


def require(sound: object, part: str) -> None:
    """Refuse a stored network, naming the `part` that is not `sound`."""
    if not sound:
        raise CheiloError(tr("The stored network is damaged: its entry '{part}' is missing or wrong.", part=part))


@dataclass(frozen=True, eq=False)
class Stored:
    """Checked access to a stored network of the expected `kind`."""

    kind: str
    description: Mapping[str, Any]
    arrays: Mapping[str, Any]

    def __post_init__(self) -> None:
        require(isinstance(self.description, Mapping), "description")
        if self.count("format") > FORMAT:
            raise CheiloError(tr("This network was saved by a newer version of Cheilo. Update Cheilo to use it."))
        self.choice("kind", [self.kind])

    def count(self, name: str) -> int:
        """A positive whole number."""
        value = self.description.get(name)
        require(type(value) is int and value > 0, name)
        return int(self.description[name])

    def choice(self, name: str, choices: list[Any]) -> Any:
        """One of `choices`."""
        value = self.description.get(name)
        require(value in choices and type(value) is type(choices[0]), name)
        return value

    def per_layer(self, name: str, item_type: type) -> tuple[Any, ...]:
        """A list with one `item_type` for each hidden layer."""
        items = self.description.get(name)
        require(type(items) is list and len(items) <= MOST_LAYERS and all(type(i) is item_type for i in items), name)
        return tuple(self.description[name])

    def array(self, name: str, *shape: int) -> Floats:
        """A copy of a finite array of exactly this `shape`."""
        array = self.arrays.get(name)
        require(isinstance(array, np.ndarray) and array.dtype.kind == "f" and array.shape == shape, name)
        values = np.array(array, dtype=np.float64)
        require((np.abs(values) < _LARGEST_STORED).all(), name)
        return values

    def positive(self, name: str, length: int) -> Floats:
        """A flat array of numbers that are safe to divide by."""
        values = self.array(name, length)
        require((values > 1 / _LARGEST_STORED).all(), name)
        return values

    def scaling(self, name: str, columns: int) -> Scaling:
        """The scaling that `scaling_arrays` wrote."""
        return Scaling(self.array(f"{name}_centre", columns), self.positive(f"{name}_spread", columns))

    def part(self, name: str) -> tuple[Any, dict[str, Any]]:
        """The description and arrays of a network inside this one, whose arrays' names begin with `name`."""
        prefix = f"{name}_"
        arrays = {key.removeprefix(prefix): self.arrays[key] for key in self.arrays if key.startswith(prefix)}
        return self.description.get(name), arrays
