"""Leads from page to page: photo, landmarks, result."""

from pathlib import Path

from PySide6.QtCore import QObject

from cheilo.text import tr
from cheilo_app.marking.model import MarkingModel
from cheilo_app.result.model import ResultModel
from cheilo_app.shell.widgets import action
from cheilo_app.shell.window import Shell
from cheilo_app.start.files import FileCommands
from cheilo_app.start.loose import LoosePair


class Steps(QObject):
    """A step's tab is open only once there is something to see behind it."""

    def __init__(
        self, shell: Shell, files: FileCommands, marking: MarkingModel, result: ResultModel, loose: LoosePair
    ) -> None:
        super().__init__(shell)
        self._shell, self._marking, self._result, self._loose = shell, marking, result, loose
        self.compare = action(self, tr("Compare two photos"), self._compare, icon_name="compare")
        shell.setAcceptDrops(True)
        shell.dropped.connect(files.take)
        shell.page_changed.connect(self._turn_page)
        files.dropped_to_compare.connect(self._compare_files)
        marking.opened.connect(self._start_marking)
        marking.changed.connect(self._open_tabs)
        marking.confirmed.connect(self._go_on)
        marking.news.connect(shell.say)
        shell.tabs["loose"].setVisible(any(loose.pictures))
        self._open_tabs()

    def _start_marking(self) -> None:
        # Another patient's photos must not be a click away from this family.
        self._loose.close()
        self._shell.tabs["loose"].setVisible(False)
        self._shell.banner.hide()
        if self._marking.photo:
            self._shell.show_page("marking")
        elif self._shell.page in ("marking", "result", "loose"):
            self._shell.show_page("start")

    def _open_tabs(self) -> None:
        marking, tabs = self._marking, self._shell.tabs
        tabs["marking"].setEnabled(marking.photo is not None)
        tabs["result"].setEnabled(bool(marking.state.landmarks.cleft.open_sides) and not marking.fault)
        if self._shell.page == "result" and not tabs["result"].isEnabled():
            self._shell.show_page("marking")

    def _go_on(self) -> None:
        if self._marking.confirm_text:
            return
        if self._marking.origin is None and not self._marking.state.landmarks.cleft.open_sides:
            self._shell.say(tr("The points are confirmed. Save them from the File menu."))
        elif self._shell.tabs["result"].isEnabled() and self._shell.page == "marking":
            self._shell.show_page("result")

    def _turn_page(self, page: str) -> None:
        self._result.set_wanted(page == "result")

    def _compare(self) -> None:
        self._shell.tabs["loose"].setVisible(True)
        self._shell.show_page("loose")

    def _compare_files(self, paths: list[Path]) -> None:
        if len(paths) == 2:
            self._loose.close()
        for slot, path in enumerate(paths, start=self._loose.pictures[0] is not None):
            self._loose.open(slot, path)
        self._compare()
