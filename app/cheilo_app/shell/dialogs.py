"""Questions to the user. File dialogs here leave no path behind, because paths carry patients' names."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import QDir, QPoint
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog, QFileDialog, QFormLayout, QLabel, QLineEdit, QTreeView, QWidget

from cheilo.text import tr
from cheilo_app.shell.widgets import STRETCH, button, column, label, row

Filters = str | Sequence[str]

# For this run only.
_last_folder = QDir.homePath()


def start_dialogs_in(folder: Path | None) -> None:
    """Begin the next file dialog there, or in the home folder."""
    global _last_folder
    _last_folder = str(folder or QDir.homePath())


class _ForgetfulDialog(QFileDialog):
    """Qt writes a dialog's folder, history and side bar to settings that all Qt programs share, as it is destroyed."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent, title, QDir.homePath())
        self._found = self.history(), self.sidebarUrls()
        self.setDirectory(_last_folder)
        # Only in Qt's own dialog, for desktops that offer none, whose columns start too narrow to read.
        if files := self.findChild(QTreeView):
            for place, characters in enumerate((28, 13, 13, 19)):
                files.setColumnWidth(place, characters * self.fontMetrics().horizontalAdvance("0"))

    def forget(self) -> None:
        self.setDirectory(QDir.homePath())
        self.setHistory(self._found[0])
        self.setSidebarUrls(self._found[1])
        self.deleteLater()


def choose_file(parent: QWidget, title: str, filters: Filters) -> Path | None:
    """An existing file. A filter reads like "Photos (*.jpg *.png)"."""
    return _ask(_file_dialog(parent, title, filters, QFileDialog.FileMode.ExistingFile))


def choose_files(parent: QWidget, title: str, filters: Filters) -> list[Path]:
    """Several existing files; none if the user cancels."""
    return _ask_for_all(_file_dialog(parent, title, filters, QFileDialog.FileMode.ExistingFiles))


def choose_folder(parent: QWidget, title: str) -> Path | None:
    """An existing folder."""
    dialog = _file_dialog(parent, title, (), QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    return _ask(dialog)


def choose_destination(parent: QWidget, title: str, name: str | Path, filters: Filters) -> Path | None:
    """Where to save, starting from `name`. A name typed without a suffix gets that of the chosen filter."""
    dialog = _file_dialog(parent, title, filters, QFileDialog.FileMode.AnyFile)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(chosen.split("*")[1].strip(" )")))
    dialog.selectFile(str(name))
    return _ask(dialog)


def _file_dialog(parent: QWidget, title: str, filters: Filters, mode: QFileDialog.FileMode) -> _ForgetfulDialog:
    dialog = _ForgetfulDialog(parent, title)
    dialog.setFileMode(mode)
    dialog.setOption(QFileDialog.Option.HideNameFilterDetails, mode != QFileDialog.FileMode.AnyFile)
    dialog.resize(820, 480)
    if filters:
        dialog.setNameFilters(filters.split(";;") if isinstance(filters, str) else list(filters))
    return dialog


def _ask(dialog: _ForgetfulDialog) -> Path | None:
    return next(iter(_ask_for_all(dialog)), None)


def _ask_for_all(dialog: _ForgetfulDialog) -> list[Path]:
    chosen = list(map(Path, dialog.selectedFiles())) if dialog.exec() else []
    if chosen:
        start_dialogs_in(chosen[0].parent)
    dialog.forget()
    return chosen


class FormDialog(QDialog):
    """A title, a form, and two buttons."""

    def __init__(self, parent: QWidget, title: str, accept_text: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setMinimumWidth(420)
        self.form = QFormLayout()
        self.form.setSpacing(10)
        self.form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.accept_button = button(accept_text, self.accept, primary=True)
        self.cancel_button = button(tr("Cancel"), self.reject)
        buttons = row(STRETCH, self.cancel_button, self.accept_button)
        self.setLayout(column(label(title, "heading"), self.form, STRETCH, buttons, spacing=14, margins=20))
        self.accept_button.setDefault(True)

    def showEvent(self, event: QShowEvent) -> None:
        # Qt would start on a button, where typing is lost.
        fields = [field for field in self.findChildren(QLineEdit) if field.isVisible() and field.isEnabled()]
        if fields and not isinstance(self.focusWidget(), QLineEdit):
            min(fields, key=lambda field: field.mapTo(self, QPoint()).y()).setFocus()
        super().showEvent(event)

    def note(self, text: str, role: str = "muted") -> QLabel:
        """Add a paragraph to the form."""
        paragraph = label(text, role)
        self.form.addRow(paragraph)
        return paragraph

    def ask(self) -> bool:
        """Whether the user accepted. The fields can be read until control returns to the event loop."""
        accepted = bool(self.exec())
        self.deleteLater()
        return accepted


def inform(parent: QWidget, title: str, text: str, rows: Mapping[str, str] | None = None) -> None:
    """Show a paragraph, below a table of terms if there are any."""
    dialog = FormDialog(parent, title, tr("Close"))
    dialog.cancel_button.hide()
    for term, meaning in (rows or {}).items():
        dialog.form.addRow(label(term, "strong", wrap=False), label(meaning, wrap=False))
    dialog.note(text)
    dialog.ask()


def confirm(parent: QWidget, text: str, accept_text: str) -> bool:
    """Ask before a step that cannot be undone."""
    dialog = FormDialog(parent, accept_text, accept_text)
    dialog.note(text, "")
    return dialog.ask()
