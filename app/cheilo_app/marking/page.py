"""The second step: check the cleft and the points."""

from PySide6.QtGui import QAction, QCursor, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from cheilo.arrays import Point
from cheilo.photo import FLIP, TURN_ANTICLOCKWISE, TURN_CLOCKWISE
from cheilo.text import tr
from cheilo_app.jobs import Jobs
from cheilo_app.marking.canvas import MarkingCanvas
from cheilo_app.marking.editor import Editor
from cheilo_app.marking.model import MarkingModel
from cheilo_app.marking.panel import MarkingPanel
from cheilo_app.marking.scale import ScaleDialog
from cheilo_app.shell.widgets import STRETCH, action, column, menu_button, row, tool_button
from cheilo_app.viewer.zoom import ZoomButtons

_MAGNIFIER_POWER = 2.5


class MarkingPage(QWidget):
    """The photo with its tools, beside the panel. Its commands work only while it is on screen."""

    def __init__(self, model: MarkingModel, jobs: Jobs, edit_menu: QMenu) -> None:
        super().__init__()
        self._model = model
        self.editor = editor = Editor(model, jobs, self)
        self.canvas = MarkingCanvas(editor)
        self.panel = MarkingPanel(editor)
        self.undo = action(self, tr("Undo"), lambda: model.step(-1), QKeySequence.StandardKey.Undo, "undo")
        self.redo = action(self, tr("Redo"), lambda: model.step(1), QKeySequence.StandardKey.Redo, "redo")
        self.turns = [
            action(self, tr("Turn left"), lambda: model.reorient(TURN_ANTICLOCKWISE), "Ctrl+Shift+R", "turn-left"),
            action(self, tr("Turn right"), lambda: model.reorient(TURN_CLOCKWISE), "Ctrl+R", "turn-right"),
            action(self, tr("Flip a mirrored photo"), lambda: model.reorient(FLIP), "Ctrl+Shift+F", "flip"),
        ]
        self.outlines = action(self, tr("Outline points"), self._toggle_outlines, "Ctrl+U", checkable=True)
        self.ruler = action(self, tr("Scale from a ruler in the photo"), editor.start_ruler)
        self.caliper = action(self, tr("Scale from a caliper reading…"), self._ask_scale)
        self.afresh = action(self, tr("Find the points again"), model.mark_afresh)
        self.by_hand = action(self, tr("Place every point by hand"), editor.mark_by_hand)
        groups = (
            [self.undo, self.redo],
            self.turns,
            [self.afresh, self.by_hand, self.outlines],
            [self.ruler, self.caliper],
        )
        self._commands = [command for group in groups for command in group]
        for group in groups:
            edit_menu.addActions(group)
            edit_menu.addSeparator()
        self.addAction(action(self, tr("Confirm the points"), self.panel.confirm.click, "Ctrl+Return"))

        tools = [row(*map(tool_button, group), spacing=0) for group in groups[:2]]
        menus = row(
            menu_button(tr("Points"), "points", groups[2]), menu_button(tr("Scale"), "ruler", groups[3]), spacing=0
        )
        zoom = ZoomButtons(self.canvas.camera, lambda: model.picture)
        toolbar = row(*tools, menus, STRETCH, zoom, spacing=14, margins=(10, 6, 10, 6))
        self.ruler.triggered.connect(zoom.frame_whole)
        self.setLayout(row(column(toolbar, self.canvas, spacing=0), self.panel, spacing=0))
        self.setFocusProxy(self.canvas)

        self.canvas.finished.connect(self.panel.confirm.click)
        self.canvas.hovered.connect(self._hover)
        self.canvas.dragged.connect(self._drag)
        self.panel.next.clicked.connect(self._return_to_photo)
        editor.measured.connect(self._ask_ruler_scale)
        editor.changed.connect(self._refresh)
        self._refresh()

    def add_section(self, widget: QWidget) -> None:
        """Add something above the main button."""
        self.panel.sections.addWidget(widget)

    def showEvent(self, event: object) -> None:
        self._refresh()

    def hideEvent(self, event: object) -> None:
        self._refresh()

    def _refresh(self) -> None:
        conditions: dict[QAction, bool] = {
            self.undo: self._model.can_step(-1),
            self.redo: self._model.can_step(1),
            self.caliper: not self._model.state.landmarks.missing,
        }
        for command in self._commands:
            command.setEnabled(self.isVisible() and conditions.get(command, True))
        if self.editor.placing:
            canvas = self.canvas
            aim = canvas.mapFromGlobal(QCursor.pos()) if canvas.underMouse() else canvas.rect().center()
            self._magnify(canvas.to_picture(aim.toPointF()) if canvas.picture else None)
        else:
            self._magnify(self.editor.points.get(self.editor.selected or ""))

    def _return_to_photo(self) -> None:
        self.canvas.setFocus()
        self.canvas.bring_into_view()

    def _toggle_outlines(self) -> None:
        self.editor.show_outlines(self.outlines.isChecked())

    def _hover(self, point: Point) -> None:
        if self.editor.placing:
            self._magnify(point)

    def _drag(self, name: str, point: Point) -> None:
        self._magnify(point)

    def _magnify(self, point: Point | None) -> None:
        self.panel.guide.magnifier.look(self.canvas.picture, point, _MAGNIFIER_POWER * self.canvas.magnification)

    def _ask_scale(self) -> None:
        ScaleDialog(self, self._model).ask()

    def _ask_ruler_scale(self, first: Point, second: Point) -> None:
        ScaleDialog(self, self._model, (first, second)).ask()
