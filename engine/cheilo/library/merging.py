"""Bringing another library's records into this one, field by field, by id."""

import itertools
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import msgspec
from msgspec.structs import replace

from cheilo.errors import CheiloError
from cheilo.library.database import from_json
from cheilo.library.erasure import destroy, remove_files, with_descendants
from cheilo.library.keys import Damaged
from cheilo.library.patients import absorb, survivor
from cheilo.library.progress import Progress, counted, no_progress
from cheilo.library.records import (
    KINDS,
    PARENTS,
    CasePhoto,
    Consent,
    Filed,
    FrozenPrediction,
    Markup,
    Patient,
    Record,
    Visit,
    describe,
    new_id,
)
from cheilo.library.store import Edits, Library, Refusals, to_json
from cheilo.library.vault import original_name, write_durably
from cheilo.text import tr, translatable


@dataclass
class MergeReport:
    """What a merge did. `same_number` lists hospital numbers that now belong to two records."""

    patients: int = 0
    photos: int = 0
    changed: int = 0
    erased: int = 0
    withdrawn: int = 0
    conflicts: int = 0
    same_number: list[str] = field(default_factory=list)

    @property
    def sentences(self) -> list[str]:
        """The report for users."""
        lines = [
            tr(
                "New patients: {patients}. New photos: {photos}. Records changed: {changed}. Erased: {erased}.",
                patients=self.patients,
                photos=self.photos,
                changed=self.changed,
                erased=self.erased,
            )
        ]
        if self.withdrawn:
            lines.append(tr("Consents that were withdrawn there and now are here too: {count}.", count=self.withdrawn))
        if self.conflicts:
            lines.append(tr("Values that differ and wait for your choice: {count}.", count=self.conflicts))
        if self.same_number:
            lines.append(
                tr(
                    "Two records share each of these hospital numbers. Merge them if they are one child: {numbers}.",
                    numbers=", ".join(self.same_number),
                )
            )
        return lines


@dataclass(frozen=True)
class Conflict:
    """A field that two libraries changed differently. `record` holds this library's value."""

    patient: Patient
    record: Record
    field: str
    theirs: Any
    # This library's value and the other's, as users read them.
    wording: tuple[str, str]


def merge_libraries(
    library: Library, source: Library, progress: Progress = no_progress, *, restoring: bool = False
) -> MergeReport:
    """Merge `source` in, a patient at a time, so that an interrupted merge only needs repeating.

    When `restoring`, the source's values win over later edits. Withdrawals and erasures win either way.
    """
    if library.is_demo != source.is_demo:
        raise CheiloError(tr("Synthetic demo cases and real cases are never mixed."))
    report = MergeReport()
    # First, so that they hold even if the merge is cancelled.
    apply_refusals(library, source.refusals(), report)
    patient_ids = [patient_id for (patient_id,) in source.rows("SELECT id FROM patients ORDER BY merged_into")]
    for patient_id in counted(patient_ids, progress):
        _merge_case(library, source, source.get(Patient, patient_id), report, restoring)
    report.conflicts = len(conflicts(library))
    report.same_number = [
        number
        for (number,) in library.rows("SELECT number FROM summaries WHERE number != '' GROUP BY 1 HAVING count(*) > 1")
    ]
    return report


def apply_refusals(library: Library, refusals: Refusals, report: MergeReport) -> None:
    """Repeat another library's erasures and withdrawals here."""
    destroyed = []
    with library.writing() as db:
        for mark, kind in itertools.product(refusals.erased, KINDS):
            if record := library.find(kind, mark):
                destroyed += destroy(library, record)
        library.mark_erased(refusals.erased)
        db.execute("DELETE FROM models WHERE id IN erasures")
        for purpose, patient_ids in refusals.withdrawn.items():
            for patient in filter(None, (library.find(Patient, patient_id) for patient_id in patient_ids)):
                for holder in {patient.id: patient, (kept := survivor(library, patient)).id: kept}.values():
                    if holder.consent(purpose) is not Consent.WITHDRAWN:
                        withdrawal: dict[str, Any] = {purpose.value: Consent.WITHDRAWN}
                        library.put(replace(holder, **withdrawal), library.edits_of(holder))
                        library.log(translatable("Withdrawal received"), holder.id, [purpose.value])
                        report.withdrawn += 1
    remove_files(library, destroyed)
    report.erased += sum(isinstance(record, Patient | CasePhoto) for record in destroyed)


