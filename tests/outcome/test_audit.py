import json
from dataclasses import replace

import numpy as np
import pytest

from cheilo.anatomy import Cleft, Landmarks, mouth_width
from cheilo.anatomy.frame import complex_points
from cheilo.anatomy.measures import measure
from cheilo.anatomy.simulated import simulated_face
from cheilo.outcome import predict
from cheilo.outcome.audit import audit, published_results, result_keys
from cheilo.outcome.comparison import compare
from cheilo.outcome.patterns import cleft_vector, find_patterns
from cheilo.outcome.report import Report
from cheilo.photo.photo import Orientation
from tests.outcome.clinics import follow_up_photo


@pytest.fixture
def prediction():
    face = simulated_face(np.random.default_rng(3), Cleft(right="complete"))
    return predict(replace(face, mm_per_pixel=0.1), "fisher")


def test_a_result_is_compared_across_camera_and_growth(prediction):
    width = mouth_width(prediction.before.points)
    real = complex_points(prediction.points)
    real["cphi_r"] -= 0.12j * width
    after = follow_up_photo(np.random.default_rng(0), prediction, real, growth=0.06, opening=0)
    comparison = compare(prediction, after)
    assert comparison.distances["cphi_r"] == pytest.approx(0.12, abs=0.015)
    assert comparison.millimetres("cphi_r") == pytest.approx(0.012 * width, rel=0.12)
    assert max(distance for name, distance in comparison.distances.items() if name != "cphi_r") < 0.025
    assert not comparison.is_within_range("cphi_r") and not comparison.is_within_range("philtral_height_ratio")
    assert comparison.is_within_range("sn") and comparison.is_within_range("nostril_width_ratio")
    assert comparison.suspect is None


def test_a_mirrored_follow_up_is_said_to_be_so(prediction):
    after = {name: (2000 - x, y) for name, (x, y) in prediction.points.items()}
    assert "mirrored" in compare(prediction, after).suspect.reason


def test_groups_count_each_patient_once_in_a_fixed_order(clinic):
    visits = clinic[0][:120]
    result = audit([*visits, visits[0], visits[0]], surgeons={visit.patient: "B" for visit in visits[:50]})
    unilateral = len({record.visit.patient for record in result.of_kind(False)})
    for by in ("procedure", "severity", "surgeon", "time"):
        assert sum(group.patients for group in result.groups("nostril_width_ratio", by)) == unilateral
    assert [group.label for group in result.groups("lip_length_ratio", "surgeon")] == ["B", "Not recorded"]
    widths = [group.cleft_width for group in result.groups("lip_length_ratio", "severity")]
    assert widths == sorted(widths)
    assert all(result.groups(key, "time", bilateral=True) for key in result_keys(True))
    assert {figure.source for figure in published_results("nostril_width_ratio")} >= {"Pai05", "Chang10"}


def test_the_table_uses_a_frozen_prediction_where_there_is_one(clinic):
    visits = clinic[0][:8]
    frozen = predict(Landmarks(visits[2].cleft, visits[2].before), visits[2].procedure, grade="weaker")
    result = audit(visits, frozen={2: frozen})
    assert [record.is_frozen for record in result.records] == [place == 2 for place in range(8)]
    assert result.records[2].predicted["lip_length_ratio"] == frozen.measures["lip_length_ratio"].predicted
    header, rows = result.table()
    column = header.index("Cleft width ratio, before")
    widths = [measure(visit.cleft, visit.before)["cleft_width_ratio"] for visit in visits]
    assert [row[column] for row in rows] == pytest.approx(widths, abs=1e-3)
    assert audit([]).table()[1] == []


def test_a_report_can_be_stored(trained):
    assert Report.from_builtins(json.loads(json.dumps(trained.report.to_builtins()))) == trained.report


def test_patterns_stand_for_five_patients_or_more(clinic):
    visits = clinic[0][:90]
    patterns = find_patterns(visits)
    assert min(len(group.patients) for group in patterns.groups) >= 5
    assert sum(len(group.patients) for group in patterns.groups) == 90
    rng = np.random.default_rng(0)
    narrow, wide = (patterns.of(simulated_face(rng, Cleft(left=extent))) for extent in ("microform", "complete"))
    assert narrow.before["cleft_width_ratio"] < wide.before["cleft_width_ratio"]
    assert find_patterns(visits[:4]).of(simulated_face(rng)) is None


def test_the_reverse_question_finds_the_clefts_behind_a_result(asked):
    def result(visit):
        points = dict(predict(Landmarks(visit.cleft, visit.before), visit.procedure).points)
        if measure(visit.cleft, visit.before)["cleft_width_ratio"] > 0.42:
            points["cphi_l"] = tuple(np.add(points["cphi_l"], points["sn"]) / 2)
        return points

    visits = [replace(visit, after=result(visit)) for visit in asked[:150] if visit.cleft.open_sides == ("l",)]
    patterns = find_patterns(visits)
    by_width = sorted(visits, key=lambda visit: measure(visit.cleft, visit.before)["cleft_width_ratio"])
    narrow, wide = (patterns.leading_to(visit.cleft, visit.after) for visit in (by_width[10], by_width[-10]))
    assert narrow.before["cleft_width_ratio"] < 0.42 < wide.before["cleft_width_ratio"]


@pytest.mark.parametrize("cleft", [Cleft(left="complete"), Cleft("incomplete", "complete")])
def test_a_cleft_vector_is_the_same_in_a_flipped_photo(cleft):
    face = simulated_face(np.random.default_rng(0), cleft)
    assert cleft_vector(face.reoriented(Orientation(True, 1), (900, 900))) == pytest.approx(cleft_vector(face))


def test_the_worst_results_stay_in_the_audit(clinic):
    visits = clinic[0][:40]
    base, columella = (np.array(visits[0].after[name]) for name in ("sbal_l", "sn"))
    wide = {name: tuple(visits[0].after[name] + 1.3 * (base - columella)) for name in ("sbal_l", "al_l")}
    result = audit([replace(visits[0], after={**visits[0].after, **wide}), *visits[1:]])
    assert [suspect.cause for suspect in result.suspects] == ["far"]
    assert len(result.records) == 40
