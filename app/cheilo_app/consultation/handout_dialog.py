"""Asks for the handout's language, letterhead and advice. Every field has a usable default."""

from PySide6.QtWidgets import QCheckBox, QLineEdit, QPlainTextEdit, QWidget

from cheilo.library.records import MAX_LINE, MAX_NOTES
from cheilo.text import tr
from cheilo_app.consultation.handout import Handout, standard_advice
from cheilo_app.consultation.paper import PAPERS
from cheilo_app.consultation.printing import Letterhead
from cheilo_app.consultation.stationery import Stationery
from cheilo_app.language import LANGUAGES, in_language
from cheilo_app.shell.dialogs import FormDialog
from cheilo_app.shell.widgets import STRETCH, Segments, action, row, show_text, tool_button


class HandoutDialog(FormDialog):
    """Each language has its own advice, so a change of language loses nothing that was typed."""

    def __init__(self, parent: QWidget, stationery: Stationery, patient: str) -> None:
        super().__init__(parent, tr("Handout for the family"), tr("Choose where to save…"))
        letterhead, self._code = stationery.letterhead, stationery.family_language
        self._texts = {code: _standard(code) for code in LANGUAGES} | stationery.advice
        self.language, self.paper = Segments(LANGUAGES), Segments({size: size for size in PAPERS})
        self.language.set_value(self._code)
        self.language.chosen.connect(self._change_language)
        self.paper.set_value(letterhead.size)
        self.patient, self.clinic, self.contact = map(_optional, (patient, letterhead.clinic, letterhead.contact))
        self.advice = QPlainTextEdit(self._texts[self._code])
        self.advice.setTabChangesFocus(True)
        self.advice.setMinimumHeight(8 * self.fontMetrics().lineSpacing() + 20)
        self.setMinimumWidth(720)
        self.keep = QCheckBox(tr("Use this advice for other families too"))
        restore = tool_button(action(self, tr("Standard advice"), self._restore, icon_name="undo"), with_text=True)

        self.form.addRow(tr("Language"), row(self.language, STRETCH, self.paper))
        self.form.addRow(tr("Patient's name"), self.patient)
        self.form.addRow(tr("Clinic's name"), self.clinic)
        self.form.addRow(tr("Phone or address"), self.contact)
        self.form.addRow(tr("Advice"), self.advice)
        self.form.addRow("", row(self.keep, STRETCH, restore))
        self.note(tr("The handout always says that results vary and that a second operation may be needed."), "small")
        self.problem = self.note("", "caution")
        self.problem.hide()
        self.patient.setFocus()

    @property
    def handout(self) -> Handout:
        """What has been entered."""
        advice = self.advice.toPlainText().strip()
        letterhead = Letterhead(self.clinic.text().strip(), self.contact.text().strip(), self.paper.value)
        is_standard = advice == _standard(self._code)
        return Handout(self._code, letterhead, self.patient.text().strip(), None if is_standard else advice)

    def accept(self) -> None:
        if len(self.advice.toPlainText()) > MAX_NOTES:
            show_text(self.problem, tr("The advice is longer than the limit of {limit} characters.", limit=MAX_NOTES))
        else:
            super().accept()

    def _change_language(self, code: str) -> None:
        self._texts[self._code], self._code = self.advice.toPlainText(), code
        self.advice.setPlainText(self._texts[code])

    def _restore(self) -> None:
        # As an edit, so that Undo brings the old text back.
        self.advice.selectAll()
        self.advice.insertPlainText(_standard(self._code))


def _standard(code: str) -> str:
    with in_language(code):
        return standard_advice()


def _optional(text: str) -> QLineEdit:
    return QLineEdit(text, maxLength=MAX_LINE, placeholderText=tr("Optional"))
