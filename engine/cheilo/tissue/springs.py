"""The springs within the sheet: structural, shear and bending. Each belongs to one triangle."""

from dataclasses import dataclass

import numpy as np

from cheilo.arrays import Floats, Positions
from cheilo.tissue.mesh import Mesh, signed_areas

# Past this exponent the force grows linearly, so that no stretch can overflow.
_STEEPEST = 8.0


@dataclass(frozen=True)
class Material:
    """Each kind of spring's share of the stiffness, and Fung's exponent B. All are assumptions."""

    structural: float = 1.0
    shear: float = 2.0
    bending: float = 0.1
    exponent: float = 1.0


def fung(strain: Floats, exponent: float) -> tuple[Floats, Floats, Floats]:
    """Energy, force and stiffness of Fung's elastic response, (exp(B strain) - 1) / B, for a modulus of 1."""
    curved = np.minimum(strain, _STEEPEST / exponent)
    beyond = strain - curved
    force = np.expm1(exponent * curved) / exponent
    stiffness = 1 + exponent * force
    energy = (force - curved) / exponent + beyond * (force + stiffness * beyond / 2)
    return energy, force + stiffness * beyond, stiffness


class Springs:
    """The elastic energy of a mesh, with `stiffness` per triangle.

    - Structural springs lie along the sides and resist any change of length, by Fung's law.
    - A shear spring joins a corner to where it would be had its triangle only turned and grown.
    - A bending spring stands between a corner and the opposite side. In a flat sheet a fold is a triangle pressed
      flat, so it acts on the area ratio J, with energy J + 1/J - 2: no finite force can complete the fold.
    """

    def __init__(self, mesh: Mesh, stiffness: Floats | float = 1.0, material: Material | None = None) -> None:
        self.mesh = mesh
        self._material = material = material or Material()
        sides = mesh.sides(mesh.rest)
        self._lengths, self._areas = np.abs(sides), signed_areas(sides)
        # With these weights a triangle's corners sum to the part of its deformation that no similarity explains.
        self._shear_weights = 1j * sides / (4 * self._areas[:, None])
        amount = stiffness * self._areas
        self._structural = (amount * material.structural / 3)[:, None]
        self._shear = amount * material.shear
        self._bending = amount * material.bending

    def strains(self, positions: Positions) -> Floats:
        """Each triangle's largest principal stretch, less 1."""
        corners = positions[self.mesh.triangles]
        size, shear = (corners * self._shear_weights.conj()).sum(axis=1), (corners * self._shear_weights).sum(axis=1)
        return np.asarray(np.abs(size) + np.abs(shear) - 1)

    def energy(self, positions: Positions) -> tuple[float, Positions]:
        """The energy and its gradient, which is minus the force on each mass. No triangle may be flipped."""
        sides = self.mesh.sides(positions)
        lengths = np.abs(sides)
        stretch_energy, tension, _ = fung(lengths / self._lengths - 1, self._material.exponent)
        pull = sides * (self._structural * tension / (self._lengths * lengths))
        shear = np.einsum("ij,ij->i", positions[self.mesh.triangles], self._shear_weights)
        ratio = signed_areas(sides) / self._areas

        gradient = pull[:, [1, 2, 0]] - pull[:, [2, 0, 1]]
        gradient += (2 * self._shear * shear)[:, None] * self._shear_weights.conj()
        gradient += (0.5j * self._bending * (1 - ratio**-2) / self._areas)[:, None] * sides
        energy = (
            (self._structural * stretch_energy).sum()
            + self._shear @ (shear.real**2 + shear.imag**2)
            + self._bending @ (ratio + 1 / ratio - 2)
        )
        return float(energy), self.mesh.gather(gradient.real) + 1j * self.mesh.gather(gradient.imag)

    def stiffness_blocks(self, positions: Positions) -> Floats:
        """Per triangle, the 6 x 6 Hessian over (x0, y0, ..., y2), less the terms that could make it indefinite."""
        sides = self.mesh.sides(positions)
        lengths = np.abs(sides)
        _, tension, stiffness = fung(lengths / self._lengths - 1, self._material.exponent)
        along = sides / lengths * np.sqrt(self._structural * stiffness) / self._lengths
        across = 1j * sides / lengths * np.sqrt(self._structural * np.maximum(tension, 0) / (self._lengths * lengths))
        ratio = signed_areas(sides) / self._areas

        # Each row is one mode of deformation, scaled by the root of its stiffness.
        modes = np.zeros((len(sides), 9, 3), dtype=np.complex128)
        for side, (start, end) in enumerate([(1, 2), (2, 0), (0, 1)]):
            for row, direction in ((side, along[:, side]), (side + 3, across[:, side])):
                modes[:, row, start], modes[:, row, end] = -direction, direction
        modes[:, 6] = np.sqrt(2 * self._shear)[:, None] * self._shear_weights.conj()
        modes[:, 7] = 1j * modes[:, 6]
        modes[:, 8] = (0.5j * np.sqrt(2 * self._bending / ratio**3) / self._areas)[:, None] * sides
        rows = modes.view(np.float64)
        return np.ascontiguousarray(rows.transpose(0, 2, 1)) @ rows
