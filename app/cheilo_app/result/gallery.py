"""Several results at once: one for each procedure, time or grade. Needs no widget."""

from dataclasses import replace
from functools import partial

import shiboken6
from PySide6.QtCore import QObject, Signal

from cheilo.simulation import Simulation, time_since_surgery
from cheilo.text import tr
from cheilo_app.jobs import Job, Jobs
from cheilo_app.result.drawing import LANE, Drawing, Request, draw
from cheilo_app.result.model import ResultModel
from cheilo_app.result.timeline import grade_names
from cheilo_app.viewer.picture import Picture

_TIMES = (0.25, 1, 3, 12, 60)


class Gallery(QObject):
    """`kind` is "procedures", "times", "grades" or None. `pictures` starts with the photo, and fills as they come."""

    changed = Signal()

    def __init__(self, result: ResultModel, jobs: Jobs, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._result, self._jobs = result, jobs
        self.kind: str | None = None
        self.pictures: list[Picture | None] = []
        self._drawn: Request | None = None
        self._running: list[Job] = []
        result.changed.connect(self._follow)

    def show(self, kind: str | None) -> None:
        """Fill the gallery, or empty it."""
        self.kind, self._drawn = kind, None
        self._restart()

    def choose(self, index: int) -> None:
        """Make one of the pictures the result."""
        if self._drawn and index:
            choices = self._cells(self._drawn)[index - 1][1].choices
            field = {"procedures": "procedure", "times": "months"}.get(self.kind or "", "grade")
            self._result.choose(**{field: getattr(choices, field)})

    def _follow(self) -> None:
        drawing = self._result.drawing
        if self.kind and drawing is None:
            self.show(None)
        elif self.kind and drawing and drawing.is_final and drawing.request is not self._drawn:
            self._restart()

    def _restart(self) -> None:
        for job in self._running:
            job.cancel()
        self._running = []
        drawing = self._result.drawing if self.kind else None
        cells = self._cells(drawing.request) if drawing else []
        self.pictures = [drawing.before, *(None for _ in cells)] if drawing else []
        if drawing:
            self._drawn = drawing.request
            for index, (title, request) in enumerate(cells, 1):
                work = partial(_cell, request, drawing, title)
                self._running.append(self._jobs.run(work, partial(self._fill, index), lane=LANE))
        self.changed.emit()

    def _cells(self, request: Request) -> list[tuple[str, Request]]:
        if self.kind == "procedures":
            return [(tr(each.name), request.but(procedure=each, shifts={})) for each in self._result.procedures]
        if self.kind == "times":
            return [(time_since_surgery(months), request.but(months=months)) for months in _TIMES]
        return [(name, request.but(grade=grade)) for grade, name in grade_names().items()]

    def _fill(self, index: int, cell: tuple[Picture, Simulation]) -> None:
        if shiboken6.isValid(self):
            self.pictures[index], simulation = cell
            self._result.also_shown.emit(simulation)
            self.changed.emit()


def _cell(request: Request, last: Drawing, title: str, _: Job) -> tuple[Picture, Simulation]:
    drawing = draw(request.but(incisions=False, strain=False), last, final=True)
    return replace(drawing.after, title=tr("Simulation: {what}", what=title)), drawing.simulation
