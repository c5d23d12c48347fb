"""The commands that take data out of the library or bring it back: backups, bundles, exports and keys."""

import datetime
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject

from cheilo.library import (
    Library,
    back_up,
    change_passphrase,
    export_cohort,
    merge,
    renew_recovery_key,
    restore_into,
    save_clinic,
    write_bundle,
)
from cheilo.library.backup import BACKUP_SUFFIX, BUNDLE_SUFFIX
from cheilo.library.check import check, sweep
from cheilo.library.merging import MergeReport
from cheilo.library.tables import export_log, export_patients
from cheilo.text import tr
from cheilo_app.jobs import Job
from cheilo_app.library.conflicts import Conflicts
from cheilo_app.library.dialogs import ClinicSettings, NewPassphrase, ask_passphrase, show_recovery_key, show_report
from cheilo_app.library.door import backup_filter
from cheilo_app.library.session import Session
from cheilo_app.shell.dialogs import choose_destination, choose_file, confirm
from cheilo_app.shell.window import Shell

Value = TypeVar("Value")


class Safety(QObject):
    """Each method asks what it needs, then works in the background."""

    def __init__(self, session: Session, shell: Shell) -> None:
        super().__init__(shell)
        self._session, self._shell = session, shell

    def _run(self, label: str, work: Callable[[Library, Job], Value], done: Callable[[Value], object]) -> None:
        self._session.run(work, done, label=label)
        self._session.refresh("library-long")

    def _written(self, news: str, damaged: Sequence[str]) -> None:
        if damaged:
            show_report(self._shell, tr("Some photos are damaged"), [news, *damaged])
        else:
            self._shell.say(news)

    def back_up(self) -> None:
        """Write and verify one file."""
        name = f"Cheilo {datetime.date.today()}{BACKUP_SUFFIX}"
        if path := choose_destination(self._shell, tr("Back up, best to another disk"), name, backup_filter()):
            done = partial(self._written, tr("The backup was written and verified."))
            self._run(tr("Backing up…"), lambda library, progress: back_up(library, path, progress), done)

    def restore(self) -> None:
        """Put a backup's values back."""
        question = tr(
            "Records go back to how they are in the backup. Patients and photos added since then stay, "
            "and so do withdrawn consents and erasures."
        )
        path = choose_file(self._shell, tr("Restore a backup"), backup_filter())
        if path and confirm(self._shell, question, tr("Restore")):
            done = partial(self._merged, tr("Backup restored"))
            self._run(tr("Restoring…"), lambda library, progress: restore_into(library, path, progress), done)

    def export_bundle(self, patient_ids: Sequence[str] | None = None) -> None:
        """Pack some patients, or all, for another library."""
        explanation = tr(
            "A bundle carries whole records, with names and photos, to another library. "
            "Send its passphrase by another route."
        )
        dialog = NewPassphrase(self._shell, tr("Export as a bundle"), tr("Export"), explanation)
        if not dialog.ask():
            return
        passphrase, name = dialog.passphrase.text(), f"Cheilo {datetime.date.today()}{BUNDLE_SUFFIX}"
        if path := choose_destination(
            self._shell, tr("Export as a bundle"), name, f"{tr('Cheilo bundles')} (*{BUNDLE_SUFFIX})"
        ):
            done = partial(self._written, tr("The bundle was written and verified."))
            self._run(
                tr("Packing the cases…"),
                lambda library, progress: write_bundle(library, path, passphrase, patient_ids, progress),
                done,
            )

    def merge_bundle(self) -> None:
        """Bring in another library's cases."""
        title = tr("Merge a bundle")
        path = choose_file(
            self._shell, title, f"{tr('Cheilo bundles')} (*{BUNDLE_SUFFIX} *{BACKUP_SUFFIX});;{tr('All files')} (*)"
        )
        explanation = tr("Type the passphrase that the bundle was given.")
        if path and (passphrase := ask_passphrase(self._shell, title, tr("Merge"), explanation)) is not None:
            done = partial(self._merged, tr("Bundle merged"))
            self._run(tr("Merging…"), lambda library, progress: merge(library, path, passphrase, progress), done)

    def _merged(self, title: str, report: MergeReport) -> None:
        self._session.models_changed()
        self._session.propose_in_background()
        if report.conflicts:
            Conflicts(self._shell, self._session, report.sentences).show_modal()
        else:
            show_report(self._shell, title, report.sentences)

    def _export(self, title: str, name: str, kind: str, write: Callable[[Library, Path], str]) -> None:
        if path := choose_destination(self._shell, title, name, f"{kind} (*{Path(name).suffix})"):
            self._run(tr("Exporting…"), lambda library, _: write(library, path), self._shell.say)

    def export_table(self, patient_ids: Sequence[str] | None = None) -> None:
        """Write the patient table."""

        def write(library: Library, path: Path) -> str:
            return tr("Patients written: {count}.", count=export_patients(library, path, patient_ids))

        self._export(tr("Export the table, with names and not encrypted"), "patients.xlsx", tr("Excel workbook"), write)

    def export_log(self) -> None:
        """Write the log as a table."""

        def write(library: Library, path: Path) -> str:
            export_log(library, path)
            return tr("The log was saved.")

        self._export(tr("Export the log"), "log.xlsx", tr("Excel workbook"), write)

    def export_cohort(self) -> None:
        """Write the landmarks that may be shared."""

        def write(library: Library, path: Path) -> str:
            count = export_cohort(library, path)
            return tr(
                "Follow-up visits written: {count}. Only confirmed pairs with consent to share are exported.",
                count=count,
            )

        self._export(tr("Export landmarks for other centres"), "cohort.jsonl", tr("Cohort file"), write)

    def check(self) -> None:
        """Verify everything."""

        def work(library: Library, progress: Job) -> list[str]:
            faults = check(library, progress)
            if not faults:
                sweep(library)
            return faults or [tr("Every record and photo is sound.")]

        self._run(tr("Checking the library…"), work, partial(show_report, self._shell, tr("Library checked")))

    def change_passphrase(self) -> None:
        """Set a new passphrase."""
        dialog = NewPassphrase(
            self._shell, tr("Change the passphrase"), tr("Change"), tr("The recovery key stays as it is.")
        )
        if dialog.ask():
            passphrase, news = (
                dialog.passphrase.text(),
                tr("The passphrase is changed. Earlier backups keep the old one."),
            )
            self._session.save(lambda library: change_passphrase(library, passphrase), lambda _: self._shell.say(news))

    def renew_recovery_key(self) -> None:
        """Replace a lost or exposed recovery key."""
        library, question = (
            self._session.library,
            tr("The old recovery key will stop working, except on earlier backups."),
        )
        if library and confirm(self._shell, question, tr("Make a new recovery key")):
            self._session.save(renew_recovery_key, partial(show_recovery_key, self._shell, library.folder))

    def edit_settings(self) -> None:
        """Change the clinic's settings."""
        dialog = ClinicSettings(self._shell, self._session.clinic)
        if dialog.ask():
            changes = dialog.check()
            self._session.save(lambda library: save_clinic(library, **changes), self._session.set_clinic)