def _merge_case(library: Library, source: Library, patient: Patient, report: MergeReport, restoring: bool) -> None:
    whole_case = list(with_descendants(source, survivor(source, patient)))
    same_child = [record.id for record in whole_case if isinstance(record, Patient)]
    if any(map(library.is_erased, same_child)):
        apply_refusals(library, Refusals(same_child, {}), report)
    records = _unerased(
        library, source, [item for item in whole_case if source.patient_id_of(item) == patient.id], report
    )
    for record in records:
        if isinstance(record, CasePhoto):
            _copy_file(library, source, record, restoring)
    with library.writing():
        for record in records:
            ours = library.find(type(record), record.id)
            if ours is None:
                copy_record(library, source, record)
                report.patients += isinstance(record, Patient) and not record.merged_into
                report.photos += isinstance(record, CasePhoto)
            else:
                report.changed += _merge_record(library, ours, record, source.edits_of(record), restoring)
        _settle_duplicate(library, patient.id)


def _unerased(library: Library, source: Library, records: list[Record], report: MergeReport) -> list[Record]:
    """The records, parents first, that are neither erased here nor filed under one that is."""
    gone, kept = set(), []
    for record in records:
        ours = library.find(type(record), record.id)
        if library.is_erased(record.id):
            gone.add(record.id)
        elif not isinstance(record, Filed) or record.parent not in gone:
            kept.append(record)
        elif isinstance(ours, Filed) and not _history(library, ours) <= _history(source, record):
            # Found misfiled here, and moved before the erasure.
            kept.append(replace(record, parent=ours.parent))
        else:
            gone.add(record.id)
            if ours:
                apply_refusals(library, Refusals([record.id], {}), report)
    return kept


def _history(library: Library, record: Record) -> set[str]:
    return set(library.edits_of(record).get("parent", ()))


def _copy_file(library: Library, source: Library, photo: CasePhoto, repair: bool) -> None:
    if library.find(CasePhoto, photo.id):
        if not repair:
            return
        with suppress(Damaged):
            library.original(photo)
            return
    # A photo that was already lost when the source was written keeps its record, and `check` names it.
    if source.has_file(photo):
        write_durably(library.folder / original_name(photo.id), source.verified_file(photo))


def copy_record(library: Library, source: Library, record: Record) -> None:
    """Store one of `source`'s records with its history and, for a photo, its key and thumbnail."""
    with library.writing() as db:
        library.put(record, source.edits_of(record))
        db.executemany(
            "INSERT INTO originals VALUES (?, ?, ?)", source.rows("SELECT * FROM originals WHERE photo = ?", record.id)
        )


def _merge_record(library: Library, ours: Record, theirs: Record, their_edits: Edits, restoring: bool) -> bool:
    old_edits = library.edits_of(ours)
    edits, changes = dict(old_edits), {}
    # Two libraries may each have frozen one prediction, at different times.
    for name in ("parent",) if isinstance(ours, FrozenPrediction) else ours.__struct_fields__:
        mine, other = getattr(ours, name), getattr(theirs, name)
        my_history, other_history = set(edits.get(name, ())), set(their_edits.get(name, ()))
        take = False if mine == other else _takes_theirs(mine, other, my_history, other_history, restoring)
        if restoring and name == "merged_into":
            # The one way to undo a mistaken merge of two children.
            take = mine != other
        if take is None:
            with library.writing() as db:
                row = (ours.id, name, ours.table, to_json(other), to_json(sorted(other_history)))
                db.execute("INSERT OR REPLACE INTO conflicts VALUES (?, ?, ?, ?, ?)", row)
            continue
        if take:
            changes[name] = other
        # Going back to a backup is an edit of its own, which other libraries then follow.
        history = my_history | other_history | ({new_id()[:12]} if take and restoring else set())
        if history != my_history:
            edits[name] = sorted(history)
    if changes or edits != old_edits:
        library.put(replace(ours, **changes), edits)
    return bool(changes)


