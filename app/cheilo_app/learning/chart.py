"""A chart as plain data, and the widget that shows one."""

import importlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from types import ModuleType
from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from cheilo_app.jobs import Jobs
from cheilo_app.shell.widgets import column

if TYPE_CHECKING:
    from cheilo_app.learning.plotting import PlotView


@dataclass(frozen=True)
class Series:
    """`tone` names one of the theme's colours. A mean has a whisker of `spread` to each side."""

    kind: Literal["dots", "means", "line", "guide"]
    x: Sequence[float]
    y: Sequence[float]
    tone: str = "accent"
    spread: Sequence[float] = ()
    # Whose dot each is.
    patients: Sequence[str] = ()


@dataclass(frozen=True)
class Chart:
    """With `rows`, the values run along x, and y counts these named rows from the top."""

    x_label: str = ""
    y_label: str = ""
    series: Sequence[Series] = ()
    rows: Sequence[str] = ()
    x_ticks: Mapping[float, str] = field(default_factory=dict)
    x_range: tuple[float, float] | None = None
    y_range: tuple[float, float] | None = None


class Plot(QFrame):
    """pyqtgraph takes a third of a second to import, so a worker does that when the first plot comes on screen."""

    patient_clicked = Signal(str)

    def __init__(self, jobs: Jobs, name: str) -> None:
        super().__init__()
        self._jobs = jobs
        self.chart = Chart()
        self.view: PlotView | None = None
        self._layout = column(margins=8)
        self.setLayout(self._layout)
        self.setObjectName("card")
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_chart(self, chart: Chart) -> None:
        """Replace what is plotted."""
        self.chart = chart
        if self.view:
            self.view.show_chart(chart)

    def showEvent(self, event: QShowEvent) -> None:
        if self.view is None:
            self._jobs.run(lambda _: importlib.import_module("cheilo_app.learning.plotting"), self._fill, lane="plots")

    def _fill(self, plotting: ModuleType) -> None:
        if self.view is None:
            self.view = view = plotting.PlotView()
            view.patient_clicked.connect(self.patient_clicked)
            self._layout.addWidget(view)
            view.show_chart(self.chart)
            view.show()
