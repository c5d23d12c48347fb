"""Puts the library into the window: its page, the recent list, the queue, similar cases and saving a loose photo."""

import itertools
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QWidget

from cheilo.anatomy import Cleft, Landmarks
from cheilo.errors import CheiloError
from cheilo.files import read_file
from cheilo.library import (
    CasePhoto,
    Library,
    Patient,
    Stage,
    View,
    add_photo,
    load_photo,
    read_original,
    recent,
    save_landmarks,
    visit_for,
)
from cheilo.library.pairs import markable
from cheilo.photo import Photo, encode_photo
from cheilo.photo.limits import MAX_FILE_MB
from cheilo.text import tr
from cheilo_app.library.consultation import Consultation, Origin, origin_of
from cheilo_app.library.dialogs import CheckedDialog
from cheilo_app.library.filing import Filing, FilingDialog, PatientPicker
from cheilo_app.library.page import LibraryPage
from cheilo_app.library.queue import Queue
from cheilo_app.library.record_bar import RecordBar
from cheilo_app.library.strip import SimilarStrip
from cheilo_app.marking.page import MarkingPage
from cheilo_app.result.page import ResultPage
from cheilo_app.shell.widgets import STRETCH, action, column, label, row, tool_button
from cheilo_app.shell.window import Shell
from cheilo_app.start.page import StartPage
from cheilo_app.viewer.canvas import Canvas
from cheilo_app.viewer.picture import Picture

_RECENT_SHOWN, _RECENT_WIDTH = 4, 170


def _file_photo(
    photo: Photo, source: Path | None, landmarks: Landmarks, patient_id: str, filing: Filing, library: Library
) -> Origin | None:
    if source:
        original = read_original(read_file(source, MAX_FILE_MB), source.name)
        if original.sha256 != photo.sha256:
            raise CheiloError(tr("{name} has changed since it was opened. Open it again.", name=source.name))
    else:
        # A pasted photo has no file to keep.
        original = read_original(encode_photo(photo.reoriented(photo.orientation.inverse()), "PNG"), "pasted.png")
    with library.writing():
        visit = visit_for(
            library, library.get(Patient, patient_id), filing.stage, filing.date or original.taken, filing.months
        )
        record = add_photo(library, visit, original, filing.view or View.FRONTAL)
        save_landmarks(library, record, replace(photo, sha256=record.sha256), landmarks)
        return origin_of(library, record.id)


class _Recent(QWidget):
    def __init__(self, consultation: Consultation, page: LibraryPage) -> None:
        super().__init__()
        self._consultation, self._page = consultation, page
        self._items: list[Patient | Path] = []
        self._commands = [action(self, "", partial(self._open, place)) for place in range(_RECENT_SHOWN)]
        self._buttons = [tool_button(command) for command in self._commands]
        self.setLayout(
            column(label(tr("Recent"), "small", centred=True), row(STRETCH, *self._buttons, STRETCH), spacing=2)
        )
        consultation.session.changed.connect(self._reload)
        consultation.session.closed.connect(self._reload)
        self._reload()

    def _reload(self) -> None:
        if self._consultation.session.library is None or not self._items:
            self._show([])
        self._consultation.session.run(lambda library, _: recent(library), self._show, key="recent")

    def _show(self, items: list[Patient | Path]) -> None:
        self._items = items
        self.setVisible(bool(items))
        for widget, item in itertools.zip_longest(self._buttons, items[:_RECENT_SHOWN]):
            text = item.title if isinstance(item, Patient) else item.name if item else ""
            widget.defaultAction().setText(
                self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, _RECENT_WIDTH).replace("&", "&&&&")
            )
            # Left alone, the tool tip would be the name, read as HTML.
            widget.defaultAction().setToolTip(tr("Open"))
            widget.setVisible(bool(text))

    def _open(self, place: int) -> None:
        item = self._items[place]
        if isinstance(item, Patient):
            self._page.show_patient(item)
        else:
            self._consultation.marking.open_file(item)


