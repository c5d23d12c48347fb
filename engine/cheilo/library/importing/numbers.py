"""Which number in a path is the hospital number. Taking a batch's or a camera's would join different children."""

import datetime
import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cheilo.library.importing.dates import readings
from cheilo.library.importing.labels import Label
from cheilo.library.importing.names import names_agree
from cheilo.library.index import folded
from cheilo.text import tr

_YEAR_OR_MONTH = re.compile(
    r"(?:19|20)\d\d(?:[-._]?(?:0[1-9]|1[0-2])|[-._](?:[1-9]|q[1-4]|(?:19|20)\d\d))?", re.IGNORECASE
)
_CAMERA_FOLDER = re.compile(r"[1-9]\d\d(?:[a-z]{4}[a-z_]|[a-z_]{4}\d|_\d{4}|[a-z]{1,3}\d{2,4})", re.IGNORECASE)
_CAMERA_FILE = re.compile(
    r"(?<![a-z])(?:[a-z]{0,2}img[a-z]?|dsc[a-z]?|pxl|pict?|image|photo|scan|screenshot|mmexport|p(?=[0-9a-c]{7}))(?![a-z])"
    r"|[图圖]片|截[图圖屏]",
    re.IGNORECASE,
)
# What people write beside a hospital number: a mobile number, a day as 190305, a moment as 20190305123456.
_PHONE_OR_DAY = re.compile(r"1[3-9]\d{9}|(?:20)?[0-3]\d(?:0[1-9]|1[0-2])[0-3]\d(?:\d{6})?")
_RUN = re.compile(r"[0-9A-Za-z]+")
_MAX_RUNS = 5


class Found(NamedTuple):
    """`place` counts from the chosen folder. Without a number, or with a doubtful one, `fault` says why."""

    place: int
    number: str
    name: str
    fault: str = ""


def number_key(number: str) -> str:
    """A number without the punctuation that differs between a list and a folder, as in 123/19 and 123-19."""
    return " ".join(re.findall(r"\d+|[^\W\d_]+", folded(number)))


def digits_in(number: str) -> int:
    """Short groups may as well be a batch's year and day, so they do not add up to a long number."""
    return max(sum(map(str.isdigit, group)) for group in re.split("[._ ]", number))


def compact_date(token: str) -> datetime.date | None:
    """The date that 20190305 may be."""
    return readings(token)[0] if re.fullmatch(r"(?:19|20)\d{6}", token) else None


def known_number_in(text: str, known: Mapping[str, str]) -> str:
    """The longest stretch of `text` that is a known number with letters or groups, which no pattern could foresee."""
    text = unicodedata.normalize("NFKC", text)
    runs = list(_RUN.finditer(text))
    stretches = [
        text[first.start() : last.end()]
        for start, first in enumerate(runs)
        for last in runs[start : start + _MAX_RUNS]
        # Not a piece of a longer number.
        if not re.search(r"[0-9A-Z]-$", text[: first.start()]) and not re.match(r"[-._]\d", text[last.end() :])
    ]
    return max((one for one in stretches if not one.isdigit() and number_key(one) in known), key=len, default="")


def _key_in(token: str, known: Mapping[str, str]) -> str | None:
    key = number_key(token)
    return next((spelling for spelling in (key, key.lstrip("0")) if spelling in known), None)


def _is_vouched(token: str, name: str, known: Mapping[str, str]) -> bool:
    """Whether the list or the library has this number under this very name."""
    key = _key_in(token, known)
    return key is not None and names_agree(name, known[key])


def _trimmed(token: str, count: str, known: Mapping[str, str]) -> str:
    """A known number without the running count that was typed onto it."""
    rest = re.sub(count, "", token)
    return rest if number_key(token) not in known and number_key(rest) in known else token


def _is_short(token: str) -> bool:
    return len(token) < 3 or digits_in(token) < 2


def _has_name_above(labels: Sequence[Label], place: int) -> bool:
    return any(label.name and not label.is_heading and not label.tokens for label in labels[1:place])


def _is_plainly_a_patient(labels: Sequence[Label], place: int, stage_place: int, is_known: bool) -> bool:
    """Whether a folder's short number is a child's, though days, months and visits are numbered alike."""
    label = labels[place]
    if place == 0 or label.may_be_count or len(label.tokens) > 1:
        return False
    if label.name:
        return True
    if place >= stage_place:
        # Mary/post/2 is a second visit.
        return (is_known or place == stage_place) and not _has_name_above(labels, place)
    holds_numbers = any(below.tokens for below in labels[place + 1 : stage_place])
    return is_known or (label.tokens[0].isdigit() and not label.date and not holds_numbers)


