"""The frame of the window: a header with menus and tabs, and one page at a time."""

from PySide6.QtCore import QByteArray, QMimeData, QSettings, QSize, Qt, Signal
from PySide6.QtGui import QAction, QActionGroup, QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QMenuBar, QSizePolicy, QStackedWidget, QWidget

from cheilo.text import tr
from cheilo_app.jobs import Jobs
from cheilo_app.shell.notices import Banner, ProgressToast
from cheilo_app.shell.widgets import STRETCH, action, column, frame, icon, icon_label, row, tool_button

_SMALLEST, _ROOMY = QSize(900, 460), QSize(1440, 900)


class Shell(QWidget):
    """Knows nothing of photos: the pages and commands are added to it."""

    page_changed = Signal(str)
    dropped = Signal(QMimeData)
    closing = Signal()

    def __init__(self, jobs: Jobs, settings: QSettings) -> None:
        super().__init__()
        self._settings = settings
        self.page = ""
        self.tabs: dict[str, QAction] = {}
        self._pages: dict[str, QWidget] = {}
        self._tab_group = QActionGroup(self)
        self._steps, self._places = row(spacing=2), row(spacing=2)
        self._stack = QStackedWidget()
        self._stack.addWidget(icon_label("cheilo", 72))

        menu_bar = QMenuBar()
        titles = {"file": tr("&File"), "edit": tr("&Edit"), "view": tr("&View"), "help": tr("&Help")}
        self.menus = {key: menu_bar.addMenu(title) for key, title in titles.items()}
        items = (icon_label("cheilo", 24), menu_bar, STRETCH, self._steps, STRETCH, self._places)
        header = row(*items, margins=(12, 0, 10, 0))
        header.setAlignment(menu_bar, Qt.AlignmentFlag.AlignVCenter)
        self.header = frame(header, "header")
        self.header.setFixedHeight(max(46, 2 * self.fontMetrics().height() + 10))
        self.setLayout(column(self.header, self._stack, spacing=0))
        self.banner = Banner(self._stack)
        self.progress = ProgressToast(self._stack, jobs)
        jobs.failed.connect(self.warn)

        # The title never names the file: it shows in task bars and screen shares.
        self.setWindowTitle("Cheilo")
        self.setWindowIcon(icon("cheilo"))
        self.setMinimumSize(_SMALLEST)
        self.resize((self.screen().availableSize() * 0.9).boundedTo(_ROOMY))
        if isinstance(geometry := settings.value("geometry"), QByteArray):
            self.restoreGeometry(geometry)
        elif self.size() != _ROOMY:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def add_page(self, key: str, title: str, page: QWidget, step: bool = False) -> QAction:
        """Add a page and return its tab. The steps of the main job stand in the middle, other places at the right."""
        self._pages[key] = page
        # No page may push the window over the edge of a small screen.
        page.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._stack.addWidget(page)
        number = len(self._pages)
        tab = action(self._tab_group, title, lambda: self.show_page(key), f"Ctrl+{number}", checkable=True)
        self._tab_group.addAction(tab)
        self.addAction(tab)
        self.tabs[key] = tab
        widget = tool_button(tab)
        widget.setObjectName("tab")
        (self._steps if step else self._places).addWidget(widget)
        tab.visibleChanged.connect(lambda: widget.setVisible(tab.isVisible()))
        return tab

    def show_page(self, key: str) -> None:
        """Turn to a page."""
        self.tabs[key].setChecked(True)
        if key != self.page:
            self.page = key
            self.banner.hide()
            self._stack.setCurrentWidget(self._pages[key])
            self._pages[key].setFocus()
            self.page_changed.emit(key)

    def say(self, text: str, offer: QAction | None = None) -> None:
        """Show a message for a few seconds, with a command such as Undo if one is offered."""
        self.banner.tell(text, False, offer)

    def warn(self, text: str) -> None:
        """Show what went wrong until the user moves on."""
        self.banner.tell(text, True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.banner.isVisible():
            self.banner.float_up()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasImage():
            # Accepting a proposed move would let the file manager delete the photo.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.dropped.emit(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        self._settings.setValue("geometry", self.saveGeometry())
        self.closing.emit()
