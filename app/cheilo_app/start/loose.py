"""Any two photos, compared without a simulation."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from cheilo.text import tr
from cheilo_app.jobs import Jobs
from cheilo_app.marking.drafts import Drafts
from cheilo_app.marking.opening import open_to_compare
from cheilo_app.shell.widgets import EmptyScreen, button, column, frame, label, row
from cheilo_app.shell.window import Shell
from cheilo_app.start.files import choose_photo
from cheilo_app.viewer.picture import Picture
from cheilo_app.viewer.viewer import Viewer

_SLOTS = ("first loose photo", "second loose photo")


class LoosePair(QObject):
    """The two photos. Needs no widget."""

    changed = Signal()

    def __init__(self, jobs: Jobs, drafts: Drafts) -> None:
        super().__init__()
        self._jobs, self._drafts = jobs, drafts
        self.pictures: list[Picture | None] = [None, None]

    def open(self, slot: int, path: Path) -> None:
        """Open the first (0) or the second (1) photo."""
        drafts, label = self._drafts, tr("Opening the photo…")
        self._jobs.run(lambda _: open_to_compare(path, drafts), partial(self._put, slot), key=_SLOTS[slot], label=label)

    def close(self) -> None:
        """Put both away."""
        self._jobs.cancel(*_SLOTS)
        self.pictures = [None, None]
        self.changed.emit()

    def _put(self, slot: int, picture: Picture) -> None:
        self.pictures[slot] = picture
        self.changed.emit()


class LoosePage(QWidget):
    """The comparison viewer, with a button under it for each photo."""

    def __init__(self, shell: Shell, pair: LoosePair) -> None:
        super().__init__()
        self._shell, self._pair = shell, pair
        self.viewer = Viewer()
        titles = tr("Choose the first photo…"), tr("Choose the second photo…")
        self.buttons = [button(title, partial(self._choose, slot)) for slot, title in enumerate(titles)]
        self.viewer.panes[1].placeholder = tr("Now choose the other photo.")
        self.note = label(role="small", centred=True)
        foot = row(self.buttons[0], self.note, self.buttons[1], spacing=14, margins=10)
        foot.setStretch(1, 1)
        hint = tr("Choose two photos, or drop both here at once. They are lined up by their landmarks.")
        self._stack = QStackedWidget()
        self._stack.addWidget(
            EmptyScreen("compare", tr("Compare two photos"), hint, button(titles[0], partial(self._choose, 0), True))
        )
        self._stack.addWidget(frame(column(self.viewer, foot, spacing=0)))
        self.setLayout(column(self._stack))
        pair.changed.connect(self._refresh)
        self._refresh()

    def _choose(self, slot: int) -> None:
        if path := choose_photo(self._shell, tr("Open a photo")):
            self._pair.open(slot, path)

    def _refresh(self) -> None:
        titled = zip(_SLOTS, (tr("First photo"), tr("Second photo")), self._pair.pictures, strict=True)
        pictures = {key: replace(picture, title=title) for key, title, picture in titled if picture}
        self.viewer.set_pictures(pictures)
        self._stack.setCurrentIndex(bool(pictures))
        if len(pictures) < 2:
            self.note.clear()
        elif all(picture.points for picture in pictures.values()):
            self.note.setText(tr("Lined up by their landmarks."))
        else:
            self.note.setText(tr("Not lined up: one photo has no landmarks. Mark it, and save them beside it."))
