"""Two pictures in one place: wiped, faded or blinked."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPen, QPolygonF

from cheilo_app.viewer.camera import Camera
from cheilo_app.viewer.canvas import Canvas
from cheilo_app.viewer.painting import SHADE, WHITE, paint_captions, paint_dot
from cheilo_app.viewer.picture import Picture, alignment

_GRIP = 16
_LEFT, _RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight


class BlendCanvas(Canvas):
    """`amount`, from 0 to 1, is where the wipe's edge lies, or how much of the second picture shows through."""

    wiped = Signal(float)

    def __init__(self, camera: Camera) -> None:
        super().__init__(camera)
        self.wipes = True
        self.amount = 0.5
        self._second: Picture | None = None
        self._reference: Picture | None = None
        self._holds_edge = False
        self.setMouseTracking(True)

    def show_pair(self, first: Picture | None, second: Picture | None, reference: Picture | None) -> None:
        """Replace the pictures."""
        self._second, self._reference = second, reference
        self.show_picture(first, reference)

    def set_amount(self, amount: float) -> None:
        """Move the edge, or fade."""
        self.amount = amount
        self.update()

    def paint_over(self, painter: QPainter, picture: Picture) -> None:
        whole = QRectF(self.rect())
        if self._second is None or self._reference is None:
            super().paint_over(painter, picture)
            return
        matrix = self.camera.matrix((self.width(), self.height())) @ alignment(self._second, self._reference)
        edge = self.amount * self.width()
        painter.save()
        if self.wipes:
            painter.setClipRect(whole.adjusted(round(edge), 0, 0, 0))
        else:
            painter.setOpacity(self.amount)
        painter.drawImage(0, 0, self.image(self._second, matrix, slot=1))
        painter.restore()
        if self.wipes:
            self._paint_edge(painter, edge)
        if self.wipes or self.amount < 1:
            paint_captions(painter, whole.adjusted(0, 0, -whole.width() / 2, 0), picture, _LEFT)
        if self.wipes or self.amount > 0:
            paint_captions(painter, whole.adjusted(whole.width() / 2, 0, 0, 0), self._second, _RIGHT)

    def _paint_edge(self, painter: QPainter, x: float) -> None:
        painter.setPen(QPen(WHITE, 1.5))
        painter.drawLine(QPointF(x, 0), QPointF(x, self.height()))
        # Low down, where it does not cover the lip.
        grip = QPointF(x, 0.88 * self.height())
        paint_dot(painter, grip, WHITE, _GRIP - 1)
        painter.setPen(QPen(SHADE, 1.8))
        for way in (-1, 1):
            painter.drawPolyline(QPolygonF([grip + QPointF(way * dx, dy) for dx, dy in ((4, -4), (8, 0), (4, 4))]))

    def _is_on_edge(self, event: QMouseEvent) -> bool:
        return self.wipes and abs(event.position().x() - self.amount * self.width()) <= _GRIP

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._holds_edge = self._is_on_edge(event)
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not event.buttons():
            self.setCursor(Qt.CursorShape.SplitHCursor if self._is_on_edge(event) else Qt.CursorShape.ArrowCursor)
        elif self._holds_edge:
            self.wiped.emit(min(max(event.position().x() / self.width(), 0), 1))
        else:
            super().mouseMoveEvent(event)
