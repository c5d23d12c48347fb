"""Curves in the plane, as arrays of complex points."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cheilo.arrays import Floats, Positions


def ramp(value: Any, zero_at: float, one_at: float) -> NDArray[Any]:
    """A smooth step from 0 to 1, in the precision of `value`."""
    share = np.clip((value - zero_at) / (one_at - zero_at), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def distances_along(curve: Positions) -> Floats:
    """The length of the curve up to each of its points."""
    return np.concatenate([[0.0], np.cumsum(np.abs(np.diff(curve)))])


def evenly(curve: Positions, count: int) -> Positions:
    """`count` equally spaced points from one end of the curve to the other."""
    along = distances_along(curve)
    return np.interp(np.linspace(0, along[-1], count), along, curve)


def subdivided(corners: Positions, pieces: Sequence[int]) -> Positions:
    """The polyline with each side cut into so many equal pieces; its corners stay."""
    return np.interp(np.arange(sum(pieces) + 1), np.cumsum([0, *pieces]), corners)


def bowed(start: complex, end: complex, sag: float, count: int = 33) -> Positions:
    """An arc whose middle lies `sag` chord lengths off the chord: below it, when the chord runs to the right."""
    along = np.linspace(0, 1, count)
    return start + (end - start) * (along + 1j * sag * np.sin(np.pi * along))


def sag_through(start: complex, end: complex, point: complex) -> float:
    """The `sag` of the arc through `point`."""
    place = (point - start) / (end - start)
    return place.imag / max(float(np.sin(np.pi * place.real)), 0.5)


def rounded(corners: Positions, passes: int = 2) -> Positions:
    """A smooth curve through every corner (four-point subdivision); each pass doubles the number of sides."""
    for _ in range(passes):
        padded = np.concatenate([[2 * corners[0] - corners[1]], corners, [2 * corners[-1] - corners[-2]]])
        middles = (9 * (padded[1:-2] + padded[2:-1]) - padded[:-3] - padded[3:]) / 16
        corners = np.insert(corners, np.arange(1, len(corners)), middles)
    return corners


def height_at(curve: Positions, x: Floats) -> Floats:
    """The y of a curve that runs to the right, level beyond its ends."""
    return np.interp(x, np.maximum.accumulate(curve.real), curve.imag)
