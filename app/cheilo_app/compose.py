"""Puts the app together: the models once, and a window over them."""

from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QObject, QSettings, QTimer, Signal

from cheilo.text import tr
from cheilo_app.consultation.commands import FamilyCommands
from cheilo_app.consultation.guide import guide_command
from cheilo_app.consultation.stationery import Stationery
from cheilo_app.jobs import Jobs
from cheilo_app.language import add_language_menu
from cheilo_app.learning.screens import LearningScreens
from cheilo_app.learning.trainer import Trainer
from cheilo_app.library.consultation import Consultation
from cheilo_app.library.page import LibraryPage
from cheilo_app.library.queue import Queue
from cheilo_app.library.screens import LibraryScreens
from cheilo_app.library.session import Session
from cheilo_app.marking.drafts import Drafts
from cheilo_app.marking.model import MarkingModel
from cheilo_app.marking.page import MarkingPage
from cheilo_app.menus import add_menus
from cheilo_app.result.exports import Exports
from cheilo_app.result.follow_up import FollowUp
from cheilo_app.result.model import ResultModel
from cheilo_app.result.page import ResultPage
from cheilo_app.self_test.menu import SelfTestCommand
from cheilo_app.shell.theme import Theme
from cheilo_app.shell.window import Shell
from cheilo_app.start.files import FileCommands
from cheilo_app.start.loose import LoosePage, LoosePair
from cheilo_app.start.page import StartPage
from cheilo_app.steps import Steps


class App(QObject):
    """Models outlive the window, which is built again when the language changes."""

    built = Signal()

    def __init__(
        self, shell: Shell, jobs: Jobs, settings: QSettings, theme: Theme, data_folder: Path, in_turns: bool = False
    ) -> None:
        """With `in_turns`, the window answers the user between its parts, and `built` follows the last."""
        super().__init__()
        self.shell, self.jobs, self.settings, self.theme = shell, jobs, settings, theme
        self.marking = MarkingModel(jobs, Drafts(data_folder / "drafts"))
        self.result = ResultModel(self.marking, jobs, settings)
        self.loose = LoosePair(jobs, self.marking.drafts)
        self.library = Session(jobs, settings, data_folder / "demo")
        self.consultation = Consultation(self.library, self.marking, self.result)
        self.trainer = Trainer(self.library)
        self.queue = Queue(self.consultation)
        self.stationery = Stationery(settings, self.library)
        self._turns = QTimer(self, interval=1)
        self._turns.timeout.connect(self._build_next)
        self._start_building("start")
        while self.is_building and not in_turns:
            self._build_next()

    def rebuild(self) -> None:
        """Replace the window with one in the current language, on the same page."""
        old = self.shell
        self.settings.setValue("geometry", old.saveGeometry())
        self.shell = Shell(self.jobs, self.settings)
        self.shell.show()
        old.hide()
        old.deleteLater()
        self._start_building(old.page)

    def _change_language(self) -> None:
        self.shell.closing.emit()
        self.rebuild()
        self.stationery.language = None
        # Pictures carry their captions, and messages were worded when they arose.
        self.consultation.matches.clear()
        self.result.redraw()
        self.marking.forget_trouble()
        self.trainer.problem = ""

    def _awaits_report(self) -> bool:
        """A long job reports to the window that began it, so that window has to stay."""
        return any(job.label for job in self.jobs.active) or self.library.holds_reports

    @property
    def is_building(self) -> bool:
        """Whether the window still lacks some of its parts."""
        return self._turns.isActive()

    def _start_building(self, page: str) -> None:
        self._parts, self._first_page = self._build(), page
        self._turns.start()

    def _build_next(self) -> None:
        if not next(self._parts, None):
            self._turns.stop()
            self.built.emit()
        elif not self.shell.page and self._first_page in self.shell.tabs:
            self.shell.show_page(self._first_page)

    def _build(self) -> Iterator[str]:
        """Yields the name of each part when it is done. The main job comes first."""
        shell, jobs, marking, result = self.shell, self.jobs, self.marking, self.result
        self.files = FileCommands(shell, marking, jobs)
        self.exports = Exports(shell, marking, result, jobs)
        self.start_page = StartPage(self.files, marking.drafts, jobs)
        self.marking_page = MarkingPage(marking, jobs, shell.menus["edit"])
        yield "marking"
        self.result_page = ResultPage(marking, result, jobs, self.exports)
        self.loose_page = LoosePage(shell, self.loose)
        shell.add_page("start", tr("1  Photo"), self.start_page, step=True)
        shell.add_page("marking", tr("2  Landmarks"), self.marking_page, step=True)
        shell.add_page("result", tr("3  Result"), self.result_page, step=True)
        shell.add_page("loose", tr("Two photos"), self.loose_page)
        self.steps = Steps(shell, self.files, marking, result, self.loose)
        self.follow_up = FollowUp(shell, marking, result, self.result_page, jobs)
        self.start_page.add_action(self.steps.compare)
        self.result_page.export_menu.addAction(self.files.save)
        shell.menus["help"].addActions([guide_command(shell), SelfTestCommand(shell, jobs)])
        add_menus(shell, self.files, self.exports, [self.follow_up.command, self.steps.compare], self.theme)
        self.result_page.stage.remember_mode(self.settings)
        yield "main job"
        self.library_page = LibraryPage(self.library, jobs, shell)
        yield "library page"
        pages = self.library_page, self.start_page, self.marking_page, self.result_page
        self.library_screens = LibraryScreens(self.consultation, self.queue, shell, *pages)
        yield "library"
        self.learning = LearningScreens(self.trainer, self.consultation, jobs, shell, self.library_page)
        self.exports.saving.connect(self.consultation.log_picture_export)
        self.files.saving.connect(self.consultation.log_landmark_export)
        self.family = FamilyCommands(shell, self.result_page, self.consultation, self.stationery, jobs)
        add_language_menu(shell.menus["view"], self.settings, self._change_language, self._awaits_report)
