"""What a photo's path says: whose it is, from which stage and day, and from which view."""

import datetime
import re
import unicodedata
from collections.abc import Container, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from cheilo.library.importing.dates import readings
from cheilo.library.index import folded
from cheilo.library.records import DAYS_PER_MONTH, Stage, View


def _words(latin: str, chinese: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z])(?:{latin})(?![a-z])|{chinese}", re.IGNORECASE)


_OPERATION = r"(?:[ _-]?(?:op|operative|operation|surgery|surgical|repair))?"
_STAGES = {
    Stage.PRE: _words(f"(?:pre|before){_OPERATION}", "手?[术術]前"),
    Stage.INTRA: _words(f"(?:intra|during){_OPERATION}", "手?[术術]中"),
    Stage.POST: _words(f"(?:post|after){_OPERATION}|follow[ _-]?up", "手?[术術][后後]|随访|隨訪|[复複復][查诊診]|回診"),
}
_VIEWS = {
    View.BELOW: _words("basal|submental|below|worms?[ _-]?eye", "仰[视視头頭位面]|鼻底|[颏頦]下"),
    View.PROFILE: _words("profile|lateral|side", "[侧側][面位貌脸臉]"),
    View.OTHER: _words("oblique|intraoral|palatal|occlusal|x[ _-]?ray", "口[内內]|斜[位面侧側]|45[°度]"),
    View.FRONTAL: _words("frontal|front", "正[面位]"),
}
_DATE = re.compile(r"(?<![0-9a-z])(?:\d{4}[-._ 年]\d\d?[-._ 月]\d\d?日?|\d\d?[-.]\d\d?[-.]\d{4})(?!\d)", re.IGNORECASE)
_YEAR_OR_MONTH = re.compile(
    r"(?:19|20)\d\d(?:[-._]?(?:0[1-9]|1[0-2])|[-._](?:[1-9]|q[1-4]|(?:19|20)\d\d))?", re.IGNORECASE
)
_CAMERA = re.compile(r"[1-9]\d\d(?:[a-z]{4}[a-z_]|[a-z_]{4}\d|_\d{4}|[a-z]{1,3}\d{2,4})", re.IGNORECASE)
_TOKEN = r"[a-z]{0,4}-?\d[0-9a-z]*(?:-\d+)*"
# One number in groups, as in 2019_0001 or 123 456 7890. Its last group alone would join different children.
_GROUPED = r"(?<!\d)\d{3,4}(?![._ ](?:19|20)\d\d(?![._ ]?\d))(?:[._ ]\d{3,5})+(?![0-9a-z])"
_DURATION = re.compile(
    r"(?<![\d.])(?!0\d\d)(\d{1,3}(?:\.\d+)?|[一二两兩三四五六七八九十半]{1,3})[ _-]?"
    r"(?:(years?|yrs?|y|年)|(months?|mos?|mths?|m|[个個]?月)|(weeks?|wks?|w|[周週])|(days?|d|天))(?![a-z])(半)?",
    re.IGNORECASE,
)
_NUMERALS = dict(zip("一二三四五六七八九两兩", (*range(1, 10), 2, 2), strict=True))
_FILLER = _words(
    "patient|case|id|no|mrn|photos?|pictures?|left|right|bilateral|unilateral|complete|incomplete|cleft|lip|[ub]cl[pa]?|copy|new"
    "|and|visit|dcim|jpe?g|raw|originals?",
    "第.{1,2}次|[对對]比|原[图圖]|患者|患[儿兒]|住院[号號]|病[案历歷][号號]|照片|副本|[左右双雙单單][侧側]|不?完全性?|唇[腭顎]?裂",
)


@dataclass(frozen=True)
class PathReading:
    """Any part may be absent. `doubt` is a number that may as well be a date, and was therefore not taken."""

    number: str = ""
    name: str = ""
    stage: Stage | None = None
    date: datetime.date | None = None
    months: float | None = None
    view: View | None = None
    doubt: str = ""


@dataclass(frozen=True)
class _Part:
    stage: Stage | None
    date: datetime.date | None
    months: float | None
    view: View | None
    tokens: tuple[str, ...]
    name: str


class _Found(NamedTuple):
    place: int
    number: str
    name: str
    doubt: str


def _count(text: str) -> float:
    if text[0].isdigit():
        return float(text)
    tens, ten, units = text.rpartition("十")
    return 0.5 if text == "半" else (10 * _NUMERALS.get(tens, 1) if ten else 0) + _NUMERALS.get(units, 0)


def _months(text: str) -> float | None:
    found = [
        (_count(count) + 0.5 * bool(half)) * (12 if years else 1 if months else (7 if weeks else 1) / DAYS_PER_MONTH)
        for count, years, months, weeks, _, half in _DURATION.findall(text)
    ]
    return round(sum(found), 2) if found and sum(found) <= 1200 else None


