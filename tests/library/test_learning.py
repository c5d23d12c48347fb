import json
from dataclasses import replace

import pytest

from cheilo.library import (
    Consent,
    Patient,
    Purpose,
    Stage,
    add_model,
    back_up,
    default_model,
    erase,
    export_cohort,
    freeze,
    frozen_predictions,
    landmarks_of,
    load_photo,
    merge_patients,
    model_patients,
    model_versions,
    move_photo,
    needs_retraining,
    read_log,
    remove_model,
    restore_into,
    set_consent,
    set_default_model,
    thaw,
    training_cohort,
)
from cheilo.library.cohort import own_ids
from cheilo.library.records import Markup
from cheilo.outcome import predict, starter_model
from cheilo.outcome.cohort import read_cohort
from cheilo.outcome.model_file import versioned
from cheilo.photo import FLIP
from tests.library.cases import new_pair


def test_each_cohort_needs_its_own_consent_and_names_nobody(library, tmp_path):
    trained = new_pair(library, "7700121", consent_share=Consent.UNKNOWN)
    shared = new_pair(library, "7700122", consent_train=Consent.WITHDRAWN, moulding=True, revised=False)
    new_pair(library, "no procedure", procedure="", planned_procedure="millard")
    new_pair(library, "unsuited", procedure="mulliken")
    new_pair(library, "no dates", surgery_date=None)
    assert [visit.patient for visit in training_cohort(library)] == [trained.id]
    assert export_cohort(library, tmp_path / "cohort.jsonl") == 1
    (visit,), text = read_cohort(tmp_path / "cohort.jsonl"), (tmp_path / "cohort.jsonl").read_text()
    assert (visit.procedure, visit.months, visit.age_months, visit.care) == ("millard", 12.0, 3.9, {"moulding": True})
    assert visit.before["sn"] == pytest.approx(landmarks_of(library.case(shared.id).photos[0]).points["sn"], abs=1e-3)
    assert set(json.loads(text)) == {
        "patient",
        "procedure",
        "age_months",
        "months",
        "cleft",
        "before",
        "after",
        "revised",
        "moulding",
    }
    assert not any(secret in text for secret in ("7700122", "Test", "2019-", shared.id))
    assert read_log(library, shared.id)[0].action == "Landmarks exported for other centres"
    erase(library, shared)
    assert visit.patient in own_ids(library)


def test_models_roll_back_and_a_withdrawal_prompts_retraining(library, tmp_path):
    withdrawn, erased, duplicate, kept = (library.add(Patient(consent_train=Consent.GIVEN)) for _ in range(4))
    assert default_model(library).is_starter
    first = add_model(library, versioned(replace(starter_model(), name="first")), [kept.id], make_default=True)
    used = {withdrawn.id, erased.id, duplicate.id}
    second = add_model(
        library, versioned(replace(starter_model(), name="second")), used, make_default=True, report={"error": 0.1}
    )
    back_up(library, tmp_path / "backup")
    merge_patients(library, kept, duplicate)
    assert (default_model(library).name, model_patients(library), needs_retraining(library)) == ("second", used, 0)
    set_consent(library, [withdrawn.id], Purpose.TRAIN, Consent.WITHDRAWN)
    erase(library, erased)
    assert needs_retraining(library) == 2
    set_default_model(library, first.number)
    assert [(each.is_default, each.withdrawn, each.report) for each in model_versions(library)] == [
        (False, 2, {"error": 0.1}),
        (True, 0, {}),
    ]
    remove_model(library, second.number)
    restore_into(library, tmp_path / "backup")
    assert [each.name for each in model_versions(library)] == ["first"]


def test_a_frozen_prediction_never_changes_and_follows_its_photo(library):
    patient, other = new_pair(library), library.add(Patient())
    record = library.case(patient.id).photos[0]
    photo, prediction = load_photo(library, record), predict(landmarks_of(record), "millard")
    frozen = freeze(library, record, photo, prediction)
    assert freeze(library, record, photo, predict(landmarks_of(record), "millard")) == frozen
    later = freeze(library, record, photo, predict(landmarks_of(record), "fisher", months=3))
    library.update(record, markup=Markup(FLIP))
    move_photo(library, record, other, Stage.PRE)
    assert (frozen_predictions(library, patient.id), frozen_predictions(library, other.id)) == ([], [later, frozen])
    thawed_photo, thawed = thaw(library, frozen)
    assert (thawed_photo.orientation, thawed.to_builtins()) == (photo.orientation, prediction.to_builtins())
    assert frozen.model_version == starter_model().version