class LibraryScreens(QObject):
    """Built with each window."""

    def __init__(
        self,
        consultation: Consultation,
        queue: Queue,
        shell: Shell,
        page: LibraryPage,
        start: StartPage,
        marking_page: MarkingPage,
        result_page: ResultPage,
    ) -> None:
        super().__init__(shell)
        self._consultation, self._session, self._shell = consultation, consultation.session, shell
        self.page = page
        tab = shell.add_page("library", tr("Library"), self.page)
        self.save = action(self, tr("Save to the library…"), self._save_photo)
        self.bar = RecordBar(consultation, queue, self.save)
        self.strip = SimilarStrip(consultation, result_page, tab.trigger)
        self.recent = _Recent(consultation, self.page)
        start.add_action(action(self, tr("Case library"), tab.trigger, icon_name="folder"))
        start.add_section(self.recent)
        marking_page.add_section(self.bar)
        result_page.add_tab(tr("Similar cases"), self.strip)
        result_page.export_menu.addAction(self.save)
        shell.menus["file"].insertAction(shell.menus["file"].actions()[-2], self.save)
        self.page.queue_requested.connect(queue.start)
        queue.stopped.connect(tab.trigger)
        queue.news.connect(shell.say)
        self.page.record.gallery.open_requested.connect(self._open_photo)
        shell.closing.connect(consultation.flush)
        shell.page_changed.connect(self._turn_page)
        self._session.report_held.connect(self._tell_of_report)
        consultation.marking.opened.connect(self._go_to_result)
        for signal in (consultation.origin_changed, self._session.opened, self._session.closed):
            signal.connect(self._enable)
        self._enable()
        self._turn_page(shell.page)

    def _turn_page(self, page: str) -> None:
        self._session.set_on_screen(page == "library")

    def _tell_of_report(self) -> None:
        self._shell.say(tr("A message is waiting on the library's page."))

    def _enable(self) -> None:
        photo = self._consultation.marking.photo
        self.save.setEnabled(photo is not None and not photo.synthetic and self._consultation.origin is None)

    def _open_photo(self, record: CasePhoto) -> None:
        case = self.page.record.case
        if case and record.id in {photo.id for photo in markable(case)}:
            self._consultation.open(record.id)
        else:
            self._session.run(
                lambda library, _: Picture.of(load_photo(library, record).pixels), self._look_at, key="open case"
            )

    def _look_at(self, picture: Picture) -> None:
        # The user may have turned to another patient's picture meanwhile.
        if not self.page.isVisible():
            return
        dialog, canvas = CheckedDialog(self._shell, tr("Photo"), tr("Close"), 900), Canvas()
        canvas.setMinimumHeight(round(0.68 * self._shell.height()))
        canvas.show_picture(picture)
        dialog.form.addRow(canvas)
        dialog.only_accept()
        dialog.show_modal()

    def _go_to_result(self) -> None:
        origin, marking = self._consultation.origin, self._consultation.marking
        if (
            origin
            and not origin.queued
            and origin.record.markup.is_confirmed
            and not marking.fault
            and marking.state.landmarks.cleft.open_sides
        ):
            # After the marking's own `changed`, which opens the result's tab.
            QTimer.singleShot(0, self._shell.tabs["result"].trigger)

    def _save_photo(self) -> None:
        marking, library = self._consultation.marking, self._session.library
        photo, source, landmarks = marking.photo, marking.source, marking.state.landmarks
        if library is None or library.is_demo:
            self._session.lock()
            self._shell.show_page("library")
            self._shell.say(tr("Unlock or create a library first. The photo stays open."))
            return
        picker = PatientPicker(self._shell, self._session, tr("Whose photo is this?"), tr("Next"))
        if photo is None or not picker.ask():
            return
        patient_id, is_repaired = picker.check(), landmarks.cleft != Cleft() and not landmarks.cleft.open_sides
        dialog = FilingDialog(
            self._shell,
            tr("Save to the library"),
            tr("Save"),
            Filing(Stage.POST if is_repaired else Stage.PRE, None, None, View.FRONTAL),
        )
        dialog.date.setPlaceholderText(tr("The camera's date, unless you type one"))
        if dialog.ask():
            self._session.save(
                partial(_file_photo, photo, source, landmarks, patient_id, dialog.check()), partial(self._saved, photo)
            )

    def _saved(self, photo: Photo, origin: Origin | None) -> None:
        self._shell.say(tr("Saved. From now on, each change and prediction is kept in the record."))
        if origin and self._consultation.marking.photo is photo:
            if origin.record.sha256 == photo.sha256:
                self._consultation.adopt(origin)
                drafts = self._consultation.marking.drafts
                self._session.run(lambda *_: drafts.discard(photo), lane="photo")
                self._consultation.keep_prediction()
            else:
                self._consultation.open(origin.record.id)
