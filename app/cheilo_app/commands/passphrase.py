"""Passphrases for commands: from the environment or a prompt, never from an argument, which other users can see."""

import getpass
import os
import sys
from pathlib import Path

from cheilo.errors import CheiloError
from cheilo.library.keys import MIN_PASSPHRASE, check_new_passphrase
from cheilo.library.opening import open_library, read_header
from cheilo.library.store import Library
from cheilo.text import tr

VARIABLE = "CHEILO_PASSPHRASE"


def ask(prompt: str, variable: str = VARIABLE) -> str:
    """The variable's value, or else what the user types."""
    if variable in os.environ:
        return os.environ[variable]
    if sys.stdin is None or not sys.stdin.isatty():
        raise CheiloError(tr("A passphrase is needed. Set {variable}, or run this in a terminal.", variable=variable))
    try:
        return getpass.getpass(f"{prompt} ")
    except EOFError as error:
        raise CheiloError(tr("The passphrase is empty.")) from error


def ask_new(variable: str = VARIABLE) -> str:
    """A passphrase to set. A typed one is asked for twice."""
    passphrase = ask(tr("New passphrase:"), variable)
    if variable not in os.environ:
        check_new_passphrase(passphrase, ask(tr("The same again:"), variable))
    elif 0 < len(passphrase) < MIN_PASSPHRASE:
        print(tr("This passphrase is short enough to be guessed. Change it before real use."), file=sys.stderr)
    return passphrase


def unlock(folder: Path, *, read_only: bool = False) -> Library:
    """Open a library with its passphrase or recovery key."""
    passphrase = "" if read_header(folder).demo else ask(tr("Passphrase or recovery key:"))
    return open_library(folder, passphrase, read_only=read_only)
