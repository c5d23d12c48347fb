"""Placing and correcting landmarks with the mouse and the keys."""

import math
import os
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest

from cheilo.anatomy import Cleft, Landmarks, mouth_width
from cheilo.anatomy.names import BASE, OUTLINE, point_title, required_names
from cheilo.marking import CLOSE_UP_CLICKS
from cheilo.photo import read_photo
from cheilo_app.marking.drafts import Drafts
from cheilo_app.marking.guide import Magnifier
from cheilo_app.marking.history import History
from cheilo_app.marking.model import MarkingModel
from cheilo_app.marking.opening import open_file
from cheilo_app.viewer.picture import Picture
from tests.app.driving import (
    answer_dialog,
    click,
    drag,
    drop,
    open_phantom,
    pick,
    press,
    settle,
    small_phantom,
    wait_until,
    wheel,
)


def click_close_up(app, close_up):
    path, truth, _ = close_up
    drop(app, path)
    settle(app)
    page = app.marking_page
    for name in CLOSE_UP_CLICKS:
        assert page.panel.guide.title.text() == point_title(name)
        assert not page.panel.confirm.isEnabled()
        click(page.canvas, page.canvas.to_widget(truth.points[name]))
    settle(app)
    pick(page.panel.cleft.right, "none")
    pick(page.panel.cleft.left, "complete")
    return page


def click_swapped(app, close_up):
    """The five clicks, taking the picture's right for the patient's."""
    path, truth, _ = close_up
    drop(app, path)
    settle(app)
    canvas = app.marking_page.canvas
    for name in CLOSE_UP_CLICKS:
        other = name[:-1] + {"r": "l", "l": "r"}.get(name[-1], name[-1])
        click(canvas, canvas.to_widget(truth.points[other]))
    settle(app)


def test_swapped_clicks_are_asked_for_again(app, close_up):
    click_swapped(app, close_up)
    page = app.marking_page
    assert "swapped" in page.panel.cautions.text()
    assert app.marking.state.to_place == CLOSE_UP_CLICKS
    for name in CLOSE_UP_CLICKS:
        click(page.canvas, page.canvas.to_widget(close_up[1].points[name]))
        assert "swapped" not in page.panel.cautions.text()
    settle(app)
    assert not app.marking.landmarks.missing


def test_five_clicks_mark_a_close_up_and_a_correction_refits_the_rest(app, close_up):
    page = click_close_up(app, close_up)
    before = app.marking.landmarks
    assert not before.missing
    assert set(before.proposed) == set(required_names(before.cleft)) - set(CLOSE_UP_CLICKS)

    name = next(name for name in ("cphi_r", "cphi_l", "sbal_r") if name in before.proposed)
    start = page.canvas.to_widget(before.points[name])
    drag(page.canvas, start, start + QPointF(-12, 8))
    after = app.marking.landmarks
    assert (page.canvas.to_widget(after.points[name]) - start - QPointF(-12, 8)).manhattanLength() < 0.01
    assert name not in after.proposed
    assert all(after.points[each] == before.points[each] for each in CLOSE_UP_CLICKS)
    assert any(after.points[each] != before.points[each] for each in after.proposed)
    press(app, "Ctrl+Z")
    assert app.marking.landmarks == before
    press(app, "Ctrl+Shift+Z")
    assert app.marking.landmarks == after


def test_tab_visits_the_doubtful_points_and_return_accepts_one(app):
    photo, truth = small_phantom()
    app.marking.open_marked(photo, Landmarks(truth.cleft, truth.points, {"sn": 0.2, "ls": 0.99, "ch_l": 0.1}))
    settle(app)
    editor, visited = app.marking_page.editor, []
    for _ in range(2):
        press(app, "Tab")
        visited.append(editor.selected)
    assert visited == ["sn", "ch_l"]
    press(app, "Return")
    assert app.marking.landmarks.points["ch_l"] == truth.points["ch_l"]
    assert "ch_l" not in app.marking.landmarks.proposed


def test_every_point_can_be_placed_by_hand(app):
    open_phantom(app)
    page, truth = app.marking_page, small_phantom()[1]
    page.by_hand.trigger()
    assert page.editor.placing == "en_r"
    click(page.panel.next)
    for name in required_names(truth.cleft):
        assert page.editor.placing == name
        click(page.canvas, page.canvas.to_widget(truth.points[name]))
        assert math.dist(app.marking.landmarks.points[name], truth.points[name]) < 1 / page.canvas.magnification
    assert page.panel.confirm.isEnabled()


