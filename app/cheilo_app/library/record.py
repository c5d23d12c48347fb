"""The right of the patients' page: one patient's record, or what can be done with several."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QResizeEvent
from PySide6.QtWidgets import QFormLayout, QMenu, QWidget

from cheilo.library import Case, Consent, Library, Patient, Purpose, frozen_predictions, merge_patients, set_consent
from cheilo.library.pairs import what_pairs_need
from cheilo.library.photos import thumbnail
from cheilo.library.records import FrozenPrediction
from cheilo.outcome import Prediction
from cheilo.text import tr
from cheilo_app.jobs import Job
from cheilo_app.library.bin import Deleter
from cheilo_app.library.fields import Table, tile
from cheilo_app.library.filing import PatientPicker
from cheilo_app.library.form import PatientForm
from cheilo_app.library.gallery import TILE, Gallery
from cheilo_app.library.safety import Safety
from cheilo_app.library.session import Session
from cheilo_app.shell.dialogs import confirm
from cheilo_app.shell.widgets import (
    STRETCH,
    Segments,
    action,
    button,
    card,
    column,
    frame,
    label,
    row,
    scrolling,
    show_text,
)
from cheilo_app.shell.window import Shell

_FORM_WIDTH, _PREDICTION_LINES = 430, 8


@dataclass(frozen=True)
class _Loaded:
    case: Case
    tiles: list[QImage]
    predictions: list[tuple[str, ...]]


def _cells(frozen: FrozenPrediction) -> tuple[str, ...]:
    prediction = Prediction.from_builtins(frozen.content)
    procedure = tr(prediction.procedure.name)
    if prediction.adjusted:
        procedure = tr("{procedure}, adjusted by hand", procedure=procedure)
    model = tr("Starter") if prediction.model.is_starter else frozen.model_name
    return f"{frozen.shown:%Y-%m-%d %H:%M}", procedure, f"{frozen.months:.3g}", f"{model} {frozen.model_version}"


def _load(patient_id: str, library: Library, _progress: Job) -> _Loaded | None:
    with library.reading():
        if library.find(Patient, patient_id) is None:
            return None
        case = library.case(patient_id)
        tiles = [tile(thumbnail(library, photo.id), 2 * TILE) for photo in case.photos]
        return _Loaded(case, tiles, [_cells(frozen) for frozen in frozen_predictions(library, patient_id)])


class RecordPanel(QWidget):
    """One patient."""

    def __init__(self, session: Session, shell: Shell, safety: Safety, deleter: Deleter) -> None:
        super().__init__()
        self._session, self._shell = session, shell
        self._patient_id: str | None = None
        self.case: Case | None = None
        self.title, self._hint = label(role="title"), label(role="muted")
        self.gallery, self.form = Gallery(session, shell, deleter), PatientForm(session)
        self.predictions = Table((tr("Prediction shown"), tr("Procedure"), tr("Months"), tr("Model")), (17, 28, 8))
        self.menu, self._extra = QMenu(self), row()
        self.menu.addAction(action(self, tr("Merge a duplicate into this record…"), self.merge_duplicate))
        self.menu.addAction(action(self, tr("Export as a bundle…"), lambda: safety.export_bundle(self._ids())))
        self.menu.addAction(action(self, tr("Delete"), lambda: deleter.delete(Patient, self._ids())))
        more = button(tr("Patient"))
        more.setMenu(self.menu)
        self._halves = Segments({"photos": tr("Photos"), "details": tr("Details"), "shown": tr("Predictions")})
        heading = row(self.title, self._extra, more)
        heading.setStretch(0, 1)
        self._photos = frame(column(heading, self._hint, self.gallery, self.predictions))
        self._details = scrolling(column(self.form, margins=(0, 0, 6, 0)))
        both = row(self._photos, self._details, spacing=20)
        self.setLayout(column(self._halves, both))
        self._halves.chosen.connect(self._arrange)
        self.form.refused.connect(self._tell_refusal)
        session.changed.connect(self._reload)

    def add_action(self, text: str, slot: Callable[[Case], object]) -> None:
        """Add a command for the patient who is shown."""
        self._extra.addWidget(button(text, lambda: self.case and slot(self.case)))

    def minimumSizeHint(self) -> QSize:
        return QSize(_FORM_WIDTH, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """On a small screen, the three parts take turns."""
        is_wide = self.width() >= 2 * _FORM_WIDTH
        self._halves.setVisible(not is_wide)
        self._photos.setVisible(is_wide or self._halves.value != "details")
        self.gallery.setVisible(is_wide or self._halves.value == "photos")
        self.predictions.setVisible(bool(self.predictions.rows) if is_wide else self._halves.value == "shown")
        self.predictions.setMaximumHeight(_PREDICTION_LINES * self.fontMetrics().height() if is_wide else self.height())
        self._details.setVisible(is_wide or self._halves.value == "details")
        self._details.setFixedWidth(_FORM_WIDTH if is_wide else self.width())

    def _tell_refusal(self, message: str) -> None:
        # Leaving the page is what saves a field, and the refusal may name the patient who has that number.
        self._session.report(partial(self._shell.warn, message))

    def _ids(self) -> list[str]:
        return [self.case.patient.id] if self.case else []

    def show_patient(self, patient_id: str | None) -> None:
        """Turn to a record, or to none."""
        self._patient_id = patient_id
        if patient_id is None:
            self._session.cancel("record")
            self._show(None)
        self._reload()

    def _reload(self) -> None:
        if self._patient_id:
            self._session.run(partial(_load, self._patient_id), self._show, key="record")

    def _show(self, loaded: _Loaded | None) -> None:
        case = loaded.case if loaded else None
        if case != self.case:
            self.gallery.show_case(case, loaded.tiles if loaded else [])
        self.case = case
        self.form.show_patient(case.patient if case else None)
        self.title.setText(case.patient.title if case else "")
        show_text(self._hint, what_pairs_need(case) if case else "")
        self.predictions.show_rows(loaded.predictions if loaded else [])
        self._arrange()

    def merge_duplicate(self) -> None:
        """Join another record of the same child to this one."""
        if self.case is None:
            return
        keep = self.case.patient
        explanation = tr(
            "Choose the other record of {patient}. Its photos and details move here, "
            "and a withdrawn consent in either record stands.",
            patient=keep.title,
        )
        dialog = PatientPicker(self, self._session, tr("Merge a duplicate"), tr("Merge"), explanation)
        if dialog.ask():
            other = dialog.check()
            self._session.save(lambda library: merge_patients(library, keep, library.get(Patient, other)))


class ManyPanel(QWidget):
    """Several patients at once."""

    def __init__(self, session: Session, shell: Shell, safety: Safety, deleter: Deleter) -> None:
        super().__init__()
        self._session, self._shell = session, shell
        self._ids: list[str] = []
        self._title, answers = label(role="title"), QFormLayout()
        for purpose in Purpose:
            buttons = (
                button(answer.label, partial(self.record_consent, purpose, answer))
                for answer in (Consent.GIVEN, Consent.WITHDRAWN)
            )
            answers.addRow(purpose.label, row(*buttons, STRETCH))
        tools = row(
            button(tr("Export as a bundle…"), lambda: safety.export_bundle(self._ids)),
            button(tr("Export as a table…"), lambda: safety.export_table(self._ids)),
            button(tr("Delete"), lambda: deleter.delete(Patient, self._ids)),
            STRETCH,
        )
        self.setLayout(
            column(
                self._title, row(card(label(tr("Consent"), "heading"), answers), STRETCH), tools, STRETCH, spacing=14
            )
        )

    def show_patients(self, patient_ids: list[str]) -> None:
        """Act on these."""
        self._ids = patient_ids
        self._title.setText(tr("Patients selected: {count}", count=len(patient_ids)))

    def record_consent(self, purpose: Purpose, answer: Consent) -> None:
        """Record one answer for them all. A yes never overrides a family's own no."""
        ids = self._ids
        question = tr(
            'Record "{answer}" for "{purpose}"? Patients: {count}.',
            answer=answer.label,
            purpose=purpose.label,
            count=len(ids),
        )

        def work(library: Library, progress: Job) -> str:
            with library.writing():
                refused = {each for each in ids if library.get(Patient, each).consent(purpose) is Consent.WITHDRAWN}
                set_consent(library, [each for each in ids if each not in refused], purpose, answer)
            if refused and answer is Consent.GIVEN:
                return tr(
                    "Recorded, except for families who had refused: {count}. Change those one at a time.",
                    count=len(refused),
                )
            return tr("Recorded.")

        if confirm(self, question, tr("Record consent")):
            self._session.run(work, self._shell.say, label=tr("Recording consent…"), lane="library", essential=True)
            self._session.refresh()
