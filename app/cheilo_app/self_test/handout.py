"""A PDF keeps its Chinese, which takes a font."""

from pathlib import Path

from PySide6.QtGui import QFont, QFontDatabase, QPainter, QPdfWriter, QRawFont

from cheilo.errors import CheiloError
from cheilo.photo.fonts import chinese_font_file
from cheilo.text import tr
from cheilo_app.self_test import expect


def write_chinese_pdf(folder: Path) -> None:
    file = chinese_font_file()
    if file is None:
        raise CheiloError(tr("No Chinese font is installed."))
    font = QFont(QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFontFromData(file.read_bytes()))[0])
    expect(QRawFont.fromFont(font).supportsCharacter(ord("唇")), "font")
    writer = QPdfWriter(str(folder / "handout.pdf"))
    with QPainter(writer) as painter:
        painter.setFont(font)
        painter.drawText(500, 500, "唇裂")
    pdf = (folder / "handout.pdf").read_bytes()
    # The embedded font's table back to Unicode has the character 唇.
    expect(b"/FontFile2" in pdf and b"<5507>" in pdf, "PDF")
