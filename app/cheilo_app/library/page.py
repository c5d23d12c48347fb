"""The library's page: its door while locked; else the patients, the log and whatever other tabs are added."""

import datetime
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QDialog, QMenu, QStackedWidget, QTabWidget, QWidget

from cheilo.library import Library, Patient, last_backup, needs_retraining, read_log
from cheilo.library.merging import conflicts
from cheilo.library.queue import waiting_counts
from cheilo.text import tr
from cheilo_app.jobs import Job, Jobs
from cheilo_app.library.bin import Bin, Deleter
from cheilo_app.library.conflicts import Conflicts
from cheilo_app.library.door import Door
from cheilo_app.library.fields import Table
from cheilo_app.library.form import NewPatient
from cheilo_app.library.importer import import_folder
from cheilo_app.library.patient_list import PatientList
from cheilo_app.library.record import ManyPanel, RecordPanel
from cheilo_app.library.safety import Safety
from cheilo_app.library.session import Session
from cheilo_app.shell.dialogs import start_dialogs_in
from cheilo_app.shell.widgets import (
    STRETCH,
    EmptyScreen,
    action,
    action_button,
    button,
    column,
    frame,
    label,
    row,
    show_text,
    tool_button,
)
from cheilo_app.shell.window import Shell

_LIST_WIDTH, _ROOMY = 290, 1100
_LOG_LINES = 2000


@dataclass(frozen=True)
class _State:
    backed_up: datetime.datetime | None = None
    to_confirm: int = 0
    conflicts: int = 0
    withdrawn: int = 0


def _read_state(library: Library, _progress: Job) -> _State:
    return _State(last_backup(library), waiting_counts(library)[0], len(conflicts(library)), needs_retraining(library))


class _Log(QWidget):
    def __init__(self, session: Session, safety: Safety) -> None:
        super().__init__()
        self._session = session
        self.table = Table((tr("When"), tr("User"), tr("What"), tr("Patient"), tr("Details")), (18, 14, 26, 28))
        note = label(tr("The newest changes and exports. The exported table has them all."), "muted", wrap=False)
        self.setLayout(
            column(self.table, row(note, STRETCH, button(tr("Export the log…"), safety.export_log)), margins=14)
        )
        session.changed.connect(self._reload)
        session.closed.connect(self._forget)

    def showEvent(self, event: QShowEvent) -> None:
        self._reload()

    def _forget(self) -> None:
        self.table.show_rows([])

    def _reload(self) -> None:
        def work(library: Library, _progress: Job) -> list[tuple[str, ...]]:
            entries = read_log(library, limit=_LOG_LINES)
            return [
                (f"{each.at:%Y-%m-%d %H:%M}", each.user, each.action, each.patient, each.detail) for each in entries
            ]

        if self.isVisible():
            self._session.run(work, self.table.show_rows, key="log")


