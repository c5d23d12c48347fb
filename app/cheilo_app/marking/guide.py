"""The card that guides the user to one landmark: its name, a diagram and a magnifier."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from cheilo.anatomy import Cleft
from cheilo.anatomy.names import point_help, point_title
from cheilo.arrays import Point
from cheilo.text import tr
from cheilo_app.marking.schematic import Schematic
from cheilo_app.shell.theme import colours
from cheilo_app.shell.widgets import STRETCH, column, label, row
from cheilo_app.viewer.painting import CONFIRMED, DOUBTFUL, SHADE, WHITE, rendered
from cheilo_app.viewer.picture import Picture

_HEIGHT = 132


class Magnifier(QWidget):
    """The photo round one position, under cross hairs."""

    def __init__(self) -> None:
        super().__init__()
        self.view: tuple[Picture, Point, float] | None = None

    def look(self, picture: Picture | None, point: Point | None, magnification: float) -> None:
        """Centre on `point`."""
        self.view = (picture, point, magnification) if picture and point else None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        brush = QBrush(QColor(colours().stage))
        if self.view:
            picture, (x, y), scale = self.view
            matrix = np.array(
                [[scale, 0, area.width() / 2 - scale * x], [0, scale, area.height() / 2 - scale * y], [0, 0, 1]]
            )
            brush = QBrush(rendered(picture, (self.width(), self.height()), matrix, self.devicePixelRatioF()))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(brush)
            painter.drawRoundedRect(area, 8, 8)
            for pen in (QPen(SHADE, 2.4), QPen(WHITE, 1)) if self.view else ():
                painter.setPen(pen)
                for arm in (QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)):
                    painter.drawLine(area.center() + arm * 4, area.center() + arm * 16)


class Overview(QWidget):
    """Where all the points belong, and what their colours mean."""

    def __init__(self) -> None:
        super().__init__()
        self.schematic = Schematic()
        self.schematic.setFixedHeight(190)
        legend = row(spacing=4)
        for colour, text in ((WHITE, tr("Proposed")), (DOUBTFUL, tr("Doubtful")), (CONFIRMED, tr("Confirmed"))):
            dot = label()
            dot.setFixedSize(10, 10)
            dot.setStyleSheet(f"background: {colour.name()}; border: 1px solid gray; border-radius: 5px")
            legend.addLayout(row(dot, label(text, "small", wrap=False), STRETCH, spacing=5))
        self.setLayout(column(self.schematic, legend))


class Guide(QWidget):
    """Says what the selected point is and where it belongs."""

    def __init__(self) -> None:
        super().__init__()
        self.title = label(role="strong")
        self.help = label(role="muted")
        self.magnifier = Magnifier()
        self._schematic = Schematic()
        for view in (self._schematic, self.magnifier):
            view.setFixedHeight(_HEIGHT)
        self.setLayout(column(row(self._schematic, self.magnifier), self.title, self.help, spacing=6))

    def show_point(self, cleft: Cleft, name: str) -> None:
        """Explain this point."""
        self.title.setText(point_title(name))
        self.help.setText(point_help(name))
        self._schematic.show_points(cleft, [name])
