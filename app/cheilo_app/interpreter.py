"""Sets Python up for a window that shares it with workers."""

import gc
import sys
from types import TracebackType
from typing import Self

from PySide6.QtCore import QCoreApplication, QObject, QTimer

from cheilo_app.jobs import Jobs, explain

# The window waits this long for the interpreter each time that it calls into Python; by default, 5 ms.
_SWITCH_SECONDS = 0.0002
_COLLECT_MS = 1000


class Interpreter(QObject):
    """Garbage is collected on the window's thread only: a worker that did so could destroy a widget."""

    def __init__(self, jobs: Jobs) -> None:
        super().__init__()
        self._jobs = jobs
        self._timer = QTimer(self, interval=_COLLECT_MS)
        self._timer.timeout.connect(self._collect)

    def __enter__(self) -> Self:
        self._before = sys.getswitchinterval(), sys.excepthook
        sys.setswitchinterval(_SWITCH_SECONDS)
        sys.excepthook = self._report
        gc.disable()
        return self

    def __exit__(self, *error: object) -> None:
        self._timer.stop()
        gc.unfreeze()
        gc.enable()
        sys.setswitchinterval(self._before[0])
        sys.excepthook = self._before[1]

    def settle(self) -> None:
        """Start collecting, but never walk through what is loaded by now: that alone would stall the window."""
        gc.freeze()
        self._timer.start()

    def _collect(self) -> None:
        gc.collect()

    def _report(self, kind: type[BaseException], error: BaseException, traceback: TracebackType | None) -> None:
        if isinstance(error, KeyboardInterrupt):
            QCoreApplication.exit(130)
        else:
            self._jobs.failed.emit(explain(error))
