"""The clinic's models: numbered, with one default, and with the patients whom each one learnt from."""

import datetime
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import msgspec

from cheilo.errors import CheiloError
from cheilo.library.database import from_json
from cheilo.library.records import new_id, now
from cheilo.library.store import Library, to_json
from cheilo.outcome import Model, decode_model, encode_model, starter_model
from cheilo.text import tr, translatable

# A merged duplicate still counts as consenting while the record that was kept does.
_WITHDRAWN = """
    SELECT count(*) FROM model_patients AS used WHERE model = ? AND NOT EXISTS (
        SELECT 1 FROM summaries WHERE patient = used.patient AND consent_train = 'given'
    ) AND NOT EXISTS (
        SELECT 1 FROM patients JOIN summaries ON patient = merged_into
        WHERE id = used.patient AND consent_train = 'given'
    )
"""


class _Stored(msgspec.Struct):
    added: datetime.datetime
    name: str
    version: str
    patients: int
    report: dict[str, Any]


@dataclass(frozen=True)
class ModelVersion:
    """`withdrawn` counts the patients behind it who have since withdrawn consent, or been deleted or erased."""

    number: int
    added: datetime.datetime
    name: str
    version: str
    patients: int
    report: dict[str, Any]
    is_default: bool
    withdrawn: int


def add_model(
    library: Library,
    model: Model,
    patient_ids: Iterable[str],
    *,
    make_default: bool,
    report: Mapping[str, Any] | None = None,
) -> ModelVersion:
    """Keep a model that was trained on these patients, or, with none, imported. `report` must name no patient."""
    model_id, stored = new_id(), _Stored(now(), model.name, model.version, model.patients, dict(report or {}))
    content = encode_model(model)
    # One that could not be read back would stop every prediction.
    decode_model(content)
    with library.writing() as db:
        row = (model_id, to_json(stored), content)
        number = db.execute("INSERT INTO models (id, data, content) VALUES (?, ?, ?)", row).lastrowid
        db.executemany(
            "INSERT INTO model_patients VALUES (?, ?)", [(model_id, patient) for patient in set(patient_ids)]
        )
        library.log(translatable("Model added"), detail=[str(number)])
        if make_default:
            set_default_model(library, number)
        return model_versions(library)[0]


def model_versions(library: Library) -> list[ModelVersion]:
    """Newest first."""
    with library.reading():
        default = library.setting("default_model", str)
        return [
            ModelVersion(
                number,
                **msgspec.structs.asdict(from_json(data, _Stored)),
                is_default=model_id == default,
                withdrawn=library.rows(_WITHDRAWN, model_id)[0][0],
            )
            for number, model_id, data in library.rows("SELECT number, id, data FROM models ORDER BY number DESC")
        ]


def _column(library: Library, name: str, number: int) -> Any:
    rows = library.rows(f"SELECT {name} FROM models WHERE number = ?", number)
    if not rows:
        raise CheiloError(tr("The library has no model number {number}.", number=number))
    return rows[0][0]


def load_model_version(library: Library, number: int) -> Model:
    """One of the library's models."""
    return decode_model(_column(library, "content", number))


def model_patients(library: Library, number: int | None = None) -> set[str]:
    """The ids of the patients whom a model, by default the one in use, learnt from."""
    model_id = library.setting("default_model", str) if number is None else _column(library, "id", number)
    return {patient for (patient,) in library.rows("SELECT patient FROM model_patients WHERE model = ?", model_id)}


def default_model(library: Library) -> Model:
    """The model that the clinic has chosen, or else the starter model."""
    rows = library.rows("SELECT content FROM models WHERE id = ?", library.setting("default_model", str))
    return decode_model(rows[0][0]) if rows else starter_model()


def set_default_model(library: Library, number: int | None) -> None:
    """Choose any version, as to roll back; None is the starter model."""
    with library.writing():
        library.set_setting("default_model", "" if number is None else _column(library, "id", number))
        library.log(translatable("Default model chosen"), detail=[] if number is None else [str(number)])


def remove_model(library: Library, number: int) -> None:
    """Drop a version for good. If it was the default, the starter model takes over; frozen predictions stay."""
    with library.writing() as db:
        model_id = _column(library, "id", number)
        db.execute("DELETE FROM models WHERE id = ?", (model_id,))
        library.mark_erased([model_id])
        library.log(translatable("Model removed"), detail=[str(number)])


def needs_retraining(library: Library) -> int:
    """How many of the patients behind the default model may no longer be trained on."""
    return int(library.rows(_WITHDRAWN, library.setting("default_model", str))[0][0])
