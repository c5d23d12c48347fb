"""Asks for the distance that turns pixels into millimetres."""

from PySide6.QtWidgets import QDoubleSpinBox, QWidget

from cheilo.arrays import Point
from cheilo.errors import CheiloError
from cheilo.text import tr
from cheilo_app.marking.model import MarkingModel
from cheilo_app.shell.dialogs import FormDialog
from cheilo_app.shell.widgets import combo, show_text


class ScaleDialog(FormDialog):
    """For two clicks on a ruler if `ends` are given, or else for a caliper reading between two landmarks."""

    def __init__(self, parent: QWidget, model: MarkingModel, ends: tuple[Point, Point] | None = None) -> None:
        super().__init__(parent, tr("Set the scale"), tr("Set the scale"))
        self._model, self._ends, self._photo = model, ends, model.photo
        spans = {
            "ch": tr("The mouth corners"),
            "al": tr("The widest points of the alae"),
            "en": tr("The inner eye corners"),
        }
        self._points = model.state.landmarks.points
        marked = {stem: text for stem, text in spans.items() if {f"{stem}_r", f"{stem}_l"} <= self._points.keys()}
        self.span = combo(marked, tr("Measured between"))
        self.distance = QDoubleSpinBox(decimals=1, maximum=500, suffix=" mm")
        self.form.addRow(tr("Measured between"), self.span)
        self.form.setRowVisible(self.span, ends is None)
        self.form.addRow(tr("Distance"), self.distance)
        self.problem = self.note("", "caution")
        self.problem.hide()
        self.distance.setFocus()
        self.distance.selectAll()

    def accept(self) -> None:
        stem = self.span.currentData()
        ends = self._ends or (self._points[f"{stem}_r"], self._points[f"{stem}_l"])
        try:
            # A photo that was still opening may have arrived behind the dialog.
            if self._model.photo is self._photo:
                self._model.set_scale(*ends, self.distance.value())
        except CheiloError as error:
            show_text(self.problem, str(error))
        else:
            super().accept()
