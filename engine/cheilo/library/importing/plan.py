"""Deciding, without writing anything, whose each file is and what will become of it."""

import datetime
import hashlib
import os
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from cheilo.errors import CheiloError
from cheilo.files import PathLike, read_file
from cheilo.library.erasure import number_mark
from cheilo.library.importing.names import names_disagree
from cheilo.library.importing.numbers import number_key
from cheilo.library.importing.paths import PathReading
from cheilo.library.importing.table import Row, read_table
from cheilo.library.importing.tree import read_tree
from cheilo.library.index import folded
from cheilo.library.patients import survivor
from cheilo.library.photos import photo_with_content
from cheilo.library.progress import Progress, counted, no_progress
from cheilo.library.records import MAX_LINE, Consent, Patient, Purpose, Stage, View, describe, field_label
from cheilo.library.store import Library
from cheilo.photo import date_taken, photo_format
from cheilo.photo.limits import MAX_FILE_MB
from cheilo.text import tr

MAX_FILES = 1_000_000
MAX_DEPTH = 40
_MAX_PADDED_DIGITS = 12
_SYSTEM_FILES = {"thumbs.db", "desktop.ini", "ehthumbs.db", "__macosx", "@eadir", "$recycle.bin"}
EMPTY = (None, "", Consent.UNKNOWN)


@dataclass(frozen=True)
class Note:
    """Something to tell about a file or a line of the list."""

    where: str
    text: str


@dataclass(frozen=True)
class PlannedPhoto:
    """A file to import. Without a `date` or `months`, the camera's date names the visit."""

    path: Path
    stage: Stage
    date: datetime.date | None
    months: float | None
    view: View


@dataclass
class PlannedCase:
    """`patient` is as they will be; `changes` are the fields of an existing record that the list fills in."""

    patient: Patient
    is_new: bool
    listed: bool = False
    changes: dict[str, object] = field(default_factory=dict)
    photos: list[PlannedPhoto] = field(default_factory=list)


@dataclass
class ImportPlan:
    """The preview. `skipped` files are in the library already; `rejected` ones cannot be imported."""

    folder: Path
    cases: list[PlannedCase] = field(default_factory=list)
    skipped: list[Note] = field(default_factory=list)
    rejected: list[Note] = field(default_factory=list)
    remarks: list[Note] = field(default_factory=list)

    @property
    def sentence(self) -> str:
        """The counts for users."""
        return tr(
            "New patients: {patients}. Records to fill in: {updated}. New photos: {photos}. "
            "Already there: {skipped}. Rejected: {rejected}.",
            patients=sum(case.is_new for case in self.cases),
            updated=sum(bool(case.changes) and not case.is_new for case in self.cases),
            photos=sum(len(case.photos) for case in self.cases),
            skipped=len(self.skipped),
            rejected=len(self.rejected),
        )

    def where(self, path: Path) -> str:
        """A file's path as the lists show it."""
        return str(path.relative_to(self.folder)).encode(errors="replace").decode()


def plan_import(
    library: Library,
    folder: PathLike,
    table: PathLike | None = None,
    *,
    day_first: bool | None = None,
    consent_for: tuple[Purpose, ...] = (),
    progress: Progress = no_progress,
) -> ImportPlan:
    """Read the folder's names, and the patient list if there is one (see `read_table` for its options)."""
    if library.is_demo:
        raise CheiloError(tr("The demo library takes no real photos. Create a library of your own for them."))
    if not Path(folder).is_dir():
        raise CheiloError(tr("{name} is not a folder.", name=folder))
    planner = _Planner(library, ImportPlan(Path(folder).resolve()))
    rows, remarks = read_table(Path(table), day_first, consent_for) if table else ([], [])
    table_name = Path(table).name if table else ""
    planner.plan.remarks += [Note(table_name, remark) for remark in remarks]
    files = planner.list_files({library.folder.resolve(), *([Path(table).resolve()] if table else [])}, progress)
    listed = {number_key(row.number): str(row.values.get("name", "")) for row in rows if row.number}
    stored = {key: records[0].name for key, records in planner.stored.items()}
    known = {key: stored.get(key) or listed.get(key, "") for key in (*stored, *listed)}
    readings = read_tree(planner.plan.folder, files, known, listed)
    planner.add_rows(rows, table_name, {reading.number for reading in readings.values()})
    sizes = Counter(files.values())
    # The first of two copies is kept, and people copy the "before" into a follow-up's folder to compare them.
    for path in counted(sorted(files, key=lambda path: readings[path].stage is not Stage.PRE), progress):
        try:
            planner.add_file(path, readings[path], files[path], sizes[files[path]] > 1)
        except CheiloError as error:
            planner.plan.rejected.append(Note(planner.plan.where(path), str(error)))
    planner.plan.cases = [
        case for case in planner.cases.values() if case.photos or (case.listed if case.is_new else case.changes)
    ]
    return planner.plan


