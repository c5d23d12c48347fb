"""The first step: bring in a photo."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from cheilo.text import tr
from cheilo_app.jobs import Jobs
from cheilo_app.marking.drafts import Drafts
from cheilo_app.shell.widgets import (
    STRETCH,
    action_button,
    centred,
    column,
    frame,
    icon_label,
    label,
    row,
    scrolling,
    show_text,
    tool_button,
)
from cheilo_app.start.files import FileCommands


class StartPage(QWidget):
    """One large target for a photo, and quieter ways in below it."""

    def __init__(self, files: FileCommands, drafts: Drafts, jobs: Jobs) -> None:
        super().__init__()
        self._drafts, self._jobs = drafts, jobs
        self.open = action_button(files.open, primary=True)
        target = column(
            icon_label("photo", 56),
            label(tr("Drop a photo here"), "title", centred=True),
            label(
                tr("A sharp photo from straight in front, of the whole face or of the nose and lip."),
                "muted",
                centred=True,
            ),
            row(STRETCH, self.open, STRETCH, margins=(0, 8, 0, 0)),
            spacing=10,
            margins=(24, 44, 24, 44),
        )
        self._ways = row(STRETCH, STRETCH, spacing=6)
        self._sections = column(spacing=14)
        self.unsaved = label(role="muted", centred=True)
        self.unsaved.hide()
        privacy = label(tr("Photos stay on this computer. Cheilo never goes online."), "small", centred=True)
        content = column(frame(target, "dropZone"), self._ways, self.unsaved, self._sections, spacing=14)
        self.setLayout(column(scrolling(column(STRETCH, centred(content, 760), STRETCH, privacy, margins=18))))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.add_action(files.paste)
        self.add_action(files.phantom)

    def add_action(self, command: QAction) -> None:
        """Add another way in."""
        self._ways.insertWidget(self._ways.count() - 1, tool_button(command, with_text=True))

    def add_section(self, widget: QWidget) -> None:
        """Add something below, such as recent cases."""
        self._sections.addWidget(widget)

    def showEvent(self, event: object) -> None:
        drafts = self._drafts
        self._jobs.run(lambda _: drafts.prune(), self._tell_of_drafts)

    def _tell_of_drafts(self, count: int) -> None:
        show_text(self.unsaved, tr("Unsaved marking is kept. Open the same photo again to carry on.") if count else "")
