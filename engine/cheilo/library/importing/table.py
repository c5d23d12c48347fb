"""Reading a clinic's patient list from a CSV or Excel file."""

import datetime
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from cheilo.anatomy.procedures import Procedure, all_procedures
from cheilo.errors import CheiloError
from cheilo.library.importing import columns
from cheilo.library.importing.dates import AmbiguousDates, readings, year_first
from cheilo.library.importing.sheets import Sheet, sheets_of
from cheilo.library.records import MAX_LINE, MAX_NOTES, Consent, Purpose, field_label
from cheilo.text import tr

_MAX_TITLE_ROWS = 30
_DATES = ("birth_date", "surgery_date")
_FLAGS = ("moulding", "lip_adhesion", "primary_rhinoplasty", "cleft_palate", "revised", "lost_to_follow_up")
_NAMES = ("given_name", "name", "family_name")
# A line that stands alone between the patients: 2019, 2019年手术, 共3例, Page 2, Printed: 2020-01-01.
_HEADING = re.compile(r"^(?:19|20)\d\d$|[:：年月例页頁批]|[A-Za-z]{4} ")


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
        for header, fields, rows in _lists_in(sheet):
            found_header = True
            unused |= dict.fromkeys(text for place, text in enumerate(header) if text and place not in fields)
            for line, cells in rows:
                if any(cells[len(header) :]):
                    raise CheiloError(
                        tr(
                            "{name}, line {line} has more cells than the header. Put text that has commas in quotes.",
                            name=path.name,
                            line=line,
                        )
                    )
                lines.append((line, _named_cells(cells, fields)))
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


def _lists_in(sheet: Sheet) -> Iterator[tuple[list[str], dict[int, str], list[tuple[int, list[str]]]]]:
    """Each header, its columns' fields and its numbered rows. One year's list may follow another's, in a new order."""
    header: list[str] = []
    fields: dict[int, str] = {}
    rows: list[tuple[int, list[str]]] = []
    filled = ((line, cells) for line, cells in enumerate(sheet, 1) if any(cells))
    for count, (line, cells) in enumerate(filled):
        if not fields and count == _MAX_TITLE_ROWS:
            return
        is_patient = fields and _hospital_number(_named_cells(cells, fields).get("hospital_number", ""))
        found = {} if is_patient else _fields_of(cells)
        if found and (not rows or len(found) > 1 or cells == header):
            if rows:
                yield header, fields, rows
            header, fields, rows = cells, found, []
        elif fields and not columns.is_total(cells):
            rows.append((line, cells))
    if fields:
        yield header, fields, rows


def _fields_of(header: list[str]) -> dict[int, str]:
    """Each column's field, if this row heads a list."""
    named = {place: name for place, text in enumerate(header) if (name := columns.field_of(text))}
    if "hospital_number" not in named.values():
        named = {place: "hospital_number" if name == "other_number" else name for place, name in named.items()}
    # Of two columns with one meaning, the first counts; but a refusal counts in any.
    first = {name: place for place, name in reversed(named.items()) if name != "other_number"}
    fields = {place: name for place, name in named.items() if first.get(name) == place or name.startswith("consent")}
    return fields if "hospital_number" in first else {}


def _named_cells(cells: list[str], fields: dict[int, str]) -> dict[str, str]:
    named: dict[str, str] = {}
    for place, text in enumerate(cells):
        name = fields.get(place)
        if name and text and (name not in named or columns.consent_in(text) is False):
            named[name] = text
    if sum(map(bool, cells)) == 1 and _HEADING.search(named.get("hospital_number", "")):
        return {}
    return named


def _date_order(path: Path, lines: list[tuple[int, dict[str, str]]], day_first: bool | None) -> bool | None:
    """Whether the day comes first, as told or as the dates that can be read only one way show."""
    dates = [(line, cells[name], *readings(cells[name])) for line, cells in lines for name in _DATES if cells.get(name)]
    # Those that end with the year, if the year does not come first.
    open_dates = [date for date in dates if date[2] != date[3] or (date[2] and year_first(date[1]))]
    if day_first is None and all(year_first(text) for _, text, *_ in open_dates):
        for line, text, by_day, by_month in open_dates:
            raise AmbiguousDates(
                tr(
                    '{name}, line {line}: "{text}" may be {first} or {second}. '
                    "Write the years with four digits, or say whether the day or the month comes first.",
                    name=path.name,
                    line=line,
                    text=text,
                    first=year_first(text),
                    second=by_day or by_month,
                )
            )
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
    cells = {name: text for name, text in cells.items() if text and (name in _NAMES or not columns.is_blank(text))}
    number = _hospital_number(cells.pop("hospital_number", ""))
    if whole_name := _whole_name(*(cells.pop(name, "") for name in _NAMES)):
        cells["name"] = whole_name
    if general := cells.pop("consent", ""):
        if columns.consent_in(general) is False:
            cells |= {purpose.value: general for purpose in Purpose}
        cells = {purpose.value: general for purpose in consent_for} | cells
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
            value = {True: Consent.GIVEN, False: Consent.WITHDRAWN, None: None}[columns.consent_in(text)]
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


def _whole_name(given: str, name: str, family: str) -> str:
    """Beside a surname's column, "Name" may hold the given name or all of it."""
    name = name or given
    return name if family in name else f"{name} {family}".strip()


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
