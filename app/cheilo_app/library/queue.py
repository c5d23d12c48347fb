"""The confirmation queue: one unconfirmed photo after another for the marking page. Needs no widget."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from cheilo.library import CasePhoto, Library, View
from cheilo.library.queue import waiting, waiting_counts
from cheilo.text import tr
from cheilo_app.jobs import Job
from cheilo_app.library.consultation import Consultation


def _next(skipped: frozenset[str], library: Library, _progress: Job) -> tuple[CasePhoto | None, int]:
    photos = (photo for photo in waiting(library, patients=len(skipped) + 1) if photo.id not in skipped)
    return next(photos, None), waiting_counts(library)[0]


class Queue(QObject):
    """`left` counts the photos that wait, with the one on screen."""

    stopped = Signal()
    news = Signal(str)

    def __init__(self, consultation: Consultation) -> None:
        super().__init__()
        self._consultation, self._session = consultation, consultation.session
        self._skipped: set[str] = set()
        self._done: list[CasePhoto] = []
        self.left = 0
        consultation.marking.confirmed.connect(self._go_on)

    @property
    def can_go_back(self) -> bool:
        """Whether a photo came before this one."""
        return bool(self._done)

    def start(self) -> None:
        """Begin with the first photo that waits."""
        self._skipped, self._done = set(), []
        self._advance()

    def _advance(self) -> None:
        self._consultation.flush()
        self._session.run(partial(_next, frozenset(self._skipped)), self._open, key="queue")

    def _open(self, found: tuple[CasePhoto | None, int]) -> None:
        photo, self.left = found
        if photo:
            self._consultation.open(photo.id, queued=True)
        else:
            self.stop()
            self.news.emit(
                tr("Photos that you skipped: {count}.", count=self.left)
                if self.left
                else tr("Every frontal photo is confirmed.")
            )

    def _current(self) -> CasePhoto | None:
        origin = self._consultation.origin
        return origin.record if origin and origin.queued else None

    def _go_on(self) -> None:
        if photo := self._current():
            self._done = [*(other for other in self._done if other.id != photo.id), photo]
            self._advance()

    def skip(self) -> None:
        """Leave this photo for later."""
        if photo := self._current():
            self._skipped.add(photo.id)
            self._go_on()

    def set_view(self, view: View) -> None:
        """Say that this photo is not frontal, which takes it out of the queue."""
        if photo := self._current():
            self._session.save(lambda library: library.update(photo, view=view))
            self._go_on()

    def go_back(self) -> None:
        """Return to the photo before this one."""
        if self._done:
            photo = self._done.pop()
            self._skipped.discard(photo.id)
            self._session.save(lambda library: library.update(photo, view=View.FRONTAL))
            self._consultation.open(photo.id, queued=True)

    def stop(self) -> None:
        """Go back to the patients."""
        self._session.cancel("queue", "open case")
        if self._current():
            self._consultation.marking.close()
        self.stopped.emit()
