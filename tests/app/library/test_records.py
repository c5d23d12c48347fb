import datetime
import threading
from pathlib import Path

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit

from cheilo.anatomy import Cleft, procedures
from cheilo.errors import CheiloError
from cheilo.library import (
    Consent,
    Patient,
    Purpose,
    Stage,
    all_cases,
    create_library,
    last_backup,
    merge,
    open_library,
    search,
    set_consent,
    write_bundle,
)
from cheilo.library.importing.table import read_table
from cheilo.library.tables import export_patients
from cheilo_app.language import LANGUAGES, in_language
from cheilo_app.library.bin import Bin
from tests.app.driving import (
    answer_dialog,
    answer_file_dialog,
    click,
    click_text,
    drop,
    pick,
    press,
    settle,
    show_result,
    wait_until,
)
from tests.library.cases import PASSPHRASE, write_archive


def choose(app, row):
    view = app.library_page.patients.view
    click(view.viewport(), view.visualRect(view.model().index(row)).center())
    settle(app)
    return app.library_page.record.case.patient


def from_menu(app, text):
    next(command for command in app.library_page.menu.actions() if command.text() == text).trigger()


def answer_in_turn(*answers):
    """Answer each of several dialogs that follow one another."""

    def act():
        if answers[1:]:
            QApplication.activeModalWidget().finished.connect(lambda: answer_in_turn(*answers[1:]))
        answers[0](QApplication.activeModalWidget())

    QTimer.singleShot(0, act)


def type_path(path):
    def answer(dialog):
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()

    return answer


def every_text(app):
    widgets = [each for kind in (QLabel, QLineEdit, QAbstractButton) for each in app.shell.findChildren(kind)]
    return " ".join(widget.text() for widget in widgets)


def test_create_keep_the_recovery_key_and_unlock_with_it(app, tmp_path):
    def fill(dialog):
        dialog.folder.setText(str(tmp_path / "new"))
        for field in (dialog.passphrase, dialog.again):
            field.setText("short")
        dialog.accept()
        assert "at least 8" in dialog.problem.text()
        for field in (dialog.passphrase, dialog.again):
            field.setText(PASSPHRASE)
        dialog.accept()

    app.shell.show_page("library")
    answer_dialog(fill)
    click_text(app.library_page, "Create a library…")
    settle(app)
    sheet = QApplication.activeModalWidget()
    key = sheet.shown.text()
    answer_file_dialog(tmp_path / "key.pdf")
    sheet.save_pdf()
    assert (tmp_path / "key.pdf").read_bytes().startswith(b"%PDF")
    sheet.reject()
    assert sheet.isVisible()
    sheet.kept.setChecked(True)
    click(sheet.accept_button)
    click_text(app.library_page, "Lock")
    door = app.library_page.door
    for secret, opens in (("wrong", False), (key, True)):
        door.passphrase.setText(secret)
        click_text(door, "Unlock")
        settle(app)
        assert (app.library.library is not None, door.problem.isVisible()) == (opens, not opens)
    assert door.passphrase.text() == ""
    app.library.lock()
    settle(app)


def test_edits_are_saved_at_once_and_to_the_right_patient(app, library):
    fields = app.library_page.record.form.fields
    first = choose(app, 0)
    pick(fields["consent_show"], "Refused or withdrawn")
    QTest.keyClicks(fields["birth_date"], "5 Mar 2019")
    QTest.keyClicks(fields["notes"], "Half a sent")
    second = choose(app, 1)
    saved = library.get(Patient, first.id)
    assert (saved.consent_show, saved.birth_date, saved.notes) == (
        Consent.WITHDRAWN,
        datetime.date(2019, 3, 5),
        "Half a sent",
    )
    assert (second.notes, app.library_page.record.title.text()) == ("", "<b>Li</b> 002")
    fields["hospital_number"].selectAll()
    QTest.keyClicks(fields["hospital_number"], "001")
    QTest.keyClick(fields["hospital_number"], Qt.Key.Key_Return)
    settle(app)
    assert "already belongs" in app.shell.banner.message.text()
    assert fields["hospital_number"].text() == "002"


def test_the_idle_lock_saves_what_was_typed_and_leaves_no_name(app, library):
    patient = choose(app, 0)
    click_text(app.library_page, "Open")
    settle(app)
    QTest.keyClicks(app.library_page.record.form.fields["surgeon"], "Chen")
    Bin(app.shell, app.library).show_modal()
    assert "张三" in every_text(app) and app.library.idle.remainingTime() > 500_000
    app.library.idle.start(0)
    wait_until(lambda: app.library.library is None)
    settle(app)
    assert "张三" not in every_text(app)
    assert (app.marking.photo, app.consultation.similar, QApplication.activeModalWidget()) == (None, [], None)
    with open_library(library.folder, PASSPHRASE) as reopened:
        assert reopened.get(Patient, patient.id).surgeon == "Chen"


