"""What one folder's or file's name says, in English, Chinese and pinyin."""

import datetime
import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from cheilo.library.importing.dates import readings
from cheilo.library.records import DAYS_PER_MONTH, Stage, View


def _words(latin: str, *chinese: str) -> re.Pattern[str]:
    return re.compile("|".join((rf"(?<![a-z])(?:{latin})(?![a-z])", *chinese)), re.IGNORECASE)


_OPERATION = r"(?:[ ._-]?(?:op|operative|operation|surgery|surgical|repair))"
_STAGES = {
    Stage.PRE: _words(f"(?:pre|before){_OPERATION}?|shu[ _-]?qian", "手?[术術]前"),
    Stage.INTRA: _words(f"(?:intra|during){_OPERATION}?|shu[ _-]?zhong", "手?[术術]中"),
    Stage.POST: _words(
        f"(?:post|after){_OPERATION}?|follow[ _-]?ups?|shu[ _-]?hou|suifang|fucha|fuzhen",
        "手?[术術][后後]|随访|隨訪|[复複復][查诊診]|回診|追蹤|拆[线線]",
    ),
}
# Before or after something else than the lip's repair.
_OTHER_TREATMENT = _words(
    "(?:pre|before|post|after)[ _-]?(?:(?-i:NAM|nam)|mou?lding|taping|adhesion|revision|palatoplasty|palate|maxilla)",
    "(?:二期|二次|(?<!唇)[腭顎]裂)(?:修[复復])?手?[术術][前中后後]",
)
_ALSO_A_NAME = _words(f"(?:post|shu[ _-]?(?:qian|zhong|hou)|fuzhen)(?!{_OPERATION}(?![a-z]))")
# Carries such a word past the other patterns, to its place in the name.
_STAND_IN = "\ua66e"
_VIEWS = {
    View.BELOW: _words("basal|submental|below|worms?[ _-]?eye", "仰[视視头頭位面]|鼻底|[颏頦]下"),
    View.PROFILE: _words("profile|lateral|side", "[侧側][面位貌脸臉]"),
    View.OTHER: _words("oblique|intra[ _-]?oral|palatal|occlusal|x[ _-]?ray", "口[内內]|斜[位面侧側]|45[°度]"),
    View.FRONTAL: _words("frontal|front", "正[面位]"),
}
_MONTH = "jan(?:uary)?|feb(?:ruary)?|march|april|june?|july?|august|mar|apr|may|aug|(?:sept?|oct|nov|dec)(?:[eo]m?ber)?"
_YEAR_FOLDER = re.compile(r"(?:19|20)\d\d年?")
_MONTH_FOLDER = re.compile(rf"(?:(?:19|20)\d\d[-._ 年]?)?(?:(?:0?[1-9]|1[0-2])月?|{_MONTH})", re.IGNORECASE)
_DATE = re.compile(
    r"(?<![0-9a-z])(?:\d{4}[-._ 年]\d\d?[-._ 月]\d\d?日?|\d\d?[-.]\d\d?[-.]\d{4}"
    rf"|\d\d?[ -]?(?:{_MONTH})[ -]?(?:19|20)\d\d)(?!\d)",
    re.IGNORECASE,
)
# Digits that number no patient and time no visit: part of a date, a bed, a batch, an age, a span of time.
_COUNTED = re.compile(
    r"\d{4}年(?:\d\d?月)?|(?<!\d)(?:\d\d?月\d\d?[日号號]?|\d{1,3}(?:[批期组組床岁歲例届屆次]|周[岁歲])|\d\d?[-~]\d\d?[个個]月)"
)
_DURATION = re.compile(
    r"(?<![\d.])(?!0\d\d|\d+ ?周[^\W\d_半照])"
    r"(\d{1,3}(?:\.\d+)?|(?<![^\W\d_年])[一二两兩三四五六七八九十半]{1,3})[ _-]?([个個]半)?"
    r"(?:(years?|yrs?|y|年)|(months?|mos?|mths?|m|[个個]?月|yue)|(weeks?|wks?|w|[周週]|星期)|(days?|d|天))(?![a-z])(半)?",
    re.IGNORECASE,
)
_AGE = re.compile(r"(?<![0-9a-z-])\d\d?(?: ?(?:months?|years?|[个個]月)|mos?|yrs?|[my月])(?![0-9a-z])", re.IGNORECASE)
_NUMERALS = dict(zip("一二三四五六七八九两兩", (*range(1, 10), 2, 2), strict=True))
_FILLER = _words(
    r"patient|case|id|no|mrn|photos?|pictures?|left|right|bilateral|unilateral|complete|incomplete|cleft|lip|copy|new"
    r"|[ub]cl[pa]?(?!-?\d)|and|dcim|jpe?g|raw|originals?|edited|selected|repair|male|female"
    r"|immediate|early|late|final|results?|views?|close[ _-]?up|smil(?:e|ing)",
    r"第.{1,2}次|第(?=[\d一二三四五六七八九十])|[对對]比|原[图圖]|患者|患[儿兒]|住院[号號]|病[案历歷][号號]|[编編][号號]|照片|副本"
    r"|[左右双雙单單][侧側]|不?完全性?|唇[腭顎]?裂|手[术術]|已整理|(?<![^\W\d_])[男女](?![^\W\d_])",
)
# Folders that hold a visit of one child or the photos of many. Their numbers are counts.
_HEADING = _words(
    "mission|batch|trip|campaign|archive|backup|folder|group|dis[ck]|dvd|cd|visit|surgery|operation|smile[ _]?train",
    "新建文件[夹夾]|新增資料夾|批次|[义義][诊診]|光[盘碟]",
)
# The same, or a surname.
_HEADING_OR_NAME = _words(f"day|week|month|year|ward|bed|room|camp|box|team|part|{_MONTH}")
# A capitalised word before a number is a name, and other short ones are part of it: Li-0012345, KE-NBO-001, zy001.
_TOKEN = r"(?-i:(?:[A-Z]{1,4}-)*(?:[A-Z]{0,4}|[a-z]{1,4})-?)\d[0-9a-z]*(?:-[a-z]{0,2}\d+[a-z]?)*(?-i:-[A-Z]\b)?"
# One number in groups, as in 2019_0001, 19.001 or 123 456 7890. Its last group alone would join different children.
_GROUPED = (
    r"(?<!\d)(?:\d{3,4}(?![._ ](?:19|20)\d\d(?![._ ]?\d))(?:[._ ]\d{3,5})+"
    r"|\d\d[._](?!19\d\d|20\d\d)\d{3,4})(?![0-9a-z])"
)
# Where words were typed with no space between them: ZhangSanPreOpFront, 0012345zhangsan.
_JOINT = re.compile(r"(?<=[a-z])(?=(?:Pre|Post)-?[Oo]p)|(?<=[et][Oo]p)(?=[A-Z])|(?<=\d{4})(?=[A-Za-z]{4})")


