"""The `cheilo library` actions on single patients and photos."""

import json
from argparse import Namespace
from typing import Any

import msgspec

from cheilo.anatomy import read_landmarks
from cheilo.anatomy.procedures import find_procedure
from cheilo.errors import CheiloError
from cheilo.files import write_file
from cheilo.library import (
    Case,
    CasePhoto,
    Consent,
    Library,
    Patient,
    Purpose,
    Query,
    Stage,
    View,
    Visit,
    binned,
    delete,
    erase,
    landmarks_of,
    load_photo,
    merge_patients,
    move_photo,
    read_log,
    save_landmarks,
    save_patient,
    search,
    set_consent,
    similar_cases,
    undelete,
    visit_for,
)
from cheilo.library.backup import outside
from cheilo.library.importing.columns import cleft_in, yes_or_no
from cheilo.library.pairs import before_photo
from cheilo.library.patients import with_number
from cheilo.library.photos import refile
from cheilo.library.queue import propose_landmarks, waiting
from cheilo.library.records import describe
from cheilo.library.tables import export_log
from cheilo.text import tr, translatable
from cheilo_app.commands.passphrase import unlock


def patient_named(library: Library, name: str) -> Patient:
    """The one patient with this id or hospital number, even in the bin."""
    found = library.select(Patient, "id = ?", name) or with_number(library, name)
    found = found or library.select(
        Patient, "data ->> 'deleted' AND merged_into IS NULL AND data ->> 'hospital_number' = ?", name
    )
    if len(found) > 1:
        raise CheiloError(tr("Two records have the hospital number {number}. Name one by its id.", number=name))
    if not found:
        raise CheiloError(tr("No patient has the hospital number or id {name}.", name=name))
    return found[0]


def _record_named(library: Library, name: str) -> Patient | CasePhoto:
    return library.find(CasePhoto, name) or patient_named(library, name)


def _as_json(case: Case) -> dict[str, Any]:
    photos = [
        {
            "id": photo.id,
            "stage": visit.stage,
            "date": visit.date,
            "months": case.months_after(visit),
            "view": photo.view,
            "file_name": photo.file_name,
            "sha256": photo.sha256,
            "confirmed": photo.markup.is_confirmed,
        }
        for visit in case.visits
        for photo in case.photos_of(visit)
    ]
    fields = {**msgspec.structs.asdict(case.patient), "photos": photos}
    return {
        name: msgspec.to_builtins(value) for name, value in fields.items() if name not in ("deleted", "merged_into")
    }


def list_patients(args: Namespace) -> None:
    """Print the patients."""
    with unlock(args.dir, read_only=True) as library:
        found = [library.case(patient_id) for patient_id in search(library, Query(args.search))]
        if args.json:
            # In ASCII, so that it survives any console's code page.
            print(json.dumps([_as_json(case) | {"synthetic": library.is_demo} for case in found], indent=2))
            return
    for case in found:
        cells = (case.patient.hospital_number, case.patient.name, describe(case.patient.cleft), case.patient.procedure)
        print(*cells, tr("Photos: {count}", count=len(case.photos)), sep="\t")


def _field_value(name: str, text: str) -> object:
    kinds = {field.name: field.type for field in msgspec.structs.fields(Patient)}
    if name not in kinds or name in ("id", "deleted", "merged_into"):
        raise CheiloError(tr('A patient has no field "{name}". `list --json` shows the fields.', name=name))
    if name.endswith("procedure") and text:
        return find_procedure(text).id
    as_flag = yes_or_no(text) if kinds[name] in (bool, bool | None) else None
    spellings = [as_flag if as_flag is not None else text or None, text, cleft_in(text) or text]
    for spelling in spellings:
        try:
            return msgspec.convert(
                msgspec.to_builtins(json.loads(text) if name == "revisions" else spelling), kinds[name]
            )
        except ValueError as error:
            reason = error
    raise CheiloError(tr('"{text}" is no value for {name}: {reason}.', text=text, name=name, reason=reason))


def _changes(args: Namespace) -> dict[str, object]:
    return {name: _field_value(name, text) for name, text in args.fields}


