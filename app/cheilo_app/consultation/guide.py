"""The illustrated user guide, in a window of its own so that it can stay open beside the work."""

from functools import partial

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QAction, QImage, QKeySequence, QTextBlockFormat, QTextCursor
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from cheilo.text import tr
from cheilo_app.language import current_language
from cheilo_app.shell.widgets import action, column
from cheilo_assets import ROOT

FOLDER = ROOT / "guide"

_SIZE = QSize(880, 900)
_MARGIN, _SCROLL_BAR = 28, 16


def guide_command(parent: QWidget) -> QAction:
    """For the Help menu."""
    return action(parent, tr("User guide"), partial(_show, parent), QKeySequence.StandardKey.HelpContents)


def _show(parent: QWidget) -> None:
    guide = parent.findChild(Guide) or Guide(parent)
    guide.show()
    guide.activateWindow()


class Guide(QDialog):
    """Its width is fixed, since the pictures are scaled to it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("User guide"))
        self.resize(_SIZE.boundedTo(parent.screen().availableSize() * 0.9))
        self.setFixedWidth(self.width())
        self.browser = QTextBrowser()
        self.browser.setStyleSheet("border: 0; border-radius: 0; padding: 0;")
        self.setLayout(column(self.browser))

        folder, document = FOLDER / current_language(), self.browser.document()
        document.setDocumentMargin(_MARGIN)
        self.browser.setMarkdown((folder / "guide.md").read_text("utf-8"))
        ratio, width = parent.devicePixelRatioF(), self.width() - 2 * _MARGIN - _SCROLL_BAR
        for file in folder.glob("*.jpg"):
            picture = QImage(str(file)).scaledToWidth(round(width * ratio), Qt.TransformationMode.SmoothTransformation)
            picture.setDevicePixelRatio(ratio)
            document.addResource(document.ResourceType.ImageResource, QUrl(file.name), picture)
        self._open_up()

    def _open_up(self) -> None:
        block = self.browser.document().begin()
        while block.isValid():
            spacing = block.blockFormat()
            spacing.setTopMargin(26 if spacing.headingLevel() > 1 else 10)
            spacing.setLineHeight(5, QTextBlockFormat.LineHeightTypes.LineDistanceHeight.value)
            QTextCursor(block).setBlockFormat(spacing)
            block = block.next()