def test_zooming_panning_and_tapping_never_move_a_point(app):
    open_phantom(app)
    canvas, landmarks = app.marking_page.canvas, app.marking.landmarks
    at, scale = canvas.to_widget(landmarks.points["sn"]), canvas.magnification
    wheel(canvas, at, 4)
    assert canvas.magnification > 2 * scale
    press(app, "Ctrl+=")
    at = canvas.to_widget(landmarks.points["sn"])
    drag(canvas, QPointF(5, 5), QPointF(45, 35))
    assert canvas.to_widget(landmarks.points["sn"]) == at + QPointF(40, 30)
    drag(canvas, at + QPointF(40, 30), at + QPointF(41, 31))
    assert app.marking_page.editor.selected == "sn"
    wheel(app.marking_page.panel.cleft.left, QPointF(5, 5), 1)
    assert app.marking.landmarks == landmarks


def test_nudges_of_one_point_are_undone_together(app):
    open_phantom(app)
    canvas, landmarks = app.marking_page.canvas, app.marking.landmarks
    start = canvas.to_widget(landmarks.points["ls"])
    click(canvas, start)
    for keys in ("Right", "Right", "Shift+Down"):
        press(app, keys)
    assert canvas.to_widget(app.marking.landmarks.points["ls"]) == start + QPointF(2, 10)
    press(app, "Ctrl+Z")
    assert app.marking.landmarks == landmarks


def test_points_follow_a_turn_and_a_flip_and_both_are_undone(app):
    open_phantom(app)
    photo, landmarks = app.marking.photo, app.marking.landmarks
    for keys in ("Ctrl+R", "Ctrl+R", "Ctrl+Shift+F"):
        press(app, keys)
    settle(app)
    assert np.array_equal(app.marking.photo.pixels, photo.pixels[::-1])
    assert app.marking_page.panel.cleft.cleft == Cleft(right="complete")
    x, y = landmarks.points["noordhoff_l"]
    assert app.marking.landmarks.points["noordhoff_r"] == pytest.approx((x, 299 - y))
    while app.marking_page.undo.isEnabled():
        press(app, "Ctrl+Z")
        settle(app)
    assert np.array_equal(app.marking.photo.pixels, photo.pixels)
    assert app.marking.landmarks == landmarks


def test_swapped_points_are_named_and_bar_the_result(app):
    open_phantom(app)
    page, points = app.marking_page, app.marking.landmarks.points
    drag(
        page.canvas,
        page.canvas.to_widget(points["cphi_r"]),
        page.canvas.to_widget(points["noordhoff_l"]) + QPointF(30, 0),
    )
    assert "swapped" in page.panel.cautions.text()
    assert not page.panel.confirm.isEnabled()
    assert not app.shell.tabs["result"].isEnabled()


def test_a_lip_with_no_cleft_or_a_repaired_one_gets_no_result(app):
    open_phantom(app)
    panel = app.marking_page.panel
    pick(panel.cleft.left, "none")
    assert "nothing to repair" in panel.cautions.text()
    assert not panel.confirm.isEnabled()
    open_phantom(app)
    pick(panel.cleft.left, "repaired")
    assert set(app.marking_page.canvas.handles) == set(BASE)
    click(panel.confirm)
    assert app.shell.page == "marking"
    assert not app.shell.tabs["result"].isEnabled()


def test_a_corrected_outline_point_reaches_the_repair(app):
    photo, truth = small_phantom()
    app.marking.open_marked(photo, truth.without(*OUTLINE))
    settle(app)
    press(app, "Ctrl+U")
    settle(app)
    canvas = app.marking_page.canvas
    start = canvas.to_widget(canvas.handles["vermilion_r"].point)
    drag(canvas, start, start + QPointF(0, -9))
    press(app, "Ctrl+Return")
    settle(app)
    used = app.result.simulation.repair.flap.landmarks.points["vermilion_r"]
    assert used == app.marking.landmarks.points["vermilion_r"]
    assert used == pytest.approx(canvas.to_picture(start + QPointF(0, -9)), abs=0.01)


