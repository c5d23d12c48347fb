"""An open library: its records, read and changed in transactions that are on disk when they return."""

import datetime
import getpass
import math
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any, Self, TypeVar

import msgspec

from cheilo.errors import CheiloError
from cheilo.files import write_file
from cheilo.library import index
from cheilo.library.database import Connection, explained, from_json
from cheilo.library.keys import Damaged, Header, seal, subkey, unseal
from cheilo.library.records import (
    PARENTS,
    Case,
    CasePhoto,
    Consent,
    Filed,
    Patient,
    Purpose,
    Record,
    Stage,
    Visit,
    new_id,
    now,
)
from cheilo.library.vault import original_name
from cheilo.text import tr, translatable

R = TypeVar("R", bound=Record)
T = TypeVar("T")
Edits = dict[str, list[str]]

REFUSALS_FILE = "refusals.bin"
_ADDED = {
    "patients": translatable("Patient added"),
    "visits": translatable("Visit added"),
    "photos": translatable("Photo added"),
    "predictions": translatable("Prediction shown"),
}
_CHANGED = {
    "patients": translatable("Patient changed"),
    "visits": translatable("Visit changed"),
    "photos": translatable("Photo changed"),
    "predictions": translatable("Prediction moved"),
}
_encoder = msgspec.json.Encoder(enc_hook=lambda number: number.tolist())


def to_json(value: object) -> str:
    """As the database keeps it. NumPy's numbers become plain ones."""
    return _encoder.encode(value).decode()


def checked(value: T) -> T:
    """The value as it will be read back. Raises now if it could not be."""
    try:
        return msgspec.json.decode(to_json(value), type=type(value))
    except ValueError as error:
        raise CheiloError(tr("This cannot be saved: {reason}.", reason=error)) from error


class Refusals(msgspec.Struct):
    """What no merge or restore may undo: marks of erasure, and the patients who withdrew each consent."""

    erased: list[str]
    withdrawn: dict[Purpose, list[str]]


