"""The encrypted originals: one file a photo, named by its random id."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cheilo.errors import CheiloError
from cheilo.files import write_file
from cheilo.text import tr

PHOTO_FOLDER = "photos"
STAGING_PREFIX = ".cheilo-"


def original_name(photo_id: str) -> str:
    """Where a photo lies inside a library or an archive."""
    return f"{PHOTO_FOLDER}/{photo_id[:2]}/{photo_id}"


@contextmanager
def writing_in(folder: Path) -> Iterator[None]:
    """Turn the system's refusals into messages."""
    try:
        yield
    except OSError as error:
        raise CheiloError(tr("Cannot write {name}: {reason}.", name=folder, reason=error.strerror)) from error


def write_durably(path: Path, content: bytes) -> None:
    """Write a whole file that outlasts a power cut, as it must before the database refers to it."""
    with writing_in(path.parent):
        missing = [folder for folder in path.parents if not folder.exists()]
        path.parent.mkdir(parents=True, exist_ok=True)
    write_file(path, content)
    for created in (path, *missing):
        sync_folder(created.parent)


def sync_folder(folder: Path) -> None:
    """Put a folder's list of names on disk."""
    # Windows and some network drives cannot do this, and journal their folders instead.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def staging(beside: Path) -> Iterator[Path]:
    """A folder for encrypted work in progress, on the disk of its destination."""
    with writing_in(beside):
        folder = Path(tempfile.mkdtemp(prefix=STAGING_PREFIX, dir=beside))
        try:
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)
