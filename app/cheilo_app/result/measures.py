"""The measures, before surgery and as predicted."""

import math
from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from cheilo.anatomy.measures import SEVERE_WIDTH
from cheilo.outcome import Prediction
from cheilo.text import tr
from cheilo_app.result.model import ResultModel
from cheilo_app.shell.widgets import STRETCH, column, label, show_text

Row = Sequence[str]


def ratio_rows(prediction: Prediction) -> list[Row]:
    """Name, value before, predicted value and range."""
    return [
        (
            each.label,
            f"{each.before:z.2f}",
            f"{each.predicted:z.2f}",
            tr("{low:z.2f} to {high:z.2f}", low=each.low, high=each.high) if each.high - each.low > 0.005 else "",
        )
        for each in prediction.measures.values()
    ]


def millimetre_rows(prediction: Prediction) -> list[Row]:
    """Name, distance before and predicted distance; none without a scale."""
    scale = prediction.before.mm_per_pixel
    spans = {
        tr("Mouth width"): ("ch_r", "ch_l"),
        tr("Nose width"): ("al_r", "al_l"),
        tr("Philtral height, right"): ("sn", "cphi_r"),
        tr("Philtral height, left"): ("sn", "cphi_l"),
        tr("Cleft width, right"): ("cphi_r", "noordhoff_r"),
        tr("Cleft width, left"): ("cphi_l", "noordhoff_l"),
    }
    return [
        (name, *(f"{math.dist(at[a], at[b]) * scale:.1f}" for at in (prediction.before.points, prediction.points)), "")
        for name, (a, b) in spans.items()
        if scale and b in prediction.points
    ]


class Table(QWidget):
    """Rows of a name and two values, with a range under the second."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.cells: list[list[QLabel]] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(10)
        self._grid.setVerticalSpacing(0)
        self._grid.setColumnStretch(0, 1)
        self._add_row(("small",) * 4, (title, tr("Before"), tr("Predicted"), ""))

    def show_rows(self, rows: Sequence[Row]) -> None:
        """Replace the values."""
        while len(self.cells) <= len(rows):
            self._add_row(("", "muted", "strong", "small"), ("",) * 4)
        for index, cells in enumerate(self.cells[1:]):
            for cell, text in zip(cells, rows[index] if index < len(rows) else ("",) * 4, strict=True):
                show_text(cell, text)
        self.setVisible(bool(rows))

    def _add_row(self, roles: Row, texts: Row) -> None:
        top = 2 * len(self.cells)
        cells = [
            label(text, role, wrap=index == 0) for index, (role, text) in enumerate(zip(roles, texts, strict=True))
        ]
        for cell, place in zip(
            cells, ((top, 0, 2, 1), (top, 1, 1, 1), (top, 2, 1, 1), (top + 1, 1, 1, 2)), strict=True
        ):
            self._grid.addWidget(cell, *place)
            cell.setAlignment(
                Qt.AlignmentFlag.AlignTop | (Qt.AlignmentFlag.AlignRight if place[1] else Qt.AlignmentFlag.AlignLeft)
            )
            cell.setContentsMargins(0, 7 if place[0] == top else 0, 0, 0)
            cell.setVisible(bool(cell.text()))
        self.cells.append(cells)


class Measures(QWidget):
    """Ratios always, and millimetres once there is a scale."""

    def __init__(self, result: ResultModel) -> None:
        super().__init__()
        self._result = result
        self.ratios, self.millimetres = Table(tr("Ratio")), Table(tr("Millimetres"))
        self._note = label(role="small")
        self.setLayout(column(self.ratios, self.millimetres, self._note, STRETCH, spacing=12, margins=(16, 6, 16, 8)))
        result.changed.connect(self._refresh)

    def showEvent(self, event: object) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        prediction = self._result.simulation.prediction if self._result.simulation else None
        self.ratios.show_rows(ratio_rows(prediction) if prediction else [])
        self.millimetres.show_rows(millimetre_rows(prediction) if prediction else [])
        notes = [tr("Each range should hold the real result 90% of the time. A ratio of 1 means equal sides.")]
        if prediction and prediction.measures["cleft_width_ratio"].before > SEVERE_WIDTH:
            notes.append(tr("A cleft width ratio above {limit} counts as severe.", limit=SEVERE_WIDTH))
        if prediction and prediction.revision:
            notes.append(prediction.revision.statement)
        if prediction and not prediction.before.mm_per_pixel:
            notes.append(tr("For millimetres, set a scale on the Landmarks page."))
        self._note.setText("\n".join(notes))
