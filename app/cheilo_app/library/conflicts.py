"""Choosing between the values that two libraries gave one field."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from cheilo.library import Library
from cheilo.library.merging import Conflict, conflicts, resolve
from cheilo.library.records import field_label
from cheilo.text import tr
from cheilo_app.library.dialogs import CheckedDialog
from cheilo_app.library.fields import Table
from cheilo_app.library.session import Session
from cheilo_app.shell.widgets import STRETCH, button, row


class Conflicts(CheckedDialog):
    """Whatever is left unsettled keeps this library's value, and waits."""

    def __init__(self, parent: QWidget, session: Session, report: Sequence[str] = ()) -> None:
        super().__init__(parent, tr("Values that differ"), tr("Close"), 900)
        self._session = session
        self._conflicts: list[Conflict] = []
        self.note(
            " ".join([*report, tr("Both libraries changed these. This library's value stands until you choose.")])
        )
        self.table = Table((tr("Patient"), tr("What"), tr("Here"), tr("There")), (20, 20, 32))
        self.table.setMinimumHeight(260)
        self.table.setWordWrap(True)
        self.table.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.form.addRow(self.table)
        choices = ((tr("Keep the value here"), False), (tr("Take the value from there"), True))
        self.form.addRow(row(*(button(text, partial(self.choose, take)) for text, take in choices), STRETCH))
        self.only_accept()
        session.changed.connect(self._reload)
        self._reload()

    def _reload(self) -> None:
        self._session.run(lambda library, _: conflicts(library), self._show, key="conflicts")

    def _show(self, found: list[Conflict]) -> None:
        self._conflicts = found
        self.table.show_rows([(each.patient.title, field_label(each.field), *each.wording) for each in found])
        self.table.resizeRowsToContents()
        self.table.selectRow(0)

    def choose(self, take_theirs: bool) -> None:
        """Settle the selected rows."""
        chosen = [self._conflicts[place] for place in self.table.chosen]

        def work(library: Library) -> None:
            with library.writing():
                for conflict in chosen:
                    resolve(library, conflict, take_theirs=take_theirs)

        self._session.save(work, failed=self.complain)
