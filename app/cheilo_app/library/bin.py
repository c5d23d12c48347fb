"""Deleting with undo, and the bin, where records are put back or erased for good."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from cheilo.library import CasePhoto, Library, Patient, Visit, binned, delete, erase, undelete
from cheilo.library.records import Record
from cheilo.text import tr
from cheilo_app.jobs import Job
from cheilo_app.library.dialogs import CheckedDialog
from cheilo_app.library.fields import Table
from cheilo_app.library.session import Session
from cheilo_app.shell.dialogs import confirm
from cheilo_app.shell.widgets import STRETCH, action, button, row
from cheilo_app.shell.window import Shell


def _each(
    change: Callable[[Library, Record], object], kind: type[Record], ids: Sequence[str], library: Library
) -> None:
    with library.writing():
        for record_id in ids:
            change(library, library.get(kind, record_id))


class Deleter(QObject):
    """Deletes without a question, and offers to undo it."""

    def __init__(self, session: Session, shell: Shell) -> None:
        super().__init__(shell)
        self._session, self._shell = session, shell
        self._last: tuple[type[Record], Sequence[str]] = Patient, ()
        self.undo = action(self, tr("Undo"), self._undo)

    def delete(self, kind: type[Record], ids: Sequence[str]) -> None:
        """Put records in the bin."""
        self._last = kind, ids
        self._session.save(partial(_each, delete, kind, ids), self._deleted)

    def _deleted(self, _: object) -> None:
        self._shell.say(tr("Moved to the bin."), self.undo)

    def _undo(self) -> None:
        self._session.save(partial(_each, undelete, *self._last))


def _read_bin(library: Library, _progress: Job) -> list[tuple[Record, tuple[str, str]]]:
    def what(record: Record) -> str:
        if isinstance(record, CasePhoto):
            return tr("The photo {name}", name=record.file_name)
        return record.stage.label if isinstance(record, Visit) else tr("The whole record")

    with library.reading():
        return [
            (item, (library.get(Patient, library.patient_id_of(item)).title, what(item))) for item in binned(library)
        ]


class Bin(CheckedDialog):
    """What has been deleted."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, tr("Bin"), tr("Close"), 660)
        self._session = session
        self._records: list[Record] = []
        self.note(tr("Nothing in the bin is shown, trained on or shared. It stays here until you erase it."))
        self.table = Table((tr("Patient"), tr("What")), (34,))
        self.table.setMinimumHeight(260)
        self._buttons = button(tr("Put back"), self.put_back), button(tr("Erase for good…"), self.erase)
        self.form.addRow(self.table)
        self.form.addRow(row(*self._buttons, STRETCH))
        self.only_accept()
        session.changed.connect(self._reload)
        self._reload()

    def _reload(self) -> None:
        self._session.run(_read_bin, self._show, key="bin")

    def _show(self, found: list[tuple[Record, tuple[str, str]]]) -> None:
        self._records = [record for record, _ in found]
        self.table.show_rows([cells for _, cells in found])
        self.table.selectRow(0)
        for widget in self._buttons:
            widget.setEnabled(bool(found))

    def _apply(self, change: Callable[[Library, Record], object], records: list[Record]) -> None:
        def work(library: Library) -> None:
            # One may have gone with its patient.
            for record in records:
                if library.find(type(record), record.id):
                    change(library, record)

        self._session.save(work, failed=self.complain)

    def put_back(self) -> None:
        """Take the selected records out of the bin."""
        self._apply(undelete, [self._records[place] for place in self.table.chosen])

    def erase(self) -> None:
        """Destroy the selected records."""
        records = [self._records[place] for place in self.table.chosen]
        question = tr(
            "Records to erase: {count}. This cannot be undone, and neither a merge nor a restore brings them back "
            "into this library. Backup files made earlier still hold them until you replace those.",
            count=len(records),
        )
        if records and confirm(self, question, tr("Erase for good")):
            self._apply(erase, records)
