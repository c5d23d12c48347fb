"""One picture that zooms and pans."""

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QImage,
    QInputDevice,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QWheelEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from cheilo.arrays import Floats, Point, as_point
from cheilo_app.shell.theme import colours
from cheilo_app.viewer.camera import Camera
from cheilo_app.viewer.painting import paint_captions, rendered
from cheilo_app.viewer.picture import Picture, alignment

ARROWS: dict[int, Point] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
ZOOM_STEP = 1.25
_PAN_STEP = 40
_WHEEL_NOTCH = 120


class Canvas(QWidget):
    """Shows a picture through a camera. With a camera of its own, it frames each new photo whole."""

    def __init__(self, camera: Camera | None = None) -> None:
        super().__init__()
        self.camera = camera or Camera()
        self.picture: Picture | None = None
        self.placeholder = ""
        self._has_tab_focus = False
        self._owns_camera = camera is None
        self._to_reference: Floats = np.eye(3)
        self._images: dict[int, tuple[object, QImage]] = {}
        self._grab: QPointF | None = None
        self.camera.moved.connect(self.update)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(80, 80)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def show_picture(self, picture: Picture | None, reference: Picture | None = None) -> None:
        """Show `picture`, laid over the `reference` whose pixels the camera counts in."""
        if picture and self._owns_camera and (self.picture is None or self.picture.layers[0] is not picture.layers[0]):
            self.camera.frame(picture.box, picture.box)
        if picture is None or self.picture is None or picture.layers != self.picture.layers:
            self._images.clear()
        self.picture = picture
        self._to_reference = alignment(picture, reference) if picture and reference else np.eye(3)
        self.setAccessibleName(picture.title if picture else "")
        self.update()

    @property
    def matrix(self) -> Floats:
        """From the picture's positions to the widget's."""
        return self.camera.matrix((self.width(), self.height())) @ self._to_reference

    @property
    def magnification(self) -> float:
        """The size of one of the picture's pixels in the widget."""
        return float(np.hypot(*self.matrix[:2, 0]))

    def to_widget(self, point: Point) -> QPointF:
        """Where a position of the picture is on screen."""
        return QPointF(*as_point(self.matrix @ (*point, 1)))

    def to_picture(self, position: QPointF) -> Point:
        """What position of the picture is at a place on screen."""
        return as_point(np.linalg.solve(self.matrix, np.array([position.x(), position.y(), 1])))

    def image(self, picture: Picture, matrix: Floats, slot: int = 0) -> QImage:
        """A picture as this widget shows it, kept in `slot` until the view changes."""
        size, ratio = (self.width(), self.height()), self.devicePixelRatioF()
        view = (picture.layers, matrix.tobytes(), size, ratio, colours())
        if slot not in self._images or self._images[slot][0] != view:
            self._images[slot] = view, rendered(picture, size, matrix, ratio)
        return self._images[slot][1]

    def resizeEvent(self, event: object) -> None:
        if self.isVisible():
            self.camera.viewport = self.width(), self.height()

    def showEvent(self, event: object) -> None:
        self.resizeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours().stage))
            if self.picture:
                painter.drawImage(0, 0, self.image(self.picture, self.matrix))
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self.paint_over(painter, self.picture)
            else:
                painter.setPen(QColor(colours().muted))
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self.placeholder)
            if self.hasFocus() and self._has_tab_focus:
                painter.setPen(QPen(QColor(colours().accent), 4))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRect(self.rect())

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._has_tab_focus = event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        self.update()

    def paint_over(self, painter: QPainter, picture: Picture) -> None:
        """Add to the picture."""
        paint_captions(painter, QRectF(self.rect()), picture, Qt.AlignmentFlag.AlignLeft)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grab = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grab is not None and event.buttons():
            self.pan(event.position() - self._grab)
            self._grab = event.position()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grab = None

    def wheelEvent(self, event: QWheelEvent) -> None:
        # Where the system tells a touchpad from a wheel, two fingers pan; Windows sends a pinch as Ctrl and the wheel.
        if (
            event.device().type() == QInputDevice.DeviceType.TouchPad
            and not event.modifiers()
            and not event.pixelDelta().isNull()
        ):
            self.pan(QPointF(event.pixelDelta()))
        else:
            self._zoom(ZOOM_STEP ** (event.angleDelta().y() / _WHEEL_NOTCH), event.position())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self._zoom(1 + event.value(), event.position())
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            self.pan(QPointF(*ARROWS[event.key()]) * -_PAN_STEP)
        else:
            super().keyPressEvent(event)

    def pan(self, shift: QPointF) -> None:
        """Move the picture by `shift` on screen."""
        self.camera.pan((shift.x(), shift.y()))

    def _zoom(self, factor: float, position: QPointF) -> None:
        self.camera.zoom(factor, as_point(self._to_reference @ (*self.to_picture(position), 1)))
