"""The self-test in the Help menu. The window is open already, so that check is left out."""

from PySide6.QtGui import QAction

from cheilo.text import tr
from cheilo_app.jobs import Jobs
from cheilo_app.self_test import Verdict, run_checks
from cheilo_app.shell.dialogs import FormDialog
from cheilo_app.shell.widgets import label
from cheilo_app.shell.window import Shell


class SelfTestCommand(QAction):
    """Runs the checks in a worker and shows their verdicts."""

    def __init__(self, shell: Shell, jobs: Jobs) -> None:
        super().__init__(tr("Check this installation"), shell)
        self._shell, self._jobs = shell, jobs
        self.triggered.connect(self._start)

    def _start(self) -> None:
        self._jobs.run(
            lambda progress: list(run_checks(progress=progress)),
            self._show,
            key="self-test",
            lane="self-test",
            label=tr("Checking this installation"),
        )

    def _show(self, verdicts: list[Verdict]) -> None:
        dialog = FormDialog(self._shell, self.text(), tr("Close"))
        dialog.cancel_button.hide()
        for verdict in verdicts:
            result = label(verdict.fault, "caution") if verdict.fault else label(tr("Passed"), "strong")
            dialog.form.addRow(label(verdict.title, wrap=False), result)
        if any(verdict.fault for verdict in verdicts):
            dialog.note(tr("Install Cheilo again. Your library is not affected."))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()
