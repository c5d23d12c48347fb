"""Marking close-ups, unaided and from five clicks, on phantoms: needs no outside photo."""

import math
from dataclasses import replace
from functools import cache

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cheilo.anatomy import Cleft, Landmarks, check_landmarks, mouth_width
from cheilo.anatomy.names import BASE, EYES, cleft_names, required_names
from cheilo.anatomy.phantom import phantom
from cheilo.errors import CheiloError
from cheilo.marking import CLOSE_UP_CLICKS, NoFaceError, mark, scaled
from cheilo.marking.shape_prior import SHAPE
from cheilo.photo.photo import FLIP, Orientation, Photo
from tests.marking.support import clicks, mean_error

LEFT = Cleft(left="complete")


@cache
def marked(cleft=LEFT, tone=0.3, size=300):
    photo, truth = phantom(cleft, tone, seed=1, size=size)
    return photo, truth, mark(photo, clicks(truth))


@pytest.mark.parametrize("tone", [0.05, 0.95])
@pytest.mark.parametrize("cleft", [LEFT, Cleft(right="incomplete"), Cleft("complete", "complete"), Cleft()], ids=str)
def test_five_clicks_give_the_cleft_and_every_point(cleft, tone):
    photo, truth, marking = marked(cleft, tone)
    landmarks = marking.landmarks
    assert (landmarks.cleft, landmarks.cleft_confirmed) == (cleft, False)
    assert set(landmarks.points) == set(required_names(cleft))
    assert set(landmarks.proposed) == set(required_names(cleft)) - set(CLOSE_UP_CLICKS)
    assert all(landmarks.points[name] == truth.points[name] for name in CLOSE_UP_CLICKS)
    assert mean_error(landmarks, truth, landmarks.proposed) < 0.055
    check_landmarks(landmarks, photo.size)


@pytest.mark.parametrize("change", [Orientation(), FLIP, Orientation(False, 1), Orientation(True, 2)], ids=str)
def test_a_clear_close_up_needs_no_click(change):
    photo, truth, _ = marked()
    photo, truth = photo.reoriented(change), truth.reoriented(change, photo.size)
    landmarks = mark(photo).landmarks
    assert landmarks.cleft == truth.cleft
    assert set(landmarks.points) == set(landmarks.proposed) == set(required_names(truth.cleft))
    assert mean_error(landmarks, truth, landmarks.proposed) < 0.05


@pytest.mark.parametrize("hidden", [np.s_[150:], np.s_[:, 160:], np.s_[90:230, 90:230]])
def test_a_lip_that_is_cut_off_or_covered_is_not_guessed_at(hidden):
    photo, _, _ = marked()
    pixels = photo.pixels.copy()
    pixels[hidden] = (90, 160, 220)
    with pytest.raises(NoFaceError):
        mark(replace(photo, pixels=pixels))


def test_a_grey_photo_is_marked_too():
    photo, truth, _ = marked()
    grey = replace(photo, pixels=np.dstack([cv2.cvtColor(photo.pixels, cv2.COLOR_RGB2GRAY)] * 3))
    landmarks = mark(grey, clicks(truth)).landmarks
    assert landmarks.cleft == LEFT
    assert mean_error(landmarks, truth, landmarks.proposed) < 0.055


@pytest.mark.parametrize("change", [FLIP, Orientation(False, 1), Orientation(True, 2), Orientation(True, 3)], ids=str)
def test_marking_follows_a_flip_or_turn(change):
    photo, truth, marking = marked()
    carried = marking.reoriented(change, photo.size)
    afresh = mark(photo.reoriented(change), clicks(truth.reoriented(change, photo.size)))
    assert afresh.landmarks.cleft == carried.landmarks.cleft
    assert mean_error(afresh.landmarks, carried.landmarks) < 0.003
    assert mean_error(carried.refit(carried.landmarks).landmarks, carried.landmarks) < 1e-6
    assert (afresh.upright.quarter_turns + change.quarter_turns) % 4 == 0


def test_a_correction_stays_and_draws_its_neighbours_along():
    _, truth, marking = marked()
    before, step = marking.landmarks.points, 0.08 * mouth_width(truth.points)
    target = (before["ls"][0], before["ls"][1] + step)
    after = marking.refit(marking.landmarks.placed("ls", target)).landmarks
    assert after.points["ls"] == target and "ls" not in after.proposed
    assert after.points["cphi_r"][1] - before["cphi_r"][1] > 0.3 * step
    assert math.dist(after.points["sbal_l"], before["sbal_l"]) < 0.2 * step
    assert after.proposed["cphi_r"] > marking.landmarks.proposed["cphi_r"]


