"""Choosing, comparing and adjusting the result."""

import math
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QScrollArea

from cheilo.errors import CheiloError
from cheilo.simulation import simulate
from cheilo_app.result import model
from cheilo_app.shell.theme import DARK, LIGHT, colours
from tests.app.driving import (
    answer_file_dialog,
    click,
    click_text,
    drag,
    open_phantom,
    pick,
    press,
    settle,
    show_result,
    small_phantom,
    wait_until,
    wheel,
)


def test_time_grade_and_age_reach_the_prediction_and_the_picture_is_the_engines(app):
    show_result(app)
    page = app.result_page
    QTest.keyClick(page.timeline.slider, Qt.Key.Key_Home)
    click(page.timeline.grades.buttons["weaker"])
    page.options.age.selectAll()
    QTest.keyClicks(page.options.age, "5\r")
    settle(app)
    assert page.timeline.time.text() == "1 week"
    expected = simulate(*small_phantom(), "millard", months=0.25, age_months=5, grade="weaker")
    assert app.result.simulation.prediction == expected.prediction
    assert np.array_equal(page.stage.panes[1].picture.layers[-1].levels[0], expected.repair.draw().pixels)
    assert "weaker" in page.stage.panes[1].picture.title.lower()


def test_the_list_suits_the_cleft_and_starts_from_the_last_choice(app):
    show_result(app)
    chosen = app.result.procedures[3]
    pick(app.result_page.picker.list, chosen.name)
    assert app.result_page.picker.description.text() == chosen.description
    show_result(app, right="complete")
    assert app.result_page.picker.list.count() == 3
    show_result(app, seed=1)
    assert app.result.simulation.prediction.procedure == chosen


def test_a_dragged_point_takes_the_tissue_along_until_it_is_reset(app):
    show_result(app)
    stage, plain = app.result_page.stage, app.result.simulation
    click_text(stage, "Adjust")
    pane = stage.panes[1]
    start = pane.to_widget(plain.prediction.points["cphi_l"])
    drag(pane, start, start + QPointF(3, -12))
    settle(app)
    wanted = pane.to_picture(start + QPointF(3, -12))
    assert app.result.simulation.prediction.points["cphi_l"] == pytest.approx(wanted)
    assert math.dist(app.result.simulation.repair.drawn_points()["cphi_l"], wanted) < 2
    assert "Adjusted" in pane.picture.note
    click_text(stage, "Reset")
    settle(app)
    assert app.result.simulation.prediction == plain.prediction
    assert not pane.picture.note


def test_overlays_carry_their_warnings(app):
    show_result(app)
    page = app.result_page
    for box in (page.options.incisions, page.options.strain, page.options.ranges):
        click(box, QPointF(8, box.height() / 2))
    settle(app)
    before, after = page.stage.panes
    assert "not for surgical marking" in before.picture.note
    assert "Not surgical tension" in after.picture.note
    typical = app.result.simulation.prediction
    click(page.timeline.grades.buttons["weaker"])
    settle(app)
    circle = after.handles["range of cphi_l"]
    assert (circle.point, circle.halo) == (typical.points["cphi_l"], typical.radius["cphi_l"])
    click(page.stage.modes.buttons["wipe"])
    assert "circle" not in after.picture.note


def test_the_closure_plays_and_ends_on_the_result(app):
    show_result(app)
    stage = app.result_page.stage
    press(app, "Ctrl+L")
    wait_until(lambda: stage.player.frame)
    assert stage.panes[1].picture is stage.player.frame
    wait_until(lambda: stage.player.frame is None)
    assert stage.panes[1].picture is app.result.picture


def test_the_grid_shows_every_time_and_a_click_chooses_one(app):
    show_result(app)
    stage = app.result_page.stage
    stage.grids["times"].trigger()
    settle(app)
    assert [canvas.picture.title for canvas in stage.grid.canvases][1:3] == [
        "Simulation: 1 week",
        "Simulation: 1 month",
    ]
    click(stage.grid.canvases[2])
    settle(app)
    assert app.result.simulation.prediction.months == 1
    assert stage.panes[1].isVisible()


def test_zoom_is_linked(app):
    show_result(app)
    before, after = app.result_page.stage.panes
    scale = after.magnification
    wheel(before, QPointF(200, 300), 3)
    assert after.magnification > 1.5 * scale
    assert after.matrix == pytest.approx(before.matrix, rel=0.01, abs=1.5)


def test_another_patient_leaves_nothing_of_the_last_on_screen(app, patient):
    show_result(app)
    answer_file_dialog(patient[0])
    app.follow_up.command.trigger()
    settle(app)
    stage = app.result_page.stage
    assert [pane.picture.title for pane in stage.panes][1] == "Real follow-up"
    stage.grids["procedures"].trigger()
    app.result.choose(months=3.0, age_months=7.0)
    open_phantom(app, seed=1)
    assert list(stage.pictures) == ["before"]
    assert not stage.grid.canvases
    assert (app.result.simulation, app.result.choices.age_months) == (None, None)


def test_a_failed_drawing_keeps_the_last_picture_and_its_choices(app, monkeypatch):
    show_result(app)
    drawing = app.result.drawing

    def refuse(*_):
        raise CheiloError("The flap cannot be closed.")

    monkeypatch.setattr(model, "draw", refuse)
    click(app.result_page.timeline.grades.buttons["better"])
    settle(app)
    assert app.result.drawing is drawing
    assert app.result_page.timeline.grades.value == "typical"
    assert app.shell.banner.message.text() == "The flap cannot be closed."


def test_every_page_fits_a_small_screen_in_both_themes(app):
    """1920 × 1080 at 200%, less the title bar and the task bar."""
    app.marking.open_marked(small_phantom()[0], replace(small_phantom()[1], cleft_confirmed=False))
    settle(app)
    for choice, expected in (("dark", DARK), ("light", LIGHT)):
        app.theme.choose(choice)
        assert colours() is expected
    app.shell.resize(960, 480)
    for page in ("start", "marking", "result"):
        app.shell.show_page(page)
        settle(app)
        assert (app.shell.width(), app.shell.height()) == (960, 480)
        for area in app.shell.findChildren(QScrollArea):
            assert not area.isVisible() or area.widget().width() <= area.viewport().width()
        for each in app.shell.findChildren(QAbstractButton):
            assert not each.isVisible() or not each.text() or each.width() >= each.sizeHint().width(), each.text()


def test_a_message_never_covers_the_label_of_a_simulation(app):
    show_result(app)
    app.result.offer("third", lambda: app.marking.picture)
    app.shell.say("Saved.")
    settle(app)
    pane, banner = app.result_page.stage.panes[1], app.shell.banner
    label_bottom = pane.mapTo(banner.parentWidget(), pane.rect().topLeft()).y() + 2 * pane.fontMetrics().height()
    assert banner.y() >= label_bottom
