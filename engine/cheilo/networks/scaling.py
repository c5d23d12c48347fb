"""Normalisation of a table's columns, kept with the network that learnt from it."""

from dataclasses import dataclass
from typing import Literal, Self

import numpy as np

from cheilo.arrays import Floats, Mask
from cheilo.networks.examples import Reals

# "columns" gives each column unit spread. "shared" divides all by one spread, which keeps distances in proportion:
# use it for pixels or coordinates.
ScalingKind = Literal["columns", "shared", "none"]

_ROUNDING = 1e-12


@dataclass(frozen=True, eq=False)
class Scaling:
    """Maps a value to `(value - centre) / spread`, column by column."""

    centre: Floats
    spread: Floats

    @classmethod
    def of(cls, table: Reals, kind: ScalingKind, known: Mask | None = None) -> Self:
        """The scaling that centres the known values of `table`. A constant column is centred only."""
        if kind == "none":
            return cls(np.zeros(table.shape[1]), np.ones(table.shape[1]))
        if kind not in ("columns", "shared"):
            raise ValueError(f"Unknown scaling {kind!r}.")
        count = np.full(table.shape[1], len(table)) if known is None else known.sum(axis=0)
        centre = table.sum(axis=0, dtype=np.float64) / count
        offsets = table - centre.astype(table.dtype)
        if known is not None:
            offsets *= known
        spread = np.sqrt(np.einsum("ij,ij->j", offsets, offsets).astype(np.float64) / count)
        # A column that differs only by rounding, such as a coordinate that a frame fixes, must not be magnified.
        varies = spread > _ROUNDING * np.maximum(np.abs(centre), min(1.0, spread.max()))
        # Summing rounds the mean, and a constant must scale to exactly zero.
        centre[~varies] += offsets[:, ~varies].sum(axis=0) / count[~varies]
        if kind == "shared" and varies.any():
            return cls(centre, np.full_like(spread, np.sqrt(np.mean(spread[varies] ** 2))))
        return cls(centre, np.where(varies, spread, 1.0))

    def apply(self, table: Reals) -> Reals:
        """`table` in the network's units."""
        scaled: Reals = table - self.centre.astype(table.dtype)
        scaled /= self.spread.astype(table.dtype)
        return scaled

    def undo(self, scaled: Reals) -> Floats:
        """`scaled` in the caller's units."""
        return np.asarray(scaled * self.spread + self.centre, dtype=np.float64)
