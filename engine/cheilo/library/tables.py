"""Tables for Excel. They are workbooks, not CSV, because only a workbook can say that 0012345 or =1+1 is text."""

import datetime
import io
import math
from collections.abc import Iterable, Sequence
from pathlib import Path

from cheilo.errors import CheiloError
from cheilo.files import PathLike, write_file
from cheilo.library.backup import outside
from cheilo.library.journal import read_log
from cheilo.library.patients import search, summaries
from cheilo.library.records import Patient, describe, field_label
from cheilo.library.store import Library
from cheilo.text import tr, translatable

_PATIENT_COLUMNS = [name for name in Patient.__struct_fields__ if name not in ("id", "deleted", "merged_into")]


def write_table(path: PathLike, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Write an .xlsx file. Numbers and dates keep their types; all else is text, and never a formula or a link."""
    import xlsxwriter

    if Path(path).suffix.lower() != ".xlsx":
        raise CheiloError(tr("A table is saved as an Excel workbook. End its name with .xlsx."))
    content = io.BytesIO()
    # In memory, because the library would otherwise write each sheet to the temporary folder.
    with xlsxwriter.Workbook(content, {"in_memory": True, "remove_timezone": True}) as workbook:
        sheet = workbook.add_worksheet()
        bold, text = workbook.add_format({"bold": True}), workbook.add_format({"num_format": "@"})
        day, moment = (workbook.add_format({"num_format": form}) for form in ("yyyy-mm-dd", "yyyy-mm-dd hh:mm"))
        for line, cells in enumerate([header, *rows]):
            if line >= sheet.xls_rowmax:
                raise CheiloError(tr("This table has more rows than Excel can hold."))
            for column, cell in enumerate(cells):
                if isinstance(cell, datetime.date):
                    sheet.write_datetime(line, column, cell, moment if isinstance(cell, datetime.datetime) else day)
                elif isinstance(cell, int | float) and not isinstance(cell, bool):
                    if math.isfinite(cell):
                        sheet.write_number(line, column, cell)
                elif words := describe(cell):
                    sheet.write_string(line, column, words, text if line else bold)
        sheet.freeze_panes(1, 0)
        sheet.set_column(0, max(len(header) - 1, 0), 20)
    write_file(path, content.getvalue())


def export_patients(library: Library, path: PathLike, patient_ids: Sequence[str] | None = None) -> int:
    """Write a table of patients, with their names, for the clinic's own use. Returns their number."""
    lines = summaries(library, search(library) if patient_ids is None else patient_ids)
    library.log(translatable("Patient table exported"))
    write_table(
        outside(library, path),
        [*map(field_label, _PATIENT_COLUMNS), tr("Photos"), tr("Before-and-after pairs")],
        ([*(getattr(line.patient, name) for name in _PATIENT_COLUMNS), line.photos, line.pairs] for line in lines),
    )
    return len(lines)


def export_log(library: Library, path: PathLike) -> None:
    """Write the log as a table."""
    library.log(translatable("Log exported"))
    write_table(
        outside(library, path),
        [tr("When"), tr("User"), tr("What"), tr("Patient"), tr("Details")],
        ((entry.at, entry.user, entry.action, entry.patient, entry.detail) for entry in read_log(library)),
    )
