"""Model files: one JSON document of weights and counts. It holds no code, and no patient's data."""

import hashlib
import math
from dataclasses import fields, is_dataclass
from functools import cache
from pathlib import Path
from typing import Annotated, Any

import msgspec
import numpy as np

import cheilo_assets
from cheilo.anatomy.cleft import Cleft, Extent
from cheilo.anatomy.measures import KEYS
from cheilo.anatomy.names import OUTLINE
from cheilo.arrays import Floats
from cheilo.errors import CheiloError
from cheilo.files import PathLike, read_file, write_file
from cheilo.networks import BPNetwork
from cheilo.outcome.cases import KNOWN, MOVING, Cases
from cheilo.outcome.cohort import Visit
from cheilo.outcome.correction import Correction, Inputs
from cheilo.outcome.model import Model, Part
from cheilo.outcome.ranges import Ranges
from cheilo.outcome.revision import RevisionModel
from cheilo.outcome.starter import Familiar, Starter
from cheilo.text import tr

# A stored model's meaning includes the rule and the inputs that it corrects: changing those needs a new format.
FORMAT = 1
MAX_FILE_MB = 20
MAX_NAME_LENGTH = 80
STARTER_FILE = cheilo_assets.ROOT / "outcome" / "starter.json"
_KIND = "cheilo-model"
# Far above any trained value, and too low for a prediction to overflow.
_LARGEST = 1e12
_Share = Annotated[float, msgspec.Meta(ge=0, le=1)]
_Count = Annotated[int, msgspec.Meta(ge=1)]


class _Header(msgspec.Struct):
    kind: str
    format: int


@cache
def starter_model() -> Model:
    """The model that ships with Cheilo: trained on simulated data, not validated on patients."""
    return _model(_record(STARTER_FILE.read_bytes()))


def load_model(path: PathLike) -> Model:
    """Read a model file."""
    content = read_file(path, MAX_FILE_MB)
    try:
        return decode_model(content)
    except CheiloError as error:
        raise CheiloError(f"{Path(path).name}: {error}") from error


def save_model(path: PathLike, model: Model) -> None:
    """Write a model file, whole or not at all."""
    write_file(path, encode_model(model))


def encode_model(model: Model) -> bytes:
    """The bytes of a model file."""
    return msgspec.json.encode({"kind": _KIND, "format": FORMAT, **_plain(model)}) + b"\n"


def versioned(model: Model) -> Model:
    """The model as it will load from its file, under a version that is the digest of all but its name."""
    record = msgspec.json.decode(encode_model(model))
    return _model(record | {"version": _digest(record)})


def decode_model(content: bytes) -> Model:
    """As `load_model`, from the file's bytes."""
    record = _record(content)
    if _digest(record) != record.get("version"):
        raise CheiloError(tr("The model file is damaged: its content does not match its version."))
    model = _model(record)
    try:
        _try_out(model)
    except ValueError as error:
        raise _damaged(error) from error
    return model


def _try_out(model: Model) -> None:
    """Tables that do not fit each other, or the inputs, fail on any points at all."""
    points = {name: (math.cos(place), math.sin(place)) for place, name in enumerate(KNOWN)}
    for right, procedure in ((Extent.NONE, "millard"), (Extent.COMPLETE, "mulliken")):
        cleft = Cleft(right, Extent.COMPLETE)
        cases, part = Cases.of([Visit("", procedure, 12, cleft, points, {})]), model.part(cleft.is_bilateral)
        part.predict(cases)
        part.strangeness(cases)
        if model.revision:
            model.revision.risk(cases, model.is_simulated)


def _damaged(reason: Exception) -> CheiloError:
    return CheiloError(tr("The model file is damaged: {reason}.", reason=reason))


def _digest(record: dict[str, Any]) -> str:
    return hashlib.sha256(msgspec.json.encode(record | {"name": "", "version": ""}, order="sorted")).hexdigest()[:8]


