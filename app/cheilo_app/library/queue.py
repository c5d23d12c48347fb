"""The confirmation queue: the marking page, fed one unconfirmed photo after another, worked from the keyboard."""

from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from cheilo.library import CasePhoto, Library, View
from cheilo.library.index import cleft_type
from cheilo.library.queue import expected_cleft, waiting, waiting_counts
from cheilo.text import tr
from cheilo_app.jobs import Job
from cheilo_app.library.consultation import Consultation
from cheilo_app.shell.widgets import STRETCH, action, action_button, column, frame, label, row, show_text, tool_button
from cheilo_app.shell.window import Shell

_VIEW_KEYS = {View.BELOW: "B", View.PROFILE: "P", View.OTHER: "O"}


def _next(skipped: frozenset[str], library: Library, _progress: Job) -> tuple[CasePhoto | None, int]:
    photos = (photo for photo in waiting(library, patients=len(skipped) + 1) if photo.id not in skipped)
    return next(photos, None), waiting_counts(library)[0]


class RecordBar(QWidget):
    """On the marking page: whose photo this is and, in the queue, the keys that move on."""

    def __init__(self, consultation: Consultation, shell: Shell, save: QAction) -> None:
        super().__init__()
        self._consultation, self._session, self._shell = consultation, consultation.session, shell
        self._skipped: set[str] = set()
        self._done: list[CasePhoto] = []
        self._left = 0
        self.whose, self.mismatch = label(role="small"), label(role="caution")
        texts = {View.BELOW: tr("Below"), View.PROFILE: View.PROFILE.label, View.OTHER: tr("Other")}
        views = [
            action(self, f"{texts[view]} ({key})", partial(self.set_view, view), key)
            for view, key in _VIEW_KEYS.items()
        ]
        for command in views:
            command.setToolTip(tr("This photo is not frontal, so it needs no landmarks"))
        self.back = action(self, tr("Back (PgUp)"), self._go_back, "PgUp")
        moves = [self.back, action(self, tr("Skip (PgDn)"), self.skip, "PgDown"), action(self, tr("Stop"), self.stop)]
        rows = [row(*map(tool_button, commands), STRETCH, spacing=0) for commands in (views, moves)]
        self._keys = frame(column(label(tr("Not frontal?"), "small"), *rows, spacing=0))
        self._keys.addActions([*views, *moves])
        self._save = action_button(save)
        self.setLayout(column(self.mismatch, self.whose, self._keys, self._save, spacing=4))
        for signal in (
            consultation.origin_changed,
            consultation.marking.changed,
            self._session.opened,
            self._session.closed,
        ):
            signal.connect(self._refresh)
        consultation.marking.confirmed.connect(self._go_on)
        self._refresh()

    def start(self) -> None:
        """Begin with the first photo that waits."""
        self._skipped, self._done = set(), []
        self._advance()

    def _advance(self) -> None:
        self._consultation.flush()
        self._session.run(partial(_next, frozenset(self._skipped)), self._open, key="queue")

    def _open(self, found: tuple[CasePhoto | None, int]) -> None:
        photo, self._left = found
        if photo:
            self._consultation.open(photo.id, queued=True)
        else:
            self.stop()
            self._shell.say(
                tr("Photos that you skipped: {count}.", count=self._left)
                if self._left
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

    def _go_back(self) -> None:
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
        self._shell.show_page("library")

    def _refresh(self) -> None:
        origin, marking = self._consultation.origin, self._consultation.marking
        library, photo = self._session.library, marking.photo
        self._save.setVisible(
            bool(origin is None and library and not library.is_demo and photo and not photo.synthetic)
        )
        self._keys.setVisible(bool(origin and origin.queued))
        if origin is None:
            show_text(self.whose, "")
            show_text(self.mismatch, "")
            return
        parts = [origin.case.patient.title, origin.visit.stage.label]
        if origin.queued:
            parts.append(tr("To confirm: {count}", count=self._left))
        show_text(self.whose, " · ".join(parts))
        self.back.setEnabled(bool(self._done))
        expected, found = expected_cleft(origin.case, origin.visit.stage), marking.state.landmarks.cleft
        differs = expected and cleft_type(found) and cleft_type(expected) != cleft_type(found)
        text = (
            tr("The record says {cleft}. Is this photo mirrored, or misfiled?", cleft=expected.description)
            if expected and differs
            else ""
        )
        show_text(self.mismatch, text)
