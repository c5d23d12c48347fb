"""SQLCipher connections, their failures in users' words, and the lock that admits one writer."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias, TypeVar

import msgspec
import sqlcipher3

from cheilo.errors import CheiloError
from cheilo.library.keys import FORMAT, Damaged, refuse_newer, subkey
from cheilo.text import tr

DATABASE_FILE = "cases.db"
LOCK_FILE = "writer.lock"
SYNCHRONOUS = "EXTRA"
_BUSY_SECONDS = 20
# SQLite's primary result codes.
_BUSY, _READ_ONLY, _IO_ERROR, _FULL, _CANNOT_OPEN = 5, 8, 10, 13, 14
_ERROR, _CORRUPT, _NOT_A_DATABASE = 1, 11, 26

Connection: TypeAlias = sqlcipher3.Connection
T = TypeVar("T")


class InUse(CheiloError):
    """Another window or command is writing to the library."""


def damaged_database(reason: object) -> Damaged:
    """The failure for a database whose content is not what Cheilo writes."""
    return Damaged(tr("The library's database is damaged: {reason}. Restore a backup.", reason=reason))


def from_json(stored: str | bytes, kind: type[T]) -> T:
    """A value that the database holds. That of a bundle was written elsewhere, and may hold anything."""
    try:
        return msgspec.json.decode(stored, type=kind)
    except (ValueError, TypeError, RecursionError) as error:
        raise damaged_database(error) from error


@contextmanager
def explained() -> Iterator[None]:
    """Turn the database's failures into messages that name the cause."""
    try:
        yield
    except UnicodeEncodeError as error:
        raise CheiloError(tr("This text has characters that cannot be read. Check the terminal's encoding.")) from error
    except sqlcipher3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code == _FULL:
            raise CheiloError(tr("The disk is full, so this change was not saved. Earlier ones are safe.")) from error
        if code == _BUSY:
            raise InUse(
                tr("The library is in use by another Cheilo window or command. Close that one and try again.")
            ) from error
        if code in (_READ_ONLY, _IO_ERROR, _CANNOT_OPEN):
            raise CheiloError(
                tr("The library's disk is full, read-only or disconnected: {reason}.", reason=error)
            ) from error
        if code in (_ERROR, _CORRUPT, _NOT_A_DATABASE):
            raise damaged_database(error) from error
        raise


def connect(path: Path, key: bytes, *, create: bool = False) -> Connection:
    """Open a library's database, or make an empty one. Transactions are explicit."""
    if not create and not (path.is_file() and path.stat().st_size):
        raise Damaged(tr("The library's database {name} is missing. Restore a backup.", name=path.name))
    with explained():
        connection = keyed(path, key)
        try:
            if create:
                schema = Path(__file__).with_name("schema.sql").read_text(encoding="utf-8")
                connection.executescript(f"BEGIN; {schema} PRAGMA user_version = {FORMAT}; COMMIT;")
            refuse_newer(connection.execute("PRAGMA user_version").fetchone()[0])
            # The default rollback journal stays: unlike a write-ahead log it leaves one whole file after each edit,
            # keeps no erased page, and works on a network drive.
            connection.executescript(
                f"PRAGMA synchronous = {SYNCHRONOUS}; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;"
                "PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY; PRAGMA cache_size = -64000;"
            )
        except BaseException:
            connection.close()
            raise
    return connection


def keyed(path: Path, key: bytes) -> Connection:
    """A bare connection that has its key."""
    connection = sqlcipher3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    connection.executescript(
        f"""PRAGMA cipher_log_level = NONE; PRAGMA key = "x'{subkey(key, "database").hex()}'";"""
        "PRAGMA cipher_compatibility = 4;"
    )
    return connection


def lock_for_writing(folder: Path) -> Connection:
    """Be the folder's one writer until the result is closed or the process ends, however it ends."""
    with explained():
        # An empty database, for SQLite's file locking, which works alike on every system.
        lock = sqlcipher3.connect(folder / LOCK_FILE, timeout=0, isolation_level=None, check_same_thread=False)
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except BaseException:
            lock.close()
            raise
    return lock
