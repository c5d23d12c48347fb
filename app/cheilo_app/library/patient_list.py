"""The searchable list of patients. Only the lines in sight are read from the library."""

import itertools
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QRect, QSize, QStringListModel, Qt, Signal
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QAbstractItemView, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from cheilo.library import Consent, Library, Purpose, Query, search, summaries
from cheilo.library.patients import Summary, surgeons
from cheilo.library.photos import thumbnail
from cheilo.library.records import describe
from cheilo.text import tr
from cheilo_app.jobs import Job
from cheilo_app.library.fields import Choice, Index, line_edit, procedure_names, tile
from cheilo_app.library.session import Session
from cheilo_app.shell.theme import colours
from cheilo_app.shell.widgets import column, label, row

_PAGE, _MOST_PAGES = 25, 12
_TILE = 44
Line = tuple[Summary, QImage]


def _read_page(patient_ids: list[str], library: Library, _progress: Job) -> dict[str, Line]:
    with library.reading():
        return {
            line.patient.id: (line, tile(thumbnail(library, line.cover) if line.cover else None, 2 * _TILE))
            for line in summaries(library, patient_ids)
        }


class _Patients(QStringListModel):
    """Qt's own model holds the rows, because a view asks for their number once for each of them."""

    filled = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.ids: list[str] = []
        self.lines: dict[str, Line] = {}
        self.asked: set[int] = set()

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        line = self.lines.get(self.ids[index.row()]) if role == Qt.ItemDataRole.AccessibleTextRole else None
        return line[0].patient.title if line else None

    def line(self, place: int) -> Line | None:
        """What is known of a row. Its page is fetched if it has not been since the last change."""
        page = place // _PAGE
        if page not in self.asked:
            self.asked.add(page)
            self._session.run(partial(_read_page, self.ids[page * _PAGE : (page + 1) * _PAGE]), self._fill)
        return self.lines.get(self.ids[place])

    def _fill(self, lines: dict[str, Line]) -> None:
        if len(self.lines) > _PAGE * _MOST_PAGES:
            self.lines, self.asked = {}, set()
        self.lines |= lines
        self.filled.emit()


