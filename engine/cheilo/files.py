"""Reading and writing users' files: limits on the way in, all or nothing on the way out."""

import errno
import os
import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from cheilo.errors import CheiloError
from cheilo.text import tr

PathLike = str | os.PathLike[str]


def read_file(path: PathLike, limit_mb: int) -> bytes:
    """The bytes of a file of at most `limit_mb` megabytes."""
    path = Path(path)
    try:
        if path.stat().st_size > limit_mb * 1_000_000:
            raise CheiloError(tr("{name} is larger than the limit of {limit} MB.", name=path.name, limit=limit_mb))
        return path.read_bytes()
    except OSError as error:
        raise CheiloError(tr("Cannot read {name}: {reason}.", name=path, reason=tr(error.strerror or ""))) from error


@contextmanager
def replacing(path: PathLike) -> Iterator[BinaryIO]:
    """A stream whose content becomes `path` only once it is whole and on disk."""
    path = Path(path)
    # Beside the target, because a rename is atomic only there and patients' data stays out of the temporary folder.
    partial = path.parent / f".cheilo-{secrets.token_hex(6)}.part"
    try:
        if path.is_dir():
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
        with partial.open("xb") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        partial.replace(path)
    except OSError as error:
        raise CheiloError(tr("Cannot write {name}: {reason}.", name=path, reason=tr(error.strerror or ""))) from error
    finally:
        with suppress(OSError):
            partial.unlink()


def write_file(path: PathLike, *content: bytes | memoryview) -> None:
    """Write the whole file or, on any failure, leave what was there."""
    with replacing(path) as stream:
        stream.writelines(content)


def refuse_overwriting(output: PathLike, inputs: Iterable[PathLike | None]) -> None:
    """Raise if `output` is one of `inputs` under any name, or lies in one that is a library's folder."""
    for source in map(Path, filter(None, inputs)):
        if source.resolve() in Path(output).resolve().parents:
            raise CheiloError(tr("Choose a place outside the library's own folder."))
        with suppress(OSError):
            if Path(output).samefile(source):
                raise CheiloError(tr("{name} is an input and is never overwritten. Choose another name.", name=output))
