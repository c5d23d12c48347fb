"""The painted clefts that the lip network learns from."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from cheilo.anatomy import SIDES
from cheilo.anatomy.names import mirrored_name, sutured_pairs
from cheilo.marking.lip_network import SIZE
from cheilo.marking.shape_prior import LIP, Sighting, fit_shape
from tests.marking.training.camera import example
from tests.marking.training.painting import CANVAS
from tests.marking.training.shapes import random_cleft, random_shape

seeds = st.integers(0, 10_000)


def drawn(seed):
    rng = np.random.default_rng(seed)
    cleft = random_cleft(rng)
    return rng, cleft, random_shape(rng, cleft)


@given(seeds)
def test_sutured_pairs_part_on_open_sides_only(seed):
    _, cleft, shape = drawn(seed)
    for side in SIDES:
        (sill, outer_sill), (peak, outer_peak), _ = sutured_pairs(side)
        gap = abs((shape[sill] - shape[outer_sill]).real) + abs((shape[peak] - shape[outer_peak]).real)
        assert cleft.on(side) == "microform" or (gap > 0.1) == (side in cleft.open_sides)


@given(seeds)
def test_an_example_keeps_its_points_and_extents_on_their_sides(seed):
    rng, _, shape = drawn(seed)
    pixels = np.full((*CANVAS.shape, 3), 90, np.uint8)
    pixels[:, CANVAS.x > shape["sn"].real] = 200
    features, places, extents = example(rng, pixels, CANVAS.in_pixels([shape[name] for name in LIP]), [0, 3])
    assert features.shape == (SIZE, SIZE, 4) and np.isfinite(features).all()
    assert places[LIP.index("ch_r"), 0] < places[LIP.index("ch_l"), 0]
    lighter_half = int(features[:, SIZE // 2 :, 0].mean() > features[:, : SIZE // 2, 0].mean())
    assert extents[lighter_half] == 3


@given(seeds)
def test_the_prior_favours_neither_side(seed):
    _, cleft, shape = drawn(seed)
    seen = {name: 100 * shape[name] for name in ("al_r", "sn", "ch_r", "ch_l")}
    mirrored = {mirrored_name(name): -at.conjugate() for name, at in seen.items()}
    fit = fit_shape(cleft, [Sighting(seen, dict.fromkeys(seen, 0.01))]).points
    other = fit_shape(cleft.mirrored(), [Sighting(mirrored, dict.fromkeys(mirrored, 0.01))]).points
    assert max(abs(at + other[mirrored_name(name)].conjugate()) for name, at in fit.items()) < 0.01