@lru_cache(maxsize=64)
def _read_part(text: str) -> _Part:
    text = unicodedata.normalize("NFKC", text)
    stages = [stage for stage, pattern in _STAGES.items() if pattern.search(text)]
    view = next((view for view, pattern in _VIEWS.items() if pattern.search(text)), None)
    day_first, month_first = readings(spelt.group()) if (spelt := _DATE.search(text)) else (None, None)
    date = day_first or month_first if day_first is None or month_first in (None, day_first) else None
    text = re.sub(r"\d{4}年(?:\d\d?月)?", " ", _DATE.sub(" ", text))
    # Elsewhere, what looks like a time is part of a name, such as 一天 or 周.
    months = _months(text) if stages or not _DURATION.sub("", text).strip() else None
    for pattern in (*_STAGES.values(), *_VIEWS.values(), *([] if months is None else [_DURATION]), _FILLER):
        text = pattern.sub(" ", text)
    # Letters before a number are part of it (ZY0012345) only if no word runs into them.
    tokens = tuple(
        token.lstrip("-") for token in re.findall(rf"{_GROUPED}|(?<![a-z]){_TOKEN}|\d+", text, re.IGNORECASE)
    )
    for token in tokens:
        text = text.replace(token, " ", 1)
    name = " ".join(re.findall(r"[^\W\d_]+(?:['’·-][^\W\d_]+)*", text))
    # "Before and after" says nothing about one photo.
    return _Part(stages[0] if len(stages) == 1 else None, date, months, view, tokens, name)


def _compact_date(token: str) -> datetime.date | None:
    return readings(token)[0] if re.fullmatch(r"(?:19|20)\d{6}", token) else None


def read_path(root: str, folders: Sequence[str], stem: str, known: Container[str]) -> PathReading:
    """Read the names of the chosen folder, those below it, and the file. `known` holds folded hospital numbers."""
    parts = [_read_part(text) for text in (root, *folders, stem)]
    place, number, name, doubt = _find_number(parts, stem, known)
    # The chosen folder's own name counts only where nothing below it says more.
    inner = [*reversed(parts[1:-1]), parts[-1]]
    staged = next((part for part in (*inner, parts[0]) if part.stage), None)
    stage = staged.stage if staged else None
    # Above the patient's folder, a date is that of a mission or of an operating list, not of this visit.
    own = list(reversed(parts[place + 1 : -1]))
    dates = [part.date or next(filter(None, map(_compact_date, part.tokens)), None) for part in own]
    timed = [*own, *([staged] if staged else [])]
    return PathReading(
        number=number,
        name=name,
        stage=stage,
        date=next(filter(None, dates), None),
        months=next((part.months for part in timed if part.months is not None), None) if stage is Stage.POST else None,
        view=next((part.view for part in (parts[-1], *own) if part.view), None),
        doubt=doubt,
    )


def _find_number(parts: Sequence[_Part], stem: str, known: Container[str]) -> _Found:
    """The likeliest hospital number. Taking a batch's number for one would put many children in one record."""
    candidates, doubt, file_place = [], "", len(parts) - 1
    stage_place = next((place for place, part in enumerate(parts) if part.stage and place), file_place)
    for place, part in enumerate(parts):
        names_below = [below.name for below in parts[place + 1 : stage_place] if below.name]
        name = "" if place == file_place else part.name or next(iter(names_below), "")
        for token in part.tokens:
            is_known = folded(token) in known or folded(token).lstrip("0") in known
            # Short groups may as well be a batch's year and day, so they do not add up to a long number.
            digits = max(sum(map(str.isdigit, group)) for group in re.split("[._ ]", token))
            # Cameras number files too, so a file's name counts only with the number first and a stage.
            if place == file_place and not (part.stage and stem.startswith(token) and (is_known or token[0].isdigit())):
                continue
            holds_others = names_below and (part.name or digits < 5 or place == 0)
            if (holds_others or len(token) < 3 or digits < 2 or _CAMERA.fullmatch(token)) and not (
                is_known and (digits > 4 or not names_below)
            ):
                continue
            if _YEAR_OR_MONTH.fullmatch(token) or _compact_date(token):
                is_patient = is_known or (part.name and digits == 8)
                if not (is_patient and place == stage_place - 1):
                    doubt = token if digits > 4 or place == stage_place - 1 else doubt
                    continue
            rank = (place < file_place, place > 0, digits > 4, is_known, place <= stage_place, place, digits)
            candidates.append((rank, _Found(place, token, name, "")))
    return max(candidates)[1] if candidates else _Found(0, "", "", doubt)


def names_disagree(first: str, second: str) -> bool:
    """Whether two names cannot be one person's. Names in different scripts cannot be compared."""
    first, second = folded(first), folded(second)
    if not first or not second or first.isascii() != second.isascii():
        return False
    short, long = sorted(("".join(re.findall(r"\w", name)) for name in (first, second)), key=len)
    fewer, more = sorted((set(re.findall(r"\w+", name)) for name in (first, second)), key=len)
    return not (short in long or fewer <= more or sorted(short) == sorted(long))
