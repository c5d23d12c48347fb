"""Reading a clinic's patient list from a CSV or Excel file."""

import datetime
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from cheilo.anatomy.procedures import Procedure, all_procedures
from cheilo.errors import CheiloError
from cheilo.library.importing import columns
from cheilo.library.importing.dates import AmbiguousDates, readings
from cheilo.library.importing.sheets import Sheet, sheets_of
from cheilo.library.records import MAX_LINE, MAX_NOTES, Consent, Purpose, field_label
from cheilo.text import tr

_MAX_TITLE_ROWS = 30
_DATES = ("birth_date", "surgery_date")
_FLAGS = ("moulding", "lip_adhesion", "primary_rhinoplasty", "cleft_palate", "revised", "lost_to_follow_up")


@dataclass(frozen=True)
class Row:
    """One line of the list: `values` are fields of a `Patient`, and `remarks` say what could not be read."""

    line: int
    number: str
    values: dict[str, object]
    remarks: tuple[str, ...]


def read_table(
    path: Path, day_first: bool | None = None, consent_for: tuple[Purpose, ...] = ()
) -> tuple[list[Row], list[str]]:
    """The rows of every sheet that has a hospital number column, and remarks on the whole file.

    `day_first` settles dates like 01/02/2024 where no other date does. A column headed just "consent" counts for
    the purposes in `consent_for`.
    """
    lines: list[tuple[int, dict[str, str]]] = []
    unused: dict[str, None] = {}
    found_header = False
    for sheet in sheets_of(path):
        if header := _find_header(sheet):
            found_header, (start, fields) = True, header
            unused |= dict.fromkeys(text for place, text in enumerate(sheet[start]) if text and place not in fields)
            for line, cells in enumerate(sheet[start + 1 :], start + 2):
                if any(cells[len(sheet[start]) :]):
                    raise CheiloError(
                        tr(
                            "{name}, line {line} has more cells than the header. Put text that has commas in quotes.",
                            name=path.name,
                            line=line,
                        )
                    )
            lines += [
                (line, {name: cells[place] for place, name in fields.items() if place < len(cells)})
                for line, cells in enumerate(sheet[start + 1 :], start + 2)
                if any(cells) and cells != sheet[start] and not columns.is_total(cells)
            ]
    if not found_header:
        raise CheiloError(
            tr(
                '{name} has no column headed "Hospital number" or "住院号". Patients are never matched by name alone.',
                name=path.name,
            )
        )
    remarks = [tr("These columns were not used: {names}.", names=", ".join(unused))] if unused else []
    if not consent_for and any(cells.get("consent") for _, cells in lines):
        remarks.append(
            tr("The consent column does not say to what, so only its refusals were taken. Choose its purposes.")
        )
    order, procedures = _date_order(path, lines, day_first), all_procedures()
    return [_read_row(line, cells, order, consent_for, procedures) for line, cells in lines], remarks


def _find_header(sheet: Sheet) -> tuple[int, dict[int, str]] | None:
    filled = [start for start, cells in enumerate(sheet) if any(cells)]
    for start in filled[:_MAX_TITLE_ROWS]:
        # Of two columns with one meaning, the first counts.
        places = {columns.field_of(text): place for place, text in reversed(list(enumerate(sheet[start])))}
        if "other_number" in places:
            places.setdefault("hospital_number", places.pop("other_number"))
        if "hospital_number" in places:
            return start, {place: name for name, place in places.items() if name}
    return None


def _date_order(path: Path, lines: list[tuple[int, dict[str, str]]], day_first: bool | None) -> bool | None:
    """Whether the day comes first, as told or as the dates that can be read only one way show."""
    dates = [(line, cells[name], *readings(cells[name])) for line, cells in lines for name in _DATES if cells.get(name)]
    orders = {by_day is not None for _, _, by_day, by_month in dates if (by_day is None) != (by_month is None)}
    if day_first is not None or len(orders) == 1:
        return orders.pop() if day_first is None else day_first
    for line, text, by_day, by_month in dates:
        if by_day and by_month and by_day != by_month:
            raise AmbiguousDates(
                tr(
                    '{name}, line {line}: "{text}" may be {first} or {second}. '
                    "Say whether the day or the month comes first.",
                    name=path.name,
                    line=line,
                    text=text,
                    first=by_day,
                    second=by_month,
                )
            )
    return None


def _read_row(
    line: int,
    cells: dict[str, str],
    day_first: bool | None,
    consent_for: tuple[Purpose, ...],
    procedures: tuple[Procedure, ...],
) -> Row:
    # A name is never a placeholder: Na and Nan are names.
    cells = {name: text for name, text in cells.items() if text and (name == "name" or not columns.is_blank(text))}
    number = _hospital_number(cells.pop("hospital_number", ""))
    if general := cells.pop("consent", ""):
        cells = {
            purpose.value: general for purpose in (Purpose if columns.yes_or_no(general) is False else consent_for)
        } | cells
    if diagnosis := " ".join(filter(None, (cells.pop(name, "") for name in ("cleft_side", "cleft_extent", "cleft")))):
        cells["cleft"] = diagnosis
    cleft = columns.cleft_in(diagnosis)
    values: dict[str, object] = {}
    unread = []
    for name, text in cells.items():
        value: object
        if name in _DATES:
            by_day, by_month = readings(text)
            value = by_month or by_day if day_first is False else by_day or by_month
        elif name in _FLAGS:
            value = columns.yes_or_no(text)
        elif name in list(Purpose):
            value = {True: Consent.GIVEN, False: Consent.WITHDRAWN, None: None}[columns.yes_or_no(text)]
        elif name == "cleft":
            value = cleft
        elif name.endswith("procedure"):
            value = columns.procedure_in(text, procedures, bool(cleft and cleft.is_bilateral))
        elif name == "notes":
            value = text[: MAX_NOTES // 2]
        else:
            value = " ".join(text.split()) if len(text) <= MAX_LINE else None
        if value is None:
            unread.append((field_label(name), text[:MAX_LINE]))
        else:
            values[name] = value
    if unread:
        values["notes"] = "\n".join(
            filter(None, [str(values.get("notes", "")), *(f"{label}: {text}" for label, text in unread)])
        )
    remarks = [
        tr('{field}: "{text}" was not understood, and is kept in the notes.', field=label, text=text)
        for label, text in unread
    ]
    born, operated = values.get("birth_date"), values.get("surgery_date")
    if isinstance(born, datetime.date) and isinstance(operated, datetime.date) and operated < born:
        remarks.append(tr("The date of surgery is before the date of birth."))
    return Row(line, number, values, tuple(remarks))


def _hospital_number(text: str) -> str:
    """Without what people add to keep a number's zeros in Excel, or what Excel adds to a number."""
    text = unicodedata.normalize("NFKC", text).removeprefix("=").strip("'\"")
    if re.fullmatch(r"\d(\.\d+)?E\+\d+", text, re.IGNORECASE) or len(text) > MAX_LINE:
        # Excel has already rounded its last digits away.
        return ""
    if not re.search(r"\d", text):
        # A remark under the list.
        return ""
    return re.sub(r"\.0+$", "", text.replace(",", "")) if re.fullmatch(r"[\d,]+(\.0+)?", text) else text
