"""Loading and computing, off the window's thread."""

import logging
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, TypeVar

import shiboken6
from PySide6 import QtCore, QtGui, QtWidgets
from PySide6.QtCore import QObject, Qt, Signal

from cheilo.errors import Cancelled, CheiloError
from cheilo.text import tr

Value = TypeVar("Value")


@dataclass(eq=False)
class Job:
    """One request. Its work gets it as the progress callback."""

    key: str | None
    label: str
    essential: bool
    fraction: float | None = None
    cancelled: bool = False

    def __call__(self, fraction: float | None = None) -> None:
        """Report how far the work is, from 0 to 1, and stop it if it is no longer wanted."""
        if self.cancelled:
            raise Cancelled
        self.fraction = fraction

    def cancel(self) -> None:
        """Stop at the next report of progress, and drop the result."""
        self.cancelled = not self.essential


class Jobs(QObject):
    """Runs work in order on named lanes, one thread each, and hands the results back to the window's thread.

    Work must capture immutable values, never a live model or a widget.
    """

    changed = Signal()
    failed = Signal(str)
    _finished = Signal(object, object, object)

    def __init__(self) -> None:
        super().__init__()
        _make_qt_classes()
        self._lanes: dict[str, ThreadPoolExecutor] = {}
        # The callbacks stay on this thread, so that a worker never holds the last reference to a widget.
        self._callbacks: dict[Job, tuple[Callable[[Any], object] | None, Callable[[str], object] | None]] = {}
        self._closed = False
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def run(
        self,
        work: Callable[[Job], Value],
        done: Callable[[Value], object] | None = None,
        *,
        key: str | None = None,
        lane: str = "photo",
        label: str = "",
        failed: Callable[[str], object] | None = None,
        essential: bool = False,
    ) -> Job:
        """Queue `work`. It replaces any job with the same `key`; an `essential` one is finished even on quitting."""
        job = Job(key, label, essential, cancelled=self._closed)
        if self._closed:
            return job
        if key is not None:
            self.cancel(key)
        if lane not in self._lanes:
            self._lanes[lane] = ThreadPoolExecutor(1, f"cheilo-{lane}")
        self._callbacks[job] = done, failed
        self._lanes[lane].submit(self._work, job, work)
        self.changed.emit()
        return job

    def cancel(self, *keys: str) -> None:
        """Cancel the jobs with these keys."""
        for job in self.active:
            if job.key in keys:
                job.cancel()

    @property
    def active(self) -> list[Job]:
        """The jobs whose results are still wanted, oldest first."""
        return [job for job in self._callbacks if not job.cancelled]

    def is_running(self, key: str) -> bool:
        """Whether a job with this key is queued or at work."""
        return any(job.key == key for job in self.active)

    @property
    def is_idle(self) -> bool:
        """Whether every lane is empty."""
        return not self._callbacks

    def shut_down(self) -> None:
        """Cancel what can be, and wait for every thread to end."""
        self._closed = True
        for job in self._callbacks:
            job.cancel()
        for lane in self._lanes.values():
            lane.shutdown()
        self._callbacks.clear()

    def _work(self, job: Job, work: Callable[[Job], object]) -> None:
        value, message = None, None
        try:
            job()
            value = work(job)
        except Cancelled:
            job.cancelled = True
        except Exception as error:
            message = explain(error)
        self._finished.emit(job, [value], message)

    def _deliver(self, job: Job, value: list[object], message: str | None) -> None:
        if job not in self._callbacks:
            return
        done, failed = self._callbacks.pop(job)
        if not job.cancelled:
            if message is None:
                call_if_alive(done, value[0])
            elif failed:
                call_if_alive(failed, message)
            else:
                self.failed.emit(message)
        self.changed.emit()


def _make_qt_classes() -> None:
    # PySide makes each class on first use, and crashes if two threads reach one at once, as when a worker draws a
    # thumbnail while the window paints. PYSIDE6_OPTION_LAZY would come too late in an installed copy.
    for module in (QtCore, QtGui, QtWidgets):
        for name in dir(module):
            getattr(module, name)


def call_if_alive(callback: Callable[[Any], object] | None, argument: object) -> None:
    """The widget that asked may have been closed meanwhile."""
    if callback and shiboken6.isValid(getattr(callback, "__self__", None) or callback):
        callback(argument)


def explain(error: BaseException) -> str:
    """A message for the user. A fault of the program is also logged, without its text, which may name a patient."""
    if isinstance(error, CheiloError):
        return str(error)
    if isinstance(error, MemoryError):
        return tr("There is not enough memory for this. Close other programs, or use a smaller photo.")
    kind = type(error).__name__
    logging.getLogger("cheilo").error("%s\n%s", kind, "".join(traceback.format_tb(error.__traceback__)))
    return tr("Cheilo ran into a fault of its own ({kind}). Your work is unchanged.", kind=kind)
