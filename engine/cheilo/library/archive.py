"""The one-file form of a library, for backups and bundles: a ZIP of its files, which are encrypted already."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO
from zipfile import ZIP_STORED, BadZipFile, ZipFile, ZipInfo
from zipfile import Path as ZipPath

from cheilo.errors import CheiloError
from cheilo.files import PathLike, replacing
from cheilo.library.check import damaged_photo, database_faults
from cheilo.library.database import DATABASE_FILE, connect
from cheilo.library.keys import HEADER_FILE, Damaged, Header, decode_header
from cheilo.library.progress import Progress, counted, part
from cheilo.library.records import CasePhoto
from cheilo.library.store import Library
from cheilo.library.vault import original_name, staging
from cheilo.text import tr

_MAX_HEADER_BYTES = 1_000_000


@contextmanager
def _unzipped(path: Path) -> Iterator[ZipFile]:
    try:
        archive = ZipFile(path)
    except OSError as error:
        raise CheiloError(tr("Cannot read {name}: {reason}.", name=path, reason=error.strerror)) from error
    except (BadZipFile, ValueError, NotImplementedError) as error:
        raise _not_an_archive(path) from error
    with archive:
        size = path.stat().st_size
        if not all(_is_plain(item, size) for item in archive.infolist()) or not {HEADER_FILE, DATABASE_FILE} <= set(
            archive.namelist()
        ):
            raise _not_an_archive(path)
        try:
            yield archive
        except (BadZipFile, EOFError, UnicodeDecodeError) as error:
            raise _not_an_archive(path) from error


def _is_plain(item: ZipInfo, archive_size: int) -> bool:
    """Nothing in ours is compressed, so every member lies whole in the file and unpacks to no more than that."""
    inside = 0 <= item.header_offset <= archive_size - item.compress_size and item.compress_size == item.file_size
    return inside and item.compress_type == ZIP_STORED and not item.flag_bits & 0x61


def _not_an_archive(path: Path) -> CheiloError:
    return CheiloError(tr("{name} is not a Cheilo backup or bundle, or it is damaged or cut short.", name=path.name))


def archive_header(path: PathLike) -> Header:
    """What can be known of a backup or bundle without its passphrase."""
    with _unzipped(Path(path)) as archive, archive.open(HEADER_FILE) as stream:
        return decode_header(stream.read(_MAX_HEADER_BYTES))


@contextmanager
def opened_archive(path: Path, key: bytes, workplace: Path) -> Iterator[Library]:
    """An archive as a read-only library. Its database is unpacked, still encrypted, in `workplace`."""
    header = archive_header(path)
    with _unzipped(path) as archive, staging(workplace) as stage:
        archive.extract(DATABASE_FILE, stage)
        with Library(stage, header, key, connect(stage / DATABASE_FILE, key), ZipPath(archive), None) as library:
            with library.reading() as db:
                if database_faults(db):
                    raise _not_an_archive(path)
            yield library


def write_archive(path: Path, cases: Library, files: Library, progress: Progress) -> list[CasePhoto]:
    """Write `cases`, with its photos' files from `files`, then read it all back. Returns the photos that were damaged.

    `path` is replaced only by an archive that has been read back whole.
    """
    with cases.reading() as db:
        if faults := database_faults(db):
            raise Damaged(faults[0])
    photos, damaged = cases.select(CasePhoto), []
    with replacing(path) as stream:
        with ZipFile(stream, "w") as archive:
            archive.writestr(ZipInfo(HEADER_FILE), cases.header.encode())
            with (
                (cases.folder / DATABASE_FILE).open("rb") as database,
                archive.open(ZipInfo(DATABASE_FILE), "w", force_zip64=True) as member,
            ):
                shutil.copyfileobj(database, member)
            for photo in counted(photos, part(progress, 0, 0.6)):
                try:
                    archive.writestr(ZipInfo(original_name(photo.id)), files.verified_file(photo))
                except Damaged as error:
                    if path.exists():
                        raise Damaged(
                            tr(
                                "{fault} The earlier file may hold the only good copy, so it was not replaced.",
                                fault=damaged_photo(cases, photo),
                            )
                        ) from error
                    damaged.append(photo)
        _read_back(stream, path, part(progress, 0.6, 1))
    return damaged


def _read_back(stream: BinaryIO, path: Path, progress: Progress) -> None:
    """Each member went in authenticated, so its checksum shows that it reached the file unchanged."""
    stream.flush()
    try:
        with ZipFile(stream.name) as archive:
            members: Sequence[ZipInfo] = archive.infolist()
            for item in counted(members, progress):
                with archive.open(item) as member:
                    while member.read(1 << 22):
                        pass
    except BadZipFile as error:
        raise CheiloError(
            tr("{name} did not read back as it was written. Try another disk.", name=path.name)
        ) from error