class Library:
    """Get one from `open_library` or `create_library`. Any thread may use it; calls take turns."""

    def __init__(
        self, folder: Path, header: Header, key: bytes, db: Connection, files: Traversable, lock: Connection | None
    ) -> None:
        self.folder, self.header, self.key = folder, header, key
        self._db, self._files, self._writer_lock = db, files, lock
        self._turn = threading.RLock()
        # Counts the changes to what may be shown, for the copy that similar cases keep in memory.
        self.shown_revision = 0
        self._touched: set[str] = set()
        self._writing = self._refusals_changed = self._closed = False

    @property
    def is_demo(self) -> bool:
        """Whether this library holds phantoms, and only phantoms."""
        return self.header.demo

    def close(self) -> None:
        """Forget the key and let another writer in. Later calls are refused."""
        with self._turn:
            self._closed, self.key = True, b""
            self._db.close()
            if self._writer_lock:
                self._writer_lock.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """The database, unchanging for the length of the block."""
        with self._turn, explained():
            if self._closed:
                raise CheiloError(tr("The library is locked."))
            if self._db.in_transaction:
                yield self._db
                return
            self._db.execute("BEGIN")
            try:
                yield self._db
            finally:
                self._db.rollback()

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """The database, for changes that are saved together when the outermost block ends, or not at all."""
        with self.reading() as db:
            if self._writing:
                yield db
                return
            if self._writer_lock is None:
                raise CheiloError(tr("The library was opened for reading only."))
            self._writing = True
            try:
                yield db
                for patient_id in self._touched:
                    if not self.find(Patient, patient_id) or index.refresh(db, self.case(patient_id)):
                        self.shown_revision += 1
                if self._refusals_changed:
                    # A second copy, for the day that a backup is restored because the database is damaged.
                    sealed = seal(subkey(self.key, "refusals"), msgspec.json.encode(self.refusals()))
                    write_file(self.folder / REFUSALS_FILE, sealed)
                db.commit()
            finally:
                self._writing = self._refusals_changed = False
                self._touched.clear()

    def rows(self, query: str, *values: object) -> list[Any]:
        """The answer to a query."""
        with self.reading() as db:
            return list(db.execute(query, values))

    def select(self, kind: type[R], where: str = "TRUE", *values: object) -> list[R]:
        """The records that meet an SQL condition."""
        rows = self.rows(f"SELECT data FROM {kind.table} WHERE {where}", *values)
        return [from_json(data, kind) for (data,) in rows]

    def find(self, kind: type[R], record_id: str) -> R | None:
        """The record with this id, if there is one."""
        return next(iter(self.select(kind, "id = ?", record_id)), None)

    def get(self, kind: type[R], record_id: str) -> R:
        """The record with this id."""
        return from_json(self._value(f"SELECT data FROM {kind.table} WHERE id = ?", record_id), kind)

    def case(self, patient_id: str) -> Case:
        """A patient with their visits and photos."""
        with self.reading():
            patient = self.get(Patient, patient_id)
            visits = self.select(Visit, "parent = ? AND NOT data ->> 'deleted'", patient_id)
            photos = self.select(
                CasePhoto, "parent IN (SELECT id FROM visits WHERE parent = ?) AND NOT data ->> 'deleted'", patient_id
            )
        unordered = Case(patient, (), ())

        def time_of(visit: Visit) -> tuple[int, float, datetime.date, str]:
            months = unordered.months_after(visit)
            stage = list(Stage).index(visit.stage)
            return stage, math.inf if months is None else months, visit.date or datetime.date.min, visit.id

        visits.sort(key=time_of)
        photos.sort(key=lambda photo: (photo.file_name, photo.id))
        return Case(patient, tuple(visits), tuple(p for visit in visits for p in photos if p.parent == visit.id))

    def patient_id_of(self, record: Record) -> str:
        """Whose record this is."""
        while isinstance(record, Filed):
            if isinstance(record, Visit):
                return record.parent
            record = self.get(PARENTS[type(record)], record.parent)
        return record.id

    def edits_of(self, record: Record) -> Edits:
        """The ids of the edits that each of a record's fields has had."""
        return from_json(self._value(f"SELECT edits FROM {record.table} WHERE id = ?", record.id), Edits)

    def _value(self, query: str, record_id: str) -> Any:
        for (value,) in self.rows(query, record_id):
            return value
        raise CheiloError(tr("This record is no longer in the library."))

    def put(self, record: R, edits: Edits) -> R:
        """Store a record with its history as they are, without a log entry: the primitive that merges need."""
        record = checked(record)
        with self.writing() as db:
            old = self.find(type(record), record.id)
            if isinstance(record, Filed):
                self.get(PARENTS[type(record)], record.parent)
            self._touched.update(self.patient_id_of(version) for version in (old, record) if version)
            self._refusals_changed |= _withdrawals(old) != _withdrawals(record)
            db.execute(
                f"INSERT INTO {record.table} (id, data, edits) VALUES (?, ?, ?)"
                " ON CONFLICT (id) DO UPDATE SET data = excluded.data, edits = excluded.edits",
                (record.id, to_json(record), to_json(edits)),
            )
        return record

    def add(self, record: R) -> R:
        """Save a new record."""
        with self.writing():
            record = self.put(record, {})
            self.log(_ADDED[record.table], self.patient_id_of(record))
        return record

    def update(self, record: R, **changes: object) -> R:
        """Save new values for some fields. The others keep their stored values, even if `record` is out of date."""
        with self.writing():
            old = self.get(type(record), record.id)
            for purpose in Purpose:
                # An answer cannot be unasked: taking back a yes is a withdrawal, which merges must then respect.
                if changes.get(purpose) == Consent.UNKNOWN and getattr(old, purpose) is not Consent.UNKNOWN:
                    changes[purpose] = Consent.WITHDRAWN
            changes = {str(name): value for name, value in changes.items() if getattr(old, name) != value}
            if not changes:
                return old
            edits, edit = self.edits_of(old), new_id()[:12]
            edits |= {name: [*edits.get(name, ()), edit] for name in changes}
            new = self.put(msgspec.structs.replace(old, **changes), edits)
            answers = [f"{name}={value}" if name in list(Purpose) else name for name, value in changes.items()]
            self.log(_CHANGED[new.table], self.patient_id_of(new), answers)
        return new

    def remove(self, record: Record) -> None:
        """Drop a record with all below it: the primitive of `erase`."""
        with self.writing() as db:
            self._touched.add(self.patient_id_of(record))
            db.execute(f"DELETE FROM {record.table} WHERE id = ?", (record.id,))

    def mark_erased(self, marks: Sequence[str]) -> None:
        """Remember ids and hashes that must not come back."""
        with self.writing() as db:
            added = db.executemany("INSERT OR IGNORE INTO erasures VALUES (?)", [(mark,) for mark in marks]).rowcount
            self._refusals_changed |= added > 0

    def is_erased(self, mark: str) -> bool:
        """Whether an id or hash was erased."""
        return bool(self.rows("SELECT 1 FROM erasures WHERE mark = ?", mark))

    def refusals(self) -> Refusals:
        """Every erasure and withdrawal."""
        # A bundle lists the withdrawals of patients whose records it does not carry.
        withdrawn = self.setting("withdrawn", dict[Purpose, list[str]]) or {}
        for purpose in Purpose:
            rows = self.rows("SELECT id FROM patients WHERE data ->> ? = 'withdrawn'", purpose.value)
            withdrawn[purpose] = sorted({*withdrawn.get(purpose, ()), *(patient for (patient,) in rows)})
        return Refusals([mark for (mark,) in self.rows("SELECT mark FROM erasures")], withdrawn)

    def has_file(self, photo: CasePhoto) -> bool:
        """Whether a photo's file is there at all."""
        return self._files.joinpath(original_name(photo.id)).is_file()

    def original(self, photo: CasePhoto) -> bytes:
        """The file that was imported, byte for byte."""
        return self._read(photo)[1]

    def verified_file(self, photo: CasePhoto) -> bytes:
        """A photo's encrypted file, once it is shown to be unchanged."""
        return self._read(photo)[0]

    def _read(self, photo: CasePhoto) -> tuple[bytes, bytes]:
        key = self._value("SELECT key FROM originals WHERE photo = ?", photo.id)
        with suppress(OSError):
            sealed = self._files.joinpath(original_name(photo.id)).read_bytes()
            if (content := unseal(key, sealed)) is not None:
                return sealed, content
        raise Damaged(tr("The photo {name} is missing or damaged. Restore a backup.", name=photo.file_name))

    def setting(self, name: str, kind: type[T]) -> T | None:
        """A value saved by `set_setting`."""
        rows = self.rows("SELECT value FROM settings WHERE name = ?", name)
        return from_json(rows[0][0], kind) if rows else None

    def set_setting(self, name: str, value: object) -> None:
        """Save a value that belongs to the whole library."""
        with self.writing() as db:
            db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, to_json(value)))

    def log(self, action: str, patient_id: str | None = None, detail: Sequence[str] = ()) -> None:
        """Record a change or an export. `action` is `translatable`; `detail` holds no patient's data and no path."""
        user = ""
        with suppress(OSError, KeyError, ImportError):
            user = getpass.getuser()
        with self.writing() as db:
            db.execute(
                "INSERT INTO log (at, user, action, patient, detail) VALUES (?, ?, ?, ?, ?)",
                (now().isoformat(), user, action, patient_id, to_json(detail)),
            )


def _withdrawals(record: Record | None) -> list[Purpose]:
    return [purpose for purpose in Purpose if getattr(record, purpose, None) is Consent.WITHDRAWN]
