"""The library's small questions: passphrases, the recovery key, settings, and which patient."""

import re
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QRectF, Qt
from PySide6.QtGui import QFont, QFontDatabase, QPagedPaintDevice, QPainter, QPdfWriter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from cheilo.errors import CheiloError
from cheilo.files import write_file
from cheilo.library import Clinic
from cheilo.library.keys import check_new_passphrase
from cheilo.text import tr
from cheilo_app.library.fields import line_edit, passphrase_edit, typed_months
from cheilo_app.shell.dialogs import FormDialog, choose_destination
from cheilo_app.shell.widgets import STRETCH, button, label, row, show_text

_MOST_SENTENCES = 8


class CheckedDialog(FormDialog):
    """Stays open, and says why, while `check` raises `CheiloError`."""

    def __init__(self, parent: QWidget, title: str, accept_text: str, width: int = 480) -> None:
        super().__init__(parent, title, accept_text)
        self.setMinimumWidth(min(width, self.screen().availableSize().width() - 20))
        self.problem = label(role="caution")
        self.problem.hide()
        self.layout().insertWidget(2, self.problem)  # type: ignore[union-attr]

    def only_accept(self) -> None:
        """Take away Cancel, where there is nothing left to cancel."""
        self.cancel_button.hide()

    def show_modal(self) -> None:
        """Show without waiting for the answer, as a job's callback must."""
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.open()

    def check(self) -> object:
        """Raise if the answers will not do."""
        return None

    def complain(self, message: str) -> None:
        """Say what is wrong, and let the user try again."""
        self.setEnabled(True)
        show_text(self.problem, message)
        self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))

    def accept(self) -> None:
        try:
            self.check()
        except CheiloError as error:
            self.complain(str(error))
        else:
            self.submit()

    def submit(self) -> None:
        """Go on with answers that were checked. Call `finish` when that has worked."""
        self.finish()

    def finish(self, *_: object) -> None:
        """Close as accepted."""
        super().accept()


class NewPassphrase(CheckedDialog):
    """A passphrase, typed twice."""

    def __init__(self, parent: QWidget, title: str, accept_text: str, explanation: str) -> None:
        super().__init__(parent, title, accept_text)
        self.passphrase, self.again = passphrase_edit(tr("New passphrase")), passphrase_edit(tr("The same again"))
        self.note(explanation)
        self.form.addRow(tr("New passphrase"), self.passphrase)
        self.form.addRow(tr("The same again"), self.again)
        self.passphrase.setFocus()

    def check(self) -> None:
        check_new_passphrase(self.passphrase.text(), self.again.text())


def ask_passphrase(parent: QWidget, title: str, accept_text: str, explanation: str) -> str | None:
    """The passphrase of a file or library."""
    dialog = FormDialog(parent, title, accept_text)
    dialog.note(explanation)
    field = passphrase_edit(tr("Passphrase"))
    dialog.form.addRow(tr("Passphrase"), field)
    return field.text() if dialog.ask() else None


