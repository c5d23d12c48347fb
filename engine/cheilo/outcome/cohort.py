"""The cohort file: JSON Lines, one follow-up visit a line, landmarks only (see docs/training.md)."""

import json
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Annotated, Any

import msgspec

from cheilo.anatomy.cleft import Cleft
from cheilo.anatomy.frame import mouth_width
from cheilo.anatomy.landmark_file import parse_cleft, parse_points
from cheilo.anatomy.names import BASE, EYES, required_names
from cheilo.anatomy.procedures import check_suits, find_procedure
from cheilo.arrays import Point, Points
from cheilo.errors import CheiloError
from cheilo.files import PathLike, read_file, write_file
from cheilo.outcome.cases import CARE, MAX_MONTHS
from cheilo.text import tr

FORMAT = 1
MAX_FILE_MB = 500

# An id that starts so marks a simulated patient, and any model that learns from one.
SIMULATED = "simulated-"
_MAX_COORDINATE = 1e7
# In mouth widths: no point of a face lies this far from its columella, and no two of a pair this close.
_FARTHEST = 20
_NEAREST = 0.01


@dataclass(frozen=True)
class Visit:
    """One patient's points before surgery and at one follow-up, each in its own photo's pixels."""

    patient: str
    # The id of a built-in procedure: a variant's `family`.
    procedure: str
    months: float
    cleft: Cleft
    before: Points
    after: Points
    age_months: float | None = None
    revised: bool | None = None
    # Those of CARE that are recorded.
    care: Mapping[str, bool] = field(default_factory=dict)
    # Where the visit stands in its file, if it came from one; and in which, if there were several.
    line: int | None = field(default=None, compare=False)
    file: str | None = field(default=None, compare=False)

    @property
    def is_simulated(self) -> bool:
        """Whether the patient was made up."""
        return self.patient.startswith(SIMULATED)


_Months = Annotated[float, msgspec.Meta(ge=0, le=MAX_MONTHS)]


class _Line(msgspec.Struct):
    patient: str | int
    procedure: str
    months: _Months
    cleft: dict[str, str]
    before: dict[str, Any]
    after: dict[str, Any]
    age_months: _Months | None = None
    revised: bool | None = None
    moulding: bool | None = None
    lip_adhesion: bool | None = None
    primary_rhinoplasty: bool | None = None
    cleft_palate: bool | None = None


def read_cohort(path: PathLike) -> list[Visit]:
    """Every visit of a cohort file, in order, or a `CheiloError` with the line and the cause."""
    content = read_file(path, MAX_FILE_MB)
    try:
        return decode_cohort(content)
    except CheiloError as error:
        raise CheiloError(f"{Path(path).name}: {error}") from error


def read_cohorts(paths: Sequence[PathLike]) -> list[Visit]:
    """Several centres' files, pooled in order. An id in two files is taken for one patient, who is never split."""
    if len(paths) == 1:
        return read_cohort(paths[0])
    return [replace(visit, file=Path(path).name) for path in paths for visit in read_cohort(path)]


def decode_cohort(content: bytes) -> list[Visit]:
    """As `read_cohort`, from the file's bytes."""
    # JSON's own rule for byte-order marks and UTF-16. Bytes of another encoding can only be in an opaque id.
    text = content.decode(json.detect_encoding(content), errors="backslashreplace")
    family = cache(_family)
    visits = []
    for number, line in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), start=1):
        # Files that were joined end to end keep a byte-order mark each.
        if line := line.strip("\ufeff \t"):
            try:
                record = _parse(line)
                cleft = parse_cleft(record.cleft)
                visits.append(_visit(record, cleft, family(record.procedure, cleft), number))
            except CheiloError as error:
                raise CheiloError(tr("Line {number}: {reason}", number=number, reason=error)) from error
    if not visits:
        raise CheiloError(tr("The cohort is empty: it has no line with a visit."))
    return visits


