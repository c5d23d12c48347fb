"""From opening a photo to saving the result."""

import numpy as np
import pydicom
import pytest
from PIL import Image
from PySide6.QtCore import QTimer
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cheilo.anatomy import Cleft, read_landmarks
from cheilo.photo import read_photo
from cheilo_app.cli import main
from tests.app.driving import (
    answer_dialog,
    answer_file_dialog,
    click,
    click_text,
    drop,
    open_phantom,
    pick,
    press,
    settle,
    show_result,
    small_phantom,
)


def test_the_window_saves_the_same_picture_as_the_command(app, patient, tmp_path, user_folder):
    path, _, landmark_file = patient
    answer_file_dialog(path)
    click(app.start_page.open)
    settle(app)
    answer_file_dialog(landmark_file)
    app.files.load.trigger()
    settle(app)
    click(app.marking_page.panel.confirm)
    settle(app)
    procedure = app.result.procedures[2]
    pick(app.result_page.picker.list, procedure.name)
    settle(app)
    answer_file_dialog(tmp_path / "window")
    click(app.result_page.save)
    answer_file_dialog(tmp_path / "points.json")
    press(app, "Ctrl+Shift+S")
    settle(app)

    options = ["--landmarks", tmp_path / "points.json", "--procedure", procedure.id, "--out", tmp_path / "command.png"]
    assert main(["predict", str(path), *map(str, options)]) == 0
    assert (tmp_path / "window.png").read_bytes() == (tmp_path / "command.png").read_bytes()
    assert "not validated on patients" in app.result_page.statement.text()


def test_no_path_of_a_patient_is_stored(app, patient, tmp_path, user_folder):
    path, _, landmark_file = patient
    answer_file_dialog(path)
    press(app, "Ctrl+O")
    settle(app)
    answer_file_dialog(landmark_file)
    app.files.load.trigger()
    settle(app)
    app.shell.close()
    app.settings.sync()

    stored = [file for folder in (user_folder, tmp_path / "app") for file in folder.rglob("*") if file.is_file()]
    assert {"QtProject", "settings", app.marking.photo.sha256} <= {file.stem for file in stored}
    assert not [file for file in stored if b"0012345" in file.read_bytes() or b"before" in file.read_bytes()]


def test_a_synthetic_face_is_two_clicks_away_and_can_be_saved_and_opened_again(app, tmp_path):
    def choose(dialog):
        pick(dialog.cleft.left, "none")
        assert not dialog.accept_button.isEnabled()
        pick(dialog.cleft.right, "incomplete")
        click(dialog.accept_button)

    answer_dialog(choose)
    click_text(app.start_page, "Try a synthetic face…")
    settle(app)
    landmarks = app.marking.landmarks
    assert landmarks.cleft == Cleft(right="incomplete")
    answer_file_dialog(tmp_path / "face.png")
    press(app, "Ctrl+Shift+S")
    settle(app)
    photo, saved = read_landmarks(tmp_path / "face.json", read_photo(tmp_path / "face.png"))
    assert photo.synthetic
    assert saved == landmarks


def test_a_picture_pastes_from_the_clipboard(app):
    pixels = small_phantom()[0].pixels
    QApplication.clipboard().setImage(QImage(pixels.data, 300, 300, 900, QImage.Format.Format_RGB888).copy())
    press(app, "Ctrl+V")
    settle(app)
    assert np.array_equal(app.marking.photo.pixels, pixels)
    QApplication.clipboard().setText("no picture")
    press(app, "Ctrl+V")
    assert "no photo" in app.shell.banner.message.text()
    QApplication.clipboard().clear()


