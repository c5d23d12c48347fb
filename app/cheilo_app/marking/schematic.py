"""A small drawing of the cleft in hand that shows where the landmarks belong."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from cheilo.anatomy import SIDES, Cleft, Extent
from cheilo.anatomy.cleft import OUTWARD
from cheilo.anatomy.names import split_name
from cheilo.arrays import Point
from cheilo_app.viewer.painting import CONFIRMED, GAP, INK, SKIN, VERMILION, WHITE, paint_dot, paint_ring

# The patient's left half, in mouth widths from the middle of the mouth. The eye is drawn lower than life, to fit.
_CLOSED: dict[str, Point] = {
    "en": (0.25, -0.93),
    "al": (0.36, -0.58),
    "sbal": (0.28, -0.46),
    "sn": (0, -0.45),
    "ls": (0, -0.13),
    "cphi": (0.1, -0.17),
    "ch": (0.5, 0),
    "sti": (0, 0.03),
    "nostril_medial": (0.08, -0.51),
    "nostril_top": (0.17, -0.56),
    "nostril_lateral": (0.26, -0.52),
    "vermilion": (0.31, -0.11),
    "lip_edge": (0.31, -0.01),
    "free_medial": (0.1, -0.02),
}
_OPEN = _CLOSED | {
    "al": (0.42, -0.57),
    "sbal": (0.36, -0.45),
    "cphi": (0.08, -0.18),
    "noordhoff": (0.3, -0.17),
    "sill_medial": (0.1, -0.46),
    "sill_lateral": (0.29, -0.45),
    "free_medial": (0.09, -0.06),
    "free_lateral": (0.27, -0.05),
    "nostril_top": (0.2, -0.56),
    "nostril_lateral": (0.32, -0.52),
    "vermilion": (0.41, -0.09),
    "lip_edge": (0.39, -0.02),
}
_APEX = {Extent.MICROFORM: (0.19, -0.24), Extent.INCOMPLETE: (0.19, -0.38)}
_TOP, _HEIGHT = -1.08, 1.38


class Schematic(QWidget):
    """Drawn as the photo is seen: the patient's right on the left."""

    def __init__(self) -> None:
        super().__init__()
        self._cleft = Cleft()
        self._names: Sequence[str] = ()

    def show_points(self, cleft: Cleft, names: Sequence[str]) -> None:
        """Mark these points on this cleft."""
        self._cleft, self._names = cleft, names
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = self.height() / _HEIGHT
        centre = QPointF(self.width() / 2, -_TOP * scale)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(SKIN)
            painter.drawRoundedRect(QRectF(self.rect()), 8, 8)
            for each in SIDES:
                painter.save()
                painter.translate(centre)
                painter.scale(OUTWARD[each] * scale, scale)
                _paint_half(painter, self._cleft.on(each))
                painter.restore()
            for stem, side in map(split_name, self._names):
                x, y = (_OPEN if side in self._cleft.open_sides else _CLOSED)[stem]
                at = centre + QPointF(x * OUTWARD[side or "l"], y) * scale
                if len(self._names) == 1:
                    paint_ring(painter, at, CONFIRMED, 9, 2.4)
                paint_dot(painter, at, WHITE, 3.2)


def _paint_half(painter: QPainter, extent: Extent) -> None:
    at = _OPEN if extent.is_open else _CLOSED
    # A hair over the midline, so that no seam shows between the halves.
    bow, free, sti = (-0.005, at["ls"][1]), (-0.005, -0.02), (-0.005, at["sti"][1])
    painter.fillPath(_curve(sti, (0.25, 0.04), at["ch"], (0.3, -0.09), (-0.005, -0.06)), GAP)
    painter.fillPath(_curve(sti, (0.25, 0.04), at["ch"], (0.3, 0.22), (-0.005, 0.2)), VERMILION)
    if extent.is_open:
        painter.save()
        if extent in _APEX:
            apex = _APEX[extent]
            painter.setClipPath(_curve(apex, (0.1, -0.16), (-0.01, -0.14), (-1, 1), (1, 0.1), (0.27, -0.15), apex))
        gap = (0.05, -0.03), (0.15, -0.1), (0.15, -0.3), (0.15, -0.45), (0.12, -0.52), (0.2, -0.54), (0.27, -0.52)
        painter.fillPath(_curve(*gap, (0.23, -0.45), (0.23, -0.3), (0.22, -0.1), (0.33, -0.02)), GAP)
        painter.fillPath(_curve(bow, (0.12, -0.17), (0.15, -0.33), (0.17, -0.03), (-0.005, -0.04)), VERMILION)
        painter.fillPath(_curve(at["ch"], (0.29, -0.16), (0.23, -0.33), (0.19, -0.05), (0.32, -0.03)), VERMILION)
        painter.restore()
    else:
        painter.fillPath(_curve(bow, (0.05, -0.14), at["cphi"], (0.3, -0.14), at["ch"], (0.25, -0.03), free), VERMILION)
    rim = at["nostril_medial"], (at["nostril_top"][0], -0.6), at["nostril_lateral"]
    painter.fillPath(_curve(*rim, (at["nostril_top"][0], -0.46), rim[0]), GAP)
    ala, base = at["al"], at["sbal"]
    pen = QPen(INK, 0.012, c=Qt.PenCapStyle.RoundCap)
    painter.strokePath(_curve((ala[0] - 0.11, -0.73), (ala[0], -0.68), ala, (ala[0], -0.48), base), pen)
    painter.strokePath(_curve(at["sn"], (0.05, -0.45), (0.08, -0.48)), pen)
    painter.strokePath(_curve(at["en"], (0.42, -1.06), (0.6, -0.95), (0.42, -0.85), at["en"]), pen)
    painter.setBrush(INK)
    painter.drawEllipse(QPointF(0.43, -0.945), 0.045, 0.045)


def _curve(start: Point, *rest: Point) -> QPainterPath:
    """Quadratic arcs: after `start`, a control point and an end point for each."""
    path = QPainterPath(QPointF(*start))
    for control, end in zip(rest[::2], rest[1::2], strict=True):
        path.quadTo(QPointF(*control), QPointF(*end))
    return path
