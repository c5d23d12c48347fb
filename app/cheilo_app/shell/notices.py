"""What the window tells the user without interrupting: messages and progress."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QProgressBar, QToolButton, QWidget

from cheilo.text import tr
from cheilo_app.jobs import Job, Jobs
from cheilo_app.shell.widgets import PANEL_WIDTH, action, column, label, row, tool_button

_NEWS_MS = 8000
# A job that ends sooner would only flash its bar.
_PROGRESS_TICK_MS = 200
_MARGIN = 14
# The label of a simulation is never covered, even where a list of pictures stands above it.
_BELOW_CAPTIONS = 128


class Toast(QFrame):
    """Floats over the page, so that nothing moves under the pointer when it comes and goes."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("toast")
        self.hide()

    def float_up(self) -> None:
        """Show, centred in the part of the page that is not its side panel."""
        parent = self.parentWidget()
        assert parent is not None
        self.ensurePolished()
        has_panel = any(panel.isVisible() for panel in parent.findChildren(QFrame, "panel"))
        room = parent.width() - PANEL_WIDTH * has_panel
        width = min(room - 2 * _MARGIN, self.preferred_width())
        height = max(self.heightForWidth(width), self.minimumSizeHint().height() if not self.hasHeightForWidth() else 0)
        self.setGeometry((room - width) // 2, self.top(parent.height() - height, has_panel), width, height)
        self.show()
        self.raise_()

    def top(self, lowest: int, has_panel: bool) -> int:
        """Where it floats: above the controls at the foot of the page."""
        return lowest - 5 * _MARGIN

    def preferred_width(self) -> int:
        """How wide it is where there is room."""
        return self.sizeHint().width()


class Banner(Toast):
    """One message at a time. News goes away by itself; a warning stays until it is dismissed."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.message = label()
        self._offer = QToolButton()
        self._offer.clicked.connect(self.hide)
        self._timer = QTimer(self, singleShot=True, interval=_NEWS_MS)
        self._timer.timeout.connect(self.hide)
        dismiss = tool_button(action(self, tr("Dismiss"), self.hide, icon_name="close"))
        layout = row(self.message, self._offer, dismiss, margins=(14, 6, 6, 6))
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def tell(self, text: str, warning: bool, offer: QAction | None = None) -> None:
        """Replace the message."""
        self.message.setText(text)
        self.setAccessibleName(text)
        for old in self._offer.actions():
            self._offer.removeAction(old)
        if offer:
            self._offer.setDefaultAction(offer)
        self._offer.setVisible(offer is not None)
        self.setProperty("warning", warning)
        for widget in (self, self.message):
            self.style().unpolish(widget)
            self.style().polish(widget)
        self._timer.stop() if warning else self._timer.start()
        self.float_up()

    def top(self, lowest: int, has_panel: bool) -> int:
        # Over a photo it keeps off the lip. Elsewhere it keeps off the headings, and above any progress.
        return _BELOW_CAPTIONS if has_panel else lowest - 11 * _MARGIN

    def preferred_width(self) -> int:
        offer = 0 if self._offer.isHidden() else self._offer.sizeHint().width()
        return min(640, self.message.fontMetrics().horizontalAdvance(self.message.text()) + offer + 90)


class ProgressToast(Toast):
    """The newest labelled job, with a way to cancel it."""

    def __init__(self, parent: QWidget, jobs: Jobs) -> None:
        super().__init__(parent)
        self._jobs = jobs
        self._job: Job | None = None
        self._text = label(wrap=False)
        self._bar = QProgressBar()
        self._bar.setMinimumWidth(220)
        self.cancel = tool_button(action(self, tr("Cancel"), self._cancel))
        self.setLayout(row(column(self._text, self._bar), self.cancel, spacing=14, margins=12))
        self._timer = QTimer(self, interval=_PROGRESS_TICK_MS)
        self._timer.timeout.connect(self._refresh)
        jobs.changed.connect(self._watch)

    def _newest(self) -> Job | None:
        return next((job for job in reversed(self._jobs.active) if job.label), None)

    def _watch(self) -> None:
        if self._newest() is None:
            self._timer.stop()
            self.hide()
        elif not self._timer.isActive():
            self._timer.start()

    def _refresh(self) -> None:
        self._job = job = self._newest()
        if job is None:
            self._watch()
            return
        self._text.setText(job.label)
        self._bar.setMaximum(0 if job.fraction is None else 100)
        self._bar.setValue(round(100 * (job.fraction or 0)))
        self.cancel.setVisible(not job.essential)
        self.float_up()

    def _cancel(self) -> None:
        if self._job:
            self._job.cancel()
            self._jobs.changed.emit()
