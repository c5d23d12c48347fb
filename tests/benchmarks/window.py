"""How the window keeps up on a 24-megapixel photo: `python -m tests.benchmarks.window`. Needs ../shared."""

import math
import os
import resource
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from itertools import pairwise
from multiprocessing import get_context
from pathlib import Path

import numpy as np
from PIL import Image
from PySide6.QtCore import QEventLoop, QPointF, QSettings, Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cheilo.anatomy import Cleft
from cheilo.photo import TURN_ANTICLOCKWISE, TURN_CLOCKWISE
from cheilo_app.compose import App
from cheilo_app.interpreter import Interpreter
from cheilo_app.jobs import Jobs
from cheilo_app.language import LANGUAGES
from cheilo_app.shell.theme import Theme
from cheilo_app.shell.window import Shell
from tests.app.driving import LEFT, PLAIN, wheel
from tests.generated.opener import open_cleft, read_intact

FACE = Path(__file__).parents[3] / "shared/photos/intact/london-025.jpg"


@contextmanager
def running_app():
    """The app as `cheilo` starts it, with settings in a temporary folder. With no display, it paints off screen."""
    if os.name == "posix" and "DISPLAY" not in os.environ:
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    QApplication([])
    with tempfile.TemporaryDirectory() as name:
        settings, jobs = QSettings(f"{name}/settings.ini", QSettings.Format.IniFormat), Jobs()
        with Interpreter(jobs) as interpreter:
            app = App(Shell(jobs, settings), jobs, settings, Theme(settings), Path(name))
            app.shell.showNormal()
            app.shell.resize(1366, 700)
            interpreter.settle()
            try:
                yield app, Path(name)
            finally:
                jobs.shut_down()


def write_large_photo(path):
    """A generated cleft in a face that fills the height of a 6000 × 4000 photo, with a camera's noise."""
    face = open_cleft(*read_intact(FACE, mouth_pixels=120), Cleft(left="complete")).photo.pixels
    large = np.asarray(Image.fromarray(face).resize((4000, 4000), Image.Resampling.BICUBIC))
    noisy = np.pad(large, ((0, 0), (1000, 1000), (0, 0)), "edge") + np.random.default_rng(0).normal(
        0, 2, (4000, 6000, 1)
    )
    Image.fromarray(noisy.clip(0, 255).astype(np.uint8)).save(path, quality=92)


def watch(app, act, repeats=1):
    """Do `act(count)` `repeats` times at a pointer's pace, and wait for the jobs.

    Gives the seconds in all, and the longest gap between turns of the event loop, by the clock and in the CPU
    time of all the app's threads together. Other programs lengthen the first far more than the second.
    """
    beats, loop, counts = [], QEventLoop(), iter(range(repeats))
    heart, hand = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer), QTimer(interval=12)

    def beat():
        beats.append((time.perf_counter(), time.process_time()))
        if not hand.isActive() and app.jobs.is_idle and not app.result.is_busy and not app.is_building:
            QTimer.singleShot(0, loop.quit)

    def move():
        count = next(counts, None)
        hand.stop() if count is None else act(count)

    heart.timeout.connect(beat)
    hand.timeout.connect(move)
    heart.start()
    hand.start()
    loop.exec()
    heart.stop()
    gaps = np.array([np.subtract(later, earlier) for earlier, later in pairwise(beats)])
    return beats[-1][0] - beats[0][0], *(1000 * gaps.max(axis=0))


def dragging(canvas, start, repeats):
    def act(count):
        position = (start + 14 * QPointF(math.sin(count / 12), math.cos(count / 12) - 1)).toPoint()
        if count == 0:
            QTest.mousePress(canvas, LEFT, PLAIN, position)
        elif count < repeats - 1:
            QTest.mouseMove(canvas, position)
        else:
            QTest.mouseRelease(canvas, LEFT, PLAIN, position)

    return act, repeats


def tasks(app, path):
    canvas, page = app.marking_page.canvas, app.result_page
    stage, slider = page.stage, page.timeline.slider
    yield "Open and mark", lambda _: app.marking.open_file(path), 1
    yield "Confirm and show the result", lambda _: app.marking.confirm(), 1
    yield "Drag the time slider", lambda count: slider.setValue(abs(count % 28 - 14)), 200
    stage.adjust.trigger()
    point = stage.panes[1].to_widget(app.result.simulation.prediction.points["cphi_l"])
    yield "Drag a predicted point", *dragging(stage.panes[1], point, 200)
    yield "Zoom both pictures", lambda count: wheel(stage.panes[0], point, 1 if count % 20 < 10 else -1), 60
    yield "Change the procedure", lambda _: app.result.choose(procedure="fisher"), 1
    yield "Draw every procedure in a grid", lambda _: stage.grids["procedures"].trigger(), 1
    yield "Animate the closure", lambda _: stage.play.trigger(), 1
    yield "Save a PNG", lambda _: app.jobs.run(lambda _: app.result.simulation.save(path.with_suffix(".png"))), 1
    app.shell.show_page("marking")
    yield "Drag a landmark", *dragging(canvas, canvas.to_widget(app.marking.landmarks.points["sn"]), 100)
    yield "Turn the photo", lambda _: app.marking.reorient(TURN_CLOCKWISE), 1
    yield "Turn it back", lambda _: app.marking.reorient(TURN_ANTICLOCKWISE), 1
    yield "Change the theme", lambda _: app.theme.choose("dark"), 1
    chinese = next(command for command in app.shell.findChildren(QAction) if command.text() == LANGUAGES["zh_CN"])
    yield "Change the language", lambda _: chinese.trigger(), 1


def main():
    with running_app() as (app, folder):
        path = folder / "large.jpg"
        # Another process makes the photo, so that this one's peak memory is the window's.
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            pool.submit(write_large_photo, path).result()
        pictures, problems = [], []
        app.result.changed.connect(lambda: pictures.append(time.perf_counter()))
        app.jobs.failed.connect(problems.append)
        print("| Work | Seconds | Longest stall, ms | In CPU time, ms | Pictures a second (CPU ms each) | Peak MB |")
        print("|---|---|---|---|---|---|")
        for name, act, repeats in tasks(app, path):
            pictures.clear()
            start = time.process_time()
            seconds, stall, own = watch(app, act, repeats)
            cost = (time.process_time() - start) * 1000 / max(len(pictures), 1)
            # The last picture is the full-resolution one, after a rest.
            is_live = len(pictures) > 5
            rate = f"{(len(pictures) - 2) / (pictures[-2] - pictures[0]):.0f} ({cost:.0f})" if is_live else ""
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            print(f"| {name} | {seconds:.2f} | {stall:.0f} | {own:.0f} | {rate} | {peak:.0f} |")
        assert not problems, problems


if __name__ == "__main__":
    main()