class _Planner:
    def __init__(self, library: Library, plan: ImportPlan) -> None:
        self.library, self.plan = library, plan
        self.cases: dict[str, PlannedCase] = {}
        self.hashes: dict[str, Path] = {}
        self.listed_as: dict[str, str] = {}
        self.erased = set(library.refusals().erased)
        self.stored: dict[str, list[Patient]] = defaultdict(list)
        for patient in library.select(Patient):
            if patient.hospital_number:
                self.stored[number_key(patient.hospital_number)].append(patient)

    def list_files(self, left_out: set[Path], progress: Progress) -> dict[Path, int]:
        """Each file's size. Links to folders are not followed, since they may loop."""

        def unreadable(error: OSError) -> None:
            reason = tr("Cannot read {name}: {reason}.", name=Path(error.filename).name, reason=error.strerror)
            self.plan.rejected.append(Note(self.plan.where(Path(error.filename)), reason))

        def wanted(parent: str, names: list[str]) -> list[str]:
            hidden = {name for name in names if name.startswith((".", "~$")) or name.lower() in _SYSTEM_FILES}
            return sorted(name for name in names if name not in hidden and Path(parent, name) not in left_out)

        files: dict[Path, int] = {}
        for parent, folders, names in os.walk(self.plan.folder, onerror=unreadable):
            progress(0)
            if len(files) > MAX_FILES or len(Path(parent).parts) > len(self.plan.folder.parts) + MAX_DEPTH:
                raise CheiloError(
                    tr(
                        "An import takes up to {files} files, in folders up to {depth} deep.",
                        files=MAX_FILES,
                        depth=MAX_DEPTH,
                    )
                )
            folders[:] = wanted(parent, folders)
            for link in (Path(parent, name) for name in folders if Path(parent, name).is_symlink()):
                self.plan.rejected.append(Note(self.plan.where(link), tr("This is a link. Import the folder itself.")))
            for path in (Path(parent, name) for name in wanted(parent, names)):
                try:
                    files[path] = path.stat().st_size
                except OSError as error:
                    unreadable(error)
        return files

    def case_for(self, number: str, name: str) -> PlannedCase:
        """The case with this number, unless it belongs to someone else or was removed."""
        key = number_key(number)
        records = self.stored.get(key, [])
        matches = {kept.id: kept for kept in (survivor(self.library, record) for record in records) if not kept.deleted}
        if len(matches) > 1:
            raise CheiloError(tr("Two records have the hospital number {number}. Merge them first.", number=number))
        if records and not matches:
            raise CheiloError(tr("Patient {number} is in the bin. Put them back first.", number=number))
        if not records and self._was_erased(number):
            raise CheiloError(
                tr("Patient {number} was erased. To import them again, add the patient first.", number=number)
            )
        stored = next(iter(matches.values()), None)
        case = self.cases.setdefault(
            stored.id if stored else key, PlannedCase(stored or Patient(hospital_number=number), is_new=stored is None)
        )
        if all(names_disagree(name, known.name) for known in (case.patient, *records)):
            raise CheiloError(
                tr(
                    "The hospital number {number} belongs to {known}, but here it comes with the name {name}.",
                    number=number,
                    known=case.patient.name,
                    name=name,
                )
            )
        return case

    def _was_erased(self, number: str) -> bool:
        # Also under the zeros that Excel may have dropped, and as the list punctuates it.
        widths = range(len(number), _MAX_PADDED_DIGITS + 1) if number.isdigit() and number[0] != "0" else ()
        spellings = (number, self.listed_as.get(number_key(number), number), *map(number.zfill, widths))
        return any(number_mark(spelling) in self.erased for spelling in spellings)

    def add_rows(self, rows: list[Row], table_name: str, folder_numbers: set[str]) -> None:
        self.listed_as = {number_key(row.number): row.number for row in rows}
        exact = {*self.stored, *map(number_key, folder_numbers)}
        padded = defaultdict(set)
        # A list that spells 012 in one line means another child by 12.
        for number in exact - set(self.listed_as):
            padded[number.lstrip("0")].add(number)
        for row in rows:
            where = tr("{name}, line {line}", name=table_name, line=row.line)
            # Excel drops the zeros of a cell that it takes for a number.
            with_zeros = set() if number_key(row.number) in exact else padded.get(row.number, set())
            try:
                if not row.number or len(with_zeros) > 1:
                    raise CheiloError(
                        tr("This line has no clear hospital number. Patients are never matched by name alone.")
                    )
                case = self.case_for(next(iter(with_zeros), row.number), str(row.values.get("name", "")))
                _refuse_another_child(case.patient, row)
            except CheiloError as error:
                self.plan.rejected.append(Note(where, str(error)))
                continue
            case.listed = True
            self.plan.remarks += [Note(where, remark) for remark in (*row.remarks, *_fill(case, row.values))]

    def add_file(self, path: Path, reading: PathReading, size: int, size_repeats: bool) -> None:
        if not _looks_like_photo(path):
            raise CheiloError(tr("This is not a photo."))
        # Only a file of the same size can be a copy, which spares reading the others twice.
        digest = ""
        if size_repeats or self.library.rows("SELECT 1 FROM photos WHERE byte_count = ? LIMIT 1", size):
            digest = hashlib.sha256(read_file(path, MAX_FILE_MB)).hexdigest()
            if reason := self._held(digest):
                self.plan.skipped.append(Note(self.plan.where(path), reason))
                return
        if reading.fault:
            raise CheiloError(reading.fault)
        case = self.case_for(reading.number[:MAX_LINE], reading.name)
        stage = reading.stage or _stage_by_date(path, reading.date, case.patient.surgery_date)
        if not case.patient.name:
            _fill(case, {"name": reading.name[:MAX_LINE]})
        months = reading.months if reading.stage is Stage.POST else None
        case.photos.append(PlannedPhoto(path, stage, reading.date, months, reading.view or View.FRONTAL))
        self.hashes[digest] = path

    def _held(self, digest: str) -> str:
        if photo := photo_with_content(self.library, digest):
            holder = self.library.get(Patient, self.library.patient_id_of(photo))
            return tr("Already in the library, under {patient}.", patient=holder.title)
        return tr("A copy of {name}.", name=self.plan.where(self.hashes[digest])) if digest in self.hashes else ""


