"""The comparison viewer of the result page, with the tools that act on the simulation."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction

from cheilo.arrays import Point
from cheilo.text import tr
from cheilo_app.jobs import Jobs
from cheilo_app.marking.model import MarkingModel
from cheilo_app.result.gallery import Gallery
from cheilo_app.result.handles import drag_handles, range_handles
from cheilo_app.result.model import ResultModel
from cheilo_app.result.player import Player
from cheilo_app.shell.widgets import action, menu_button, tool_button
from cheilo_app.viewer.points import Handle
from cheilo_app.viewer.viewer import Viewer

BEFORE, SIMULATION = "before", "simulation"
# Below this width the tools show only their icons.
_ROOMY_CHARACTERS = 100


class Stage(Viewer):
    """Shows the photo, the simulation and any offered pictures."""

    def __init__(self, marking: MarkingModel, result: ResultModel, jobs: Jobs) -> None:
        super().__init__()
        self._marking, self._result = marking, result
        self._shows_ranges = False
        self.gallery, self.player = Gallery(result, jobs, self), Player(result, jobs, self)
        kinds = {
            "procedures": tr("Every procedure"),
            "times": tr("Healing over time"),
            "grades": tr("Weaker, typical and better"),
        }
        self.grids: dict[str, QAction] = {
            kind: action(self, text, partial(self.gallery.show, kind)) for kind, text in kinds.items()
        }
        self.play = action(self, tr("Play the closure"), self._play, "Ctrl+L", "play")
        self.adjust = action(self, tr("Adjust"), self._start_adjusting, "Ctrl+J", "adjust", checkable=True)
        self.reset = action(self, tr("Reset"), lambda: result.choose(shifts={}), icon_name="undo")
        self._reset_button = tool_button(self.reset)
        self._named_tools = (
            self._reset_button,
            tool_button(self.adjust),
            menu_button(tr("Grid"), "grid", self.grids.values()),
        )
        for tool in (*self._named_tools, tool_button(self.play)):
            self.tools.addWidget(tool)
        for pane in self.panes:
            pane.picked.connect(self._pick_point)
            pane.dragged.connect(self._move_point)
            pane.nudged.connect(self._move_point)
        self.mode_changed.connect(self._leave_grid)
        self.pair_changed.connect(self._show_handles)
        self.grid.clicked.connect(self._choose_cell)
        self.gallery.changed.connect(self._show_gallery)
        self.player.changed.connect(self._follow)
        marking.opened.connect(self._start_afresh)
        result.changed.connect(self._follow)
        self._follow()

    def show_ranges(self, shown: bool) -> None:
        """Draw a circle round each predicted point. Only the side-by-side view has them."""
        self._shows_ranges = shown
        if shown:
            self.set_mode("side")
        self._follow()

    def resizeEvent(self, event: object) -> None:
        is_roomy = self.width() >= _ROOMY_CHARACTERS * self.fontMetrics().horizontalAdvance("0")
        style = Qt.ToolButtonStyle.ToolButtonTextBesideIcon if is_roomy else Qt.ToolButtonStyle.ToolButtonIconOnly
        for tool in self._named_tools:
            tool.setToolButtonStyle(style)

    def _start_afresh(self) -> None:
        self.adjust.setChecked(False)
        self.choose(BEFORE, SIMULATION)

    def _start_adjusting(self) -> None:
        if self.adjust.isChecked():
            self.set_mode("side")
            self._bring_simulation()
            self.zoom.frame_lip()
            self.panes[self.pair.index(SIMULATION)].setFocus()
        self._show_handles()

    def _play(self) -> None:
        self.set_mode(self.mode)
        self._bring_simulation()
        self.player.play()

    def _bring_simulation(self) -> None:
        if SIMULATION not in self.pair:
            self.choose(BEFORE, SIMULATION)

    def _leave_grid(self, mode: str) -> None:
        if self.gallery.kind:
            self.gallery.show(None)
        if mode != "side":
            self.adjust.setChecked(False)
        self._show_handles()

    def _show_gallery(self) -> None:
        if self.gallery.kind:
            self.adjust.setChecked(False)
            self.show_grid(self.gallery.pictures)
        else:
            self.set_mode(self.mode)

    def _move_point(self, name: str, point: Point) -> None:
        self._result.adjust(name, point)
        self._show_handles()

    def _choose_cell(self, index: int) -> None:
        self.gallery.choose(index)
        self.set_mode(self.mode)

    def _pick_point(self, name: str) -> None:
        for pane in self.panes:
            pane.show_handles(pane.handles, name)

    def _follow(self) -> None:
        drawing = self._result.drawing
        before = drawing.before if drawing else self._marking.picture
        pictures = {BEFORE: before} if before else {}
        if drawing:
            after = drawing.after
            if self._shows_ranges:
                note = tr("Each circle should hold the real point 90% of the time.")
                after = replace(after, note=f"{after.note}\n{note}".strip())
            pictures[SIMULATION] = self.player.frame or after
        self.panes[1].placeholder = "" if self._result.problem else tr("Drawing the repair…")
        self.set_pictures(pictures | self._result.offered if drawing else pictures)
        for command in (self.play, self.adjust, *self.grids.values()):
            command.setEnabled(drawing is not None)
        self._reset_button.setVisible(bool(self._result.choices.shifts))
        self._show_handles()

    def _show_handles(self) -> None:
        drawing = None if self.player.frame else self._result.drawing
        handles: dict[str, Handle] = {}
        if drawing and self._shows_ranges:
            handles |= range_handles(drawing.typical)
        if drawing and self.adjust.isChecked():
            handles |= drag_handles(drawing.unadjusted, self._result.choices.shifts)
        for pane, key in zip(self.panes, self.pair, strict=True):
            pane.show_handles(handles if key == SIMULATION else {}, pane.selected if self.adjust.isChecked() else None)
