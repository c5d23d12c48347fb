"""A triangle mesh whose edges follow given lines."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, cast

import numpy as np
import pythoncdt

from cheilo.arrays import Floats, Integers, Mask, Positions, as_complex, as_pairs

# Points that agree to this many decimals are one mass.
_DECIMALS = 7


@dataclass(frozen=True, eq=False)
class Mesh:
    """Masses at `rest`, and `triangles` (n, 3) of their indices, all of positive area."""

    rest: Positions
    triangles: Integers

    def sides(self, positions: Positions) -> Positions:
        """Each triangle's side vectors (n, 3); side `j` lies opposite corner `j`."""
        corners = positions[self.triangles]
        return corners[:, [2, 0, 1]] - corners[:, [1, 2, 0]]

    def areas(self, positions: Positions) -> Floats:
        """Signed areas: negative where a triangle has flipped."""
        return signed_areas(self.sides(positions))

    def gather(self, per_corner: Floats) -> Floats:
        """Sum values (n, 3) onto the masses."""
        return np.bincount(self.triangles.ravel(), per_corner.ravel(), len(self.rest)).astype(np.float64, copy=False)


def signed_areas(sides: Positions) -> Floats:
    """The areas of triangles, from `Mesh.sides`."""
    return (sides[:, 0].conj() * sides[:, 1]).imag / 2


def inside(polygon: Positions, positions: Positions) -> Mask:
    """Which positions the closed polygon winds round."""
    start, end = polygon, np.roll(polygon, -1)
    height = positions.imag[:, None]
    position, side = np.nonzero((start.imag <= height) != (end.imag <= height))
    along = (end - start)[side]
    crosses_to_the_right = (along.conj() * (positions[position] - start[side])).imag * along.imag > 0
    return np.bincount(position, crosses_to_the_right * np.sign(along.imag), len(positions)).astype(bool)


def triangulate(
    outline: Positions, lines: Sequence[Positions], seeds: Positions, clearance: float
) -> tuple[Mesh, list[Integers]]:
    """Mesh the inside of `outline`, with a mass at each point of `lines` and at each seed clear of them.

    Returns the mesh and each line's mass indices. Lines may share points, cross, and lie on the outline.
    """
    chains = [np.append(outline, outline[0]), *lines]
    fixed, index = np.unique(np.concatenate(chains).round(_DECIMALS), return_inverse=True)
    indices = np.split(index, np.cumsum([len(chain) for chain in chains])[:-1])
    edges = np.concatenate([np.column_stack([chain[:-1], chain[1:]]) for chain in indices])
    edges = np.unique(np.sort(edges[edges[:, 0] != edges[:, 1]], axis=1), axis=0)
    seeds = seeds[inside(outline, seeds)]
    seeds = seeds[np.abs(seeds[:, None] - fixed).min(axis=1) > clearance]

    delaunay = pythoncdt.Triangulation(
        pythoncdt.VertexInsertionOrder.AUTO, pythoncdt.IntersectingConstraintEdges.TRY_RESOLVE, 10.0**-_DECIMALS
    )
    # Before Python 3.12, numpy's types do not declare the buffer protocol that these calls use.
    delaunay.insert_vertices(cast(Any, as_pairs(np.concatenate([fixed, seeds]))))
    delaunay.insert_edges(cast(Any, np.ascontiguousarray(edges, dtype=np.uintc)))
    delaunay.erase_super_triangle()
    rest = as_complex(delaunay.vertices_array().view(np.float64).reshape(-1, 2))
    hull = Mesh(rest, delaunay.triangles_array()["vertices"].astype(np.intp))
    # Rounding leaves slivers along straight lines; they hold no tissue.
    solid = hull.areas(rest) > 1e-4 * clearance**2
    return Mesh(rest, hull.triangles[solid & inside(outline, rest[hull.triangles].mean(axis=1))]), indices[1:]