def _takes_theirs(
    mine: object, other: object, my_history: set[str], other_history: set[str], restoring: bool
) -> bool | None:
    """Whether the other library's value replaces this one's; None if a person must choose."""
    if other is Consent.WITHDRAWN:
        return True
    if mine is Consent.WITHDRAWN:
        # A yes that was given after this very withdrawal is offered, but never taken unasked.
        return None if other is Consent.GIVEN and other_history > my_history and not restoring else False
    if isinstance(mine, Markup) and isinstance(other, Markup) and not (mine.is_confirmed and other.is_confirmed):
        # Proposals are made again in a moment; a person's work is not.
        if mine.is_confirmed or other.is_confirmed:
            return other.is_confirmed
        return other_history > my_history
    if restoring:
        # A field that was still empty at the time of the backup keeps what was entered since.
        return other not in (None, "", (), Consent.UNKNOWN)
    if other_history > my_history:
        return True
    return False if my_history > other_history else None


def _settle_duplicate(library: Library, patient_id: str) -> None:
    patient = library.find(Patient, patient_id)
    if patient is None or patient.merged_into is None:
        return
    kept = survivor(library, patient)
    if kept.merged_into and library.find(Patient, kept.merged_into):
        # Each library merged the pair the other way round.
        library.update(kept, merged_into=None, deleted=False)
    if kept.id != patient.id:
        absorb(library, library.update(patient, deleted=True))


def conflicts(library: Library) -> list[Conflict]:
    """The differences that wait for a choice."""
    kinds, found = {kind.table: kind for kind in KINDS}, []
    with library.reading():
        for record_id, name, table, value in library.rows("SELECT record, field, kind, value FROM conflicts"):
            record = library.get(kinds[table], record_id)
            types = {item.name: item.type for item in msgspec.structs.fields(record)}
            theirs = from_json(value, types[name])
            if theirs != getattr(record, name) and (name != "parent" or library.find(PARENTS[type(record)], theirs)):
                wording = (
                    _in_words(library, record, name, getattr(record, name)),
                    _in_words(library, record, name, theirs),
                )
                found.append(
                    Conflict(library.get(Patient, library.patient_id_of(record)), record, name, theirs, wording)
                )
    return found


def _in_words(library: Library, record: Record, name: str, value: Any) -> str:
    if name not in ("parent", "merged_into"):
        return describe(value)
    holder = library.find(PARENTS.get(type(record), Patient), value)
    if holder is None:
        return ""
    title = library.get(Patient, library.patient_id_of(holder)).title
    return f"{title}, {holder.stage.label} {describe(holder.date)}".strip() if isinstance(holder, Visit) else title


def resolve(library: Library, conflict: Conflict, *, take_theirs: bool) -> None:
    """Choose a value. The choice counts as newer than both, so the other library takes it in its next merge."""
    with library.writing() as db:
        record, name = library.get(type(conflict.record), conflict.record.id), conflict.field
        rows = db.execute("DELETE FROM conflicts WHERE record = ? AND field = ? RETURNING edits", (record.id, name))
        other_history = [edit for (edits,) in rows.fetchall() for edit in from_json(edits, list[str])]
        edits = library.edits_of(record)
        library.put(record, edits | {name: sorted({*edits.get(name, ()), *other_history, new_id()[:12]})})
        if take_theirs:
            library.update(record, **{name: conflict.theirs})