def _plain(value: Any) -> Any:
    if isinstance(value, BPNetwork):
        description, arrays = value.to_arrays()
        return {"description": description, "arrays": {name: _plain(array) for name, array in arrays.items()}}
    if isinstance(value, np.ndarray):
        # Multiples of 1e-7 are short to write, and come back from the file unchanged.
        return (np.round(value, 7) + 0.0).tolist()
    if is_dataclass(value):
        return {field.name: _plain(getattr(value, field.name)) for field in fields(value)}
    return value


def _record(content: bytes) -> dict[str, Any]:
    try:
        record = msgspec.json.decode(content, type=dict[str, Any])
        header = msgspec.convert(record, _Header)
    except (ValueError, RecursionError) as error:
        raise CheiloError(tr("This is not a Cheilo model file.")) from error
    if header.kind != _KIND:
        raise CheiloError(tr("This is not a Cheilo model file."))
    if header.format != FORMAT:
        raise CheiloError(
            tr("The model has format {found}; this Cheilo reads {known}.", found=header.format, known=FORMAT)
        )
    return record


def _model(record: dict[str, Any]) -> Model:
    try:
        return Model(
            name=msgspec.convert(record["name"], Annotated[str, msgspec.Meta(max_length=MAX_NAME_LENGTH)]),
            version=msgspec.convert(record["version"], str),
            unilateral=_part(record["unilateral"]),
            bilateral=_part(record["bilateral"]),
            revision=_revision(record["revision"]) if record["revision"] else None,
            is_simulated=msgspec.convert(record["is_simulated"], bool),
        )
    except (ValueError, KeyError, TypeError, AttributeError, OverflowError) as error:
        raise _damaged(error) from error


def _array(values: Any, *shape: int) -> Floats:
    array = np.array(values, dtype=np.float64)
    if not (np.abs(array) < _LARGEST).all() or (shape and array.shape != shape):
        raise ValueError(tr("a table has the wrong size, or holds something that is no number"))
    return array


def _network(record: Any) -> BPNetwork:
    return BPNetwork.from_arrays(record["description"], {name: _array(each) for name, each in record["arrays"].items()})


def _familiar(record: Any) -> Familiar:
    size = len(record["centre"])
    return Familiar(_array(record["centre"], size), _array(record["whitening"], size, size))


def _correction(record: Any) -> Correction:
    size = len(record["inputs"]["centre"])
    return Correction(
        inputs=Inputs(*(_array(record["inputs"][name], size) for name in ("centre", "reach", "gain"))),
        linear=_array(record["linear"], size + 1, 2 * len(MOVING)),
        outline=_array(record["outline"], size + 1, 2 * len(OUTLINE)),
        network=_network(record["network"]) if record["network"] else None,
        network_reads=_array(record["network_reads"], size + 1),
        network_share=msgspec.convert(record["network_share"], _Share),
    )


def _part(record: Any) -> Part:
    ranges = msgspec.convert(record["ranges"], Ranges)
    spans = _array([*ranges.radius.values(), *ranges.margin.values(), abs(ranges.slope)])
    if spans.min() < 0 or set(ranges.radius) != set(MOVING) or not set(ranges.margin) <= set(KEYS):
        raise ValueError(tr("its ranges are for other landmarks"))
    return Part(
        starter=Starter(_network(record["starter"]["network"]), _familiar(record["starter"]["familiar"])),
        ranges=ranges,
        correction=_correction(record["correction"]) if record["correction"] else None,
        familiar=_familiar(record["familiar"]) if record["familiar"] else None,
        patients=msgspec.convert(record["patients"], dict[str, _Count]),
    )


def _revision(record: Any) -> RevisionModel:
    return RevisionModel(
        base_rate=msgspec.convert(record["base_rate"], _Share),
        patients=msgspec.convert(record["patients"], _Count),
        classifier=_network(record["classifier"]) if record["classifier"] else None,
    )
