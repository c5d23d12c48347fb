from dataclasses import replace

import numpy as np
import pytest

from cheilo.anatomy import Cleft, Landmarks
from cheilo.anatomy.phantom import close_up
from cheilo.anatomy.simulated import simulated_face
from cheilo.errors import CheiloError
from cheilo.library import (
    Consent,
    Patient,
    Purpose,
    Stage,
    add_photo,
    clefts_behind,
    delete,
    landmarks_of,
    open_library,
    pair_pictures,
    read_original,
    search,
    set_consent,
    similar_cases,
    visit_for,
)
from cheilo.library.demo import open_demo
from cheilo.library.importing import plan_import
from cheilo.library.records import Markup
from cheilo.photo import FLIP, Photo, encode_photo
from tests.library.cases import LEFT, PASSPHRASE, jpeg, new_pair

SIZE = (900, 900)
BEFORE = simulated_face(np.random.default_rng(1), LEFT, turn=0, opening=0)
AFTER = simulated_face(np.random.default_rng(1), Cleft(), turn=0, opening=0)
AFTER = replace(AFTER, cleft=LEFT.repaired())


def nudged(landmarks, name, right=0.0, down=0.0):
    x, y = landmarks.points[name]
    return landmarks.placed(name, (x + right, y + down))


def numbers(matches):
    return [case.pair.patient.hospital_number for case in matches.cases]


def test_the_nearest_come_first_mirrored_if_need_be(library):
    new_pair(library, "wider", before=nudged(BEFORE, "noordhoff_l", right=15))
    new_pair(library, "right", cleft=LEFT.mirrored(), before=BEFORE.reoriented(FLIP, SIZE))
    new_pair(library, "bilateral", cleft=Cleft("complete", "complete"), procedure="mulliken")
    matches = similar_cases(library, BEFORE, "millard")
    assert numbers(matches) == ["right", "wider"]
    assert [case.mirrored for case in matches.cases] == [True, False]
    assert matches.cases[0].distance == pytest.approx(0, abs=1e-3)
    assert [case.mirrored for case in similar_cases(library, BEFORE.reoriented(FLIP, SIZE), "millard").cases] == [
        False,
        True,
    ]
    assert matches.cases[0].caption.endswith("1 year after surgery")


def test_it_says_when_nothing_is_close_or_the_procedure_differs(library):
    assert "No case can be shown" in similar_cases(library, BEFORE, "millard").note
    new_pair(library, "far", before=nudged(nudged(BEFORE, "noordhoff_l", right=45), "sbal_l", right=45))
    matches = similar_cases(library, BEFORE, "millard")
    assert (matches.cases, matches.note) == ((), "No past case is close to this cleft.")
    new_pair(library, "other", before=BEFORE, procedure="fisher")
    matches = similar_cases(library, BEFORE, "millard")
    assert numbers(matches) == ["other"] and "another" in matches.note


def test_never_the_patients_own_record_nor_one_without_consent(library):
    own, withdrawn, deleted, shown = (new_pair(library, str(number), before=BEFORE) for number in range(4))
    new_pair(library, "0", before=BEFORE)
    new_pair(library, "not asked", before=BEFORE, consent_show=Consent.UNKNOWN)
    with open_library(library.folder, PASSPHRASE, read_only=True) as reader:
        earlier = similar_cases(reader, BEFORE, "millard", exclude=own.id)
        assert sorted(numbers(earlier)) == ["1", "2", "3"]
        set_consent(library, [withdrawn.id], Purpose.SHOW, Consent.WITHDRAWN)
        delete(library, deleted)
        own_photo = library.case(own.id).photos[0].sha256
        for side in (library, reader):
            assert numbers(similar_cases(side, BEFORE, "millard", photo_sha256=own_photo)) == [shown.hospital_number]
    with pytest.raises(CheiloError, match="not agreed"):
        pair_pictures(library, next(case for case in earlier.cases if case.pair.patient.id == withdrawn.id))


def test_a_weaker_result_is_included_even_if_it_is_not_among_the_nearest(library):
    for number in range(9):
        before, after = nudged(BEFORE, "noordhoff_l", right=number), nudged(AFTER, "cphi_l", down=-8 - 3 * number)
        new_pair(library, str(number), before=before, after=after)
    matches = similar_cases(library, BEFORE, "millard")
    assert numbers(matches) == ["0", "1", "2", "3", "4", "7"]
    assert [case.grade for case in matches.cases] == ["better"] * 2 + ["typical"] * 3 + ["weaker"]
    behind = clefts_behind(library, Landmarks(LEFT, nudged(AFTER, "cphi_l", down=-32).points))
    assert numbers(behind)[:2] == ["8", "7"] and "cases: 9" in behind.note


def test_close_ups_are_aligned_and_show_no_eye(library):
    patient = library.add(Patient(procedure="millard", consent_show=Consent.GIVEN))
    turn = 0.6 * np.array([[np.cos(0.3), np.sin(0.3)], [-np.sin(0.3), np.cos(0.3)]])
    far = replace(AFTER, points={name: tuple(np.array(point) @ turn + 200) for name, point in AFTER.points.items()})
    rows, columns = np.mgrid[:900, :900]
    for stage, landmarks in ((Stage.PRE, BEFORE), (Stage.POST, far)):
        pixels = np.zeros((900, 900, 3), np.uint8)
        eye_gap = np.hypot(*np.subtract(landmarks.points["en_l"], landmarks.points["en_r"]))
        for name, channel, radius in (("en_r", 0, eye_gap / 3), ("en_l", 0, eye_gap / 3), ("al_l", 1, 6)):
            x, y = landmarks.points[name]
            pixels[np.hypot(columns - x, rows - y) < radius, channel] = 255
        original = read_original(encode_photo(Photo(pixels, ""), "PNG"), "a.png")
        library.update(
            add_photo(library, visit_for(library, patient, stage), original), markup=Markup(landmarks=landmarks)
        )
    (case,) = similar_cases(library, BEFORE.reoriented(FLIP, SIZE), "millard").cases
    before, after = pair_pictures(library, case, 300)
    assert before.pixels.shape == after.pixels.shape
    for picture in (before, after):
        assert picture.pixels[..., 0].max() < 200
        spot = np.argwhere(picture.pixels[..., 1] > 200).mean(axis=0)[::-1]
        assert spot == pytest.approx(picture.points["al_r"], abs=0.7)
        assert spot[0] < 150
    assert after.points["ch_l"] == pytest.approx(before.points["ch_l"], abs=30)


def test_the_demo_is_synthetic_and_takes_nothing_real(tmp_path):
    open_demo(tmp_path / "demo", patients=1).close()
    with open_demo(tmp_path / "demo", patients=2) as demo:
        _, operated = map(demo.case, search(demo))
        (case,) = similar_cases(demo, close_up(landmarks_of(operated.photos[0]), 300), operated.patient.procedure).cases
        assert case.caption.startswith("Synthetic")
        with pytest.raises(CheiloError, match="no real photos"):
            add_photo(demo, operated.visits[0], read_original(jpeg(), "real.jpg"))
        with pytest.raises(CheiloError, match="no real photos"):
            plan_import(demo, tmp_path)
