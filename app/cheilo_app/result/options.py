"""The procedure tab's lower half: the age at surgery, and the overlays."""

from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from cheilo.text import tr
from cheilo_app.result.model import ResultModel
from cheilo_app.shell.widgets import column, label, row

_UNKNOWN_AGE = -1
_OLDEST_MONTHS = 1200


class Options(QWidget):
    """The range circles need no new drawing, so the page reads that box itself."""

    def __init__(self, result: ResultModel) -> None:
        super().__init__()
        self._result = result
        self.age = QSpinBox(minimum=_UNKNOWN_AGE, maximum=_OLDEST_MONTHS)
        self.age.setKeyboardTracking(False)
        self.age.setSpecialValueText(tr("unknown"))
        self.age.setAccessibleName(tr("Age at surgery, months"))
        self.incisions = QCheckBox(tr("Incisions on the photo"))
        self.strain = QCheckBox(tr("Relative strain"))
        self.ranges = QCheckBox(tr("90% range of each point"))
        age = row(label(tr("Age at surgery, months"), "muted", wrap=False), self.age)
        self.setLayout(column(age, column(self.incisions, self.strain, self.ranges, spacing=6), spacing=12))
        self._refresh()
        self.age.valueChanged.connect(self._set_age)
        self.incisions.clicked.connect(self._set_overlays)
        self.strain.clicked.connect(self._set_overlays)
        result.changed.connect(self._refresh)

    def _set_age(self, months: int) -> None:
        self._result.choose(age_months=None if months == _UNKNOWN_AGE else float(months))

    def _set_overlays(self) -> None:
        self._result.choose(incisions=self.incisions.isChecked(), strain=self.strain.isChecked())

    def _refresh(self) -> None:
        choices = self._result.choices
        self.incisions.setChecked(choices.incisions)
        self.strain.setChecked(choices.strain)
        months = _UNKNOWN_AGE if choices.age_months is None else round(choices.age_months)
        if months != self.age.value():
            self.age.blockSignals(True)
            self.age.setValue(months)
            self.age.blockSignals(False)
