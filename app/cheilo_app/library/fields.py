"""Inputs that the library's forms share."""

import datetime
import html
import re
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath
from PySide6.QtWidgets import QAbstractItemView, QComboBox, QHeaderView, QLineEdit, QTableView

from cheilo.anatomy.procedures import BUILT_IN, all_procedures, find_procedure
from cheilo.arrays import Pixels
from cheilo.errors import CheiloError
from cheilo.library.importing.dates import readings
from cheilo.library.records import MAX_LINE
from cheilo.text import tr
from cheilo_app.shell.widgets import DropDown

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
_TIP_FROM = 16


class Choice(DropDown):
    """A drop-down list of any values."""

    def __init__(self, name: str, choices: Iterable[tuple[object, str]] = ()) -> None:
        super().__init__(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self._values: list[object] = []
        self.set_choices(choices)

    def set_choices(self, choices: Iterable[tuple[object, str]]) -> None:
        """Replace the list."""
        pairs = list(choices)
        self.clear()
        self._values = [value for value, _ in pairs]
        self.addItems([text for _, text in pairs])

    @property
    def value(self) -> Any:
        """What is chosen."""
        return self._values[self.currentIndex()]

    def set_value(self, value: object, text: str = "") -> None:
        """Choose a value, adding it under `text` if the list lacks it."""
        if value not in self._values:
            self._values.append(value)
            self.addItem(text or str(value))
        self.setCurrentIndex(self._values.index(value))


def procedure_names() -> dict[str, str]:
    """By id. A clinic's faulty procedure file, which the window reports as it starts, leaves the built-in ones."""
    try:
        procedures = all_procedures()
    except CheiloError:
        procedures = tuple(map(find_procedure, BUILT_IN))
    return {procedure.id: tr(procedure.name) for procedure in procedures}


def line_edit(name: str, placeholder: str = "", text: str = "") -> QLineEdit:
    """One line of text; `name` is what a screen reader calls it."""
    widget = QLineEdit(text)
    widget.setAccessibleName(name)
    widget.setPlaceholderText(placeholder)
    widget.setMaxLength(MAX_LINE)
    return widget


def date_edit(name: str, date: datetime.date | None = None) -> QLineEdit:
    """A date that may be left empty; read it with `typed_date`."""
    return line_edit(name, tr("YYYY-MM-DD"), str(date or ""))


def typed_date(text: str) -> datetime.date | None:
    """The date in a field, in any spelling that leaves no doubt."""
    dates = set(filter(None, readings(text)))
    if text.strip() and (len(dates) != 1 or (text.strip().isdigit() and len(text.strip()) < 8)):
        raise CheiloError(tr('"{text}" is not a clear date. Type the year first, as in 2024-03-05.', text=text))
    return next(iter(dates), None)


def typed_months(text: str) -> float | None:
    """The number of months in a field that may be left empty."""
    if text.strip() and not re.fullmatch(r"\d{1,3}([.,]\d+)?", text.strip()):
        raise CheiloError(tr('"{text}" is not a number of months.', text=text))
    return float(text.replace(",", ".")) if text.strip() else None


def passphrase_edit(name: str) -> QLineEdit:
    """A field that hides what is typed."""
    widget = line_edit(name)
    widget.setMaxLength(1000)
    widget.setEchoMode(QLineEdit.EchoMode.Password)
    return widget


def as_image(pixels: Pixels) -> QImage:
    """A copy that Qt owns. Safe in a worker."""
    pixels = np.ascontiguousarray(pixels)
    return QImage(pixels.data, pixels.shape[1], pixels.shape[0], pixels.strides[0], QImage.Format.Format_RGB888).copy()


def tile(pixels: Pixels | None, side: int) -> QImage:
    """The middle square of a picture, with round corners; a plain square without one. Safe in a worker."""
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    corners = QPainterPath()
    corners.addRoundedRect(image.rect().toRectF(), side / 14, side / 14)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if pixels is None:
            painter.fillPath(corners, QColor(128, 128, 128, 40))
        else:
            mode, smooth = Qt.AspectRatioMode.KeepAspectRatioByExpanding, Qt.TransformationMode.SmoothTransformation
            scaled = as_image(pixels).scaled(side, side, mode, smooth)
            painter.fillPath(
                corners, scaled.copy((scaled.width() - side) // 2, (scaled.height() - side) // 2, side, side)
            )
    return image


class _Rows(QAbstractTableModel):
    def __init__(self, header: Sequence[str]) -> None:
        super().__init__()
        self.header = header
        self.rows: Sequence[Sequence[str]] = ()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.header)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        text = self.rows[index.row()][index.column()]
        if role == Qt.ItemDataRole.ToolTipRole and len(text) > _TIP_FROM:
            return f"<p>{html.escape(text)}</p>"
        return text if role == Qt.ItemDataRole.DisplayRole else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        return (
            self.header[section]
            if role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
            else None
        )


class Table(QTableView):
    """Any number of rows of plain text. `widths` are in characters; the last column takes the rest."""

    def __init__(self, header: Sequence[str], widths: Sequence[int]) -> None:
        super().__init__()
        self._rows = _Rows(header)
        self.setModel(self._rows)
        self.verticalHeader().hide()
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        titles: QHeaderView = self.horizontalHeader()
        titles.setStretchLastSection(True)
        titles.setHighlightSections(False)
        titles.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width * self.fontMetrics().horizontalAdvance("0"))

    @property
    def rows(self) -> Sequence[Sequence[str]]:
        """What it shows."""
        return self._rows.rows

    def show_rows(self, rows: Sequence[Sequence[str]]) -> None:
        """Replace the rows."""
        self._rows.beginResetModel()
        self._rows.rows = rows
        self._rows.endResetModel()

    @property
    def chosen(self) -> list[int]:
        """The numbers of the selected rows."""
        return sorted(index.row() for index in self.selectionModel().selectedRows())
