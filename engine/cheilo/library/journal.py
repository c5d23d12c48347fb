"""Reading the log of changes and exports; the recent list; the clinic's settings."""

import datetime
from dataclasses import dataclass
from pathlib import Path

import msgspec

from cheilo.library.database import from_json
from cheilo.library.records import Consent, Line, Notes, Patient, field_label
from cheilo.library.store import Library, checked
from cheilo.text import tr, translatable

MAX_RECENT = 12


@dataclass(frozen=True)
class LogEntry:
    """One change or export, in the user's language. `patient` is empty if it concerns nobody in particular."""

    at: datetime.datetime
    user: str
    action: str
    patient: str
    detail: str


def read_log(library: Library, patient_id: str | None = None, limit: int = -1) -> list[LogEntry]:
    """The log, newest first."""
    rows = library.rows(
        "SELECT at, user, action, patient, data, detail FROM log LEFT JOIN patients ON id = patient"
        f" WHERE {'patient = ?' if patient_id else '? IS NULL'} ORDER BY position DESC LIMIT ?",
        patient_id,
        limit,
    )
    return [
        LogEntry(
            datetime.datetime.fromisoformat(at),
            user,
            tr(action),
            from_json(data, Patient).title if data else tr("Erased patient") if patient else "",
            ", ".join(map(_in_words, from_json(detail, list[str]))),
        )
        for at, user, action, patient, data, detail in rows
    ]


def _in_words(detail: str) -> str:
    name, _, answer = detail.partition("=")
    return f"{field_label(name)}: {Consent(answer).label}" if answer in list(Consent) else field_label(detail)


def remember(library: Library, item: Patient | Path) -> None:
    """Put a patient or a loose photo's path, which may carry a name, at the head of the recent list."""
    row = (item.id, None) if isinstance(item, Patient) else (None, str(item))
    with library.writing() as db:
        db.execute("INSERT OR REPLACE INTO recent (patient, path) VALUES (?, ?)", row)
        db.execute("DELETE FROM recent ORDER BY position DESC LIMIT -1 OFFSET ?", (MAX_RECENT,))


def recent(library: Library) -> list[Patient | Path]:
    """The patients and loose photos that were opened last, newest first."""
    with library.reading():
        rows = library.rows("SELECT patient, path FROM recent ORDER BY position DESC")
        items = [library.get(Patient, patient_id) if patient_id else Path(path) for patient_id, path in rows]
    return [item for item in items if isinstance(item, Path) or not item.deleted]


class Clinic(msgspec.Struct, frozen=True):
    """`advice` is the handout's text by language code, where the clinic has written its own.

    `follow_up_months` are the times after surgery at which the clinic wants a photo.
    """

    name: Line = ""
    contact: Notes = ""
    advice: dict[str, Notes] = {}
    follow_up_months: tuple[float, ...] = (6.0, 12.0)
    idle_lock_minutes: int = 10


def clinic(library: Library) -> Clinic:
    """The clinic's settings."""
    return library.setting("clinic", Clinic) or Clinic()


def save_clinic(library: Library, **changes: object) -> Clinic:
    """Change some of the clinic's settings."""
    with library.writing():
        library.set_setting("clinic", checked(msgspec.structs.replace(clinic(library), **changes)))
        library.log(translatable("Clinic settings changed"))
        return clinic(library)
