import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cheilo.tissue import Bed, Material, Springs, Tissue
from cheilo.tissue.springs import fung
from tests.tissue.sheets import square

MESH, (LEFT, RIGHT, TOP, BOTTOM) = square(6)
KINDS = {
    "structural": Material(1, 0, 0),
    "shear": Material(0, 1, 0),
    "bending": Material(0, 0, 1),
    "all": Material(),
}


def noise(rng):
    return rng.standard_normal(len(MESH.rest)) + 1j * rng.standard_normal(len(MESH.rest))


def energy(kind, positions):
    return Springs(MESH, material=KINDS[kind]).energy(positions)[0]


@pytest.mark.parametrize("kind", KINDS)
@given(seed=st.integers(0, 10_000))
def test_forces_are_the_slope_of_the_energy(kind, seed):
    rng = np.random.default_rng(seed)
    springs = Springs(MESH, rng.uniform(0.5, 3, len(MESH.triangles)), KINDS[kind])
    positions, nudge = MESH.rest * (1.2 + 0.4j) + 0.01 * noise(rng), 1e-7 * noise(rng)
    difference = (springs.energy(positions + nudge)[0] - springs.energy(positions - nudge)[0]) / 2
    assert np.vdot(springs.energy(positions)[1], nudge).real == pytest.approx(difference, rel=1e-5, abs=1e-13)


def test_the_beds_force_is_the_slope_of_its_energy():
    rng = np.random.default_rng(0)
    displacement, nudge = 0.3 * noise(rng), 1e-7 * noise(rng)
    difference = (Bed().elastic(displacement + nudge)[0] - Bed().elastic(displacement - nudge)[0]) / 2
    assert (Bed().elastic(displacement)[1].conj() * nudge).real == pytest.approx(difference, rel=1e-5)


def test_at_rest_the_stiffness_is_the_curvature_of_the_energy():
    springs, nudge = Springs(MESH), 1e-5 * noise(np.random.default_rng(1))
    local = np.ascontiguousarray(nudge[MESH.triangles]).view(np.float64)
    quadratic = np.einsum("ti,tij,tj->", local, springs.stiffness_blocks(MESH.rest), local) / 2
    assert springs.energy(MESH.rest + nudge)[0] == pytest.approx(quadratic, rel=1e-3)


def test_the_response_is_exponential_and_never_overflows():
    strain = np.array([-0.5, 0, 0.3, 1, 1e6])
    _, force, _ = fung(strain, 2.0)
    assert force[:4] == pytest.approx(np.expm1(2 * strain[:4]) / 2)
    assert np.isfinite(force[4])


def test_turning_and_shifting_cost_nothing():
    assert energy("all", MESH.rest * np.exp(1.1j) + 5) == pytest.approx(0, abs=1e-12)


def test_structural_springs_hold_the_surface_against_stretch():
    assert energy("structural", 1.3 * MESH.rest) == pytest.approx(np.exp(0.3) - 1.3)
    assert energy("shear", 1.3 * MESH.rest) == pytest.approx(0, abs=1e-12)


def test_shear_springs_resist_shear():
    sheared = MESH.rest + 0.4 * MESH.rest.imag
    assert energy("shear", sheared) == pytest.approx(0.2**2)
    assert energy("bending", sheared) == pytest.approx(0, abs=1e-12)


def test_bending_springs_resist_folding():
    flattened = MESH.rest.real + 1e-4j * MESH.rest.imag
    assert energy("bending", flattened) > 1000 * (energy("structural", flattened) + energy("shear", flattened))


def test_virtual_springs_keep_far_tissue_in_its_place():
    def far_side_moves(bed):
        tissue = Tissue(Springs(MESH), 1e4 * RIGHT, bed)
        return np.abs(tissue.settle(MESH.rest + 0.1).positions - MESH.rest)[LEFT].mean()

    assert far_side_moves(Bed(stiffness=1e-6)) == pytest.approx(0.1, rel=0.01)
    assert far_side_moves(Bed(stiffness=60)) < 0.01


def test_stiffer_tissue_takes_less_of_a_stretch():
    stiff = MESH.rest[MESH.triangles].mean(axis=1).real < 0.5
    springs = Springs(MESH, np.where(stiff, 3.0, 1.0))
    settled = Tissue(springs, 1e4 * (LEFT | RIGHT), Bed(stiffness=1e-6)).settle(MESH.rest + 0.1 * RIGHT)
    strains = springs.strains(settled.positions)
    assert strains[~stiff].mean() > 2 * strains[stiff].mean()
