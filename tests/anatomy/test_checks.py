from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cheilo.anatomy import Cleft, check_landmarks
from cheilo.anatomy.names import mirrored_name
from cheilo.anatomy.simulated import simulated_face
from cheilo.errors import CheiloError

FACE = simulated_face(np.random.default_rng(2), Cleft(left="complete"))


def turned(landmarks, angle):
    moved = {name: complex(*point) * np.exp(1j * angle) for name, point in landmarks.points.items()}
    return replace(landmarks, points={name: (at.real, at.imag) for name, at in moved.items()})


@given(st.integers(0, 10_000), st.floats(0, 7))
def test_a_face_passes_at_any_angle_and_its_unrenamed_mirror_image_does_not(seed, angle):
    face = turned(simulated_face(np.random.default_rng(seed)), angle)
    check_landmarks(face)
    with pytest.raises(CheiloError, match="swapped"):
        check_landmarks(replace(face, points={name: (-x, y) for name, (x, y) in face.points.items()}))


@pytest.mark.parametrize(
    ("first", "second"),
    [
        *((name, mirrored_name(name)) for name in ("en_r", "al_r", "sbal_r", "cphi_r", "ch_r")),
        ("sn", "ls"),
        ("ls", "sti"),
        ("cphi_l", "noordhoff_l"),
        ("sill_medial_l", "sill_lateral_l"),
        ("free_medial_l", "free_lateral_l"),
        ("noordhoff_l", "free_lateral_l"),
        ("al_l", "sbal_l"),
    ],
)
def test_a_swapped_pair_is_named(first, second):
    swapped = FACE.placed(first, FACE.points[second]).placed(second, FACE.points[first])
    with pytest.raises(CheiloError, match=f"({first} .*{second}|{second} .*{first}) .*swapped"):
        check_landmarks(turned(swapped, 1.0))


@pytest.mark.parametrize(
    ("landmarks", "cause"),
    [
        (FACE.without("sn", "noordhoff_l"), "missing.*sn, noordhoff_l"),
        (replace(FACE, cleft=Cleft()), "noordhoff_l.*said to have none"),
        (FACE.placed("ls", FACE.points["sn"]), "sn .* ls .* coincide"),
        (FACE.placed("ch_l", FACE.points["ch_r"]), "ch_r .* ch_l .* coincide"),
        (FACE.placed("al_r", (float("inf"), 3)), "al_r .* finite"),
        (FACE.placed("al_r", (-4, 3)), "al_r .* outside"),
    ],
)
def test_a_fault_is_named(landmarks, cause):
    with pytest.raises(CheiloError, match=cause):
        check_landmarks(landmarks, (900, 900))
