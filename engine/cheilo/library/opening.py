"""Creating and unlocking a library, and changing its passphrase or recovery key."""

from contextlib import ExitStack
from pathlib import Path

from cheilo.errors import CheiloError
from cheilo.files import PathLike, read_file
from cheilo.library.database import DATABASE_FILE, LOCK_FILE, connect, lock_for_writing
from cheilo.library.keys import DEMO_PASSPHRASE, HEADER_FILE, Header, decode_header, new_key
from cheilo.library.store import Library
from cheilo.library.vault import STAGING_PREFIX, staging, write_durably, writing_in
from cheilo.text import tr, translatable

# What a file manager leaves in a folder that looks empty.
_CLUTTER = {LOCK_FILE, ".DS_Store", "desktop.ini", "Thumbs.db", "lost+found"}


def is_library(folder: PathLike) -> bool:
    """Whether `folder` holds a library."""
    return Path(folder, HEADER_FILE).is_file()


def read_header(folder: PathLike) -> Header:
    """What can be known of a library without its passphrase."""
    if not is_library(folder):
        raise CheiloError(tr("{name} is not a Cheilo library.", name=folder))
    return decode_header(read_file(Path(folder, HEADER_FILE), limit_mb=1))


def claim_empty_folder(folder: Path) -> None:
    """Make `folder`, or raise if it already holds anything."""
    if is_library(folder):
        raise CheiloError(tr("{name} already holds a library.", name=folder))
    with writing_in(folder):
        folder.mkdir(parents=True, exist_ok=True)
        if any(path.name not in _CLUTTER and not path.name.startswith(STAGING_PREFIX) for path in folder.iterdir()):
            raise CheiloError(tr("{name} is not empty. A library needs a folder of its own.", name=folder))


def create_library(folder: PathLike, passphrase: str, *, demo: bool = False) -> tuple[Library, str]:
    """A new, open library, and its recovery key, which cannot be read again."""
    folder, key = Path(folder).absolute(), new_key()
    header, recovery_key = Header.new(key, passphrase, demo).with_recovery_key(key)
    claim_empty_folder(folder)
    with staging(folder) as stage:
        connect(stage / DATABASE_FILE, key, create=True).close()
        write_durably(stage / HEADER_FILE, header.encode())
        for name in (DATABASE_FILE, HEADER_FILE):
            (stage / name).rename(folder / name)
    library = open_with_key(folder, header, key)
    library.log(translatable("Library created"))
    return library, recovery_key


def open_library(folder: PathLike, passphrase: str, *, read_only: bool = False) -> Library:
    """Unlock with the passphrase or the recovery key. Readers are welcome beside the one writer."""
    header = read_header(folder)
    key = header.unlock(DEMO_PASSPHRASE if header.demo else passphrase)
    return open_with_key(Path(folder).absolute(), header, key, read_only=read_only)


def open_with_key(folder: Path, header: Header, key: bytes, *, read_only: bool = False) -> Library:
    """As `open_library`, once the key is derived."""
    with ExitStack() as on_failure:
        db = connect(folder / DATABASE_FILE, key)
        on_failure.callback(db.close)
        library = Library(folder, header, key, db, folder, None if read_only else lock_for_writing(folder))
        on_failure.pop_all()
    return library


def change_passphrase(library: Library, passphrase: str) -> None:
    """Replace the passphrase. Backups made earlier keep the old one."""
    _save_header(library, library.header.with_passphrase(library.key, passphrase), translatable("Passphrase changed"))


def renew_recovery_key(library: Library) -> str:
    """A new recovery key. The old one stops working, except on earlier backups."""
    header, recovery_key = library.header.with_recovery_key(library.key)
    _save_header(library, header, translatable("Recovery key renewed"))
    return recovery_key


def _save_header(library: Library, header: Header, action: str) -> None:
    # The header comes last, so that any failure that is reported leaves the old keys working.
    library.log(action)
    write_durably(library.folder / HEADER_FILE, header.encode())
    library.header = header
