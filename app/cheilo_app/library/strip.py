"""Similar cases beside the result: before and after, the nearest first."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget

from cheilo.anatomy import Landmarks
from cheilo.library import clefts_behind, landmarks_of
from cheilo.text import tr
from cheilo_app.library.consultation import Consultation
from cheilo_app.library.fields import as_image
from cheilo_app.library.matches import MatchList, ShownCase
from cheilo_app.result.page import ResultPage
from cheilo_app.shell.theme import colours
from cheilo_app.shell.widgets import (
    STRETCH,
    Segments,
    action,
    button,
    column,
    frame,
    label,
    row,
    scrolling,
    show_text,
    tool_button,
)

_BEFORE, _AFTER = "similar before", "similar after"
_HEIGHT, _GAP = 124, 4


class _PairButton(QAbstractButton):
    def __init__(self, shown: ShownCase) -> None:
        super().__init__()
        self._images = [as_image(picture.layers[0].levels[-1]) for picture in (shown.before, shown.after)]
        self.setAccessibleName(shown.caption)
        self.setToolTip(tr("Show this case large"))
        self.setFixedHeight(_HEIGHT)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        width = (self.width() - _GAP) / 2
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            for place, image in enumerate(self._images):
                box, corners = QRectF(place * (width + _GAP), 0, width, _HEIGHT), QPainterPath()
                corners.addRoundedRect(box, 7, 7)
                filled = QRectF(
                    QPointF(), image.size().toSizeF().scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
                )
                filled.moveCenter(box.center())
                painter.setClipPath(corners)
                painter.drawImage(filled, image)
                if self.hasFocus():
                    painter.strokePath(corners, QPen(QColor(colours().accent), 4))


class SimilarStrip(QWidget):
    """A tab of the result page. It also answers the reverse question: which clefts led to a result like this."""

    def __init__(self, consultation: Consultation, page: ResultPage, go_to_library: Callable[[], object]) -> None:
        super().__init__()
        self._consultation, self._page = consultation, page
        self._behind = MatchList(consultation.session, "behind")
        self._behind.setParent(self)
        self._cards: list[tuple[ShownCase, QWidget]] = []
        self._enlarged: ShownCase | None = None
        self.mode = Segments({"clefts": tr("Similar clefts"), "results": tr("Similar results")})
        self.note, self._list = label(role="muted"), column(spacing=10)
        self._unlock = button(tr("Go to the library"), go_to_library)
        content = column(
            self.mode, self.note, row(self._unlock, STRETCH), self._list, STRETCH, spacing=10, margins=(14, 12, 14, 12)
        )
        self.back = button(tr("Back to this patient"), self._put_away)
        self.back.hide()
        self.setLayout(column(scrolling(content), row(self.back, margins=(16, 0, 16, 0))))
        self.mode.chosen.connect(self._choose_mode)
        consultation.marking.opened.connect(self._start_again)
        for signal in (consultation.similar_changed, self._behind.changed, consultation.session.opened):
            signal.connect(self._refresh)
        # A case that the last window enlarged would have nobody to watch its consent.
        self._put_away()
        self._refresh()

    @property
    def buttons(self) -> list[QAbstractButton]:
        """One for each case in the list."""
        return [card.findChildren(_PairButton)[0] for _, card in self._cards]

    def _start_again(self) -> None:
        self.mode.set_value("clefts")
        self._behind.clear()

    def _choose_mode(self, mode: str) -> None:
        simulation = self._consultation.result.simulation
        self._behind.clear()
        if mode == "results" and simulation and self._consultation.matches.is_asked:
            self.look_behind(Landmarks(simulation.prediction.cleft, simulation.prediction.points))

    def look_behind(self, result: Landmarks) -> None:
        """List the cases that ended like this predicted or real result."""
        patient, photo = self._consultation.patient, self._consultation.marking.photo
        self.mode.set_value("results")
        self._behind.ask(
            partial(
                clefts_behind,
                result=result,
                exclude=patient.id if patient else None,
                photo_sha256=photo.sha256 if photo else "",
            )
        )

    def _refresh(self) -> None:
        matches = self._behind if self.mode.value == "results" else self._consultation.matches
        library, photo = self._consultation.session.library, self._consultation.marking.photo
        note = matches.answer.note if matches.answer else ""
        if library is None:
            note = tr("Open a library to see real results of clefts like this one.")
        elif library.is_demo and photo and not photo.synthetic:
            note = tr("The demo's synthetic cases are never shown beside a real photo. Open one of its own cases.")
        show_text(self.note, note)
        self._unlock.setVisible(library is None)
        self.mode.setVisible(library is not None)
        cases = matches.cases
        if self._enlarged and not any(
            each.after is self._enlarged.after for each in (*self._behind.cases, *self._consultation.similar)
        ):
            self._put_away()
        if cases != [shown for shown, _ in self._cards]:
            for _, card in self._cards:
                card.hide()
                card.deleteLater()
            self._cards = [(shown, self._card(shown)) for shown in cases]

    def _card(self, shown: ShownCase) -> QWidget:
        pair, pictures = shown.case.pair, _PairButton(shown)
        pictures.clicked.connect(partial(self._enlarge, shown))
        result = Landmarks(landmarks_of(pair.before).cleft, landmarks_of(pair.after).points)
        reverse = action(
            pictures,
            tr("Find the clefts that led to results like this"),
            partial(self.look_behind, result),
            icon_name="search",
        )
        text = " · ".join(filter(None, (shown.caption, tr("Mirrored") if shown.case.mirrored else "")))
        caption = row(label(text, "small"), tool_button(reverse))
        caption.setStretch(0, 1)
        card = frame(column(pictures, caption, spacing=2))
        self._list.addWidget(card)
        return card

    def _enlarge(self, shown: ShownCase, *_: object) -> None:
        self._enlarged = shown
        self.back.show()
        self._consultation.result.offer(_BEFORE, lambda: shown.before)
        self._consultation.result.offer(_AFTER, lambda: shown.after)
        self._page.compare(_AFTER, _BEFORE)

    def _put_away(self) -> None:
        self._enlarged = None
        self.back.hide()
        for key in (_BEFORE, _AFTER):
            self._consultation.result.withdraw(key)