class LibraryPage(QStackedWidget):
    """Added to the shell under the key "library"."""

    queue_requested = Signal()

    def __init__(self, session: Session, jobs: Jobs, shell: Shell) -> None:
        super().__init__()
        self._session, self._shell = session, shell
        self.door, self.safety, deleter = Door(session, jobs, shell), Safety(session, shell), Deleter(session, shell)
        self.record = RecordPanel(session, shell, self.safety, deleter)
        self.many = ManyPanel(session, shell, self.safety, deleter)
        self.new_patient = action(self, tr("New patient…"), self._add_patient)
        self.import_photos = action(self, tr("Import…"), lambda: import_folder(shell, session))
        self.patients = PatientList(session, action_button(self.new_patient))
        self.patients.setFixedWidth(_LIST_WIDTH)
        advice = tr(
            "Import the clinic's folders of photos, with a patient list if you have one, or add a first patient."
        )
        self._empty = EmptyScreen(
            "photo",
            tr("No patients yet"),
            advice,
            action_button(self.import_photos, True),
            action_button(self.new_patient),
        )
        self._none = EmptyScreen(
            "photo", tr("No patient is selected"), tr("Choose one from the list, or change the search.")
        )
        self._right = QStackedWidget()
        for panel in (self._empty, self._none, self.record, self.many):
            self._right.addWidget(panel)
        self._notice = label(role="caution")
        self.tabs = QTabWidget()
        self.tabs.addTab(
            frame(column(self._notice, row(self.patients, self._right, spacing=20), margins=14)), tr("Patients")
        )
        self.log = _Log(session, self.safety)
        self.tabs.addTab(self.log, tr("Log"))
        self.tabs.setCornerWidget(self._tools(), Qt.Corner.TopRightCorner)
        self.addWidget(self.door)
        self.addWidget(frame(column(self.tabs, margins=(6, 0, 6, 0))))
        self.patients.selected.connect(self._show_chosen)
        self.patients.listed.connect(self._choose_panel)
        session.opened.connect(self._turn)
        session.closed.connect(self._turn)
        session.closed.connect(self._dismiss)
        session.changed.connect(self._reload)
        shell.closing.connect(self.record.form.flush)
        self._turn()
        self._reload()

    def _tools(self) -> QWidget:
        safety, shell, session = self.safety, self._shell, self._session
        self.confirm = action(self, "", self.queue_requested.emit, icon_name="tick")
        self.conflicts = action(self, "", lambda: Conflicts(shell, session).show_modal())
        self.back_up = action(self, "", safety.back_up, icon_name="save")
        self.lock = action(self, "", session.lock, "Ctrl+Shift+L", "lock")
        shell.addAction(self.lock)
        groups: list[dict[str, Callable[[], object]]] = [
            {
                tr("Back up…"): safety.back_up,
                tr("Restore a backup…"): safety.restore,
                tr("Check the library"): safety.check,
            },
            {tr("Export every case as a bundle…"): safety.export_bundle, tr("Merge a bundle…"): safety.merge_bundle},
            {
                tr("Export the patient table…"): safety.export_table,
                tr("Export landmarks for other centres…"): safety.export_cohort,
            },
            {tr("Bin…"): lambda: Bin(shell, session).show_modal(), tr("Library settings…"): safety.edit_settings},
            {
                tr("Change the passphrase…"): safety.change_passphrase,
                tr("Make a new recovery key…"): safety.renew_recovery_key,
            },
        ]
        self.menu = QMenu(self)
        for group in groups:
            self.menu.addSeparator()
            self.menu.addActions([action(self, text, slot) for text, slot in group.items()])
        self._for_real_cases = [self.import_photos, self.new_patient, *self.menu.actions()[-2:]]
        more = tool_button(action(self, tr("More"), lambda: None, icon_name="down"), with_text=True)
        more.setMenu(self.menu)
        more.setPopupMode(more.ToolButtonPopupMode.InstantPopup)
        self._more = more
        self._buttons = {
            each: tool_button(each, with_text=True)
            for each in (self.conflicts, self.confirm, self.import_photos, self.back_up, self.lock)
        }
        return frame(row(*self._buttons.values(), more, spacing=4, margins=(0, 3, 8, 3)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        styles = Qt.ToolButtonStyle
        for widget in (self._buttons[self.lock], self._more):
            widget.setToolButtonStyle(
                styles.ToolButtonIconOnly if self.width() < _ROOMY else styles.ToolButtonTextBesideIcon
            )

    def add_tab(self, title: str, page: QWidget) -> None:
        """Add a tab, before the log, that shows while a library is open."""
        self.tabs.insertTab(self.tabs.count() - 1, page, title)

    def show_patient(self, patient: Patient) -> None:
        """Turn to a patient's record."""
        self._shell.show_page("library")
        self.tabs.setCurrentIndex(0)
        self.patients.go_to(patient.id)

    def _add_patient(self) -> None:
        NewPatient(self._shell, self._session, self.show_patient).ask()

    def _turn(self) -> None:
        library = self._session.library
        self.setCurrentIndex(1 if library else 0)
        self.tabs.setCurrentIndex(0)
        self.setFocusProxy(self.patients if library else self.door)
        is_demo = bool(library and library.is_demo)
        self.lock.setText(tr("Leave the demo") if is_demo else tr("Lock"))
        self.lock.setEnabled(library is not None)
        for command in self._for_real_cases:
            command.setEnabled(not is_demo)
        self._show_state(_State())
        if self.isVisible():
            self.setFocus()

    def _dismiss(self) -> None:
        """Dialogs, menus, messages and folders may name a patient too."""
        start_dialogs_in(None)
        self._shell.banner.hide()
        self._shell.banner.message.clear()
        if popup := QApplication.activePopupWidget():
            popup.close()
        for dialog in reversed(self._shell.findChildren(QDialog)):
            dialog.done(QDialog.DialogCode.Rejected)

    def _reload(self) -> None:
        self._session.run(_read_state, self._show_state, key="library state")

    def _show_state(self, state: _State) -> None:
        is_demo = bool(self._session.library and self._session.library.is_demo)
        self.back_up.setText(
            tr("Last backup: {date}", date=state.backed_up.date()) if state.backed_up else tr("No backup yet")
        )
        self.back_up.setToolTip(tr("Back up…"))
        self.confirm.setText(tr("Confirm landmarks ({count})", count=state.to_confirm))
        self.conflicts.setText(tr("Values that differ ({count})", count=state.conflicts))
        for command, shown in (
            (self.confirm, state.to_confirm),
            (self.conflicts, state.conflicts),
            (self.back_up, not is_demo),
            (self.import_photos, not is_demo),
        ):
            self._buttons[command].setVisible(bool(shown))
        notice = ""
        if is_demo:
            notice = tr(
                "Demo library: every case is a synthetic phantom with a simulated result. No real photo can be added."
            )
        elif state.withdrawn:
            notice = tr(
                "The model in use learnt from patients who have since withdrawn or been removed: {count}. "
                "Train it again.",
                count=state.withdrawn,
            )
        show_text(self._notice, notice)

    def _show_chosen(self) -> None:
        chosen = self.patients.chosen
        self.record.show_patient(chosen[0] if len(chosen) == 1 else None)
        self.many.show_patients(chosen)
        self._choose_panel()

    def _choose_panel(self) -> None:
        is_empty = not self.patients.ids and not self.patients.is_filtered
        self.patients.setVisible(not is_empty)
        count = len(self.patients.chosen)
        self._right.setCurrentWidget(
            self._empty if is_empty else self.many if count > 1 else self.record if count else self._none
        )
