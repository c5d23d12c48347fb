"""A mass-spring sheet: mesh, springs and solver. Knows no anatomy. Positions are complex numbers, x + iy."""

from cheilo.tissue.bed import Bed
from cheilo.tissue.mesh import Mesh, triangulate
from cheilo.tissue.solver import Settled, Tissue
from cheilo.tissue.springs import Material, Springs

__all__ = ["Bed", "Material", "Mesh", "Settled", "Springs", "Tissue", "triangulate"]
