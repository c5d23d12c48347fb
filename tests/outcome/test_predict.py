import cmath
import json
import math
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from cheilo.anatomy import Cleft, Landmarks, check_landmarks, face_frame, mouth_width
from cheilo.anatomy.frame import complex_points
from cheilo.anatomy.landmark_file import parse_cleft, parse_points
from cheilo.anatomy.names import BASE, EYES, OUTLINE, mirrored_name, sutured_pairs
from cheilo.anatomy.procedures import BUILT_IN, find_procedure, procedures_for
from cheilo.anatomy.simulated import simulated_face
from cheilo.errors import CheiloError
from cheilo.outcome import GRADES, Prediction, predict
from cheilo.outcome.build_starter import build_starter
from cheilo.outcome.rule import lower_lip
from cheilo.photo.photo import Orientation

LEFT, BOTH = Cleft(left="complete"), Cleft("complete", "complete")
CLEFTS = [LEFT, Cleft(right="incomplete"), Cleft(left="microform"), Cleft("complete", "repaired")]
CLEFTS += [BOTH, Cleft("complete", "microform"), Cleft("incomplete", "incomplete")]
seeds, clefts, grades = st.integers(0, 10**6), st.sampled_from(CLEFTS), st.sampled_from(GRADES)


def face_of(cleft=LEFT, seed=0, **options):
    return simulated_face(np.random.default_rng(seed), cleft, **options)


def repair(face, seed=0, **options):
    procedures = procedures_for(face.cleft)
    return predict(face, procedures[seed % len(procedures)], **options)


def with_points(face, points):
    return replace(face, points={name: (point.real, point.imag) for name, point in points.items()})


def apart(first, second):
    return max(math.dist(first[name], second[name]) for name in first) / mouth_width(first)


def is_face(face):
    try:
        check_landmarks(face)
    except CheiloError:
        return False
    return True


def assert_is_a_lip(prediction):
    before = prediction.before.points
    frame = face_frame({name: before[name] for name in BASE})
    old, new = (complex_points(frame.points_to_face(points)) for points in (before, prediction.points))
    assert list(new) == list(old) == list(prediction.radius)
    assert np.isfinite(list(new.values())).all() and min(prediction.radius.values()) > 0
    assert all(prediction.points[name] == before[name] for name in (*EYES, "sti") if name in before)
    assert max(abs(new[name] - old[name]) for name in ("ch_r", "ch_l")) < 0.026
    across = [new[name].real for name in ("ch_r", "cphi_r", "ls", "cphi_l", "ch_l")]
    assert across == sorted(across)
    assert 0.1 < abs(new["cphi_l"] - new["cphi_r"]) < 0.4
    assert new["ls"].imag > max(new["cphi_r"].imag, new["cphi_l"].imag) > new["sn"].imag
    assert abs((new["cphi_l"] - new["cphi_r"]).imag) < 0.1
    for side in prediction.cleft.open_sides:
        assert all(new[medial] == new[lateral] for medial, lateral in sutured_pairs(side))
        sill, peak, free = (new[medial] for medial, _ in sutured_pairs(side))
        assert 0.1 < ((sill - new["sn"]) / (new[f"sbal_{side}"] - new["sn"])).real < 0.6
        assert peak.imag + 0.03 < free.imag <= lower_lip(old, np.array(free.real)) + 1e-9


@given(seeds, clefts, grades, st.floats(0, 120), st.booleans())
def test_every_prediction_is_a_repaired_lip(seed, cleft, grade, months, close_up):
    face = face_of(cleft, seed, marking_error=0.015, turn=1.5).without(*EYES * close_up)
    assume(is_face(face))
    assert_is_a_lip(repair(face, seed, grade=grade, months=months))


@given(seeds, clefts, st.sampled_from([0.5, 0.65, 1.6, 2.0]))
def test_a_face_far_from_the_cohort_still_gets_a_lip(seed, cleft, stretch):
    face = face_of(cleft, seed, turn=0)
    face = with_points(face, {name: complex(x, y * stretch) for name, (x, y) in face.points.items()})
    assume(is_face(face))
    assert_is_a_lip(repair(face, seed))