def _numbers_something_else(labels: Sequence[Label], place: int, stage_place: int, token: str, is_known: bool) -> bool:
    label, digits = labels[place], digits_in(token)
    holds_names = any(below.name for below in labels[place + 1 : stage_place])
    return bool(
        (holds_names and (label.name or digits < 5 or place == 0))
        or (label.is_heading and digits < 5)
        or (_CAMERA_FOLDER.fullmatch(token) and not is_known)
        or (_is_short(token) and not _is_plainly_a_patient(labels, place, stage_place, is_known))
    )


def _in_folders(labels: Sequence[Label], known: Mapping[str, str]) -> Found:
    candidates, doubt, file_place = [], "", len(labels) - 1
    stage_place = next((place for place, label in enumerate(labels) if label.stage and place), file_place)
    for place, label in enumerate(labels[:-1]):
        name = label.name or next((below.name for below in labels[place + 1 : stage_place] if below.name), "")
        for token in (_trimmed(token, r"^\d\d[._]", known) for token in label.tokens):
            is_known, digits, is_short = _key_in(token, known) is not None, digits_in(token), _is_short(token)
            is_sure = _is_vouched(token, name, known) or (is_known and digits > 4)
            if not is_sure and _numbers_something_else(labels, place, stage_place, token, is_known):
                continue
            in_calendar = is_short and token.isdigit() and int(token) <= labels[place - 1].calendar_size
            if (in_calendar and not name and not is_known) or _YEAR_OR_MONTH.fullmatch(token) or compact_date(token):
                is_patient = is_known or (label.name and digits == 8)
                if not (is_patient and place == stage_place - 1):
                    doubt = token if digits > 4 or place == stage_place - 1 else doubt
                    continue
            rank = (
                not is_short,
                place > 0,
                is_known or not (_PHONE_OR_DAY.fullmatch(token) and _has_other_number(label, token)),
                bool(name) if is_short else digits > 4,
                is_known,
                place <= stage_place,
                # Of two short numbers, either may be a month or a visit.
                (0, 0) if is_short else (place, digits),
            )
            candidates.append((rank, Found(place, token, name)))
    if not candidates:
        return Found(0, "", "", _no_number(doubt))
    rank, best = max(candidates)
    rivals = [other.number for other_rank, other in candidates if other_rank == rank and other.number != best.number]
    return best._replace(fault=says_both(rivals[0], best.number)) if rivals else best


def _has_other_number(label: Label, token: str) -> bool:
    return any(other != token and not _is_short(other) for other in label.tokens)


def _no_number(doubt: str) -> str:
    if doubt:
        return tr("{number} may be a date. If it is a hospital number, put it in the patient list.", number=doubt)
    return tr("No folder gives a hospital number. Patients are never matched by name alone.")


def says_both(first: str, second: str) -> str:
    """The fault of a path with two hospital numbers or two stages."""
    return tr('This path says both "{first}" and "{second}".', first=first, second=second)


def _in_file(labels: Sequence[Label], stem: str, known: Mapping[str, str]) -> Found | None:
    """Cameras and people number files too, so a file's number needs a stage beside it, or the list's word."""
    label, place, stem = labels[-1], len(labels) - 1, unicodedata.normalize("NFKC", stem)
    for whole in label.tokens:
        token, lead = _trimmed(whole, r"-\d\d?$", known), stem.partition(whole)[0]
        is_known, is_long = _key_in(token, known) is not None, digits_in(token.lstrip("0")) > 3
        if _CAMERA_FILE.search(lead + token) or _YEAR_OR_MONTH.fullmatch(token):
            continue
        if compact_date(token) and not is_known:
            continue
        # After the number, a word is as likely to describe the photo as to name the child.
        name = " ".join(word for word in label.name.split() if word in lead)
        has_stage = label.stage or label.name_or_stage
        if (
            _is_vouched(token, label.name, known)
            or (is_known and is_long and digits_in(token) > 4)
            or (has_stage and name and is_long and digits_in(token) > 4 and not _PHONE_OR_DAY.fullmatch(token))
            or (has_stage and not lead and not _is_short(token))
            or (has_stage and not lead and is_known and not _has_name_above(labels, place))
        ):
            return Found(place, token, name)
    return None


def find_number(labels: Sequence[Label], stem: str, known: Mapping[str, str]) -> Found:
    """The likeliest hospital number, from the chosen folder, those below it and, last in `labels`, the file."""
    folder, file = _in_folders(labels, known), _in_file(labels, stem, known)
    if not file or not folder.number:
        return file or folder
    folder_known, file_known = (_key_in(found.number, known) is not None for found in (folder, file))
    if number_key(folder.number).lstrip("0") in number_key(file.number):
        return folder
    if folder.place == 0 and not folder_known and digits_in(folder.number) < 5:
        return file
    if digits_in(file.number.lstrip("0")) < 5 or (not file_known and _PHONE_OR_DAY.fullmatch(file.number)):
        return folder
    if _is_short(folder.number) and not folder.name:
        return file
    return folder if folder_known and not file_known else folder._replace(fault=says_both(folder.number, file.number))
