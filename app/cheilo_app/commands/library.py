"""`cheilo library ACTION DIR ...`: the case library without the window."""

import argparse
import datetime
from collections.abc import Callable
from pathlib import Path

from cheilo_app.commands import library_cases as cases
from cheilo_app.commands import library_files as files

_PURPOSES = ["show", "train", "share"]


def assignment(argument: str) -> tuple[str, str]:
    """FIELD=VALUE. A bare name is refused, since an empty value clears the field."""
    name, value = argument.split("=", 1)
    return name, value


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Each action is a sub-command whose first argument is the library's folder."""
    parser.epilog = "The passphrase comes from a prompt or from CHEILO_PASSPHRASE. The recovery key works in its place."
    actions = parser.add_subparsers(required=True, metavar="ACTION")

    def action(
        name: str, job: Callable[[argparse.Namespace], None], text: str, *operands: str
    ) -> Callable[..., object]:
        sub = actions.add_parser(name, help=text, description=f"{text[0].upper()}{text[1:]}.")
        sub.set_defaults(job=job)
        for operand in ("dir", *operands):
            kind = Path if operand in ("dir", "folder", "file", "photo") else str
            sub.add_argument(operand, type=kind, metavar=operand.upper())
        return sub.add_argument

    option = action("init", files.init, "create an encrypted library, and print its recovery key")
    option("--demo", action="store_true", help="fill it with synthetic phantoms instead")

    option = action("import", files.import_folder, "import a folder of patients' folders", "folder")
    option("--table", type=Path, metavar="FILE", help="a CSV or Excel list of the patients")
    option("--preview", "--dry-run", action="store_true", help="say what would happen, and write nothing")
    option("--dates", choices=["day-first", "month-first"], help="how the list spells dates such as 01/02/2024")
    option("--consent-for", nargs="+", choices=_PURPOSES, default=[], help='what a column "consent" is for')
    option("--verbose", action="store_true", help="name each file once it is saved or skipped")

    option = action("list", cases.list_patients, "list the patients")
    option("--search", default="", metavar="TEXT", help="part of a hospital number, name or surgeon")
    option("--json", action="store_true", help="print every field, and each patient's photos")

    option = action("export", files.export, "write the cohort file of the cases that may be shared")
    option("file", nargs="?", type=Path, metavar="FILE", help="without it, the cohort is printed")
    option("--out", type=Path, metavar="FILE", help="the same as FILE")
    option("--patients", action="store_true", help="write the patient table, with names, to FILE.xlsx instead")

    action("backup", files.backup, "write one encrypted archive, and verify it", "file")
    action("restore", files.restore_backup, "restore a backup to a new folder, or over its library", "file")
    option = action("bundle", files.bundle, "pack cases for another library", "file")
    option("--patient", action="append", metavar="NUMBER", help="only this patient; may be repeated")
    action("merge", files.merge_in, "merge a bundle, a backup or another library in", "file")
    option = action("conflicts", files.show_conflicts, "list the values that a merge left to choose")
    option("--keep", choices=["ours", "theirs"], help="settle them")
    option("--only", type=int, metavar="N", help="settle only the Nth of the list")
    option = action("check", files.check_library, "verify every record and photo")
    option("--sweep", action="store_true", help="then free the space that interrupted jobs left")
    option = action("keys", files.change_keys, "change the passphrase")
    option("--recovery", action="store_true", help="make a new recovery key instead")

    for name, job, text in (
        ("add", cases.add, "add a patient"),
        ("set", cases.set_fields, "change a patient's record"),
    ):
        option = action(name, job, text)
        option("patient", metavar="PATIENT", help="a hospital number")
        option("fields", type=assignment, nargs="*", metavar="FIELD=VALUE", help="fields as `list --json` names them")
    option = action("consent", cases.consent, "record consent for one or many patients")
    option("purpose", choices=[*_PURPOSES, "all"])
    option("answer", choices=["yes", "no"])
    option("patients", nargs="+", metavar="PATIENT")
    action("propose", cases.propose, "propose landmarks for the photos that have none")
    option = action("photo", cases.change_photo, "refile, mark or save one photo, named by its id", "id")
    option("--patient", metavar="NUMBER", help="move it to this patient")
    option("--stage", choices=["pre", "intra", "post"])
    option("--date", type=datetime.date.fromisoformat, metavar="YYYY-MM-DD", help="the day of its visit")
    option("--months", type=float, help="the months since surgery, where the dates are unknown")
    option("--view", choices=["frontal", "below", "profile", "other"])
    option("--landmarks", type=Path, metavar="POINTS.json", help="take its landmarks from this file")
    option("--out", type=Path, metavar="FILE", help="save the original, byte for byte")
    action("join", cases.join, "merge a duplicate patient into the one to keep", "keep", "duplicate")
    action("delete", cases.delete_record, "put a patient or a photo in the bin", "record")
    action("bin", cases.list_bin, "list what is in the bin")
    action("undelete", cases.undelete_record, "take a patient or a photo out of the bin", "record")
    option = action("erase", cases.erase_record, "erase a patient or a photo for good", "record")
    option("--yes", action="store_true", help="confirm that this cannot be undone")
    option = action("similar", cases.similar, "list the past cases nearest to a patient", "patient")
    option("--procedure", required=True, metavar="ID")
    option("--months", type=float, default=12.0)
    option = action("log", cases.show_log, "print the log of changes and exports")
    option("--out", type=Path, metavar="FILE.xlsx", help="write it as a table instead")


def run(args: argparse.Namespace) -> None:
    """Do the chosen action."""
    args.job(args)