def test_a_ruler_or_a_caliper_turns_on_millimetres(app):
    open_phantom(app)
    page, mouth = app.marking_page, mouth_width(app.marking.landmarks.points)

    def type_distances(dialog):
        QTest.keyClicks(dialog.distance, "2\r")
        assert "millimetres" in dialog.problem.text()
        dialog.distance.selectAll()
        QTest.keyClicks(dialog.distance, "20\r")

    page.ruler.trigger()
    click(page.canvas, page.canvas.to_widget((100, 150)))
    answer_dialog(type_distances)
    click(page.canvas, page.canvas.to_widget((200, 150)))
    assert app.marking.landmarks.mm_per_pixel == pytest.approx(0.2, rel=0.01)
    answer_dialog(type_distances)
    page.caliper.trigger()
    assert app.marking.landmarks.mm_per_pixel == pytest.approx(20 / mouth)
    click(page.panel.confirm)
    settle(app)
    app.result_page.tabs.setCurrentIndex(1)
    assert [cell.text() for cell in app.result_page.measures.millimetres.cells[1][:2]] == ["Mouth width", "20.0"]


def test_unsaved_marking_outlives_a_crash_but_not_a_month(app, close_up, tmp_path):
    click_close_up(app, close_up)
    press(app, "Ctrl+R")
    settle(app)
    drafts = Drafts(tmp_path / "app" / "drafts")
    again = open_file(close_up[0], drafts)
    assert again.state.landmarks == app.marking.landmarks
    assert np.array_equal(again.photo.pixels, app.marking.photo.pixels)
    assert drafts.prune() == 1
    os.utime(next(drafts.folder.iterdir()), (0, 0))
    drafts.prune()
    assert not open_file(close_up[0], drafts).state.landmarks.points


@pytest.mark.parametrize(("origin", "has_draft"), [(None, True), ("a case", False)])
def test_a_photo_from_the_library_leaves_no_draft_outside_it(jobs, tmp_path, origin, has_draft):
    model, (photo, landmarks) = MarkingModel(jobs, Drafts(tmp_path / "drafts")), small_phantom()
    model.open_marked(replace(photo, synthetic=False), landmarks, origin)
    wait_until(lambda: jobs.is_idle)
    model.place("sn", (150, 120))
    wait_until(lambda: jobs.is_idle)
    assert model.drafts.folder.exists() == has_draft


def test_a_landmark_file_newer_than_the_draft_wins(patient, tmp_path):
    path = Path(shutil.copy(patient[0], tmp_path))
    shutil.copy(patient[2], tmp_path)
    drafts, truth = Drafts(tmp_path / "drafts"), patient[1]
    drafts.keep(read_photo(path), moved := truth.placed("ls", (170.0, 190.0)))
    os.utime(tmp_path / "before.json", (0, 0))
    assert open_file(path, drafts).state.landmarks == moved
    os.utime(tmp_path / "before.json", (2e9, 4e9))
    assert open_file(path, drafts).state.landmarks == truth


@pytest.mark.parametrize("ratio", [1, 2])
def test_the_magnifier_centres_on_its_point(qtbot, monkeypatch, ratio):
    pixels = np.zeros((100, 100, 3), np.uint8)
    pixels[30:, 60:] = (255, 0, 0)
    magnifier = Magnifier()
    qtbot.addWidget(magnifier)
    magnifier.resize(120, 120)
    monkeypatch.setattr(magnifier, "devicePixelRatioF", lambda: ratio)
    magnifier.look(Picture.of(pixels), (59.5, 29.5), 4)
    image = magnifier.grab().toImage()
    assert [image.pixelColor(*at).red() for at in ((65, 65), (55, 65), (65, 55))] == [255, 0, 0]


def test_one_of_several_faces_is_chosen_by_a_click(app, shared, tmp_path):
    with Image.open(shared / "photos/cleft/colour-left-incomplete.png") as image:
        face = np.asarray(image.convert("RGB"))
    with Image.open(next((shared / "photos/infants").glob("*.png"))) as image:
        other = np.asarray(image.convert("RGB").resize(face.shape[1::-1]))
    Image.fromarray(np.hstack([other, face])).save(tmp_path / "two.png")
    drop(app, tmp_path / "two.png")
    settle(app)
    page = app.marking_page
    assert page.panel.task.text() == "Which face?"
    click(page.canvas, page.canvas.to_widget((1.5 * face.shape[1], 0.5 * face.shape[0])))
    settle(app)
    assert app.marking.landmarks.points["sn"][0] > face.shape[1]


def test_a_new_edit_after_undo_drops_what_could_be_redone():
    history = History("a")
    for state in "bc":
        history.record(state)
    history.go(-1)
    history.record("d")
    assert (history.peek(-1), history.now, history.peek(1)) == ("b", "d", None)
