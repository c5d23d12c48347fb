"""Which triangle covers each pixel, and where in the photo that pixel comes from."""

import numpy as np

from cheilo.arrays import Floats32, Integers, Positions
from cheilo.tissue.mesh import Mesh, signed_areas


def covering_triangles(corners: Positions, shape: tuple[int, int]) -> Integers:
    """For triangles (n, 3) in pixels, the index of the one over each pixel's centre, or -1."""
    top, middle, bottom = np.take_along_axis(corners, corners.imag.argsort(axis=1), axis=1).T
    first, stop = (np.clip(np.ceil(corner.imag), 0, shape[0]).astype(np.intp) for corner in (top, bottom))
    triangle, row = _runs(first, stop - first)

    def crossing(start: Positions, end: Positions) -> Floats32:
        slope = (end - start).real / np.maximum((end - start).imag, 1e-12)
        return np.asarray(start.real[triangle] + (row - start.imag[triangle]) * slope[triangle])

    long = crossing(top, bottom)
    short = np.where(row < middle.imag[triangle], crossing(top, middle), crossing(middle, bottom))
    left, right = np.clip(np.ceil([np.minimum(long, short), np.maximum(long, short)]), 0, shape[1]).astype(np.intp)
    span, pixel = _runs(row * shape[1] + left, right - left)
    covering = np.full(shape, -1, np.intp)
    covering.ravel()[pixel] = triangle[span]
    return covering


def pull_back(before: Mesh, after: Positions, covering: Integers) -> Floats32:
    """The (x, y) offset from each pixel to its place on the `before` mesh; zero where no triangle covers it."""
    sides, moves = before.sides(after), (before.rest - after)[before.triangles]
    weights = 0.5j * sides / signed_areas(sides)[:, None]
    per_column, per_row = (moves * weights.real).sum(axis=1), (moves * weights.imag).sum(axis=1)
    anchor = after[before.triangles[:, 0]]
    at_origin = moves[:, 0] - per_column * anchor.real - per_row * anchor.imag
    # The zero at the end serves index -1.
    offset, across, down = (
        np.append(part, 0).astype(np.complex64).take(covering) for part in (at_origin, per_column, per_row)
    )
    rows, columns = covering.shape
    offset += across * np.arange(columns, dtype=np.complex64) + down * np.arange(rows, dtype=np.complex64)[:, None]
    return offset.view(np.float32).reshape(rows, columns, 2)


def _runs(starts: Integers, lengths: Integers) -> tuple[Integers, Integers]:
    """For consecutive runs of numbers, each member's run and value."""
    run = np.repeat(np.arange(len(starts)), lengths)
    return run, np.arange(len(run)) + (starts + lengths - np.cumsum(lengths))[run]
