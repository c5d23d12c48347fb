"""Backups, restoring them, and the bundles that carry cases between a mission laptop and the clinic."""

import datetime
import shutil
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path

from cheilo.errors import CheiloError
from cheilo.files import PathLike
from cheilo.library.archive import archive_header, opened_archive, write_archive
from cheilo.library.check import damaged_photo, database_faults
from cheilo.library.database import DATABASE_FILE, connect, from_json, keyed, lock_for_writing
from cheilo.library.erasure import with_descendants
from cheilo.library.keys import DEMO_PASSPHRASE, HEADER_FILE, Damaged, Header, WrongPassphrase, new_key, subkey, unseal
from cheilo.library.merging import MergeReport, apply_refusals, copy_record, merge_libraries
from cheilo.library.opening import claim_empty_folder, is_library, open_library, open_with_key, read_header
from cheilo.library.progress import Progress, counted, no_progress
from cheilo.library.records import CasePhoto, Patient, now
from cheilo.library.store import REFUSALS_FILE, Library, Refusals
from cheilo.library.vault import PHOTO_FOLDER, original_name, staging, write_durably, writing_in
from cheilo.text import tr, translatable

BACKUP_SUFFIX, BUNDLE_SUFFIX = ".cheilo-backup", ".cheilo-bundle"


def last_backup(library: Library) -> datetime.datetime | None:
    """When the last verified backup was made."""
    return library.setting("last_backup", datetime.datetime)


def outside(library: Library, path: PathLike) -> Path:
    """`path`, if it is a fit place for a backup or an export."""
    if Path(path).resolve().is_relative_to(library.folder.resolve()):
        raise CheiloError(tr("Choose a place outside the library's own folder."))
    return Path(path)


def back_up(library: Library, path: PathLike, progress: Progress = no_progress) -> list[str]:
    """Write and verify one archive, which opens with today's passphrase or recovery key.

    Returns a sentence for each photo that was already damaged. Then an earlier backup at `path`, which may hold the
    only good copy, is not replaced.
    """
    path, started = outside(library, path), now()
    with staging(path.parent) as stage:
        with closing(keyed(stage / DATABASE_FILE, library.key)) as copy, library.reading() as db:
            db.backup(copy)
        with open_with_key(stage, library.header, library.key, read_only=True) as snapshot:
            damaged = write_archive(path, snapshot, library, progress)
    with library.writing():
        library.set_setting("last_backup", started)
        library.log(translatable("Backup made"))
    return [damaged_photo(library, photo) for photo in damaged]


def restore_into(library: Library, path: PathLike, progress: Progress = no_progress) -> MergeReport:
    """Put a backup's values and photos back. What was added since stays, as do withdrawals and erasures."""
    _refuse_another(library.header, archive_header(path))
    with opened_archive(Path(path), library.key, library.folder) as backup:
        report = merge_libraries(library, backup, progress, restoring=True)
        with library.writing() as db:
            db.executemany("INSERT OR IGNORE INTO settings VALUES (?, ?)", backup.rows("SELECT * FROM settings"))
            for model_id, *model in backup.rows("SELECT id, data, content FROM models"):
                if not library.is_erased(model_id):
                    db.execute("INSERT OR IGNORE INTO models (id, data, content) VALUES (?, ?, ?)", (model_id, *model))
                    used = backup.rows("SELECT model, patient FROM model_patients WHERE model = ?", model_id)
                    db.executemany("INSERT OR IGNORE INTO model_patients VALUES (?, ?)", used)
            library.log(translatable("Backup restored"))
    return report


def _refuse_another(ours: Header, theirs: Header) -> None:
    if ours.id != theirs.id:
        raise CheiloError(tr("This file is not a backup of this library. Merge it, or restore it to an empty folder."))


def restore(folder: PathLike, path: PathLike, passphrase: str, progress: Progress = no_progress) -> list[str]:
    """Restore to an empty folder, over the same library, or over one that is too damaged to open. Returns a report."""
    folder, path, header = Path(folder).absolute(), Path(path), archive_header(path)
    passphrase = DEMO_PASSPHRASE if header.demo else passphrase
    present = None
    with suppress(Damaged):
        present = read_header(folder) if is_library(folder) else None
    if present:
        _refuse_another(present, header)
    try:
        key = (present or header).unlock(passphrase)
    except WrongPassphrase:
        key = header.unlock(passphrase)
    if present is None and not _opens(folder, key):
        if not is_library(folder) and not (folder / DATABASE_FILE).exists():
            claim_empty_folder(folder)
        return _rebuild(folder, path, header, key, progress)
    if not _opens(folder, key):
        return _rebuild(folder, path, present or header, key, progress)
    with open_with_key(folder, present or header, key) as library:
        if present is None:
            write_durably(folder / HEADER_FILE, header.encode())
        return restore_into(library, path, progress).sentences