def test_input_puts_off_the_idle_lock(app, library):
    app.library.idle.start(100_000)
    first = app.library.idle.timerId()
    QTest.keyClick(app.shell.windowHandle(), Qt.Key.Key_Shift)
    assert app.library.idle.timerId() != first


@pytest.mark.parametrize("unlocked_first", [False, True])
def test_a_long_job_outlasts_a_lock_and_reports_after_it(app, library, unlocked_first):
    go_on, reports = threading.Event(), []
    app.library.run(lambda library, _: go_on.wait(30) and len(search(library)), reports.append, label="Importing…")
    app.library.lock()
    wait_until(lambda: len(app.jobs.active) == 1)
    if unlocked_first:
        app.library.unlock(library.folder, PASSPHRASE)
        wait_until(lambda: app.library.library is library)
    go_on.set()
    settle(app)
    if not unlocked_first:
        assert reports == []
        app.library.unlock(library.folder, PASSPHRASE)
        settle(app)
    assert reports == [3]


def test_reports_wait_while_a_family_is_looking(app, library):
    reports = []
    app.library.hold_reports(True)
    app.library.run(lambda *_: "names", reports.append, label="Importing…")
    app.library.run(lambda *_: "pictures", reports.append)
    settle(app)
    assert reports == ["pictures"]
    app.library.hold_reports(False)
    assert reports == ["pictures", "names"]


@pytest.mark.parametrize("fails", [False, True])
def test_a_report_never_covers_a_patients_picture(app, library, fails):
    def work(*_):
        if fails:
            raise CheiloError("张三")
        return "张三"

    reports = []
    show_result(app)
    app.library.run(work, reports.append, failed=reports.append, label="Importing…")
    settle(app)
    assert reports == [] and "waiting" in app.shell.banner.message.text()
    app.shell.show_page("library")
    assert reports == ["张三"]


def test_a_refusal_that_names_a_patient_waits_for_the_library(app, library):
    choose(app, 1)
    number = app.library_page.record.form.fields["hospital_number"]
    number.selectAll()
    QTest.keyClicks(number, "001")
    app.library_page.record.form.flush()
    app.shell.show_page("start")
    settle(app)
    assert "张三" not in app.shell.banner.message.text()
    app.shell.show_page("library")
    assert "张三" in app.shell.banner.message.text() and app.shell.banner.isVisible()


def test_a_file_dialog_never_starts_in_another_patients_folder(app, library, patient):
    def look(command):
        answer_dialog(lambda dialog: folders.append(Path(dialog.directory().absolutePath())))
        command.trigger()

    folders = []
    answer_file_dialog(patient[0])
    app.files.open.trigger()
    settle(app)
    look(app.files.save)
    app.library.lock()
    look(app.files.open)
    drop(app, patient[0])
    settle(app)
    look(app.files.open)
    show_result(app)
    look(app.exports.picture)
    assert folders == [patient[0].parent, Path.home()] * 2


def test_a_dialog_takes_typing_at_once(app, library):
    def type_number(dialog):
        QTest.keyClicks(dialog.focusWidget(), "0042")
        QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)
        settle(app)

    answer_dialog(type_number)
    app.library_page.new_patient.trigger()
    settle(app)
    assert app.library_page.record.title.text() == "0042"


def test_a_library_opens_on_its_patients(app, library):
    app.library_page.tabs.setCurrentWidget(app.learning.training)
    app.library.lock()
    settle(app)
    app.library.unlock(library.folder, PASSPHRASE)
    settle(app)
    assert app.library_page.patients.isVisible()


def test_a_faulty_procedure_file_leaves_the_window_whole(app, library, tmp_path, monkeypatch):
    (tmp_path / "ours.toml").write_text("based_on = ")
    monkeypatch.setattr(procedures, "clinic_folder", lambda: tmp_path)
    app.rebuild()
    settle(app)
    app.library.refresh()
    settle(app)
    assert app.library_page.record.form.fields["procedure"].count() == 1 + len(procedures.BUILT_IN)
    assert len(app.library_page.patients.ids) == 3


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_exported_table_imports_again_in_every_language(qapp, tmp_path, language):
    fields = {
        "name": "张三",
        "cleft": Cleft("incomplete", "repaired"),
        "procedure": "millard",
        "planned_procedure": "fisher",
    }
    fields |= dict.fromkeys(("moulding", "lip_adhesion", "primary_rhinoplasty", "cleft_palate", "revised"), False)
    fields |= dict.fromkeys(("birth_date", "surgery_date"), datetime.date(2019, 3, 5))
    fields |= {"surgeon": "Li", "notes": "Note", "lost_to_follow_up": True, "consent_show": Consent.WITHDRAWN}
    fields |= {"consent_train": Consent.GIVEN, "consent_share": Consent.GIVEN}
    with create_library(tmp_path / "library", PASSPHRASE)[0] as library, in_language(language):
        library.add(Patient(hospital_number="001", **fields))
        library.add(Patient(hospital_number="002"))
        export_patients(library, tmp_path / "patients.xlsx")
    assert [row.values for row in read_table(tmp_path / "patients.xlsx")[0]] == [fields, {"lost_to_follow_up": False}]


