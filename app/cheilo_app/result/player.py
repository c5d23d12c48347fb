"""Plays the closure. Needs no widget."""

from PySide6.QtCore import QObject, QTimer, Signal

from cheilo.text import tr
from cheilo_app.jobs import Jobs
from cheilo_app.result.drawing import LANE, Drawing, Request
from cheilo_app.result.model import ResultModel
from cheilo_app.viewer.picture import Picture

_KEY = "closure animation"
_FRAMES, _FRAME_MS = 32, 65


class Player(QObject):
    """`frame` stands in for the result while the closure plays. Any new result stops it."""

    changed = Signal()

    def __init__(self, result: ResultModel, jobs: Jobs, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._result, self._jobs = result, jobs
        self._request: Request | None = None
        self._frames: list[Picture] = []
        self._timer = QTimer(self, interval=_FRAME_MS)
        self._timer.timeout.connect(self._advance)
        result.changed.connect(self._follow)

    @property
    def frame(self) -> Picture | None:
        """The picture of the moment."""
        return self._frames[0] if self._frames else None

    def play(self) -> None:
        """Compute the frames, then show them once."""
        if drawing := self._result.drawing:
            self._request = drawing.request
            self._jobs.run(
                lambda _: _frames(drawing), self._start, key=_KEY, lane=LANE, label=tr("Animating the closure…")
            )

    def _start(self, frames: list[Picture]) -> None:
        self._frames = frames
        self._timer.start()
        self.changed.emit()

    def _advance(self) -> None:
        self._frames = self._frames[1:]
        if not self._frames:
            self._timer.stop()
        self.changed.emit()

    def _follow(self) -> None:
        drawing = self._result.drawing
        if self._request and (drawing is None or drawing.request is not self._request):
            self._jobs.cancel(_KEY)
            self._request, self._frames = None, []
            self._advance()


def _frames(drawing: Drawing) -> list[Picture]:
    title = tr("Simulation of the closure")
    patches = drawing.simulation.repair.animation(_FRAMES)
    return [drawing.request.before.with_patch(patch, title=title, simulated=True) for patch in patches]
