"""Marking with no clicks, on the shared faces."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from cheilo.anatomy import Cleft, Landmarks, check_landmarks
from cheilo.anatomy.names import BASE, EYES
from cheilo.errors import CheiloError
from cheilo.marking import SeveralFacesError, find_faces, mark
from cheilo.photo.photo import FLIP, Orientation, Photo
from tests.marking.support import clicks, labelled, mean_error

CHILD = "cleft/colour-left-incomplete.png"


@pytest.mark.parametrize("name", [CHILD, "cleft/child-left-complete.jpg", "cleft/adult-bilateral.jpg"])
def test_a_cleft_face_and_its_mirror_image(shared, name):
    photo, truth = labelled(shared / "photos" / name)
    found = mark(photo).landmarks
    assert found.cleft == truth.cleft
    assert set(found.proposed) == set(found.points) == set(truth.points)
    assert mean_error(found, truth) < 0.05
    check_landmarks(found, photo.size)
    mirrored = mark(photo.reoriented(FLIP)).landmarks.reoriented(FLIP, photo.size)
    assert mirrored.cleft == found.cleft
    assert mean_error(mirrored, found) < 0.003


def test_no_intact_face_is_given_a_cleft(shared):
    paths = [path for kind in ("intact", "infants") for path in (shared / "photos" / kind).glob("*.[jp][pn]g")]
    assert len(paths) == 30
    for path in paths:
        photo, truth = labelled(path)
        marking = mark(photo)
        assert marking.landmarks.cleft == Cleft(), path.name
        assert "No cleft" in marking.cautions[0]
        assert mean_error(marking.landmarks, truth, BASE) < 0.05


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_a_face_on_its_side_or_upside_down(shared, turns):
    photo, truth = labelled(shared / "photos" / CHILD)
    change = Orientation(quarter_turns=turns)
    marking = mark(photo.reoriented(change))
    assert marking.landmarks.cleft == truth.cleft
    assert mean_error(marking.landmarks, truth.reoriented(change, photo.size)) < 0.05
    assert marking.upright == change.inverse()


def test_a_small_face_in_a_large_photo(shared):
    photo, truth = labelled(shared / "photos" / CHILD)
    wide = replace(photo, pixels=np.pad(photo.pixels, ((0, 2500), (0, 3500), (0, 0)), constant_values=120))
    assert mean_error(mark(wide).landmarks, truth) < 0.05


def test_several_faces_need_a_choice(shared):
    child, truth = labelled(shared / "photos" / CHILD)
    parent = cv2.resize(labelled(shared / "photos/infants/a0_01.png")[0].pixels, (450, 450))
    photo = Photo(np.hstack([child.pixels, parent]), "")
    with pytest.raises(SeveralFacesError) as refusal:
        mark(photo)
    first, second = refusal.value.faces
    assert first.box[0] < truth.points["sn"][0] < first.box[2] < second.box[2]
    assert [mark(photo, face=index).landmarks.cleft for index in (0, 1)] == [truth.cleft, Cleft()]
    for given in (clicks(truth), Landmarks(Cleft(), {"sn": truth.points["sn"]}, cleft_confirmed=False)):
        assert mean_error(mark(photo, given).landmarks, truth, EYES + BASE) < 0.05
    with pytest.raises(CheiloError, match="no face number 3"):
        mark(photo, face=2)


@pytest.mark.parametrize("name", ["model-left-complete.png", "model-left-incomplete.png"])
def test_a_close_up_is_not_taken_for_a_face(shared, name):
    photo, truth = labelled(shared / "photos/cleft" / name)
    assert not find_faces(photo)
    found = mark(photo, clicks(truth)).landmarks
    assert found.cleft.open_sides == ("l",)
    assert mean_error(found, truth, found.proposed) < 0.06


def test_a_turned_head_is_pointed_out(shared):
    photo, truth = labelled(shared / "photos/intact/london-005.jpg")
    # Sliding the nose sideways more than the cheeks is what a turn does.
    x, y = np.meshgrid(*(np.arange(side, dtype=np.float32) for side in photo.size))
    depth = np.exp(-np.square((x - truth.points["sn"][0] - 80) / 200), dtype=np.float32)
    turned = replace(photo, pixels=cv2.remap(photo.pixels, x - 110 * depth, y, cv2.INTER_LINEAR))
    assert [any("turned" in caution for caution in mark(each).cautions) for each in (photo, turned)] == [False, True]
