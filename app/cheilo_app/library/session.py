"""The library that is open in the window, and the jobs that work on it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QEvent, QObject, QSettings, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QWindow

from cheilo.library import Clinic, Library, clinic, open_library
from cheilo.library.pool import prepare
from cheilo.library.queue import propose_landmarks, waiting
from cheilo_app.jobs import Job, Jobs, call_if_alive

Value = TypeVar("Value")
Failed = Callable[[str], object] | None

_INPUT = {
    QEvent.Type.KeyPress,
    QEvent.Type.MouseMove,
    QEvent.Type.MouseButtonPress,
    QEvent.Type.Wheel,
    QEvent.Type.TouchBegin,
}


class _Message(NamedTuple):
    folder: Path
    deliver: Callable[[], None]
    is_report: bool


class Session(QObject):
    """`library` is None while locked. On `closed`, every screen drops all that it shows of any patient."""

    opened = Signal()
    # The last moment to save what is being typed.
    locking = Signal()
    closed = Signal()
    changed = Signal()
    model_chosen = Signal()
    report_held = Signal()

    def __init__(self, jobs: Jobs, settings: QSettings, demo_folder: Path) -> None:
        super().__init__()
        self.library: Library | None = None
        self.clinic, self.demo_folder = Clinic(), demo_folder
        self._jobs, self._settings = jobs, settings
        self._mine: dict[Job, Library | None] = {}
        # Locked, but still open for a save, an import or a backup that has to finish.
        self._finishing: list[Library] = []
        self._undelivered: list[_Message] = []
        self._held, self._on_screen = False, True
        self.idle = QTimer(self, singleShot=True)
        self.idle.timeout.connect(self.lock)
        jobs.changed.connect(self._close_finished)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.focusWindowChanged.connect(self._watch)

    @property
    def last_folder(self) -> Path | None:
        """The clinic's library that was open last."""
        folder = self._settings.value("library/folder")
        return Path(folder) if isinstance(folder, str) and folder else None

    def unlock(self, folder: Path, passphrase: str, failed: Failed = None) -> None:
        """Open a library with its passphrase or recovery key."""
        self.lock()
        busy = next((library for library in self._finishing if library.folder == folder.absolute()), None)

        def work(_progress: Job) -> Library:
            if busy is None:
                return open_library(folder, passphrase)
            if not busy.is_demo:
                busy.header.unlock(passphrase)
            return busy

        job = self._jobs.run(work, self.adopt, lane="library", failed=failed, essential=True)
        self._mine[job] = busy

    def adopt(self, library: Library) -> None:
        """Make a library that has just been opened the window's."""
        self.lock()
        if library in self._finishing:
            self._finishing.remove(library)
        self.library = library
        if not library.is_demo:
            self._settings.setValue("library/folder", str(library.folder))
        self.run(lambda library, _: clinic(library), self.set_clinic)
        self.opened.emit()
        self.model_chosen.emit()
        self.changed.emit()
        self._deliver_waiting()
        self.run(lambda library, _: prepare(library))
        self.propose_in_background()

    @property
    def holds_reports(self) -> bool:
        """Whether a report or a failure waits to be shown."""
        return bool(self._undelivered)

    def hold_reports(self, held: bool) -> None:
        """While a family is looking, keep back reports and failures, which may name other patients."""
        self._held = held
        self._deliver_waiting()

    def set_on_screen(self, on_screen: bool) -> None:
        """A long job's report waits for the library's own page, so that it never covers one patient's picture."""
        self._on_screen = on_screen
        self._deliver_waiting()

    def report(self, show: Callable[[], object]) -> None:
        """Show something that may name a patient, as soon as a long job's report could be shown."""
        if self.library:
            self._deliver(self.library, lambda _: show(), True, True, None)

    def _deliver_waiting(self) -> None:
        while message := next(filter(self._may_show, self._undelivered), None):
            self._undelivered.remove(message)
            message.deliver()

    def _may_show(self, message: _Message) -> bool:
        is_unlocked = self.library is not None and self.library.folder == message.folder
        return is_unlocked and not self._held and (self._on_screen or not message.is_report)

    def set_clinic(self, settings: Clinic) -> None:
        """Take the clinic's settings, and start the idle lock's clock again."""
        self.clinic = settings
        if self.library and not self.library.is_demo:
            self.idle.start(60_000 * settings.idle_lock_minutes)

    def lock(self) -> None:
        """Take every patient off the screen at once, and close the library as soon as its long jobs allow."""
        if self.library is None:
            return
        self.locking.emit()
        self.idle.stop()
        self._finishing.append(self.library)
        self.library, self.clinic = None, Clinic()
        for job in self._mine:
            if not job.label:
                job.cancel()
        self.closed.emit()
        self.model_chosen.emit()
        self._close_finished()

    def run(
        self,
        work: Callable[[Library, Job], Value],
        done: Callable[[Value], object] | None = None,
        *,
        key: str | None = None,
        label: str = "",
        failed: Failed = None,
        lane: str = "",
        essential: bool = False,
    ) -> None:
        """Do `work` in a worker. A job with a `label` is long: it has a lane of its own and outlasts a lock."""
        library, is_long = self.library, bool(label)
        if library is None:
            return
        job = self._jobs.run(
            partial(work, library),
            partial(self._deliver, library, done, is_long, is_long),
            key=key,
            lane=lane or ("library-long" if is_long else "library"),
            label=label,
            failed=partial(self._deliver, library, failed or self._jobs.failed.emit, essential or is_long, is_long),
            essential=essential,
        )
        self._mine[job] = library

    def save(
        self, work: Callable[[Library], Value], done: Callable[[Value], object] | None = None, failed: Failed = None
    ) -> None:
        """Make a change that is finished even on locking or quitting, then tell the screens."""
        self.run(lambda library, _: work(library), done, failed=failed, essential=True)
        self.refresh()

    def refresh(self, lane: str = "library") -> None:
        """Tell the screens to read again, once the jobs that are queued on `lane` have ended."""
        self.run(lambda *_: None, lambda _: self.changed.emit(), key=f"refresh {lane}", lane=lane)

    def cancel(self, *keys: str) -> None:
        """Cancel the jobs with these keys."""
        self._jobs.cancel(*keys)

    def models_changed(self) -> None:
        """Call after adding a model or choosing the default."""
        self.model_chosen.emit()
        self.changed.emit()

    def propose_in_background(self, *_: object) -> None:
        """Propose landmarks for one patient after another, until none is left."""

        def work(library: Library, progress: Job) -> bool:
            photos = waiting(library, untried=True, patients=1)
            for photo in photos:
                progress()
                propose_landmarks(library, photo)
            return bool(photos)

        self.run(work, self._after_proposing, key="propose", lane="library-marking")

    def _after_proposing(self, any_found: bool) -> None:
        if any_found:
            self.propose_in_background()

    def _deliver(
        self, library: Library, callback: Callable[[Any], object] | None, keep: bool, is_report: bool, value: object
    ) -> None:
        if keep:
            # A report or a failure may name patients, so it waits for the passphrase.
            message = _Message(library.folder, partial(call_if_alive, callback, value), is_report)
            self._undelivered.append(message)
            self._deliver_waiting()
            if library is self.library and is_report and message in self._undelivered:
                self.report_held.emit()
        elif library is self.library:
            call_if_alive(callback, value)

    def _close_finished(self) -> None:
        self._mine = {job: self._mine[job] for job in self._jobs.active if job in self._mine}
        finished = [library for library in self._finishing if library not in self._mine.values()]
        self._finishing = [library for library in self._finishing if library not in finished]
        for library in finished:
            self._jobs.run(partial(_close, library), lane="library", essential=True)

    def _watch(self, window: QWindow | None) -> None:
        # Filtering windows, not the application, keeps every widget's paint events out of Python.
        if window:
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _INPUT and self.idle.isActive():
            self.idle.start()
        return False


def _close(library: Library, _progress: Job) -> None:
    library.close()