def test_the_shared_photos_get_a_lip_and_no_caution(shared):
    files = sorted((shared / "photos" / "cleft").glob("*.json"))
    assert files
    for record in (json.loads(path.read_text()) for path in files):
        prediction = repair(Landmarks(parse_cleft(record["cleft"]), parse_points(record["points"])))
        assert_is_a_lip(prediction)
        assert not prediction.cautions


@given(seeds, clefts, grades, st.floats(-3.2, 3.2), st.floats(0.1, 10), st.booleans())
def test_turning_scaling_and_mirroring_do_the_same_to_the_result(trained, seed, cleft, grade, angle, scale, clinic):
    face, options = face_of(cleft, seed).placed("mole_l", (480, 500)), {"grade": grade}
    options["model"] = trained.model if clinic else None

    def changed(marking):
        marking = marking.reoriented(Orientation(True, 0), (900, 900))
        return with_points(
            marking, {n: p * cmath.rect(scale, angle) for n, p in complex_points(marking.points).items()}
        )

    first, second = repair(face, seed, **options), repair(changed(face), seed, **options)
    assert apart(changed(replace(face, points=first.points)).points, second.points) < 1e-6
    assert {mirrored_name(name): radius * scale for name, radius in first.radius.items()} == pytest.approx(
        second.radius
    )


@given(seeds, clefts)
def test_a_jitter_of_one_percent_moves_the_result_little(seed, cleft):
    face, rng = face_of(cleft, seed), np.random.default_rng(seed)
    reach = 0.01 * mouth_width(face.points)
    shaken = with_points(
        face, {n: p + cmath.rect(reach, rng.uniform(0, 7)) for n, p in complex_points(face.points).items()}
    )
    assume(is_face(shaken))
    assert apart(repair(face, seed).points, repair(shaken, seed).points) < 0.06


@pytest.mark.parametrize("cleft", [LEFT, BOTH])
def test_a_shut_mouth_stays_shut_and_an_open_one_open(cleft):
    def spaces(opening):
        for seed in range(30):
            face = face_of(cleft, seed, opening=opening, turn=0)
            points = complex_points(face_frame(face.points).points_to_face(repair(face).points))
            yield lower_lip(points, np.array(points["free_medial_l"].real)) - points["free_medial_l"].imag

    assert np.quantile(list(spaces(0.0)), 0.9) < 0.01
    assert min(spaces(0.3)) > 0.15


def test_optional_points_change_nothing_else():
    face = face_of()
    bare = repair(face.without(*OUTLINE)).points
    more = repair(face.placed("chin", (450, 850)).placed("near", np.add(face.points["sn"], 1))).points
    assert apart(bare, more) < 1e-12
    assert more["chin"] == (450, 850)
    assert more["near"] == pytest.approx(np.add(more["sn"], 1), abs=0.1)


def test_eyes_and_age_refine_the_result_and_are_not_needed():
    for seed in range(10):
        face = face_of(seed=seed)
        assert 0 < apart(repair(face.without(*EYES)).points, repair(face).points) < 0.07
        assert 0 < apart(repair(face, age_months=4).points, repair(face).points) < 0.03


def test_the_nose_relapses_as_published():
    faces = [face_of(seed=seed) for seed in range(25)]
    for months, ratio in ((0.25, 1.0), (1, 1.0), (9, 1.2), (60, 1.23)):
        predicted = [repair(face, months=months).measures["nostril_width_ratio"].predicted for face in faces]
        assert np.mean(predicted) == pytest.approx(ratio, abs=0.04)


def test_the_cleft_nostril_takes_the_sound_one_s_shape():
    face = face_of(turn=0)

    def height_ratio(procedure, months):
        points = complex_points(predict(face, procedure, months=months).points)
        floors = {side: points[f"sbal_{side}"] - points["sn"] for side in "rl"}
        right, left = (((points[f"nostril_top_{s}"] - points["sn"]) / floors[s]).imag * abs(floors[s]) for s in "rl")
        return -left / right

    assert height_ratio("millard", 1) == pytest.approx(1.0, abs=0.03)
    assert height_ratio("millard", 60) == pytest.approx(0.8, abs=0.04)
    assert height_ratio("noordhoff", 60) == pytest.approx(0.95, abs=0.03)


def test_procedures_differ_in_position_only_where_a_source_says_so():
    face = face_of().without(*OUTLINE)
    results = [predict(face, family).points for family in BUILT_IN if not find_procedure(family).bilateral]
    assert all(points == results[0] for points in results)


