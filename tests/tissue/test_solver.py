import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.interpolate import griddata

from cheilo.arrays import as_pairs
from cheilo.tissue import Bed, Springs, Tissue
from tests.tissue.sheets import square

MESH, (LEFT, RIGHT, TOP, BOTTOM) = square(6)
BED = Bed()
STEP = 0.01
TIMES = STEP * np.arange(1, 151)


def pulled_as_one(stiffness, pull):
    """Every mass on a like spring, so that only the bed resists. Returns the displacement and force through time."""
    masses = Tissue(Springs(MESH), 0.0 * LEFT).masses
    tissue = Tissue(Springs(MESH), stiffness * masses, BED, tolerance=1e-11)
    shifts = np.array([(at - MESH.rest).real.mean() for at in tissue.move([MESH.rest + pull] * len(TIMES), STEP)])
    return shifts, stiffness * (pull - shifts)


@pytest.mark.parametrize("shift", [0.05, 0.6])
def test_a_held_stretch_relaxes_as_the_elastic_response_times_the_relaxation_function(shift):
    _, forces = pulled_as_one(1e6, shift)
    elastic = BED.stiffness * BED.depth * np.expm1(BED.exponent * shift / BED.depth) / BED.exponent
    # The stretch is applied during the first step, so on average half a step late.
    assert forces == pytest.approx([elastic * BED.relaxation(time - STEP / 2) for time in TIMES], rel=1e-3)


def test_a_small_steady_load_creeps_as_a_standard_linear_solid():
    shifts, forces = pulled_as_one(1e-4, 10.0)
    rate = BED.residual / BED.relaxation_time
    compliance = (1 - (1 - BED.residual) * np.exp(-rate * (TIMES - STEP / 2))) / BED.residual / BED.stiffness
    assert shifts == pytest.approx(forces * compliance, rel=2e-3)


def test_motion_ends_where_the_tissue_settles():
    tissue, targets = Tissue(Springs(MESH), 1e3 * (LEFT | RIGHT), tolerance=1e-7), MESH.rest + (0.3 + 0.2j) * RIGHT
    *_, last = tissue.move([targets] * 40, 0.2, density=0.05)
    assert last == pytest.approx(tissue.settle(targets).positions, abs=1e-4)


def test_a_warm_start_reaches_the_same_shape():
    tissue = Tissue(Springs(MESH), 1e3 * (LEFT | RIGHT))
    earlier = tissue.settle(MESH.rest + 0.5 * RIGHT)
    targets = MESH.rest + (0.45 + 0.1j) * RIGHT
    assert tissue.settle(targets, earlier).positions == pytest.approx(tissue.settle(targets).positions, abs=5e-4)


def test_the_shape_converges_as_the_mesh_is_refined():
    def shape(cells):
        mesh, sides = square(cells)
        bulge = 0.3 * np.sin(np.pi * mesh.rest.imag) * sides[1]
        positions = Tissue(Springs(mesh), 1e5 * np.any(sides, axis=0)).settle(mesh.rest + bulge).positions
        return griddata(as_pairs(mesh.rest), positions, np.random.default_rng(0).uniform(0.1, 0.9, (50, 2)))

    finest = shape(40)
    coarse, fine = (np.abs(shape(cells) - finest).max() for cells in (5, 20))
    assert fine < coarse / 4
    assert fine < 0.003


@given(st.integers(0, 10_000), st.floats(-4, 4), st.floats(-4, 3))
def test_no_triangle_flips_at_any_stiffness_or_step(seed, log_stiffness, log_seconds):
    rng = np.random.default_rng(seed)
    tissue = Tissue(Springs(MESH, 10.0**log_stiffness), 1e3 * (rng.random(len(MESH.rest)) < 0.4))
    # Targets in any order ask for folds.
    for positions in tissue.move([rng.permutation(MESH.rest) * 2], 10.0**log_seconds, density=0.05):
        assert MESH.areas(positions).min() > 0
