"""The flap as a mass-spring tissue, and the targets that a repaired lip sets for its masses."""

import numpy as np

from cheilo.arrays import Positions
from cheilo.repair.incisions import SPACING, Incisions
from cheilo.repair.lip import Lip
from cheilo.tissue import Springs, Tissue, triangulate
from cheilo.tissue.mesh import inside

# Relative to skin. Assumed: cartilage makes the nose stiffer, and the vermilion has no thick dermis.
NOSE_STIFFNESS = 1.6
VERMILION_STIFFNESS = 0.6
# Sutures all but fix a mass, and yield only to a landmark; a traced rim only leads it.
_LANDMARK_GRIP = 50_000.0
_FIRM_GRIP = 3000.0
_LIGHT_GRIP = 6.0


class Sheet:
    """Masses lie `spacing` apart in the lip and the base of the nose, and twice that in the cheeks."""

    def __init__(self, incisions: Incisions, spacing: float = 1.4 * SPACING) -> None:
        firm = [*incisions.outline, *incisions.inner, *incisions.landmarks]
        self._guides = [*firm, *incisions.leads]
        self.outline = np.concatenate([guide.rest[:-1] for guide in incisions.outline])
        seeds = _seeds(self.outline, incisions.nose, spacing)
        lines = [guide.rest for guide in self._guides]
        self.mesh, self._masses = triangulate(self.outline, lines, seeds, 0.65 * spacing)

        centres = self.mesh.rest[self.mesh.triangles].mean(axis=1)
        self.stiffness = np.ones(len(centres))
        self.stiffness[inside(incisions.vermilion, centres)] = VERMILION_STIFFNESS
        self.stiffness[inside(incisions.nose, centres)] = NOSE_STIFFNESS
        grip = np.zeros(len(self.mesh.rest))
        for index, masses in reversed(list(enumerate(self._masses))):
            grip[masses] = _FIRM_GRIP if index < len(firm) else _LIGHT_GRIP
        grip[[self.mass_at(position) for position in incisions.carried.values()]] = _LANDMARK_GRIP
        self.tissue = Tissue(Springs(self.mesh, self.stiffness), grip)

    def targets(self, lip: Lip) -> Positions:
        """Where each held mass belongs."""
        targets = self.mesh.rest.copy()
        for guide, masses in zip(self._guides, self._masses, strict=True):
            targets[masses] = guide.target(lip)
        return targets

    def mass_at(self, position: complex) -> int:
        """The mass that starts nearest to a position."""
        return int(np.abs(self.mesh.rest - position).argmin())


def _seeds(outline: Positions, nose: Positions, spacing: float) -> Positions:
    """A triangular lattice, alike on both sides of the midline, thinned away from the lip."""
    height = spacing * np.sqrt(3) / 2
    reach = int(outline.real.max() / spacing) + 1
    rows = np.arange(int(outline.imag.min() / height), int(outline.imag.max() / height) + 1)
    row, half_steps = np.meshgrid(rows, np.arange(-2 * reach, 2 * reach + 1))
    lattice = half_steps * spacing / 2 + 1j * row * height
    fine = (half_steps - row) % 2 == 0
    coarse = (row % 2 == 0) & ((half_steps - row) % 4 == 0)
    alae = np.sort(nose.imag)[2]
    near = (np.abs(lattice.real) < np.abs(nose.real).max() + 0.06) & (lattice.imag > alae - 0.1)
    return np.asarray(lattice[coarse | (fine & near)])
