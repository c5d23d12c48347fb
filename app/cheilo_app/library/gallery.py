"""A record's photos, and what can be done with them."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon, QImage, QKeySequence, QPixmap
from PySide6.QtWidgets import QAbstractItemView, QListView, QListWidget, QListWidgetItem, QMenu, QWidget

from cheilo.errors import CheiloError
from cheilo.files import read_file, write_file
from cheilo.library import (
    Case,
    CasePhoto,
    Library,
    Patient,
    Stage,
    View,
    Visit,
    add_photo,
    move_photo,
    read_original,
    visit_for,
)
from cheilo.library.backup import outside
from cheilo.library.pairs import markable
from cheilo.library.photos import refile
from cheilo.library.progress import counted
from cheilo.photo import SUFFIXES
from cheilo.photo.limits import MAX_FILE_MB
from cheilo.simulation import time_since_surgery
from cheilo.text import tr, translatable
from cheilo_app.jobs import Job
from cheilo_app.library.bin import Deleter
from cheilo_app.library.filing import Filing, FilingDialog, PatientPicker
from cheilo_app.library.session import Session
from cheilo_app.shell.dialogs import choose_destination, choose_files
from cheilo_app.shell.widgets import STRETCH, action, action_button, button, column, label, row
from cheilo_app.shell.window import Shell

TILE = 156


def _caption(case: Case, visit: Visit, photo: CasePhoto, needs_landmarks: bool) -> str:
    months = case.months_after(visit)
    time = str(visit.date or "") if months is None or months < 0 else time_since_surgery(months)
    state = photo.view.label if photo.view is not View.FRONTAL else ""
    if needs_landmarks:
        state = tr("✓ Confirmed") if photo.markup.is_confirmed else tr("To confirm")
    return "\n".join(filter(None, (visit.stage.label, time, state)))


def _add_files(patient: Patient, paths: list[Path], filing: Filing, library: Library, progress: Job) -> list[str]:
    refusals = []
    for path in counted(paths, progress):
        try:
            original = read_original(read_file(path, MAX_FILE_MB), path.name)
            with library.writing():
                visit = visit_for(library, patient, filing.stage, filing.date or original.taken, filing.months)
                add_photo(library, visit, original, filing.view or View.FRONTAL)
        except CheiloError as error:
            refusals.append(str(error))
    return refusals


class Gallery(QWidget):
    """Thumbnails in order of time."""

    open_requested = Signal(object)

    def __init__(self, session: Session, shell: Shell, deleter: Deleter) -> None:
        super().__init__()
        self._session, self._shell, self._deleter = session, shell, deleter
        self._case: Case | None = None
        self.photos = QListWidget()
        self.photos.setAccessibleName(tr("Photos"))
        self.photos.setViewMode(QListView.ViewMode.IconMode)
        self.photos.setMovement(QListView.Movement.Static)
        self.photos.setResizeMode(QListView.ResizeMode.Adjust)
        self.photos.setIconSize(QSize(TILE, TILE))
        self.photos.setSpacing(4)
        self.photos.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.photos.itemDoubleClicked.connect(self.open_photo)
        self.photos.itemSelectionChanged.connect(self._enable)
        self._for_one = [
            action(self, tr("Open"), self.open_photo, "Return"),
            action(self, tr("Save the original…"), self.save_original),
        ]
        self._for_many = [
            action(self, tr("Stage, date and view…"), self.refile),
            action(self, tr("Move to another patient…"), self.move_to_patient),
            action(self, tr("Delete"), self.delete, QKeySequence.StandardKey.Delete),
        ]
        self.photos.addActions([*self._for_one, *self._for_many])
        for command in self.photos.actions():
            command.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.photos.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self._more = button(tr("Photo"))
        self._more.setMenu(QMenu(self))
        self._more.menu().addActions(self.photos.actions()[1:])
        tools = row(
            action_button(self._for_one[0], primary=True),
            self._more,
            STRETCH,
            button(tr("Add photos…"), self.choose_photos),
        )
        self.setLayout(column(label(tr("Photos"), "heading"), self.photos, tools))
        self._enable()

    @property
    def chosen(self) -> list[CasePhoto]:
        """The selected photos."""
        return [self._case.photos[index.row()] for index in self.photos.selectedIndexes()] if self._case else []

    def show_case(self, case: Case | None, tiles: list[QImage]) -> None:
        """Show a case's photos, keeping the selection."""
        chosen, self._case = {photo.id for photo in self.chosen}, None
        self.photos.clear()
        self._case = case
        if case:
            visits, frontal = {visit.id: visit for visit in case.visits}, {photo.id for photo in markable(case)}
            chosen = chosen & {photo.id for photo in case.photos} or {
                photo.id for photo in (markable(case) or case.photos)[:1]
            }
            for photo, picture in zip(case.photos, tiles, strict=True):
                icon, pixmap = QIcon(), QPixmap.fromImage(picture)
                # The same when selected, since a tint would misrepresent the skin.
                for mode in (QIcon.Mode.Normal, QIcon.Mode.Selected):
                    icon.addPixmap(pixmap, mode)
                item = QListWidgetItem(
                    icon, _caption(case, visits[photo.parent], photo, photo.id in frontal), self.photos
                )
                item.setSizeHint(QSize(TILE + 16, TILE + 3 * self.fontMetrics().height() + 22))
                item.setTextAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
                item.setSelected(photo.id in chosen)
        self._enable()

    def _enable(self) -> None:
        count = len(self.photos.selectedIndexes())
        for command in self.photos.actions():
            command.setEnabled(count == 1 if command in self._for_one else count > 0)
        self._more.setEnabled(count > 0)

    def open_photo(self, *_: object) -> None:
        """Put the selected photo on screen."""
        for photo in self.chosen[:1]:
            self.open_requested.emit(photo)

    def choose_photos(self) -> None:
        """Add files to the record."""
        case = self._case
        paths = choose_files(self, tr("Add photos"), f"{tr('Photos')} (*{' *'.join(SUFFIXES)});;{tr('All files')} (*)")
        if case and paths:
            stage = Stage.POST if case.photos else Stage.PRE
            dialog = FilingDialog(self, tr("Add photos"), tr("Add"), Filing(stage, None, None, View.FRONTAL))
            dialog.date.setPlaceholderText(tr("The camera's date, unless you type one"))
            if dialog.ask():
                work = partial(_add_files, case.patient, paths, dialog.check())
                self._session.run(work, self._added, label=tr("Adding photos…"))
                self._session.refresh("library-long")

    def _added(self, refusals: list[str]) -> None:
        self._session.propose_in_background()
        if refusals:
            self._shell.warn("\n".join(refusals[:5]))

    def refile(self) -> None:
        """Correct the visit or the view of the selected photos."""
        case, photos = self._case, self.chosen
        if case is None or not photos:
            return
        visit = next(visit for visit in case.visits if visit.id == photos[0].parent)
        view = photos[0].view if len({photo.view for photo in photos}) == 1 else None
        shown = Filing(visit.stage, visit.date, visit.months, view)
        dialog = FilingDialog(self, tr("Stage, date and view"), tr("Save"), shown)
        if not dialog.ask():
            return
        filing = dialog.check()

        def work(library: Library) -> None:
            with library.writing():
                for photo in photos:
                    # Changing only the view of photos from several visits leaves each in its own.
                    if replace(filing, view=view) != shown:
                        refile(
                            library, photo, visit_for(library, case.patient, filing.stage, filing.date, filing.months)
                        )
                    library.update(photo, view=filing.view or photo.view)

        self._session.save(work, self._session.propose_in_background)

    def move_to_patient(self) -> None:
        """Hand misfiled photos to their owner."""
        photos, dialog = self.chosen, PatientPicker(self, self._session, tr("Move to another patient"), tr("Move"))
        if not dialog.ask():
            return
        patient_id = dialog.check()

        def work(library: Library) -> str:
            with library.writing():
                patient = library.get(Patient, patient_id)
                for photo in photos:
                    move_photo(library, photo, patient, library.get(Visit, photo.parent).stage)
            return tr("Moved to {patient}.", patient=patient.title)

        self._session.save(work, self._shell.say)

    def save_original(self) -> None:
        """Write the imported file out again."""
        (photo,) = self.chosen
        path = choose_destination(self, tr("Save the original"), Path(photo.file_name).name, f"{tr('All files')} (*)")

        def work(library: Library) -> str:
            library.log(translatable("Original photo exported"), library.patient_id_of(photo))
            write_file(outside(library, path or ""), library.original(photo))
            return tr("Saved the file exactly as it was imported, with its camera data.")

        if path:
            self._session.save(work, self._shell.say)

    def delete(self) -> None:
        """Put the selected photos in the bin."""
        self._deleter.delete(CasePhoto, [photo.id for photo in self.chosen])
