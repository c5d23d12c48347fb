"""Importing an archive: choose, preview, import, and read what was left out."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QPushButton, QTabWidget, QWidget

from cheilo.library import Consent, Library, Purpose, Stage
from cheilo.library.importing import ImportPlan, ImportReport, Note, plan_import, run_import
from cheilo.library.records import describe
from cheilo.text import tr
from cheilo_app.jobs import Job
from cheilo_app.library.dialogs import CheckedDialog
from cheilo_app.library.fields import Choice, Table
from cheilo_app.library.session import Session
from cheilo_app.shell.dialogs import choose_file, choose_folder
from cheilo_app.shell.widgets import STRETCH, button, column, frame, label, row

Rows = list[tuple[str, ...]]
_LISTED = ("birth_date", "surgery_date", "cleft", "procedure")
_ANSWERS = {Consent.GIVEN: "✓", Consent.WITHDRAWN: "✗", Consent.UNKNOWN: "?"}


def _note_rows(notes: list[Note]) -> Rows:
    return [(note.where, note.text) for note in notes]


def _case_rows(plan: ImportPlan) -> Rows:
    return [
        (
            case.patient.title,
            tr("New") if case.is_new else tr("Known"),
            *(str(sum(photo.stage is stage for photo in case.photos) or "") for stage in Stage),
            *(describe(getattr(case.patient, name)) for name in _LISTED),
            " · ".join(_ANSWERS[case.patient.consent(purpose)] for purpose in Purpose),
        )
        for case in plan.cases
    ]


def _notes_table() -> Table:
    return Table((tr("File or line"), tr("Why")), (42,))


class ImportDialog(CheckedDialog):
    """Nothing is written until the preview is accepted."""

    def __init__(self, parent: QWidget, session: Session, folder: Path) -> None:
        super().__init__(parent, tr("Import photos"), tr("Import"), 1120)
        self._session, self._folder = session, folder
        self._table: Path | None = None
        self.plan: ImportPlan | None = None
        self._folder_name, self._table_name = label(str(folder)), label(tr("None. It is optional."), "muted")
        self.dates = Choice(
            tr("Dates"), [(None, tr("As the list shows")), (True, tr("Day first")), (False, tr("Month first"))]
        )
        self.dates.setMinimumContentsLength(16)
        self.purposes = {purpose: QCheckBox(purpose.label) for purpose in Purpose}
        for title, name, choose in (
            (tr("Folder"), self._folder_name, self.choose_folder),
            (tr("Patient list"), self._table_name, self.choose_table),
        ):
            line = row(name, button(tr("Choose…"), choose))
            line.setStretch(0, 1)
            self.form.addRow(title, line)
        self.form.addRow(tr("Dates like 01/02/2024"), row(self.dates, STRETCH))
        self.form.addRow(tr('A "Consent" column means'), row(*self.purposes.values(), STRETCH, spacing=16))
        self._show_list_options(False)
        titles = [tr("Patient"), tr("Record"), tr("Before"), tr("During"), tr("After"), tr("Born"), tr("Surgery")]
        titles += [tr("Cleft"), tr("Procedure"), tr("Consent: show · train · share")]
        self.cases = Table(titles, (20, 9, 8, 8, 7, 12, 12, 16, 14))
        self.refused, self.skipped, self.remarks = _notes_table(), _notes_table(), _notes_table()
        self.tabs = QTabWidget()
        for table in (self.cases, self.refused, self.skipped, self.remarks):
            self.tabs.addTab(frame(column(table, margins=(0, 8, 0, 0))), "")
        self.tabs.setMinimumHeight(250)
        self.form.addRow(self.tabs)
        self.summary = self.note("")
        self.dates.activated.connect(self.preview)
        for box in self.purposes.values():
            box.toggled.connect(self.preview)
        self.finished.connect(self._stop)
        self.preview()

    def _show_list_options(self, shown: bool) -> None:
        for line in (2, 3):
            self.form.setRowVisible(line, shown)

    def _stop(self) -> None:
        self._session.cancel("import preview")

    def choose_folder(self) -> None:
        """Preview another folder."""
        if folder := choose_folder(self, tr("The folder that holds the patients' folders")):
            self._folder = folder
            self._folder_name.setText(str(folder))
            self.preview()

    def choose_table(self) -> None:
        """Add a patient list."""
        if table := choose_file(
            self, tr("Patient list"), f"{tr('Tables')} (*.csv *.xlsx *.xls *.ods *.tsv *.txt);;{tr('All files')} (*)"
        ):
            self._table = table
            self._table_name.setText(table.name)
            self._show_list_options(True)
            self.preview()

    def preview(self, *_: object) -> None:
        """Work out what would be imported."""
        self._show(None, [], tr("Reading the folder…"))
        self.problem.hide()
        purposes = tuple(purpose for purpose, box in self.purposes.items() if box.isChecked())
        plan = partial(
            plan_import, folder=self._folder, table=self._table, day_first=self.dates.value, consent_for=purposes
        )

        def work(library: Library, progress: Job) -> tuple[ImportPlan, Rows]:
            found = plan(library, progress=progress)
            return found, _case_rows(found)

        self._session.run(work, self._previewed, key="import preview", lane="library-long", failed=self._refused)

    def _previewed(self, found: tuple[ImportPlan, Rows]) -> None:
        plan, rows = found
        self._show(plan, rows, plan.sentence if rows or plan.skipped else _expected_layout())
        self.tabs.setCurrentIndex(0 if rows else 1 if plan.rejected else 2)
        # The button could not take the focus while it was disabled, and Return would press another.
        if rows and isinstance(self.focusWidget(), QPushButton | None):
            self.accept_button.setFocus()

    def _refused(self, message: str) -> None:
        self.summary.clear()
        self.complain(message)

    def _show(self, plan: ImportPlan | None, rows: Rows, summary: str) -> None:
        self.plan, notes = plan, plan or ImportPlan(self._folder)
        tabs = (
            (self.cases, rows, tr("Patients")),
            (self.refused, _note_rows(notes.rejected), tr("Rejected")),
            (self.skipped, _note_rows(notes.skipped), tr("Already there")),
            (self.remarks, _note_rows(notes.remarks), tr("To check")),
        )
        for place, (table, lines, title) in enumerate(tabs):
            table.show_rows(lines)
            self.tabs.setTabText(place, f"{title} ({len(lines)})")
        self.summary.setText(summary)
        self.accept_button.setEnabled(bool(rows))


def _expected_layout() -> str:
    return tr("Nothing to import. Cheilo reads folders like 0012345/pre-op/ or 2019/张三 0012345/术前/.")


def import_folder(parent: QWidget, session: Session) -> None:
    """The whole import, from the first question to the report."""
    folder = choose_folder(parent, tr("The folder that holds the patients' folders"))
    if folder is None:
        return
    dialog = ImportDialog(parent, session, folder)
    if dialog.ask() and (plan := dialog.plan):
        session.run(
            lambda library, progress: run_import(library, plan, progress),
            partial(_report, parent),
            label=tr("Importing…"),
        )
        # Also after a cancelled import, which keeps what it had saved.
        session.refresh("library-long")
        session.run(lambda *_: None, session.propose_in_background, lane="library-long")


def _report(parent: QWidget, report: ImportReport) -> None:
    dialog = CheckedDialog(parent, tr("Import finished"), tr("Close"), 940 if report.rejected else 520)
    dialog.note(report.sentence, "")
    if report.photos:
        dialog.note(tr("Landmarks are now being proposed in the background. Confirm them when you have a moment."))
    if report.rejected:
        table = _notes_table()
        table.show_rows(_note_rows(report.rejected))
        table.setMinimumHeight(240)
        dialog.form.addRow(table)
    dialog.only_accept()
    dialog.show_modal()