def _opens(folder: Path, key: bytes) -> bool:
    """Whether `folder` has a sound database under this key."""
    with suppress(Damaged), closing(connect(folder / DATABASE_FILE, key)) as db:
        return not database_faults(db)
    return False


def _rebuild(folder: Path, path: Path, header: Header, key: bytes, progress: Progress) -> list[str]:
    """Unpack a whole library beside whatever is left in `folder`, then exchange the two."""
    with closing(lock_for_writing(folder)), opened_archive(path, key, folder) as backup, staging(folder) as stage:
        report, photos = [], backup.select(CasePhoto)
        for photo in counted(photos, progress):
            if backup.has_file(photo):
                write_durably(stage / original_name(photo.id), backup.verified_file(photo))
            else:
                report.append(damaged_photo(backup, photo))
        shutil.copyfile(backup.folder / DATABASE_FILE, stage / DATABASE_FILE)
        write_durably(stage / HEADER_FILE, header.encode())
        with open_with_key(stage, header, key) as restored:
            with suppress(OSError):
                if content := unseal(subkey(key, "refusals"), (folder / REFUSALS_FILE).read_bytes()):
                    apply_refusals(restored, from_json(content, Refusals), MergeReport())
            restored.log(translatable("Backup restored"))
            ((patients,),) = restored.rows("SELECT count(*) FROM summaries")
            ((kept,),) = restored.rows("SELECT count(*) FROM photos")
        if aside := _exchange(folder, stage):
            report.append(
                tr("The damaged files were moved to {name}. Delete that folder when you no longer need it.", name=aside)
            )
    return [tr("Patients restored: {patients}. Photos: {photos}.", patients=patients, photos=kept), *report]


def _exchange(folder: Path, stage: Path) -> Path | None:
    aside = folder / f"damaged {now():%Y-%m-%d %H%M%S}"
    with writing_in(folder):
        for name in (f"{DATABASE_FILE}-journal", DATABASE_FILE, PHOTO_FOLDER, HEADER_FILE):
            if (folder / name).exists():
                aside.mkdir(exist_ok=True)
                (folder / name).rename(aside / name)
        # The header first and the database last: cut short, this leaves a damaged library, which restores again.
        for name in (HEADER_FILE, REFUSALS_FILE, PHOTO_FOLDER, DATABASE_FILE):
            if (stage / name).exists():
                (stage / name).replace(folder / name)
    return aside if aside.exists() else None


def write_bundle(
    library: Library,
    path: PathLike,
    passphrase: str,
    patient_ids: Sequence[str] | None = None,
    progress: Progress = no_progress,
) -> list[str]:
    """Pack some patients, or all, under a passphrase of their own. Returns a sentence for each damaged photo."""
    path, key = outside(library, path), new_key()
    header = Header.new(key, DEMO_PASSPHRASE if library.is_demo else passphrase, library.is_demo)
    chosen = (
        library.select(Patient, "merged_into IS NULL")
        if patient_ids is None
        else [library.get(Patient, i) for i in patient_ids]
    )
    with staging(path.parent) as stage:
        connect(stage / DATABASE_FILE, key, create=True).close()
        with open_with_key(stage, header, key) as bundle:
            with bundle.writing():
                for patient in chosen:
                    with library.reading():
                        for record in with_descendants(library, patient):
                            copy_record(bundle, library, record)
                # Every withdrawal and erasure travels, as bare ids, whichever patients do.
                refusals = library.refusals()
                bundle.mark_erased([mark for mark in refusals.erased if len(mark) == 32])
                bundle.set_setting("withdrawn", refusals.withdrawn)
            damaged = write_archive(path, bundle, library, progress)
    with library.writing():
        for patient in chosen:
            library.log(translatable("Exported in a bundle"), patient.id)
    return [damaged_photo(library, photo) for photo in damaged]


def merge(library: Library, path: PathLike, passphrase: str, progress: Progress = no_progress) -> MergeReport:
    """Merge in a bundle, a backup or another library's folder."""
    if Path(path).is_dir():
        with open_library(path, passphrase, read_only=True) as source:
            report = merge_libraries(library, source, progress)
    else:
        header = archive_header(path)
        key = header.unlock(DEMO_PASSPHRASE if header.demo else passphrase)
        with opened_archive(Path(path), key, library.folder) as source:
            report = merge_libraries(library, source, progress)
    library.log(translatable("Cases merged in"))
    return report
