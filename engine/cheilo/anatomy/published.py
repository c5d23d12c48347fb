"""The published figures, and the assumptions beside them, as read from their one data file."""

from functools import cache
from typing import Literal

import msgspec
import numpy as np
from numpy.typing import ArrayLike

import cheilo_assets
from cheilo.anatomy.cleft import Extent
from cheilo.arrays import Floats

Status = Literal["abstract", "second-hand", "unverified", "assumed"]


class Figure(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One reported mean of unilateral clefts. `months` is None before surgery, `extent` None for a mixed group."""

    measure: str
    mean: float
    source: str
    status: Status
    sd: float | None = None
    patients: int | None = None
    months: float | None = None
    extent: Extent | None = None
    note: str = ""


class Course(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """How one quantity changes as a complete cleft's repair heals."""

    months: tuple[float, ...]
    mean: tuple[float, ...]
    sd: float
    status: Status
    sources: tuple[str, ...]
    note: str = ""

    def over(self, months: ArrayLike) -> Floats:
        """The mean at each time since surgery; it holds steady beyond the first and last figures."""
        return np.asarray(np.interp(np.log1p(months), np.log1p(self.months), self.mean))

    def at(self, months: float) -> float:
        """The mean at one time."""
        return float(self.over(months))


class Technique(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What a procedure changes in the landmarks' positions."""

    status: Status = "assumed"
    sources: tuple[str, ...] = ()
    note: str = ""
    philtral_width: float | None = None
    overcorrects_nostril: bool = False


class Published(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The whole data file."""

    sources: dict[str, str]
    reported: dict[str, tuple[Figure, ...]]
    healing: dict[str, Course]
    procedures: dict[str, Technique]

    @property
    def figures(self) -> tuple[Figure, ...]:
        """Every reported mean."""
        return self.reported["figures"]

    def technique(self, family: str) -> Technique:
        """What sets a built-in procedure apart; for most, nothing."""
        return self.procedures.get(family, Technique())

    def nostril_height(self, family: str) -> Course:
        """The repaired nostril's height over the sound one's."""
        overcorrected = self.technique(family).overcorrects_nostril
        return self.healing["overcorrected_nostril_height_ratio" if overcorrected else "nostril_height_ratio"]


@cache
def published() -> Published:
    """The figures that ship with Cheilo."""
    return msgspec.toml.decode((cheilo_assets.ROOT / "outcome" / "published.toml").read_bytes(), type=Published)
