"""The photo with its landmarks."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPen

from cheilo.anatomy.names import OUTLINE
from cheilo.arrays import Point
from cheilo.text import tr
from cheilo_app.marking.editor import Editor
from cheilo_app.viewer.camera import Camera
from cheilo_app.viewer.painting import CONFIRMED, DOUBTFUL, SIMULATED, WHITE, paint_chip, paint_dot
from cheilo_app.viewer.picture import Picture
from cheilo_app.viewer.points import Handle, PointCanvas

_AT = Qt.AlignmentFlag


class MarkingCanvas(PointCanvas):
    """White points are proposed, amber ones doubtful, green ones confirmed."""

    finished = Signal()

    def __init__(self, editor: Editor) -> None:
        super().__init__(Camera())
        self._editor, self._model = editor, editor.model
        self._was_whole = False
        self.picked.connect(self._pick)
        self.clicked.connect(editor.click)
        self.dropped.connect(self._model.place)
        self.nudged.connect(self._nudge)
        editor.changed.connect(self._refresh)
        self._refresh()

    def bring_into_view(self) -> None:
        """Pan to the selected point if it is off the screen."""
        area, handle = QRectF(self.rect()), self.handles.get(self.selected or "")
        if handle and not area.contains(position := self.to_widget(handle.point)):
            self.pan(area.center() - position)

    def reach(self) -> float:
        if self._editor.ruler is not None:
            return 0
        # The next point may lie very near to the last.
        return 4 if self._editor.placing else super().reach()

    def tab_order(self) -> list[str]:
        return list(self._editor.doubtful) or super().tab_order()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        editor, key = self._editor, event.key()
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if name := editor.placing:
                self._model.place(name, self.to_picture(QRectF(self.rect()).center()))
            elif editor.selected:
                editor.accept()
                self.bring_into_view()
            else:
                self.finished.emit()
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and editor.selected:
            self._model.remove(editor.selected)
        elif key == Qt.Key.Key_Escape:
            self.let_go()
            editor.start_ruler(False)
        elif 0 <= key - Qt.Key.Key_1 < min(len(self._model.state.faces), 9):
            self._model.mark_afresh(key - Qt.Key.Key_1)
        else:
            super().keyPressEvent(event)

    def paint_over(self, painter: QPainter, picture: Picture) -> None:
        area = QRectF(self.rect())
        whole = QRectF(self.to_widget(picture.box[:2]), self.to_widget(picture.box[2:]))
        for number, box in enumerate(self._model.state.faces, 1):
            face = QRectF(self.to_widget(box[:2]), self.to_widget(box[2:])) & whole.adjusted(3, 3, -3, -3)
            painter.setPen(QPen(CONFIRMED, 2.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(face, 10, 10)
            paint_chip(painter, face, _AT.AlignLeft | _AT.AlignTop, str(number), SIMULATED)
        self.paint_handles(painter)
        ends = [self.to_widget(point) for point in self._editor.ruler or ()]
        painter.setPen(QPen(DOUBTFUL, 2))
        painter.drawPolyline(ends)
        for end in ends:
            paint_dot(painter, end, DOUBTFUL, 4)
        if not self._model.state.faces:
            self._paint_sides(painter, area, picture)
        if self._model.state.orientation.flipped:
            paint_chip(painter, area, _AT.AlignRight | _AT.AlignTop, tr("Flipped left to right"))
        if self._model.photo and self._model.photo.synthetic:
            paint_chip(painter, area, _AT.AlignHCenter | _AT.AlignTop, tr("Synthetic face, not a patient."))

    def _paint_sides(self, painter: QPainter, area: QRectF, picture: Picture) -> None:
        """Each label stands at the edge that its side of the face is turned to."""
        across = QPointF(1, 0)
        if "ch_r" in picture.points and "ch_l" in picture.points:
            across = QPointF(*picture.points["ch_l"]) - QPointF(*picture.points["ch_r"])
        if abs(across.x()) >= abs(across.y()):
            edges = [_AT.AlignLeft | _AT.AlignVCenter, _AT.AlignRight | _AT.AlignVCenter][
                :: 1 if across.x() >= 0 else -1
            ]
        else:
            edges = [_AT.AlignTop | _AT.AlignLeft, _AT.AlignBottom | _AT.AlignLeft][:: 1 if across.y() > 0 else -1]
        for edge, text in zip(edges, (tr("Patient's right"), tr("Patient's left")), strict=True):
            paint_chip(painter, area, edge, text)

    def _pick(self, name: str) -> None:
        self._editor.select(name)
        self.bring_into_view()

    def _nudge(self, name: str, point: Point) -> None:
        self._model.place(name, point, nudged=True)

    def _refresh(self) -> None:
        editor, state, picture = self._editor, self._model.state, self._model.picture
        is_new = picture is None or self.picture is None or picture.layers != self.picture.layers
        is_whole = state.proposal is not None
        if is_new:
            self.let_go()
        if picture and (is_new or is_whole != self._was_whole) and (is_new or not state.by_hand):
            self.camera.frame(picture.points_box, picture.box)
        self._was_whole = is_whole
        self.show_picture(picture)
        doubtful = editor.doubtful
        handles = {}
        for name, point in editor.points.items():
            is_confirmed = name in state.landmarks.points and name not in state.landmarks.proposed
            colour = CONFIRMED if is_confirmed else DOUBTFUL if name in doubtful else WHITE
            handles[name] = Handle(point, colour, 3 if name in OUTLINE else 6 if name in doubtful else 4.5)
        self.show_handles(handles, editor.selected)
        is_aiming = editor.placing or editor.ruler is not None
        self.resting_cursor = Qt.CursorShape.CrossCursor if is_aiming else Qt.CursorShape.ArrowCursor
        self.setCursor(self.resting_cursor)