def _refuse_another_child(patient: Patient, row: Row) -> None:
    """Names in two scripts cannot be compared, but dates of birth can. Under one name, a slip is likelier."""
    born, name = row.values.get("birth_date"), folded(str(row.values.get("name", "")))
    if born and patient.birth_date not in (None, born) and name not in ("", folded(patient.name)):
        raise CheiloError(tr("This hospital number already belongs to {patient}.", patient=patient.title))


def _fill(case: PlannedCase, values: dict[str, object]) -> list[str]:
    """Fill in what the record lacks. Only a refusal of consent replaces what is there."""
    remarks = []
    for name, value in values.items():
        present = getattr(case.patient, name)
        if value in EMPTY or value == present:
            continue
        if present in EMPTY or value is Consent.WITHDRAWN or (name == "lost_to_follow_up" and case.is_new):
            case.changes[name] = value
        elif name != "notes" or str(value) not in present:
            remarks.append(
                tr(
                    '{field}: the record keeps "{kept}", although the list says "{listed}".',
                    field=field_label(name),
                    kept=describe(present),
                    listed=describe(value),
                )
            )
    case.patient = replace(case.patient, **case.changes)
    return remarks


def _looks_like_photo(path: Path) -> bool:
    try:
        if not path.is_file():
            return False
        with path.open("rb") as stream:
            return photo_format(stream.read(132)) is not None
    except OSError as error:
        raise CheiloError(tr("Cannot read {name}: {reason}.", name=path.name, reason=error.strerror)) from error


def _stage_by_date(path: Path, date: datetime.date | None, surgery: datetime.date | None) -> Stage:
    # On the day itself, a photo may be from any stage.
    if surgery and (date := date or date_taken(read_file(path, MAX_FILE_MB), path.name)) and date != surgery:
        return Stage.PRE if date < surgery else Stage.POST
    raise CheiloError(
        tr(
            "Neither a folder nor a date says whether this is before or after surgery. "
            'Put it in a folder named "pre-op" or "post-op".'
        )
    )