class _LinePainter(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, max(_TILE, 2 * option.fontMetrics.height()) + 12)  # type: ignore[attr-defined]

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, box, metrics = index.model(), QRect(option.rect), painter.fontMetrics()  # type: ignore[attr-defined]
        assert isinstance(model, _Patients)
        if option.state & QStyle.StateFlag.State_Selected:  # type: ignore[attr-defined]
            painter.fillRect(box, QColor(colours().accent_soft))
        if (line := model.line(index.row())) is None:
            return
        summary, picture = line
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(QRect(box.left() + 8, box.center().y() - _TILE // 2 + 1, _TILE, _TILE), picture)
        details = filter(None, (describe(summary.patient.cleft), tr("Photos: {count}", count=summary.photos)))
        text = QRect(
            box.left() + _TILE + 18, box.center().y() - metrics.height(), box.width() - _TILE - 24, metrics.height()
        )
        for words, colour in ((summary.patient.title, colours().text), (" · ".join(details), colours().muted)):
            painter.setPen(QColor(colour))
            painter.drawText(
                text, Qt.TextFlag.TextSingleLine, metrics.elidedText(words, Qt.TextElideMode.ElideRight, text.width())
            )
            text.translate(0, metrics.height() + 2)


def _filters(named_surgeons: list[str]) -> list[tuple[Query, str]]:
    return [
        (Query(), tr("All patients")),
        (Query(cleft="left"), tr("Left cleft")),
        (Query(cleft="right"), tr("Right cleft")),
        (Query(cleft="bilateral"), tr("Bilateral cleft")),
        (Query(needs="landmarks"), tr("Landmarks to confirm")),
        (Query(needs="pair"), tr("No before-and-after pair")),
        (Query(consent=(Purpose.SHOW, Consent.UNKNOWN)), tr("Not asked about showing")),
        (Query(consent=(Purpose.SHOW, Consent.GIVEN)), tr("May be shown")),
        (Query(consent=(Purpose.TRAIN, Consent.GIVEN)), tr("May be trained on")),
        (Query(consent=(Purpose.SHARE, Consent.GIVEN)), tr("May be shared")),
        *((Query(procedure=key), name) for key, name in procedure_names().items()),
        *((Query(surgeon=name), tr("Surgeon: {name}", name=name)) for name in named_surgeons),
    ]


class PatientList(QWidget):
    """`chosen` holds the selected patients' ids, and `selected` fires when they change."""

    selected = Signal()
    listed = Signal()

    def __init__(self, session: Session, footer: QWidget, choose_first: bool = True) -> None:
        super().__init__()
        self._session, self._model = session, _Patients(session)
        self._choose_first = choose_first
        self.chosen: list[str] = []
        self._wanted: str | None = None
        self._filters: list[tuple[Query, str]] = []
        self.search = line_edit(tr("Search"), tr("Name or hospital number"))
        self.search.setClearButtonEnabled(True)
        self.filter = Choice(tr("Filter"), [(Query(), "")])
        self.view = QListView()
        self.view.setAccessibleName(tr("Patients"))
        self.view.setModel(self._model)
        self.view.setItemDelegate(_LinePainter(self.view))
        self.view.setUniformItemSizes(True)
        self.view.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.view.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self._count = label(role="muted", wrap=False)
        self.setLayout(column(self.search, self.filter, self.view, row(self._count, None, footer)))
        self.setFocusProxy(self.search)
        self.search.textChanged.connect(self._ask_anew)
        self.search.returnPressed.connect(self.view.setFocus)
        self.filter.activated.connect(self._ask_anew)
        self.view.selectionModel().selectionChanged.connect(self._read_selection)
        self._model.filled.connect(self.view.viewport().update)
        session.changed.connect(self.reload)
        session.closed.connect(self._forget)
        self.reload()

    @property
    def ids(self) -> list[str]:
        """The patients who match."""
        return self._model.ids

    @property
    def is_filtered(self) -> bool:
        """Whether some patients may be hidden."""
        return bool(self.search.text() or self.filter.currentIndex())

    def go_to(self, patient_id: str) -> None:
        """Select one patient, whatever was being searched for."""
        self._wanted = patient_id
        self.filter.setCurrentIndex(0)
        self.search.clear()
        self.reload()

    def _ask_anew(self, *_: object) -> None:
        # A selection of many belongs to the search that it was made in.
        if len(self.chosen) > 1:
            self.view.clearSelection()
        self.reload()

    def reload(self, *_: object) -> None:
        """Search again."""
        query = replace(self.filter.value, text=self.search.text())
        self._session.run(
            lambda library, _: (search(library, query), _filters(surgeons(library))),
            self._show,
            key=f"search {id(self)}",
        )

    def _forget(self) -> None:
        self.search.clear()
        self.filter.setCurrentIndex(0)
        self._model.lines = {}
        self._show(([], [(Query(), "")]))

    def _show(self, found: tuple[list[str], list[tuple[Query, str]]]) -> None:
        ids, filters = found
        if filters != self._filters:
            query, text, self._filters = self.filter.value, self.filter.currentText(), filters
            self.filter.set_choices(filters)
            self.filter.set_value(query, text)
        self._model.asked = set()
        if ids != self.ids or self._wanted:
            self._replace(ids)
        if ids:
            self._model.line(0)
        self.view.viewport().update()
        self._count.setText(tr("Patients: {count}", count=len(ids)))
        self.listed.emit()

    def _replace(self, ids: list[str]) -> None:
        places = {patient_id: place for place, patient_id in enumerate(ids)}
        wanted, self._wanted = [self._wanted] if self._wanted else self.chosen, None
        kept = sorted(places[patient_id] for patient_id in wanted if patient_id in places)
        if ids and not kept and self._choose_first:
            kept = [0]
        self._model.ids = ids
        self._model.setStringList([""] * len(ids))
        selection = QItemSelection()
        for _, run in itertools.groupby(enumerate(kept), lambda item: item[1] - item[0]):
            rows = [place for _, place in run]
            selection.select(self._model.index(rows[0]), self._model.index(rows[-1]))
        if kept:
            self.view.selectionModel().setCurrentIndex(
                self._model.index(kept[0]), QItemSelectionModel.SelectionFlag.NoUpdate
            )
        self.view.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        self._read_selection()

    def _read_selection(self) -> None:
        spans = self.view.selectionModel().selection()
        spans_of_rows = [(spans.at(place).top(), spans.at(place).bottom()) for place in range(spans.count())]
        chosen = [patient_id for top, bottom in spans_of_rows for patient_id in self.ids[top : bottom + 1]]
        if chosen != self.chosen:
            self.chosen = chosen
            self.selected.emit()
