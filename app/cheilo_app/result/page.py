"""The third step: the simulation beside the photo."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QTabWidget, QWidget

from cheilo.text import tr
from cheilo_app.jobs import Jobs
from cheilo_app.marking.model import MarkingModel
from cheilo_app.result.exports import Exports
from cheilo_app.result.measures import Measures
from cheilo_app.result.model import ResultModel
from cheilo_app.result.options import Options
from cheilo_app.result.procedures import ProcedurePicker
from cheilo_app.result.stage import BEFORE, Stage
from cheilo_app.result.timeline import Timeline
from cheilo_app.shell.widgets import (
    STRETCH,
    action_button,
    column,
    label,
    menu_button,
    row,
    scrolling,
    show_text,
    side_panel,
)


class ResultPage(QWidget):
    """The model's statement and cautions stand under the pictures, whatever else is shown."""

    def __init__(self, marking: MarkingModel, result: ResultModel, jobs: Jobs, exports: Exports) -> None:
        super().__init__()
        self._result = result
        self.stage = Stage(marking, result, jobs)
        self.timeline = Timeline(result)
        self.picker = ProcedurePicker(marking, result)
        self.options = Options(result)
        self.options.ranges.toggled.connect(self.stage.show_ranges)
        self.stage.mode_changed.connect(self._leave_ranges)
        self.measures = Measures(result)
        self.statement = label(role="small")
        self.cautions = label(role="caution")

        self.tabs = QTabWidget()
        self.add_tab(
            tr("Procedure"), scrolling(column(self.picker, self.options, STRETCH, spacing=14, margins=(16, 12, 16, 4)))
        )
        self.add_tab(tr("Measures"), scrolling(self.measures))
        self.save = action_button(exports.picture, primary=True)
        more = menu_button(tr("More"), "save", exports.commands[1:])
        self.export_menu = more.menu()
        self._actions = row()
        saving = row(self.save, more)
        saving.setStretch(0, 1)
        panel = side_panel(self.tabs, column(self._actions, saving, margins=(16, 8, 16, 14)))
        below = column(self.timeline, self.cautions, self.statement, spacing=5, margins=(14, 8, 14, 8))
        self.setLayout(row(column(self.stage, below, spacing=0), panel, spacing=0))
        self.setFocusProxy(self.picker.list)
        result.changed.connect(self._refresh)
        self._refresh()

    def add_tab(self, title: str, widget: QWidget) -> None:
        """Add something beside the result."""
        self.tabs.addTab(widget, title)

    def add_action(self, command: QAction) -> None:
        """Add a button at the foot of the panel."""
        self._actions.addWidget(action_button(command))

    def compare(self, key: str, first: str = BEFORE) -> None:
        """Put an offered picture on screen."""
        self.stage.set_mode(self.stage.mode)
        self.stage.choose(first, key)

    def _leave_ranges(self, mode: str) -> None:
        if mode != "side":
            self.options.ranges.setChecked(False)

    def _refresh(self) -> None:
        prediction = self._result.simulation.prediction if self._result.simulation else None
        self.statement.setText(prediction.model.statement if prediction else "")
        show_text(self.cautions, " ".join(prediction.cautions) if prediction else self._result.problem)
