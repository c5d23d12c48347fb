"""Asking whose a photo is, and from which visit."""

import datetime
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from cheilo.errors import CheiloError
from cheilo.library import Patient, Stage, View
from cheilo.library.records import field_label
from cheilo.text import tr
from cheilo_app.library.dialogs import CheckedDialog
from cheilo_app.library.fields import Choice, date_edit, line_edit, typed_date, typed_months
from cheilo_app.library.form import NewPatient
from cheilo_app.library.patient_list import PatientList
from cheilo_app.library.session import Session
from cheilo_app.shell.widgets import button


@dataclass(frozen=True)
class Filing:
    """Where photos go. Without a `view`, each keeps its own."""

    stage: Stage
    date: datetime.date | None
    months: float | None
    view: View | None


class FilingDialog(CheckedDialog):
    """The stage, date and view of some photos."""

    def __init__(self, parent: QWidget, title: str, accept_text: str, given: Filing) -> None:
        super().__init__(parent, title, accept_text)
        self.stage = Choice(field_label("stage"), [(stage, stage.label) for stage in Stage])
        self.view = Choice(field_label("view"), [(view, view.label) for view in View])
        self.date = date_edit(field_label("date"), given.date)
        self.months = line_edit(
            field_label("months"),
            tr("Only if the dates are unknown"),
            "" if given.months is None else f"{given.months:g}",
        )
        for field in (self.stage, self.date, self.months, self.view):
            self.form.addRow(field.accessibleName(), field)
        self.stage.currentIndexChanged.connect(self._offer_months)
        self.stage.set_value(given.stage)
        self.view.set_value(given.view, tr("As they are"))
        self._offer_months()

    def _offer_months(self) -> None:
        self.months.setEnabled(self.stage.value is Stage.POST)

    def check(self) -> Filing:
        months = typed_months(self.months.text()) if self.stage.value is Stage.POST else None
        return Filing(self.stage.value, typed_date(self.date.text()), months, self.view.value)


class PatientPicker(CheckedDialog):
    """Choose one patient from a search, or add one."""

    def __init__(self, parent: QWidget, session: Session, title: str, accept_text: str, explanation: str = "") -> None:
        super().__init__(parent, title, accept_text)
        self._session = session
        if explanation:
            self.note(explanation)
        # Nobody is chosen beforehand, so that a hasty Enter cannot file a photo under the wrong child.
        self.patients = PatientList(session, button(tr("New patient…"), self.add_patient), choose_first=False)
        self.patients.filter.hide()
        self.patients.setMinimumHeight(290)
        self.patients.view.doubleClicked.connect(self.accept)
        self.form.addRow(self.patients)
        self.patients.setFocus()
        self._added: str | None = None

    def add_patient(self) -> None:
        """Add a patient, and take them as the answer."""
        NewPatient(self, self._session, self._take).ask()

    def _take(self, patient: Patient) -> None:
        self._added = patient.id
        self.finish()

    def check(self) -> str:
        """The chosen patient's id."""
        if self._added is None and len(self.patients.chosen) != 1:
            raise CheiloError(tr("Choose one patient from the list."))
        return self._added or self.patients.chosen[0]