@dataclass(frozen=True)
class Label:
    """What a name says. A word such as Post is read as written, and noted so that other paths can overrule that."""

    stages: tuple[Stage, ...]
    date: datetime.date | None
    months: float | None
    view: View | None
    tokens: tuple[str, ...]
    name: str
    # In `name` if it is written like one, as in "Emily Post"; else in `stages`.
    name_or_stage: str
    is_heading: bool
    may_be_count: bool
    # How many folders a calendar would have in this one: 12 in a year, 31 in a month.
    calendar_size: int

    @property
    def stage(self) -> Stage | None:
        """None also for "before and after", which says nothing about one photo."""
        return self.stages[0] if len(self.stages) == 1 else None


def stages_in(text: str) -> tuple[Stage, ...]:
    """Every stage that has a word in `text`."""
    return tuple(stage for stage, pattern in _STAGES.items() if pattern.search(text))


def _count(text: str) -> float:
    if text[0].isdigit():
        return float(text)
    tens, ten, units = text.rpartition("十")
    return 0.5 if text == "半" else (10 * _NUMERALS.get(tens, 1) if ten else 0) + _NUMERALS.get(units, 0)


def _months(text: str) -> float | None:
    found = [
        (_count(count) + 0.5 * bool(half or and_half))
        * (12 if years else 1 if months else (7 if weeks else 1) / DAYS_PER_MONTH)
        for count, half, years, months, weeks, _, and_half in _DURATION.findall(text)
    ]
    return round(sum(found), 2) if found and sum(found) <= 1200 else None


