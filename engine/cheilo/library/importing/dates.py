"""Dates as people and spreadsheets spell them."""

import datetime
import re
import unicodedata
from contextlib import suppress

from cheilo.errors import CheiloError

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_TIME = re.compile(r"(?:t|\b|(?<=[日午]))\d{1,2}(?::\d\d|[时時点點]).*")
# Taiwan counts years from 1912.
_REPUBLIC = re.compile(r"^(?:民[國国] ?(\d{2,3})|(1[0-4]\d))(?=[-/.年]|\d{4}$)")
# Excel counts days from here; five digits cover 1927 to 2173.
_EXCEL_EPOCH = datetime.date(1899, 12, 30)


class AmbiguousDates(CheiloError):
    """A table's dates could have the day or the month first."""


def readings(text: str) -> tuple[datetime.date | None, datetime.date | None]:
    """A date read with the day before the month, and the other way. They are equal if the spelling leaves no doubt."""
    text = _TIME.sub("", unicodedata.normalize("NFKC", text).lower()).strip()
    text = _REPUBLIC.sub(lambda year: str(int(year[1] or year[2]) + 1911), text)
    if re.fullmatch(r"[1-9]\d{4}(\.\d+)?", text):
        day = _EXCEL_EPOCH + datetime.timedelta(int(text[:5]))
        return day, day
    numbers = re.findall(r"\d+", text)
    if compact := re.fullmatch(r"(\d{4})(\d\d)(\d\d)(\d{6}|\.0+)?", text):
        numbers = list(compact.groups()[:3])
    month = next((str(number) for number, name in enumerate(_MONTHS, 1) if name in text), None)
    if month and len(numbers) == 2:
        year, day_of_month = numbers if len(numbers[0]) == 4 else reversed(numbers)
        return (_date(year, month, day_of_month),) * 2
    if month or len(numbers) != 3:
        return None, None
    if len(numbers[0]) == 4 or "年" in text:
        return (_date(*numbers),) * 2
    return _date(numbers[2], numbers[1], numbers[0]), _date(numbers[2], numbers[0], numbers[1])


def year_first(text: str) -> datetime.date | None:
    """The third reading of a date such as 19/03/05, which is the usual one in China."""
    short = re.match(r"(\d\d)[-/.](\d\d?)[-/.](\d\d?)(?!\d)", unicodedata.normalize("NFKC", text))
    date = _date(*short.groups()) if short else None
    return date if date and date.year >= 2000 else None


def _date(year: str, month: str, day: str) -> datetime.date | None:
    with suppress(ValueError, OverflowError):
        full_year = int(year)
        if len(year) == 2:
            # Births and operations lie in the past, or in next year's plans.
            full_year += 2000 if 2000 + full_year <= datetime.date.today().year + 1 else 1900
        if 1900 <= full_year < 2200:
            return datetime.date(full_year, int(month), int(day))
    return None