@pytest.mark.parametrize(("months", "expected"), [(0.25, [0.125, 0.17, 0.23]), (60, [0.185, 0.23, 0.29])])
def test_a_bilateral_philtrum_is_cut_to_its_procedures_width_and_then_widens(months, expected):
    results = [predict(face_of(BOTH), family, months=months) for family in BUILT_IN[-3:]]
    assert [result.measures["philtral_width"].predicted for result in results] == pytest.approx(expected, abs=0.015)


def test_grades_lie_in_order_within_the_range():
    for seed in range(10):
        better, typical, weaker = (repair(face_of(seed=seed, opening=0), grade=grade) for grade in GRADES)
        for key, worse in (("nostril_width_ratio", 1), ("philtral_height_ratio", -1)):
            values = [each.measures[key].predicted for each in (better, typical, weaker)]
            assert worse * (values[2] - values[1]) > 0.04
            assert abs(values[0] - 1) < abs(values[1] - 1) + 0.02
            assert typical.measures[key].low < min(values) and max(values) < typical.measures[key].high
        assert weaker.points["free_medial_l"][1] < typical.points["free_medial_l"][1] - 5
        assert all(math.dist(typical.points[n], weaker.points[n]) <= typical.radius[n] for n in typical.points)


def test_cautions():
    face = face_of()
    assert not repair(face).cautions
    assert "not yet confirmed" in repair(replace(face, proposed={"sn": 0.9})).cautions[0]
    long_face = with_points(face, {name: complex(x, 2.3 * y) for name, (x, y) in face.points.items()})
    assert "unlike any" in repair(long_face).cautions[0]
    assert "simulated data, not validated" in repair(face).model.statement


def test_a_dragged_point_takes_its_sutured_partner_along():
    prediction = repair(face_of())
    moved = prediction.moved("cphi_l", tuple(np.subtract(prediction.points["cphi_l"], (0, 20))))
    assert moved.adjusted and not prediction.adjusted
    assert moved.points["noordhoff_l"] == moved.points["cphi_l"] != prediction.points["cphi_l"]
    assert moved.measures["philtral_height_ratio"].predicted < prediction.measures["philtral_height_ratio"].predicted
    with pytest.raises(CheiloError, match="does not move"):
        prediction.moved("sti", (1, 1))


def test_a_prediction_survives_storage(trained):
    prediction = repair(replace(face_of(BOTH), proposed={"sn": 0.5}, mm_per_pixel=0.1), model=trained.model)
    record = json.loads(json.dumps(prediction.to_builtins()))
    assert Prediction.from_builtins(record) == prediction
    with pytest.raises(CheiloError, match="format 2"):
        Prediction.from_builtins(record | {"format": 2})


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"procedure": "mulliken"}, "another type of cleft"),
        ({"procedure": "nobody"}, "unknown"),
        ({"months": -1}, "time since surgery"),
        ({"months": math.nan}, "time since surgery"),
        ({"age_months": math.inf}, "age"),
        ({"grade": "perfect"}, "perfect"),
        ({"care": {"molding": True}}, "molding"),
    ],
)
def test_a_bad_question_names_the_cause(options, cause):
    with pytest.raises(CheiloError, match=cause):
        predict(face_of(), **{"procedure": "millard", **options})


def test_a_small_rebuild_agrees_with_the_shipped_starter():
    rebuilt = build_starter(share=0.1)
    for cleft in (LEFT, BOTH):
        faces = [face_of(cleft, seed).without(*OUTLINE) for seed in range(10)]
        assert np.mean([apart(repair(face, model=rebuilt).points, repair(face).points) for face in faces]) < 0.02


def test_two_cleft_nostrils_are_made_alike():
    face = face_of(BOTH)
    x, y = face.points["nostril_top_l"]
    lift = 0.06 * mouth_width(face.points)
    even, uneven = (predict(each, "mulliken").points for each in (face, face.placed("nostril_top_l", (x, y - lift))))
    right, left = (even[name][1] - uneven[name][1] for name in ("nostril_top_r", "nostril_top_l"))
    assert right > 0.3 * lift
    assert abs(left - right) < 0.5 * lift
