"""On the marking page: whose photo this is and, in the confirmation queue, the keys that move on."""

from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from cheilo.library import View
from cheilo.library.index import cleft_type
from cheilo.library.queue import expected_cleft
from cheilo.text import tr
from cheilo_app.library.consultation import Consultation
from cheilo_app.library.queue import Queue
from cheilo_app.shell.widgets import STRETCH, action, action_button, column, frame, label, row, show_text, tool_button

_VIEW_KEYS = {View.BELOW: "B", View.PROFILE: "P", View.OTHER: "O"}


class RecordBar(QWidget):
    """For a loose photo it offers `save` instead."""

    def __init__(self, consultation: Consultation, queue: Queue, save: QAction) -> None:
        super().__init__()
        self._consultation, self._session, self._queue = consultation, consultation.session, queue
        self.whose, self.mismatch = label(role="small"), label(role="caution")
        texts = {View.BELOW: tr("Below"), View.PROFILE: View.PROFILE.label, View.OTHER: tr("Other")}
        views = [
            action(self, f"{texts[view]} ({key})", partial(queue.set_view, view), key)
            for view, key in _VIEW_KEYS.items()
        ]
        for command in views:
            command.setToolTip(tr("This photo is not frontal, so it needs no landmarks"))
        self.back = action(self, tr("Back (PgUp)"), queue.go_back, "PgUp")
        moves = [self.back, action(self, tr("Skip (PgDn)"), queue.skip, "PgDown"), action(self, tr("Stop"), queue.stop)]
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
        self._refresh()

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
            parts.append(tr("To confirm: {count}", count=self._queue.left))
        show_text(self.whose, " · ".join(parts))
        self.back.setEnabled(self._queue.can_go_back)
        expected, found = expected_cleft(origin.case, origin.visit.stage), marking.state.landmarks.cleft
        differs = expected and cleft_type(found) and cleft_type(expected) != cleft_type(found)
        text = (
            tr("The record says {cleft}. Is this photo mirrored, or misfiled?", cleft=expected.description)
            if expected and differs
            else ""
        )
        show_text(self.mismatch, text)
