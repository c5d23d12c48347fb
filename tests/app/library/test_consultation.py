from dataclasses import replace
from functools import partial

from cheilo.library import (
    CasePhoto,
    Consent,
    Purpose,
    View,
    add_model,
    all_cases,
    delete,
    frozen_predictions,
    landmarks_of,
    read_log,
    recent,
    set_consent,
)
from cheilo.library.demo import open_demo
from cheilo.library.records import Markup
from cheilo.outcome import starter_model
from cheilo.outcome.model_file import versioned
from tests.app.driving import answer_file_dialog, click, click_text, press, settle, small_phantom, wait_until
from tests.app.library.conftest import as_camera_file
from tests.app.library.test_records import answer_in_turn


def open_first(app):
    click_text(app.library_page, "Open")
    wait_until(lambda: app.result.simulation)
    settle(app)


def test_a_record_opens_on_its_result_which_is_frozen_and_logged(app, library, tmp_path):
    patient = next(all_cases(library)).patient
    open_first(app)
    assert (app.shell.page, app.result.choices.procedure.id, app.result.identity.name) == ("result", "fisher", "张三")
    assert [picture.title for picture in app.result.offered.values()] == ["Real follow-up, 1 year"]
    app.result.choose(months=3.0)
    settle(app)
    frozen = frozen_predictions(library, patient.id)
    assert [each.months for each in frozen] == [3, 12]
    assert frozen[0].content == app.result.simulation.prediction.to_builtins()
    app.result_page.stage.gallery.show("grades")
    settle(app)
    assert {each.content["grade"] for each in frozen_predictions(library, patient.id)} == {
        "typical",
        "better",
        "weaker",
    }
    assert recent(library) == [patient]
    answer_file_dialog(tmp_path / "after.png")
    app.exports.picture.trigger()
    settle(app)
    assert read_log(library, patient.id)[0].action == "Picture exported"


def test_a_withdrawal_takes_a_similar_case_off_the_screen_at_once(app, library):
    _, second, third = (case.patient for case in all_cases(library))
    open_first(app)
    strip = app.library_screens.strip
    app.result_page.tabs.setCurrentIndex(app.result_page.tabs.indexOf(strip))
    shown = [each.case.pair.patient.id for each in app.consultation.similar]
    assert sorted(shown) == sorted([second.id, third.id])
    click(strip.buttons[0])
    assert "similar after" in app.result.offered
    app.library.save(lambda library: set_consent(library, shown[:1], Purpose.SHOW, Consent.WITHDRAWN))
    settle(app)
    assert [each.case.pair.patient.id for each in app.consultation.similar] == shown[1:]
    assert "similar after" not in app.result.offered and len(strip.buttons) == 1
    app.library.save(partial(delete, record=app.consultation.patient))
    settle(app)
    assert app.marking.photo is None


def test_the_queue_is_worked_from_the_keyboard(app, library):
    photos = [photo for case in all_cases(library) for photo in case.photos][:3]
    for photo in photos:
        landmarks = landmarks_of(photo)
        library.update(photo, markup=Markup(landmarks=replace(landmarks, proposed={"sn": 0.9}), tried=True))
    app.library.refresh()
    settle(app)
    click_text(app.library_page, "Confirm landmarks (3)")
    opened = []
    for key in ("Return", "P", "PgUp", "PgDown", "O"):
        settle(app)
        opened.append([photo.id for photo in photos].index(app.consultation.origin.record.id))
        press(app, key)
    settle(app)
    assert (opened, app.shell.page) == ([0, 1, 2, 1, 2], "library")
    now = [library.get(CasePhoto, photo.id) for photo in photos]
    assert [(photo.markup.is_confirmed, photo.view) for photo in now] == [
        (True, View.FRONTAL),
        (False, View.FRONTAL),
        (False, View.OTHER),
    ]
    assert library.rows("SELECT * FROM predictions") == []


def test_a_loose_photo_is_saved_with_its_points_and_later_edits(app, library, tmp_path):
    photo, landmarks = small_phantom()
    (tmp_path / "new.jpg").write_bytes(as_camera_file(photo, 70))
    app.marking.open_file(tmp_path / "new.jpg")
    settle(app)
    app.marking.place("sn", landmarks.points["sn"])

    def pick_third(dialog):
        settle(app)
        dialog.patients.view.setCurrentIndex(dialog.patients.view.model().index(2))
        dialog.accept()

    answer_in_turn(pick_third, lambda dialog: dialog.accept())
    click_text(app.marking_page, "Save to the library…")
    settle(app)
    app.marking.place("ch_l", landmarks.points["ch_l"])
    record = app.consultation.origin.record
    assert app.consultation.patient.name == "Wang"
    app.marking.close()
    settle(app)
    assert library.original(record) == (tmp_path / "new.jpg").read_bytes()
    assert {"sn", "ch_l"} <= set(landmarks_of(library.get(CasePhoto, record.id)).points)
    assert app.marking.drafts.prune() == 0


def test_the_demos_cases_and_model_never_meet_a_real_photo(app, tmp_path):
    with open_demo(tmp_path / "demo", patients=2) as demo:
        learnt = replace(starter_model().unilateral, patients={"millard": 5})
        add_model(demo, versioned(replace(starter_model(), unilateral=learnt)), [], make_default=True)
        app.library.adopt(demo)
        photo, landmarks = small_phantom()
        for synthetic in (True, False):
            app.marking.open_marked(replace(photo, synthetic=synthetic), landmarks)
            settle(app)
            assert (app.result.model is not None) == synthetic
        click(app.marking_page.panel.confirm)
        settle(app)
        assert "never shown beside a real photo" in app.library_screens.strip.note.text()
        assert not app.consultation.matches.is_asked
        app.library.lock()
        settle(app)
