"""Draws a chart with pyqtgraph. Only `Plot` imports this, and in a worker."""

import html
from collections.abc import Sequence
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from cheilo_app.learning.chart import Chart, Series
from cheilo_app.shell.theme import colours
from cheilo_app.shell.widgets import column

_CROWD = 300
# Of the plot's width.
_WIDEST_ROW_NAME = 0.4


class PlotView(QWidget):
    """A still picture of the whole chart, in the theme's colours: there is no zoom to get lost in."""

    patient_clicked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._chart, self._colours = Chart(), colours()
        self.widget = pg.PlotWidget(enableMenu=False)
        self.widget.setStyleSheet("border: 0")
        self.widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.widget.setAntialiasing(True)
        self.widget.setMouseEnabled(False, False)
        self.widget.hideButtons()
        self.widget.setMinimumSize(120, 90)
        self.setLayout(column(self.widget))

    def changeEvent(self, event: QEvent) -> None:
        if colours() != self._colours:
            self.show_chart(self._chart)

    def resizeEvent(self, event: QEvent) -> None:
        self._name_rows()

    def show_chart(self, chart: Chart) -> None:
        """Replace what is plotted."""
        self._chart, self._colours = chart, colours()
        plot, theme = self.widget.getPlotItem(), self._colours
        plot.clear()
        self.widget.setBackground(theme.panel)
        for side, text in (("bottom", chart.x_label), ("left", chart.y_label)):
            axis = plot.getAxis(side)
            axis.setZValue(-1000)
            axis.setPen(theme.line)
            axis.setTextPen(theme.muted)
            axis.setStyle(maxTickLevel=0, tickAlpha=170)
            axis.setTickDensity(1.6)
            # With any range for SI prefixes, even with them turned off, 0.95 can show as 950.
            axis.setLabel(html.escape(text), siPrefixEnableRanges=(), color=theme.muted)
            axis.showLabel(bool(text))
        plot.getAxis("bottom").setTicks([list(chart.x_ticks.items())] if chart.x_ticks else None)
        self._name_rows()
        plot.showGrid(x=True, y=True, alpha=0.7)
        plot.invertY(bool(chart.rows))
        # An empty series would stretch the axes to zero.
        for series in (each for each in chart.series if each.x):
            for item in self._items(series):
                plot.addItem(item, ignoreBounds=series.kind == "guide")
        plot.enableAutoRange()
        if chart.x_range:
            plot.setXRange(*chart.x_range)
        if chart.y_range:
            plot.setYRange(*chart.y_range)
        if chart.rows:
            plot.setYRange(-0.6, len(chart.rows) - 0.4, padding=0)

    def _name_rows(self) -> None:
        metrics, room = self.fontMetrics(), round(_WIDEST_ROW_NAME * self.width())
        names = [metrics.elidedText(name, Qt.TextElideMode.ElideMiddle, room) for name in self._chart.rows]
        axis = self.widget.getAxis("left")
        axis.setTicks([list(enumerate(names))] if names else None)
        axis.setWidth(max(map(metrics.horizontalAdvance, names)) + 16 if names else None)

    def _items(self, series: Series) -> list[Any]:
        colour = QColor(getattr(self._colours, series.tone))
        x, y = np.asarray(series.x, float), np.asarray(series.y, float)
        if series.kind == "guide":
            pen = pg.mkPen(colour, width=1.2, style=Qt.PenStyle.DashLine)
            return [pg.InfiniteLine((x[0], y[0]), np.degrees(np.arctan2(y[1] - y[0], x[1] - x[0])), pen)]
        if series.kind == "line":
            return [pg.PlotCurveItem(x, y, pen=pg.mkPen(colour, width=2), antialias=True)]
        if series.kind == "means":
            length = {"width" if self._chart.rows else "height": 2 * np.asarray(series.spread, float)}
            return [
                pg.ErrorBarItem(x=x, y=y, pen=pg.mkPen(colour, width=2), **length),
                pg.ScatterPlotItem(x, y, symbol="d", size=16, brush=colour, pen=self._colours.panel, antialias=True),
            ]
        colour.setAlpha(70 if len(x) > _CROWD else 150)
        size = 5 if len(x) > _CROWD else 9
        dots = pg.ScatterPlotItem(x, y, size=size, brush=colour, pen=None, data=list(series.patients), antialias=True)
        dots.sigClicked.connect(self._announce)
        return [dots]

    def _announce(self, _dots: object, spots: Sequence[Any], _event: object) -> None:
        self.patient_clicked.emit(spots[0].data())