def add(args: Namespace) -> None:
    """Add a patient."""
    changes = _changes(args)
    with unlock(args.dir) as library:
        save_patient(library, Patient(hospital_number=args.patient), **changes)


def set_fields(args: Namespace) -> None:
    """Change a patient's record."""
    changes = _changes(args)
    with unlock(args.dir) as library:
        save_patient(library, patient_named(library, args.patient), **changes)


def consent(args: Namespace) -> None:
    """Record consent."""
    with unlock(args.dir) as library, library.writing():
        patient_ids = [patient_named(library, name).id for name in args.patients]
        for purpose in Purpose if args.purpose == "all" else [Purpose[args.purpose.upper()]]:
            set_consent(library, patient_ids, purpose, Consent.GIVEN if args.answer == "yes" else Consent.WITHDRAWN)


def propose(args: Namespace) -> None:
    """Do what the window does in the background."""
    with unlock(args.dir) as library:
        found = [propose_landmarks(library, photo) for photo in waiting(library, untried=True)]
        print(
            tr("Photos marked: {marked} of {count}. Confirm them in the window.", marked=sum(found), count=len(found))
        )


def change_photo(args: Namespace) -> None:
    """Refile, mark or save a photo."""
    with unlock(args.dir) as library, library.writing():
        photo = library.get(CasePhoto, args.id)
        visit = library.get(Visit, photo.parent)
        if args.patient or args.stage:
            patient = patient_named(library, args.patient or visit.parent)
            photo = move_photo(library, photo, patient, Stage(args.stage or visit.stage))
            visit = library.get(Visit, photo.parent)
        if args.date or args.months is not None:
            patient = library.get(Patient, visit.parent)
            refile(library, photo, visit_for(library, patient, visit.stage, args.date or visit.date, args.months))
        if args.view:
            library.update(photo, view=View(args.view))
        if args.landmarks:
            save_landmarks(library, photo, *read_landmarks(args.landmarks, load_photo(library, photo)))
        if args.out:
            library.log(translatable("Original photo exported"), visit.parent)
            write_file(outside(library, args.out), library.original(photo))


def join(args: Namespace) -> None:
    """Merge two records of one child."""
    with unlock(args.dir) as library:
        merge_patients(library, patient_named(library, args.keep), patient_named(library, args.duplicate))


def delete_record(args: Namespace) -> None:
    """Put a record in the bin."""
    with unlock(args.dir) as library:
        delete(library, _record_named(library, args.record))


def list_bin(args: Namespace) -> None:
    """Print the id and the patient of each record in the bin."""
    with unlock(args.dir, read_only=True) as library:
        for record in binned(library):
            title = library.get(Patient, library.patient_id_of(record)).title
            print(record.id, title, record.file_name if isinstance(record, CasePhoto) else "", sep="\t")


def undelete_record(args: Namespace) -> None:
    """Take a record out of the bin."""
    with unlock(args.dir) as library:
        undelete(library, _record_named(library, args.record))


def erase_record(args: Namespace) -> None:
    """Erase a record for good."""
    if not args.yes:
        raise CheiloError(tr("Erasing cannot be undone, even from a backup. Add --yes to go on."))
    with unlock(args.dir) as library:
        erase(library, _record_named(library, args.record))


def similar(args: Namespace) -> None:
    """Print the nearest past cases."""
    with unlock(args.dir, read_only=True) as library:
        patient = patient_named(library, args.patient)
        photo = before_photo(library.case(patient.id))
        if photo is None:
            raise CheiloError(tr("This case needs a frontal photo of the open cleft with confirmed landmarks."))
        matches = similar_cases(library, landmarks_of(photo), args.procedure, months=args.months, exclude=patient.id)
    for case in matches.cases:
        print(case.pair.patient.title, case.caption, sep="\t")
    if matches.note:
        print(matches.note)


def show_log(args: Namespace) -> None:
    """Print or export the log."""
    with unlock(args.dir, read_only=not args.out) as library:
        if args.out:
            export_log(library, args.out)
            return
        for entry in reversed(read_log(library)):
            print(f"{entry.at:%Y-%m-%d %H:%M}", entry.user, entry.action, entry.patient, entry.detail, sep="\t")
