"""The choice of a procedure, with its diagram and description."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from cheilo.anatomy import Side
from cheilo.anatomy.procedures import Procedure
from cheilo.repair import procedure_diagram
from cheilo.repair.diagram import Shape, Sketch
from cheilo.text import tr
from cheilo_app.marking.model import MarkingModel
from cheilo_app.result.model import ResultModel
from cheilo_app.shell.widgets import column, combo, label, row
from cheilo_app.viewer.painting import GAP, INK, SKIN, VERMILION

_CUT = QColor("#582496")
_DISCARDED = QColor(88, 36, 150, 60)
_diagram = cache(procedure_diagram)


def paint_diagram(painter: QPainter, area: QRectF, procedure: Procedure, side: Side = "l") -> None:
    """The incisions in the left half of `area`, and the scar in the right."""
    diagram, gap = _diagram(procedure, side), area.width() / 36
    half = QRectF(area.left(), area.top(), (area.width() - gap) / 2, area.height())
    _paint_sketch(painter, half, diagram.before)
    _paint_sketch(painter, half.translated(half.width() + gap, 0), diagram.after)


def _paint_sketch(painter: QPainter, area: QRectF, sketch: Sketch) -> None:
    size = min(area.width(), area.height())

    def polygon(shape: Shape) -> QPolygonF:
        return QPolygonF([area.center() + QPointF(x - 0.5, y - 0.5) * size for x, y in shape])

    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(SKIN)
    painter.drawRoundedRect(area, size / 16, size / 16)
    for fill, shapes in (
        (VERMILION, sketch.vermilion),
        (_DISCARDED, sketch.discarded),
        (GAP, sketch.gaps + sketch.nostrils),
    ):
        painter.setBrush(fill)
        for shape in shapes:
            painter.drawPolygon(polygon(shape))
    for ink, width, shapes in ((INK, 0.008, sketch.contours), (_CUT, 0.012, sketch.cuts)):
        painter.setPen(QPen(ink, width * size, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
        for shape in shapes:
            painter.drawPolyline(polygon(shape))
    painter.restore()


class DiagramView(QWidget):
    """A procedure's diagram."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[Procedure | None, Side] = None, "l"
        self.setMinimumHeight(126)

    def show_procedure(self, procedure: Procedure | None, side: Side = "l") -> None:
        """Draw this procedure, on a cleft of this side."""
        if (procedure, side) != self._shown:
            self._shown = procedure, side
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        procedure, side = self._shown
        if procedure:
            with QPainter(self) as painter:
                paint_diagram(painter, QRectF(self.rect()), procedure, side)


class ProcedurePicker(QWidget):
    """Lists only the procedures that suit the cleft."""

    def __init__(self, marking: MarkingModel, result: ResultModel) -> None:
        super().__init__()
        self._marking, self._result = marking, result
        self._listed: tuple[Procedure, ...] = ()
        self.list = combo({}, tr("Procedure"))
        self.list.setSizeAdjustPolicy(self.list.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.list.activated.connect(self._pick)
        self._diagram = DiagramView()
        self.description = label()
        captions = row(*(label(text, "small", centred=True) for text in (tr("Incisions"), tr("Scar"))))
        order = label(tr("The order of the list is no recommendation."), "small")
        self.setLayout(
            column(column(self.list, order, spacing=3), column(self._diagram, captions, spacing=2), self.description)
        )
        result.changed.connect(self._refresh)
        self._refresh()

    def _pick(self, index: int) -> None:
        self._result.choose(procedure=self._listed[index])
        self._refresh()

    def _refresh(self) -> None:
        if self._listed != self._result.procedures:
            self._listed = self._result.procedures
            self.list.clear()
            self.list.addItems([tr(procedure.name) for procedure in self._listed])
        chosen = self._result.choices.procedure
        self.list.setCurrentIndex(self._listed.index(chosen) if chosen in self._listed else -1)
        self._diagram.show_procedure(chosen, self._marking.state.landmarks.cleft.worse_side)
        self.description.setText(tr(chosen.description) if chosen else "")
