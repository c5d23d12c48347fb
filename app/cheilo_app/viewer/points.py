"""A canvas with points that can be dragged, or nudged with the keys."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication

from cheilo.anatomy.names import point_title
from cheilo.arrays import Point
from cheilo_app.viewer.camera import Camera
from cheilo_app.viewer.canvas import ARROWS, Canvas
from cheilo_app.viewer.painting import WHITE, paint_dot, paint_ring
from cheilo_app.viewer.picture import Picture

_REACH = 12
_DRAG_START = 3
_BIG_NUDGE = 10
_TABS: dict[int, int] = {Qt.Key.Key_Tab: 1, Qt.Key.Key_Backtab: -1}


@dataclass(frozen=True)
class Handle:
    """A point on screen. `halo` is a circle round it, in the picture's pixels."""

    point: Point
    colour: QColor = field(default_factory=lambda: WHITE)
    radius: float = 4.5
    halo: float = 0.0
    movable: bool = True


class PointCanvas(Canvas):
    """Reports what the user does to the points; the record of where they are is its owner's."""

    picked = Signal(str)
    dragged = Signal(str, object)
    dropped = Signal(str, object)
    nudged = Signal(str, object)
    clicked = Signal(object)
    hovered = Signal(object)

    def __init__(self, camera: Camera | None = None) -> None:
        super().__init__(camera)
        self.handles: Mapping[str, Handle] = {}
        self.selected: str | None = None
        self.resting_cursor = Qt.CursorShape.ArrowCursor
        self._press: QPointF | None = None
        self._has_moved = False
        self._held: str | None = None
        self._held_at: Point = (0, 0)
        self._offset = QPointF()
        self.setMouseTracking(True)

    def show_handles(self, handles: Mapping[str, Handle], selected: str | None) -> None:
        """Replace the points."""
        self.handles, self.selected = handles, selected
        if self._held not in handles:
            self._held = None
        self.update()

    def let_go(self) -> None:
        """End a drag or click without effect."""
        self._held = self._press = None
        self.update()

    def paint_over(self, painter: QPainter, picture: Picture) -> None:
        self.paint_handles(painter)
        super().paint_over(painter, picture)

    def paint_handles(self, painter: QPainter) -> None:
        """Paint the points, the one being dragged under the pointer."""
        for name, handle in self.handles.items():
            centre = self.to_widget(self._held_at if name == self._held else handle.point)
            if handle.halo:
                paint_ring(painter, centre, handle.colour, handle.halo * self.magnification, 1.0)
            if name == self.selected:
                paint_ring(painter, centre, handle.colour, 11)
            paint_dot(painter, centre, handle.colour, 2 if name == self._held else handle.radius)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.let_go()
        if event.button() == Qt.MouseButton.LeftButton:
            self._press, self._has_moved = event.position(), False
            if name := self._handle_at(event.position()):
                self._held, self._held_at = name, self.handles[name].point
                self._offset = self.to_widget(self._held_at) - event.position()
                self.picked.emit(name)
                return
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._press is not None:
            # A tap on a touchpad slips a little, and must neither move a point nor count as a pan.
            slack = _DRAG_START if self._held else QApplication.startDragDistance()
            self._has_moved |= (event.position() - self._press).manhattanLength() >= slack
            if not self._has_moved:
                return
        if self._held:
            self._held_at = self._inside(self.to_picture(event.position() + self._offset))
            self.dragged.emit(self._held, self._held_at)
            self.update()
        elif event.buttons():
            super().mouseMoveEvent(event)
        elif self.picture:
            name = self._handle_at(event.position())
            self.setCursor(Qt.CursorShape.PointingHandCursor if name else self.resting_cursor)
            self.setToolTip(point_title(name) if name else "")
            self.hovered.emit(self.to_picture(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        held, press = self._held, self._press
        self.let_go()
        if held and self._has_moved:
            self.dropped.emit(held, self._held_at)
        elif not held and press is not None and not self._has_moved and self.picture:
            point = self.to_picture(press)
            if point == self._inside(point):
                self.clicked.emit(point)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        handle = self.handles.get(self.selected or "")
        if event.key() == Qt.Key.Key_Escape and self._held:
            self.dragged.emit(self._held, self.handles[self._held].point)
            self.let_go()
        elif event.key() in ARROWS and handle and handle.movable:
            # One pixel of the screen, so that zooming in makes the step finer.
            step = _BIG_NUDGE if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
            position = self.to_widget(handle.point) + QPointF(*ARROWS[event.key()]) * step
            self.nudged.emit(self.selected, self._inside(self.to_picture(position)))
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in _TABS:
            name = self._tab_stop(_TABS[event.key()])
            if name:
                self.picked.emit(name)
                return True
        return super().event(event)

    def tab_order(self) -> list[str]:
        """The points that Tab visits before it leaves the canvas."""
        return [name for name, handle in self.handles.items() if handle.movable]

    def _tab_stop(self, direction: int) -> str | None:
        order = self.tab_order()
        index = order.index(self.selected) + direction if self.selected in order else 0
        return order[index] if 0 <= index < len(order) else None

    def _handle_at(self, position: QPointF) -> str | None:
        point = self.to_picture(position)
        distances = {name: math.dist(point, handle.point) for name, handle in self.handles.items() if handle.movable}
        # Of points that coincide, the selected one is meant.
        name = min(distances, key=lambda name: (distances[name], name != self.selected), default=None)
        return name if name and distances[name] * self.magnification <= self.reach() else None

    def reach(self) -> float:
        """How near to a point, on screen, a press takes hold of it."""
        return _REACH

    def _inside(self, point: Point) -> Point:
        width, height = self.picture.box[2:] if self.picture else (1, 1)
        return min(max(point[0], 0.0), width - 1.0), min(max(point[1], 0.0), height - 1.0)
