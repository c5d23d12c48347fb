"""What the handout and the clinical report have in common: the letterhead, and pictures on paper."""

from dataclasses import dataclass
from datetime import date

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QTransform

from cheilo.text import tr
from cheilo_app.consultation.outlook import Figure
from cheilo_app.consultation.paper import CAPTION, CENTRE, HEADING, LEFT, RIGHT, SMALL, TITLE, Paper, font
from cheilo_app.shell.theme import LIGHT
from cheilo_app.viewer.camera import Camera
from cheilo_app.viewer.painting import SIMULATED, paint_chip
from cheilo_app.viewer.picture import Box

# 380 to the inch.
_PIXELS_PER_UNIT = 1.5
_LABEL_ZOOM, _LABEL_PIXELS = 2, 18
_CAPTION_GAP = 8


@dataclass(frozen=True)
class Letterhead:
    """Who issues a paper, and on what size."""

    clinic: str = ""
    contact: str = ""
    size: str = "A4"


def print_head(paper: Paper, letterhead: Letterhead, title: str, patient: str = "") -> None:
    """The clinic, the title, whom it is for, and today's date."""
    if letterhead.clinic or letterhead.contact:
        paper.cells((letterhead.clinic, 0.55, HEADING, LEFT), (letterhead.contact, 0.45, SMALL, RIGHT))
    about = "\n".join(filter(None, (patient, date.today().isoformat())))
    paper.cells((title, 0.72, TITLE, LEFT), (about, 0.28, CAPTION, RIGHT))
    paper.skip(10)
    paper.rule(LIGHT.accent, 4)
    paper.skip()


def print_figure(paper: Paper, area: QRectF, figure: Figure, region: Box) -> QTransform:
    """Fill `area` with that region of a picture above its caption, and return the map from the photo to the paper.

    Only what shows goes into the file. A simulation is labelled in its pixels, which can be copied out of a PDF.
    """
    assert figure.picture is not None
    frame = area.adjusted(0, 0, 0, -CAPTION.line - _CAPTION_GAP)
    width, height = round(frame.width() * _PIXELS_PER_UNIT), round(frame.height() * _PIXELS_PER_UNIT)
    camera = Camera()
    camera.frame(region, figure.picture.box)
    matrix = camera.matrix((width, height))
    pixels = figure.picture.render((width, height), matrix, (255, 255, 255))
    image = QImage(pixels.data, width, height, 3 * width, QImage.Format.Format_RGB888)
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    if figure.picture.simulated:
        _label(image)
    paper.painter.drawImage(frame, image)
    paper.text(frame.translated(0, frame.height() + _CAPTION_GAP), figure.caption, CAPTION, CENTRE)
    (scale, _, x), (_, _, y), _ = matrix / _PIXELS_PER_UNIT
    return QTransform(scale, 0, 0, scale, frame.left() + x, frame.top() + y)


def _label(image: QImage) -> None:
    face = font(CAPTION.points)
    face.setPixelSize(_LABEL_PIXELS)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(_LABEL_ZOOM, _LABEL_ZOOM)
        painter.setFont(face)
        area = QRectF(0, 0, image.width() / _LABEL_ZOOM, image.height() / _LABEL_ZOOM)
        paint_chip(painter, area, LEFT | Qt.AlignmentFlag.AlignTop, tr("Simulation"), SIMULATED)
