"""A PDF that is filled from the top down. Lengths are tenths of a millimetre. Works in any thread."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

from PySide6.QtCore import QBuffer, QIODevice, QLineF, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QPageSize,
    QPainter,
    QPdfWriter,
    QPen,
    QTextLayout,
    QTextOption,
)

from cheilo.errors import CheiloError
from cheilo.photo import origin
from cheilo.photo.fonts import chinese_font_file
from cheilo.text import tr
from cheilo_app.language import current_language, in_language
from cheilo_app.shell.theme import LIGHT

PAPERS = {"A4": QPageSize.PageSizeId.A4, "Letter": QPageSize.PageSizeId.Letter}
GAP = 30
LEFT, CENTRE, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight

_DOTS_PER_INCH = 254
_MARGIN = 140
_LEADING = 1.42
_CHINESE = re.compile("[\u4e00-\u9fff]")


@dataclass(frozen=True)
class Style:
    """The fonts that have Chinese come in one weight, so size and colour do the ordering."""

    points: float
    colour: str = LIGHT.text

    @property
    def line(self) -> float:
        """The distance between two lines."""
        return self.points * _LEADING * _DOTS_PER_INCH / 72


TITLE, HEADING = Style(19), Style(12, LIGHT.accent)
BODY, CAPTION, SMALL = Style(9.5), Style(8.5), Style(8, LIGHT.muted)
CAUTION = Style(9.5, LIGHT.caution)


class Paper:
    """`top` is where the next thing goes. Text is never read as markup, and runs on to a new page if it must."""

    def __init__(self, writer: QPdfWriter, painter: QPainter) -> None:
        self._writer, self.painter = writer, painter
        self.width, self.height = writer.width() - 2 * _MARGIN, writer.height() - 2 * _MARGIN
        self.top = 0.0
        painter.translate(_MARGIN, _MARGIN)

    def take(self, height: float) -> QRectF:
        """The next strip of the page, or the first of a new one."""
        if self.top + height > self.height:
            self._writer.newPage()
            self.top = 0.0
        self.top += height
        return QRectF(0, self.top - height, self.width, height)

    def skip(self, height: float = GAP) -> None:
        """Leave a gap."""
        self.top += height

    def rule(self, colour: str = LIGHT.line, width: float = 2) -> None:
        """A line across the page."""
        self.painter.setPen(QPen(QColor(colour), width))
        self.painter.drawLine(QLineF(0, self.top, self.width, self.top))

    def paragraph(self, text: str, style: Style = BODY, left: float = 0) -> None:
        """Text from `left` to the right margin."""
        layout = self._layout(text, style, self.width - left)
        self.painter.setPen(QColor(style.colour))
        for number in range(layout.lineCount()):
            layout.lineAt(number).draw(self.painter, QPointF(left, self.take(style.line).top()))

    def text(self, area: QRectF, text: str, style: Style, align: Qt.AlignmentFlag = LEFT) -> None:
        """Text from the top of `area` down, as wide as that."""
        layout = self._layout(text, style, area.width(), align)
        self.painter.setPen(QColor(style.colour))
        for number in range(layout.lineCount()):
            layout.lineAt(number).draw(self.painter, area.topLeft() + QPointF(0, number * style.line))

    def cells(self, *cells: tuple[str, float, Style, Qt.AlignmentFlag]) -> None:
        """A row of texts, each with its share of the width."""
        room = self.width - GAP * (len(cells) - 1)
        heights = [self.measure(text, style, share * room) for text, share, style, _ in cells]
        strip = self.take(max(heights))
        for (text, share, style, align), height in zip(cells, heights, strict=True):
            strip.setWidth(share * room)
            self.text(strip.translated(0, (strip.height() - height) / 2), text, style, align)
            strip.moveLeft(strip.right() + GAP)

    def measure(self, text: str, style: Style, width: float | None = None) -> float:
        """The height that a text takes."""
        return self._layout(text, style, width or self.width).lineCount() * style.line

    def _layout(self, text: str, style: Style, width: float, align: Qt.AlignmentFlag = LEFT) -> QTextLayout:
        if _family() is None and _CHINESE.search(text):
            # For the clinician, whatever the language of the page.
            with in_language(current_language()):
                raise CheiloError(tr("No Chinese font is installed."))
        layout = QTextLayout("\u2028".join(text.splitlines()), font(style.points), self._writer)
        option = QTextOption(align)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setUseDesignMetrics(True)
        layout.setTextOption(option)
        layout.beginLayout()
        while text and (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            line.setPosition(QPointF(0, (style.line - line.height()) / 2))
        layout.endLayout()
        return layout


def pdf(size: str, title: str, statement: str, fill: Callable[[Paper], None]) -> bytes:
    """The file that `fill` draws. Its metadata says that it holds simulations, and names nobody."""
    content = QBuffer()
    content.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(content)
    writer.setPageSize(QPageSize(PAPERS[size]))
    writer.setPageMargins(QMarginsF())
    writer.setResolution(_DOTS_PER_INCH)
    writer.setTitle(title)
    writer.setCreator("Cheilo")
    writer.setDocumentXmpMetadata(origin.xmp(origin.SIMULATION, statement))
    with QPainter(writer) as painter:
        fill(Paper(writer, painter))
    return bytes(content.data().data())


def columns(area: QRectF, shares: Sequence[float]) -> list[QRectF]:
    """`area` cut into columns of these relative widths, with gaps between them."""
    unit, left, parts = (area.width() - GAP * (len(shares) - 1)) / sum(shares), area.left(), []
    for share in shares:
        parts.append(QRectF(left, area.top(), share * unit, area.height()))
        left += share * unit + GAP
    return parts


def font(points: float) -> QFont:
    """One typeface for every language, since an English page may carry a Chinese name."""
    face = QFont(_family() or QFont().family())
    face.setPointSizeF(points)
    return face


@cache
def _family() -> str | None:
    if file := chinese_font_file():
        return QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFont(str(file)))[0]
    return next(iter(QFontDatabase.families(QFontDatabase.WritingSystem.SimplifiedChinese)), None)
