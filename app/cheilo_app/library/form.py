"""A patient's details and consent. There is no Save button: each field is saved as it is changed."""

import itertools
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QFormLayout, QGridLayout, QLineEdit, QPlainTextEdit, QWidget

from cheilo.anatomy import Cleft, Extent
from cheilo.errors import CheiloError
from cheilo.library import Consent, Library, Patient, Purpose, save_patient
from cheilo.library.records import Revision, describe, field_label
from cheilo.text import tr
from cheilo_app.library.dialogs import CheckedDialog
from cheilo_app.library.fields import Choice, date_edit, line_edit, procedure_names, typed_date
from cheilo_app.library.session import Session
from cheilo_app.shell.widgets import STRETCH, action, column, label, row, show_text, tool_button

_TYPING_PAUSE_MS = 500
# Half of a number or a date is another number or date, so these two kinds wait until the field is left.
_SAVED_WHILE_TYPING = ("name", "surgeon", "notes")
_GRID = (
    ("hospital_number", "name"),
    ("birth_date", "surgery_date"),
    ("cleft",),
    ("planned_procedure",),
    ("procedure",),
    ("surgeon", "cleft_palate"),
    ("moulding", "lip_adhesion"),
    ("primary_rhinoplasty", "lost_to_follow_up"),
    ("revised",),
)
Field = QLineEdit | QPlainTextEdit | Choice


def cleft_choices() -> list[tuple[object, str]]:
    """Every cleft that a patient can come with."""
    extents = (Extent.COMPLETE, Extent.INCOMPLETE, Extent.MICROFORM)
    clefts = [
        *(Cleft(left=e) for e in extents),
        *(Cleft(right=e) for e in extents),
        *itertools.starmap(Cleft, itertools.product(extents, extents)),
    ]
    return [(None, tr("Not recorded")), *((cleft, cleft.description) for cleft in clefts)]


def _field(name: str) -> Field:
    title = field_label(name)
    if name in ("hospital_number", "name", "surgeon"):
        return line_edit(title)
    if name.endswith("date"):
        return date_edit(title)
    if name == "notes":
        notes = QPlainTextEdit()
        notes.setAccessibleName(title)
        notes.setTabChangesFocus(True)
        notes.setFixedHeight(4 * notes.fontMetrics().height() + 16)
        return notes
    if name == "cleft":
        return Choice(title, cleft_choices())
    if name.endswith("procedure"):
        return Choice(title, [("", tr("Not recorded")), *procedure_names().items()])
    if name in list(Purpose):
        return Choice(title, [(answer, answer.label) for answer in Consent])
    answers = [(None, tr("Not recorded")), (False, tr("No")), (True, tr("Yes"))]
    return Choice(title, answers[name == "lost_to_follow_up" :])


