import cmath

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cheilo.anatomy import face_frame, mouth_width
from cheilo.anatomy.frame import complex_points
from cheilo.anatomy.names import EYES
from cheilo.anatomy.simulated import simulated_face


@given(st.integers(0, 10**6), st.floats(-3.2, 3.2), st.floats(0.05, 20), st.booleans())
def test_the_frame_takes_out_shift_roll_and_size(seed, angle, scale, close_up):
    points = simulated_face(np.random.default_rng(seed)).without(*EYES * close_up).points
    moved = {name: point * cmath.rect(scale, angle) + 70 - 30j for name, point in complex_points(points).items()}
    moved = {name: (point.real, point.imag) for name, point in moved.items()}
    here, there = (face_frame(each).to_face(list(each.values())) for each in (points, moved))
    assert there == pytest.approx(here, abs=1e-9)
    assert face_frame(moved).to_photo(there) == pytest.approx(np.array(list(moved.values())), abs=1e-6)


def test_the_frame_is_level_with_the_eyes_and_one_mouth_wide():
    points = simulated_face(np.random.default_rng(0)).points
    face = face_frame(points).points_to_face(points)
    assert face["en_r"] == pytest.approx((-face["en_l"][0], face["en_l"][1]))
    assert face["en_l"][0] > 0 > face["en_l"][1]
    assert face["ch_r"][1] == pytest.approx(-face["ch_l"][1])
    assert mouth_width(face) == pytest.approx(1)


def test_a_mirrored_frame_swaps_the_sides():
    points = simulated_face(np.random.default_rng(1)).points
    frame = face_frame(points)
    x, y = frame.points_to_face(points)["al_r"]
    assert frame.mirrored().points_to_face(points)["al_l"] == pytest.approx((-x, y))
