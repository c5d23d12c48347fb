"""The whole window comes up, and carries a phantom to its result."""

import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QSettings
from PySide6.QtWidgets import QApplication

from cheilo.anatomy.phantom import phantom
from cheilo.errors import CheiloError
from cheilo_app.compose import App
from cheilo_app.consultation.guide import Guide
from cheilo_app.jobs import Jobs
from cheilo_app.learning.chart import Chart
from cheilo_app.learning.plotting import PlotView
from cheilo_app.self_test import expect
from cheilo_app.shell.theme import Theme
from cheilo_app.shell.widgets import icon
from cheilo_app.shell.window import Shell

_PATIENCE_SECONDS = 120


def open_window(folder: Path) -> None:
    settings = QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat)
    theme, jobs = Theme(settings), Jobs()
    faults: list[str] = []
    jobs.failed.connect(faults.append)
    shell = Shell(jobs, settings)
    app = App(shell, jobs, settings, theme, folder)
    try:
        shell.show()
        app.marking.open_marked(*phantom(size=300))
        _wait_until(lambda: jobs.is_idle)
        app.marking.confirm()
        _wait_until(lambda: jobs.is_idle and not app.result.is_busy)
        if faults:
            raise CheiloError(faults[0])
        expect(shell.page == "result" and app.result.picture is not None, "result")
        expect(not icon("cheilo").pixmap(32).isNull(), "icons")
        expect(Guide(shell).browser.toPlainText(), "guide")
        plot = PlotView()
        plot.setParent(shell)
        plot.show_chart(Chart(x_label="x", y_label="y"))
        expect(not plot.grab().isNull(), "plots")
    finally:
        shell.close()
        jobs.shut_down()
        for each in (shell, app, theme):
            each.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _wait_until(has_happened: Callable[[], bool]) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        QApplication.processEvents()
        if has_happened():
            return
        expect(time.monotonic() < deadline, "timeout")
        time.sleep(0.005)