@pytest.mark.parametrize("kind", ["no photo", "simulation", "another photo's landmarks", "folder"])
def test_bad_input_names_its_cause_and_leaves_the_work_alone(app, patient, tmp_path, kind):
    show_result(app)
    photo, drawing = app.marking.photo, app.result.drawing
    (tmp_path / "<b>notes.jpg").write_text("notes")
    drawing.simulation.save(tmp_path / "after.png")
    path, cause = {
        "no photo": (tmp_path / "<b>notes.jpg", "<b>notes.jpg"),
        "simulation": (tmp_path / "after.png", "simulat"),
        "another photo's landmarks": (patient[2], "another photo"),
        "folder": (tmp_path, "Cannot read"),
    }[kind]
    drop(app, path)
    settle(app)
    assert app.shell.banner.isVisible()
    assert cause in app.shell.banner.message.text()
    assert (app.marking.photo, app.result.drawing, app.shell.page) == (photo, drawing, "result")


def test_the_photo_is_never_overwritten(app, patient):
    path, _, landmark_file = patient
    original = path.read_bytes()
    drop(app, path, landmark_file)
    settle(app)
    press(app, "Return")
    settle(app)

    def agree_to_replace(dialog):
        dialog.setOption(dialog.Option.DontConfirmOverwrite)
        dialog.selectFile(str(path))
        dialog.accept()

    answer_dialog(agree_to_replace)
    press(app, "Ctrl+S")
    settle(app)
    assert "never overwritten" in app.shell.banner.message.text()
    assert path.read_bytes() == original


def test_the_other_exports(app, tmp_path):
    show_result(app)
    answer_file_dialog(tmp_path / "pair.jpg")
    app.exports.pair.trigger()
    answer_file_dialog(tmp_path / "closure")
    app.exports.animation.trigger()
    (tmp_path / "archive-photo.dcm").write_text("someone else's")

    def identify(dialog):
        click(dialog.accept_button)
        assert "hospital number" in dialog.problem.text()
        QTest.keyClicks(dialog.number, "0012345")
        QTest.keyClicks(dialog.born, "3/4/2025")
        click(dialog.accept_button)
        assert "year, month and day" in dialog.problem.text()
        dialog.born.setText("2025年3月4日")
        QTimer.singleShot(0, lambda: answer_file_dialog(tmp_path / "archive.dcm"))
        click(dialog.accept_button)

    answer_dialog(identify)
    app.exports.dicom.trigger()
    settle(app)

    with Image.open(tmp_path / "pair.jpg") as pair, Image.open(tmp_path / "closure.gif") as closure:
        assert pair.width > 600
        assert closure.n_frames > 10
    simulation, photo = (pydicom.dcmread(tmp_path / name) for name in ("archive.dcm", "archive-photo-2.dcm"))
    assert (simulation.PatientID, simulation.PatientBirthDate) == ("0012345", "20250304")
    assert simulation.SourceImageSequence[0].ReferencedSOPInstanceUID == photo.SOPInstanceUID
    assert (tmp_path / "archive-photo.dcm").read_text() == "someone else's"
    open_phantom(app, seed=1)
    assert app.result.identity.hospital_number == ""


def test_a_real_photo_scanned_sideways_is_stood_upright_and_marks_itself(app, shared, tmp_path):
    photo = read_photo(shared / "photos/cleft/child-left-complete.jpg")
    Image.fromarray(np.rot90(photo.pixels)).save(tmp_path / "scan.png")
    drop(app, tmp_path / "scan.png")
    settle(app)
    assert np.array_equal(app.marking.photo.pixels, photo.pixels)
    assert app.marking.landmarks.cleft.open_sides == ("l",)
    press(app, "Ctrl+3")
    settle(app)
    assert "not yet confirmed" in app.result_page.cautions.text()
    press(app, "Ctrl+2")
    press(app, "Return")
    settle(app)
    assert app.shell.page == "result"
    assert "not yet confirmed" not in app.result_page.cautions.text()


def test_the_window_is_rebuilt_over_the_same_work(app):
    show_result(app)
    drawing = app.result.drawing
    app.rebuild()
    settle(app)
    assert app.shell.page == "result"
    assert app.result_page.stage.panes[1].picture is drawing.after
    show_result(app, right="complete")
    assert app.result.simulation.prediction.procedure.bilateral