def test_search_delete_undo_and_erase(app, library):
    page = app.library_page
    QTest.keyClicks(page.patients.search, "wang")
    settle(app)
    assert page.record.title.text() == "Wang 003"
    page.patients.search.clear()
    for undo in (True, False):
        next(command for command in page.record.menu.actions() if command.text() == "Delete").trigger()
        settle(app)
        assert len(page.patients.ids) == 2
        if undo:
            click_text(app.shell.banner, "Undo")
            settle(app)
            assert len(page.patients.ids) == 3
    from_menu(app, "Bin…")
    settle(app)
    answer_dialog(lambda question: question.accept())
    click_text(QApplication.activeModalWidget(), "Erase for good…")
    settle(app)
    assert len(library.select(Patient)) == 2


def test_a_yes_for_many_never_overrides_one_familys_no(app, library):
    ids = [*search(library), library.add(Patient(hospital_number="004")).id]
    set_consent(library, ids[:1], Purpose.SHOW, Consent.WITHDRAWN)
    app.library.refresh()
    settle(app)
    choose(app, 0)
    press(app, "Ctrl+A")
    answer_dialog(lambda question: question.accept())
    click_text(app.library_page.many, "Given")
    settle(app)
    assert [library.get(Patient, each).permits(Purpose.SHOW) for each in ids] == [False, True, True, True]


def test_a_misfiled_photo_is_moved_and_refiled(app, library):
    def pick_second(dialog):
        settle(app)
        dialog.accept()
        assert dialog.isVisible()
        dialog.patients.view.setCurrentIndex(dialog.patients.view.model().index(1))
        dialog.accept()

    def during(dialog):
        pick(dialog.stage, "During surgery")
        dialog.accept()

    gallery = app.library_page.record.gallery
    answer_dialog(pick_second)
    gallery.move_to_patient()
    settle(app)
    answer_dialog(during)
    gallery.refile()
    settle(app)
    first, second, _ = all_cases(library)
    assert ([visit.stage for visit in first.visits], len(second.photos)) == ([Stage.INTRA], 3)


def test_import_writes_only_after_the_preview(app, library, tmp_path):
    folder = write_archive(tmp_path / "in", "李四 0012345/术前/1.jpg", "李四/术后/1.jpg")

    def preview(dialog):
        settle(app)
        seen.extend([dialog.cases.rows[0][:3], len(dialog.refused.rows), len(search(library))])
        QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)

    seen = []
    answer_in_turn(type_path(folder), preview)
    click_text(app.library_page, "Import…")
    settle(app)
    assert seen == [("李四 0012345", "New", "1"), 1, 3]
    assert "New photos: 1" in every_text(app) and "Confirm landmarks (1)" in every_text(app)
    assert list(all_cases(library))[1].photos[0].markup.tried


def test_backup_shows_its_date_and_a_bundles_conflict_is_settled(app, library, tmp_path):
    answer_file_dialog(tmp_path / "all.cheilo-backup")
    click_text(app.library_page, "No backup yet")
    settle(app)
    assert app.library_page.back_up.text() == f"Last backup: {last_backup(library).date()}"
    patient = library.update(choose(app, 0), surgeon="Here")
    with create_library(tmp_path / "laptop", "laptop")[0] as laptop:
        merge(laptop, tmp_path / "all.cheilo-backup", PASSPHRASE)
        laptop.update(patient, surgeon="There")
        write_bundle(laptop, tmp_path / "mission.cheilo-bundle", "mission")

    def passphrase(dialog):
        dialog.findChild(QLineEdit).setText("mission")
        dialog.accept()

    answer_in_turn(type_path(tmp_path / "mission.cheilo-bundle"), passphrase)
    from_menu(app, "Merge a bundle…")
    settle(app)
    assert QApplication.activeModalWidget().table.rows == [("张三 001", "Surgeon", "Here", "There")]
    click_text(QApplication.activeModalWidget(), "Take the value from there")
    settle(app)
    assert app.library_page.record.form.fields["surgeon"].text() == "There"
