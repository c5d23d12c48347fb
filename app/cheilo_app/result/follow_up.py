"""Lays a loose photo of the real result beside the simulation."""

from dataclasses import replace

from PySide6.QtCore import QObject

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
        note = "" if picture.points else tr("Not lined up: no landmarks were found.")
        self._result.offer(_KEY, replace(picture, title=tr("Real follow-up"), note=note))
        self._page.compare(_KEY, SIMULATION)
        if self._result.drawing:
            self._shell.show_page("result")
