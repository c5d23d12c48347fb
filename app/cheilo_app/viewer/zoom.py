"""The zoom commands of a page."""

from collections.abc import Callable

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from cheilo.text import tr
from cheilo_app.shell.widgets import action, row, tool_button
from cheilo_app.viewer.camera import Camera
from cheilo_app.viewer.canvas import ZOOM_STEP
from cheilo_app.viewer.picture import Picture


class ZoomButtons(QWidget):
    """Their shortcuts work while the buttons are on screen."""

    def __init__(self, camera: Camera, picture: Callable[[], Picture | None]) -> None:
        super().__init__()
        self._camera, self._picture = camera, picture
        closer = action(self, tr("Zoom in"), lambda: camera.zoom(ZOOM_STEP), "Ctrl++", "zoom-in")
        closer.setShortcuts([closer.shortcut(), QKeySequence("Ctrl+=")])
        commands = (
            action(self, tr("Zoom out"), lambda: camera.zoom(1 / ZOOM_STEP), "Ctrl+-", "zoom-out"),
            closer,
            action(self, tr("Nose and lip"), self.frame_lip, "Ctrl+9", "outline"),
            action(self, tr("Whole photo"), self.frame_whole, "Ctrl+0", "whole"),
        )
        self.setLayout(row(*map(tool_button, commands), spacing=0))

    def frame_lip(self) -> None:
        """Look at the nose and lip."""
        if picture := self._picture():
            self._camera.frame(picture.lip_box, picture.box)

    def frame_whole(self) -> None:
        """Look at the whole photo."""
        if picture := self._picture():
            self._camera.frame(picture.box, picture.box)
