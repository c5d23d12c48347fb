"""Whom a DICOM export is filed under."""

import re
from dataclasses import dataclass
from datetime import date

from PySide6.QtWidgets import QLineEdit, QWidget

from cheilo.text import tr
from cheilo_app.shell.dialogs import FormDialog
from cheilo_app.shell.widgets import combo, show_text


@dataclass(frozen=True)
class Identity:
    """`sex` is "M", "F", "O" or empty; `taken` is the photo's date."""

    hospital_number: str = ""
    name: str = ""
    born: date | None = None
    sex: str = ""
    taken: date | None = None


class IdentityDialog(FormDialog):
    """Asks for the fields that a hospital's archive needs. They are written to the export and nowhere else."""

    def __init__(self, parent: QWidget, identity: Identity) -> None:
        super().__init__(parent, tr("Export for the hospital's archive"), tr("Choose where to save…"))
        self.identity = identity
        self.number, self.name = QLineEdit(identity.hospital_number), QLineEdit(identity.name)
        self.born, self.taken = (QLineEdit(day.isoformat() if day else "") for day in (identity.born, identity.taken))
        for field in (self.born, self.taken):
            field.setPlaceholderText(tr("Year-month-day, if known"))
        self.sex = combo({"": tr("Not given"), "F": tr("Female"), "M": tr("Male"), "O": tr("Other")}, tr("Sex"))
        self.sex.setCurrentIndex(self.sex.findData(identity.sex))
        self.note(tr("Two DICOM files are saved: the photo, and the simulation in a series of its own."))
        self.form.addRow(tr("Hospital number"), self.number)
        self.form.addRow(tr("Name"), self.name)
        self.form.addRow(tr("Date of birth"), self.born)
        self.form.addRow(tr("Sex"), self.sex)
        self.form.addRow(tr("Date of the photo"), self.taken)
        self.problem = self.note("", "caution")
        self.problem.hide()

    def accept(self) -> None:
        try:
            born, taken = (_day(field.text()) for field in (self.born, self.taken))
        except ValueError:
            show_text(self.problem, tr("Write a date as year, month and day, such as 2025-03-28."))
            return
        if not (number := self.number.text().strip()):
            show_text(self.problem, tr("The archive needs the hospital number."))
            return
        self.identity = Identity(number, self.name.text().strip(), born, self.sex.currentData(), taken)
        super().accept()


def _day(text: str) -> date | None:
    if not text.strip():
        return None
    match = re.fullmatch(r"(\d{4})\D*(\d\d?)\D*(\d\d?)\D?", text.strip())
    if match is None:
        raise ValueError(text)
    return date(*map(int, match.groups()))
