import shutil
import subprocess

import pytest

from cheilo.photo.fonts import chinese_font_file
from cheilo_app.language import ENGLISH, use_language
from tests.app.library.conftest import library, quick  # noqa: F401


@pytest.fixture
def english_afterwards(qapp):
    font = qapp.font()
    yield
    use_language(ENGLISH)
    qapp.setFont(font)


@pytest.fixture
def chinese_font():
    if chinese_font_file() is None:
        pytest.skip("no Chinese font is installed")


@pytest.fixture
def poppler():
    """Runs one of Poppler's tools, an independent reader of PDFs."""
    if not shutil.which("pdftotext"):
        pytest.skip("Poppler is not installed")
    return lambda *command: subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout
