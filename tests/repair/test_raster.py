import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cheilo.arrays import as_complex
from cheilo.repair.raster import covering_triangles, pull_back
from cheilo.tissue import Mesh
from cheilo.tissue.mesh import inside
from tests.tissue.sheets import square

MESH, _ = square(5)
GRID = np.arange(50) + 1j * np.arange(40)[:, None]


@given(st.integers(0, 10_000))
def test_a_moved_mesh_covers_just_its_own_pixels_and_leads_each_back(seed):
    rng = np.random.default_rng(seed)
    turn, shift = rng.uniform(15, 45) * np.exp(1j * rng.uniform(0, 7)), complex(*rng.uniform(10, 30, 2))
    after = (MESH.rest - 0.5 - 0.5j) * turn + shift

    covering = covering_triangles(after[MESH.triangles], GRID.shape)
    sources = GRID + as_complex(pull_back(Mesh(MESH.rest * 30, MESH.triangles), after, covering))

    expected = (GRID - shift) / turn + 0.5 + 0.5j
    within = inside(np.array([0, 1, 1 + 1j, 1j]), expected.ravel()).reshape(GRID.shape)
    assert np.array_equal(covering >= 0, within)
    assert sources == pytest.approx(np.where(within, expected * 30, GRID), abs=1e-3)
