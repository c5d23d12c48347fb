"""Seeded random use of the window, without waiting for its jobs."""

import random
import time

from PySide6.QtCore import QPointF, QTimer
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QSlider, QToolButton

from cheilo_app.viewer.canvas import Canvas
from tests.app.driving import click, drag, pick, press, settle, small_phantom, wait_until, wheel

PATIENTS = (
    {"left": "complete", "seed": 0},
    {"right": "incomplete", "left": "none", "seed": 1},
    {"right": "complete", "left": "incomplete", "seed": 2},
)
KEYS = (
    *("Ctrl+Z", "Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+R", "Ctrl+Shift+F", "Ctrl+U", "Ctrl+2", "Ctrl+3", "Ctrl+3"),
    *("Ctrl+Return", "Ctrl+J", "Ctrl+J", "Ctrl+L", "Ctrl+0", "Ctrl+9", "Ctrl+=", "Alt+1", "Alt+2", "Alt+4"),
    *("Tab", "Left", "Shift+Down", "Del", "Esc"),
)


class Monkey:
    """Cancels every dialog that it opens, and leaves the menus shut."""

    def __init__(self, app, seed):
        self.app, self.random = app, random.Random(seed)
        self.results_seen = self.photos_seen = 0
        app.result.changed.connect(self._check_result)
        app.marking.opened.connect(self._count_photo)
        canceller = QTimer(app, interval=20)
        canceller.timeout.connect(self._cancel_dialog)
        canceller.start()

    def run(self, steps):
        moves = {
            self.switch_patient: 2,
            self.press_key: 10,
            self.drag_point: 6,
            self.use_canvas: 4,
            self.use_control: 8,
            self.command: 1,
            self.pause: 6,
        }
        self.switch_patient()
        for _ in range(steps):
            self.random.choices(list(moves), list(moves.values()))[0]()
            wait_until(lambda: True)
            self.check()
        settle(self.app)
        self.check()
        if drawing := self.app.shell.page == "result" and self.app.result.drawing:
            assert drawing.is_final
            assert drawing.request.choices == self.app.result.choices

    def check(self):
        """Whatever is drawn, and whatever would be saved, belongs to the photo and the points that are open."""
        for canvas in self._visible(Canvas):
            assert canvas.picture is None or canvas.picture.layers[0].levels[0] is self.app.marking.photo.pixels
        self._check_result()

    def _check_result(self):
        marking, drawing = self.app.marking, self.app.result.drawing
        if drawing:
            self.results_seen += 1
            assert drawing.simulation.photo is marking.photo
            assert marking.landmarks.points.items() <= drawing.simulation.prediction.before.points.items()

    def switch_patient(self):
        photo, landmarks = small_phantom(**self.random.choice(PATIENTS))
        self.app.marking.open_marked(photo, landmarks if self.random.random() < 0.85 else None)

    def press_key(self):
        press(self.app, self.random.choice(KEYS))

    def drag_point(self):
        if canvas := self._any(each for each in self._visible(Canvas) if getattr(each, "handles", None)):
            start = canvas.to_widget(self._any(canvas.handles.values()).point)
            reach = self.random.choice((6, 6, 20, 400))
            drag(canvas, start, start + QPointF(*(self.random.uniform(-reach, reach) for _ in "xy")))

    def use_canvas(self):
        if canvas := self._any(self._visible(Canvas)):
            start, end = (QPointF(*(side * self.random.random() for side in canvas.size().toTuple())) for _ in "ab")
            self.random.choice(
                (
                    lambda: click(canvas, start),
                    lambda: drag(canvas, start, end),
                    lambda: wheel(canvas, start, self.random.randint(-5, 5)),
                )
            )()

    def use_control(self):
        pages = self.app.marking_page, self.app.result_page
        controls = [each for kind in (QAbstractButton, QComboBox, QSlider) for each in self._visible(kind, pages)]
        match control := self._any(controls):
            case QComboBox() if control.count():
                pick(control, control.itemText(self.random.randrange(control.count())))
            case QSlider():
                control.setValue(self.random.randint(0, control.maximum()))
            case QAbstractButton() if not (isinstance(control, QToolButton) and control.menu()):
                control.click()

    def command(self):
        app = self.app
        self._any(
            [*app.result_page.stage.grids.values(), app.marking_page.by_hand, app.marking_page.afresh, app.files.close]
        ).trigger()

    def pause(self):
        until = time.monotonic() + self.random.choice((0.002, 0.02, 0.25))
        wait_until(lambda: time.monotonic() > until or self.app.jobs.is_idle)

    def _cancel_dialog(self):
        if dialog := QApplication.activeModalWidget():
            dialog.close()

    def _count_photo(self):
        self.photos_seen += 1

    def _visible(self, kind, parents=None):
        found = (each for parent in parents or [self.app.shell] for each in parent.findChildren(kind))
        return [each for each in found if each.isVisible() and each.isEnabled()]

    def _any(self, choices):
        choices = list(choices)
        return self.random.choice(choices) if choices else None
