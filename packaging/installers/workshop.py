"""What every step of an installer build shares: its folders, the version, and running other programs."""

import os
import shlex
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

RECIPES = Path(__file__).resolve().parent
CHECKOUT = RECIPES.parents[1]
WORK = CHECKOUT / "build" / "installers"
DIST = CHECKOUT / "dist"

PROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]
VERSION: str = PROJECT["version"]
HOST = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
# A command that signs the file given as its last argument. Without it nothing is signed.
SIGN_COMMAND = os.environ.get("CHEILO_SIGN", "")

Argument = str | Path


def run(*command: Argument, cwd: Path = CHECKOUT) -> None:
    """Run a program, and stop the build if it fails."""
    if shutil.which(str(command[0])) is None:
        sys.exit(f"{command[0]} is not installed. docs/installers.md lists what a build needs.")
    if subprocess.call(command, cwd=cwd):
        sys.exit(f"This failed, for the reason above: {shlex.join(map(str, command))}")


def output(*command: Argument, cwd: Path = CHECKOUT) -> str:
    """What a program prints."""
    return subprocess.check_output(command, cwd=cwd, encoding="utf-8", errors="replace")


def emptied(folder: Path) -> Path:
    """`folder`, existing and empty."""
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def is_made(folder: Path, recipe: str) -> bool:
    """Whether `making` finished `folder` from this recipe."""
    stamp = folder.with_name(f"{folder.name}.made")
    return folder.exists() and stamp.exists() and stamp.read_text("utf-8") == recipe


@contextmanager
def making(folder: Path, recipe: str) -> Iterator[None]:
    """Clear the way for `folder`, and record its recipe once the body has made it."""
    stamp = folder.with_name(f"{folder.name}.made")
    stamp.unlink(missing_ok=True)
    emptied(folder).rmdir()
    yield
    stamp.write_text(recipe, "utf-8")


def sign(path: Path) -> None:
    if SIGN_COMMAND:
        subprocess.run(f'{SIGN_COMMAND} "{path}"', shell=True, check=True)
