"""The landmark file: JSON that ties a marking to its photo."""

import json
from pathlib import Path
from typing import Annotated, Any

import msgspec

from cheilo.anatomy.checks import check_positions
from cheilo.anatomy.cleft import Cleft
from cheilo.anatomy.landmarks import Landmarks
from cheilo.arrays import Point
from cheilo.errors import CheiloError
from cheilo.files import PathLike, read_file, write_file
from cheilo.photo.photo import Orientation, Photo
from cheilo.text import tr

FORMAT = 1
MAX_FILE_MB = 1
MAX_POINTS = 1000


class _PhotoRecord(msgspec.Struct):
    sha256: str
    width: int
    height: int
    flipped: bool = False
    quarter_turns: Annotated[int, msgspec.Meta(ge=0, le=3)] = 0


class _Versioned(msgspec.Struct):
    format: int = FORMAT


class _LandmarkFile(msgspec.Struct):
    points: Annotated[dict[str, Any], msgspec.Meta(max_length=MAX_POINTS)]
    cleft: dict[str, str] | None = None
    photo: _PhotoRecord | None = None
    mm_per_pixel: Annotated[float, msgspec.Meta(gt=0, le=100)] | None = None
    confirmed: list[str] | None = None
    confidence: dict[str, Annotated[float, msgspec.Meta(ge=0, le=1)]] = {}
    cleft_confirmed: bool = True


def read_landmarks(path: PathLike, photo: Photo) -> tuple[Photo, Landmarks]:
    """Read the marking of `photo`. The photo comes back too, turned or flipped as it was when marked."""
    content = read_file(path, MAX_FILE_MB)
    try:
        return decode_landmarks(content, photo)
    except CheiloError as error:
        raise CheiloError(f"{Path(path).name}: {error}") from error


def write_landmarks(path: PathLike, photo: Photo, landmarks: Landmarks) -> None:
    """Save a marking, whole or partial, with the identity of its photo."""
    write_file(path, encode_landmarks(photo, landmarks))


def decode_landmarks(content: bytes, photo: Photo) -> tuple[Photo, Landmarks]:
    """As `read_landmarks`, from the file's bytes."""
    try:
        # json takes the byte-order marks and UTF-16 that Windows editors save, and lets NaN reach a clear message.
        fields = json.loads(content, object_pairs_hook=plain_keys)
        json.dumps(fields, ensure_ascii=False).encode()  # Refuses half a surrogate pair, which cannot be saved again.
        found = msgspec.convert(fields, _Versioned, strict=False).format
        if found != FORMAT:
            raise CheiloError(
                tr("The landmark file has format {found}; this Cheilo reads {known}.", found=found, known=FORMAT)
            )
        record = msgspec.convert(fields, _LandmarkFile, strict=False)
    except (ValueError, RecursionError) as error:
        raise CheiloError(tr("This is not a landmark file: {reason}.", reason=error)) from error
    if record.photo:
        as_marked = Orientation(record.photo.flipped, record.photo.quarter_turns)
        photo = photo.reoriented(photo.orientation.inverse().then(as_marked))
        if (record.photo.sha256, (record.photo.width, record.photo.height)) != (photo.sha256, photo.size):
            raise CheiloError(tr("These landmarks belong to another photo."))
    points = parse_points(record.points)
    confirmed = set(points if record.confirmed is None else record.confirmed)
    landmarks = Landmarks(
        cleft=parse_cleft(record.cleft or {}),
        points=points,
        proposed={name: record.confidence.get(name, 0.0) for name in points if name not in confirmed},
        cleft_confirmed=record.cleft_confirmed and bool(record.cleft),
        mm_per_pixel=record.mm_per_pixel,
    )
    check_positions(landmarks, photo.size)
    return photo, landmarks


def encode_landmarks(photo: Photo, landmarks: Landmarks) -> bytes:
    """As `write_landmarks`, to bytes."""
    record = {
        "format": FORMAT,
        "cleft": landmarks.cleft,
        "cleft_confirmed": landmarks.cleft_confirmed,
        "points": {name: (float(x), float(y)) for name, (x, y) in landmarks.points.items()},
        "confirmed": [name for name in landmarks.points if name not in landmarks.proposed],
        "confidence": {name: float(confidence) for name, confidence in landmarks.proposed.items()},
        "mm_per_pixel": landmarks.mm_per_pixel,
        "photo": _PhotoRecord(photo.sha256, *photo.size, photo.orientation.flipped, photo.orientation.quarter_turns),
    }
    return msgspec.json.format(msgspec.json.encode(record)) + b"\n"


def plain_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A JSON object with its keys trimmed and in lower case. A repeated key would silently lose a value."""
    fields: dict[str, Any] = {}
    for key, value in pairs:
        name = key.strip().lower()
        if name in fields:
            raise CheiloError(tr("{name} is given twice.", name=name))
        fields[name] = value
    return fields


def parse_cleft(sides: dict[str, str]) -> Cleft:
    """A `cleft` object of a landmark or cohort file."""
    try:
        return Cleft(**{side.strip().lower(): extent.strip().lower() for side, extent in sides.items()})  # type: ignore[arg-type]
    except (TypeError, ValueError) as error:
        raise CheiloError(
            tr(
                'The cleft {found} is unknown: "right" and "left" are each none, microform, incomplete, complete '
                "or repaired.",
                found=json.dumps(sides, ensure_ascii=False),
            )
        ) from error


def parse_points(positions: dict[str, Any]) -> dict[str, Point]:
    """A `points` object of a landmark or cohort file. A null position is a point that is not placed."""
    points = {}
    for name, position in positions.items():
        try:
            if position is not None:
                points[name.strip().lower()] = msgspec.convert(position, Point, strict=False)
        except msgspec.ValidationError as error:
            raise CheiloError(tr("Landmark {name} must be two numbers, [x, y].", name=name)) from error
    return points
