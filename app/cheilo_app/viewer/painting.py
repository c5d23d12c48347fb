"""What is painted over photos. These colours read on any skin, so they do not follow the theme."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from cheilo.arrays import Floats
from cheilo_app.shell.theme import colours
from cheilo_app.viewer.picture import Picture

WHITE = QColor("#ffffff")
SHADE = QColor(18, 22, 24, 190)
CONFIRMED = QColor("#2dd4bf")
DOUBTFUL = QColor("#ffb020")
SIMULATED = QColor(15, 118, 110, 235)
# Of diagrams.
SKIN = QColor("#f3e4d9")
VERMILION = QColor("#d9928f")
GAP = QColor("#5b4443")
INK = QColor("#8b7268")

_INSET = 10


def rendered(picture: Picture, size: tuple[int, int], to_widget: Floats, ratio: float) -> QImage:
    """The picture for a widget of `size`, with a pixel for each of the screen's."""
    width, height = (max(1, round(side * ratio)) for side in size)
    to_device = np.array([[ratio, 0, -0.5], [0, ratio, -0.5], [0, 0, 1]])
    stage = QColor(colours().stage)
    pixels = picture.render((width, height), to_device @ to_widget, (stage.red(), stage.green(), stage.blue()))
    image = QImage(pixels.data, width, height, 3 * width, QImage.Format.Format_RGB888)
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    return image


def paint_chip(painter: QPainter, area: QRectF, corner: Qt.AlignmentFlag, text: str, fill: QColor = SHADE) -> None:
    """A caption in a corner of `area`."""
    if not text:
        return
    inside = area.adjusted(_INSET + 9, _INSET + 4, -_INSET - 9, -_INSET - 4)
    box = painter.boundingRect(inside, corner | Qt.TextFlag.TextWordWrap, text)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(fill)
    painter.drawRoundedRect(box.adjusted(-9, -4, 9, 4), 7, 7)
    painter.setPen(WHITE)
    painter.drawText(inside, corner | Qt.TextFlag.TextWordWrap, text)


def paint_captions(painter: QPainter, area: QRectF, picture: Picture, side: Qt.AlignmentFlag) -> None:
    """A picture's title above and its note below."""
    paint_chip(
        painter, area, side | Qt.AlignmentFlag.AlignTop, picture.title, SIMULATED if picture.simulated else SHADE
    )
    paint_chip(painter, area, side | Qt.AlignmentFlag.AlignBottom, picture.note)


def paint_dot(painter: QPainter, centre: QPointF, colour: QColor, radius: float) -> None:
    """A landmark."""
    painter.setPen(QPen(SHADE, 1.2))
    painter.setBrush(colour)
    painter.drawEllipse(centre, radius, radius)


def paint_ring(painter: QPainter, centre: QPointF, colour: QColor, radius: float, width: float = 1.8) -> None:
    """A circle with a dark edge."""
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for pen in (QPen(QColor(0, 0, 0, 90), width + 1.6), QPen(colour, width)):
        painter.setPen(pen)
        painter.drawEllipse(centre, radius, radius)