def _without(text: str, *patterns: re.Pattern[str]) -> str:
    for pattern in patterns:
        text = pattern.sub(" ", text)
    return text


def _words_beside(word: re.Match[str]) -> list[str]:
    """The words in Latin letters that touch `word`, less those that describe a photo."""
    before, after = (
        _without(side, *_STAGES.values(), _DURATION, _HEADING, _FILLER, _HEADING_OR_NAME)
        for side in (word.string[: word.start()], word.string[word.end() :])
    )
    beside = re.findall(r"([^\W\d_]{2,})[ ,_-]{1,2}$", before) + re.findall(r"^[ ,_-]{1,2}([^\W\d_]{2,})", after)
    return [other for other in beside if other.lower() != other.upper()]


def _name_or_stage(text: str) -> tuple[str, str]:
    """A stage's word that may be part of a name, and `text`, with a stand-in for it if it is written like one."""
    found = _ALSO_A_NAME.search(text)
    if not found:
        return "", text
    word, beside = found.group(), _words_beside(found)
    is_capital = word[0].isupper()
    if any(other[0].isupper() == is_capital for other in beside) and (is_capital or re.search(r"[\d/]", text)):
        return word, f"{text[: found.start()]}{_STAND_IN}{text[found.end() :]}"
    return word if beside or (is_capital and re.search(r"\d{3}|/", text)) else "", text


@lru_cache(maxsize=64)
def read_label(spelling: str, number: str = "") -> Label:
    """Read one name. `number` is a hospital number that is known to stand in it, whatever its shape."""
    spelling = unicodedata.normalize("NFKC", spelling).strip()
    text = _JOINT.sub(" ", spelling.replace(number, " / ", 1) if number else spelling)
    text = re.sub(r"(?i)(?<![a-z])pod ?(\d\d?)(?!\d)", r"post-op \1d", text)
    view = next((view for view, pattern in _VIEWS.items() if pattern.search(text)), None)
    day_first, month_first = readings(spelt.group()) if (spelt := _DATE.search(text)) else (None, None)
    date = day_first or month_first if day_first is None or month_first in (None, day_first) else None
    word, text = _name_or_stage(_without(text, _DATE, _COUNTED, _OTHER_TREATMENT, *_VIEWS.values()))
    stages, is_heading = stages_in(text), bool(_HEADING.search(_without(text, *_STAGES.values())))
    # "Post 2" is a second visit, and Windows calls a second folder "Mary (2)".
    is_numbered = bool(re.search(r"\(\d\)$", text) or (stages and re.search(r"\d$", text)))
    text = _without(text, *_STAGES.values(), _HEADING, _FILLER)
    # Elsewhere, what looks like a time is an age or part of a name, such as 一天 or 周.
    months = _months(text) if stages or word or not _DURATION.sub("", text).strip() else None
    text = _without(text, _AGE if months is None else _DURATION)
    tokens = [token.lstrip("-") for token in re.findall(rf"{_GROUPED}|(?<![a-z]){_TOKEN}|\d+", text, re.IGNORECASE)]
    for token in tokens:
        text = text.replace(token, " ", 1)
    name = " ".join(re.findall(r"[^\W\d_]+(?:['’·-][^\W\d_]+)*", text)).replace(_STAND_IN, word)
    return Label(
        stages=stages,
        date=date,
        months=months,
        view=view,
        tokens=(number, *tokens) if number else tuple(tokens),
        name=name,
        name_or_stage=word,
        is_heading=is_heading or bool(_HEADING_OR_NAME.fullmatch(name)),
        may_be_count=is_numbered or bool(_HEADING_OR_NAME.search(name)),
        calendar_size=12 if _YEAR_FOLDER.fullmatch(spelling) else 31 if _MONTH_FOLDER.fullmatch(spelling) else 0,
    )