@pytest.mark.parametrize("right", ["none", "microform", "incomplete", "complete", "repaired"])
@pytest.mark.parametrize("left", ["none", "microform", "complete", "repaired"])
def test_any_cleft_that_the_user_states_gets_a_valid_set(right, left):
    photo, _, marking = marked()
    cleft = Cleft(right, left)
    landmarks = marking.refit(marking.landmarks.with_cleft(cleft)).landmarks
    assert (landmarks.cleft, landmarks.cleft_confirmed) == (cleft, True)
    assert set(landmarks.points) == set(required_names(cleft))
    check_landmarks(landmarks, photo.size)


def test_points_of_a_cleft_that_the_photo_does_not_show_are_doubtful():
    _, _, marking = marked()
    overruled = marking.refit(marking.landmarks.with_cleft(Cleft(right="complete")))
    assert set(cleft_names("r")) <= set(overruled.doubtful)
    assert len(marking.doubtful) < len(overruled.doubtful)


def test_a_follow_up_photo_gets_the_base_points():
    photo, truth = phantom(Cleft(left="repaired"), size=300)
    marking = mark(photo, clicks(truth).with_cleft(truth.cleft))
    assert marking.landmarks.cleft == truth.cleft
    assert set(marking.landmarks.points) == set(BASE)
    assert mean_error(marking.landmarks, truth, marking.landmarks.proposed) < 0.05
    assert not marking.cautions


def test_a_saved_marking_is_reopened_unchanged():
    photo, _, marking = marked()
    saved = replace(marking.landmarks, mm_per_pixel=0.2)
    assert mark(photo, saved).landmarks == saved


def test_a_given_cleft_point_opens_its_side():
    photo, truth, _ = marked(Cleft())
    assert mark(photo, clicks(truth).placed("noordhoff_r", truth.points["vermilion_r"])).landmarks.cleft.right.is_open


def test_cautions_name_each_fault_and_only_that():
    photo, truth, marking = marked()
    width = mouth_width(truth.points)
    assert marking.cautions == ()
    (none,) = marked(Cleft())[2].cautions
    assert "No cleft" in none
    (small,) = marked(size=120)[2].cautions
    assert "pixels wide" in small
    blurred = replace(photo, pixels=cv2.GaussianBlur(photo.pixels, (0, 0), 0.035 * width))
    assert any("blurred" in caution for caution in mark(blurred, clicks(truth)).cautions)


def test_a_covered_lip_is_pointed_out_and_doubted():
    photo, truth, _ = marked()
    centre, radius = np.int32(truth.points["cphi_l"]), int(0.7 * mouth_width(truth.points))
    covered = mark(
        replace(photo, pixels=cv2.circle(photo.pixels.copy(), centre, radius, (90, 160, 220), -1)), clicks(truth)
    )
    assert any("covered" in caution for caution in covered.cautions)
    assert {"ls", "cphi_r", "cphi_l"} <= set(covered.doubtful)


@pytest.mark.parametrize("shape", [(1, 1), (300, 400), (8, 40_000)])
def test_a_picture_without_a_face_asks_for_the_clicks(shape):
    noise = np.random.default_rng(0).integers(256, size=(*shape, 3), dtype=np.uint8)
    with pytest.raises(NoFaceError, match="ch_r"):
        mark(Photo(noise, ""))


@settings(max_examples=12)
@given(st.dictionaries(st.sampled_from(SHAPE), st.tuples(st.integers(0, 299), st.integers(0, 299)), min_size=2))
def test_any_clicks_are_kept_and_the_rest_stay_in_the_photo(points):
    photo, _, _ = marked()
    try:
        landmarks = mark(photo, Landmarks(LEFT, points)).landmarks
    except CheiloError as refusal:
        assert isinstance(refusal, NoFaceError) or "swapped" in str(refusal)
        return
    assert not landmarks.missing
    assert points.items() <= landmarks.points.items()
    assert all(0 <= x < 300 and 0 <= y < 300 for x, y in landmarks.points.values())
    assert all(0 <= confidence <= 1 for confidence in landmarks.proposed.values())


def test_a_close_up_is_given_no_eyes():
    for seed in range(6):
        photo, truth = phantom(LEFT, seed / 5, seed, size=300)
        assert not set(EYES) & set(mark(photo, clicks(truth)).landmarks.points)


def test_a_scale_from_a_caliper():
    _, truth, _ = marked()
    corners = truth.points["ch_r"], truth.points["ch_l"]
    assert scaled(truth, *corners, 33).mm_per_pixel * mouth_width(truth.points) == pytest.approx(33)
    for millimetres, cause in ((3.3, "3.3 mm wide"), (0, "above zero"), (math.nan, "above zero")):
        with pytest.raises(CheiloError, match=cause):
            scaled(truth, *corners, millimetres)
    with pytest.raises(CheiloError, match="too close"):
        scaled(truth, (5, 5), (6, 5), 10)
