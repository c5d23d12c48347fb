"""The handout's way through the window, and the family view."""

import shutil

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from cheilo.library import Consent, Purpose, all_cases, clinic, frozen_predictions, read_log
from cheilo_app.consultation.family import FamilyView
from cheilo_app.viewer.canvas import Canvas
from tests.app.driving import answer_dialog, answer_file_dialog, click, click_text, drop, press, settle, show_result


def save_handout(app, path, fill=lambda dialog: None):
    def accept(dialog):
        fill(dialog)
        answer_file_dialog(path)
        click(dialog.accept_button)

    answer_dialog(accept)
    click_text(app.result_page, "Handout…")
    settle(app)


def offered(app):
    """The handout as its dialog opens."""
    seen = []
    answer_dialog(lambda dialog: seen.append((dialog.handout, dialog.advice.toPlainText())))
    app.family.handout.trigger()
    return seen[0]


def open_patient(app, library, name="张三"):
    case = next(case for case in all_cases(library) if case.patient.name == name)
    app.consultation.open(case.photos_of(case.visits[0])[0].id)
    settle(app)
    settle(app)
    return case.patient


def show_family(app):
    click_text(app.result_page, "Family view")
    settle(app)
    return QApplication.activeModalWidget()


def words_of(view):
    widgets = [*view.findChildren(QLabel), *view.findChildren(QAbstractButton)]
    pictures = [canvas.picture for canvas in view.findChildren(Canvas)]
    return "\n".join([view.windowTitle(), *(w.text() for w in widgets), *(p.title + p.note for p in pictures)])


def test_from_a_dropped_photo_to_a_saved_handout(app, patient, tmp_path):
    photo = shutil.copy(patient[0], tmp_path)
    shutil.copy(patient[2], tmp_path)
    drop(app, photo)
    settle(app)
    click(app.marking_page.panel.confirm)
    settle(app)
    save_handout(app, tmp_path / "handout")
    assert (tmp_path / "handout.pdf").read_bytes().startswith(b"%PDF")
    assert app.shell.banner.message.text() == "Saved handout.pdf."


def test_a_wrong_name_or_place_is_explained(app, tmp_path):
    show_result(app)
    save_handout(app, tmp_path / "handout.png")
    assert "must end in .pdf" in app.shell.banner.message.text()
    answer_file_dialog(tmp_path / "unplugged disk" / "report.pdf")
    app.family.report.trigger()
    settle(app)
    assert "Cannot write" in app.shell.banner.message.text()
    assert not list(tmp_path.rglob("*.p[dn][fg]"))


def test_one_childs_name_and_advice_never_reach_the_next_family(app, tmp_path):
    def fill(dialog):
        dialog.patient.setText("Mei")
        dialog.clinic.setText("Cleft centre, ward 3")
        dialog.advice.setPlainText("Mei should fast from midnight.")

    show_result(app)
    save_handout(app, tmp_path / "handout.pdf", fill)
    show_result(app, seed=1)
    handout, _ = offered(app)
    assert (handout.patient, handout.advice, handout.letterhead.clinic) == ("", None, "Cleft centre, ward 3")
    app.settings.sync()
    assert b"Mei" not in (tmp_path / "app" / "settings.ini").read_bytes()


def test_advice_is_kept_by_language_when_asked(app, tmp_path, chinese_font):
    def fill(dialog):
        dialog.advice.setPlainText("Typed in English")
        click(dialog.language.buttons["zh_CN"])
        assert "复诊" in dialog.advice.toPlainText()
        dialog.advice.setPlainText("术后一周拆线, 勿碰水")
        dialog.keep.setChecked(True)

    show_result(app)
    save_handout(app, tmp_path / "handout.pdf", fill)
    handout, advice = offered(app)
    assert (handout.language, advice) == ("zh_CN", "术后一周拆线, 勿碰水")
    assert list(app.stationery.advice) == ["zh_CN"]


def test_a_library_keeps_the_letterhead_the_export_and_what_was_shown(app, library, tmp_path, chinese_font):
    def fill(dialog):
        assert dialog.patient.text() == "张三"
        dialog.clinic.setText("Cleft centre")
        dialog.advice.setPlainText("Our advice")
        dialog.keep.setChecked(True)

    patient = open_patient(app, library)
    save_handout(app, tmp_path / "handout.pdf", fill)
    assert (clinic(library).name, clinic(library).advice) == ("Cleft centre", {"en": "Our advice"})
    assert "Handout saved" in [entry.action for entry in read_log(library, patient.id)]
    assert sorted(each.months for each in frozen_predictions(library, patient.id)) == [0.25, 3, 12, 12, 12, 60]


def test_locking_closes_the_handouts_dialog(app, library):
    def lock(dialog):
        app.library.lock()
        seen.append(dialog.isVisible())

    seen = []
    open_patient(app, library)
    answer_dialog(lock)
    app.family.handout.trigger()
    assert seen == [False]


def test_the_family_view_without_a_library(app):
    show_result(app)
    app.result.choose(grade="better", strain=True)
    settle(app)
    view = show_family(app)
    assert isinstance(view, FamilyView) and view.isFullScreen()
    assert [slide.key for slide in view.slides] == ["result", "range", "healing", "operation"]
    for count in (1, 3, 4):
        settle(app)
        pictures = [canvas.picture for canvas in view.findChildren(Canvas)]
        assert [picture.title for picture in pictures if picture.simulated] == ["Simulation"] * count
        assert "not validated on patients" in view.note.text()
        QTest.keyClick(view, Qt.Key.Key_Right)
    click(view.language.buttons["zh_TW"])
    assert view.heading.text() == "Millard 旋轉推進法"
    QTest.keyClick(view, Qt.Key.Key_Escape)
    settle(app)
    assert not app.shell.findChild(FamilyView)
    assert offered(app)[0].language == "zh_TW"


def test_real_cases_come_first_and_name_nobody(app, library, tmp_path):
    open_patient(app, library)
    view = show_family(app)
    assert view.slide.heading == "Real results of children with a similar cleft"
    crops = {shown.before.layers for shown in app.consultation.similar} | {
        s.after.layers for s in app.consultation.similar
    }
    assert len(crops) == 4 and {canvas.picture.layers for canvas in view.findChildren(Canvas)} == crops
    for _ in view.slides:
        settle(app)
        for secret in ("张三", "<b>Li", "Wang", "001", "002", "003", "IMG", tmp_path.name):
            assert secret not in words_of(view)
        view.turn(1)
    view.reject()


def test_withdrawal_and_locking_reach_the_family_view(app, library):
    open_patient(app, library)
    view = show_family(app)
    for case in all_cases(library):
        library.update(case.patient, **{Purpose.SHOW.value: Consent.WITHDRAWN})
    app.library.refresh()
    settle(app)
    assert view.slide.key == "result"
    app.library.lock()
    settle(app)
    assert not app.shell.findChild(FamilyView)


def test_a_long_jobs_report_waits_for_the_family_to_leave(app, library):
    reports = []
    open_patient(app, library)
    view = show_family(app)
    app.library.run(lambda *_: "Wang was imported", lambda report: reports.append(report), label="Importing")
    settle(app)
    assert reports == []
    view.reject()
    settle(app)
    app.shell.show_page("library")
    assert reports == ["Wang was imported"]


def test_the_family_view_never_closes_onto_the_list_of_patients(app, library):
    open_patient(app, library)
    app.shell.show_page("library")
    press(app, "F5")
    settle(app)
    QApplication.activeModalWidget().reject()
    assert app.shell.page == "result"