class RecoveryKey(CheckedDialog):
    """Shows a recovery key, once, to print or write down."""

    def __init__(self, parent: QWidget, key: str, folder: Path) -> None:
        super().__init__(parent, tr("Your recovery key"), tr("Done"), 640)
        self._key, self._folder = key, folder
        self.note(self._explanation())
        self.shown = label(key, wrap=False, centred=True)
        self.shown.setFont(_fixed_font(14))
        self.shown.setMinimumHeight(56)
        self.shown.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.form.addRow(self.shown)
        self.form.addRow(
            row(STRETCH, button(tr("Print…"), self._print), button(tr("Save as PDF…"), self.save_pdf), STRETCH)
        )
        self.kept = QCheckBox(tr("I have printed it or written it down"))
        self.form.addRow(self.kept)
        self.accept_button.setEnabled(False)
        self.kept.toggled.connect(self.accept_button.setEnabled)

    def reject(self) -> None:
        if self.kept.isChecked():
            super().reject()
        else:
            self.complain(tr("This key is not shown again. Keep it, then tick the box."))

    @staticmethod
    def _explanation() -> str:
        return tr(
            "If the passphrase is forgotten, this key is the only way into the library and its backups. "
            "Anyone who has it can open them, so lock it away, apart from the computer."
        )

    def _paint(self, page: QPagedPaintDevice) -> None:
        with QPainter(page) as painter:
            inch = page.logicalDpiY()
            paragraphs = (
                (tr("Cheilo recovery key"), QFont(self.font().family(), 20), 0.7),
                (self._key, _fixed_font(14), 0.7),
                (
                    f"{self._explanation()}\n\n{tr('Type it in place of the passphrase.')}\n\n{self._folder}",
                    QFont(self.font().family(), 11),
                    3,
                ),
            )
            top = 1.0
            for text, font, height in paragraphs:
                painter.setFont(font)
                painter.drawText(
                    QRectF(0.8 * inch, top * inch, page.width() - 1.6 * inch, height * inch),
                    Qt.TextFlag.TextWordWrap,
                    text,
                )
                top += height

    def _print(self) -> None:
        printer = QPrinter()
        if QPrintDialog(printer, self).exec():
            self._paint(printer)

    def save_pdf(self) -> None:
        """Save the sheet, to print elsewhere."""
        path = choose_destination(self, tr("Save as PDF"), "recovery-key.pdf", tr("PDF (*.pdf)"))
        if path is None:
            return
        content = QBuffer()
        content.open(QIODevice.OpenModeFlag.WriteOnly)
        self._paint(QPdfWriter(content))
        try:
            if path.resolve().is_relative_to(self._folder.resolve()):
                raise CheiloError(tr("Choose a place outside the library's own folder."))
            write_file(path, bytes(content.data().data()))
        except CheiloError as error:
            self.complain(str(error))


def show_recovery_key(parent: QWidget, folder: Path, key: str) -> None:
    """Show a key that is already in force."""
    dialog = RecoveryKey(parent, key, folder)
    dialog.only_accept()
    dialog.show_modal()


def show_report(parent: QWidget, title: str, sentences: Sequence[str]) -> None:
    """Tell the outcome of a long job."""
    dialog = CheckedDialog(parent, title, tr("Close"))
    for sentence in sentences[:_MOST_SENTENCES]:
        dialog.note(sentence, "")
    if len(sentences) > _MOST_SENTENCES:
        dialog.note(tr("And more: {count}.", count=len(sentences) - _MOST_SENTENCES))
    dialog.only_accept()
    dialog.show_modal()


def _fixed_font(points: int) -> QFont:
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
    font.setPointSize(points)
    return font


class ClinicSettings(CheckedDialog):
    """The clinic's name, when it wants follow-up photos, and the idle lock."""

    def __init__(self, parent: QWidget, clinic: Clinic) -> None:
        super().__init__(parent, tr("Library settings"), tr("Save"))
        self.name = line_edit(tr("Clinic's name"), text=clinic.name)
        months = ", ".join(f"{months:g}" for months in clinic.follow_up_months)
        self.months = line_edit(tr("Follow-up photos at (months)"), "6, 12", months)
        self.minutes = QSpinBox(minimum=1, maximum=240, value=clinic.idle_lock_minutes)
        self.form.addRow(tr("Clinic's name"), self.name)
        self.form.addRow(tr("Follow-up photos at (months)"), self.months)
        self.form.addRow(tr("Lock when idle for (minutes)"), self.minutes)

    def check(self) -> dict[str, object]:
        """The settings as `save_clinic` takes them."""
        months = tuple(
            sorted({typed_months(word) or 0.0 for word in re.split(r"[,，、;\s]+", self.months.text())} - {0.0})
        )
        return {"name": self.name.text().strip(), "follow_up_months": months, "idle_lock_minutes": self.minutes.value()}
