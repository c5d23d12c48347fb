"""Lays a loose photo of the real result beside the simulation."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject

from cheilo.simulation import time_since_surgery
from cheilo.text import tr
from cheilo_app.jobs import Jobs
from cheilo_app.marking.model import MarkingModel
from cheilo_app.marking.opening import open_to_compare
from cheilo_app.result.model import ResultModel
from cheilo_app.result.page import ResultPage
from cheilo_app.result.stage import SIMULATION
from cheilo_app.shell.widgets import action
from cheilo_app.shell.window import Shell
from cheilo_app.start.files import choose_photo
from cheilo_app.viewer.picture import Picture

_KEY = "loose follow-up"


def as_follow_up(picture: Picture, months: float | None = None, synthetic: bool = False) -> Picture:
    """With the caption of a photo from after surgery."""
    title = tr("Synthetic follow-up") if synthetic else tr("Real follow-up")
    if months is not None:
        title = tr("{photo}, {time}", photo=title, time=time_since_surgery(months))
    return replace(picture, title=title, note="" if picture.points else tr("Not lined up: no landmarks were found."))


class FollowUp(QObject):
    """The command, and the wait for its photo."""

    def __init__(self, shell: Shell, marking: MarkingModel, result: ResultModel, page: ResultPage, jobs: Jobs) -> None:
        super().__init__(shell)
        self._shell, self._marking, self._result, self._page, self._jobs = shell, marking, result, page, jobs
        self.command = action(self, tr("Compare with a follow-up photo…"), self._ask)
        marking.opened.connect(self._give_up)
        result.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.command.setEnabled(self._result.drawing is not None)

    def _ask(self) -> None:
        photo, drafts = self._marking.photo, self._marking.drafts
        path = choose_photo(self._shell, tr("Open a follow-up photo"))
        if path and self._marking.photo is photo:
            self._jobs.run(
                lambda _: open_to_compare(path, drafts), self._show, key=_KEY, label=tr("Opening the photo…")
            )

    def _give_up(self) -> None:
        self._jobs.cancel(_KEY)

    def _show(self, picture: Picture) -> None:
        self._result.offer(_KEY, partial(as_follow_up, picture))
        self._page.compare(_KEY, SIMULATION)
        if self._result.drawing:
            self._shell.show_page("result")
