"""Puts the family view, the handout and the clinical report into the window."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QObject, QUrl
from PySide6.QtGui import QDesktopServices

from cheilo.files import refuse_overwriting, write_file
from cheilo.text import tr, translatable
from cheilo_app.consultation.family import FamilyView
from cheilo_app.consultation.handout import handout_pdf
from cheilo_app.consultation.handout_dialog import HandoutDialog
from cheilo_app.consultation.report import report_pdf
from cheilo_app.consultation.stationery import Stationery
from cheilo_app.jobs import Job, Jobs
from cheilo_app.library.consultation import Consultation
from cheilo_app.result.drawing import LANE, Drawing
from cheilo_app.result.page import ResultPage
from cheilo_app.shell.dialogs import choose_destination
from cheilo_app.shell.widgets import action
from cheilo_app.shell.window import Shell


class FamilyCommands(QObject):
    """Built with each window."""

    def __init__(
        self, shell: Shell, page: ResultPage, consultation: Consultation, stationery: Stationery, jobs: Jobs
    ) -> None:
        super().__init__(shell)
        self._shell, self._consultation, self._stationery, self._jobs = shell, consultation, stationery, jobs
        self._result, self._saved = consultation.result, Path()
        self.family = action(self, tr("Family view"), self._show_family, "F5")
        self.handout = action(self, tr("Handout…"), self._save_handout, "Ctrl+P")
        self.report = action(self, tr("Save the clinical report…"), self._save_report)
        self._open = action(self, tr("Open"), self._open_saved)
        page.add_action(self.family)
        page.add_action(self.handout)
        page.export_menu.insertAction(page.export_menu.actions()[0], self.report)
        shell.menus["file"].insertActions(page.export_menu.actions()[1], [self.handout, self.report])
        shell.menus["view"].insertAction(shell.menus["view"].actions()[0], self.family)
        self._result.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        for command in (self.family, self.handout, self.report):
            command.setEnabled(self._result.drawing is not None)

    def _show_family(self) -> None:
        if self._result.drawing:
            # What is behind the family view when it closes must not be the list of patients.
            self._shell.show_page("result")
            FamilyView(self._shell, self._consultation, self._stationery, self._jobs).present()

    def _save_handout(self) -> None:
        dialog = HandoutDialog(self._shell, self._stationery, self._result.identity.name)
        self._consultation.marking.opened.connect(dialog.reject)
        if dialog.ask():
            handout, shown = dialog.handout, self._result.also_shown.emit
            self._stationery.keep(handout, dialog.keep.isChecked())
            self._save(
                tr("Save the handout"),
                tr("handout"),
                translatable("Handout saved"),
                lambda drawing, progress: handout_pdf(drawing, handout, progress, shown),
            )

    def _save_report(self) -> None:
        identity, letterhead = self._result.identity, self._stationery.letterhead
        self._save(
            tr("Save the clinical report"),
            tr("clinical-report"),
            translatable("Clinical report saved"),
            lambda drawing, _: report_pdf(drawing, identity, letterhead),
        )

    def _save(self, title: str, name: str, entry: str, make: Callable[[Drawing, Job], bytes]) -> None:
        marking, session, patient = self._consultation.marking, self._consultation.session, self._consultation.patient
        photo, source = marking.photo, marking.source
        # The time keeps one family's file from replacing the last one's, without a name in it.
        path = choose_destination(self._shell, title, f"{name}-{datetime.now():%Y%m%d-%H%M}.pdf", "PDF (*.pdf)")
        drawing = self._result.drawing
        # The library may have locked itself meanwhile.
        if path is None or drawing is None or marking.photo is not photo:
            return
        if path.suffix.lower() != ".pdf":
            self._shell.warn(tr("Cannot save {name}: the name must end in .pdf.", name=path.name))
            return

        def work(progress: Job) -> Path:
            refuse_overwriting(path, [source])
            write_file(path, make(drawing, progress))
            return path

        self._jobs.run(work, self._tell, lane=LANE, label=tr("Saving…"), essential=True)
        if patient:
            session.save(lambda library: library.log(entry, patient.id))

    def _tell(self, path: Path) -> None:
        self._saved = path
        self._shell.say(tr("Saved {name}.", name=path.name), self._open)

    def _open_saved(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(str(self._saved)))
