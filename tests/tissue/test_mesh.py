from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cheilo.tissue import triangulate
from cheilo.tissue.mesh import inside


@given(st.integers(0, 10_000))
def test_the_mesh_fills_its_outline_and_follows_its_lines(seed):
    rng = np.random.default_rng(seed)
    outline = rng.uniform(0.6, 1, 24) * np.exp(2j * np.pi * np.arange(24) / 24)
    line = np.linspace(-0.4, 0.4, 6) * np.exp(1j * rng.uniform(0, 3))
    seeds = rng.uniform(-1, 1, 80) + 1j * rng.uniform(-1, 1, 80)

    mesh, (masses,) = triangulate(outline, [line], seeds, 0.05)

    areas = mesh.areas(mesh.rest)
    assert areas.min() > 0
    assert areas.sum() == pytest.approx((outline.conj() * np.roll(outline, -1)).imag.sum() / 2, rel=1e-5)
    assert mesh.rest[masses] == pytest.approx(line, abs=1e-6)
    for start, end in pairwise(masses):
        assert (np.isin(mesh.triangles, [start, end]).sum(axis=1) == 2).any()


def test_a_notch_is_outside_whichever_way_the_polygon_runs():
    notched = np.array([0, 3, 3 + 2j, 2 + 2j, 1.5 + 0.5j, 1 + 2j, 2j])
    positions = np.array([0.5 + 1j, 1.5 + 1.5j, 1.5 + 0.2j, 4 + 1j])
    for polygon in (notched, notched[::-1]):
        assert inside(polygon, positions).tolist() == [True, False, True, False]
