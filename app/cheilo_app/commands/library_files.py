"""The `cheilo library` actions on a whole library: create, import, export, back up, restore, merge and check."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

from cheilo.errors import CheiloError
from cheilo.library import (
    Library,
    Purpose,
    back_up,
    change_passphrase,
    create_library,
    export_cohort,
    last_backup,
    merge,
    renew_recovery_key,
    restore,
    search,
    write_bundle,
)
from cheilo.library.archive import archive_header
from cheilo.library.check import check, sweep
from cheilo.library.cohort import shared_cohort
from cheilo.library.importing import AmbiguousDates, Note, plan_import, run_import
from cheilo.library.merging import conflicts, resolve
from cheilo.library.opening import claim_empty_folder, read_header
from cheilo.library.records import describe, field_label
from cheilo.library.tables import export_patients
from cheilo.text import tr
from cheilo_app.commands.library_cases import patient_named
from cheilo_app.commands.passphrase import VARIABLE, ask, ask_new, unlock

BUNDLE_VARIABLE = "CHEILO_BUNDLE_PASSPHRASE"


def init(args: Namespace) -> None:
    """Create a library."""
    claim_empty_folder(args.dir)
    if args.demo:
        from cheilo.library.demo import open_demo

        open_demo(args.dir).close()
        print(tr("Created a demo library of synthetic phantoms. It needs no passphrase."))
        return
    library, recovery_key = create_library(args.dir, ask_new())
    library.close()
    _print_recovery_key(recovery_key)


def _print_recovery_key(recovery_key: str) -> None:
    print(tr("Recovery key: {key}", key=recovery_key))
    print(
        tr("Print it and lock it away. It is the only way in if the passphrase is forgotten, and is not shown again.")
    )


def change_keys(args: Namespace) -> None:
    """Change the passphrase or the recovery key."""
    with unlock(args.dir) as library:
        if args.recovery:
            _print_recovery_key(renew_recovery_key(library))
        else:
            change_passphrase(library, ask_new("CHEILO_NEW_PASSPHRASE"))
            print(tr("The passphrase is changed. Earlier backups keep the old one."))


def _print_notes(heading: str, notes: Iterable[Note]) -> None:
    for note in notes:
        print(f"{heading} {note.where}: {note.text}")


def import_folder(args: Namespace) -> None:
    """Import an archive, or preview doing so."""
    with unlock(args.dir, read_only=args.preview) as library:
        day_first = args.dates == "day-first" if args.dates else None
        purposes = tuple(Purpose[name.upper()] for name in args.consent_for)
        try:
            plan = plan_import(library, args.folder, args.table, day_first=day_first, consent_for=purposes)
        except AmbiguousDates as error:
            raise CheiloError(f"{error} (--dates day-first, --dates month-first)") from error
        _print_notes(tr("Note:"), plan.remarks)
        _print_notes(tr("Rejected:"), plan.rejected)
        if args.preview:
            for case in plan.cases:
                print(
                    case.patient.title,
                    *(f"{field_label(name)}: {describe(value)}" for name, value in case.changes.items()),
                    sep=" | ",
                )
                for photo in case.photos:
                    print(f"  {plan.where(photo.path)}: {photo.stage.label}")
            _print_notes(tr("Skipped:"), plan.skipped)
            print(plan.sentence)
            return

        def saved(path: Path) -> None:
            print(tr("Saved:"), plan.where(path), flush=True)

        report = run_import(library, plan, saved=saved if args.verbose else None)
        _print_notes(tr("Rejected:"), report.rejected[len(plan.rejected) :])
        _print_notes(tr("Skipped:"), report.skipped)
        print(report.sentence)


def export(args: Namespace) -> None:
    """Write the cohort file or the patient table."""
    path = args.out or args.file
    with unlock(args.dir) as library:
        if args.patients:
            if path is None:
                raise CheiloError(tr("A table is saved as an Excel workbook. End its name with .xlsx."))
            print(tr("Patients written: {count}.", count=export_patients(library, path)))
            return
        if path is None:
            sys.stdout.write(shared_cohort(library).decode())
            return
        if path.suffix.lower() in (".xlsx", ".csv"):
            raise CheiloError(
                tr("A cohort file is JSON Lines. For the patient table, add --patients and name an .xlsx file.")
            )
        count = export_cohort(library, path)
        print(
            tr(
                "Follow-up visits written: {count}. Only confirmed pairs with consent to share are exported.",
                count=count,
            )
        )


def _fail_on(faults: list[str]) -> None:
    if faults:
        raise CheiloError("\n".join(faults))


def backup(args: Namespace) -> None:
    """Write and verify a backup."""
    with unlock(args.dir) as library:
        damaged = back_up(library, args.file)
    print(tr("The backup was written and verified."))
    _fail_on(damaged)


def restore_backup(args: Namespace) -> None:
    """Restore a backup."""
    passphrase = "" if archive_header(args.file).demo else ask(tr("Passphrase or recovery key:"))
    print(*restore(args.dir, args.file, passphrase), sep="\n")


def _bundle_variable() -> str:
    return VARIABLE if VARIABLE in os.environ and BUNDLE_VARIABLE not in os.environ else BUNDLE_VARIABLE


def bundle(args: Namespace) -> None:
    """Pack cases under a passphrase of their own."""
    with unlock(args.dir) as library:
        chosen = [patient_named(library, name).id for name in args.patient] if args.patient else None
        damaged = write_bundle(library, args.file, "" if library.is_demo else ask_new(_bundle_variable()), chosen)
    print(tr("The bundle was written and verified."))
    _fail_on(damaged)


def merge_in(args: Namespace) -> None:
    """Merge a bundle, backup or library."""
    header = read_header(args.file) if args.file.is_dir() else archive_header(args.file)
    with unlock(args.dir) as library:
        prompt = tr("Passphrase of {name}:", name=args.file.name)
        print(*merge(library, args.file, "" if header.demo else ask(prompt, _bundle_variable())).sentences, sep="\n")
        _print_conflicts(library)


def _print_conflicts(library: Library) -> None:
    for number, conflict in enumerate(conflicts(library), 1):
        ours, theirs = conflict.wording
        print(f"{number}. {conflict.patient.title}, {field_label(conflict.field)}:", end=" ")
        print(tr('"{ours}" here, "{theirs}" there', ours=ours, theirs=theirs))


def show_conflicts(args: Namespace) -> None:
    """List or settle conflicts."""
    with unlock(args.dir, read_only=not args.keep) as library:
        for number, conflict in enumerate(conflicts(library) if args.keep else [], 1):
            if args.only in (None, number):
                resolve(library, conflict, take_theirs=args.keep == "theirs")
        _print_conflicts(library)


def check_library(args: Namespace) -> None:
    """Verify everything."""
    with unlock(args.dir, read_only=not args.sweep) as library:
        _fail_on(check(library))
        if args.sweep:
            sweep(library)
        made = last_backup(library)
        print(tr("Every record and photo is sound. Patients: {count}.", count=len(search(library))))
        print(tr("Last backup: {date}", date=made.date()) if made else tr("No backup yet"))
