import cv2
import numpy as np
import pytest

from cheilo.anatomy.checks import check_landmarks
from cheilo.anatomy.cleft import Cleft
from cheilo.anatomy.frame import face_frame
from cheilo.anatomy.measures import measure
from cheilo.anatomy.names import OUTLINE, sutured_pairs
from cheilo.anatomy.phantom import draw_phantom
from cheilo.anatomy.simulated import simulated_face
from tests.generated.opener import generated_photo, open_cleft, read_intact
from tests.generated.variations import VARIATIONS, varied

CLEFTS = [Cleft(left="microform"), Cleft(right="incomplete"), Cleft(left="complete"), Cleft("complete", "incomplete")]


@pytest.fixture(scope="module")
def intact():
    landmarks = simulated_face(np.random.default_rng(0), Cleft(), size=300, opening=0)
    return draw_phantom(landmarks, 300), landmarks.without(*OUTLINE)


@pytest.mark.parametrize("cleft", CLEFTS, ids=lambda cleft: cleft.description)
def test_the_cleft_is_valid_and_its_truth_is_closed(intact, cleft):
    opened = open_cleft(*intact, cleft)
    check_landmarks(opened.before, opened.photo.size)
    assert opened.truth.points.keys() == opened.before.points.keys()
    for name, point in intact[1].points.items():
        assert opened.truth.points[name] == pytest.approx(point)
    for side in cleft.open_sides:
        for medial, lateral in sutured_pairs(side):
            assert opened.truth.points[medial] == opened.truth.points[lateral]


def test_a_more_extensive_cleft_is_wider(intact):
    widths = [measure(cleft, open_cleft(*intact, cleft).before.points)["cleft_width_ratio"] for cleft in CLEFTS[:3]]
    assert widths[0] < 0.15 < widths[1] < widths[2] > 0.3


def test_nothing_of_the_missing_tissue_survives(intact):
    photo, landmarks = intact
    opened = open_cleft(photo, landmarks, CLEFTS[2])
    tattooed = photo.pixels.copy()
    tattooed[opened.destroyed] = (0, 255, 0)
    assert opened.destroyed.sum() > 200
    again = open_cleft(generated_photo(tattooed), landmarks, CLEFTS[2])
    assert np.array_equal(again.photo.pixels, opened.photo.pixels)


def test_only_the_nose_and_mouth_change(intact):
    opened = open_cleft(*intact, CLEFTS[3])
    changed = np.argwhere((opened.photo.pixels != opened.original.pixels).any(axis=2))[:, ::-1]
    x, y = face_frame(intact[1].points).to_face(changed).T
    assert np.abs(x).max() < 1
    assert -1.15 < y.min() < y.max() < 0.25


def test_the_shared_faces_open(shared):
    for index, path in enumerate(sorted((shared / "photos/infants").glob("*.png"))[::3]):
        opened = open_cleft(*read_intact(path), CLEFTS[index % len(CLEFTS)], seed=index)
        check_landmarks(opened.before, opened.photo.size)


@pytest.mark.parametrize("variation", VARIATIONS)
def test_landmarks_follow_each_variation(intact, variation):
    photo, landmarks = intact
    spot = tuple(round(value) for value in landmarks.points["sn"])
    spotted = generated_photo(cv2.circle(np.full_like(photo.pixels, 60), spot, 3, (250, 250, 250), -1))
    changed, moved = variation(spotted, landmarks, np.random.default_rng(1))
    assert changed.sha256 != spotted.sha256
    brightness = changed.pixels.mean(axis=2)
    found = np.argwhere(brightness > 0.75 * brightness.max()).mean(axis=0)[::-1]
    assert found == pytest.approx(moved.points["sn"], abs=1)


def test_variations_are_seeded(intact):
    first, again, other = (varied(*intact, seed)[0].sha256 for seed in (1, 1, 2))
    assert first == again != other
