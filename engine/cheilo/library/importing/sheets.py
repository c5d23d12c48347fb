"""A CSV file or a workbook as rows of text."""

import csv
import io
import re
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path

import python_calamine

from cheilo.errors import CheiloError
from cheilo.files import read_file
from cheilo.library.importing.columns import field_of
from cheilo.text import tr

MAX_FILE_MB = 50
MAX_UNPACKED_MB = 300
MAX_ROWS = 200_000
MAX_COLUMNS = 200
_MAX_CELLS = 40_000_000
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_FILLED_CELL = re.compile(rb' r="(?P<column>[A-Za-z]{1,9})(?P<row>\d{1,12})"[^<>/]{0,200}>')
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\u200b\ufeff]")

Sheet = list[list[str]]


def sheets_of(path: Path) -> list[Sheet]:
    """Each sheet's cells, trimmed, with the rows where a spreadsheet shows them."""
    content = read_file(path, MAX_FILE_MB)
    if not content.strip():
        raise CheiloError(tr("{name} is empty.", name=path.name))
    try:
        sheets = _workbook(content) if content.startswith(_WORKBOOKS) else [_separated(content)]
    except (
        csv.Error,
        python_calamine.CalamineError,
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        OSError,
        RuntimeError,
        ValueError,
    ) as error:
        raise CheiloError(
            tr("{name} cannot be read as a CSV or Excel table: {reason}.", name=path.name, reason=error)
        ) from error
    return sheets


def _text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return _INVISIBLE.sub("", str(cell)).strip()


def _check_unpacked_size(content: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(item.file_size for item in archive.infolist()) > MAX_UNPACKED_MB * 1_000_000:
            raise ValueError(tr("it unpacks to more than {limit} MB", limit=MAX_UNPACKED_MB))
        for name in archive.namelist():
            _check_reach(archive.read(name))


def _check_reach(sheet: bytes) -> None:
    """The reader fills the whole rectangle around the cells that hold a value, so a stray one would take all memory."""
    rows = letters = 0
    for cell in _FILLED_CELL.finditer(sheet):
        rows, letters = max(rows, int(cell["row"])), max(letters, len(cell["column"]))
        if rows > MAX_ROWS or rows * 26**letters > _MAX_CELLS:
            place = (cell["column"] + cell["row"]).decode()
            raise ValueError(tr("it reaches to cell {cell}; delete the rows and columns beyond the list", cell=place))


def _workbook(content: bytes) -> list[Sheet]:
    if content.startswith(b"PK"):
        _check_unpacked_size(content)
    workbook = python_calamine.load_workbook(io.BytesIO(content))
    sheets = (workbook.get_sheet_by_name(name, load_merged_cells=False) for name in workbook.sheet_names)
    return [[list(map(_text, row[:MAX_COLUMNS])) for row in sheet.to_python(skip_empty_area=False)] for sheet in sheets]


def _known_headers(text: str, separator: str) -> int:
    lines = text[:20_000].splitlines()[:50]
    return max((sum(bool(field_of(cell)) for cell in line.split(separator)) for line in lines), default=0)


def _separated(content: bytes) -> Sheet:
    # Statistical detectors garble the few names of a short list, so the headers choose; in a tie, the order does.
    encodings = ["utf-8", "gb18030", "cp950", "cp1252", "utf-16"]
    # Accented letters stand alone among plain ones, while the bytes of Chinese come in runs.
    runs = re.findall(rb"[\x80-\xff]+", content)
    if 2 * sum(len(run) == 1 for run in runs) >= len(runs) and not re.search(rb"[\x80-\xff]{3}", content):
        encodings.insert(1, "cp1252")
    readings = []
    for encoding in encodings:
        with suppress(UnicodeError):
            text = content.decode(encoding)
            readings += [(text, separator) for separator in ",;\t|"]
    if not readings:
        raise ValueError(tr("it is not text in UTF-8, UTF-16, GB18030, Big5 or Windows-1252"))
    text, separator = max(readings, key=lambda reading: _known_headers(*reading))
    if text.count("\n") > MAX_ROWS:
        raise ValueError(tr("it has more than {limit} rows", limit=MAX_ROWS))
    text = text.removeprefix("\ufeff")
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return [list(map(_text, cells[:MAX_COLUMNS])) for cells in reader]
    except csv.Error as error:
        raise ValueError(tr("a quotation mark is misplaced at or before line {line}", line=reader.line_num)) from error