class PatientForm(QWidget):
    """Shows one patient."""

    refused = Signal(str)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._patient: Patient | None = None
        self._typed: set[str] = set()
        self._saving = 0
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._pause.timeout.connect(self._save_prose)
        self.fields = {name: _field(name) for name in (*map(str, Purpose), *itertools.chain(*_GRID), "notes")}
        consent, grid = QFormLayout(), QGridLayout()
        for purpose in Purpose:
            consent.addRow(purpose.label, self.fields[purpose])
        consent.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for line, names in enumerate(_GRID):
            for place, name in enumerate(names):
                grid.addLayout(
                    column(label(field_label(name), "small"), self.fields[name], spacing=1),
                    line,
                    place,
                    1,
                    2 // len(names),
                )
                grid.setColumnStretch(place, 1)
        self._revisions = label(role="muted")
        self._remove_revision = tool_button(action(self, tr("Remove the last"), self._drop_revision))
        revisions = row(
            tool_button(action(self, tr("Add a revision…"), self.add_revision)), self._remove_revision, STRETCH
        )
        notes = column(label(field_label("notes"), "small"), self.fields["notes"], spacing=1)
        self.setLayout(
            column(
                label(tr("Consent"), "heading"),
                consent,
                label(tr("Details"), "heading"),
                grid,
                self._revisions,
                revisions,
                notes,
                STRETCH,
            )
        )
        for name, field in self.fields.items():
            if isinstance(field, Choice):
                field.activated.connect(partial(self._chosen, name))
            elif isinstance(field, QLineEdit):
                field.textEdited.connect(partial(self._edited, name))
                field.editingFinished.connect(self.flush)
            else:
                field.textChanged.connect(partial(self._edited, name))
        session.locking.connect(self.flush)

    def show_patient(self, patient: Patient | None) -> None:
        """Fill the fields, but for any that is being typed in."""
        is_same = patient is not None and self._patient is not None and patient.id == self._patient.id
        if not is_same:
            self.flush()
        elif self._saving:
            # This was read before the last edit was saved, and another reading follows.
            return
        self._saving *= is_same
        self._patient, shown = patient, patient or Patient()
        for name, field in self.fields.items():
            value = getattr(shown, name)
            if is_same and (name in self._typed or (name in _SAVED_WHILE_TYPING and field.hasFocus())):
                continue
            field.blockSignals(True)
            if isinstance(field, Choice):
                field.set_value(value, describe(value))
            elif isinstance(field, QLineEdit):
                field.setText(describe(value))
            else:
                field.setPlainText(value)
            field.blockSignals(False)
        show_text(self._revisions, tr("Revisions: {list}", list=describe(shown.revisions)) if shown.revisions else "")
        self._remove_revision.setVisible(bool(shown.revisions))

    def flush(self) -> None:
        """Save whatever has been typed."""
        self._save_typed(set(self._typed))

    def _edited(self, name: str, *_: object) -> None:
        self._typed.add(name)
        self._pause.start()

    def _save_prose(self) -> None:
        self._save_typed(self._typed.intersection(_SAVED_WHILE_TYPING))

    def _save_typed(self, names: set[str]) -> None:
        self._typed -= names
        for name in names:
            field = self.fields[name]
            text = field.text().strip() if isinstance(field, QLineEdit) else field.property("plainText")
            try:
                self._save(**{name: typed_date(text) if name.endswith("date") else text})
            except CheiloError as error:
                self.refused.emit(str(error))
                self._session.refresh()

    def _chosen(self, name: str, _index: int) -> None:
        self._save(**{name: self.fields[name].value})  # type: ignore[union-attr]

    def _save(self, **changes: object) -> None:
        if self._patient and self._session.library:
            self._saving += 1
            self._session.save(partial(_save_changes, self._patient, changes), self._saved, self._failed)

    def _saved(self, _: object) -> None:
        self._saving = max(self._saving - 1, 0)

    def _failed(self, message: str) -> None:
        self._saved(None)
        self.refused.emit(message)

    def add_revision(self) -> None:
        """Record a later operation on the lip."""
        dialog = _RevisionDialog(self)
        if dialog.ask() and self._patient:
            self._save(revised=True, revisions=(*self._patient.revisions, dialog.check()))

    def _drop_revision(self) -> None:
        if self._patient:
            self._save(revisions=self._patient.revisions[:-1])


def _save_changes(patient: Patient, changes: dict[str, object], library: Library) -> None:
    save_patient(library, library.get(Patient, patient.id), **changes)


class _RevisionDialog(CheckedDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Add a revision"), tr("Add"))
        self.note(tr("Photos taken after a revision are not shown as results of the first operation, or trained on."))
        self.date, self.what = date_edit(tr("Date")), line_edit(tr("What was done"))
        self.form.addRow(tr("Date"), self.date)
        self.form.addRow(tr("What was done"), self.what)

    def check(self) -> Revision:
        return Revision(typed_date(self.date.text()), self.what.text().strip())


class NewPatient(CheckedDialog):
    """The little that a record needs to begin with."""

    def __init__(self, parent: QWidget, session: Session, created: Callable[[Patient], object]) -> None:
        super().__init__(parent, tr("New patient"), tr("Add"))
        self._session, self._created = session, created
        self.number, self.name = line_edit(field_label("hospital_number")), line_edit(field_label("name"))
        self.born = date_edit(field_label("birth_date"))
        for field in (self.number, self.name, self.born):
            self.form.addRow(field.accessibleName(), field)

    def check(self) -> Patient:
        if not (self.number.text() + self.name.text()).strip():
            raise CheiloError(tr("Give a hospital number or a name."))
        return Patient(
            hospital_number=self.number.text().strip(),
            name=self.name.text().strip(),
            birth_date=typed_date(self.born.text()),
        )

    def submit(self) -> None:
        self.setEnabled(False)
        self._session.save(partial(save_patient, patient=self.check()), self._done, self.complain)

    def _done(self, patient: Patient) -> None:
        self.finish()
        self._created(patient)