def _parse(line: str) -> _Line:
    try:
        fields = msgspec.convert(json.loads(line), dict[str, Any])
        if "\\u" in line:
            # Refuses half a surrogate pair, which no report could hold.
            json.dumps(fields, ensure_ascii=False).encode()
        # Data frames write an empty cell as NaN, which equals nothing, or as no text.
        fields = {key: value for key, value in fields.items() if value == value and value != ""}
        if fields.get("format", FORMAT) != FORMAT:
            raise CheiloError(
                tr("The visit has format {found}; this Cheilo reads {known}.", found=fields["format"], known=FORMAT)
            )
        return msgspec.convert(fields, _Line, strict=False)
    except json.JSONDecodeError as error:
        raise CheiloError(
            tr(
                "This is not one whole JSON object: {reason} at column {column}. A cohort has one visit a line.",
                reason=error.msg,
                column=error.colno,
            )
        ) from error
    except (ValueError, RecursionError) as error:
        raise CheiloError(tr("This is not a visit: {reason}.", reason=error)) from error


def _family(procedure_id: str, cleft: Cleft) -> str:
    procedure = find_procedure(procedure_id)
    check_suits(procedure, cleft)
    return procedure.family


def _visit(record: _Line, cleft: Cleft, family: str, line: int) -> Visit:
    patient = str(record.patient).strip()
    if not patient:
        raise CheiloError(tr('"patient" is empty. Visits are grouped by it.'))
    care = {item: getattr(record, item) for item in CARE if getattr(record, item) is not None}
    before, after = _points(record.before), _points(record.after)
    visit = Visit(patient, family, record.months, cleft, before, after, record.age_months, record.revised, care, line)
    check_visit(visit)
    return visit


def _points(positions: dict[str, Any]) -> dict[str, Point]:
    # One conversion for a whole photo is many times faster; `parse_points` names the fault and tidies the names.
    try:
        points = msgspec.convert(positions, dict[str, Point])
    except msgspec.ValidationError:
        return parse_points(positions)
    names = "".join(points)
    return points if names.islower() and names.isidentifier() else parse_points(positions)


def check_visit(visit: Visit) -> None:
    """Raise `CheiloError` unless both photos' points are whole, and sound enough to compute with."""
    for photo, points, needed in (("before", visit.before, required_names(visit.cleft)), ("after", visit.after, BASE)):
        if missing := [name for name in needed if name not in points]:
            raise CheiloError(tr('"{photo}" lacks these landmarks: {names}.', photo=photo, names=", ".join(missing)))
        for name, (x, y) in points.items():
            if not (abs(x) < _MAX_COORDINATE and abs(y) < _MAX_COORDINATE):
                raise CheiloError(tr('Landmark {name} of "{photo}" is no position in a photo.', name=name, photo=photo))
        width = mouth_width(points)
        for pair in (("ch_r", "ch_l"), EYES, ("sn", "sbal_r"), ("sn", "sbal_l"), ("al_r", "al_l"), ("sn", "sti")):
            if (
                pair[0] in points
                and pair[1] in points
                and math.dist(*map(points.__getitem__, pair)) <= _NEAREST * width
            ):
                raise CheiloError(
                    tr(
                        'Landmarks {first} and {second} of "{photo}" coincide.',
                        first=pair[0],
                        second=pair[1],
                        photo=photo,
                    )
                )
        for name in needed:
            if math.dist(points[name], points["sn"]) > _FARTHEST * width:
                raise CheiloError(
                    tr(
                        'Landmark {name} of "{photo}" is too far away for a mouth of this width.',
                        name=name,
                        photo=photo,
                    )
                )


def encode_cohort(visits: Iterable[Visit]) -> bytes:
    """The bytes of a cohort file."""

    def rounded(points: Points) -> dict[str, Point]:
        return {name: (round(float(x), 3), round(float(y), 3)) for name, (x, y) in points.items()}

    lines = (
        {
            "patient": visit.patient,
            "procedure": visit.procedure,
            "age_months": visit.age_months,
            "months": visit.months,
            "cleft": visit.cleft,
            "before": rounded(visit.before),
            "after": rounded(visit.after),
            "revised": visit.revised,
            **{item: visit.care.get(item) for item in CARE},
        }
        for visit in visits
    )
    return msgspec.json.Encoder().encode_lines(
        {key: value for key, value in line.items() if value is not None} for line in lines
    )


def write_cohort(path: PathLike, visits: Iterable[Visit]) -> None:
    """Save a cohort file, whole or not at all."""
    write_file(path, encode_cohort(visits))
