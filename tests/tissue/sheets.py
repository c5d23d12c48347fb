import numpy as np

from cheilo.tissue import triangulate


def square(cells=8):
    """A unit square, and which of its masses lie on the left, right, top and bottom sides."""
    steps = np.arange(cells) / cells
    outline = np.concatenate([steps, 1 + 1j * steps, 1 + 1j - steps, 1j - 1j * steps])
    column, row = np.meshgrid(np.arange(cells + 1), np.arange(cells + 1))
    mesh, _ = triangulate(outline, [], ((column + row % 2 / 2 + 1j * row) / cells).ravel(), 0.45 / cells)
    x, y = mesh.rest.real, mesh.rest.imag
    return mesh, (x < 1e-6, x > 1 - 1e-6, y < 1e-6, y > 1 - 1e-6)
