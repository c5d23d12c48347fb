"""The library's models: which is in use, going back to another, and files in and out."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QAbstractItemView, QWidget

from cheilo.library import ModelVersion
from cheilo.library.training import can_be_used, evidence_of, export_model, repeat_notice
from cheilo.text import tr
from cheilo_app.learning.trainer import Trainer
from cheilo_app.library.fields import Table
from cheilo_app.shell.dialogs import choose_destination, choose_file, confirm
from cheilo_app.shell.widgets import button, column, label, row
from cheilo_app.shell.window import Shell


def _state(version: ModelVersion) -> str:
    if version.withdrawn:
        return tr("In use; withdrawn") if version.is_default else tr("Consent withdrawn")
    if version.is_default:
        return tr("In use")
    return {"not better": tr("Not better"), "imported": tr("Imported")}.get(evidence_of(version).verdict, "")


def _model_filters() -> list[str]:
    return [f"{tr('Cheilo model')} (*.json)", f"{tr('All files')} (*)"]


class Versions(QWidget):
    """The starter model is always the last row."""

    chosen_changed = Signal()

    def __init__(self, trainer: Trainer, shell: Shell) -> None:
        super().__init__()
        self._trainer, self._shell = trainer, shell
        self._shown: list[ModelVersion] = []
        self.table = Table((tr("Model"), tr("Added"), tr("Patients"), ""), (14, 12, 9))
        self.table.setAccessibleName(tr("Models"))
        self.table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.use, self.remove = button(tr("Use this one"), self._use), button(tr("Remove"), self._remove)
        self.export, self.import_ = button(tr("Export…"), self._export), button(tr("Import…"), self._import)
        buttons = row(self.use, self.export, self.import_, self.remove, spacing=6)
        self.setLayout(column(label(tr("Models"), "heading"), self.table, buttons))
        self.table.selectionModel().selectionChanged.connect(self._announce)
        trainer.changed.connect(self._refresh)
        trainer.kept.connect(self.select)
        trainer.repeated.connect(self._say_repeated)
        self._refresh()

    @property
    def chosen(self) -> ModelVersion | None:
        """The selected version; None for the starter."""
        return next((self._shown[place] for place in self.table.chosen if place < len(self._shown)), None)

    def select(self, number: int | None) -> None:
        """Turn to a version."""
        numbers = [version.number for version in self._shown]
        self.table.selectRow(numbers.index(number) if number in numbers else len(numbers))

    def _say_repeated(self, number: int) -> None:
        self._shell.say(repeat_notice(number))

    def _refresh(self) -> None:
        trainer = self._trainer
        if trainer.versions != self._shown or not self.table.rows:
            wanted = self.chosen if self._shown else trainer.default
            self._shown = trainer.versions
            rows = [
                (f"{each.number}  {each.name}", f"{each.added:%Y-%m-%d}", str(each.patients), _state(each))
                for each in self._shown
            ]
            self.table.show_rows([*rows, (tr("Starter"), "", "", "" if trainer.default else tr("In use"))])
            self.select(wanted.number if wanted else None)
        self._announce()

    def _announce(self) -> None:
        version, is_free = self.chosen, self._trainer.progress is None
        can_use = can_be_used(version) if version else True
        self.use.setEnabled(is_free and can_use and version != self._trainer.default)
        self.export.setEnabled(version is not None and not version.withdrawn)
        self.remove.setEnabled(is_free and version is not None)
        self.import_.setEnabled(is_free)
        self.chosen_changed.emit()

    def _use(self) -> None:
        version = self.chosen
        question = tr(
            "This model was trained elsewhere, and has not had to beat the one in use on patients that it never saw. "
            "Use it for new predictions? You can go back at any time."
        )
        if (
            version is None
            or evidence_of(version).verdict != "imported"
            or confirm(self, question, tr("Use the imported model"))
        ):
            self._trainer.use(version.number if version else None)

    def _remove(self) -> None:
        if version := self.chosen:
            question = tr("Remove model {number} for good? Predictions already shown stay.", number=version.number)
            if version.is_default:
                question = f"{question} {tr('The starter model takes its place.')}"
            if confirm(self, question, tr("Remove the model")):
                self._trainer.remove(version.number)

    def _export(self) -> None:
        version = self.chosen
        if version and (
            path := choose_destination(self, tr("Export the model"), f"model-{version.version}.json", _model_filters())
        ):
            self._trainer.session.save(lambda library: export_model(library, version.number, path), self._exported)

    def _exported(self, _: None) -> None:
        self._shell.say(tr("The model was saved. It holds no patient's data."))

    def _import(self) -> None:
        if path := choose_file(self, tr("Import a model"), _model_filters()):
            self._trainer.import_model(path)
