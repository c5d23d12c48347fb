"""A handout keeps its Chinese, which takes the translations and a font."""

from pathlib import Path

from cheilo.anatomy.phantom import phantom
from cheilo.anatomy.procedures import find_procedure
from cheilo_app.consultation.handout import Handout, handout_pdf
from cheilo_app.result.drawing import Choices, Request, draw
from cheilo_app.self_test import expect
from cheilo_app.viewer.picture import Picture


def write_chinese_pdf(folder: Path) -> None:
    photo, landmarks = phantom(size=300)
    before = Picture.of(photo.pixels, "", landmarks.points)
    drawing = draw(Request(photo, landmarks, before, Choices(find_procedure("millard")), None), None, True)
    pdf = handout_pdf(drawing, Handout(language="zh_CN"))
    # An embedded font's table back to Unicode has 唇, from the title, only if the font could draw it.
    expect(b"/FontFile2" in pdf and b"<5507>" in pdf, "Chinese font")
