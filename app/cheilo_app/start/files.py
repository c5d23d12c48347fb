"""The commands that bring a photo in and its landmarks in and out."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QMimeData, QObject, Signal
from PySide6.QtGui import QGuiApplication, QImage, QKeySequence

from cheilo.anatomy import Landmarks, write_landmarks
from cheilo.files import refuse_overwriting, write_file
from cheilo.photo import SUFFIXES, Photo, decode_photo, encode_photo, picture_format
from cheilo.text import tr
from cheilo_app.jobs import Jobs
from cheilo_app.marking.model import MarkingModel
from cheilo_app.shell.dialogs import choose_destination, choose_file, start_dialogs_in
from cheilo_app.shell.widgets import action
from cheilo_app.shell.window import Shell
from cheilo_app.start.phantom import PhantomDialog

_KEYS = QKeySequence.StandardKey


def choose_photo(shell: Shell, title: str) -> Path | None:
    """Ask for a photo."""
    # Cameras write IMG_1.JPG, and some file dialogs mind the case.
    patterns = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in SUFFIXES)
    return choose_file(shell, title, [f"{tr('Photos')} ({patterns})", f"{tr('All files')} (*)"])


class FileCommands(QObject):
    """Also takes whatever is dropped on the window."""

    dropped_to_compare = Signal(list)
    saving = Signal()

    def __init__(self, shell: Shell, marking: MarkingModel, jobs: Jobs) -> None:
        super().__init__(shell)
        self._shell, self._marking, self._jobs = shell, marking, jobs
        self.open = action(self, tr("Open a photo…"), self._open, _KEYS.Open)
        self.paste = action(self, tr("Paste a photo"), self._paste, _KEYS.Paste, "paste")
        self.phantom = action(self, tr("Try a synthetic face…"), self._phantom, icon_name="phantom")
        self.close = action(self, tr("Close the photo"), marking.close, "Ctrl+W")
        self.load = action(self, tr("Load landmarks…"), self._load)
        self.save = action(self, tr("Save the landmarks…"), self._save, "Ctrl+Shift+S")
        marking.opened.connect(self._refresh)
        marking.opened.connect(self._leave_last_folder)
        self._refresh()

    def take(self, content: QMimeData) -> None:
        """Open a photo or a landmark file, or compare two photos. Links to the web are never followed."""
        paths = [Path(url.toLocalFile()) for url in content.urls() if url.isLocalFile()]
        landmark_files = [path for path in paths if path.suffix.lower() == ".json"]
        photos = [path for path in paths if path not in landmark_files]
        if len(photos) == 2 or (len(photos) == 1 and self._shell.page == "loose"):
            self.dropped_to_compare.emit(photos)
        elif len(photos) == 1:
            self._marking.open_file(photos[0], *landmark_files[:1])
        elif photos:
            self._shell.warn(tr("Drop one photo to open it, or two to compare them."))
        elif landmark_files and self._marking.photo:
            self._marking.load_landmarks(landmark_files[0])
        elif landmark_files:
            self._shell.warn(tr("Open the photo first, then load its landmarks."))
        elif png := bytes(content.data("image/png").data()):
            # The file itself keeps its colour profile and any mark of a simulation, and is decoded in the worker.
            self._marking.open_made(lambda: (decode_photo(png, tr("The pasted picture")), None))
        elif content.hasImage():
            image = QImage(content.imageData())
            self._marking.open_made(lambda: (_photo_of(image), None))
        else:
            self._shell.warn(tr("There is no photo in that. Copy or drop a picture, or its file."))

    def _refresh(self) -> None:
        for command in (self.close, self.load, self.save):
            command.setEnabled(self._marking.photo is not None)

    def _leave_last_folder(self) -> None:
        # It may be the previous patient's: this family would read the name, and this child's picture be saved there.
        if self._marking.photo:
            source = self._marking.source
            start_dialogs_in(source.absolute().parent if source else None)

    def _open(self) -> None:
        if path := choose_photo(self._shell, tr("Open a photo")):
            self._marking.open_file(path)

    def _paste(self) -> None:
        self.take(QGuiApplication.clipboard().mimeData() or QMimeData())

    def _phantom(self) -> None:
        dialog = PhantomDialog(self._shell)
        if dialog.ask():
            self._marking.open_made(dialog.maker())

    def _load(self) -> None:
        if path := choose_file(self._shell, tr("Load landmarks"), f"{tr('Landmark files')} (*.json)"):
            self._marking.load_landmarks(path)

    def _save(self) -> None:
        marking = self._marking
        photo, landmarks, source, drafts = marking.photo, marking.state.landmarks, marking.source, marking.drafts
        # A landmark file is good only with its photo, which a pasted or synthetic one does not yet have on disk.
        has_file = source is not None or marking.origin is not None
        if has_file:
            name = source.with_suffix(".json") if source else "landmarks.json"
            path = choose_destination(self._shell, tr("Save the landmarks"), name, f"{tr('Landmark files')} (*.json)")
        else:
            path = choose_destination(self._shell, tr("Save the photo with its landmarks"), "photo.png", "PNG (*.png)")
        if photo is None or path is None:
            return

        def work(_: object) -> str:
            refuse_overwriting(path, [source])
            (write_landmarks if has_file else _write_both)(path, photo, landmarks)
            drafts.discard(photo)
            return tr("Saved {name}.", name=path.name)

        self.saving.emit()
        self._jobs.run(work, self._shell.say, label=tr("Saving…"), essential=True)


def _photo_of(image: QImage) -> Photo:
    buffer = QBuffer()
    # Quality 100 leaves the PNG uncompressed, which is fastest.
    image.save(buffer, "PNG", 100)  # type: ignore[call-overload]
    return decode_photo(bytes(buffer.data().data()), tr("The pasted picture"))


def _write_both(path: Path, photo: Photo, landmarks: Landmarks) -> None:
    content = encode_photo(photo, picture_format(path))
    write_file(path, content)
    write_landmarks(path.with_suffix(".json"), decode_photo(content, path.name), landmarks)
