"""The screen that is turned towards the family. It is given pictures and captions, and no record or path."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QDialog, QGridLayout, QWidget

from cheilo.text import tr
from cheilo_app.consultation.outlook import Figure, Outlook
from cheilo_app.consultation.slides import Slide, slides
from cheilo_app.consultation.stationery import Stationery
from cheilo_app.jobs import Jobs
from cheilo_app.language import LANGUAGES, in_language
from cheilo_app.library.consultation import Consultation
from cheilo_app.result.drawing import LANE
from cheilo_app.result.procedures import DiagramView
from cheilo_app.shell.widgets import STRETCH, Segments, action, button, column, frame, label, row, show_text
from cheilo_app.viewer.camera import Camera
from cheilo_app.viewer.canvas import Canvas

_JOB = "family view"
# Text is sized to be read from a chair: this many lines fill the screen's height.
_LINES = 44
# A figure with its caption, in its own widths.
_TALLEST = 1.12
_STYLE = """
QLabel, QPushButton, QToolButton, Canvas {{ font-size: {body}px; }}
QLabel[role="title"] {{ font-size: {title}px; }}
QLabel[role="small"], #languages QToolButton {{ font-size: {small}px; }}
"""


class FamilyView(QDialog):
    """Full screen and modal, so that no key or click reaches the window behind it."""

    def __init__(self, parent: QWidget, consultation: Consultation, stationery: Stationery, jobs: Jobs) -> None:
        super().__init__(parent)
        assert consultation.result.drawing is not None
        self._consultation, self._stationery, self._jobs = consultation, stationery, jobs
        self._outlook = Outlook(consultation.result.drawing)
        # None until the user turns a page, so that cases which are still loading come first.
        self._chosen: str | None = None
        self.slides: list[Slide] = []
        self._shown: tuple[Slide, int] | None = None
        self.heading, self.text, self.note = label(role="title"), label(), label(role="small")
        self.language = Segments(LANGUAGES)
        self.language.set_value(stationery.family_language)
        self.language.chosen.connect(self._change_language)
        self.leave, self.back = button("", self.reject), button("", lambda: self.turn(-1))
        self.forward = button("", lambda: self.turn(1), primary=True)
        self._figures, self._topics = column(), row()
        head = row(self.heading, frame(row(self.language), "languages"), self.leave, spacing=16)
        head.setStretch(0, 1)
        foot = row(self.back, STRETCH, self._topics, STRETCH, self.forward)
        layout = column(head, self.text, self._figures, self.note, foot, spacing=12, margins=(32, 20, 32, 18))
        layout.setStretchFactor(self._figures, 1)
        self.setLayout(layout)
        for keys, step in ((("Left", "PgUp"), -1), (("Right", "PgDown"), 1)):
            self.addActions([action(self, "", partial(self.turn, step), key) for key in keys])
        self.setWindowFlags(Qt.WindowType.Window)
        self.setWindowTitle("Cheilo")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.finished.connect(self._stop)
        consultation.similar_changed.connect(self._refresh)
        consultation.result.changed.connect(self._follow)
        self._take(self._outlook)

    def present(self) -> None:
        """Cover the screen that the window is on."""
        # The report of an import that ends meanwhile would name other patients.
        self._consultation.session.hold_reports(True)
        self.setModal(True)
        self.showFullScreen()
        self.forward.setDefault(True)
        self.setFocus()

    @property
    def slide(self) -> Slide:
        """The page on screen."""
        return next((slide for slide in self.slides if slide.key == self._chosen), self.slides[0])

    def turn(self, step: int) -> None:
        """Go some pages on, or back."""
        number = self.slides.index(self.slide) + step
        if 0 <= number < len(self.slides):
            self._go_to(self.slides[number].key)

    def resizeEvent(self, event: QResizeEvent) -> None:
        size = max(14, min(self.height(), self.width() * 9 // 16) // _LINES)
        self.setStyleSheet(_STYLE.format(body=size, title=round(1.7 * size), small=round(0.8 * size)))
        self._refresh()

    def minimumSizeHint(self) -> QSize:
        return QSize(640, 480)

    def _go_to(self, key: str) -> None:
        self._chosen = key
        # A button that is disabled on the last page would hand the focus to the languages.
        self.setFocus()
        self._refresh()

    def _change_language(self, code: str) -> None:
        self._stationery.language = code
        self._refresh()

    def _follow(self) -> None:
        drawing = self._consultation.result.drawing
        if drawing is None:
            self.reject()
        elif drawing.request is not self._outlook.drawing.request:
            self._take(Outlook(drawing))

    def _take(self, outlook: Outlook) -> None:
        self._outlook = outlook
        if outlook.missing:
            shown = self._consultation.result.also_shown.emit
            self._jobs.run(lambda _: outlook.with_next(shown), self._take, key=_JOB, lane=LANE, failed=self._fail)
        self._refresh()

    def _fail(self, message: str) -> None:
        self.reject()
        self._jobs.failed.emit(message)

    def _stop(self) -> None:
        self._jobs.cancel(_JOB)
        self._consultation.session.hold_reports(False)

    def _refresh(self) -> None:
        with in_language(self._stationery.family_language):
            self.slides = slides(self._outlook, self._consultation.similar)
            slide = self.slide
            for widget, text in ((self.leave, tr("Close")), (self.back, tr("Back")), (self.forward, tr("Next"))):
                widget.setText(text)
            # A picture for another page must not undo the zoom on this one.
            if self._shown != (slide, self.width()):
                self._shown = slide, self.width()
                _replace(self._figures, _grid(slide, self.width()) if slide.rows else _diagram(self._outlook))
        self.heading.setText(slide.heading)
        self.text.setText(slide.text)
        show_text(self.note, slide.note)
        self.back.setEnabled(slide is not self.slides[0])
        self.forward.setEnabled(slide is not self.slides[-1])
        self.topics = Segments({each.key: each.topic for each in self.slides})
        self.topics.set_value(slide.key)
        self.topics.chosen.connect(self._go_to)
        for topic in self.topics.buttons.values():
            topic.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        _replace(self._topics, self.topics)


def _replace(layout: QBoxLayout, widget: QWidget) -> None:
    if (old := layout.takeAt(0)) and (gone := old.widget()):
        gone.hide()
        gone.deleteLater()
    layout.addWidget(widget)
    widget.show()


def _grid(slide: Slide, width: int) -> QWidget:
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(14)
    grid.setVerticalSpacing(6)
    # One patient's pictures zoom together. Other children's are already cropped and aligned.
    camera = Camera() if len(slide.rows) == 1 else None
    for number, figures in enumerate(slide.rows):
        grid.setRowStretch(2 * number, 1)
        for place, figure in enumerate(figures):
            grid.setColumnStretch(place, 1)
            grid.addWidget(_canvas(figure, camera), 2 * number, place)
            if figure.caption:
                grid.addWidget(label(figure.caption, "" if camera else "small", centred=True), 2 * number + 1, place)
    if camera and (first := next((figure.picture for figure in slide.rows[0] if figure.picture), None)):
        camera.frame(first.lip_box if slide.close_up else first.face_box, first.box)
    figures_frame = frame(grid)
    figures_frame.setMaximumHeight(round(_TALLEST * len(slide.rows) * width / len(slide.rows[0])))
    middle = column(STRETCH, figures_frame, STRETCH, spacing=0)
    middle.setStretch(1, 1000)
    return frame(middle)


def _canvas(figure: Figure, camera: Camera | None) -> QWidget:
    if figure.picture is None:
        return frame(column(label(tr("Drawing…"), "muted", centred=True)), "stage")
    canvas = Canvas(camera)
    canvas.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    title = tr("Simulation") if figure.picture.simulated else figure.tag
    canvas.show_picture(replace(figure.picture, title=title, note=""))
    canvas.setAccessibleName(f"{title} {figure.caption}")
    return canvas


def _diagram(outlook: Outlook) -> QWidget:
    diagram = DiagramView()
    diagram.show_procedure(outlook.procedure, outlook.side)
    layout = column(diagram, row(*(label(text, centred=True) for text in (tr("Incisions"), tr("Scar")))), spacing=6)
    layout.setStretch(0, 1)
    return frame(layout)
