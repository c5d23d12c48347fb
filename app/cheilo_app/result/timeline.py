"""The bar under the pictures: time since surgery, and how good a result."""

from PySide6.QtWidgets import QWidget

from cheilo.simulation import time_since_surgery
from cheilo.text import tr
from cheilo_app.result.model import ResultModel
from cheilo_app.shell.widgets import Segments, label, row, slider

# In months. Close together at first, when the scar changes fastest.
STOPS = (0.25, 0.5, 0.75, 1, 2, 3, 4, 6, 9, 12, 18, 24, 36, 48, 60)


def grade_names() -> dict[str, str]:
    """The three results, from weaker to better."""
    return {"weaker": tr("Weaker"), "typical": tr("Typical"), "better": tr("Better")}


class Timeline(QWidget):
    """The slider stops only at times that the caption can name exactly."""

    def __init__(self, result: ResultModel) -> None:
        super().__init__()
        self._result = result
        self.slider = slider(tr("Time since surgery"), len(STOPS) - 1)
        self.time = label(role="strong", wrap=False)
        self.time.setMinimumWidth(
            max(self.fontMetrics().horizontalAdvance(time_since_surgery(m)) for m in STOPS) * 5 // 4
        )
        self.grades = Segments(grade_names())
        self.setLayout(
            row(label(tr("Time since surgery"), "muted", wrap=False), self.slider, self.time, self.grades, spacing=12)
        )
        self._refresh()
        self.slider.valueChanged.connect(self._slide)
        self.grades.chosen.connect(self._grade)
        result.changed.connect(self._refresh)

    def _slide(self, stop: int) -> None:
        self._result.choose(months=float(STOPS[stop]))
        self._refresh()

    def _grade(self, grade: str) -> None:
        self._result.choose(grade=grade)

    def _refresh(self) -> None:
        choices = self._result.choices
        self.time.setText(time_since_surgery(choices.months))
        self.grades.set_value(choices.grade)
        self.slider.blockSignals(True)
        self.slider.setValue(min(range(len(STOPS)), key=lambda stop: abs(STOPS[stop] - choices.months)))
        self.slider.blockSignals(False)
